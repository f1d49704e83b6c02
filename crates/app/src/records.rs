//! Reversi records as the commands use them: files, and the bridge to the shared interface.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use parlour_games::{Kind, Setup, State};
use parlour_reversi::Position;
use parlour_reversi::record::{Format, Reader, Record};

use crate::input::Input;

/// More than a WTHOR name file can hold: 65,536 names of 26 bytes.
const MAX_NAME_FILE: u64 = 2 << 20;

/// The game that records are of.
pub fn reversi() -> &'static Kind {
    Kind::named("reversi").expect("Reversi is in the registry")
}

/// The games of a FILE from the command line. A WTHOR file gets the names that lie beside it.
pub fn open(path: &Path) -> Result<Reader<'static>> {
    let input = Input::open(path)?;
    let name = input.name().to_owned();
    let mut reader = Reader::new(input.into_reader()).context(name)?;
    if reader.is_wthor() && path != Path::new("-") {
        reader.set_wthor_names(&beside(path, "WTHOR.JOU")?, &beside(path, "WTHOR.TRN")?);
    }
    Ok(reader)
}

/// The contents of the file of this name, in either case, in the folder of `path`, if it is there.
fn beside(path: &Path, name: &str) -> Result<Vec<u8>> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut contents = Vec::new();
    if let Some(entry) = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name)) {
        File::open(entry.path())
            .and_then(|file| file.take(MAX_NAME_FILE).read_to_end(&mut contents))
            .with_context(|| format!("can't read {}", entry.path().display()))?;
    }
    Ok(contents)
}

/// Writes records as the many of one file.
pub struct Writer {
    format: Format,
    /// What goes before the first record, until that is written.
    header: Option<&'static str>,
}

impl Writer {
    pub fn new(format: Format) -> Self {
        Self { format, header: format.header() }
    }

    pub fn write(&mut self, out: &mut impl Write, record: &Record) -> io::Result<()> {
        if let Some(header) = self.header.take() {
            writeln!(out, "{header}")?;
        }
        let gap = if self.format == Format::Pgn { "\n" } else { "" };
        writeln!(out, "{}{gap}", record.display(self.format))
    }
}

/// The state that a record starts in.
pub fn start_of(record: &Record) -> State {
    let position = (record.start() != Position::START).then(|| record.start().to_string());
    Setup::new(reversi()).with_position(position.as_deref()).start(0).expect("any board will do")
}

/// The state after a move that is known to be legal.
pub fn after(state: &State, mv: parlour_reversi::Move) -> State {
    state.read_move(&mv.to_string()).and_then(|mv| state.play(&mv)).expect("the move is legal")
}

/// The state that a record ends in.
pub fn end_of(record: &Record) -> State {
    record.moves().iter().fold(start_of(record), |state, &mv| after(&state, mv))
}

/// A move of a Reversi state, in the engine's own type.
pub fn engine_move(mv: &parlour_games::Move) -> parlour_reversi::Move {
    mv.as_str().parse().expect("both name a move in the same way")
}
