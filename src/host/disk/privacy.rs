//! Closing to other users a home that an earlier release, or a copy, left open to them.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::OURS;

pub fn close(home: &Path) {
    for path in OURS.map(|name| home.join(name)) {
        // What is in a folder that was closed already needn't be looked at.
        if close_one(&path) {
            let entries = fs::read_dir(&path).into_iter().flatten().flatten();
            entries.for_each(|entry| _ = close_one(&entry.path()));
        }
    }
    // `GAMES_HOME` may name a folder that has other uses, and that isn't ours to close.
    let is_ours = |name: &str| {
        OURS.contains(&name) || name.starts_with(".tmp") || name == super::files::STAGE
    };
    let mut entries = fs::read_dir(home).into_iter().flatten().flatten();
    let is_shared = fs::metadata(home).is_ok_and(|it| it.permissions().mode() & STICKY != 0);
    if !is_shared && entries.all(|entry| entry.file_name().to_str().is_some_and(is_ours)) {
        close_one(&home.join("."));
    }
}

/// The mark of a folder that is everyone's, such as `/tmp`.
const STICKY: u32 = 0o1000;

/// Says whether it had been open. What a link leads to is left as it is.
fn close_one(path: &Path) -> bool {
    let Ok(file) = fs::symlink_metadata(path) else { return false };
    let mode = file.permissions().mode();
    !file.is_symlink()
        && mode & 0o077 != 0
        && fs::set_permissions(path, Permissions::from_mode(mode & !0o077)).is_ok()
}
