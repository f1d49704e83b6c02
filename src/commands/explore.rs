//! `games explore`: what the book and the library know of a position.

use anyhow::{Context, Result};
use parlour_app::library::explorer::{self, Row};
use parlour_app::library::index::{Probe, Results, Tally};
use parlour_app::library::own_games;
use parlour_app::screen::{Block, Board, plural};
use parlour_formats::read_moves;
use parlour_games::reversi::{self, position_of};
use parlour_games::{Game, Setup, State};
use serde_json::{Value, json};

use crate::console::{diagram, page};
use crate::options::{FilterArgs, starting_at};
use crate::output::{json_number, print};

const EXAMPLES: &str = "\
Examples:
  games explore --moves f5d6c3
  games explore --moves f5 --player tastet --as white
  games explore --mine --json";

/// See what the book, tournaments and the library know of a position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The position after these moves
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,

    /// This position, or with --moves, the one that they start from
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    #[command(flatten)]
    filter: FilterArgs,

    /// Count your own saved games, and not the library's
    #[arg(long, conflicts_with = "Filter")]
    mine: bool,

    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let setup = starting_at(Setup::new(reversi::kind()), args.position.as_deref())?;
    let game = Game::of(setup).context("--position")?;
    let game = read_moves(game, args.moves.as_deref().unwrap_or("")).context("--moves")?;
    let filter = args.filter.filter();
    let (state, store) = (game.state(), crate::host::store());
    let position = position_of(state).expect("the game is Reversi");
    let probe = Probe::of(position);
    let tally = match args.mine {
        true => probe.tally(own_games(&store)?.iter().filter_map(|it| probe.find_in(it))),
        false => store.tally(&filter, position)?,
    };
    let (rows, opening) = (explorer::rows(state, &tally), game.opening().or(state.opening()));
    let tournaments = Tally::of_tournaments(position);

    let text = if args.json {
        let mut object =
            results(json!({"position": state.position(), "opening": opening}), tally.all);
        object["tournaments"] = results(json!({}), tournaments.all);
        object["moves"] = rows.iter().map(|it| row(it, &rows, &tournaments)).collect();
        object.to_string()
    } else {
        let games = plural(tally.all.games as usize, "game");
        let games = match (args.mine, filter.is_empty()) {
            (true, _) => format!("{games} of your own"),
            (_, true) => format!("{games} of the library"),
            (_, false) => format!("{games} of the library ({})", filter),
        };
        let opening = opening.map(|name| format!("Opening: {name}. ")).unwrap_or_default();
        let mut blocks = vec![Block::text(format!("{opening}{games} reached this position."))];
        if let Some(pass) = game.steps().last().filter(|it| it.mv.is_pass()) {
            blocks.push(Block::text(format!(
                "{} has no move, and passes.",
                game.side_name(pass.side())
            )));
        }
        let has_tournaments = tournaments.all.games > 0;
        if state.is_over() {
            blocks.push(Block::text("The game is over."));
        } else if tally.all.games > 0 || !has_tournaments {
            blocks.extend(table(state, &rows, filter.mixes_colours()));
        }
        if has_tournaments {
            blocks.push(Block::heading("In tournaments", plural(tournaments.all.games, "game")));
            if !filter.is_empty() {
                blocks.push(Block::text("These are all tournament games. Your choice of games applies only to the library."));
            }
            blocks.extend(table(state, &explorer::rows(state, &tournaments), false));
            blocks.push(Block::text(explorer::CREDIT));
        }
        format!("{}\n{}", diagram(&Board::new(game.clone()), false), page::text(&blocks))
    };
    print(text)
}

fn table(state: &State, rows: &[Row], mixes_colours: bool) -> [Block; 2] {
    let legend = explorer::legend(state, rows, mixes_colours);
    [Block::Table(explorer::table(state, rows)), Block::text(legend)]
}

fn results(mut object: Value, Results { games, ends }: Results) -> Value {
    object["games"] = games.into();
    for (name, games) in ["black_wins", "draws", "white_wins"].into_iter().zip(ends) {
        object[name] = games.into();
    }
    object
}

fn row(row: &Row, all: &[Row], tournaments: &Tally) -> Value {
    let shares_row = |it: &&Row| *it.same_as.as_ref().unwrap_or(&it.mv) == row.mv;
    let played = all.iter().filter(shares_row).map(|it| tournaments.after(&it.mv).games);
    let mut object = results(json!({"move": row.mv.as_str()}), row.results);
    object["tournament_games"] = played.sum::<u32>().into();
    object["score"] = json!(row.score.map(json_number));
    object["opening"] = json!(row.opening);
    object["same_as"] = json!(row.same_as.as_ref().map(|mv| mv.as_str()));
    object
}
