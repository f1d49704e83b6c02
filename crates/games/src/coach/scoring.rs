//! Finding the value of each move played, and of the best one in its place.
//!
//! A move is worth what the position after it is worth. So the search of one position scores the
//! move before it too, and exact losses add up to the result.

use std::sync::atomic::{AtomicBool, Ordering};

use super::ReviewedMove;
use crate::{Engine, Limits, Move, Proof, RankedMove, Resources, State, Step, Watch};

/// Goes from the last move to the first, so that what the engine remembers of later positions
/// helps it with earlier ones.
pub(super) fn score_game(
    steps: &[Step],
    resources: Resources,
    stop: &AtomicBool,
    mut progress: impl FnMut(usize, usize),
) -> Option<Vec<ReviewedMove>> {
    let Some(last) = steps.last() else { return Some(Vec::new()) };
    let mut scorer = Scorer::new(resources, stop);
    let mut number = steps.iter().filter(|step| !step.mv.is_pass()).count();
    let mut moves = Vec::with_capacity(number);
    let mut later = scorer.value(&last.after, true)?;
    for (index, step) in steps.iter().enumerate().rev() {
        if step.mv.is_pass() {
            later = later.before(&step.mv);
        } else {
            let played = later.ranked(&step.mv);
            let here = scorer.value(&step.before, later.proof > Proof::Estimate)?;
            let choice = here.line.first().expect("an unfinished game has a best move");
            let best = if here.proof > Proof::Estimate {
                here.best()
            } else if *choice == step.mv || step.before.erased().are_mirrored([choice, &step.mv]) {
                played.clone()
            } else {
                // The search that chose it looked a move less far than the one that scored the
                // played move, and may have flattered it.
                scorer.score(&step.before, choice, later.limits)?
            };
            let is_solved = here.proof == Proof::Exact;
            let mut reviewed = ReviewedMove::new(step.before.clone(), played, best, is_solved);
            (reviewed.step, reviewed.number, reviewed.limits) = (index, number, later.limits);
            moves.push(reviewed);
            (later, number) = (here, number - 1);
        }
        progress(steps.len() - index, steps.len());
    }
    moves.reverse();
    Some(moves)
}

/// What a position is worth to the side to move, and the search that said so.
struct Value {
    score: f32,
    proof: Proof,
    line: Vec<Move>,
    limits: Limits,
}

impl Value {
    /// The value for the other side, if it comes here by `mv`.
    fn before(&self, mv: &Move) -> Self {
        let line = [mv].into_iter().chain(&self.line).cloned().collect();
        // Unlike negation, subtraction never gives -0.
        Self { score: 0.0 - self.score, line, ..*self }
    }

    /// The move that led here.
    fn ranked(&self, mv: &Move) -> RankedMove {
        self.before(mv).best()
    }

    /// The best move of an unfinished game.
    fn best(&self) -> RankedMove {
        let (mv, line) = (self.line[0].clone(), self.line.clone());
        RankedMove { mv, score: self.score, proof: self.proof, line }
    }
}

/// Each method returns `None` once it is stopped.
pub(super) struct Scorer<'a> {
    engine: Engine,
    stop: &'a AtomicBool,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(resources: Resources, stop: &'a AtomicBool) -> Self {
        Self { engine: Engine::new(resources), stop }
    }

    /// Scores a move, if it is legal, by searching the position after it.
    pub(super) fn score(&mut self, state: &State, mv: &Move, limits: Limits) -> Option<RankedMove> {
        Some(self.search(&state.play(mv).ok()?, limits)?.ranked(mv))
    }

    /// Solves a position, or failing that estimates it. Where the next position couldn't be
    /// solved, there is little hope for this one.
    fn value(&mut self, state: &State, next_is_solved: bool) -> Option<Value> {
        if let Some(limits) = state.erased().solving().filter(|_| next_is_solved) {
            let value = self.search(state, limits)?;
            if value.proof > Proof::Estimate {
                return Some(value);
            }
        }
        self.search(state, state.erased().estimating())
    }

    fn search(&mut self, state: &State, limits: Limits) -> Option<Value> {
        let ranking = self.engine.rank(state, limits, Watch::until(self.stop));
        let (score, proof, line) = match ranking.moves.into_iter().next() {
            Some(best) => (best.score, best.proof, best.line),
            None => (state.final_score()?, Proof::Exact, Vec::new()),
        };
        // Estimates mean nothing past a tenth, and what is shown should be what is graded.
        let score = (score * 10.0).round() / 10.0 + 0.0;
        (!self.stop.load(Ordering::Relaxed)).then_some(Value { score, proof, line, limits })
    }
}
