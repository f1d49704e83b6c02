//! `games drill`: learning and rehearsing a Reversi opening.

use std::path::Path;

use anyhow::{Context, Result};
use parlour_app::library::{Filter, fold};
use parlour_app::openings::{Drills, Line, exercise};
use parlour_app::repertoire::{self, lines_of};
use parlour_formats::{Entry, Options, Reader, read_game};
use parlour_games::{GAMES, Game, Player, Setup, Side, quote, reversi};
use serde_json::json;

use crate::console::Console;
use crate::host::Host;
use crate::input::{self, ReadArgs};
use crate::options::Usage;
use crate::output::{print, warn};

const EXAMPLES: &str = "\
Examples:
  games drill tiger
  games drill rose --side black
  games drill my-lines.pgn --side white
  games drill --moves f5d6c3d3c4f4f6";

/// Rehearse a Reversi opening or your repertoire, from one side
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// An opening's name or a part of it, or a study or another file with your repertoire [default: choose from a list]
    #[arg(value_name = "OPENING|FILE")]
    opening: Option<String>,

    /// Drill this line of your own
    #[arg(long, value_name = "TEXT", conflicts_with = "opening")]
    moves: Option<String>,

    /// Play black or white [default: the side that makes the line's last move]
    #[arg(long, value_parser = read_side)]
    side: Option<Side>,

    /// Make the replies repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    reading: ReadArgs,

    /// List the openings and their moves, or the lines of a file
    #[arg(long, conflicts_with = "moves")]
    list: bool,
    /// List them as one JSON object each
    #[arg(long, requires = "list")]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let (host, mut console) = (Host::default(), Console::stdio());
    let seed = args.seed.unwrap_or_else(rand::random);
    if let Some(studies) = args.repertoire()? {
        if args.list {
            return studies.iter().try_for_each(|it| list(it, args.json));
        }
        let side = args.side.ok_or_else(|| {
            Usage("say whose repertoire it is, with --side black or --side white".into())
        })?;
        let name = args
            .file()
            .and_then(Path::file_stem)
            .filter(|&it| it != "-")
            .map(|it| it.to_string_lossy());
        let mut console = Console::after_input(args.opening.as_deref() == Some("-"));
        return console
            .converse(
                &host,
                Box::new(repertoire::exercise(name.as_deref(), &studies, side, &host.store)?),
            )
            .map(drop);
    } else if args.list {
        let lines = args
            .opening
            .as_deref()
            .map_or(Ok(Line::named().collect()), |it| named(it).map(|it| vec![it]))?;
        return lines.iter().try_for_each(|it| print_line(Some(&it.name), &it.moves, args.json));
    }
    let line = match (&args.opening, &args.moves) {
        (Some(name), _) => named(name)?,
        (_, Some(moves)) => {
            let setup = Setup::new(reversi::kind());
            let game = read_game(&setup, moves, [Player::Human; 2], 0).context("--moves")?;
            let last = game.steps().iter().rfind(|step| !step.mv.is_pass());
            Line::of(&game, last.context("--moves: there is no move to drill")?.side())
        }
        _ => {
            let list = Box::new(Drills::new(args.side.unwrap_or(Side::First)));
            return console.converse(&host, list).map(drop);
        }
    };
    let line = Line { side: args.side.unwrap_or(line.side), ..line };
    let drill = Box::new(exercise(line, seed, &host.store)?);
    console.converse(&host, drill).map(drop)
}

impl Args {
    /// The studies of a repertoire, if a file is named or the moves have side lines.
    fn repertoire(&self) -> Result<Option<Vec<Game>>> {
        let study = |entry: Entry| {
            entry.warning.iter().for_each(|it| warn(format_args!("game {}: {it}", entry.number)));
            entry.game
        };
        if let Some(moves) = &self.moves {
            let entries = Reader::of_text(moves, &Options::of(Setup::new(reversi::kind())));
            let studies = entries
                .and_then(|it| it.map(|entry| entry.map(study)).collect::<Result<Vec<_>, _>>());
            return Ok(studies.ok().filter(|it| it.iter().flat_map(lines_of).nth(1).is_some()));
        }
        let Some(path) = self.file() else { return Ok(None) };
        let entries = self.reading.games(path, Vec::new())?;
        let studies =
            entries.map(|it| it.map(study).map_err(|it| input::naming(&input::name(path), it)));
        studies.collect::<Result<_>>().map(Some)
    }

    fn file(&self) -> Option<&Path> {
        let (name, path) = self.opening.as_deref().map(|it| (it, Path::new(it)))?;
        (name == "-" || path.is_file() || path.extension().is_some() && named(name).is_err())
            .then_some(path)
    }
}

/// A side by its name in any game.
fn read_side(text: &str) -> Result<Side, String> {
    let is_named =
        |&side: &Side| GAMES.iter().any(|it| it.side(side).name.eq_ignore_ascii_case(text));
    Side::BOTH.into_iter().find(is_named).map_or_else(|| Filter::colour(text), Ok)
}

fn list(study: &Game, is_json: bool) -> Result<()> {
    lines_of(study).into_iter().try_for_each(|line| {
        let moves: Vec<_> =
            line.steps().iter().filter(|it| !it.mv.is_pass()).map(|it| it.mv.as_str()).collect();
        print_line(
            line.opening(),
            &moves.join(if study.kind().id == "nim" { "," } else { " " }),
            is_json,
        )
    })
}

fn print_line(opening: Option<&str>, moves: &str, is_json: bool) -> Result<()> {
    match is_json {
        true if moves.contains(',') => print(json!({"opening": opening, "moves": moves})),
        true => print(json!({"opening": opening, "moves": moves.replace(' ', "")})),
        false => print(format_args!("{:18}{moves}", opening.unwrap_or_default())),
    }
}

/// The opening with this name, or else the only one whose name holds it.
fn named(text: &str) -> Result<Line, Usage> {
    let bare = |name: &str| fold(name).replace(|c: char| !c.is_alphanumeric(), "");
    let found: Vec<_> = Line::named().filter(|it| bare(&it.name).contains(&bare(text))).collect();
    match (found.iter().find(|it| bare(&it.name) == bare(text)), &found[..]) {
        (Some(line), _) | (_, [line]) => Ok(line.clone()),
        (_, []) => {
            Err(Usage(format!("{} is not an opening: games drill --list names them", quote(text))))
        }
        _ => {
            let names: Vec<_> = found.iter().map(|it| it.name.as_str()).collect();
            Err(Usage(format!("{} could be any of: {}", quote(text), names.join(", "))))
        }
    }
}
