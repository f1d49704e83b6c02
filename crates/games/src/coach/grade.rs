//! How bad a move was.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Level, Proof, RankedMove};

/// How bad a move was. Later grades are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Grade {
    /// The best move, or one that loses too little to tell from it.
    Best,
    /// A small loss.
    Inaccuracy,
    /// A large loss, or a worse result.
    Mistake,
    /// A very large loss, or in a game without margins, a losing move.
    Blunder,
}

impl Grade {
    /// Every grade, from the best to the worst.
    pub const ALL: [Self; 4] = [Self::Best, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The mark that annotators write after such a move: none, `?!`, `?` or `??`.
    pub const fn mark(self) -> &'static str {
        ["", "?!", "?", "??"][self as usize]
    }

    pub(super) const fn name(self) -> &'static str {
        ["best", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// What it counts towards accuracy.
    pub(super) const fn credit(self) -> f32 {
        [100.0, 70.0, 30.0, 0.0][self as usize]
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a game's scores mean to its players. All are in the unit of those scores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    /// The smallest loss that is an inaccuracy.
    pub(crate) inaccuracy: f32,
    /// The smallest losses that are a mistake and a blunder, in a game that is played for a
    /// margin. In any other, only a worse result is.
    pub(crate) margins: Option<[f32; 2]>,
    /// The smallest estimate that counts as being ahead.
    pub(crate) lead: f32,
    /// Whether a lost position has a best defence, so that a move there can be called best.
    pub(crate) has_defences: bool,
}

impl Scale {
    /// For scores of 1, 0 and -1.
    pub(crate) const OUTCOMES: Self =
        Self { inaccuracy: 1.0, margins: None, lead: 1.0, has_defences: true };

    /// Whether a move leaves its side behind, level or ahead.
    pub(super) fn standing(self, ranked: &RankedMove) -> Ordering {
        let is_unclear = ranked.proof == Proof::Estimate && ranked.score.abs() < self.lead;
        ranked.score.partial_cmp(&0.0).filter(|_| !is_unclear).unwrap_or(Ordering::Equal)
    }

    /// The prospects of a player of some level after a move, from -1 to 1. A disk matters most where
    /// the game is close.
    pub(super) fn prospects(self, ranked: &RankedMove, level: Level) -> f32 {
        let result = f32::from(self.standing(ranked) as i8);
        let weight = 0.25 / swing(level).powi(2);
        match self.margins {
            Some(_) => (1.0 - weight) * self.leaning(ranked.score / swing(level)) + weight * result,
            None => self.leaning(ranked.score),
        }
    }

    /// A score as a part of the greatest, from -1 to 1.
    pub(super) fn leaning(self, score: f32) -> f32 {
        match self.margins {
            Some([_, blunder]) => (score / (1.5 * blunder)).tanh(),
            None => score.clamp(-1.0, 1.0),
        }
    }

    /// Whether a move leaves so little hope that what else might have been played hardly matters.
    pub(super) fn is_hopeless(self, ranked: &RankedMove, level: Level) -> bool {
        match self.margins {
            Some([mistake, blunder]) => ranked.score < -(mistake + blunder) * swing(level),
            None => self.standing(ranked).is_lt(),
        }
    }

    /// How much less a move is worth than the best, as far as their scores can be compared.
    pub(super) fn loss(self, played: &RankedMove, best: &RankedMove) -> f32 {
        // Of a score that isn't exact, only the sign may mean anything.
        let only_signs = [played, best].iter().any(|ranked| match ranked.proof {
            Proof::Exact => false,
            Proof::Outcome => true,
            Proof::Estimate => self.margins.is_none(),
        });
        let worth = |it: &RankedMove| if only_signs { it.score.clamp(-1.0, 1.0) } else { it.score };
        ((worth(best) - worth(played)).max(0.0) * 10.0).round() / 10.0
    }

    pub(super) fn grade(self, played: &RankedMove, best: &RankedMove) -> Grade {
        let loss = self.loss(played, best);
        let by_loss = match self.margins {
            Some([_, blunder]) if loss >= blunder => Grade::Blunder,
            Some([mistake, _]) if loss >= mistake => Grade::Mistake,
            _ if loss >= self.inaccuracy => Grade::Inaccuracy,
            _ => Grade::Best,
        };
        let (before, after) = (self.standing(best), self.standing(played));
        let is_proven = |ranked: &RankedMove| ranked.proof > Proof::Estimate;
        if after >= before || !is_proven(played) {
            by_loss
        } else if self.margins.is_none() && after.is_lt() && is_proven(best) {
            Grade::Blunder
        } else {
            by_loss.max(Grade::Mistake)
        }
    }

    /// Whether a move keeps the best one's result, and in a game with margins, nearly its margin.
    pub(super) fn is_about_as_good(self, tried: &RankedMove, best: &RankedMove) -> bool {
        let only_slower = self.margins.is_none() && tried.proof > Proof::Estimate;
        self.grade(tried, best) < Grade::Mistake
            && (only_slower || self.loss(tried, best) <= self.inaccuracy)
    }
}

/// How many times further a margin swings between players of a level than between good ones.
/// Among beginners, a game that is 20 disks behind is still wide open.
fn swing(level: Level) -> f32 {
    match level.number() {
        1 => 2.5,
        2 => 2.0,
        3 => 1.5,
        _ => 1.0,
    }
}
