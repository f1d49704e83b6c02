//! Puzzles that are too far from the end to prove: one move is clearly best at two deep searches.

use std::ops::RangeInclusive;

use parlour_games::{Engine, Game, Level, Limits, Move, RankedMove, State, Step, Watch};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::puzzle::empties;
use super::rating::{self, Turn};
use super::{Goal, Puzzle, Recipe, engine};

const EMPTIES: RangeInclusive<usize> = 21..=52;
/// How many positions of a game are looked at.
const LOOKED_AT: usize = 12;
/// The searches that cheaply turn most positions away, and those that decide.
const QUICK_DEPTHS: [u32; 2] = [2, 6];
const DEPTHS: [u32; 2] = [10, 13];
/// By how many disks the answer must beat every other move. A review calls that a mistake.
const MARGIN: f32 = 6.0;
/// A side that is this far behind after the answer, or ahead without it, has little to play for.
const DECIDED: f32 = 16.0;
const WIPE_OUT: f32 = 64.0;

/// One puzzle at most, since those of one game would look alike.
pub fn find(
    game: &Game,
    recipe: &Recipe,
    is_wanted: &dyn Fn(&Puzzle) -> bool,
    random: &mut ChaCha8Rng,
) -> Option<Puzzle> {
    if recipe.midgame == 0 {
        return None;
    }
    let suits = |step: &&Step| {
        step.before.moves().count() >= recipe.choices && EMPTIES.contains(&empties(&step.before))
    };
    let (steps, mut engine) = (game.steps().iter().filter(suits).collect::<Vec<_>>(), engine());
    let puzzle = steps.sample(random, LOOKED_AT).find_map(|step| {
        draft(game, step, QUICK_DEPTHS, &mut engine).filter(is_wanted)?;
        draft(game, step, DEPTHS, &mut super::engine()).filter(is_wanted)
    })?;
    Some(rated(puzzle, random))
}

/// A wipe-out that level 0 missed in one of many short games. A close game never has one.
pub fn find_wipe_out(
    start: &Game,
    is_wanted: &dyn Fn(&Puzzle) -> bool,
    random: &mut ChaCha8Rng,
) -> Option<Puzzle> {
    const GAMES: usize = 100;
    const MOVES: usize = 20;
    const FEW_DISKS: u32 = 3;
    let mut engine = engine();
    let puzzle = (0..GAMES).find_map(|_| {
        let (mut game, seed) = (start.clone(), random.random());
        (0..MOVES).find_map(|_| {
            let choice = engine.choose(game.state(), Level::RANDOM, seed, Watch::none())?;
            let place = game.steps().len();
            game.play(&choice.mv).expect("a level's move is legal");
            let step = &game.steps()[place];
            step.before.tally().filter(|it| it[(!step.side()).index()] <= FEW_DISKS)?;
            clear_best(&step.before, 3, &mut engine).filter(|it| it.score >= WIPE_OUT)?;
            draft(&game, step, DEPTHS, &mut super::engine()).filter(is_wanted)
        })
    })?;
    Some(rated(puzzle, random))
}

/// Puzzles whose answer is an X-square, from many games. Few games have a Stoner trap to find.
pub fn find_x_squares(
    start: &Game,
    recipe: &Recipe,
    is_wanted: &dyn Fn(&Puzzle) -> bool,
    random: &mut ChaCha8Rng,
) -> Vec<Puzzle> {
    const GAMES: usize = 40;
    const DEPTH: u32 = 4;
    let is_x_square = |mv: &Move| ["b2", "g2", "b7", "g7"].contains(&mv.as_str());
    let (mut engine, mut found) = (engine(), Vec::new());
    for _ in 0..GAMES {
        let game = recipe.play_on(start.clone(), random);
        let suits = |step: &&Step| {
            EMPTIES.contains(&empties(&step.before))
                && step.before.moves().any(|it| is_x_square(&it) && it != step.mv)
        };
        let puzzle = game.steps().iter().filter(suits).find_map(|step| {
            let best = engine.rank(&step.before, Limits::NONE.depth(DEPTH), Watch::none());
            best.best().filter(|it| is_x_square(&it.mv))?;
            clear_best(&step.before, 2 * DEPTH, &mut engine).filter(|it| is_x_square(&it.mv))?;
            draft(&game, step, DEPTHS, &mut super::engine()).filter(is_wanted)
        });
        found.extend(puzzle.map(|it| rated(it, random)));
    }
    found
}

fn rated(mut puzzle: Puzzle, random: &mut ChaCha8Rng) -> Puzzle {
    puzzle.rating = rating::estimate(&[turn(&puzzle)], random);
    puzzle
}

pub fn turn(puzzle: &Puzzle) -> Turn {
    let best = puzzle.line[0].clone();
    Turn { state: puzzle.state.clone(), answers: vec![best.clone()], best }
}

/// Whether both deep searches still find the answer clearly best.
pub fn holds(puzzle: &Puzzle) -> bool {
    let mut engine = engine();
    let mut answer = |depth| clear_best(&puzzle.state, depth, &mut engine).map(|it| it.mv);
    DEPTHS.iter().all(|&depth| answer(depth).as_ref() == puzzle.line.first())
}

/// Whether a much deeper search finds that a review would fault every other move.
pub fn is_still_best(puzzle: &Puzzle) -> bool {
    /// The second is for a close call at the first.
    const DEPTHS: [u32; 2] = [20, 24];
    const INACCURACY: f32 = 2.0;
    let lead = |depth| {
        let moves =
            engine().rank(&puzzle.state, Limits::NONE.depth(depth).lines(2), Watch::none()).moves;
        (moves[0].mv == puzzle.line[0]).then(|| moves[0].score - moves[1].score)
    };
    DEPTHS.into_iter().map_while(lead).any(|lead| lead >= INACCURACY)
}

fn draft(
    game: &Game,
    step: &Step,
    [shallower, deeper]: [u32; 2],
    engine: &mut Engine,
) -> Option<Puzzle> {
    let first = clear_best(&step.before, shallower, engine).filter(|it| it.mv != step.mv)?;
    let best = clear_best(&step.before, deeper, engine).filter(|it| it.mv == first.mv)?;
    let replies = engine.rank(&step.after, Limits::NONE.depth(deeper - 1), Watch::none()).moves;
    let sequel = replies.into_iter().take(1).flat_map(|it| it.line);
    let mistake = [step.mv.clone()].into_iter().chain(sequel).collect();
    Some(Puzzle::new(game, &step.before, Goal::Best, [best.line, mistake]))
}

fn clear_best(state: &State, depth: u32, engine: &mut Engine) -> Option<RankedMove> {
    let moves = engine.rank(state, Limits::NONE.depth(depth).lines(2), Watch::none()).moves;
    let [best, second] = <[_; 2]>::try_from(moves).ok()?;
    let matters = best.score > -DECIDED && second.score < DECIDED
        || best.score >= WIPE_OUT
        || second.score <= -WIPE_OUT;
    (matters && best.score - second.score >= MARGIN).then_some(best)
}
