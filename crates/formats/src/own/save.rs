//! The fields of a saved game's file. Version 1 had those as far as `score`.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlour_games::{
    Game, Help, Kind, Manner, Outcome, Player, Setup, SetupError, Side, Status, quote,
};
use serde::{Deserialize, Serialize};

use super::{Winner, check, control, damaged, decode, kind_named};
use crate::ReadError;
use crate::error::Fault;

const VERSION: u32 = 2;

/// A saved game, not yet replayed. `result` and `score` are there so that games can be listed without replaying them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    game: String,
    options: BTreeMap<String, String>,
    /// Who chose each side's moves.
    #[serde(with = "super::players")]
    pub players: [Player; 2],
    seed: u64,
    started: String,
    start: String,
    /// The moves, passes included, with commas between.
    pub moves: String,
    /// Who won, if it is over.
    pub result: Option<Winner>,
    /// Each side's points, in a game that counts them.
    pub score: Option<[u32; 2]>,
    #[serde(default)]
    ending: Option<Manner>,
    #[serde(default)]
    imposed: usize,
    #[serde(default)]
    balanced: bool,
    #[serde(default)]
    help: BTreeSet<Help>,
    /// Its time control, as `--clock` takes it.
    #[serde(default)]
    pub clock: Option<String>,
    /// In milliseconds, for each move.
    #[serde(default)]
    times: Vec<u32>,
    /// The same for the turn that was under way when the game was left.
    #[serde(default)]
    used: u32,
    /// Only a game between friends has these two.
    #[serde(default, skip_serializing_if = "has_no_name")]
    pub names: [Option<String>; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    you: Option<Winner>,
}

fn has_no_name(names: &[Option<String>; 2]) -> bool {
    *names == [None, None]
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

impl Save {
    /// Reads the bytes of a file.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        decode(bytes, VERSION)
    }

    /// What is saved of a game as far as it has come.
    pub fn of(game: &Game, started: Timestamp) -> Self {
        let moves: Vec<_> = game.steps().iter().map(|step| step.mv.as_str()).collect();
        Self {
            version: VERSION,
            game: game.kind().id.into(),
            options: game.setup().options().map(|(name, it)| (name.into(), it.into())).collect(),
            players: game.players,
            seed: game.seed(),
            started: format!("{started:.0}"),
            start: game.start().position(),
            moves: moves.join(", "),
            result: Winner::of(game.status()),
            score: game.state().tally(),
            ending: game.outcome().map(|it| it.manner),
            imposed: game.imposed.min(moves.len()),
            balanced: game.is_balanced,
            help: game.help.clone(),
            clock: game.control.map(|control| control.to_string()),
            times: game.steps().iter().map(|step| milliseconds(game.time_of(step))).collect(),
            used: milliseconds(game.used),
            names: game.tags.names.clone(),
            you: game.owner.and_then(|side| Winner::of(Status::Won(side))),
        }
    }

    /// Which game it is of.
    pub fn kind(&self) -> Result<&'static Kind, ReadError> {
        Ok(kind_named(&self.game)?)
    }

    /// When it began.
    pub fn started(&self) -> Result<Timestamp, ReadError> {
        let no_date = |_| Fault::new(format!("its start, {}, is not a date", quote(&self.started)));
        Ok(self.started.parse().map_err(no_date)?)
    }

    /// Whether it is of version 1, which said nothing of help.
    pub fn is_first_version(&self) -> bool {
        self.version == 1
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Manner> {
        self.result.map(|_| self.ending.unwrap_or(Manner::Board))
    }

    /// In a game between friends, the side of the one whose file it is.
    pub fn owner(&self) -> Option<Side> {
        self.you?.winner()
    }

    /// The help that was had. Of version 1, only an unusual start can be known. The first files of
    /// version 2 took any options for fair.
    pub fn help(&self, game: &'static Kind) -> BTreeSet<Help> {
        let is_unusual = || {
            let has_usual_start = game.options.iter().all(|option| option.changes_rules);
            let usual = Setup::new(game).start(0).ok().filter(|_| has_usual_start);
            usual.is_some_and(|usual| usual.position() != self.start)
        };
        let is_fixed = self.setup(game).is_ok_and(|setup| setup.fixes_the_result());
        let start = (is_fixed || self.version == 1 && is_unusual()).then_some(Help::Start);
        self.help.iter().copied().chain(start).collect()
    }

    fn setup(&self, kind: &'static Kind) -> Result<Setup, SetupError> {
        let setup = Setup::new(kind).with_position(Some(&self.start));
        self.options.iter().try_fold(setup, |setup, (name, value)| setup.with_option(name, value))
    }

    /// The game, with its date in this zone.
    pub fn replay(&self, zone: &TimeZone) -> Result<Game, ReadError> {
        let mut game = self.play(self.kind()?).map_err(damaged)?;
        game.tags.date =
            Some(zone.to_datetime(self.started()?).strftime("%Y-%m-%d %H:%M").to_string());
        Ok(game)
    }

    fn play(&self, kind: &'static Kind) -> Result<Game, Fault> {
        let mut game =
            Game::new(self.setup(kind)?, self.players, self.seed)?.with_moves(&self.moves)?;
        check(self.imposed <= game.steps().len(), "it has fewer moves than it calls imposed")?;
        let steps = game.steps().iter().zip(&self.times).filter(|it| !it.0.mv.is_pass());
        for (id, time) in steps.map(|(step, &time)| (step.id, time)).collect::<Vec<_>>() {
            game.note_mut(id).time = Some(Duration::from_millis(time.into()));
        }
        if let Some(manner) = self.ending().filter(|&it| it != Manner::Board && !game.is_over()) {
            let winner = self.result.and_then(Winner::winner);
            game.declare(Some(Outcome { winner, manner, points: None }));
        }
        check(Winner::of(game.status()) == self.result, "its moves don't lead to its result")?;
        game.control = control(self.clock.as_deref())?;
        (game.imposed, game.is_balanced) = (self.imposed, self.balanced);
        (game.used, game.help) = (Duration::from_millis(self.used.into()), self.help(kind));
        (game.tags.names, game.owner) = (self.names.clone(), self.owner());
        Ok(game)
    }
}
