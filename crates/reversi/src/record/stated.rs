//! The result and the imposed moves that a record states, in whichever format.

use super::error::{Fault, quoted};
use super::strings::known;
use super::{Record, Score, XOT_MOVES};

impl Record {
    /// Reads a tag or a cell. Words such as `adjourned` state no result.
    pub(super) fn read_result(&mut self, text: &str) {
        let text = text.trim();
        match Score::parse(text).or_else(|| win_in_words(text)) {
            Some(score) => self.tags.result = Some(score),
            None if looks_like_a_score(text) => self.doubt_result(text),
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
        let event = self.tags.event.as_deref().unwrap_or_default();
        if self.imposed == 0 && event.split([' ', '(', ')']).any(|word| word == "XOT") {
            self.imposed = XOT_MOVES;
        }
        Ok(self)
    }
}

fn win_in_words(text: &str) -> Option<Score> {
    match text.to_ascii_lowercase().trim_end_matches('.') {
        "b+" | "black" | "black wins" | "black won" => Some(Score { black: 1, white: 0 }),
        "w+" | "white" | "white wins" | "white won" => Some(Score { black: 0, white: 1 }),
        _ => None,
    }
}

fn looks_like_a_score(text: &str) -> bool {
    // Edax gives an unfinished game a margin of 127.
    let is_margin = matches!(text.split_once('+'), Some(("B" | "W", by)) if by != "127");
    let sides = text.split_once(['-', ':', '–']).filter(|(black, _)| !black.is_empty());
    is_margin || sides.is_some() && text.contains(|c: char| c.is_ascii_digit())
}
