//! Saving the games of a match, each as soon as it ends.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use parlour_games::{Move, Side};
use parlour_reversi::record::{Format, Score};
use serde_json::json;

use super::Played;
use crate::records;

pub struct Archive {
    path: PathBuf,
    file: File,
    format: Format,
}

impl Archive {
    pub fn create(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match extension.to_str() {
            Some("ggf") => Format::Ggf,
            Some("pgn") => Format::Pgn,
            Some("json" | "jsonl") => Format::Json,
            _ => Format::Transcript,
        };
        let file = File::create(path).map_err(|error| failure(path, &error))?;
        Ok(Self { path: path.into(), file, format })
    }

    pub fn add(
        &mut self,
        Played { line, winner }: &Played,
        [first, second]: [&str; 2],
    ) -> Result<()> {
        let mut text = Vec::new();
        if line.end.game() == records::reversi() {
            let mut record = line.record()?;
            (record.tags.black, record.tags.white) = (Some(first.into()), Some(second.into()));
            if !line.end.is_over() {
                let black = if *winner == Some(Side::First) { 64 } else { 0 };
                record.tags.result = Some(Score { black, white: 64 - black });
            }
            records::write(&mut text, &record, self.format)?;
        } else {
            let game = json!({
                "start": line.start.position(),
                "moves": line.moves.iter().map(Move::as_str).collect::<Vec<_>>(),
                "first": first,
                "second": second,
                "winner": winner.map(|side| side.index() + 1),
            });
            writeln!(text, "{game}")?;
        }
        self.file.write_all(&text).map_err(|error| failure(&self.path, &error))
    }
}

/// A message and not a cause, which if it were a closed pipe would pass for success.
fn failure(path: &Path, error: &std::io::Error) -> anyhow::Error {
    anyhow!("can't write {}: {error}", path.display())
}
