//! Handing text to the person as a file.

use std::env;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};

use crate::output::safe;

/// Writes to the first free name in the current folder, so that no file is overwritten, and says
/// where that was.
pub fn write_file(name: &str, extension: &str, text: &str) -> Result<String> {
    let folder = env::current_dir().context("can't find the current folder")?;
    let mut paths = (1..).map(|number| folder.join(format!("{name}-{number}.{extension}")));
    let (path, file) = loop {
        let path = paths.next().expect("the numbers never end");
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => break (path, file),
        }
    };
    // Half a file would pass for a shorter game.
    let fill =
        |mut file: File| writeln!(file, "{text}").inspect_err(|_| drop(fs::remove_file(&path)));
    let shown = safe(&path.display().to_string());
    file.and_then(fill).with_context(|| format!("can't write {shown}"))?;
    Ok(format!("Written to {shown}"))
}
