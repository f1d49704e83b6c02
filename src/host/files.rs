//! Opening a file of games on the analysis board, by its path.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::tz::TimeZone;
use parlour_app::activity::Activity;
use parlour_app::analysis::{open_bytes, open_games};
use parlour_app::library::Listed;
use parlour_app::{records, study};

/// A file on the analysis board, or the list of its games. WTHOR gets the names that lie beside it.
pub fn open_path(path: &Path) -> Result<Box<dyn Activity>> {
    let (bytes, name) = (study::read_file(path)?, path.file_name().unwrap_or(path.as_os_str()));
    let name = name.to_string_lossy();
    // A pipe can't be opened a second time.
    match path.is_file().then(|| records::open(path)) {
        Some(Ok(reader)) if reader.is_wthor() => {
            Ok(open_games(&name, Listed::all(reader).with_context(|| name.to_string())?))
        }
        _ => open_bytes(&name, &bytes, &TimeZone::system()),
    }
}

/// The same for a path that no shell has seen.
pub fn open_typed_path(path: &str) -> Result<Box<dyn Activity>> {
    let home = || Some(std::env::home_dir()?.join(path.strip_prefix("~/")?));
    let path = home().unwrap_or(path.into());
    // A device or a pipe could keep the screen waiting for ever.
    let is_file = !path.exists() && path != Path::new("-") || path.is_file();
    ensure!(is_file, "{} is not a file", path.display());
    open_path(&path)
}
