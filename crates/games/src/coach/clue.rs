//! A hint in steps: the idea, then the area, then the move with its reason.

use serde::{Deserialize, Serialize};

use super::{Grade, Motif, ReviewedMove};
use crate::{Engine, Limits, Move, Proof, Prose, RankedMove, Ranking, Spot, State, Watch};

/// The search for the moves that a hint leaves unranked, which serve only as bad examples.
const SHALLOW: Limits = Limits::NONE.depth(8).all_moves();

/// One step of a hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clue {
    /// What is said.
    pub text: Prose,
    /// In the last step, how the advice was worked out, for someone who has no picture of it.
    pub workings: Prose,
    /// The cells to mark on the board.
    pub spots: Vec<Spot>,
    /// The move, in the last step only.
    pub mv: Option<Move>,
}

impl Clue {
    /// The steps that lead to a known move: the `idea` unless it is empty, the area and the move.
    pub fn leading_to(state: &State, mv: &Move, idea: Prose) -> Vec<Self> {
        let idea = (!idea.is_empty()).then(|| words(idea));
        let area = state.moves().nth(1).map(|_| area(state, mv));
        let text = Prose::from("Try ") + Prose::of_move(state, mv) + ".";
        let last = Self { mv: Some(mv.clone()), ..words(text) };
        idea.into_iter().chain(area).chain([last]).collect()
    }
}

impl Engine {
    /// Advice for the side to move, in steps. There are none if the game is over, and only the
    /// last if there is no choice.
    ///
    /// It neither draws on earlier searches nor leaves a trace in later ones.
    pub fn clues(&self, state: &State, watch: Watch<'_>) -> Vec<Clue> {
        if state.is_over() {
            return Vec::new();
        }
        let (mut engine, stop) = (self.fresh(), watch.stop);
        let (table, Ranking { moves: ranked, .. }) = state.erased().hint(&mut engine, watch);
        let best = ranked.first().expect("an unfinished game has a best move");
        let (name, verdict) =
            (Prose::of_move(state, &best.mv), state.outlook(best.score, best.proof));
        let (table, mv) = (Prose::about(state, table), Some(best.mv.clone()));
        let last = |text: Prose, spots| Clue { text, workings: table, spots, mv };
        if state.moves().nth(1).is_none() {
            let only = match best.mv.is_pass() {
                true => "There is no move, so you must pass.".into(),
                false => Prose::from("The only move is ") + name + ".",
            };
            return vec![last(only, Vec::new())];
        }

        let mut worse = worse_moves(state, best, &ranked);
        if state.moves().nth(ranked.len()).is_some() {
            let mut rest = engine.rank(state, SHALLOW, Watch::until(stop)).moves;
            rest.retain(|it| ranked.iter().all(|known| known.mv != it.mv));
            worse.extend(worse_moves(state, best, &rest));
        }
        let sudden_ends = worse.iter().filter(|it| is_sudden_end(it));
        let mut examples = sudden_ends.chain(tempting(state, &ranked, &worse));
        let example = examples.find(|it| it.theme().is_some());
        let motif = example.and_then(|it| it.motifs().first());
        let idea = motif.map_or_else(|| plain_idea(state, &ranked, &worse), idea);
        let mut answer = match worse.is_empty() {
            true => Prose::from("Try ") + name + format!(", which is {verdict}."),
            false => Prose::from("The best move is ") + name + format!(", {verdict}."),
        };
        if let Some(reason) = example.and_then(ReviewedMove::reason) {
            answer = answer + " Compare it with another move. " + reason;
        }
        let spots = motif.map(Motif::spots).unwrap_or_default();
        vec![words(idea), area(state, &best.mv), last(answer, spots)]
    }
}

impl ReviewedMove {
    /// The steps of a hint for another try at this move.
    pub fn clues(&self) -> Vec<Clue> {
        let motif = self.motifs().first();
        let idea = motif.map_or(CALCULATE.into(), idea);
        let idea = format!("{idea} The best move is {}.", self.verdict(&self.best));
        let answer = Clue {
            text: Prose::join([self.answer()].into_iter().chain(self.why()), " "),
            workings: Prose::default(),
            spots: motif.map(Motif::spots).unwrap_or_default(),
            mv: Some(self.best.mv.clone()),
        };
        vec![words(idea), area(&self.before, &self.best.mv), answer]
    }
}

