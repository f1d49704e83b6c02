//! Handing text to the person as a file.

use std::env;
use std::fs::File;
use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};

use crate::output::safe;

/// Writes to the first free name in the current folder, so that no file is overwritten, and says
/// where that was.
pub fn write_file(name: &str, extension: &str, text: &str) -> Result<String> {
    let folder = env::current_dir().context("can't find the current folder")?;
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("{name}-{number}.{extension}"));
        match File::create_new(&path).and_then(|mut file| writeln!(file, "{text}")) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => {
                let path = safe(&path.display().to_string());
                written.with_context(|| format!("can't write {path}"))?;
                return Ok(format!("Written to {path}"));
            }
        }
    }
}
