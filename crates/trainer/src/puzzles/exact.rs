//! Puzzles that a solver proves: one move wins, or holds the draw, and a level played another.

use parlour_games::coach::{Motif, Theme};
use parlour_games::{Engine, Game, Limits, Move, Proof, RankedMove, State, Step, Watch};
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::puzzle::empties;
use super::rating::{self, Turn};
use super::{Goal, Puzzle, Recipe, engine};

/// A win that takes no more of the player's moves than this is played to its end.
const PLAYED_OUT: usize = 4;
/// The most moves to find in any other puzzle.
const TURNS: usize = 3;

pub fn find(
    game: &Game,
    recipe: &Recipe,
    is_wanted: &dyn Fn(&Puzzle) -> bool,
    random: &mut ChaCha8Rng,
) -> Vec<Puzzle> {
    let mut places = mistakes(game, recipe);
    places.shuffle(random);
    let mut found: Vec<(usize, Puzzle)> = Vec::new();
    for place in places {
        if found.iter().any(|it| it.0.abs_diff(place) < recipe.apart) {
            continue;
        }
        let mut engine = engine();
        if let Some(mut puzzle) =
            prove(game, &game.steps()[place], recipe.nodes, &mut engine).filter(is_wanted)
        {
            puzzle.line = played_out(&puzzle, &mut engine);
            let turns = to_find(&puzzle, &mut engine);
            found.push((place, rated(puzzle, &turns, random)));
        }
    }
    found.into_iter().map(|it| it.1).collect()
}

/// A puzzle of one move, on a theme that shows in the move alone but comes too early for a quick proof.
pub fn find_early(
    game: &Game,
    theme: Theme,
    is_wanted: &dyn Fn(&Puzzle) -> bool,
    random: &mut ChaCha8Rng,
) -> Option<Puzzle> {
    const FIRST: usize = 11;
    const NODES: u64 = 1_500_000;
    let may_show = |Step { before, mv, .. }: &&Step| {
        let motifs = |best| Motif::between(before, std::slice::from_ref(mv), &[best]);
        before.moves().flat_map(motifs).any(|it| it.theme() == theme)
    };
    let mut engine = engine();
    let step = game.steps().iter().skip(FIRST).rfind(may_show)?;
    let puzzle = prove(game, step, NODES, &mut engine)
        .filter(|it| is_wanted(it) && it.themes.contains(&theme))?;
    let turns = turns(&puzzle, 1, &mut engine);
    Some(rated(puzzle, &turns, random))
}

fn rated(mut puzzle: Puzzle, turns: &[Turn], random: &mut ChaCha8Rng) -> Puzzle {
    (puzzle.turns, puzzle.rating) = (turns.len(), rating::estimate(turns, random));
    puzzle
}

/// Whether the answer alone reaches the goal, and each later move of the line keeps it.
pub fn holds(puzzle: &Puzzle) -> bool {
    let (mut engine, goal) = (engine(), i8::from(puzzle.goal == Goal::Win));
    let best = engine.rank(&puzzle.state, Limits::NONE.outcome_only(), Watch::none());
    let turns = turns(puzzle, puzzle.turns, &mut engine);
    best.best().and_then(outcome) == Some(goal)
        && turns.len() == puzzle.turns
        && turns[0].answers == puzzle.line[..1]
        && turns.iter().all(|turn| turn.answers.contains(&turn.best))
}

/// 1 for a win, 0 for a draw and -1 for a loss, if that is proven.
fn outcome(ranked: &RankedMove) -> Option<i8> {
    (ranked.proof > Proof::Estimate).then(|| sign(ranked.score))
}

fn sign(score: f32) -> i8 {
    i8::from(score > 0.0) - i8::from(score < 0.0)
}

/// The steps that changed the result where only one move would have kept it. The game is solved
/// backwards, for as long as that is cheap.
fn mistakes(game: &Game, recipe: &Recipe) -> Vec<usize> {
    let (mut engine, mut places) = (engine(), Vec::new());
    let limits = Limits::NONE.outcome_only().nodes(recipe.nodes / 4);
    let mut later = sign(game.state().final_score().expect("the game is over"));
    for (place, Step { before, .. }) in game.steps().iter().enumerate().rev() {
        let empties = empties(before);
        if empties > *recipe.empties.end() {
            break;
        }
        let mut solve =
            |lines| outcome(engine.rank(before, limits.lines(lines), Watch::none()).moves.last()?);
        let Some(best) = solve(1) else { break };
        let suits = recipe.empties.contains(&empties) && before.moves().count() >= recipe.choices;
        if suits && best > -later && solve(2).is_some_and(|second| second < best) {
            places.push(place);
        }
        later = best;
    }
    places
}

fn prove(game: &Game, step: &Step, nodes: u64, engine: &mut Engine) -> Option<Puzzle> {
    let limits = Limits::NONE.all_moves().nodes(nodes);
    let moves = engine.rank(&step.before, limits, Watch::none()).moves;
    let (best, others) = moves.split_first()?;
    let is_proven = moves.iter().all(|it| it.proof == Proof::Exact);
    if !is_proven || others.iter().any(|it| sign(it.score) >= sign(best.score)) {
        return None;
    }
    let goal = if best.score > 0.0 { Goal::Win } else { Goal::Draw };
    let mistake = others.iter().find(|it| it.mv == step.mv)?;
    Some(Puzzle::new(game, &step.before, goal, [best.line.clone(), mistake.line.clone()]))
}

/// The line, as far as the end of the game.
fn played_out(puzzle: &Puzzle, engine: &mut Engine) -> Vec<Move> {
    let (mut state, mut line) = (puzzle.state.clone(), Vec::new());
    while let Some(mv) = puzzle.line.get(line.len()).cloned().or_else(|| {
        engine.rank(&state, Limits::NONE, Watch::none()).best().map(|best| best.mv.clone())
    }) {
        state = state.play(&mv).expect("a ranked move is legal");
        line.push(mv);
    }
    line
}

/// The turns that the player has to take. Unless a win is near, the point is made at the last at
/// which most moves would still throw the goal away.
fn to_find(puzzle: &Puzzle, engine: &mut Engine) -> Vec<Turn> {
    let mut turns = turns(puzzle, PLAYED_OUT + 1, engine);
    if turns.len() > PLAYED_OUT || puzzle.goal == Goal::Draw {
        turns.truncate(TURNS);
        let is_sharp = |turn: &Turn| 2 * turn.answers.len() <= turn.state.moves().count();
        turns.truncate(turns.iter().rposition(is_sharp).map_or(1, |last| last + 1));
    }
    turns
}

/// The player's first turns along the line, passes aside.
pub fn turns(puzzle: &Puzzle, most: usize, engine: &mut Engine) -> Vec<Turn> {
    let goal = i8::from(puzzle.goal == Goal::Win);
    let mut answers = |state: &State| {
        let all = engine.rank(state, Limits::NONE.all_moves().outcome_only(), Watch::none()).moves;
        all.into_iter().filter(|it| outcome(it) >= Some(goal)).map(|it| it.mv).collect()
    };
    let (mut state, mut turns) = (puzzle.state.clone(), Vec::new());
    for mv in &puzzle.line {
        if state.to_move() == puzzle.state.to_move() && !mv.is_pass() && turns.len() < most {
            turns.push(Turn { answers: answers(&state), state: state.clone(), best: mv.clone() });
        }
        state = state.play(mv).expect("the line is legal");
    }
    turns
}
