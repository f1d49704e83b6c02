//! The positions of a file, each as soon as it is known to be whole.

use std::iter::repeat_n;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use parlour_app::input::Input;
use parlour_app::records;
use parlour_games::{Setup, State, quote};
use parlour_reversi::Position;
use parlour_reversi::record::{Reader, Record};

use super::scores::settled;

/// A record may run over several lines, so only a pause shows that no more is coming. A program
/// that waits for each answer before it sends the next position relies on that.
const PAUSE: Duration = Duration::from_millis(50);
/// So much text is read at a time, and then on to where a record surely ends.
const BATCH_BYTES: usize = 1 << 16;

/// A position and the line that it begins on, or what is wrong with one. The outer error is the
/// last item.
pub type Found = Result<Result<(usize, State)>>;

pub fn positions(setup: Setup, input: Input) -> Box<dyn Iterator<Item = Found>> {
    if !setup.kind().has_records() {
        return Box::new(settled(&setup, input).map(move |line| {
            let (line, text) = line?;
            let state = read_state(&setup, &text).map_err(|it| anyhow!("line {line}: {it}"));
            Ok(state.map(|state| (line, state)))
        }));
    }
    let (sender, receiver) = mpsc::sync_channel(1024);
    thread::spawn(move || input.records().try_for_each(|line| sender.send(line)));
    let mut next = None;
    Box::new(std::iter::from_fn(move || batch(&receiver, &mut next)).flatten())
}

/// A position, perhaps with a known answer, or the end of a game that has its start or its rules.
pub fn read_state(setup: &Setup, text: &str) -> Result<State> {
    let before_answer = text.split_once(';').map_or(text, |(before, _)| before);
    let is_link = text.contains("://");
    Ok(if before_answer.contains(':') && !is_link || before_answer.contains(" --") {
        setup.read_end(before_answer)?
    } else {
        setup.read_position(text)?
    })
}

type Line = Result<(usize, String)>;

/// The positions in the lines that come together. `next` is a line that was left for later.
fn batch(lines: &Receiver<Line>, next: &mut Option<Line>) -> Option<Vec<Found>> {
    let first = match next.take().or_else(|| lines.recv().ok())? {
        Ok(line) => line,
        Err(error) => return Some(vec![Err(error)]),
    };
    if let Some(state) = whole_position(&first.1) {
        return Some(vec![Ok(Ok((first.0, state)))]);
    }
    let (offset, mut last, mut text) = (first.0 - 1, first.0 - 1, String::new());
    *next = Some(Ok(first));
    while let Some(Ok((number, line))) = next {
        if whole_position(line).is_some()
            || text.len() > BATCH_BYTES && begins_a_record(line, &text)
        {
            break;
        }
        text.extend(repeat_n('\n', *number - last - 1));
        text += &format!("{line}\n");
        last = *number;
        *next = lines.recv_timeout(PAUSE).ok();
    }
    Some(read_records(&text, offset))
}

/// The state of a line that no other can add to: `start`, or a board and its side to move.
fn whole_position(line: &str) -> Option<State> {
    let board = line.split_once(';').map_or(line, |(board, _)| board);
    let is_whole = line.eq_ignore_ascii_case("start") || board.parse::<Position>().is_ok();
    is_whole.then(|| Setup::new(records::reversi()).read_position(line).ok())?
}

/// Whether a line is a game by itself, and so is the last line of the text before it.
fn begins_a_record(line: &str, text: &str) -> bool {
    /// Fewer characters might be a part of a game that happens to be legal from the start.
    const SHORTEST: usize = 12;
    let is_whole = |line: &str| line.len() >= SHORTEST && line.parse::<Record>().is_ok();
    is_whole(line) && text.lines().next_back().is_some_and(is_whole)
}

fn read_records(text: &str, lines_before: usize) -> Vec<Found> {
    let mut reader = match Reader::new(text.as_bytes()) {
        Ok(reader) => reader,
        Err(error) => return vec![Err(error.into())],
    };
    let mut found = Vec::new();
    while let Some(record) = reader.next() {
        let line = record.as_ref().err().and_then(|it| it.line()).unwrap_or(reader.line());
        let state = record.map(|it| records::end_of(&it)).map_err(|it| it.cause().to_owned());
        found.push((line.max(1) as usize, state));
    }
    // Words around one game are its message, but in a list of positions they are one gone wrong.
    let lines: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty()).collect();
    if found.len() > 1 && lines.len() <= 2 * found.len() {
        let is_words =
            |line: &str| !line.contains(|c: char| c.is_ascii_digit() || "[:,\t".contains(c));
        let strays = lines.into_iter().filter(|(_, line)| is_words(line));
        found.extend(
            strays.map(|(number, line)| (number, Err(format!("{} is no position", quote(line))))),
        );
        found.sort_by_key(|it| it.0);
        found.dedup_by(|stray, known| stray.0 == known.0 && stray.1.is_err());
    }
    let place = |(line, state): (usize, Result<State, String>)| {
        let line = lines_before + line;
        Ok(state.map(|state| (line, state)).map_err(|cause| anyhow!("line {line}: {cause}")))
    };
    found.into_iter().map(place).collect()
}

#[cfg(test)]
mod tests {
    use parlour_games::Kind;

    use super::*;

    #[test]
    fn a_line_may_hold_rules_moves_and_a_known_answer() {
        let key = |game, text| {
            read_state(&Setup::new(Kind::named(game).unwrap()), text).map(|it| it.key())
        };
        assert_eq!(key("nim", "3 4 5 --misere: 0 2; -1").unwrap(), "nim:1,4,5;misere");
        assert_eq!(key("nim", "3 4 --max-take 2").unwrap(), "nim:3,4;max-take=2");
        assert_eq!(key("connect4", "44: 5").unwrap(), key("connect4", "445 -3").unwrap());
        assert_eq!(key("connect4", "445;3;12").unwrap(), key("connect4", "445").unwrap());
        for (game, row, first) in [("nim", "3;4;5", "3"), ("tictactoe", "1;4;2;5", "1")] {
            assert_ne!(key(game, row).ok(), key(game, first).ok());
        }
        assert!(key("nim", "1,000 2").unwrap_err().to_string().contains("\"1,000\" could be"));
    }
}
