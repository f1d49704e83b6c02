//! The games' own options, which come from the registry.

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use parlour_games::{GAMES, GameOption, Kind, Setup, SetupError};

use super::Usage;

/// The games' own options, for a command that takes GAME. `START` adds those that only change
/// how a game starts, such as `--rows`.
#[derive(Clone, Default)]
pub struct VariantArgs<const START: bool = true> {
    given: Vec<(&'static str, String)>,
}

/// The games' options that change what a position is worth, such as `--misere`.
pub type RuleArgs = VariantArgs<false>;

impl<const START: bool> VariantArgs<START> {
    /// The game with these options, if it has them and their values are right.
    pub fn setup(&self, game: &'static Kind) -> Result<Setup> {
        let mut setup = Setup::new(game);
        for (name, value) in &self.given {
            let unknown = |_| Usage(format!("{} has no option --{name}", game.name));
            setup = setup.with_option(name, value).map_err(unknown)?;
        }
        if let Err(error @ SetupError::Option { .. }) = setup.start(0) {
            return Err(Usage(format!("--{error}")).into());
        }
        Ok(setup)
    }
}

pub(super) fn argument(option: &GameOption) -> Arg {
    let arg = Arg::new(option.name).long(option.name).help(option.help);
    match option.value_name {
        Some(value_name) => arg.value_name(value_name),
        None => arg.action(ArgAction::Set).num_args(0).default_missing_value("true"),
    }
}

impl<const START: bool> Args for VariantArgs<START> {
    fn augment_args(command: Command) -> Command {
        command.args(GAMES.iter().flat_map(|game| {
            let options = game.options.iter().filter(|option| START || option.changes_rules);
            options.map(|option| argument(option).help(format!("{}: {}", game.name, option.help)))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const START: bool> FromArgMatches for VariantArgs<START> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let names = GAMES.iter().flat_map(|game| game.options).map(|option| option.name);
        let value = |name| Some((name, matches.try_get_one::<String>(name).ok()??.clone()));
        Ok(Self { given: names.filter_map(value).collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
