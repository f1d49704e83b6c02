//! Saving the games of a match, each as soon as it ends.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use parlour_formats::{Entry, Format, Writer};
use parlour_games::{Setup, reversi};
use same_file::Handle;

use super::contestant::Entrant;
use super::game::{Line, Played};
use crate::export::NamedFile;
use crate::input::{WTHOR_NAMES, beside};
use crate::options::Usage;

pub struct Archive {
    file: NamedFile,
    writer: Writer,
    setup: Setup,
}

impl Archive {
    pub fn create(path: &Path, force: bool, setup: Setup) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match extension.to_str() {
            _ if setup.kind() != reversi::kind() => Format::Json,
            Some("ggf") => Format::Ggf,
            Some("pgn") => Format::Pgn,
            Some("json" | "jsonl") => Format::Json,
            Some("sgf") => Format::Sgf,
            Some("csv") => Format::Csv,
            _ => Format::Transcript,
        };
        let file = NamedFile::new(path, force)?;
        Ok(Self { file, writer: Writer::new(format), setup })
    }

    /// Refuses an opening that brings rules of its own, since its games would be saved without them.
    pub fn check(&self, openings: &[Line]) -> Result<()> {
        for (Line { start, .. }, number) in openings.iter().zip(1..) {
            ensure!(
                self.setup.read_position(&start.position()).is_ok_and(|it| it == *start),
                "opening {number} has rules of its own: to save its games, give those as options"
            );
        }
        Ok(())
    }

    pub fn add(&mut self, Played { line, outcome }: &Played, names: [&str; 2]) -> Result<()> {
        let (mut game, mut text) = (line.game(&self.setup)?, Vec::new());
        game.imposed = line.times.iter().take_while(|time| time.is_none()).count();
        game.tags.names = names.map(|name| Some(name.into()));
        if !line.end.is_over() {
            game.declare(Some(*outcome));
        }
        self.writer.write(&mut text, &Entry::of(game))?;
        self.file.append(&text)
    }

    pub fn finish(self) -> Result<()> {
        self.file.finish()
    }
}

/// Refuses to save over a file that the match reads, whatever path or link leads to it.
pub fn refuse_input(
    save: &Path,
    openings: Option<&Path>,
    entrants: [&Entrant; 2],
) -> Result<(), Usage> {
    let Some(target) = handle(save) else { return Ok(()) };
    let refuse_if = |is_input: bool, role: &str| match is_input {
        true => Err(Usage(format!("--save would overwrite {}, which {role}", save.display()))),
        false => Ok(()),
    };
    let is_target = |path: &Path| handle(path).is_some_and(|file| file == target);
    match openings {
        Some(path) if path == Path::new("-") => {
            refuse_if(Handle::stdin().is_ok_and(|file| file == target), "holds the openings")?;
        }
        Some(path) => {
            refuse_if(is_target(path), "holds the openings")?;
            let mut names = WTHOR_NAMES.into_iter().flat_map(|name| beside(path, name));
            refuse_if(names.any(|file| is_target(&file)), "holds WTHOR's names")?;
        }
        None => {}
    }
    entrants.into_iter().try_for_each(|entrant| {
        let Entrant::Outside { command, .. } = entrant else { return Ok(()) };
        refuse_if(files_in(command).iter().any(|file| is_target(file)), &format!("{entrant} uses"))
    })
}

/// Only an ordinary file has contents to lose, and merely opening a pipe may hang.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Each path that a command may mean: its program, its words, and values as in `--book=FILE`.
fn files_in(command: &[String]) -> Vec<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let programs = env::split_paths(&folders).map(|folder| folder.join(&command[0]));
    let values = command.iter().filter_map(|word| Some(word.split_once('=')?.1));
    programs.chain(command.iter().map(String::as_str).chain(values).map(PathBuf::from)).collect()
}
