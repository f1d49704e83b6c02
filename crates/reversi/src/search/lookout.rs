//! Early ends of the game that one side can force: wipe-outs, and boards where nobody can move.
//!
//! The network can't see one coming, as a side with few disks usually stands well. So this search
//! uses the rules alone and prunes nothing. Ruling an end out takes only one defence to each
//! attack, which makes it cheap.

use super::budget::Budget;
use crate::board::{Board, Rays};
use crate::isa::{Kernel, vectorized, with_kernel};
use crate::{InstructionSet, Move, Squares};

/// A lookout of this many moves is over in microseconds, and is never stopped.
const QUICK: u32 = 5;

/// How many moves to look past each move of a search this deep. Deeper searches afford more.
pub(super) fn horizon(depth: u32) -> u32 {
    QUICK + depth.saturating_sub(5) / 5 * 2
}

/// The side that tries to end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hunter {
    Mover,
    Opponent,
}

impl Hunter {
    /// The same side, after a move or a pass.
    #[inline(always)]
    fn next(self) -> Self {
        if self == Self::Mover { Self::Opponent } else { Self::Mover }
    }
}

/// An end that can be forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct End {
    pub hunter: Hunter,
    /// The hunter's final score is at least this, which is 0 or more.
    pub margin: i32,
    /// The moves that it takes against the longest defence. Passes aren't counted.
    pub moves: u32,
}

pub(super) struct Lookout<'a> {
    pub set: InstructionSet,
    pub budget: &'a Budget<'a>,
}

impl Lookout<'_> {
    /// The best end that the hunter can force within so many moves. One that is found is always
    /// real, but a long look may miss it if the budget runs out.
    pub fn find(&self, board: Board, hunter: Hunter, moves: u32) -> Option<End> {
        let mut end = End { hunter, margin: 0, moves };
        if !self.forces(board, end) {
            return None;
        }
        // Final scores are even, and at most 64.
        for step in [64, 32, 16, 8, 4, 2] {
            let wider = End { margin: end.margin + step, ..end };
            if wider.margin <= 64 && self.forces(board, wider) {
                end = wider;
            }
        }
        Some(self.soonest(board, end).unwrap_or(end))
    }

    /// Adds the quickest attack and the longest defence to a line.
    pub fn extend(&self, mut board: Board, mut end: End, line: &mut Vec<Move>) {
        loop {
            let options = board.successors().filter_map(|(mv, child)| {
                let moves = end.moves.checked_sub(u32::from(mv != Move::Pass))?;
                let rest = self.soonest(child, End { hunter: end.hunter.next(), moves, ..end })?;
                Some((mv, child, rest))
            });
            let next = match end.hunter {
                Hunter::Mover => options.min_by_key(|(.., rest)| rest.moves),
                Hunter::Opponent => options.max_by_key(|(.., rest)| rest.moves),
            };
            let Some((mv, child, rest)) = next else { return };
            line.push(mv);
            (board, end) = (child, rest);
        }
    }

    fn soonest(&self, board: Board, end: End) -> Option<End> {
        (0..=end.moves).map(|moves| End { moves, ..end }).find(|&end| self.forces(board, end))
    }

    fn forces(&self, board: Board, end: End) -> bool {
        with_kernel!(self.set, |kernel| self.search(kernel, board, board.moves(), end))
    }

    /// Whether the end can be forced from a board with these legal moves.
    fn search<K: Kernel>(&self, kernel: K, board: Board, legal: u64, end: End) -> bool {
        vectorized!(kernel, {
            let next = End { hunter: end.hunter.next(), ..end };
            if legal == 0 {
                return match (kernel.moves(board.pass()), end.hunter) {
                    (0, Hunter::Mover) => board.final_score() >= end.margin,
                    (0, Hunter::Opponent) => -board.final_score() >= end.margin,
                    (legal, _) => self.search(kernel, board.pass(), legal, next),
                };
            }
            if end.moves == 0 || end.moves > QUICK && self.budget.is_spent() {
                return false;
            }
            let next = End { moves: end.moves - 1, ..next };
            if end.hunter == Hunter::Opponent {
                for square in Squares(legal) {
                    let child = kernel.play(board, square);
                    if !self.search(kernel, child, kernel.moves(child), next) {
                        return false;
                    }
                }
                return true;
            }
            let legal = if next.moves == 0 { silencers(kernel, board, legal) } else { legal };
            for square in Squares(legal) {
                let child = kernel.play(board, square);
                let replies = kernel.moves(child);
                if (next.moves > 0 || replies == 0) && self.search(kernel, child, replies, next) {
                    return true;
                }
            }
            false
        })
    }
}

/// Those of the legal moves that might leave the opponent with none. Each of the opponent's moves
/// rests on a disk at the far end of what it flips, so only a move in line with all of those can.
#[inline(always)]
fn silencers(kernel: impl Kernel, board: Board, mut legal: u64) -> u64 {
    let mut far_ends = Squares(kernel.moves(Board { own: board.empty(), other: board.own }));
    while legal != 0
        && let Some(Rays { up, down }) = far_ends.next().map(Rays::from)
    {
        legal &= up.iter().chain(down).fold(0, |lines, ray| lines | ray);
    }
    legal
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::isa::Portable;
    use crate::testing::random_boards;

    #[test]
    fn every_move_that_leaves_no_reply_is_a_silencer() {
        let mut found = 0;
        for board in random_boards(20_000) {
            let silencers = Squares(silencers(Portable, board, board.moves()));
            for square in Squares(board.moves()) {
                if board.play(square, board.flips(square)).moves() == 0 {
                    assert!(silencers.contains(square), "{board:?} {square}");
                    found += 1;
                }
            }
        }
        assert!(found > 100, "{found}");
    }
}
