//! One move of a review: its value, its grade and its motifs.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Grade, Motif, Odds, Scale, Theme};
use crate::{Level, Limits, Move, Proof, RankedMove, Side, State};

/// A move beside the best one. Scores are for the side that moved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewedMove {
    /// Its number in the game, from 1. Passes don't count.
    pub number: usize,
    /// Its place among the game's steps, so [`after`](crate::Game::after) with this
    /// gives the game just before it.
    pub step: usize,
    /// The state in which it was made.
    pub before: State,
    /// The move, its value, and the best play after it.
    pub played: RankedMove,
    /// The best move, which is the played one if no other is better.
    pub best: RankedMove,
    /// How much less the move is worth than the best. It is never negative.
    pub loss: f32,
    /// Whether both values are certain, and the best move too.
    pub exact: bool,
    /// How bad the move was.
    pub grade: Grade,
    /// The search that scored the move, and that is to score any other.
    pub(super) limits: Limits,
    pub(super) is_imposed: bool,
    pub(super) odds: Option<Odds>,
    /// How strong its player seems to be.
    pub(super) level: Level,
    /// Finding them takes some short searches, and a page asks for them often.
    #[serde(skip)]
    motifs: OnceLock<Vec<Motif>>,
}

impl ReviewedMove {
    /// `is_solved` says that no move is better than `best`.
    pub(super) fn new(
        before: State,
        mut played: RankedMove,
        mut best: RankedMove,
        is_solved: bool,
    ) -> Self {
        let scale = before.erased().scale();
        let [played_is_proven, best_is_proven] =
            [&played, &best].map(|it| it.proof > Proof::Estimate);
        if played.mv == best.mv && played.proof <= best.proof {
            played = best.clone();
        } else if scale.margins.is_none() && best_is_proven && !played_is_proven && best.score < 0.0
        {
            // Where the best move loses, so do the rest.
            (played.score, played.proof) = (best.score, Proof::Outcome);
        }
        let loss = if played.mv == best.mv { 0.0 } else { scale.loss(&played, &best) };
        if loss == 0.0 && (played.proof > Proof::Estimate || !best_is_proven) {
            best = played.clone();
        }
        let exact = is_solved && played.proof == Proof::Exact;
        let grade = scale.grade(&played, &best);
        let mut it = Self {
            number: 0,
            step: 0,
            before,
            played,
            best,
            loss,
            exact,
            grade,
            limits: Limits::NONE,
            is_imposed: false,
            odds: None,
            level: Level::RANDOM,
            motifs: OnceLock::new(),
        };
        if it.is_trap() {
            it.grade = grade.max(Grade::Mistake);
        }
        it
    }

    /// The side that moved.
    pub fn side(&self) -> Side {
        self.before.to_move()
    }

    /// A move from this position as a sentence would name it: `d3`, `column 4`.
    pub fn name(&self, mv: &Move) -> String {
        self.before.erased().name(mv)
    }

    /// Whether it was the only legal move.
    pub fn is_forced(&self) -> bool {
        self.before.moves().nth(1).is_none()
    }

    /// Whether it escapes a bad grade only because it couldn't be solved, as the best one was.
    pub fn is_in_doubt(&self) -> bool {
        let is_unproven = self.played.proof == Proof::Estimate && self.best.proof > Proof::Estimate;
        is_unproven && self.scale().margins.is_none()
    }

    /// Whether the players didn't choose it, so that it isn't graded.
    pub fn is_imposed(&self) -> bool {
        self.is_imposed
    }

    /// Whether it was one of several moves that all lose, with nothing to choose between them.
    pub(super) fn is_lost_anyway(&self) -> bool {
        !self.scale().has_defences && self.best.score < 0.0
    }

    /// Whether its grade says anything of the player.
    pub(super) fn is_graded(&self) -> bool {
        !self.is_imposed && !self.is_forced() && !self.is_lost_anyway()
    }

    /// What makes the move worse than the best, if it is, with the main cause first.
    pub fn motifs(&self) -> &[Motif] {
        let find = || Motif::between(&self.before, &self.played.line, &self.best.line);
        if self.grade == Grade::Best { &[] } else { self.motifs.get_or_init(find) }
    }

    /// The theme of its main motif.
    pub fn theme(&self) -> Option<Theme> {
        self.motifs().first().map(Motif::theme)
    }

    pub(super) fn scale(&self) -> Scale {
        self.before.erased().scale()
    }

    pub(super) fn lets_a_win_go(&self) -> bool {
        self.scale().standing(&self.best).is_gt() && self.scale().standing(&self.played).is_le()
    }

    /// How much it hurt its side's [prospects](Scale::prospects).
    pub(super) fn damage(&self) -> f32 {
        let prospects = |ranked| self.scale().prospects(ranked, self.level);
        let lost = prospects(&self.best) - prospects(&self.played);
        // A trap counts as much as a win that becomes a draw.
        if self.is_trap() { lost.max(1.0) } else { lost }
    }
}
