//! Opening a file of games on the analysis board.

use std::path::Path;

use anyhow::{Context, Result};

use super::Saved;
use super::store::{decode_study, is_study};
use crate::activity::Activity;
use crate::activity::study::{Analysis, GameList, Listed, listed_in};
use crate::records;
use crate::study::{self};

/// A file on the analysis board, or the list of its games. WTHOR gets the names that lie beside it.
pub fn open_path(path: &Path) -> Result<Box<dyn Activity>> {
    let (bytes, name) = (study::read_file(path)?, path.file_name().unwrap_or(path.as_os_str()));
    let name = name.to_string_lossy();
    // A pipe can't be opened a second time.
    match path.is_file().then(|| records::open(path)) {
        Some(Ok(reader)) if reader.is_wthor() => {
            Ok(GameList::or_board(&name, Listed::all(reader).with_context(|| name.to_string())?))
        }
        _ => open_bytes(&name, &bytes),
    }
}

/// The same for a file's contents. `name` is only what the title and errors call it.
pub fn open_bytes(name: &str, bytes: &[u8]) -> Result<Box<dyn Activity>> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    let study = if is_study(&head) {
        decode_study(bytes).with_context(|| name.to_owned())?
    } else if Saved::begins(&head) {
        Saved::read_from(bytes, name.into())?.replay()?
    } else {
        return Ok(GameList::or_board(name, listed_in(bytes).with_context(|| name.to_owned())?));
    };
    Ok(Box::new(Analysis::new(study)))
}
