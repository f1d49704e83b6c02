//! Where the games to review come from: the saved games, or a file.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use parlour_games::{Game, Player, Playthrough, Setup};
use parlour_reversi::record::Record;

use super::{Played, plural};
use crate::input::Input;
use crate::options::{Usage, VariantArgs, game_parser};
use crate::output::warn;
use crate::store::{Saved, Store};
use crate::{notation, records};

/// How much of a file shows whether it is a saved game.
const HEAD: u64 = 4096;

/// Games in order. A bad one is an error in its place.
pub type Games = Box<dyn Iterator<Item = Result<Played>>>;

#[derive(clap::Args, Default)]
pub struct SourceArgs {
    /// The kind of game [default: that of the last game played]
    #[arg(value_parser = game_parser(), value_name = "GAME")]
    kind: Option<&'static Game>,

    /// A saved game, Reversi records in any format, or a game a line; - is standard input
    /// [default: the last game played]
    file: Option<PathBuf>,

    /// Take only this game of the file, counted from 1
    #[arg(long = "game", value_name = "N", requires = "file")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    number: Option<u32>,

    #[command(flatten)]
    variant: VariantArgs,
}

impl SourceArgs {
    pub fn is_stdin(&self) -> bool {
        self.file.as_deref() == Some(Path::new("-"))
    }

    /// The games that were asked for, read as they are needed.
    pub fn games(&self) -> Result<Games> {
        let (Some(kind), Some(path)) = (self.kind, &self.file) else {
            return Ok(Box::new([Ok(self.last_played()?)].into_iter()));
        };
        read(self.variant.setup(kind)?, path, self.number.map(|number| number as usize))
    }

    /// The game that was asked for, if it is clear which.
    pub fn game(&self) -> Result<Played> {
        let mut games = self.games()?;
        let game = games.next().context("there is no game")??;
        if games.next().is_some() {
            let advice = "pick one with --game N (games review --list shows them)";
            bail!(Usage(format!("the file has several games: {advice}")));
        }
        Ok(game)
    }

    /// How many games there are, if they can be counted and then read again.
    pub fn count(&self) -> Option<usize> {
        let can_reread = !self.is_stdin() && self.file.as_deref().is_some_and(Path::is_file);
        let path = self.file.as_deref().filter(|_| can_reread)?;
        Some(match self.kind? == records::reversi() {
            true => records::open(path).ok()?.count(),
            false => Input::open(path).ok()?.records().count(),
        })
    }

    fn last_played(&self) -> Result<Played> {
        let store = Store::open();
        let mut saves = store.games()?.filter(|saved| {
            saved.as_ref().map_or(true, |it| self.kind.is_none_or(|kind| kind == it.game))
        });
        let found = saves.find_map(|saved| {
            let played = saved.and_then(|saved| from_save(&saved));
            let played = played.map_err(|damaged| warn(format_args!("{damaged:#}"))).ok();
            played.filter(|played| !played.game.steps().is_empty())
        });
        let of_kind = self.kind.map(|kind| format!(" of {}", kind.name)).unwrap_or_default();
        found.with_context(|| format!("no game{of_kind} has been played yet"))
    }
}

fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

fn read(setup: Setup, path: &Path, wanted: Option<usize>) -> Result<Games> {
    let name = name(path);
    if is_save(path) {
        let saved = Saved::read_from(Input::open(path)?.into_reader(), name.as_str().into())?;
        let (found, kind) = (saved.game.name, setup.game().name);
        ensure!(found == kind, "{name} is a game of {found}, not of {kind}");
        let saves = pick([saved].into_iter(), wanted, &name)?;
        return Ok(Box::new(saves.map(|(saved, _)| from_save(&saved))));
    }
    if setup.game() == records::reversi() {
        let records = pick(records::open(path)?, wanted, &name)?;
        return Ok(Box::new(records.map(move |(record, number)| {
            from_record(&record.with_context(|| name.clone())?, number)
        })));
    }
    let mut lines = Input::open(path)?.records().peekable();
    ensure!(lines.peek().is_some(), "{name}: no game was found");
    Ok(Box::new(pick(lines, wanted, &name)?.map(move |(line, number)| {
        let (line, text) = line?;
        let game = from_line(&setup, &text).with_context(|| format!("{name}: line {line}"))?;
        Ok(Played { number, game, names: [None, None], occasion: None })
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
fn is_save(path: &Path) -> bool {
    let mut head = Vec::new();
    if path == Path::new("-") {
        head.extend(io::stdin().lock().fill_buf().unwrap_or_default());
    } else if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head));
    }
    let head = String::from_utf8_lossy(&head);
    ["{", "\"version\"", "\"game\""].iter().all(|part| head.contains(part))
}

fn from_save(saved: &Saved) -> Result<Played> {
    let (game, _) = Store::open().load(saved)?;
    let names = saved.players.map(|player| match player {
        Player::Computer(level) => Some(format!("level {level}")),
        Player::Human => (saved.players != [Player::Human; 2]).then(|| "you".into()),
    });
    Ok(Played { number: 1, game, names, occasion: Some(saved.date()) })
}

fn from_record(record: &Record, number: usize) -> Result<Played> {
    let game = notation::from_record(record, [Player::Human; 2], rand::random())?;
    let tags = record.tags.clone();
    let occasion = [tags.event, tags.date].into_iter().flatten().reduce(|a, b| a + ", " + &b);
    Ok(Played { number, game, names: [tags.black, tags.white], occasion })
}

/// Reads `MOVES`, or `START: MOVES`.
fn from_line(setup: &Setup, line: &str) -> Result<Playthrough> {
    // A game with an option for its start has no usual one.
    let is_set = |name| setup.options().any(|(set, _)| set == name);
    let unset = setup.game().options.iter().find(|it| !it.changes_rules && !is_set(it.name));
    match (line.split_once(':'), unset) {
        (Some((start, moves)), _) => replay(notation::start_from(setup.clone(), start)?, moves),
        (None, Some(option)) => {
            let name = option.name;
            Err(anyhow!("write its {name} and a colon before the moves, or give --{name}"))
        }
        (None, None) if !setup.game().options.is_empty() => replay(setup.clone(), line),
        (None, None) => replay(setup.clone(), without_answer(line)),
    }
}

/// A position's line may end in its known score, which must not be taken for a move.
fn without_answer(line: &str) -> &str {
    let line = line.split_once(';').map_or(line, |(moves, _answer)| moves);
    let is_score = |word: &str| word.parse().is_ok_and(|score: i8| (-21..=21).contains(&score));
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [moves, score] if moves.len() > 2 && !moves.contains(',') && is_score(score) => moves,
        _ => line,
    }
}

fn replay(setup: Setup, moves: &str) -> Result<Playthrough> {
    Ok(Playthrough::new(setup, [Player::Human; 2], rand::random())?.with_moves(moves)?)
}
