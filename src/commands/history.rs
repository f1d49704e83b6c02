//! `games history`: past games, and the results by game and level.

use anyhow::{Context, Result};
use parlour_app::activity::Link;
use parlour_app::history::{Results, results};
use parlour_app::screen::safe;
use parlour_app::store::Saved;
use parlour_games::{Kind, Player};
use serde_json::json;

use crate::console::{Console, Leave};
use crate::options::GameParser;
use crate::output::{Batch, warn};

/// How many games the games master lists.
const LISTED_IN_MENU: usize = 10;

/// List past games and results
#[derive(clap::Args)]
pub struct Args {
    /// List only games of this kind
    #[arg(value_parser = GameParser)]
    game: Option<&'static Kind>,

    /// Write one JSON object a game
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let batch = Batch::quiet();
    let mut games = oldest_first(|damaged| batch.fail(damaged))?;
    games.retain(|saved| args.game.is_none_or(|game| game == saved.game));
    if args.json {
        games.iter().try_for_each(|saved| batch.print(to_json(saved)))?;
    } else {
        batch.print(report(&games, games.iter().map(line).collect()))?;
    }
    batch.finish()
}

/// The entry in the games master's menu. The latest game is number 1.
pub fn from_menu(console: &mut Console) -> Result<Leave> {
    let games = oldest_first(warn)?;
    let listed = &games[games.len().saturating_sub(LISTED_IN_MENU)..];
    let numbered = listed.iter().zip((1..=listed.len()).rev());
    let lines = numbered.map(|(saved, number)| format!("{number:>2}) {}", line(saved)));
    console.say(report(&games, lines.collect()))?;
    if !games.is_empty() {
        console.say("To review a game or go on with it, type h and its number, such as h 1.")?;
    }
    Ok(Leave::Menu)
}

/// The game that has this number in the menu's history.
pub fn link_of(number: usize) -> Result<Link> {
    let found = crate::host::store().games()?.flatten().zip(1..).find(|it| it.1 == number);
    let (saved, _) = found.with_context(|| format!("the history has no game {number}"))?;
    Ok(Link::to(["game", &saved.name]))
}

fn oldest_first(mut damaged: impl FnMut(anyhow::Error)) -> Result<Vec<Saved>> {
    let store = crate::host::store();
    let mut games: Vec<_> = store.games()?.filter_map(|it| it.map_err(&mut damaged).ok()).collect();
    games.reverse();
    Ok(games)
}

fn to_json(saved: &Saved) -> serde_json::Value {
    json!({
        "game": saved.game.id,
        "started": saved.started.to_string(),
        "first": saved.players[0].to_string(),
        "second": saved.players[1].to_string(),
        "names": saved.names(),
        "you": saved.own_side().map(|side| ["first", "second"][side.index()]),
        "finished": saved.outcome.is_some(),
        "result": saved.outcome,
        "score": saved.score,
        "moves": saved.moves().collect::<Vec<_>>(),
        "ending": saved.ending,
        "clock": saved.clock(),
        "assisted": !saved.help.is_empty(),
        "help": saved.help,
        "file": saved.path,
    })
}

/// The lines for some games, and then a person's results against each level in all of them.
fn report(games: &[Saved], mut lines: Vec<String>) -> String {
    if games.is_empty() {
        return "No games have been played yet.".into();
    }

    let results = results(games);
    if !results.is_empty() {
        lines.push("\nYour results  Level    Won  Drawn   Lost  Assisted".into());
    }
    for ((game, level), Results { won, drawn, lost, assisted }) in results {
        lines.push(format!("{game:<13} {level:>5} {won:>6} {drawn:>6} {lost:>6} {assisted:>9}"));
    }
    lines.join("\n")
}

fn line(saved: &Saved) -> String {
    let [first, second] = saved.players.map(|player| match player {
        Player::Human => "human".into(),
        Player::Computer(level) => format!("level {level}"),
    });
    let has_friend = saved.against().is_none() && saved.own_side().is_some();
    let players = if has_friend { safe(&saved.who()) } else { format!("{first} v {second}") };
    format!("{}  {:<13} {players:<20} {}", saved.date, saved.game.name, saved.result())
}
