//! Where the games to review come from: the saved games, or a file.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use parlour_app::input::{Input, clean, is_note, name};
use parlour_app::review::last_played;
use parlour_app::screen::plural;
use parlour_app::store::Saved;
use parlour_app::{game_line, records, study};
use parlour_games::{GAMES, Game, Kind, Setup, quote};
use parlour_reversi::record::decode_file;

use super::found::{Found, Kept};
use crate::commands::positions::scores::{game_in, settled};
use crate::host::Host;
use crate::options::{FilterArgs, Usage, VariantArgs};

/// How much of a file shows what it holds.
const HEAD: u64 = 4096;

/// Games in order. A bad one is an error in its place.
pub type Games = Box<dyn Iterator<Item = Result<Found>>>;

#[derive(clap::Args)]
pub struct SourceArgs {
    /// The kind of game: nim, reversi, connect4 or tictactoe [default: what the file holds, or
    /// that of the last game played]
    #[arg(value_name = "GAME")]
    first: Option<PathBuf>,

    /// A saved game, Reversi records in any format, or a game a line; - is standard input
    /// [default: the last game played]
    #[arg(value_name = "FILE")]
    second: Option<PathBuf>,

    /// Take only this game of the file, counted from 1
    #[arg(long = "game", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    number: Option<u32>,

    #[command(flatten)]
    variant: VariantArgs,

    #[command(flatten)]
    filter: FilterArgs,
}

impl SourceArgs {
    pub fn is_stdin(&self) -> bool {
        self.file() == Some(Path::new("-"))
    }

    /// The games that were asked for, read as they are needed.
    pub fn games(&self, host: &Host) -> Result<Games> {
        let (games, filter) = (self.all_games(host)?, self.filter.filter());
        if filter.is_empty() {
            return Ok(games);
        }
        let is_wanted = move |found: &Found| match &found.game {
            Kept::Record(record) => filter.allows(&record.into()),
            Kept::Played(played) => filter.allows(&(&**played).into()),
        };
        let mut games = games.filter(move |it| it.as_ref().map_or(true, &is_wanted)).peekable();
        ensure!(
            games.peek().is_some(),
            "no game was found for {}",
            quote(&self.filter.filter().to_string())
        );
        Ok(Box::new(games))
    }

    fn all_games(&self, host: &Host) -> Result<Games> {
        let kind = self.kind()?;
        let Some(path) = self.file() else {
            ensure!(
                self.number.is_none(),
                Usage("--game picks a game of a FILE, and none is named".into())
            );
            let played = host.with_context(|cx| last_played(kind, cx))?;
            return Ok(Box::new([Ok(Found::of(1, played))].into_iter()));
        };
        let (name, head) = (name(path), head(path));
        let wanted = self.number.map(|number| number as usize);
        if Saved::begins(&head) {
            let saved =
                Saved::decode(&study::read_file(path)?, name.clone(), &host.store.clock.zone())?;
            let (found, kind) = (saved.game.name, kind.unwrap_or(saved.game).name);
            ensure!(found == kind, "{name} is a game of {found}, not of {kind}");
            let saves = pick([saved].into_iter(), wanted, &name)?;
            return Ok(Box::new(saves.map(|(saved, _)| Ok(Found::of(1, saved.replay()?)))));
        }
        if let Some(found) = study::other_game_in(head.trim_start_matches('\u{feff}')) {
            let (found, kind) = (found.name, kind.unwrap_or(found).name);
            ensure!(found == kind, "{name} is a game of {found}, not of {kind}");
            return read_pgn(path, wanted);
        }
        let kind = kind.map_or_else(|| self.kind_in(&head, &name), Ok)?;
        read(self.variant.setup(kind)?, path, wanted)
    }

    /// The game that was asked for, if it is clear which.
    pub fn game(&self, host: &Host) -> Result<Game> {
        let mut games = self.games(host)?;
        let game = games.next().context("there is no game")??;
        if games.next().is_some() {
            return Err(several_games());
        }
        game.played()
    }

    /// How many games there are, if they can be counted and then read again.
    pub fn count(&self, host: &Host) -> Option<usize> {
        let can_reread = !self.is_stdin() && self.file().is_some_and(Path::is_file);
        can_reread.then(|| Some(self.games(host).ok()?.count()))?
    }

