//! One move of a review: its grade, the words for it, and another try at it.

use std::sync::atomic::AtomicBool;

use super::scoring::Scorer;
use super::{Grade, Scale};
use crate::text::join;
use crate::{Limits, Move, Proof, RankedMove, Resources, Side, State};

/// How many moves of a line are shown.
const LINE_SHOWN: usize = 10;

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
        if played.mv == best.mv {
            played = best.clone();
        } else if is_solved && played.proof < Proof::Exact {
            played.score = played.score.min(best.score);
        } else if played.score >= best.score {
            best = played.clone();
        }
        let loss = ((best.score - played.score) * 10.0).round() / 10.0;
        let exact = is_solved && played.proof == Proof::Exact;
        let grade = before.erased().scale().grade(&played, &best);
        Self { number: 0, step: 0, before, played, best, loss, exact, grade, limits: Limits::NONE }
    }

    /// The side that moved.
    pub fn side(&self) -> Side {
        self.before.to_move()
    }

    /// Whether it was the only legal move.
    pub fn is_forced(&self) -> bool {
        self.before.moves().nth(1).is_none()
    }

    /// Why the move is worse than the best, if it is, and a simple reason holds.
    pub fn reason(&self) -> Option<String> {
        let is_worse = self.grade > Grade::Best;
        is_worse.then(|| self.before.erased().reason(&self.played, &self.best)).flatten()
    }

    /// The move in sentences: its value, and unless it was the best, why it wasn't and what was.
    pub fn explanation(&self) -> String {
        if self.grade == Grade::Best {
            return format!("{}.", self.worth(&self.played));
        }
        format!("{} {}", self.criticism(), self.answer())
    }

    /// The best move, its value and its line, in sentences.
    pub fn answer(&self) -> String {
        let (mv, verdict) = (&self.best.mv, self.verdict(&self.best));
        match &self.best.line[..] {
            [] | [_] => format!("Best was {mv}, {verdict}."),
            line => format!("Best was {mv}, {verdict}: {}.", shorten(line)),
        }
    }

    /// Judges another move in this one's place, by a like search, which may take a second. There
    /// is no verdict if the move is illegal or `stop` is set.
    pub fn retry(&self, mv: &Move, stop: &AtomicBool) -> Option<Attempt> {
        let known = [&self.best, &self.played].into_iter().find(|known| known.mv == *mv);
        let tried = match known {
            Some(known) => known.clone(),
            None => Scorer::new(Resources::default(), stop).score(&self.before, mv, self.limits)?,
        };
        let is_solved = self.exact;
        let other = Self::new(self.before.clone(), tried, self.best.clone(), is_solved);
        let accepted = other.grade == Grade::Best
            || other.grade < self.grade && self.scale().is_about_as_good(&other.played, &self.best);
        let worth = self.worth(&other.played);
        let text = if !accepted {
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

    /// What the move is worth, and the reason, or for want of one, the line that answers it.
    fn criticism(&self) -> String {
        let worth = self.worth(&self.played);
        match (self.reason(), &self.played.line[1..]) {
            (Some(reason), _) => format!("{worth}. {reason}"),
            (None, []) => format!("{worth}."),
            (None, line) => format!("{worth}. Best play goes on {}.", shorten(line)),
        }
    }

    fn worth(&self, ranked: &RankedMove) -> String {
        format!("{} is {}", ranked.mv, self.verdict(ranked))
    }

    fn verdict(&self, ranked: &RankedMove) -> String {
        self.before.verdict(ranked.score, ranked.proof)
    }
}

/// The start of a line. Commas keep apart moves that have spaces in them.
fn shorten(line: &[Move]) -> String {
    let has_spaces = line.iter().any(|mv| mv.as_str().contains(' '));
    let shown = join(line.iter().take(LINE_SHOWN), if has_spaces { ", " } else { " " });
    if line.len() > LINE_SHOWN { format!("{shown} and so on") } else { shown }
}
