//! A hint all at once, as plain text.

use crate::interface::text::join;
use crate::{Engine, Ranking, State, Watch};

/// The width that a hint's paragraphs are broken to.
const WIDTH: usize = 79;

/// Advice for the side to move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The advice, as lines of text.
    pub text: String,
    /// The ranking behind it.
    pub ranking: Ranking,
}

impl Engine {
    /// Advice for the side to move, unless the game is over.
    ///
    /// It neither draws on earlier searches nor leaves a trace in later ones.
    pub fn hint(&self, state: &State, watch: Watch<'_>) -> Option<Hint> {
        if state.is_over() {
            return None;
        }
        let hint = state.erased().hint(&mut self.fresh(), watch);
        // An indented line is a row of a table.
        let broken = hint.text.lines().map(|line| match line.starts_with(' ') {
            true => line.into(),
            false => textwrap::fill(line, WIDTH),
        });
        Some(Hint { text: join(broken, "\n"), ..hint })
    }
}
