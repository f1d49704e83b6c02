//! The fields of a saved game's file. Version 1 had those as far as `score`.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use jiff::Timestamp;
use parlour_games::{Kind, Player, Playthrough, Setup};
use serde::{Deserialize, Serialize};

use super::{Outcome, files};
use crate::activity::{Ending, Help, Played, fixes_the_result};

/// The format that is written. Every earlier one must stay readable.
pub const VERSION: u32 = 2;

/// `result` and `score` are there so that games can be listed without replaying them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contents {
    pub version: u32,
    pub game: String,
    options: BTreeMap<String, String>,
    #[serde(with = "files::players")]
    pub players: [Player; 2],
    seed: u64,
    pub started: String,
    start: String,
    pub moves: String,
    pub result: Option<Outcome>,
    pub score: Option<[u32; 2]>,
    #[serde(default)]
    ending: Option<Ending>,
    #[serde(default)]
    imposed: usize,
    #[serde(default)]
    balanced: bool,
    #[serde(default)]
    help: BTreeSet<Help>,
    #[serde(default)]
    pub clock: Option<String>,
    /// In milliseconds, for each move.
    #[serde(default)]
    times: Vec<u32>,
    /// The same for the turn that was under way when the game was left.
    #[serde(default)]
    used: u32,
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

impl Contents {
    pub fn of(played: &Played, started: Timestamp) -> Self {
        let game = &played.game;
        let moves: Vec<_> = game.steps().iter().map(|step| step.mv.as_str()).collect();
        let time = |step| played.times.get(step).copied().map_or(0, milliseconds);
        Self {
            version: VERSION,
            game: played.kind().id.into(),
            options: game.setup().options().map(|(name, it)| (name.into(), it.into())).collect(),
            players: game.players(),
            seed: game.seed(),
            started: format!("{started:.0}"),
            start: game.start().position(),
            moves: moves.join(", "),
            result: Outcome::of(played.status()),
            score: game.state().tally(),
            ending: played.ending(),
            imposed: played.imposed.min(moves.len()),
            balanced: played.is_balanced,
            help: played.help.clone(),
            clock: played.control.map(|control| control.to_string()),
            times: (0..moves.len()).map(time).collect(),
            used: milliseconds(played.used),
        }
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.result.map(|_| self.ending.unwrap_or(Ending::Board))
    }

    /// The help that was had. Of version 1, only an unusual start can be known. The first files of
    /// version 2 took any options for fair.
    pub fn help(&self, game: &'static Kind) -> BTreeSet<Help> {
        let is_unusual = || {
            let has_usual_start = game.options.iter().all(|option| option.changes_rules);
            let usual = Setup::new(game).start(0).ok().filter(|_| has_usual_start);
            usual.is_some_and(|usual| usual.position() != self.start)
        };
        let is_fixed = self.options.iter().any(|it| fixes_the_result(game, (it.0, it.1)));
        let start = (is_fixed || self.version == 1 && is_unusual()).then_some(Help::Start);
        self.help.iter().copied().chain(start).collect()
    }

    pub fn replay(&self, kind: &'static Kind) -> Result<Played> {
        let mut setup = Setup::new(kind).with_position(Some(&self.start));
        for (name, value) in &self.options {
            setup = setup.with_option(name, value)?;
        }
        let mut game = Playthrough::new(setup, self.players, self.seed)?.with_moves(&self.moves)?;
        ensure!(self.imposed <= game.steps().len(), "it has fewer moves than it calls imposed");
        if self.balanced {
            game.keep_first(self.imposed);
        }
        let forfeit = self.ending().filter(|&it| it != Ending::Board && !game.state().is_over());
        let loser = self.result.and_then(Outcome::winner).map(|winner| !winner);
        let control = self.clock.as_deref().map(str::parse).transpose();
        let played = Played {
            imposed: self.imposed,
            is_balanced: self.balanced,
            control: control.map_err(|cause| anyhow!("its clock: {cause}"))?,
            times: self.times.iter().map(|&time| Duration::from_millis(time.into())).collect(),
            used: Duration::from_millis(self.used.into()),
            forfeit: loser.zip(forfeit),
            help: self.help(kind),
            ..Played::of(game)
        };
        ensure!(Outcome::of(played.status()) == self.result, "its moves don't lead to its result");
        Ok(played)
    }
}
