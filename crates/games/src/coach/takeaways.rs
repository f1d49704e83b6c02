//! What to learn from a review: its key moments, its lesson, and the mistakes to try again.

use std::collections::HashMap;

use super::{Review, ReviewedMove, Theme};
use crate::Side;

/// The most moments that a review opens with.
const KEY_MOMENTS: usize = 3;
/// The least [`ReviewedMove::damage`] that makes a moment a key one.
const KEY_DAMAGE: f32 = 0.1;
/// The most mistakes that a retry asks about.
const RETRIES: usize = 5;

/// Each method looks at the moves of one side, or with `None`, of both.
impl Review {
    /// The costliest mistakes that could have been seen, three at most, in the order of play.
    pub fn key_moments(&self, side: impl Into<Option<Side>>) -> Vec<&ReviewedMove> {
        let mut moments = self.worst_first(side.into());
        let mut place = 0..;
        moments.retain(|it| place.next() == Some(0) || it.damage() >= KEY_DAMAGE);
        in_order(moments, KEY_MOMENTS)
    }

    /// The one theme to take away: that of the key moments which did the most damage.
    pub fn lesson(&self, side: impl Into<Option<Side>>) -> Option<Theme> {
        let side = side.into();
        let costliest = |mistakes: Vec<&ReviewedMove>| {
            let mut totals = HashMap::<Theme, f32>::new();
            let costs = mistakes.iter().filter_map(|it| Some((it.theme()?, weight(it))));
            let costs: Vec<_> = costs.collect();
            costs.iter().for_each(|&(theme, cost)| *totals.entry(theme).or_default() += cost);
            costs.iter().map(|it| it.0).max_by(|a, b| totals[a].total_cmp(&totals[b]))
        };
        costliest(self.key_moments(side)).or_else(|| costliest(self.worst_first(side)))
    }

    /// A few mistakes that are worth another try, in the order of play. Those with a reason are
    /// preferred, and an empty board is no question.
    pub fn to_retry(&self, side: impl Into<Option<Side>>) -> Vec<&ReviewedMove> {
        let mut mistakes = self.worst_first(side.into());
        mistakes.retain(|it| it.before.view().cells().any(|(_, cell)| cell.piece.is_some()));
        mistakes.sort_by_key(|it| it.theme().is_none());
        in_order(mistakes, RETRIES)
    }

    /// What was lost in the opening, the midgame and the endgame, in a game that has them.
    pub fn losses_by_phase(&self, side: impl Into<Option<Side>>) -> Option<[f32; 3]> {
        self.moves().first()?.before.erased().phase()?;
        let mut losses = [0.0; 3];
        for it in self.moves_of(side.into()) {
            losses[it.before.erased().phase()?] += it.loss;
        }
        Some(losses.map(|loss: f32| (loss * 10.0).round() / 10.0))
    }

    /// The turning point, and then the mistakes by their weight. All could have been seen.
    fn worst_first(&self, side: Option<Side>) -> Vec<&ReviewedMove> {
        let matters = |it: &&ReviewedMove| {
            it.is_worth_learning_from() || self.is_turning_point(it) && !it.is_hard_to_see()
        };
        let mut mistakes: Vec<_> = self.moves_of(side).filter(matters).collect();
        // Of equals, the later counts for more: it is nearer the end, and easier to see through.
        mistakes.reverse();
        mistakes.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        mistakes.sort_by_cached_key(|it| !self.is_turning_point(it));
        mistakes
    }

    fn is_turning_point(&self, it: &ReviewedMove) -> bool {
        self.turning_point().is_some_and(|point| point.number == it.number)
    }
}

/// What a mistake cost, and the more the likelier the player was to find better.
fn weight(it: &ReviewedMove) -> f32 {
    // With no model of people, a loss within a few moves is far easier to see than a slow one.
    let guess = if it.is_trap() { 1.0 } else { 0.1 };
    let need = if it.is_a_beginners() && it.is_basic() { 2.5 } else { 1.0 };
    need * it.damage() * it.findable().unwrap_or(guess).sqrt()
}

/// The first few, in the order of play.
fn in_order(mut moves: Vec<&ReviewedMove>, most: usize) -> Vec<&ReviewedMove> {
    moves.truncate(most);
    moves.sort_by_key(|it| it.number);
    moves
}