const CALCULATE: &str = "No rule of thumb decides here, so work out the replies to each move.";

/// Those of `moves` that a review would mark down.
fn worse_moves(state: &State, best: &RankedMove, moves: &[RankedMove]) -> Vec<ReviewedMove> {
    /// Enough to find a reason, where a game has thousands of moves.
    const MOST: usize = 32;
    let review =
        |it: &RankedMove| ReviewedMove::new(state.clone(), it.clone(), best.clone(), false);
    moves.iter().map(review).filter(|it| it.grade > Grade::Best).take(MOST).collect()
}

/// Whether a move loses within a few moves, in a game that is played for a margin and so usually
/// runs its course. No other warning matters as much.
fn is_sudden_end(it: &ReviewedMove) -> bool {
    const SOON: usize = 4;
    let ends_soon = |ranked: &RankedMove| {
        let mut moves = ranked.line.iter().take(SOON);
        let end = moves.try_fold(it.before.clone(), |state, mv| state.play(mv).ok());
        end.is_some_and(|it| it.is_over())
    };
    let is_lost = it.scale().margins.is_some() && it.played.score < 0.0;
    is_lost && ends_soon(&it.played) && !ends_soon(&it.best)
}

/// Those of the `worse` moves that a player is likely to choose: the next best, and the game's
/// lures. Set against any other, the best move would shine for a reason that nobody needs.
fn tempting<'a>(
    state: &State,
    ranked: &[RankedMove],
    worse: &'a [ReviewedMove],
) -> impl Iterator<Item = &'a ReviewedMove> + use<'a> {
    let game = state.erased();
    let next_best = match game.scale().margins {
        Some(_) => ranked.get(1),
        // A move that is only slower is no rival, so it is the best that is marked down.
        None => worse.first().map(|it| &it.played),
    };
    let (score, lures) = (next_best.map(|it| it.score), game.lures(&ranked[0].mv));
    worse.iter().filter(move |it| Some(it.played.score) == score || lures.contains(&it.played.mv))
}

/// The first step of a hint that has no motif.
fn plain_idea(state: &State, ranked: &[RankedMove], worse: &[ReviewedMove]) -> String {
    let (game, best) = (state.erased(), &ranked[0]);
    if best.score > 0.0 && state.play(&best.mv).is_ok_and(|it| it.is_over()) {
        "There is a move that wins at once.".into()
    } else if !worse.is_empty() {
        let is_close = |it: &RankedMove| {
            it.proof == best.proof && worse.iter().all(|other| other.played.mv != it.mv)
        };
        match (ranked.get(1).is_some_and(is_close), game.feature(&best.mv)) {
            (_, Some(feature)) => feature,
            (true, None) => "More than one move will do here, but not every move.".into(),
            (false, None) => CALCULATE.into(),
        }
    } else if game.scale().standing(best).is_lt() {
        let outlook = match best.proof {
            Proof::Estimate => "No move is much better than another.",
            _ => "Every move loses against perfect play.",
        };
        // With no margin to play for, a feature is what puts the end off.
        let defence = game.feature(&best.mv).filter(|_| game.scale().margins.is_none());
        let hope = "Play on, and leave the other side room to go wrong.";
        format!("{outlook} {}", defence.as_deref().unwrap_or(hope))
    } else {
        "No move is much worse than another here.".into()
    }
}

fn idea(motif: &Motif) -> String {
    format!("{}. {}", motif.theme().name(), motif.theme().advice())
}

fn words(text: impl Into<Prose>) -> Clue {
    Clue { text: text.into(), workings: Prose::default(), spots: Vec::new(), mv: None }
}

fn area(state: &State, mv: &Move) -> Clue {
    let area = state.erased().area(mv).expect("a move that has rivals is no pass");
    Clue { spots: area.spots, ..words(Prose::about(state, format!("Look at {}.", area.name))) }
}
