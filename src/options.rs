//! Options that several commands share. Those of the games come from the registry.

use std::fmt;
use std::thread::available_parallelism;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};
use parlour_games::{
    GAMES, Game, GameOption, Level, Player, Playthrough, Resources, Setup, SetupError,
};

use crate::activity::Played;
use crate::clock::TimeControl;

const MAX_THREADS: i64 = 256;
const MAX_HASH_MB: i64 = 65_536;

/// Wrong usage that only shows after parsing. It ends the program with status 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Usage {}

/// Reads GAME.
pub fn game_parser() -> impl TypedValueParser<Value = &'static Game> {
    PossibleValuesParser::new(GAMES.iter().map(|game| PossibleValue::new(game.id)))
        .map(|id| Game::named(&id).expect("the id is from the registry"))
}

#[derive(Args, Clone, Copy, Default)]
pub struct SearchArgs {
    /// Search with this many threads, up to 256 [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_THREADS))]
    threads: Option<u32>,

    /// Remember positions in this many megabytes, up to 65536 [default: what suits the job]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..=MAX_HASH_MB))]
    hash: Option<u32>,
}

/// How many threads can run at once.
pub fn cores() -> usize {
    available_parallelism().map_or(1, usize::from)
}

impl SearchArgs {
    pub fn threads(self) -> usize {
        self.threads.map_or_else(cores, |threads| threads as usize)
    }

    /// Takes from the other whatever wasn't given.
    pub fn or(self, other: Self) -> Self {
        Self { threads: self.threads.or(other.threads), hash: self.hash.or(other.hash) }
    }

    pub fn resources(self) -> Resources {
        let resources = Resources::default().threads(self.threads());
        self.hash.map_or(resources, |mb| resources.hash_mb(mb as usize))
    }
}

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
    pub fn setup(&self, game: &'static Game) -> Result<Setup> {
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

fn argument(option: &GameOption) -> Arg {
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

#[derive(Args, Clone)]
struct PlayArgs {
    /// Who moves first: human, or a level from 0 to 10
    #[arg(long, value_name = "P")]
    first: Option<Player>,

    /// Who moves second: human, or a level from 0 to 10
    #[arg(long, value_name = "P")]
    second: Option<Player>,

    /// Play against this level: short for --second N
    #[arg(long, value_name = "N", conflicts_with = "second")]
    level: Option<Level>,

    /// Make the game repeat: the same seed and input give the same game, below level 10
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Start after these moves
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,

    /// Start from this position
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    /// Play on a clock: the minutes for each side, and any seconds added a move
    #[arg(long, value_name = "MIN[+SEC]")]
    clock: Option<TimeControl>,

    /// Start after 8 random moves that leave the game level
    #[arg(long, value_parser = ["balanced"], conflicts_with_all = ["moves", "position"])]
    start: Option<String>,

    #[command(flatten)]
    search: SearchArgs,
}

/// `GAME [options]`: one sub-command for each game of the registry.
#[derive(Clone)]
pub struct PlayCommand {
    game: &'static Game,
    args: PlayArgs,
    variant: VariantArgs,
}

impl PlayCommand {
    /// Takes this seed unless it has its own.
    pub fn or_seed(mut self, seed: Option<u64>) -> Self {
        self.args.seed = self.args.seed.or(seed);
        self
    }

    pub fn search(&self) -> SearchArgs {
        self.args.search
    }

    /// The game that was asked for. If no player is named, they are the `usual` ones.
    pub fn played(&self, usual: impl FnOnce(&Game) -> [Player; 2]) -> Result<Played> {
        let args = &self.args;
        let players = match (args.first, args.second.or(args.level.map(Player::Computer))) {
            (None, None) => usual(self.game),
            (Some(Player::Human), None) => [Player::Human, self.game.opponent],
            (first, second) => [first, second].map(|player| player.unwrap_or(Player::Human)),
        };
        let setup = self.variant.setup(self.game)?.with_position(args.position.as_deref());
        let game = Playthrough::new(setup, players, args.seed.unwrap_or_else(rand::random))
            .context(if args.position.is_some() { "--position" } else { "can't start the game" })?;
        let game = game.with_moves(args.moves.as_deref().unwrap_or("")).context("--moves")?;
        match args.start {
            Some(_) if self.game.has_balanced_starts() => Ok(Played::balanced(game, args.clock)),
            Some(_) => Err(Usage(format!("{} has no balanced starts", self.game.name)).into()),
            None => Ok(Played::starting(game, args.clock)),
        }
    }
}

fn play_command(game: &Game) -> Command {
    let id = game.id;
    let mut command = PlayArgs::augment_args(Command::new(id))
        .args(game.options.iter().map(|option| {
            argument(option).conflicts_with_all((!option.changes_rules).then_some("position"))
        }))
        .mut_args(|arg| {
            // So that `--level -1` is refused as a level, and not as an unknown option.
            let takes_value = arg.get_value_names().is_some();
            arg.allow_negative_numbers(takes_value)
        })
        .mut_arg("start", |arg| arg.hide(!game.has_balanced_starts()))
        .about(format!("Play {}: {}", game.name, game.summary.to_lowercase()))
        .after_help(format!(
            "Examples:\n  games {id} --level 5\n  games {id} --first 10 --second human"
        ));
    for (name, side) in ["first", "second"].into_iter().zip(game.sides) {
        command = command.mut_arg(name, |arg| arg.visible_aliases(side.option));
    }
    command
}

impl Subcommand for PlayCommand {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(GAMES.iter().map(|game| play_command(game)))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        GAMES.iter().any(|game| game.id == name)
    }
}

impl FromArgMatches for PlayCommand {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let chosen = matches.subcommand().and_then(|(id, rest)| Some((Game::named(id)?, rest)));
        let (game, matches) =
            chosen.ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        let args = PlayArgs::from_arg_matches(matches)?;
        Ok(Self { game, args, variant: VariantArgs::from_arg_matches(matches)? })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
