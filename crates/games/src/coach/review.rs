//! A game with each of its moves graded.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::scoring::Scorer;
use super::seeing::likeliest_level;
use super::{Grade, ReviewedMove};
use crate::{Level, Move, Resources, Side, State, Step, Stop};

/// How a game is to be reviewed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// How many of the first steps the players didn't choose. They aren't graded.
    pub imposed: usize,
    /// Whether to search much further, which may take a minute.
    pub deep: bool,
}

/// A game with each of its moves graded.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    moves: Vec<ReviewedMove>,
    /// The place of the turning point among the moves. It is asked about for each of them.
    turning_point: Option<usize>,
    /// Whether it was made with the [`deep`](Options::deep) option.
    pub is_deep: bool,
}

/// How far a review has got. It works back from the end, and never changes a grade that it has given.
pub struct SoFar<'a> {
    /// How many steps are done.
    pub done: usize,
    backwards: &'a [ReviewedMove],
    imposed: usize,
}

impl SoFar<'_> {
    /// The review of those last moves alone. It names no turning point.
    pub fn review(&self) -> Review {
        Review::of(self.backwards.iter().rev().cloned().collect(), self.imposed)
    }
}

/// Reviews one move of any position, as made by a player of some level. There is no verdict on a
/// pass or an illegal move, or if `stop` is set.
pub fn judge(
    state: &State,
    mv: &Move,
    level: Level,
    resources: Resources,
    stop: &dyn Stop,
) -> Option<ReviewedMove> {
    let step = Step {
        id: crate::ROOT,
        before: state.clone(),
        mv: mv.clone(),
        after: state.play(mv).ok()?,
    };
    let mut it = Review::new(&[step], resources, stop, |_, _| {})?.moves.pop()?;
    it.level = level;
    Some(it)
}

impl Review {
    /// Reviews the [steps](crate::Game::steps) of a game, finished or not, unless `stop`
    /// is set first. `progress` hears how many steps are done, and how many there are.
    ///
    /// It takes a second or two. It runs on the calling thread alone and is limited by work, not
    /// by the clock, so the same game and resources give the same review.
    pub fn new(
        steps: &[Step],
        resources: Resources,
        stop: &dyn Stop,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<Self> {
        Self::with(steps, Options::default(), resources, stop, |it| progress(it.done, steps.len()))
    }

    /// Like [`new`](Self::new), with options, and with what has been found on the way.
    pub fn with(
        steps: &[Step],
        options: Options,
        resources: Resources,
        stop: &dyn Stop,
        mut progress: impl FnMut(SoFar<'_>),
    ) -> Option<Self> {
        let imposed = options.imposed;
        let progress = |done, backwards: &[_]| progress(SoFar { done, backwards, imposed });
        let moves = Scorer::new(resources, options.deep, stop).score_game(steps, progress)?;
        let review = Self::of(moves, imposed);
        let turning_point = review.find_turning_point();
        let turning_point = turning_point.and_then(|it| review.moves.element_offset(it));
        Some(Self { turning_point, is_deep: options.deep, ..review })
    }

    fn of(mut moves: Vec<ReviewedMove>, imposed: usize) -> Self {
        for it in moves.iter_mut().filter(|it| it.step < imposed) {
            (it.is_imposed, it.grade) = (true, Grade::Best);
        }
        let of_side = |side| moves.iter().filter(move |it| it.side() == side && it.is_graded());
        let levels = Side::BOTH.map(|side| likeliest_level(of_side(side)));
        moves.iter_mut().for_each(|it| it.level = levels[it.side().index()]);
        Self { moves, turning_point: None, is_deep: false }
    }

    /// The move with this number, if it has been graded.
    pub fn numbered(&self, number: usize) -> Option<&ReviewedMove> {
        self.moves.get(number.checked_sub(self.moves.first()?.number)?)
    }

    /// The moves in order, without the passes.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The mistakes and blunders of both sides, in order.
    pub fn mistakes(&self) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().filter(|it| it.grade >= Grade::Mistake)
    }

    /// The game's value for the first side: at the start, and then after each of the
    /// [`moves`](Self::moves).
    pub fn course(&self) -> Vec<f32> {
        let start = self.moves.first().map(|it| (it.side(), it.best.score));
        let later = self.moves.iter().map(|it| (it.side(), it.played.score));
        let for_first = |(side, score)| if side == Side::First { score } else { 0.0 - score };
        start.into_iter().chain(later).map(for_first).collect()
    }

    /// How well a side played, from 0 to 100, if it ever had a choice. It is the mean over those
    /// moves of 100 for the best, 70 for an inaccuracy, 30 for a mistake and 0 for a blunder.
    /// It is at most 99 if any of them lost anything, however little.
    pub fn accuracy(&self, side: Side) -> Option<f32> {
        let choices: Vec<_> = self.moves_of(Some(side)).filter(|it| it.is_graded()).collect();
        let credit: f32 = choices.iter().map(|it| it.grade.credit()).sum();
        let most = if choices.iter().any(|it| it.loss > 0.0) { 99.0 } else { 100.0 };
        (!choices.is_empty()).then(|| (credit / choices.len() as f32).min(most))
    }

    /// The move that decided the game, if one did: the loser's costliest since they last weren't
    /// behind, or in a level game the last that let a win go.
    pub fn turning_point(&self) -> Option<&ReviewedMove> {
        self.turning_point.map(|place| &self.moves[place])
    }

    /// The level whose players would be likeliest to make a side's moves, in Reversi.
    pub fn level(&self, side: Side) -> Option<Level> {
        self.moves_of(Some(side)).find(|it| it.odds.is_some()).map(|it| it.level)
    }

    /// These moves and the turning point, in the order of play.
    pub fn with_turning_point<'a>(
        &'a self,
        mut moves: Vec<&'a ReviewedMove>,
    ) -> Vec<&'a ReviewedMove> {
        moves.extend(self.turning_point());
        moves.sort_by_key(|it| it.number);
        moves.dedup_by_key(|it| it.number);
        moves
    }

    /// Whether a move had a part in the result: it was the loser's, or it cost its side the lead.
    pub fn is_decisive(&self, it: &ReviewedMove) -> bool {
        let (scale, last) = (it.scale(), self.moves.last().unwrap_or(it));
        let ending = scale.standing(&last.played);
        let has_lost = if last.side() == it.side() { ending.is_lt() } else { ending.is_gt() };
        has_lost || scale.standing(&it.played) < scale.standing(&it.best)
    }

    fn find_turning_point(&self) -> Option<&ReviewedMove> {
        let last = self.moves.last()?;
        let scale = last.scale();
        let loser = match scale.standing(&last.played) {
            Ordering::Less => last.side(),
            Ordering::Greater => !last.side(),
            Ordering::Equal => return self.mistakes().filter(|it| it.lets_a_win_go()).last(),
        };
        let moves: Vec<_> = self.moves_of(Some(loser)).collect();
        let since = moves.iter().rposition(|it| it.best.score >= 0.0).unwrap_or(0);
        let still_open = moves[since..].iter().filter(|it| scale.standing(&it.best).is_ge());
        let errors = still_open.filter(|it| it.grade > Grade::Best);
        errors.max_by(|a, b| a.loss.total_cmp(&b.loss)).copied()
    }

    /// The moves that the players chose, of one side or of both.
    pub(super) fn moves_of(&self, side: Option<Side>) -> impl Iterator<Item = &ReviewedMove> {
        let chosen = self.moves.iter().filter(|it| !it.is_imposed);
        chosen.filter(move |it| side.is_none_or(|side| side == it.side()))
    }
}
