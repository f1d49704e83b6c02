//! Finding the value of each move played, and of the best one in its place.
//!
//! A move is worth what the position after it is worth, and a position what its best known move is
//! worth. So whatever a later move proves flows back to the earlier ones, and the losses add up to
//! the result.

use super::{Grade, ReviewedMove, Searches};
use crate::{Engine, Limits, Move, Proof, RankedMove, Resources, State, Step, Stop, Watch};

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

    /// The value of an unsolved position, once its best known move has been looked at closely.
    fn unsolved(reviewed: &ReviewedMove, limits: Limits) -> Self {
        let best = &reviewed.best;
        // One move that wins proves a win. One that doesn't proves nothing of the others.
        let is_won = best.proof > Proof::Estimate && best.score > 0.0;
        let proof = match reviewed.scale().margins {
            None if is_won => Proof::Outcome,
            _ => Proof::Estimate,
        };
        Self { score: best.score, proof, line: best.line.clone(), limits }
    }
}

/// Each method returns `None` once it is stopped.
pub(super) struct Scorer<'a> {
    engine: Engine,
    deep: bool,
    stop: &'a dyn Stop,
    /// The positions visited so far.
    pub(super) nodes: u64,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(resources: Resources, deep: bool, stop: &'a dyn Stop) -> Self {
        Self { engine: Engine::new(resources.threads(1)), deep, stop, nodes: 0 }
    }

    /// Goes from the last move to the first, so that what is known of later positions helps with
    /// earlier ones. `progress` hears how many steps are done, and the moves so far in that order.
    pub(super) fn score_game(
        &mut self,
        steps: &[Step],
        mut progress: impl FnMut(usize, &[ReviewedMove]),
    ) -> Option<Vec<ReviewedMove>> {
        let Some(last) = steps.last() else { return Some(Vec::new()) };
        let mut number = steps.iter().filter(|step| !step.mv.is_pass()).count();
        let mut moves = Vec::with_capacity(number);
        let Searches { solving, estimating, .. } = last.after.erased().searches(self.deep);
        let mut later = self.value(&last.after, solving, estimating)?;
        for (index, step) in steps.iter().enumerate().rev() {
            if step.mv.is_pass() {
                later = later.before(&step.mv);
            } else {
                let (mut reviewed, here) = self.score_step(step, &later)?;
                (reviewed.step, reviewed.number, reviewed.limits) = (index, number, later.limits);
                reviewed.odds = step.before.erased().odds(&reviewed);
                moves.push(reviewed);
                (later, number) = (here, number - 1);
            }
            progress(steps.len() - index, &moves);
        }
        moves.reverse();
        Some(moves)
    }

    /// Scores a move, if it is legal, by searching the position after it.
    pub(super) fn score(&mut self, state: &State, mv: &Move, limits: Limits) -> Option<RankedMove> {
        Some(self.search(&state.play(mv).ok()?, limits)?.ranked(mv))
    }

    /// Reviews a move from the value after it, and gives the value before it.
    fn score_step(&mut self, step: &Step, later: &Value) -> Option<(ReviewedMove, Value)> {
        let (before, played) = (step.before.clone(), later.ranked(&step.mv));
        if before.moves().nth(1).is_none() {
            let is_solved = later.proof == Proof::Exact;
            let reviewed = ReviewedMove::new(before, played.clone(), played, is_solved);
            return Some((reviewed, later.before(&step.mv)));
        }
        let searches = before.erased().searches(self.deep);
        // Where the next position couldn't be solved, there is little hope for this one.
        let solving = searches.solving.filter(|_| later.proof > Proof::Estimate);
        let here = self.value(&before, solving, searches.choosing)?;
        if here.proof > Proof::Estimate {
            let is_solved = here.proof == Proof::Exact;
            return Some((ReviewedMove::new(before, played, here.best(), is_solved), here));
        }
        let best = match self.rival(step, &played, &here)? {
            // The search that chose it looked less far than those that scored the played move,
            // and may have flattered it.
            Some(rival) => self.score(&before, &rival, later.limits)?,
            None => played.clone(),
        };
        let reviewed = ReviewedMove::new(before, played, best, false);
        let here = Value::unsolved(&reviewed, searches.estimating);
        Some((reviewed, here))
    }

    /// The move that is likeliest to be better than the played one, if any is likely to be.
    fn rival(&mut self, step: &Step, played: &RankedMove, here: &Value) -> Option<Option<Move>> {
        let (scale, choice, key) = (step.before.erased().scale(), here.best(), step.after.key());
        // A mirror image of the played move is as good, though estimates might tell them apart.
        let differs = |mv: &Move| step.before.play(mv).is_ok_and(|after| after.key() != key);
        if differs(&choice.mv) {
            return Some(Some(choice.mv));
        } else if scale.grade(played, &choice) == Grade::Best {
            return Some(None);
        }
        // The search liked the played move too, but the game went on to refute it.
        let ranked = self.rank(&step.before, here.limits.lines(2))?;
        Some(ranked.into_iter().map(|it| it.mv).find(differs))
    }

    /// Solves a position, if that is to be tried, or failing that estimates it.
    fn value(&mut self, state: &State, solving: Option<Limits>, rough: Limits) -> Option<Value> {
        if let Some(limits) = solving {
            let value = self.search(state, limits)?;
            if value.proof > Proof::Estimate {
                return Some(value);
            }
        }
        self.search(state, rough)
    }

    fn search(&mut self, state: &State, limits: Limits) -> Option<Value> {
        let (score, proof, line) = match self.rank(state, limits)?.into_iter().next() {
            Some(best) => (best.score, best.proof, best.line),
            None => (state.final_score()?, Proof::Exact, Vec::new()),
        };
        // Estimates mean nothing past a tenth, and what is shown should be what is graded.
        Some(Value { score: (score * 10.0).round() / 10.0 + 0.0, proof, line, limits })
    }

    fn rank(&mut self, state: &State, limits: Limits) -> Option<Vec<RankedMove>> {
        let ranking = self.engine.rank(state, limits, Watch::until(self.stop));
        self.nodes += ranking.nodes;
        (!self.stop.is_set()).then_some(ranking.moves)
    }
}