    /// A game's id always means the game. Its other names may also be those of files.
    fn named_game(&self) -> Option<&'static Kind> {
        let first = self.first.as_deref()?;
        let game = Kind::named(first.to_str()?)?;
        (first == Path::new(game.id) || self.second.is_some() || !first.exists()).then_some(game)
    }

    /// GAME may be left out, and then the first argument is the file.
    fn file(&self) -> Option<&Path> {
        self.second.as_deref().or(self.first.as_deref().filter(|_| self.named_game().is_none()))
    }

    fn kind(&self) -> Result<Option<&'static Kind>, Usage> {
        let Some(first) = self.first.as_ref().filter(|_| self.named_game().is_none()) else {
            return Ok(self.named_game());
        };
        match self.second {
            None if self.is_stdin() || first.exists() => Ok(None),
            _ => Err(Usage::no_game(first, self.second.is_none())),
        }
    }

    /// The game whose moves the first line is. What no other game can read is left to Reversi.
    fn kind_in(&self, head: &str, name: &str) -> Result<&'static Kind> {
        let line = head.lines().map(clean).find(|line| !is_note(line)).unwrap_or_default();
        let reads = |game: &&'static Kind| {
            let read = |setup| game_line::read(&setup, game_in(&setup, line).unwrap_or(line));
            let game = self.variant.setup(game).and_then(read);
            game.is_ok_and(|game| game.length() > 0)
        };
        let kinds: Vec<_> =
            GAMES.iter().copied().filter(|it| !it.has_records()).filter(reads).collect();
        match kinds[..] {
            [] => Ok(records::reversi()),
            [kind] => Ok(kind),
            [one, other, ..] => {
                let doubt = format!("{name} could be a game of {} or of {}", one.name, other.name);
                bail!(Usage(format!("{doubt}: write {} or {} before it", one.id, other.id)))
            }
        }
    }
}

pub fn several_games() -> anyhow::Error {
    let advice = "pick one with --game N (games review --list shows them)";
    Usage(format!("the file has several games: {advice}")).into()
}

fn read(setup: Setup, path: &Path, wanted: Option<usize>) -> Result<Games> {
    let name = name(path);
    if setup.kind().has_records() {
        let records = pick(records::open(path)?, wanted, &name)?;
        return Ok(Box::new(records.map(move |(record, number)| {
            Ok(Found { number, game: Kept::Record(record.with_context(|| name.clone())?) })
        })));
    }
    let mut lines = settled(&setup, Input::open(path)?).peekable();
    ensure!(lines.peek().is_some(), "{name}: no game was found");
    Ok(Box::new(pick(lines, wanted, &name)?.map(move |(line, number)| {
        let (line, text) = line?;
        let read = || game_line::read(&setup, game_in(&setup, &text)?);
        let game = read().with_context(|| format!("{name}: line {line}"))?;
        Ok(Found::of(number, game))
    })))
}

/// Reads the main lines of a game whose PGN is our own.
fn read_pgn(path: &Path, wanted: Option<usize>) -> Result<Games> {
    let (name, bytes) = (name(path), study::read_file(path)?);
    let text = decode_file(&bytes);
    let games: Vec<_> = study::split(&text).into_iter().map(String::from).collect();
    Ok(Box::new(pick(games.into_iter(), wanted, &name)?.map(move |(text, number)| {
        let study = study::read_other_game(&text).with_context(|| format!("{name}: game {number}"));
        Ok(Found::of(number, study?.main_line()))
    })))
}

/// Numbers the games of a file, and keeps them all or the `wanted` one, before any is replayed.
fn pick<T, I: Iterator<Item = T>>(
    games: I,
    wanted: Option<usize>,
    name: &str,
) -> Result<impl Iterator<Item = (T, usize)> + use<T, I>> {
    let (mut games, mut skipped) = (games.zip(1..).peekable(), 0);
    let Some(number) = wanted else { return Ok(games.take(usize::MAX)) };
    while games.next_if(|&(_, place)| place < number).is_some() {
        skipped += 1;
    }
    let total = plural(skipped, "game");
    ensure!(games.peek().is_some(), "there is no game {number}: {name} has {total}");
    Ok(games.take(1))
}

/// Looks at the start of a file without using it up. Any error is left for its reader to meet.
fn head(path: &Path) -> String {
    let mut head = Vec::new();
    if path == Path::new("-") {
        head.extend(io::stdin().lock().fill_buf().unwrap_or_default());
    } else if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head));
    }
    String::from_utf8_lossy(&head).into()
}
