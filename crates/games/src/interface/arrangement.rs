//! The position that some pieces stand for, in a game whose positions are the moves that lead to them.

use std::collections::HashSet;

use crate::interface::text::plural;
use crate::{Kind, Layout, Setup, Side, Spot, State};

impl Kind {
    /// The position of Connect Four or Tic-tac-toe with these pieces, which are in reading order, or
    /// as a clause why no game could have led to them.
    pub fn position_with(&'static self, pieces: &[(Spot, Side)]) -> Result<State, String> {
        let setup = Setup::new(self);
        let start = setup.start(0).map_err(|error| error.to_string())?;
        let view = start.view();
        let drops = view.layout == Layout::Drop;
        let floats = |spot: &Spot| {
            let below = Spot { row: spot.row + 1, ..*spot };
            drops && view.cell(below).is_some() && pieces.iter().all(|it| it.0 != below)
        };
        let [first, second] =
            Side::BOTH.map(|side| pieces.iter().filter(|it| it.1 == side).count());
        if let Some(spot) = pieces.iter().map(|it| it.0).find(floats) {
            return Err(format!("the counter on {} has nothing below it", start.square(spot)));
        } else if first != second && first != second + 1 {
            let [one, other] = self.sides.map(|side| side.name);
            let first = plural(first, if drops { "counter" } else { "mark" });
            return Err(format!(
                "{one} has {first} and {other} has {second}, but {one} begins, and so must have as \
                 many as {other} or one more"
            ));
        } else if pieces.is_empty() {
            return Ok(start);
        }
        let name = |spot: Spot| if drops { spot.col + 1 } else { 3 * spot.row + spot.col + 1 };
        let mut cause =
            "the counters can't have been dropped by turns: too many of one colour lie low";
        // Whether the game ended too soon depends only on which piece came last.
        for order in (0..pieces.len()).filter_map(|last| Orders { pieces, drops }.ending_with(last))
        {
            let moves: String = order.iter().map(|&at| name(pieces[at].0).to_string()).collect();
            if let Ok(state) = setup.read_position(&moves) {
                return Ok(state);
            }
            cause = "a line was complete before the last move, and the game would have ended there";
        }
        Err(cause.into())
    }
}

/// A search for an order in which the two sides could have placed these pieces by turns.
struct Orders<'a> {
    pieces: &'a [(Spot, Side)],
    /// Whether a piece needs the one below it.
    drops: bool,
}

impl Orders<'_> {
    fn ending_with(&self, last: usize) -> Option<Vec<usize>> {
        let (all, mut order) = ((1 << self.pieces.len()) - 1, Vec::new());
        let found = self.can_lift(all, last)
            && self.empty(all ^ 1 << last, &mut order, &mut HashSet::new());
        order.push(last);
        found.then_some(order)
    }

    /// Whether a piece can be the latest of those that are `left`.
    fn can_lift(&self, left: u64, at: usize) -> bool {
        let (spot, side) = self.pieces[at];
        let covers = |other: usize| left >> other & 1 == 1 && self.pieces[other].0.col == spot.col;
        // Pieces come in reading order, so those above one come before it.
        left >> at & 1 == 1
            && side.index() != left.count_ones() as usize % 2
            && !(self.drops && (0..at).any(covers))
    }

    /// Takes back the pieces that are `left`, and lists them in the order of play.
    fn empty(&self, left: u64, order: &mut Vec<usize>, tried: &mut HashSet<u64>) -> bool {
        if left == 0 || !tried.insert(left) {
            return left == 0;
        }
        let mut pieces = (0..self.pieces.len()).filter(|&at| self.can_lift(left, at));
        pieces
            .find(|at| self.empty(left ^ 1 << at, order, tried))
            .map(|at| order.push(at))
            .is_some()
    }
}
