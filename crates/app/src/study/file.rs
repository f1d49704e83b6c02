//! A file that is held whole, and the text of each game in it.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_games::Kind;

use super::{pgn, sgf};
use crate::input::Input;

/// The most bytes in a file that is held whole: some 150,000 games of PGN.
pub const MAX_FILE: usize = 64 << 20;

/// The bytes of a FILE that is to be held whole.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let (input, mut bytes) = (Input::open(path)?, Vec::new());
    let name = input.name().to_owned();
    let read = input.into_reader().take(MAX_FILE as u64 + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("can't read {name}"))?;
    ensure!(bytes.len() <= MAX_FILE, "{name} is larger than the limit of {} MB", MAX_FILE >> 20);
    Ok(bytes)
}

/// The game that a text is of, if it begins as the PGN of any but Reversi does.
pub fn other_game_in(text: &str) -> Option<&'static Kind> {
    pgn::variant(text).filter(|game| !game.has_records())
}

/// The text of each game, if these are games of PGN, SGF or GGF.
pub fn split(text: &str) -> Vec<&str> {
    match text.trim_start().as_bytes().first() {
        Some(b'[') => pgn::split(text),
        _ => sgf::split(text),
    }
}
