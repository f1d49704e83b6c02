//! `games library remove` and `games library restore`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail, ensure};
use parlour_app::library::{Filter, Matches, Restored};
use parlour_app::screen::{plural, safe};
use parlour_app::store::Store;

use crate::output::print;

/// How many names are shown of a kind that wasn't searched for.
const SAMPLE: usize = 5;

pub fn by_numbers(store: &Store, numbers: &[i64]) -> Result<()> {
    let known = store.find_games(&Filter::default(), None)?;
    if let Some(number) = numbers.iter().find(|number| known.binary_search(number).is_err()) {
        bail!("the library has no game {number}, so nothing was removed");
    }
    remove(store, numbers)
}

pub fn by_search(store: &Store, filter: &Filter, yes: bool) -> Result<()> {
    let matches = store.games_to_remove(filter)?;
    let left = list("Left alone, since the name is not the same", &matches.namesakes, usize::MAX);
    if yes || matches.ids.is_empty() {
        remove(store, &matches.ids)?;
        return Ok(write!(io::stdout(), "{left}")?);
    }
    write!(io::stderr(), "{}{left}", summary(&matches, filter))?;
    let games = plural(matches.ids.len(), "game");
    ensure!(
        io::stdin().is_terminal() && io::stderr().is_terminal(),
        "nothing was removed, since there is no terminal to ask at: add --yes to remove {games}"
    );
    write!(io::stderr(), "You can undo this with: games library restore\nRemove {games}? (y/n): ")?;
    let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" => remove(store, &matches.ids),
        _ => print("Nothing was removed."),
    }
}

fn remove(store: &Store, ids: &[i64]) -> Result<()> {
    let removed = if ids.is_empty() { 0 } else { store.remove_games(ids)? };
    print(format_args!("Removed {}.", plural(removed, "game")))
}

/// Every name that the search fits, or some of the players and the events if it was for neither.
fn summary(matches: &Matches, filter: &Filter) -> String {
    let (player, event) = (filter.player.is_some(), filter.event.is_some());
    let others = if player || event { 0 } else { SAMPLE };
    let most = |is_wanted| if is_wanted { usize::MAX } else { others };
    list("Players", &matches.players, most(player)) + &list("Events", &matches.events, most(event))
}

/// Lines for the names that have most games.
fn list(heading: &str, counts: &BTreeMap<String, usize>, most: usize) -> String {
    if counts.is_empty() || most == 0 {
        return String::new();
    }
    let mut names: Vec<_> = counts.iter().collect();
    names.sort_by_key(|it| Reverse(it.1));
    let mut text = format!("{heading}:\n");
    for (name, &games) in names.iter().copied().take(most) {
        text += &format!("  {} ({})\n", safe(name), plural(games, "game"));
    }
    if names.len() > most {
        text += &format!("  and {} more\n", names.len() - most);
    }
    text
}

pub fn restore(store: &Store) -> Result<()> {
    let Some(Restored { games, renumbered, known, damaged }) = store.restore_games()? else {
        return print("There is nothing to restore.");
    };
    let mut text = format!("Restored {}.", plural(games, "game"));
    for (count, fate) in [
        (renumbered, "had to take a new number"),
        (known, "had been added again already"),
        (damaged, "had been damaged, and could not be read"),
    ] {
        if count > 0 {
            text += &format!(" {} {fate}.", plural(count, "game"));
        }
    }
    print(text)
}
