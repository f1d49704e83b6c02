//! Making puzzles from the mistakes of the levels.
//!
//! A game's file only ever grows, so that ids last. A run reads it, renews its puzzles, and
//! plays on from the game where the last run stopped.

mod collection;
mod exact;
mod midgame;
mod puzzle;
mod rating;
mod recipe;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_games::coach::Theme;
use parlour_games::{Engine, GAMES, Kind, Resources, reversi};
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

use self::collection::{Collection, EASY};
pub use self::puzzle::read_line;
use self::puzzle::{Goal, Puzzle};
use self::recipe::Recipe;
use crate::{progress_bar, random, say};

/// How many games are played between two writes of the file.
const CHECKPOINT: u64 = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Only this game's puzzles.
    game: Option<String>,
    #[arg(long, default_value = "crates/app/src/puzzles/data")]
    dir: PathBuf,
    /// Stop once this many games have been played in all. With 0, the puzzles are only renewed.
    #[arg(long)]
    games: Option<u64>,
    /// Change nothing, but prove each exact puzzle again, and search each of the others again.
    #[arg(long)]
    verify: bool,
}

pub fn run(args: &Args, seed: u64) -> Result<()> {
    let named = |name| Kind::named(name).with_context(|| format!("there is no game {name:?}"));
    let only = args.game.as_deref().map(named).transpose()?;
    for &game in GAMES.iter().filter(|&&game| only.is_none_or(|it| it == game)) {
        let Some(recipe) = Recipe::of(game) else { continue };
        let file = args.dir.join(game.id).with_extension("tsv");
        let mut collection = Collection::read(game, &file)?;
        if args.verify {
            ensure!(!collection.puzzles.is_empty(), "there are no puzzles in {file:?}");
            verify(&collection)?;
        } else {
            grow(&mut collection, recipe, args.games.unwrap_or(recipe.games), seed, &file)?;
        }
        say(collection.summary())?;
    }
    Ok(())
}

fn grow(all: &mut Collection, recipe: &Recipe, games: u64, seed: u64, file: &Path) -> Result<()> {
    all.tag();
    if all.game == reversi::kind() {
        all.puzzles.par_iter_mut().for_each(|(_, puzzle)| renew(puzzle));
    }
    let bar = progress_bar(all.game.name.into(), games as usize);
    while all.games < games && !all.is_complete(recipe) {
        let mut random = random(seed, all.games);
        let game = recipe.play(all.game, &mut random);
        let is_wanted = |puzzle: &Puzzle| all.wants(puzzle, recipe);
        let mut found = exact::find(&game, recipe, &is_wanted, &mut random);
        for ending in recipe.endings(&game, &mut random) {
            found.extend(exact::find(&ending, recipe, &is_wanted, &mut random));
        }
        found.extend(midgame::find(&game, recipe, &is_wanted, &mut random));
        // Ordinary games have too few of these.
        let lacking = |id| Theme::named(all.game, id).filter(|&it| all.is_rare(it));
        if lacking("wipe-out").is_some() {
            found.extend(midgame::find_wipe_out(&game.after(0), &is_wanted, &mut random));
        }
        if lacking("stoner-trap").is_some() {
            found.extend(midgame::find_x_squares(&game.after(0), recipe, &is_wanted, &mut random));
        }
        if let Some(centre) = lacking("centre") {
            found.extend(exact::find_early(&game, centre, &is_wanted, &mut random));
        }
        if lacking("one-row").is_some() {
            let careless = recipe.at_random().play(all.game, &mut random);
            found.extend(exact::find(&careless, recipe, &is_wanted, &mut random));
        }
        if all.lacks_easy_ones() {
            found.extend(easy_ones(all, &recipe.at_random(), &mut random));
        }
        found.into_iter().for_each(|puzzle| all.add(puzzle));
        all.games += 1;
        bar.set_position(all.games);
        if all.games.is_multiple_of(CHECKPOINT) {
            all.write(file)?;
        }
    }
    bar.finish_and_clear();
    all.write(file)
}

/// Brings a puzzle of Reversi up to date with the engine and the model of people.
fn renew(puzzle: &mut Puzzle) {
    if puzzle.goal == Goal::Best && !midgame::holds(puzzle) {
        puzzle.goal = Goal::Close;
    }
    let turns = match puzzle.goal.is_exact() {
        true => exact::turns(puzzle, puzzle.turns, &mut engine()),
        false => vec![midgame::turn(puzzle)],
    };
    puzzle.rating = rating::by_model(&turns).unwrap_or(puzzle.rating);
}

/// Quick wins that were missed in a few games.
fn easy_ones(all: &Collection, recipe: &Recipe, random: &mut ChaCha8Rng) -> Vec<Puzzle> {
    const GAMES: usize = 5;
    const LONGEST_LINE: usize = 5;
    let is_wanted =
        |it: &Puzzle| it.line.len() <= LONGEST_LINE && !all.puzzles.contains_key(&it.id());
    let find = |_| exact::find(&recipe.play(all.game, random), recipe, &is_wanted, random);
    (0..GAMES).flat_map(find).filter(|it| it.rating < EASY).collect()
}

fn verify(all: &Collection) -> Result<()> {
    let fails = |puzzle: &&Puzzle| match puzzle.goal {
        Goal::Best => !midgame::holds(puzzle),
        Goal::Close => !midgame::is_still_best(puzzle),
        Goal::Win | Goal::Draw => !exact::holds(puzzle),
    };
    let puzzles =
        progress_bar(all.game.name.into(), all.puzzles.len()).wrap_iter(all.puzzles.values());
    let failed: Vec<_> = puzzles.filter(fails).map(Puzzle::id).collect();
    ensure!(
        failed.is_empty(),
        "these puzzles of {} don't hold: {}",
        all.game.name,
        failed.join(" ")
    );
    Ok(())
}

/// An engine that has seen nothing, so that a stopped run goes on as it would have.
fn engine() -> Engine {
    Engine::new(Resources::default().hash_mb(2).without_book())
}
