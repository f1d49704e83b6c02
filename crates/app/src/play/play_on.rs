//! Playing on against the computer, from a review, a retry or the analysis board.

use parlour_games::{Game, Level};

use super::Play;
use super::verbs::LEVELS;
use crate::activity::Context;
use crate::screen::{Argument, Verb, plural};

pub const PLAY: Verb = Verb::new(&["play"], "play the computer from here, or from before move N")
    .key('p')
    .label("play on")
    .takes(Argument::Optional("N"));
pub const LEVEL: Verb = Verb::new(&["level"], "set the computer's level for playing on, 0 to 10")
    .key('o')
    .takes(Argument::Needed("N"))
    .among(LEVELS);

/// Obeys [`LEVEL`].
pub fn choose_level(level: &mut Option<Level>, text: &str, cx: &mut Context) {
    match text.parse() {
        Ok(chosen) => {
            *level = Some(chosen);
            cx.note(format!("Playing on will be against level {chosen}."));
        }
        Err(error) => cx.note(format!("{error}.")),
    }
}

/// Obeys [`PLAY`]. With no number in `text`, the new game begins after `here` steps.
pub fn play_on(played: &Game, here: usize, text: &str, level: Option<Level>, cx: &mut Context) {
    let steps = match text.parse() {
        Ok(number) => step_of(played, number),
        Err(_) if text.is_empty() => Ok(here),
        Err(_) => return cx.note("Type play and a move's number, such as play 3."),
    };
    match steps.map(|steps| game_from(played, steps, level)) {
        Ok(game) if game.is_over() => cx.note("The game is over here. Step back to play on."),
        Ok(game) => cx.open(Play::new(game)),
        Err(error) => cx.problem(error),
    }
}

/// A new game in which the person has the side to move, after the first `steps` of this one.
pub fn game_from(game: &Game, steps: usize, level: Option<Level>) -> Game {
    /// Whom to play on against, when the game had no computer in it.
    const USUAL: Level = Level::new(5).unwrap();
    game.after(steps).played_on(level.or(game.level()).unwrap_or(USUAL))
}

/// The place among a game's steps of the move with this number.
pub fn step_of(game: &Game, number: usize) -> Result<usize, String> {
    let length = plural(game.length(), "move");
    game.step_of(number).ok_or_else(|| format!("there is no move {number}: the game has {length}"))
}
