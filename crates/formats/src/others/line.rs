//! A game on one line: its moves, a position, or both as `POSITION: MOVES`.
//!
//! A position's rules may follow it, as in `3 4 5 --misere: 0 2`. Text with no colon is a position
//! only where the start would be left to chance, as in Nim with no rows set.

use std::fmt::{self, Write};

use parlour_games::{Game, Move, Setup, State, quote, reversi};

use super::grid;
use crate::error::{Fault, not_a_move};
use crate::moves::one_move;

pub fn game(setup: &Setup, text: &str) -> Result<Game, Fault> {
    let (setup, moves) = parts(setup, text, !has_known_start(setup))?;
    let game = Game::of(setup)?;
    let moves = in_columns(game.start(), moves)?;
    Ok(game.with_moves(&moves)?)
}

/// The position at the end of a line. It may be too large to play.
pub fn position(setup: &Setup, text: &str) -> Result<State, Fault> {
    let has_cells = text.starts_with(is_column) && grid::is_of(setup.kind());
    if !(has_cells || text.contains(':') || text.contains(" --")) {
        return Ok(setup.read_position(text)?);
    }
    let (setup, moves) = parts(setup, text, text.contains(" --"))?;
    let start = setup.start(0)?;
    let moves = start.read_moves(&in_columns(&start, moves)?)?;
    Ok(moves.iter().fold(start, |state, mv| state.play(mv).expect("it was read as legal")))
}

/// The rules and the start that a line gives, and its moves.
fn parts<'a>(setup: &Setup, text: &'a str, is_position: bool) -> Result<(Setup, &'a str), Fault> {
    Ok(match text.split_once(':') {
        Some(_) if text.starts_with("http") && text.contains("://") => {
            (setup.clone(), moves_in_link(text)?)
        }
        Some((start, moves)) => (starting(setup, start)?, moves),
        None if is_position => {
            refuse_moves_with_no_start(text)?;
            (starting(setup, text)?, "")
        }
        None => (setup.clone(), if text.eq_ignore_ascii_case("start") { "" } else { text }),
    })
}

/// Starts from a position, which its rules may follow as options.
pub fn starting(setup: &Setup, text: &str) -> Result<Setup, Fault> {
    let mut parts = text.split(" --");
    let position = parts.next().unwrap_or_default();
    let setup = parts.map(str::trim).try_fold(setup.clone(), |setup, option| {
        let (name, value) = option.split_once([' ', '=']).unwrap_or((option, "true"));
        setup.with_option(name, value)
    })?;
    let position = setup.read_position(position)?.position();
    Ok(setup.with_position(Some(&position)))
}

/// Whether there is a position, or a value for each option that shapes the start.
pub fn has_known_start(setup: &Setup) -> bool {
    let is_set = |name| setup.options().any(|(set, _)| set == name);
    setup.has_position()
        || setup.kind().options.iter().all(|it| it.changes_rules || is_set(it.name))
}

/// Pairs such as `0 2, 1 1` are moves, though their numbers would also make a position.
fn refuse_moves_with_no_start(text: &str) -> Result<(), Fault> {
    let is_pair = |part: &str| part.split_whitespace().count() == 2;
    if text.contains([',', ';']) && text.split([',', ';']).any(is_pair) && !text.contains(" --") {
        let advice = "write the position that they start from and a colon before them";
        return Err(Fault::new(format!("{} looks like moves: {advice}", quote(text))));
    }
    Ok(())
}

/// The moves that a link to a solver's page holds, as in `https://example.org/?pos=4453`.
fn moves_in_link(link: &str) -> Result<&str, Fault> {
    let fields = link.trim().split(['?', '&', '#']).skip(1).filter_map(|it| it.split_once('='));
    let mut moves = fields.filter(|(name, _)| ["pos", "position", "moves"].contains(name));
    match (moves.next(), moves.next()) {
        (Some((_, moves)), None) => Ok(moves),
        _ => Err(Fault::new(format!("{} has no single pos= or moves=", quote(link.trim())))),
    }
}

fn is_column(c: char) -> bool {
    matches!(c.to_ascii_lowercase(), 'a'..='g')
}

/// Moves of Connect Four that are cells, as in `d1 d2`, as their columns. Other moves stay as they are.
fn in_columns(start: &State, text: &str) -> Result<String, Fault> {
    if !text.trim_start().starts_with(is_column) || !grid::is_of(start.kind()) {
        return Ok(text.into());
    }
    let words = text.split(|c: char| c.is_whitespace() || ",-!?".contains(c));
    let cells = words.flat_map(|word| word.split_inclusive(|c: char| c.is_ascii_digit()));
    let (mut state, mut columns) = (start.clone(), String::new());
    for (cell, number) in cells.zip(1..) {
        let no_cell = || Err(format!("{} is not a cell from a1 to g6", quote(cell)));
        let mv = if cell.len() == 2 && cell.starts_with(is_column) {
            read_move(&state, cell)
        } else {
            no_cell()
        };
        let mv = mv.map_err(|cause| Fault::new(format!("move {number}: {cause}")))?;
        state = state.play(&mv).expect("it was read as legal");
        columns += mv.as_str();
    }
    Ok(columns)
}

/// Reads one move of any game as a record writes it: also `0:2` in Nim, and a cell in Connect Four.
pub fn read_move(state: &State, word: &str) -> Result<Move, String> {
    let read = |text: &str| state.read_move(text).map_err(|error| error.to_string());
    match word.to_ascii_lowercase().as_bytes() {
        &[column @ b'a'..=b'g', b'0'..=b'9'] if grid::is_of(state.kind()) => {
            let mv = read(&(column - b'a' + 1).to_string())?;
            let free = state.spot_of(&mv).map(|spot| state.square(spot)).unwrap_or_default();
            let fault =
                || format!("{word} is not the lowest free cell of its column, which is {free}");
            free.eq_ignore_ascii_case(word).then_some(mv).ok_or_else(fault)
        }
        // The game itself would take the time `2:03` for a row and a column.
        _ if state.kind() == reversi::kind() && one_move(word).is_none() => Err(not_a_move(word)),
        _ => read(&word.replace(':', " ")),
    }
}

/// The first position with the options that change the rules. The usual start is blank.
pub fn start_text(game: &Game) -> String {
    let usual = Setup::new(game.kind());
    let written = |option| match option {
        (name, "true") => format!(" --{name}"),
        (name, value) => format!(" --{name} {value}"),
    };
    let rules: String = rules(game).map(written).collect();
    let is_usual = has_known_start(&usual) && usual.start(0).as_ref() == Ok(game.start());
    if is_usual && rules.is_empty() { String::new() } else { game.start().position() + &rules }
}

/// The options that change a game's rules.
pub fn rules(game: &Game) -> impl Iterator<Item = (&'static str, &str)> {
    let is_rule = |name| game.kind().options.iter().any(|it| it.name == name && it.changes_rules);
    game.setup().options().filter(move |&(name, _)| is_rule(name))
}

pub fn write(game: &Game, text: &mut String) -> fmt::Result {
    let moves: Vec<_> = game.tree().main_line().map(|id| game.tree().mv(id)).collect();
    let moves = moves.join(if moves.iter().all(|mv| mv.len() == 1) { "" } else { ", " });
    match start_text(game).as_str() {
        // An empty line would be no game at all.
        "" => text.write_str(if moves.is_empty() { "start" } else { &moves }),
        start => write!(text, "{start}: {moves}"),
    }
}
