//! Whether a player could have seen that a move was a mistake.

use serde::{Deserialize, Serialize};

use super::{Grade, ReviewedMove, Theme};
use crate::Level;

/// A player isn't expected to find a move if one who is so many levels stronger has less than this
/// chance. With care, people do better than they usually do.
const CARE: u8 = 2;
const SLIM: f32 = 0.15;
/// With this chance of a good move, even a beginner can be asked to look again.
const FAIR: f32 = 0.5;
/// The highest level of a beginner.
const BEGINNER: u8 = 3;
/// In a game with no margin, a win in at most so many moves is a trap that a person can see.
pub(crate) const SHORT_WIN: i32 = 6;

/// What people of levels 1 to 9 would do in a move's place.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Odds {
    /// The chance that they make this move, and that they make a good enough one.
    pub(crate) played: [f32; 9],
    pub(crate) good: [f32; 9],
}

/// The level whose players are likeliest to make all these moves. With few, it is near the middle.
pub(super) fn likeliest_level<'a>(moves: impl Iterator<Item = &'a ReviewedMove> + Clone) -> Level {
    let fit = |&number: &u8| {
        let odds = moves.clone().filter_map(|it| it.odds);
        let evidence: f32 = odds.map(|it| it.played[usize::from(number) - 1].max(1e-6).ln()).sum();
        evidence - 0.125 * (f32::from(number) - 4.0).powi(2)
    };
    (1..=9).max_by(|a, b| fit(a).total_cmp(&fit(b))).and_then(Level::new).expect("it is a level")
}

impl ReviewedMove {
    /// The chance that this player finds a good enough move here. Only Reversi knows it.
    pub fn findable(&self) -> Option<f32> {
        self.chance_at(self.level.number())
    }

    fn chance_at(&self, level: u8) -> Option<f32> {
        let place = usize::from(level.clamp(1, 9)) - 1;
        self.odds.filter(|_| self.is_graded()).map(|it| it.good[place].min(1.0))
    }

    /// Whether it is an error that the player had little hope of avoiding. Where nothing says how
    /// people would choose, that is one with no cause that can be shown.
    pub fn is_hard_to_see(&self) -> bool {
        let chance = self.chance_at(self.level.number() + CARE);
        self.grade > Grade::Best
            && chance.map_or_else(|| self.theme().is_none(), |chance| chance < SLIM)
    }

    /// Whether it is a mistake that the player could have seen, made while there was hope.
    pub fn is_worth_learning_from(&self) -> bool {
        let has_hope = !self.scale().is_hopeless(&self.best, self.level) || self.is_trap();
        self.grade >= Grade::Mistake && has_hope && !self.is_hard_to_see()
    }

    /// Whether a coach should stop the player for it. A beginner errs at every other move, and so is
    /// stopped only for what is basic, or else large and easy to avoid.
    pub fn is_worth_a_stop(&self) -> bool {
        let Some(chance) = self.findable().filter(|_| self.is_a_beginners()) else {
            return self.is_worth_learning_from();
        };
        let is_glaring = self.before.erased().is_glaring(&self.played.mv, &self.best.mv);
        let is_plain = self.is_basic() || self.grade == Grade::Blunder && chance >= FAIR;
        self.grade > Grade::Best && is_glaring || is_plain && self.is_worth_learning_from()
    }

    pub(super) fn is_a_beginners(&self) -> bool {
        self.level.number() <= BEGINNER
    }

    /// Whether its theme is in the first third of the course.
    pub(super) fn is_basic(&self) -> bool {
        let themes = Theme::of(self.before.kind());
        self.theme().is_some_and(|theme| themes[..themes.len() / 3].contains(&theme))
    }

    /// Whether it loses within a few moves, where the best move holds out much longer. Against a
    /// person that throws the game away, even if it was lost in theory.
    pub(super) fn is_trap(&self) -> bool {
        let moves = |score| self.before.erased().winners_moves(score).filter(|_| score < 0.0);
        let is_quick = |score| moves(score).is_some_and(|moves| moves <= SHORT_WIN);
        self.exact
            && self.loss >= self.scale().inaccuracy
            && is_quick(self.played.score)
            && !is_quick(self.best.score)
    }
}
