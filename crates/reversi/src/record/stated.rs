//! The result and the imposed moves that a record states, in whichever format.

use std::cmp::Reverse;

use super::error::{Fault, quoted};
use super::strings::{known, words};
use super::tags::names_reversi;
use super::{Record, Score, Tags, XOT_MOVES, verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Worded {
    /// Words, which may name the players.
    Said(Box<str>),
    /// A broken figure.
    Mistyped(Box<str>),
}

impl Record {
    /// Reads a tag or a cell. Words such as `adjourned` state no result.
    pub(super) fn read_result(&mut self, text: &str) {
        let text = text.trim();
        match Score::parse(text) {
            // Both sides forfeited, which is no draw.
            Some(Score { black: 0, white: 0 }) => {}
            Some(score) => self.tags.result = Some(score),
            None if text.is_empty() => {}
            None => {
                self.tags.result = verdict::parse(text).or(self.tags.result);
                self.worded_result = Some(Box::new(Worded::Said(text.into())));
            }
        }
    }

    /// Notes a value that was meant to give the result, and doesn't.
    pub(super) fn doubt_result(&mut self, text: &str) {
        self.worded_result = Some(Box::new(Worded::Mistyped(text.into())));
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
        let unread = match self.worded_result.take().map(|it| *it) {
            Some(Worded::Said(text)) => self.read_with_names(text),
            Some(Worded::Mistyped(text)) => Some(text),
            None => None,
        };
        // A finished board gives the result, so nothing is lost there.
        if let Some(text) = unread.filter(|_| !self.position.is_over()) {
            let cause = "can't be read as a result, and the game is unfinished";
            return Err(Fault::new(format!("{} {cause}", quoted(&text))));
        }
        // `1-0` and `0-1` become disks: the board's if it agrees, and otherwise all 64.
        if let Some(won) = self.tags.result.filter(|score| score.black + score.white == 1) {
            let on_board = self.board_result().filter(|end| end.margin().signum() == won.margin());
            self.tags.result = on_board.or(Score::from_margin(64 * won.margin()));
        }
        self.set_imposed(self.imposed.or_else(|| self.imposed_by_event()).unwrap_or(0));
        Ok(self)
    }

    /// Reads a result such as `Bob resigned`. Gives it back if it was meant as one, and is none.
    fn read_with_names(&mut self, text: Box<str>) -> Option<Box<str>> {
        let sides = self.with_sides_for_names(&text);
        let score = verdict::parse(&sides);
        // What was read without the names may have put the winner's disks first.
        if sides != *text {
            self.tags.result = score;
        }
        (score.is_none() && verdict::was_meant(&sides)).then_some(text)
    }

    fn with_sides_for_names(&self, text: &str) -> String {
        let Tags { black, white, .. } = &self.tags;
        let mut names = [(black, "Black"), (white, "White")];
        // One name may be a part of the other.
        names.sort_by_key(|(name, _)| Reverse(name.as_ref().map(String::len)));
        let spaced = |text: &str| format!(" {} ", words(text).collect::<Vec<_>>().join(" "));
        let mut sides = spaced(text);
        for (name, side) in names.into_iter().filter(|_| black != white) {
            if let Some(name) = name.as_deref().filter(|it| verdict::could_be_a_name(it)) {
                sides = sides.replacen(&spaced(name), &spaced(side), 1);
            }
        }
        if sides == spaced(text) { text.into() } else { sides }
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
