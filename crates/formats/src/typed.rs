//! One game or position, as a person types or pastes it.

use parlour_games::reversi::{self, position_of};
use parlour_games::{Game, Player, Setup, State, quote};
use parlour_reversi::Position;

use crate::error::Fault;
use crate::transcript::has_moves;
use crate::{Options, Positions, ReadError, Reader, others};

/// Reads a game: any record, a position, or both as `POSITION: MOVES`. Blank text is the start.
///
/// A position's rules may follow it, as in `3 4 5 --misere: 0 2`. If the setup has a position, moves
/// go on from there. No number is dropped as a known answer.
///
/// ```
/// use parlour_games::{Kind, Player, Setup};
///
/// let nim = Setup::new(Kind::named("nim").expect("it is in the registry"));
/// let game = parlour_formats::read_game(&nim, "3 4 5 --misere: 0 2, 1 1", [Player::Human; 2], 0)?;
/// assert_eq!(game.state().position(), "1 3 5");
/// # Ok::<(), parlour_formats::ReadError>(())
/// ```
pub fn read_game(
    setup: &Setup,
    text: &str,
    players: [Player; 2],
    seed: u64,
) -> Result<Game, ReadError> {
    if text.trim().is_empty() || setup.has_position() {
        return read_moves(Game::new(setup.clone(), players, seed).map_err(Fault::from)?, text);
    }
    Ok(read_one(setup, text)?.between(players, seed))
}

/// Plays the moves of any record in a game that has none yet.
pub fn read_moves(mut game: Game, text: &str) -> Result<Game, ReadError> {
    if text.trim().is_empty() {
        return Ok(game);
    }
    let position = game.start().position();
    let setup = game.setup().clone().with_position(Some(&position));
    let read = match position_of(game.start()) {
        None | Some(Position::START) => read_one(&setup, text)?,
        Some(_) => {
            read_one(&setup, &format!("{position};{}", text.replace([';', '\n', '\r'], " ")))?
        }
    };
    if read.start() != game.start() || !has_moves(&read) {
        return Err(Fault::new(format!(
            "{} is not a list of moves from this position",
            quote(text)
        ))
        .into());
    }
    for id in read.tree().main_line() {
        let mv = game.state().read_move(read.tree().mv(id));
        mv.and_then(|mv| game.play(&mv)).expect("it was legal from the same start");
    }
    Ok(game)
}

/// Reads the position in which any record ends. A known answer after it is skipped.
pub fn read_position(setup: &Setup, text: &str) -> Result<State, ReadError> {
    if text.trim().is_empty() {
        return Ok(setup.read_position("").map_err(Fault::from)?);
    }
    Ok(only(Positions::from(Reader::of_text(text, &Options::of(setup.clone()))?))?.state)
}

fn read_one(setup: &Setup, text: &str) -> Result<Game, ReadError> {
    let entry = match setup.kind() == reversi::kind() {
        true => only(Reader::of_text(text, &Options::of(setup.clone()))?)?,
        false => others::read_typed(setup, text)?,
    };
    Ok(entry.game)
}

/// The one thing that a reader finds. An error then needs no line and no number.
fn only<T>(mut found: impl Iterator<Item = Result<T, ReadError>>) -> Result<T, Fault> {
    let first = found.next().expect("a reader gives a game or an error").map_err(|it| it.fault)?;
    match found.next() {
        None => Ok(first),
        Some(next) => Err(next.err().map_or_else(Fault::several, |it| it.fault)),
    }
}
