//! The result and the imposed moves that a record states, in whichever format.

use std::cmp::Reverse;

use super::error::{Fault, quoted};
use super::strings::{known, words};
use super::tags::names_reversi;
use super::{Record, Score, XOT_MOVES, verdict};

impl Record {
    /// Reads a tag or a cell. Words such as `adjourned` state no result.
    pub(super) fn read_result(&mut self, text: &str) {
        let text = text.trim();
        match Score::parse(text).or_else(|| verdict::parse(text)) {
            // Both sides forfeited, which is no draw.
            Some(Score { black: 0, white: 0 }) => {}
            Some(score) => self.tags.result = Some(score),
            None if verdict::was_meant(text) => self.doubt_result(text),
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
        let moves = text.strip_suffix(".0").unwrap_or(&text).parse().map_err(|_| {
            Fault::new(format!("{} is not a number of imposed moves", quoted(&text)))
        })?;
        self.imposed = Some(moves);
        Ok(())
    }

    /// The count of imposed moves that a file must give, if any.
    pub(super) fn imposed_to_write(&self) -> Option<usize> {
        Some(self.imposed()).filter(|&moves| moves > 0 || self.imposed_by_event().is_some())
    }

    /// WTHOR has no other way to mark a game of XOT than an event such as `Oslo (XOT)`.
    fn imposed_by_event(&self) -> Option<usize> {
        self.tags.event.as_deref().is_some_and(names_xot).then_some(XOT_MOVES)
    }

    /// Settles what can be known only once the whole game is read.
    pub(super) fn settled(mut self) -> Result<Self, Fault> {
        // A finished board gives the result, so nothing is lost there.
        if let Some(text) = self.bad_result.take().filter(|_| !self.position.is_over()) {
            let cause = "can't be read as a result, and the game is unfinished";
            let fault = || Fault::new(format!("{} {cause}", quoted(&text)));
            self.tags.result = Some(self.result_by_names(&text).ok_or_else(fault)?);
        }
        // `1-0` and `0-1` become disks: the board's if it agrees, and otherwise all 64.
        if let Some(won) = self.tags.result.filter(|score| score.black + score.white == 1) {
            let on_board = self.board_result().filter(|end| end.margin().signum() == won.margin());
            self.tags.result = on_board.or(Score::from_margin(64 * won.margin()));
        }
        self.set_imposed(self.imposed.or_else(|| self.imposed_by_event()).unwrap_or(0));
        Ok(self)
    }

    /// A result that names the players, such as `Bob resigned`.
    fn result_by_names(&self, text: &str) -> Option<Score> {
        let (black, white) = (self.tags.black.as_ref()?, self.tags.white.as_ref()?);
        // One name may be a part of the other.
        let mut names = [(black, "Black"), (white, "White")];
        names.sort_by_key(|(name, _)| Reverse(name.len()));
        let sides = names.iter().fold(text.to_owned(), |text, it| text.replacen(it.0, it.1, 1));
        verdict::parse(&sides).filter(|_| black != white)
    }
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
