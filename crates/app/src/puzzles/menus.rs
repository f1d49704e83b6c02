//! Choosing a game for puzzles, and a theme.

use anyhow::Result;
use parlour_games::coach::Theme;
use parlour_games::{GAMES, Kind};

use super::{Puzzle, Tally, link};
use crate::activity::Context;
use crate::activity::menu::Menu;
use crate::screen::{Card, Item, Picture, plural};

fn solved(Tally { tried, solved }: Tally) -> String {
    if tried == 0 { "-".into() } else { format!("{solved} of {tried}") }
}

/// Such as `120 puzzles. You solved 3 of 4.`
fn note(all: usize, tally: Tally) -> String {
    let own = (tally.tried > 0).then(|| format!(" You solved {}.", solved(tally)));
    format!("{}.{}", plural(all, "puzzle"), own.unwrap_or_default())
}

pub fn games(cx: &mut Context) -> Menu {
    let words = "Each puzzle comes from a game between two of the computer's levels, and has \
                     one good move. Its rating is an estimate, from how well the levels do at it.";
    let columns = &["Game", "Puzzles", "Solved", "Your rating"];
    let mut page = Menu::new(&["Puzzles"], words, columns);
    let records = GAMES.iter().map(|game| cx.store.record(game)).collect::<Result<Vec<_>>>();
    let mut records = cx.ok(records).unwrap_or_default().into_iter();
    for &game in GAMES {
        let (record, all) = (records.next().unwrap_or_default(), Puzzle::all(game).count());
        let cells = [game.name.into(), all.to_string(), solved(record.total()), record.cell()];
        let mut card = Card::new(game.name, note(all, record.total()), Picture::of_kind(game));
        if !record.puzzles.is_empty() {
            card.badge = [record.cell(), "your rating".into()];
        }
        page.add(Item::new(cells, "").with(card), link(game, None));
    }
    page
}

pub fn themes(game: &'static Kind, cx: &mut Context) -> Menu {
    let title = [game.name, "Puzzles", "Themes"];
    let mut page = Menu::new(&title, "Choose a theme.", &["Theme", "Puzzles", "Solved"]);
    let (record, all) =
        (cx.ok(cx.store.record(game)).unwrap_or_default(), Puzzle::all(game).collect::<Vec<_>>());
    for theme in [None].into_iter().chain(Theme::of(game).iter().copied().map(Some)) {
        let puzzles = all.iter().filter(|it| theme.is_none_or(|theme| it.has(theme)));
        let (count, easiest) = (puzzles.clone().count(), puzzles.clone().next());
        let tally = Tally::sum(puzzles.map(|it| record.of(it)));
        if let Some(easiest) = easiest {
            let name = theme.map_or("Any theme", Theme::name);
            let cells = vec![name.into(), count.to_string(), solved(tally)];
            let card = Card::new(name, note(count, tally), Picture::of(easiest.start().state()));
            let item = Item::new(cells, theme.map_or("", Theme::advice)).with(card);
            page.add(item, link(game, theme));
        }
    }
    page
}
