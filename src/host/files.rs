//! Opening a file of games on the analysis board, by its path.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_app::activity::Activity;
use parlour_app::analysis::{File, MAX_FILE};

use crate::input::{self, ReadArgs};

/// A file on the analysis board, or the list of its games.
pub fn open_path(path: &Path, reading: ReadArgs) -> Result<Box<dyn Activity>> {
    read(path)?.open(&reading.options(Vec::new()))
}

/// The same for a path that no shell has seen, and so no option either.
pub fn open_typed_path(path: &str) -> Result<Box<dyn Activity>> {
    let home = || Some(std::env::home_dir()?.join(path.strip_prefix("~/")?));
    let path = home().unwrap_or(path.into());
    // A device or a pipe could keep the screen waiting for ever.
    let is_file = !path.exists() && path != Path::new("-") || path.is_file();
    ensure!(is_file, "{} is not a file", path.display());
    read(&path)?.open_or_ask(ReadArgs::default().options(Vec::new()))
}

fn read(path: &Path) -> Result<File> {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    let mut file = File::new(&name, Vec::new());
    let read = input::open(path)?.take(MAX_FILE as u64 + 1).read_to_end(&mut file.bytes);
    read.with_context(|| format!("can't read {}", input::name(path)))?;
    // Only a binary file can be WTHOR.
    if file.bytes.iter().take(16).any(|&byte| byte == 0) {
        file.wthor_names = input::wthor_names(path)?;
    }
    Ok(file)
}
