//! `games puzzle`: puzzles near the player's rating.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use parlour_app::activity::Link;
use parlour_app::exercise::Goal;
use parlour_app::puzzles::{Puzzle, USUAL_COUNT, exercise, worksheet};
use parlour_games::coach::Theme;
use parlour_games::{Kind, quote};
use serde_json::{Map, Value, json};

use crate::console::Console;
use crate::host::Host;
use crate::options::{GameParser, Usage};
use crate::output::{buffered, print, warn};

const EXAMPLES: &str = "\
Examples:
  games puzzle reversi
  games puzzle reversi --theme parity
  games puzzle reversi --rating 600-900 --to html > worksheet.html
  games puzzle nim --list --json";

/// Solve puzzles near your rating
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game [default: choose from a list]
    #[arg(value_parser = GameParser)]
    game: Option<&'static Kind>,

    /// Only puzzles of this theme, such as parity
    #[arg(long, value_name = "T", requires = "game")]
    theme: Option<String>,

    /// Only the puzzle with this id
    #[arg(long, conflicts_with = "theme", requires = "game")]
    id: Option<String>,

    /// List the puzzles, the easiest first
    #[arg(long, requires = "game")]
    list: bool,

    /// List them as one JSON object each, with their answers
    #[arg(long, requires = "list")]
    json: bool,

    /// Write a worksheet to print, with the answers on another page
    #[arg(long, value_name = "FORMAT", value_parser = ["html"], ignore_case = true, requires = "game", conflicts_with = "list")]
    to: Option<String>,

    /// Put this many puzzles on it, up to 200 [default: 6, which fill a page]
    #[arg(long, value_name = "N", requires = "to", value_parser = clap::value_parser!(u16).range(1..=200))]
    count: Option<u16>,

    /// Only puzzles with these ratings, such as 600-900, or within 150 of one
    #[arg(long, value_name = "R", requires = "game", conflicts_with = "id", value_parser = read_ratings)]
    rating: Option<RangeInclusive<u16>>,

    /// Make the choice repeat: the same seed and answers give the same puzzles
    #[arg(long, value_name = "N", requires = "game")]
    seed: Option<u64>,
}

pub fn run(args: Args) -> Result<()> {
    let Some(game) = args.game else {
        return Console::stdio().visit(&Host::default(), &Link::to(["puzzle"])).map(drop);
    };
    let theme = args.theme.as_deref().map(|text| read_theme(game, text)).transpose()?;
    let mut puzzles = match &args.id {
        Some(id) => vec![Puzzle::named(game, id).ok_or_else(|| {
            Usage(format!("--id: {} has no puzzle {} (--list shows them)", game.name, quote(id)))
        })?],
        None => Puzzle::of(game, theme),
    };
    let (ratings, seed) =
        (args.rating.unwrap_or(0..=u16::MAX), args.seed.unwrap_or_else(rand::random));
    puzzles.retain(|it| ratings.contains(&it.rating));
    ensure!(
        !puzzles.is_empty(),
        "no such puzzle is rated from {} to {}",
        ratings.start(),
        ratings.end()
    );
    if args.list {
        return Ok(list(&puzzles, args.json)?);
    } else if args.to.is_some() {
        let count = args.count.map_or(USUAL_COUNT, usize::from);
        if args.count.is_some() && puzzles.len() < count {
            warn(format_args!("there are only {} such puzzles, so it has them all", puzzles.len()));
        }
        return print(worksheet(&puzzles, theme, count, seed));
    }
    let host = Host::default();
    let activity = host.with_context(|cx| exercise(puzzles, theme, None, seed, cx))?;
    Console::stdio().converse(&host, Box::new(activity)).map(drop)
}

fn read_ratings(text: &str) -> Result<RangeInclusive<u16>, String> {
    const NEAR: u16 = 150;
    match text.split('-').map(|it| it.trim().parse::<u16>()).collect::<Vec<_>>()[..] {
        [Ok(one)] => Ok(one.saturating_sub(NEAR)..=one.saturating_add(NEAR)),
        [Ok(low), Ok(high)] if low <= high => Ok(low..=high),
        _ => Err("it is neither a rating such as 800, nor ratings such as 600-900".into()),
    }
}

/// A theme that has puzzles, by its id or its name.
fn read_theme(game: &'static Kind, text: &str) -> Result<Theme, Usage> {
    let has_puzzles = |&theme: &Theme| Puzzle::all(game).any(|it| it.has(theme));
    let themes = Theme::of(game).iter().copied();
    let is_named =
        |it: &Theme| [it.id(), it.name()].iter().any(|it| it.eq_ignore_ascii_case(text.trim()));
    themes.clone().filter(is_named).find(has_puzzles).ok_or_else(|| {
        let ids = themes.filter(has_puzzles).map(Theme::id).collect::<Vec<_>>().join(", ");
        Usage(format!("--theme: {} has no puzzles on {} (it has {ids})", game.name, quote(text)))
    })
}

fn list(puzzles: &[Puzzle], is_json: bool) -> io::Result<()> {
    let mut out = buffered();
    if !is_json {
        writeln!(out, "Id      Rating  Goal  Themes")?;
    }
    for it in puzzles {
        if is_json {
            writeln!(out, "{}", to_json(it))?;
        } else {
            let themes = it.themes().collect::<Vec<_>>().join(", ");
            let line = format!("{}  {:>6}  {:4}  {themes}", it.id, it.rating, goal(it));
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    out.flush()
}

fn goal(puzzle: &Puzzle) -> &'static str {
    match puzzle.goal {
        Goal::Win => "win",
        Goal::Draw => "draw",
        Goal::Best => "best",
    }
}

fn to_json(puzzle: &Puzzle) -> Value {
    let line: Vec<_> = puzzle.line().collect();
    let mut object = json!({
        "id": puzzle.id,
        "game": puzzle.game.id,
        "position": puzzle.position,
        "goal": goal(puzzle),
        "answers": line[..1],
        "line": line,
        "turns": puzzle.turns,
        "themes": puzzle.themes().collect::<Vec<_>>(),
        "rating": puzzle.rating,
        "exact": puzzle.is_exact(),
    });
    let options: Map<_, _> = puzzle.options().map(|(name, it)| (name.into(), it.into())).collect();
    if !options.is_empty() {
        object["options"] = options.into();
    }
    object
}
