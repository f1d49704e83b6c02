//! The result and the imposed moves that a record states, in whichever format.

use super::error::{Fault, quoted};
use super::strings::{has_figures, known};
use super::tags::names_reversi;
use super::{Record, Score, XOT_MOVES};

impl Record {
    /// Reads a tag or a cell. Words such as `adjourned` state no result.
    pub(super) fn read_result(&mut self, text: &str) {
        let text = text.trim();
        match Score::parse(text).or_else(|| in_words(text)) {
            // Both sides forfeited, which is no draw.
            Some(Score { black: 0, white: 0 }) => {}
            Some(score) => self.tags.result = Some(score),
            None if looks_like_a_result(text) => self.doubt_result(text),
            None => {}
        }
    }

    /// Notes a value that was meant to give the result, and doesn't.
    pub(super) fn doubt_result(&mut self, text: &str) {
        self.bad_result = Some(text.into());
    }

    pub(super) fn read_imposed(&mut self, text: &str) -> Result<(), Fault> {
        let Some(text) = known(text) else { return Ok(()) };
        // A spreadsheet's column with gaps may be saved as decimals.
        self.imposed = text.strip_suffix(".0").unwrap_or(&text).parse().map_err(|_| {
            Fault::new(format!("{} is not a number of imposed moves", quoted(&text)))
        })?;
        Ok(())
    }

    /// Settles what can be known only once the whole game is read.
    pub(super) fn settled(mut self) -> Result<Self, Fault> {
        // A finished board gives the result, so nothing is lost there.
        if let Some(text) = self.bad_result.take().filter(|_| !self.position.is_over()) {
            let cause = "can't be read as a result, and the game is unfinished";
            return Err(Fault::new(format!("{} {cause}", quoted(&text))));
        }
        // `1-0` and `0-1` become disks: the board's if it agrees, and otherwise all 64.
        if let Some(won) = self.tags.result.filter(|score| score.black + score.white == 1) {
            let on_board = self.board_result().filter(|end| end.margin().signum() == won.margin());
            self.tags.result = on_board.or(Score::from_margin(64 * won.margin()));
        }
        // WTHOR has no other way to mark a game of XOT than an event such as `Oslo (XOT)`.
        if self.imposed == 0 && self.tags.event.as_deref().is_some_and(names_xot) {
            self.imposed = XOT_MOVES;
        }
        Ok(self)
    }
}

const WINS: [&str; 3] = ["WINS", "WON", "WIN"];
const LOSES: [&str; 6] = ["LOSES", "LOST", "RESIGNS", "RESIGNED", "FORFEITS", "FORFEITED"];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '(', ')', ',']).map(|it| it.trim_end_matches('.')).filter(|it| !it.is_empty())
}

/// Such as `0-1 (time)`, `Black resigns`, `White wins by 10` or `White won 43-21`.
fn in_words(text: &str) -> Option<Score> {
    let text = text.to_ascii_uppercase();
    let words: Vec<_> = words(&text).collect();
    let sign_of = |side| if side == "BLACK" || side == "B+" { 1 } else { -1 };
    let (sign, rest) = match *words.as_slice() {
        [side @ ("BLACK" | "WHITE" | "B+" | "W+")] => (sign_of(side), &[][..]),
        [side @ ("BLACK" | "WHITE"), verb, ref rest @ ..] if WINS.contains(&verb) => {
            (sign_of(side), rest)
        }
        [side @ ("BLACK" | "WHITE"), verb, ref rest @ ..] if LOSES.contains(&verb) => {
            (-sign_of(side), rest)
        }
        ["DRAWN", ..] => return Score::from_margin(0),
        [score, ref rest @ ..] if !rest.iter().any(|word| has_figures(word)) => {
            return Score::parse(score).filter(|_| !score.contains(':'));
        }
        _ => return None,
    };
    let (more, fewer) = match *rest {
        ["BY", margin, ..] if has_figures(margin) => {
            return Score::from_margin(sign * i32::from(margin.parse::<u8>().ok()?));
        }
        // The winner is named, so the disks may come in either order.
        [score, ..] if has_figures(score) => {
            let Score { black, white } = Score::parse(score).filter(|it| it.margin() != 0)?;
            (black.max(white), black.min(white))
        }
        _ => (1, 0),
    };
    let (black, white) = if sign > 0 { (more, fewer) } else { (fewer, more) };
    Some(Score { black, white })
}

fn looks_like_a_result(text: &str) -> bool {
    // Edax gives an unfinished game a margin of 127.
    let is_margin = matches!(text.split_once('+'), Some(("B" | "W", by)) if by != "127");
    let sides = text.split_once(['-', ':', '–']).filter(|(black, _)| !black.is_empty());
    let is_verb = |word: &str| WINS.iter().chain(&LOSES).any(|it| word.eq_ignore_ascii_case(it));
    is_margin || sides.is_some() && has_figures(text) || words(text).skip(1).any(is_verb)
}

fn names_xot(event: &str) -> bool {
    let befores = std::iter::once("").chain(words(event));
    let denies = |word: &str| ["no", "non", "not", "without"].contains(&&*word.to_lowercase());
    befores.zip(words(event)).any(|(before, it)| it.eq_ignore_ascii_case("xot") && !denies(before))
}

/// Such as `xot` or `Othello XOT`.
pub(super) fn is_xot_variant(name: &str) -> bool {
    let mut others = words(name).filter(|word| !word.eq_ignore_ascii_case("xot"));
    names_xot(name) && others.all(names_reversi)
}
