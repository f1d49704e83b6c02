//! The formats, and writing a game in one.

use std::fmt;
use std::io::{self, Write};

use parlour_games::{Game, Kind, reversi};
use parlour_reversi::Position;

use crate::{Entry, grid, json, others, pgn, sgf, table, transcript};

/// A form in which games are read, and but for WTHOR written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The moves of the main line, such as `f5d6c3` or `4453`, after any start that was set up.
    Transcript,
    /// Only the position in which the main line ends.
    Board,
    /// Tags, then numbered moves with their notes and side lines.
    Pgn,
    /// The Generic Game Format of GGS and NBoard, on one line.
    Ggf,
    /// The Smart Game Format, with squares such as `f5`, as Edax and Cassio write it.
    Sgf,
    /// One object on one line.
    Json,
    /// One row of a table. A [`Writer`] puts the header above the first.
    Csv,
    /// The binary database of the French Othello Federation.
    Wthor,
    /// A scoresheet: the board, with each move's number in its square.
    Grid,
}

/// A format can't hold a kind of game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{format} has no way to write {game}, but PGN does")]
pub struct Unfit {
    format: Format,
    game: &'static str,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 9] = [
        Self::Transcript,
        Self::Board,
        Self::Pgn,
        Self::Ggf,
        Self::Sgf,
        Self::Json,
        Self::Csv,
        Self::Wthor,
        Self::Grid,
    ];

    /// Its name on the command line.
    pub fn id(self) -> &'static str {
        ["transcript", "board", "pgn", "ggf", "sgf", "json", "csv", "wthor", "grid"][self as usize]
    }

    /// How the name of such a file ends, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Transcript | Self::Board | Self::Grid => "txt",
            Self::Wthor => "wtb",
            _ => self.id(),
        }
    }

    /// Refuses a kind of game that can't be written in it.
    pub fn check(self, kind: &Kind) -> Result<(), Unfit> {
        let fits = match self {
            Self::Transcript | Self::Board | Self::Pgn | Self::Json => true,
            Self::Ggf | Self::Sgf | Self::Csv | Self::Grid => kind == reversi::kind(),
            Self::Wthor => false,
        };
        fits.then_some(()).ok_or(Unfit { format: self, game: kind.name })
    }

    /// All of a game that the format can hold, with no line break at its end.
    pub fn write(self, game: &Game) -> Result<String, Unfit> {
        let mut text = String::new();
        self.push(game, true, &mut text).map(|()| text)
    }

    fn push(self, game: &Game, passes: bool, text: &mut String) -> Result<(), Unfit> {
        self.check(game.kind())?;
        let written = match (self, reversi::position_of(game.start())) {
            (Self::Board, _) => fmt::Write::write_str(text, &game.main_line().state().position()),
            (Self::Pgn, start) => pgn::write(game, start, text),
            (Self::Transcript, None) => others::write_line(game, text),
            (Self::Transcript, Some(start)) => transcript::write(game, start, text),
            (Self::Json, None) => others::write_json(game, text),
            (Self::Json, Some(start)) => json::write(game, start, text),
            (Self::Ggf, Some(start)) => sgf::write_ggf(game, start, passes, text),
            (Self::Sgf, Some(start)) => sgf::write(game, start, text),
            (Self::Csv, Some(start)) => table::write(game, start, text),
            (Self::Grid, _) if !transcript::has_moves(game) => {
                return Err(Unfit { format: self, game: "a game with no moves" });
            }
            (Self::Grid, Some(Position::START)) => grid::write(game, text),
            (Self::Grid, _) => {
                return Err(Unfit { format: self, game: "a game from a position that was set up" });
            }
            _ => unreachable!("the format was checked"),
        };
        written.expect("a string takes any text");
        Ok(())
    }
}

/// Its name for people.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Transcript => f.pad("Transcript"),
            Self::Board => f.pad("Position"),
            Self::Grid => f.pad("a scoresheet"),
            _ => f.pad(&self.id().to_uppercase()),
        }
    }
}

/// Writes games as the many of one file.
pub struct Writer {
    format: Format,
    text: String,
}

impl Writer {
    /// A writer that has written nothing yet.
    pub fn new(format: Format) -> Self {
        Self { format, text: if format == Format::Csv { table::HEADER } else { "" }.into() }
    }

    /// Writes one more game, in one piece. If its record ended just before a forced pass, so does this.
    pub fn write(&mut self, out: &mut impl Write, entry: &Entry) -> io::Result<()> {
        let owes_pass = || entry.line_of_play.as_ref().is_some_and(|it| it.position().must_pass());
        let passes = self.format != Format::Ggf || !owes_pass();
        self.format.push(&entry.game, passes, &mut self.text).map_err(io::Error::other)?;
        self.text += if matches!(self.format, Format::Pgn | Format::Grid) { "\n\n" } else { "\n" };
        let written = out.write_all(self.text.as_bytes());
        self.text.clear();
        written
    }
}
