//! One move of a review: its grade, the words for it, and another try at it.

use std::sync::atomic::AtomicBool;

use super::scoring::Scorer;
use super::{Grade, Scale};
use crate::interface::text::join;
use crate::{Limits, Move, Passage, Proof, RankedMove, Resources, Side, State};

/// How many moves of a line are shown.
const LINE_SHOWN: usize = 8;

/// A move beside the best one. Scores are for the side that moved.
#[derive(Clone, Debug)]
pub struct ReviewedMove {
    /// Its number in the game, from 1. Passes don't count.
    pub number: usize,
    /// Its place among the game's steps, so [`branch`](crate::Playthrough::branch) with this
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
}

/// The verdict on a move that was tried in place of a mistake.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Attempt {
    /// Whether it is about as good as the best.
    pub accepted: bool,
    /// The move, its value, and the best play after it.
    pub tried: RankedMove,
    /// The verdict in sentences. Unless the move is accepted, they don't name the best one.
    pub text: String,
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
        Self { number: 0, step: 0, before, played, best, loss, exact, grade, limits: Limits::NONE }
    }

    /// The side that moved.
    pub fn side(&self) -> Side {
        self.before.to_move()
    }

    /// The board before the move, labelled as the review names its moves.
    pub fn board(&self) -> Passage {
        Passage::Board(self.before.erased().diagram())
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

    /// Why the move is worse than the best, if it is, and a simple reason holds.
    pub fn reason(&self) -> Option<String> {
        let is_worse = self.grade > Grade::Best;
        is_worse.then(|| self.before.erased().reason(&self.played, &self.best)).flatten()
    }

    /// The best play after the move, in a sentence, if any is known.
    pub fn sequel(&self) -> Option<String> {
        match &self.played.line[1..] {
            [] => None,
            [reply] => {
                let after = self.before.play(&self.played.mv).ok();
                after.map(|after| format!("The best reply is {}.", after.erased().name(reply)))
            }
            line => Some(format!("Best play goes on {}.", shorten(line))),
        }
    }

    /// The move in sentences: its value, and unless it was the best, why it wasn't and what was.
    pub fn explanation(&self) -> String {
        if self.grade == Grade::Best {
            return format!("{}.", self.worth(&self.played));
        }
        format!("{} {}", self.criticism(), self.answer())
    }

    /// What is wrong with the move, and what there is to find, without the answer.
    pub fn hint(&self) -> String {
        format!("{} The best move is {}.", self.criticism(), self.verdict(&self.best))
    }

    /// The best move, its value and its line, in sentences.
    pub fn answer(&self) -> String {
        let (mv, verdict) = (self.name(&self.best.mv), self.verdict(&self.best));
        match &self.best.line[..] {
            [] | [_] => format!("Best was {mv}, {verdict}."),
            line => format!("Best was {mv}, {verdict}: {}.", shorten(line)),
        }
    }

    /// Judges another move in this one's place, by a like search, which may take a second. There
    /// is no verdict if the move is illegal or `stop` is set.
    pub fn retry(&self, mv: &Move, stop: &AtomicBool) -> Option<Attempt> {
        let known = [&self.best, &self.played].into_iter().find(|known| known.mv == *mv);
        // Without the table that the review had built up, the same proof takes more work.
        let nodes = self.limits.nodes.filter(|_| self.best.proof > Proof::Estimate);
        let limits = nodes.map_or(self.limits, |nodes| self.limits.nodes(3 * nodes));
        let tried = match known {
            Some(known) => known.clone(),
            None => Scorer::new(Resources::default(), stop).score(&self.before, mv, limits)?,
        };
        let other = Self::new(self.before.clone(), tried, self.best.clone(), self.exact);
        let is_close =
            other.grade < self.grade && self.scale().is_about_as_good(&other.played, &self.best);
        let accepted = (other.grade == Grade::Best || is_close) && !other.is_in_doubt();
        let worth = self.worth(&other.played);
        let text = if other.is_in_doubt() {
            "That is too hard to solve quickly, but another move is proven to be good.".into()
        } else if !accepted {
            other.criticism()
        } else if other.loss == 0.0 && other.played.proof >= self.best.proof {
            format!("{worth}: no move is better.")
        } else {
            format!("{worth}: about as good as the best. {}", self.answer())
        };
        Some(Attempt { accepted, tried: other.played, text })
    }

    pub(super) fn scale(&self) -> Scale {
        self.before.erased().scale()
    }

    pub(super) fn lets_a_win_go(&self) -> bool {
        self.scale().standing(&self.best).is_gt() && self.scale().standing(&self.played).is_le()
    }

    /// What the move is worth, any reason, and the line that answers it.
    fn criticism(&self) -> String {
        let worth = Some(format!("{}.", self.worth(&self.played)));
        join([worth, self.reason(), self.sequel()].into_iter().flatten(), " ")
    }

    fn worth(&self, ranked: &RankedMove) -> String {
        format!("That is {}", self.verdict(ranked))
    }

    fn verdict(&self, ranked: &RankedMove) -> String {
        self.before.verdict(ranked.score, ranked.proof)
    }
}

/// The start of a line.
fn shorten(line: &[Move]) -> String {
    let shown = join(line.iter().take(LINE_SHOWN), ", ");
    if line.len() > LINE_SHOWN { format!("{shown} and so on") } else { shown }
}
