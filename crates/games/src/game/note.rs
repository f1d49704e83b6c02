//! What is said of a move.

use std::time::Duration;

use super::Extra;
use crate::Side;
use crate::coach::Grade;

/// The marks that annotators write after a move, in the order of PGN's `$1` to `$6`.
pub const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// What is said of a move, or at the root of the whole game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// It has no control codes but line breaks.
    pub comment: String,
    /// The first side's lead after the move, to two places.
    pub value: Option<f32>,
    /// One of [`MARKS`], or nothing.
    pub mark: &'static str,
    /// How long the move took.
    pub time: Option<Duration>,
    /// Whatever else its file said of it.
    pub extras: Vec<Extra>,
}

impl Note {
    pub(super) const BLANK: Self =
        Self { comment: String::new(), value: None, mark: "", time: None, extras: Vec::new() };

    /// Adds words after those that the comment has.
    pub fn add_comment(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace(|c: char| c.is_control() && c != '\n', " ");
        if !self.comment.is_empty() && !text.trim().is_empty() {
            self.comment.push(' ');
        }
        self.comment += text.trim();
    }

    /// Sets the value from one side's lead.
    pub fn set_lead(&mut self, side: Side, lead: f32) {
        let lead = if side == Side::First { lead } else { -lead };
        // Adding 0 turns -0 into 0.
        self.value = Some((lead * 100.0).round() / 100.0 + 0.0).filter(|it| it.is_finite());
    }

    /// The value as one side's lead.
    pub fn lead(&self, side: Side) -> Option<f32> {
        self.value.map(|value| if side == Side::First { value } else { 0.0 - value })
    }

    /// Sets the mark, and says whether the text is one.
    pub fn set_mark(&mut self, text: &str) -> bool {
        MARKS.into_iter().find(|&mark| mark == text).map(|mark| self.mark = mark).is_some()
    }

    /// The grade that its mark stands for.
    pub fn grade(&self) -> Grade {
        Grade::ALL.into_iter().find(|grade| grade.mark() == self.mark).unwrap_or(Grade::Best)
    }
}
