//! `GAME [options]`, as the console and the full screen take it.

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};
use parlour_formats::{read_moves, read_position};
use parlour_games::clock::TimeControl;
use parlour_games::{GAMES, Game, Help, Kind, Level, Player, Setup};

use super::variant::argument;
use super::{SearchArgs, Usage, VariantArgs};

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

    /// Have the coach stop you before a mistake that you could have seen
    #[arg(long)]
    coach: bool,

    #[command(flatten)]
    search: SearchArgs,
}

/// `GAME [options]`: one sub-command for each game of the registry.
#[derive(Clone)]
pub struct PlayCommand {
    game: &'static Kind,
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
    pub fn played(&self, usual: impl FnOnce(&Kind) -> [Player; 2]) -> Result<Game> {
        let args = &self.args;
        let players = match (args.first, args.second.or(args.level.map(Player::Computer))) {
            (None, None) => usual(self.game),
            (Some(Player::Human), None) => [Player::Human, self.game.opponent],
            (first, second) => [first, second].map(|player| player.unwrap_or(Player::Human)),
        };
        let setup = starting_at(self.variant.setup(self.game)?, args.position.as_deref())?;
        let game = Game::new(setup, players, args.seed.unwrap_or_else(rand::random))
            .context(if args.position.is_some() { "--position" } else { "can't start the game" })?;
        let mut game = read_moves(game, args.moves.as_deref().unwrap_or("")).context("--moves")?;
        game.help.extend(args.coach.then_some(Help::Coach));
        match args.start {
            Some(_) if self.game.has_balanced_starts() => Ok(game.begun_balanced(args.clock)),
            Some(_) => Err(Usage(format!("{} has no balanced starts", self.game.name)).into()),
            None => Ok(game.begun(args.clock)),
        }
    }
}

/// A setup that starts from the position of `--position`, if that is given.
pub fn starting_at(setup: Setup, position: Option<&str>) -> Result<Setup> {
    let Some(text) = position else { return Ok(setup) };
    let state = read_position(&setup, text).context("--position")?;
    let setup = setup.with_position(Some(&state.position()));
    let advice =
        "--position: give only the position, with its rules as options and its moves in --moves";
    anyhow::ensure!(setup.start(0)? == state, advice);
    Ok(setup)
}

fn play_command(game: &Kind) -> Command {
    let id = game.id;
    let mut command = PlayArgs::augment_args(Command::new(id))
        .args(game.options.iter().map(|option| {
            argument(option).conflicts_with_all((!option.changes_rules).then_some("position"))
        }))
        .mut_args(|arg| {
            // So that `--level -1` is refused as a level, and not as an unknown option.
            let takes_value = arg.get_value_names().is_some() && arg.get_action().takes_values();
            arg.allow_negative_numbers(takes_value)
        })
        .aliases(game.aliases)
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
        let chosen = matches.subcommand().and_then(|(id, rest)| Some((Kind::named(id)?, rest)));
        let (game, matches) =
            chosen.ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        let args = PlayArgs::from_arg_matches(matches)?;
        Ok(Self { game, args, variant: VariantArgs::from_arg_matches(matches)? })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
