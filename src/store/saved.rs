//! A saved game's file, and what it says.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlour_games::{Game, Level, Player, Playthrough, Setup, Side, Status, quote};
use serde::{Deserialize, Serialize};

use super::files;

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The side that moves first won.
    First,
    Second,
    Draw,
}

impl Outcome {
    fn of(status: Status) -> Option<Self> {
        match status {
            Status::Turn(_) => None,
            Status::Won(Side::First) => Some(Self::First),
            Status::Won(Side::Second) => Some(Self::Second),
            Status::Drawn => Some(Self::Draw),
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::First => Some(Side::First),
            Self::Second => Some(Side::Second),
            Self::Draw => None,
        }
    }
}

/// The fields of the file. `result` and `score` follow from the rest, and are there so that
/// games can be listed without replaying them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Contents {
    version: u32,
    game: String,
    options: BTreeMap<String, String>,
    #[serde(with = "files::players")]
    players: [Player; 2],
    seed: u64,
    started: String,
    start: String,
    moves: String,
    result: Option<Outcome>,
    score: Option<[u32; 2]>,
}

impl Contents {
    pub(super) fn of(game: &Playthrough, started: Timestamp) -> Self {
        let moves: Vec<_> = game.steps().iter().map(|step| step.mv.as_str()).collect();
        Self {
            version: files::VERSION,
            game: game.setup().game().id.into(),
            options: game.setup().options().map(|(name, it)| (name.into(), it.into())).collect(),
            players: game.players(),
            seed: game.seed(),
            started: format!("{started:.0}"),
            start: game.start().position(),
            moves: moves.join(", "),
            result: Outcome::of(game.state().status()),
            score: game.state().tally(),
        }
    }
}

/// A saved game, read but not yet replayed.
#[derive(Clone, Debug)]
pub struct Saved {
    pub path: PathBuf,
    pub game: &'static Game,
    pub players: [Player; 2],
    pub started: Timestamp,
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// Each side's points, in a game that counts them.
    pub score: Option<[u32; 2]>,
    contents: Contents,
    pub(super) bytes: Vec<u8>,
}

impl Saved {
    pub(super) fn read(path: PathBuf) -> Result<Self> {
        Self::decode(files::read(&path), path)
    }

    /// Reads a saved game from anywhere. `path` is what errors call it.
    pub fn read_from(input: impl io::Read, path: PathBuf) -> Result<Self> {
        Self::decode(files::read_from(input), path)
    }

    fn decode(bytes: io::Result<Vec<u8>>, path: PathBuf) -> Result<Self> {
        let read = || -> Result<_> {
            let bytes = bytes?;
            let contents: Contents = files::decode(&bytes)?;
            let unknown = || format!("its game, {}, is unknown", quote(&contents.game));
            Ok(Self {
                path: path.clone(),
                game: Game::named(&contents.game).with_context(unknown)?,
                players: contents.players,
                started: contents.started.parse().context("its date is damaged")?,
                outcome: contents.result,
                score: contents.score,
                contents,
                bytes,
            })
        };
        read().with_context(|| files::left_alone(&path))
    }

    pub(super) fn replay(&self) -> Result<Playthrough> {
        let Contents { options, start, seed, moves, .. } = &self.contents;
        let replay = || {
            let mut setup = Setup::new(self.game).with_position(Some(start));
            for (name, value) in options {
                setup = setup.with_option(name, value)?;
            }
            let game = Playthrough::new(setup, self.players, *seed)?.with_moves(moves)?;
            let outcome = Outcome::of(game.state().status());
            ensure!(outcome == self.outcome, "its moves don't lead to its result");
            Ok(game)
        };
        replay().context("it is damaged").with_context(|| files::left_alone(&self.path))
    }

    /// The moves as text, passes included.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.contents.moves.split(',').map(str::trim).filter(|mv| !mv.is_empty())
    }

    /// The person's side and the computer's level, if it is a game between the two.
    pub fn against(&self) -> Option<(Side, Level)> {
        match self.players {
            [Player::Human, Player::Computer(level)] => Some((Side::First, level)),
            [Player::Computer(level), Player::Human] => Some((Side::Second, level)),
            _ => None,
        }
    }

    /// When it started, in local time.
    pub fn date(&self) -> String {
        TimeZone::system().to_datetime(self.started).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// How it stands, in a few words: `Black won, 40 - 24`.
    pub fn result(&self) -> String {
        let result = match self.outcome.map(Outcome::winner) {
            None => "unfinished".into(),
            Some(None) => "drawn".into(),
            Some(Some(side)) => format!("{} won", self.game.side(side).name),
        };
        match self.score {
            Some([first, second]) => format!("{result}, {first} - {second}"),
            None => result,
        }
    }
}
