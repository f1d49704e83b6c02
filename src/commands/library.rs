//! `games library`: keeping Reversi games, and finding them again.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use parlour_reversi::record::{Format, Record};

use crate::activity::study::Room;
use crate::activity::{Place, plural};
use crate::console::Console;
use crate::host::{Host, Store};
use crate::input;
use crate::library::{self, Filter};
use crate::options::{SearchArgs, Usage};
use crate::output::{Batch, safe};
use crate::records;

const EXAMPLES: &str = "\
Examples:
  games library add ~/wthor my-games.pgn
  games library list --player tastet --year 1990-1999
  games library list --event 'world' --json | games convert - --to pgn
  games library remove --event 'club night'";

/// How many games are added in one transaction. An import that is cut short loses no more.
const PART: usize = 8192;

/// Keep a library of Reversi games, and search or browse it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add the games of files and folders; a game that is there already is kept once
    Add {
        /// A file of any format, or a folder of such files; - is standard input
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
    },
    /// List games with their numbers, in the order in which they were added
    List {
        #[command(flatten)]
        filter: Filter,

        /// Write one JSON object a game
        #[arg(long)]
        json: bool,
    },
    /// Remove games: by their numbers, by a search, or all
    Remove {
        /// A game's number, as the list gives it
        #[arg(value_name = "N", conflicts_with_all = ["all", "Filter"])]
        #[arg(value_parser = clap::value_parser!(i64).range(1..))]
        numbers: Vec<i64>,

        #[command(flatten)]
        filter: Filter,

        /// Empty the library
        #[arg(long, conflicts_with = "Filter")]
        all: bool,
    },
}

pub fn run(args: Args) -> Result<()> {
    let host = Host::new(SearchArgs::default().resources());
    match args.command {
        None => Console::stdio().visit(&host, &Place::Study(Room::Library)).map(drop),
        Some(Command::Add { paths }) => Import::new(&host.store).run(&paths),
        Some(Command::List { filter, json }) => list(&host.store, &filter, json),
        Some(Command::Remove { numbers, filter, all }) => {
            let advice =
                "say which games to remove: their numbers, a search such as --player, or --all";
            ensure!(all || !numbers.is_empty() || !filter.is_empty(), Usage(advice.into()));
            remove(&host.store, numbers, &filter)
        }
    }
}

fn list(store: &Store, filter: &Filter, json: bool) -> Result<()> {
    let ids = store.find_games(filter, None)?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for part in ids.chunks(PART) {
        for (id, record) in store.library_games(part)? {
            if json {
                let object = record.display(Format::Json).to_string();
                writeln!(out, "{},\"id\":{id}}}", &object[..object.len() - 1])?;
                continue;
            }
            let [black, white, result, year, event, opening] = library::cells(&record);
            let line = format!(
                "{id:>6}  {black:19}  {white:19}  {result:>5}  {year:4}  {event:25}  {opening}"
            );
            writeln!(out, "{}", safe(line.trim_end()))?;
        }
    }
    match (ids.is_empty() && !json, filter.is_empty()) {
        (true, true) => {
            writeln!(out, "The library is empty. Fill it with: games library add PATH")?
        }
        (true, false) => writeln!(out, "No game was found.")?,
        (false, _) => {}
    }
    Ok(out.flush()?)
}

fn remove(store: &Store, numbers: Vec<i64>, filter: &Filter) -> Result<()> {
    let found = store.find_games(filter, None)?;
    if let Some(number) = numbers.iter().find(|number| found.binary_search(number).is_err()) {
        bail!("the library has no game {number}, so nothing was removed");
    }
    let ids = if numbers.is_empty() { found } else { numbers };
    let removed = if ids.is_empty() { 0 } else { store.remove_games(&ids)? };
    Ok(writeln!(io::stdout(), "Removed {}.", plural(removed, "game"))?)
}

struct Import<'a> {
    store: &'a Store,
    batch: Batch,
    waiting: Vec<Record>,
    read: usize,
    added: usize,
}

impl<'a> Import<'a> {
    fn new(store: &'a Store) -> Self {
        Self { store, batch: Batch::quiet(), waiting: Vec::new(), read: 0, added: 0 }
    }

    fn run(mut self, paths: &[PathBuf]) -> Result<()> {
        let (mut files, mut seen) = (Vec::new(), HashSet::new());
        paths.iter().for_each(|path| files_in(path, &mut files, &mut seen));
        self.batch =
            if files.len() > 1 { Batch::bar(files.len() as u64) } else { Batch::spinner() };
        for file in files {
            match file.and_then(|path| Ok((records::open(&path)?, path))) {
                Ok((games, path)) => {
                    for game in games {
                        match game {
                            Ok(record) => self.add(record)?,
                            Err(error) => {
                                self.batch.fail(format_args!("{}: {error}", input::name(&path)))
                            }
                        }
                    }
                }
                Err(error) => self.batch.fail(format_args!("{error:#}")),
            }
            self.batch.step();
        }
        self.keep()?;
        let known = match self.read - self.added {
            0 => String::new(),
            1 => " 1 was there already.".into(),
            known => format!(" {known} were there already."),
        };
        self.batch.print(format_args!("Added {}.{known}", plural(self.added, "game")))?;
        self.batch.finish()
    }

    fn add(&mut self, record: Record) -> Result<()> {
        self.waiting.push(record);
        if self.waiting.len() < PART { Ok(()) } else { self.keep() }
    }

    fn keep(&mut self) -> Result<()> {
        if !self.waiting.is_empty() {
            self.added += self.store.add_games(&self.waiting)?;
            self.read += self.waiting.drain(..).count();
            self.batch.status(|| format!("{} read", plural(self.read, "game")));
        }
        Ok(())
    }
}

/// Adds a file, or those in a folder and below it, in the order of their names. A link can lead
/// back to a folder that was `seen`.
fn files_in(path: &Path, files: &mut Vec<Result<PathBuf>>, seen: &mut HashSet<PathBuf>) {
    if !path.is_dir() {
        return files.push(Ok(path.into()));
    } else if !seen.insert(path.canonicalize().unwrap_or(path.into())) {
        return;
    }
    let entries = fs::read_dir(path).and_then(|all| all.map(|it| Ok(it?.path())).collect());
    match entries.with_context(|| format!("can't read {}", path.display())) {
        Ok::<Vec<PathBuf>, _>(mut entries) => {
            entries.sort();
            entries.iter().filter(|it| may_hold_games(it)).for_each(|it| files_in(it, files, seen));
        }
        Err(error) => files.push(Err(error)),
    }
}

/// Whether an entry of a folder is to be read. Hidden files, WTHOR's names, and what is plainly
/// something else are not. Any other file that holds no game is reported.
fn may_hold_games(path: &Path) -> bool {
    const OTHERS: [&str; 9] = ["jou", "trn", "md", "pdf", "zip", "png", "jpg", "html", "sqlite"];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_other = name.rsplit_once('.').is_some_and(|it| OTHERS.contains(&it.1));
    let is_about = ["readme", "license", "licence"].iter().any(|it| name.starts_with(it));
    !name.starts_with('.') && (path.is_dir() || path.is_file() && !is_other && !is_about)
}
