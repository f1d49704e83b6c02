//! Which files of a folder were written last. Their times would say so only until they were copied.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result};

use super::files::Lock;

/// It holds a name on each line, the last written first.
const FILE_NAME: &str = ".order";

/// Whether the list begins with this name. It reads no more than that, however long the list is.
pub fn is_first(folder: &Path, name: &str) -> bool {
    let first =
        File::open(folder.join(FILE_NAME)).ok().and_then(|it| BufReader::new(it).lines().next());
    first.is_some_and(|line| line.is_ok_and(|line| line == name))
}

pub fn put_first(lock: &Lock, name: &str) {
    let others = newest_first(lock.folder()).unwrap_or_default();
    let names =
        [name].into_iter().chain(others.iter().map(String::as_str).filter(|&it| it != name));
    // The file itself matters more, and is tried in any case.
    let _ = lock.replace(FILE_NAME, names.flat_map(|it| [it, "\n"]).collect::<String>().as_bytes());
}

/// The names of a folder's JSON files, the last written first. A folder that isn't there has none.
pub fn newest_first(folder: &Path) -> Result<Vec<String>> {
    let entries: Result<Vec<_>, _> = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries.and_then(Iterator::collect),
    };
    let mut names: Vec<String> = entries
        .with_context(|| format!("can't read {}", folder.display()))?
        .into_iter()
        // Reading a pipe would never end.
        .filter(|entry| entry.file_type().is_ok_and(|it| it.is_file()) || entry.path().is_file())
        .filter_map(|it| Some(it.file_name().to_string_lossy().strip_suffix(".json")?.into()))
        .collect();
    let order = fs::read_to_string(folder.join(FILE_NAME)).unwrap_or_default();
    let places: HashMap<_, _> = order.lines().zip(0..).collect();
    // Files that have come from elsewhere since go first, by their names, which begin with a time.
    names.sort_by_cached_key(|name| (places.get(&**name).copied(), Reverse(name.clone())));
    Ok(names)
}
