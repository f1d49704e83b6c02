//! How the computer plays Connect Four: through the solver of [`parlour_connect_four`].

use std::time::Duration;

use parlour_connect_four::{Position, Solver};
use parlour_search::Shortlist;

use super::levels;
use super::rules::{Column, ConnectFour};
use crate::coach::threats::Threats;
use crate::interface::rules::Rules;
use crate::opponents::chooser::Chooser;
use crate::opponents::lost_games::best_or_hardest;
use crate::opponents::strategy::Strategy;
use crate::{Limits, Proof, RankedMove, Ranking, Resources, Watch};

/// A win scores this, less the counters that the winner has dropped by the end.
pub(super) const SCORE_BASE: i32 = 22;

impl Strategy for ConnectFour {
    type Engine = Solver;

    const THINKING_TIME: Option<Duration> = Some(Duration::from_millis(2500));

    fn engine(resources: Resources) -> Solver {
        let solver = Solver::new(resources.hash_mb_or(64, 64));
        if resources.book { solver } else { solver.without_book() }
    }

    fn rank(
        &self,
        solver: &mut Solver,
        limits: Limits,
        mut watch: Watch<Column>,
    ) -> Ranking<Column> {
        let stop = watch.stop;
        if limits.shortlist == Some(Shortlist::Best) {
            return best_or_hardest(self, solver, limits, watch, |solver| self.rivals(solver));
        }
        let column = |&number: &u8| Column::numbered(number);
        let mut progress = |found: &Ranking<u8>| watch.report(&found.map(column));
        let mut ranking = solver.search_with(self.into(), limits, stop, &mut progress).map(column);
        self.put_a_block_first(&mut ranking.moves);
        ranking
    }

    fn choose_like_a_person(&self, chooser: Chooser, watch: Watch<Column>) -> Option<Column> {
        levels::choose(self.into(), chooser, watch.stop)
    }

    fn final_score(&self) -> f32 {
        let winners_counters = self.played().len().div_ceil(2) as i32;
        if self.winning_line().is_empty() { 0.0 } else { (winners_counters - SCORE_BASE) as f32 }
    }

    fn remark(&self, played: &RankedMove<Column>) -> Option<String> {
        let is_guess = played.proof == Proof::Estimate;
        is_guess
            .then(|| "This position wasn't solved in time, so that move is a best estimate.".into())
    }
}

impl ConnectFour {
    /// Where every move loses at once they are all equal, but only a block makes sense to a person.
    fn put_a_block_first(&self, moves: &mut [RankedMove<Column>]) {
        let is_lost = moves.first().is_some_and(|it| it.score < 0.0 && it.proof != Proof::Estimate);
        if is_lost && let Some(line @ [block, _]) = self.vain_block() {
            match moves.iter().position(|it| it.mv == block) {
                Some(place) => moves[..=place].rotate_right(1),
                None => (moves[0].mv, moves[0].line) = (block, line.into()),
            }
        }
    }

    /// A move that blocks a four, and the reply that makes another.
    fn vain_block(&self) -> Option<[Column; 2]> {
        let other = !self.to_move();
        let block = *self.wins(other).first()?;
        Some([block, *self.after(block).wins(other).first()?])
    }

    /// The moves that a lost game may go on with: those whose loss isn't plain two moves each ahead.
    fn rivals(&self, solver: &mut Solver) -> Vec<RankedMove<Column>> {
        // Any earlier, the book would judge the replies, but might not hold what follows them.
        if self.played().len() < 4 {
            return Vec::new();
        }
        let mut moves = self.rank(solver, Limits::NONE.depth(4).all_moves(), Watch::none()).moves;
        moves.retain(|it| it.proof == Proof::Estimate);
        moves
    }
}

impl From<&ConnectFour> for Position {
    fn from(game: &ConnectFour) -> Self {
        let play = |position: Self, column: &Column| position.play(column.0 as u8 + 1);
        game.played().iter().try_fold(Self::default(), play).expect("the moves were legal")
    }
}
