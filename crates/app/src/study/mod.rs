//! The formats that hold a game's side lines, comments, values and grades.

mod file;
mod pgn;
mod sgf;
#[cfg(test)]
pub mod tests;

use anyhow::{Result, anyhow, ensure};
use parlour_games::{Game, Id, Kind, Player, ROOT, Setup};

pub use self::file::{MAX_FILE, other_game_in, read_file, split};
pub use self::pgn::read_other_game;

/// A format that holds more than moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pgn,
    Sgf,
    Ggf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Pgn, Self::Sgf, Self::Ggf];

    pub fn name(self) -> &'static str {
        ["PGN", "SGF", "GGF"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["pgn", "sgf", "ggf"][self as usize]
    }

    pub fn check(self, game: &Kind) -> Result<()> {
        let (format, name) = (self.name(), game.name);
        let fits = self == Self::Pgn || game.has_records();
        ensure!(fits, "{format} has no way to write {name}, but PGN and HTML do");
        Ok(())
    }
}

/// A game with no moves, from a position as [`start_text`] gives it.
pub fn starting(kind: &'static Kind, start: &str) -> Result<Game> {
    let text = if start.is_empty() { String::new() } else { format!("{start}:") };
    Ok(Setup::new(kind).read_game(&text, [Player::Human; 2], 0)?)
}

/// The first position with its rules. The usual start may be blank.
pub fn start_text(game: &Game) -> String {
    match game.kind().has_records() {
        true => game.start().position(),
        false => game.after(0).written()[0].text.trim_end_matches([':', ' ']).into(),
    }
}

/// Makes a move of a file after another. An error says which move it was.
pub fn add(game: &mut Game, at: Id, text: &str) -> Result<Id> {
    game.go_to(at);
    let played = game.state().read_move(text).and_then(|mv| game.play(&mv));
    played.map_err(|error| anyhow!("move {}: {error}", game.length() + 1))?;
    Ok(game.at())
}

/// A game as text, with as much of it as the format can hold.
pub fn write(game: &Game, format: Format) -> Result<String> {
    format.check(game.kind())?;
    Ok(match (format, game.to_record()) {
        (Format::Sgf, Some(record)) => sgf::write(game, &record),
        (Format::Ggf, Some(record)) => sgf::write_ggf(game, &record),
        (_, record) => pgn::write(game, record.as_ref()),
    })
}

/// A game with the side lines and notes of `text`, which is the record that it came from.
pub fn with_notes(game: &Game, text: &str) -> Result<Game> {
    let mut noted = game.clone();
    noted.go_to(ROOT);
    let noted = match text.trim_start().starts_with('(') {
        true => sgf::read(text, noted)?,
        false => pgn::read(text, noted)?,
    };
    let length = |game: &Game| game.tree().main_line().count();
    ensure!(length(&noted) == length(game), "they don't fit its moves");
    Ok(noted.main_line())
}
