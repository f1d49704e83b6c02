//! A board on one line, as in OBF and GGF.

use parlour_reversi::{Color, ParsePositionError, Position};

use super::draft::Draft;
use super::turn;
use super::words::{self, Kind, Word};
use crate::error::Fault;
use crate::fen;
use crate::moves::squares_in;
use crate::record::Record;

/// Fewer marks than this are more likely an ornament than a board that was cut short.
const FEWEST_MARKS: usize = 16;
const SEPARATORS: [char; 10] = [' ', '\t', '/', '|', ',', '[', '"', '\'', '`', '='];

/// A square's mark as OBF writes it.
pub fn mark(c: char) -> Option<char> {
    match c {
        'X' | 'x' | '*' | 'B' | 'b' | '●' | '⚫' | '黒' => Some('X'),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '〇' | '⚪' | '白' => Some('O'),
        '-' | '.' | '_' | '·' | '・' | '□' | '🟩' => Some('-'),
        _ => None,
    }
}

/// The position with these 64 marks. Where no side is given, it is the one whose turn it would be
/// if nobody had passed.
pub fn position(marks: &str, side: Option<Color>) -> Result<Position, Fault> {
    let is_even = marks.matches('-').count().is_multiple_of(2);
    let black = side.map_or(is_even, |side| side == Color::Black);
    format!("{marks}{}", if black { 'X' } else { 'O' }).parse().map_err(Fault::new)
}

/// If the line holds a board, the game that starts there, with any moves that follow. `side`
/// is to move unless the line says otherwise.
pub fn record(line: &str, side: Option<Color>) -> Option<Result<Record, Fault>> {
    Some(find(line, side)?.and_then(|(start, rest)| play_rest(start, rest)))
}

/// The same for a board whose side to move has a field of its own, with which it must agree.
pub fn with_side(text: &str, side: Option<Result<Color, Fault>>) -> Option<Result<Record, Fault>> {
    let (said, record) = (side.clone().and_then(Result::ok), |side| record(text, side));
    Some(record(said)?.and_then(|record| match side.transpose()? {
        Some(side) if side != record.start().to_move() && record.moves().is_empty() => {
            Err(turn::both())
        }
        _ => Ok(record),
    }))
}

/// Why a few marks that were taken for an ornament are no board.
pub fn too_few_marks(line: &str) -> Option<ParsePositionError> {
    let is_marks = line.chars().all(|c| mark(c).is_some() || c == ' ');
    line.parse::<Position>().err().filter(|_| is_marks && line.contains(['X', 'O', 'x', 'o']))
}

/// The board in a line, and the text after its side to move.
fn find(line: &str, side: Option<Color>) -> Option<Result<(Position, &str), Fault>> {
    if line.matches('/').count() == 7
        && let Some(start) = fen::parse(line)
    {
        return Some(Ok((start, "")));
    }
    // A few words may come first, as in `Position 3:` or `BO[8`.
    let starts = line.match_indices(|c| SEPARATORS.contains(&c) || c == ':');
    let starts = [0].into_iter().chain(starts.map(|(at, _)| at + 1));
    starts.filter(|&at| !line[at..].starts_with(SEPARATORS)).take(8).find_map(|at| {
        let before = line[..at].trim_end_matches([' ', '\t', ':', ',']);
        read(&line[at..], || turn::stated(before).and_then(Result::ok).or(side))
    })
}

