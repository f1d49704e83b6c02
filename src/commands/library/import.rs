//! `games library add`: the games of files and folders, a part at a time.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result};
use parlour_app::screen::{plural, safe};
use parlour_app::store::Store;
use parlour_formats::Reader;
use parlour_games::{Game, Setup, reversi};

use crate::input::{self, ReadArgs};
use crate::output::{Batch, warn};

/// How many games are added in one transaction. An import that is cut short loses no more.
const PART: usize = 8192;

struct Import<'a> {
    store: &'a Store,
    batch: Batch,
    waiting: Vec<Game>,
    read: usize,
    added: usize,
    /// How many files of WTHOR came without their names.
    nameless: usize,
}

pub fn run(store: &Store, paths: &[PathBuf], mut reading: ReadArgs) -> Result<()> {
    reading.skips_values = true;
    let mut search = Search::default();
    paths.iter().for_each(|path| search.add(path));
    let Search { files, skipped, .. } = search;
    let batch = if files.len() > 1 { Batch::bar(files.len() as u64) } else { Batch::spinner() };
    let mut import = Import { store, batch, waiting: Vec::new(), read: 0, added: 0, nameless: 0 };
    let open = |path: PathBuf| Ok((reading.games(&path, vec![Setup::new(reversi::kind())])?, path));
    for file in files {
        match file.and_then(open) {
            Ok((games, path)) => import.add_file(games, &input::name(&path))?,
            Err(error) => import.batch.fail(error),
        }
        import.batch.step();
    }
    import.keep()?;

    let Import { batch, read, added, nameless, .. } = import;
    let known = match read - added {
        0 => String::new(),
        1 => " 1 was there already.".into(),
        known => format!(" {known} were there already."),
    };
    batch.print(format_args!("Added {}.{known}", plural(added, "game")))?;
    if !skipped.is_empty() {
        batch.print(what_was_skipped(&skipped))?;
    }
    if nameless > 0 {
        warn(format_args!(
            "{} of WTHOR came without names: to fill them in, put WTHOR.JOU and WTHOR.TRN in \
             the same folder, and add it again",
            plural(nameless, "file")
        ));
    }
    batch.finish()
}

impl Import<'_> {
    fn add_file(&mut self, games: Reader, name: &str) -> Result<()> {
        let (is_wthor, mut has_players, mut has_events) = (games.is_wthor(), false, false);
        for game in games {
            match game {
                Ok(entry) => {
                    if let Some(warning) = &entry.warning {
                        self.batch.warn(format_args!("{name}: game {}: {warning}", entry.number));
                    }
                    has_players |= entry.game.tags.names[0].is_some();
                    has_events |= entry.game.tags.event.is_some();
                    self.add(entry.game)?;
                }
                Err(error) => self.batch.fail(format_args!("{name}: {error}")),
            }
        }
        self.nameless += usize::from(is_wthor && !(has_players && has_events));
        Ok(())
    }

    fn add(&mut self, game: Game) -> Result<()> {
        self.waiting.push(game);
        if self.waiting.len() < PART { Ok(()) } else { self.keep() }
    }

    fn keep(&mut self) -> Result<()> {
        if !self.waiting.is_empty() {
            let stopped = |error: Error| match self.added {
                0 => error,
                added => error.context(format!("only {} could be added", plural(added, "game"))),
            };
            self.added += self.store.add_games(&self.waiting).map_err(stopped)?;
            self.read += self.waiting.drain(..).count();
            self.batch.status(|| format!("{} read", plural(self.read, "game")));
        }
        Ok(())
    }
}

/// The files that some paths stand for.
#[derive(Default)]
struct Search {
    files: Vec<Result<PathBuf>>,
    skipped: Vec<PathBuf>,
    /// A link can lead back to a folder.
    seen: HashSet<PathBuf>,
}

impl Search {
    /// Adds a file, or those in a folder and below it, in the order of their names.
    fn add(&mut self, path: &Path) {
        if !path.is_dir() {
            return self.files.push(Ok(path.into()));
        } else if !self.seen.insert(path.canonicalize().unwrap_or(path.into())) {
            return;
        }
        let entries = fs::read_dir(path).and_then(|all| all.map(|it| Ok(it?.path())).collect());
        let mut entries: Vec<PathBuf> =
            match entries.with_context(|| format!("can't read {}", path.display())) {
                Ok(entries) => entries,
                Err(error) => return self.files.push(Err(error)),
            };
        entries.sort();
        for entry in entries {
            let name = entry.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            match name.as_str() {
                // They are read along with the games.
                "wthor.jou" | "wthor.trn" => {}
                name if may_hold_games(&entry, name) => self.add(&entry),
                _ => self.skipped.push(entry),
            }
        }
    }
}

/// Whether an entry of a folder is to be read. Hidden files, and what is plainly something else,
/// are not. Any other file that holds no game is reported.
fn may_hold_games(path: &Path, name: &str) -> bool {
    const OTHERS: [&str; 9] = ["jou", "trn", "md", "pdf", "zip", "png", "jpg", "html", "sqlite"];
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_about =
        ["readme", "license", "licence"].contains(&stem) && ["", "txt"].contains(&extension);
    let is_other = is_about || OTHERS.contains(&extension);
    // A link that leads nowhere is reported as that.
    !name.starts_with('.') && (path.is_dir() || (path.is_file() || !path.exists()) && !is_other)
}

fn what_was_skipped(paths: &[PathBuf]) -> String {
    const NAMED: usize = 5;
    let mut text = format!(
        "Skipped {} (hidden, or not of a kind that holds games):",
        plural(paths.len(), "file")
    );
    for path in paths.iter().take(NAMED) {
        text += &format!("\n  {}", safe(&path.display().to_string()));
    }
    if paths.len() > NAMED {
        text += &format!("\n  and {} more", paths.len() - NAMED);
    }
    text
}
