//! What a round has found, as the caller gets it: scores in disks, proofs and lines.

use super::Root;
use super::root_move::{RootMove, WIPE_OUT};
use crate::board::Board;
use crate::search::probcut::Confidence;
use crate::{Move, Proof, RankedMove};

impl Root<'_> {
    /// The wanted moves, best first, and how many of them aren't proven to let the opponent win by
    /// a wipe-out or another early end. A round that isn't `finished` proves no score.
    pub(super) fn report(&mut self, finished: bool) -> (Vec<RankedMove<Move>>, usize) {
        let proof = match self.stage.confidence {
            Confidence::Certain if finished && self.limits.proof == Proof::Outcome => {
                Proof::Outcome
            }
            Confidence::Certain if finished => Proof::Exact,
            _ => Proof::Estimate,
        };
        let lines = self.limits.lines.min(self.moves.len());
        let (mut above, mut safe) = (f32::MAX, 0);
        let ranked = |place: usize| {
            let RootMove { mv, board, score, end, .. } = self.moves[place];
            let is_trap = score < -WIPE_OUT || score == -WIPE_OUT && proof == Proof::Exact;
            safe += usize::from(!is_trap);
            let mut line = vec![mv];
            match end {
                Some(end) => self.lookout().extend(board, end, &mut line),
                None => {
                    _ = self.follow(board, (proof == Proof::Exact).then_some(-score), &mut line)
                }
            }
            let score = match proof {
                Proof::Outcome => score.signum() as f32,
                // A trap loses by its margin or more, and mustn't seem better than its rank.
                _ => self.moves[place].disks().min(above),
            };
            above = score;
            RankedMove { mv, score, proof: proof.max(self.proven(place)), line }
        };
        ((0..lines).map(ranked).collect(), safe)
    }

    /// What the lookout has made certain of a move's score.
    fn proven(&self, place: usize) -> Proof {
        let root_move = &self.moves[place];
        if self.limits.proof == Proof::Outcome {
            // Its proven scores would have to be 1 or -1, and couldn't be ranked among estimates.
            Proof::Estimate
        } else if place == 0 && root_move.score < 0 {
            // The best move speaks for the position, which is lost only if every move is.
            let loses =
                |it: &RootMove| if it.bounded(0) < 0 { it.proof() } else { Proof::Estimate };
            self.moves.iter().map(loses).fold(Proof::Exact, Proof::min)
        } else {
            root_move.proof()
        }
    }

    /// Extends a line with the table's moves. If the score is exact, each move is proven to keep
    /// it, which takes little more search, and the line runs to the end of the game.
    fn follow(
        &mut self,
        mut board: Board,
        mut exact: Option<i32>,
        line: &mut Vec<Move>,
    ) -> Option<()> {
        while self.empties - board.empties() < self.stage.depth {
            let best = self.team.best_move(board).map_or(Move::Pass, Move::Place);
            let mut next = board.successors().filter(|&(mv, _)| mv == best);
            let mv;
            (mv, board) = match exact {
                None => next.next()?,
                Some(score) => next.chain(board.successors().filter(|&(mv, _)| mv != best)).find(
                    |&(_, child)| self.test(child, score).is_some_and(|bound| bound >= score),
                )?,
            };
            line.push(mv);
            exact = exact.map(|score| -score);
        }
        Some(())
    }
}
