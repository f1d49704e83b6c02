//! Where the games to review come from: the saved games, or a file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_app::review::last_played;
use parlour_app::screen::plural;
use parlour_formats::{Entry, ReadError};
use parlour_games::{GAMES, Game, Kind, quote};

use crate::host::Host;
use crate::input::{self, ReadArgs};
use crate::options::{FilterArgs, Usage, VariantArgs};

/// Games in order. A bad one is an error in its place.
pub type Games = Box<dyn Iterator<Item = Result<Entry>>>;

#[derive(clap::Args)]
pub struct SourceArgs {
    /// The kind of game: nim, reversi, connect4 or tictactoe [default: what the file holds, or
    /// that of the last game played]
    #[arg(value_name = "GAME")]
    first: Option<PathBuf>,

    /// A saved game, a study, or games in any format; - is standard input
    /// [default: the last game played]
    #[arg(value_name = "FILE")]
    second: Option<PathBuf>,

    /// Take only this game of the file, counted from 1
    #[arg(long = "game", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    number: Option<u32>,

    #[command(flatten)]
    pub reading: ReadArgs,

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
        let search = quote(&filter.to_string());
        let is_wanted = move |entry: &Entry| filter.allows(&entry.game);
        let mut games = games.filter(move |it| it.as_ref().map_or(true, &is_wanted)).peekable();
        ensure!(games.peek().is_some(), "no game was found for {search}");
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
            return Ok(Box::new([Ok(Entry::of(played))].into_iter()));
        };
        crate::host::note_review(path)?;
        // An option such as `--misere` leaves only the games that have it.
        let setups: Vec<_> = GAMES
            .iter()
            .filter(|&&it| kind.is_none_or(|kind| kind == it))
            .map(|it| self.variant.setup(it))
            .collect();
        let setups = match setups.iter().any(Result::is_ok) {
            true => setups.into_iter().flatten().collect(),
            false => setups.into_iter().collect::<Result<_>>()?,
        };
        let (mut games, name) = (self.reading.games(path, setups)?.peekable(), input::name(path));
        let (number, mut skipped) = (self.number.unwrap_or(1) as usize, 0);
        while skipped + 1 < number && games.next_if(is_a_game).is_some() {
            skipped += 1;
        }
        if let Some(Err(error)) = games.next_if(|it| !is_a_game(it)) {
            return Err(input::naming(&name, error));
        }
        let total = plural(skipped, "game");
        ensure!(games.peek().is_some(), "there is no game {number}: {name} has {total}");
        let games = games.take(self.number.map_or(usize::MAX, |_| 1));
        Ok(Box::new(games.map(move |entry| entry.map_err(|error| input::naming(&name, error)))))
    }

    /// The game that was asked for, if it is clear which.
    pub fn game(&self, host: &Host) -> Result<Game> {
        let mut games = self.games(host)?;
        let game = games.next().context("there is no game")??;
        if games.next().is_some() {
            return Err(several_games());
        }
        Ok(game.game)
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
}

pub fn several_games() -> anyhow::Error {
    let advice = "pick one with --game N (games review --list shows them)";
    Usage(format!("the file has several games: {advice}")).into()
}

/// Whether this has a number among the games, as a bad game does too.
fn is_a_game(found: &Result<Entry, ReadError>) -> bool {
    found.as_ref().err().is_none_or(|error| error.game().is_some())
}
