//! Opening a file of games on the analysis board, by its path.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_app::activity::Activity;
use parlour_app::analysis::{Analysis, File, MAX_FILE};

use super::{own_paths, store};
use crate::input::{self, ReadArgs};

/// A file on the analysis board, or the list of its games.
pub fn open_path(path: &Path, reading: ReadArgs) -> Result<Box<dyn Activity>> {
    own_study(path).unwrap_or_else(|| read(path)?.open(reading.options(Vec::new())))
}

/// The same for a path that no shell has seen, and so no option either.
pub fn open_typed_path(path: &str) -> Result<Box<dyn Activity>> {
    let home = || Some(std::env::home_dir()?.join(path.strip_prefix("~/")?));
    let path = home().unwrap_or(path.into());
    // A device or a pipe could keep the screen waiting for ever.
    let is_file = !path.exists() && path != Path::new("-") || path.is_file();
    ensure!(is_file, "{} is not a file", path.display());
    own_study(&path).unwrap_or_else(|| {
        File::open_or_ask(vec![read(&path)?], ReadArgs::default().options(Vec::new()))
    })
}

/// Looking into one of the store's games by its path is a review of it, like any other.
pub fn note_review(path: &Path) -> Result<()> {
    let saved = name_in("games", path).and_then(|name| store().game(&name).ok());
    saved.map_or(Ok(()), |saved| store().to_review(&saved).map(drop))
}

/// One of the store's studies is opened itself, and not a copy of it.
fn own_study(path: &Path) -> Option<Result<Box<dyn Activity>>> {
    let (study, slot) = store().study(&name_in("studies", path)?).ok()?;
    Some(Ok(Box::new(Analysis::saved(study, slot))))
}

/// The store's name for a file, if that is in this folder of it.
fn name_in(folder: &str, path: &Path) -> Option<String> {
    let path = path.canonicalize().ok()?;
    let name = path.file_name()?.to_str()?.strip_suffix(".json")?;
    let folder = own_paths().into_iter().find(|it| it.ends_with(folder))?;
    same_file::is_same_file(folder, path.parent()?).ok()?.then(|| name.into())
}

fn read(path: &Path) -> Result<File> {
    note_review(path)?;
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
