//! When two positions of Nim are the same.

use std::sync::Arc;

use super::Nim;
use crate::Move;
use crate::interface::bridge::AnyGame;
use crate::interface::symmetry::Symmetry;
use crate::interface::text::join;

impl Nim {
    /// Some rows and these rules, as text.
    fn spell(&self, rows: &[u64]) -> String {
        let misere = if self.misere() { ";misere" } else { "" };
        let limit = self.max_take().map(|most| format!(";max-take={most}")).unwrap_or_default();
        format!("{}{misere}{limit}", join(rows, ","))
    }
}

impl Symmetry for Nim {
    fn identity(&self) -> String {
        self.spell(self.rows())
    }

    /// Neither the order of the rows nor an empty one makes a difference.
    fn key(&self) -> String {
        let mut rows: Vec<_> = self.rows().iter().copied().filter(|&pins| pins > 0).collect();
        rows.sort_unstable();
        self.spell(&rows)
    }

    fn orientations(&self) -> usize {
        1
    }

    fn turned(&self, _: usize) -> Arc<dyn AnyGame> {
        Arc::new(self.clone())
    }

    fn turn_move(&self, _: &Move, _: usize) -> Option<Move> {
        None
    }
}