fn read(text: &str, side: impl Fn() -> Option<Color>) -> Option<Result<(Position, &str), Fault>> {
    let body = &text[..text.find([';', ':', ']', '%', '#']).unwrap_or(text.len())];
    // Egaroucid also takes 0 for black and 1 for white.
    let in_digits = body.chars().take(64).filter(|c| matches!(c, '0' | '1' | '-')).count() == 64;
    let mark = |c| match c {
        '0' if in_digits => Some('X'),
        '1' if in_digits => Some('O'),
        _ => mark(c),
    };
    let (mut marks, mut count, mut end, mut widths) = (String::new(), 0, 0, (0, 0));
    for part in body.split_inclusive(SEPARATORS) {
        let chars = || part.trim_end_matches(SEPARATORS).chars().filter(|&c| c != '\u{fe0f}');
        let (len, unknown) = (chars().count(), chars().filter(|&c| mark(c).is_none()).count());
        let is_typo = len >= 7 && 4 * unknown <= len || len == 1 && (1..64).contains(&count);
        if count >= 65 && (len > 1 || widths.0 > 1 && widths.1 == 1) || unknown > 0 && !is_typo {
            break;
        }
        // A word such as `BO`, or a side to move, before the board.
        if count == 0 && (2..7).contains(&len) || count == 1 && len >= 8 {
            return None;
        }
        marks.extend(chars().map(|c| mark(c).unwrap_or(c)));
        (count, end) = (count + len, end + part.len());
        if len > 0 {
            widths = (widths.0.max(len), len);
        }
    }
    // A row of dashes or stars is a rule under a title.
    let has_disks =
        text[..end].matches(|c| mark(c).is_some_and(|it| it != '-') && c != '*').nth(1).is_some();
    let is_whole = count == 65 && widths.1 == 1 && !marks.ends_with('-');
    let is_alone = text[end..].trim().is_empty() && marks.contains('-');
    if !is_whole && (!has_disks || count < if is_alone { FEWEST_MARKS } else { 48 }) {
        return None;
    }
    // The space after the board shows that a lone digit is a score, and no part of a move.
    let rest = &text[text[..end].trim_end_matches([' ', '\t', ',']).len()..];
    // With one square missing, the side to move would be taken for the last.
    if count != 64 || widths.0 > 1 && widths.1 == 1 {
        return Some(marks.parse().map(|start| (start, rest)).map_err(Fault::new));
    }
    let (words, after) = rest.split_at(rest.find(';').unwrap_or(rest.len()));
    let (first, others) =
        words.trim_start_matches([' ', '\t', ',']).split_once([' ', ':']).unwrap_or((words, ""));
    Some(match (turn::stated(words), turn::stated(first)) {
        (Some(side), _) if words::squares(&words::of(words), words).next().is_none() => {
            side.and_then(|side| Ok((position(&marks, Some(side))?, after)))
        }
        (_, Some(Ok(side))) => position(&marks, Some(side)).map(|start| {
            (start, &rest[words.len() - others.len() - usize::from(!others.is_empty())..])
        }),
        _ => match turn::mistyped(first.trim()).filter(|_| first.contains(char::is_alphanumeric)) {
            Some(fault) => Err(fault),
            None => position(&marks, side()).map(|start| (start, rest)),
        },
    })
}

/// Plays the moves after a board. OBF's known answers (`; A2:+38;`) and remarks are not moves.
fn play_rest(start: Position, rest: &str) -> Result<Record, Fault> {
    let is_score = |word: &Word| matches!(word.kind, Kind::Signed | Kind::Value | Kind::Decimal(_));
    let is_answer = |part: &str| match &words::of(part)[..] {
        [mv, score, after @ ..] if !mv.is_prose() && !score.is_move() => {
            part[mv.end..].trim_start().starts_with(':') || is_score(score) && after.is_empty()
        }
        _ => false,
    };
    let is_bare_score = |part: &str| match &words::of(part)[..] {
        [word] => is_score(word) || word.number().is_some() && part.len() > 1,
        _ => false,
    };
    let parts = rest.split(['%', '#']).next().unwrap_or(rest).split(';');
    let mut game = Draft::new(Ok(Record::new(start)));
    // Beside a score, a square is the best move.
    if parts.clone().any(is_bare_score)
        && parts.clone().all(|part| squares_in(part).nth(1).is_none())
    {
        return game.finish();
    }
    for part in parts.take_while(|part| !is_answer(part)) {
        let words = words::of(part);
        let is_remark = match &words[..] {
            [first, _, ..] if first.is_prose() && part.contains(':') => true,
            [first, _, ..] => first.kind == Kind::Short && squares_in(part).next().is_none(),
            _ => false,
        };
        if is_remark && words[0].text(part).eq_ignore_ascii_case("moves") {
            game.play(&words[1..], part, 0);
        } else if !is_remark {
            game.play(&words, part, 0);
        }
    }
    game.finish()
}
