//! `games match`: two players, each opening from both sides, and the score.

mod archive;
mod contestant;
mod game;
mod limits;
mod openings;
mod outside;
mod process;
mod standing;

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use parlour_games::clock::TimeControl;
use parlour_games::{Kind, Side};

use self::archive::Archive;
use self::contestant::{Contestant, Entrant};
use self::limits::LimitArgs;
use self::openings::Openings;
use self::standing::{Effort, Standing};
use crate::input::ReadArgs;
use crate::options::{GameParser, SearchArgs, Usage, VariantArgs};
use crate::output::Batch;

const EXAMPLES: &str = "\
Examples:
  games match connect4 4 3 --games 200
  games match reversi 10 9 --clock 0.5+0.1 --start balanced
  games match reversi 6 'gtp:gtp-rhino --level=3' --save games.pgn
  games match reversi 10 'nboard:ntest x' --move-time-a 10 --depth-b 12 --openings xot.txt";

const MAX_GAMES: i64 = 1_000_000;

/// Play a match between levels or outside engines
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game
    #[arg(value_parser = GameParser)]
    game: &'static Kind,

    /// A level from 0 to 10, or for Reversi gtp:COMMAND or nboard:COMMAND
    a: Entrant,

    /// The opponent, in the same form
    b: Entrant,

    /// Play this many games, up to 1000000: two from each opening, with the sides swapped
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,

    /// Start from these positions or games, in order, from a file of any format
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,

    #[command(flatten)]
    reading: ReadArgs,

    /// Start with this many random moves [default: 6 in Reversi, else 0]
    #[arg(long, value_name = "N", conflicts_with = "openings")]
    random_moves: Option<u16>,

    /// Reversi: start after 8 random moves that leave the game level
    #[arg(long, value_name = "KIND", value_parser = ["balanced"], conflicts_with_all = ["openings", "random_moves"])]
    start: Option<String>,

    /// Give each side this many minutes for a game, and add these seconds a move: 5, 3+2, 0.5
    #[arg(long, value_name = "MIN[+SEC]", allow_hyphen_values = true)]
    clock: Option<TimeControl>,

    /// Make the match repeat, except where a clock limits the search
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Write the games to this file; for Reversi, .ggf, .pgn, .sgf, .csv or .json picks the format
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Replace the file of --save if it exists
    #[arg(long)]
    force: bool,

    /// Give up on an outside engine that takes this long to answer, unless its clock is running
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,

    /// Write the result as one JSON object
    #[arg(long)]
    json: bool,

    /// Have our levels search even the positions that an opening book holds
    #[arg(long)]
    no_book: bool,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    variant: VariantArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

/// One of the two players, as the match goes on.
struct Seat {
    name: String,
    contestant: Contestant,
    effort: Effort,
}

pub fn run(args: Args) -> Result<()> {
    let entrants = [&args.a, &args.b];
    let is_outside = |entrant: &&Entrant| matches!(entrant, Entrant::Outside { .. });
    let can_play = args.game == parlour_games::reversi::kind() || !entrants.iter().any(is_outside);
    ensure!(can_play, Usage("outside engines play only Reversi".into()));
    if args.start.is_some() && !args.game.has_balanced_starts() {
        bail!(Usage(format!("{} has no balanced starts", args.game.name)));
    }
    if let Some(save) = &args.save {
        archive::refuse_input(save, args.openings.as_deref(), entrants)?;
    }
    let budgets = args.limits.budgets(entrants)?;
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let setup = args.variant.setup(args.game)?;
    let create = |path| Archive::create(path, args.force, setup.clone());
    let mut archive = args.save.as_deref().map(create).transpose()?;
    let openings = match &args.openings {
        Some(path) => Openings::read(path, args.reading, &setup, args.games.div_ceil(2) as usize)?,
        None if args.start.is_some() => Openings::Balanced(setup.clone()),
        None => Openings::random(setup.clone(), args.random_moves),
    };
    if let (Some(archive), Openings::Listed(lines)) = (&archive, &openings) {
        archive.check(lines)?;
    }

    // A request to end is only noted, so that the engines are ended first and the score is given.
    let stop = crate::signals::as_flag()?;
    let seat = |at: usize| -> Result<Seat> {
        let name = entrants[at].to_string();
        let contestant = entrants[at].start(budgets[at], &args, &stop).context(name.clone())?;
        Ok(Seat { name, contestant, effort: Effort::default() })
    };
    let mut seats = [seat(0)?, seat(1)?];
    let mut standing = Standing::new(args.game, args.clock, seed);
    let batch = Batch::bar(args.games.into());

    let outcome = (0..args.games).try_for_each(|number| {
        let a_side = Side::BOTH[number as usize % 2];
        let [a, b] = &mut seats;
        let mut sides = if a_side == Side::First { [a, b] } else { [b, a] };
        let opening = openings.get(number as usize / 2, mix(seed, number & !1))?;
        let played = game::play(opening, &mut sides, args.clock, mix(!seed, number), &stop)
            .with_context(|| format!("game {}", number + 1))?;
        standing.add(&played, a_side);
        if let Some(archive) = &mut archive {
            archive.add(&played, sides.map(|seat| seat.name.as_str()))?;
        }
        batch.step();
        batch.status(|| standing.brief());
        anyhow::Ok(())
    });

    // What was played before a failure still counts.
    if standing.games() > 0 {
        batch.print(if args.json { standing.json(&seats) } else { standing.text(&seats) })?;
    }
    archive.map(Archive::finish).transpose()?;
    if outcome.is_err() && stop.load(Ordering::Relaxed) {
        bail!("stopped after {} of {} games", standing.games(), args.games);
    }
    outcome
}

/// A seed for each game, such that matches with neighbouring seeds share none.
fn mix(seed: u64, game: u32) -> u64 {
    seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(game.into())
}
