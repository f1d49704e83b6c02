//! What is asked in one sitting.

use parlour_games::{Kind, quote};

use super::Practice;
use crate::activity::menu::Menu;
use crate::activity::{Context, Entry, Feature, Link, Opened, kinds, opened};
use crate::cards::{Card, schedule};
use crate::exercise::Exercise;
use crate::review::Grading;
use crate::screen::{Item, plural};
use crate::store::Tables;

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'c',
        word: "practice",
        label: "Practice",
        about: "Your own mistakes, missed puzzles and openings, as they fall due.",
        group: "Learn",
    }],
    tables: Tables { steps: &[(1, schedule::TABLES)], merge: schedule::merge },
    open,
};

/// The most cards in one sitting.
const CARDS: usize = 20;
/// The most games that are graded before it.
pub const GRADED: usize = 3;

/// The cards that are due, once the mistakes of the latest games are among them.
fn open(link: &Link, cx: &mut Context) -> Opened {
    if link.parts() == ["practice", "bring-back"] {
        let count = cx.store.bring_back_cards(None)?;
        cx.note(format!("Brought back {}.", plural(count, "card")));
        return cards(None, CARDS, cx);
    }
    match (link.page("practice"), link.page("cards")) {
        (Some(kind), _) => match cx.store.to_grade(&kinds(kind), GRADED)? {
            games if games.is_empty() => cards(kind, CARDS, cx),
            games => opened(Grading::new(games, Some(Link::to_page("cards", kind)))),
        },
        (_, Some(kind)) => cards(kind, CARDS, cx),
        _ => Ok(None),
    }
}

/// No more than so many of the cards that are due.
pub fn cards(game: Option<&'static Kind>, most: usize, cx: &mut Context) -> Opened {
    let (mut cards, mut due, mut aside, mut waits) = (Vec::new(), 0, 0, Vec::new());
    for game in kinds(game) {
        cards.extend(cx.store.due_cards(game, (most - cards.len()) as u32)?);
        let counts = cx.store.card_counts(game)?;
        (due, aside) = (due + counts.due, aside + counts.aside);
        waits.extend(counts.wait);
    }
    let mut unreadable = |card: &Card| {
        cx.problem(format_args!(
            "the card {} can't be read, and was passed over",
            quote(&card.key)
        ));
    };
    if let Some(practice) = Practice::new(cards, due, &mut unreadable) {
        return opened(Exercise::new(practice));
    }
    let sequel = match waits.into_iter().min() {
        Some(seconds) => format!("The next card comes back in {}.", roughly(seconds)),
        None => "Your mistakes against the computer, the puzzles that you miss and the \
                     openings that you drill become cards, which come back here."
            .into(),
    };
    let mut page = Menu::new(&["Practice"], format!("Nothing is due. {sequel}"), &[]);
    if aside > 0 {
        let item = Item::new(["Bring back the cards that you put aside".into()], "");
        page.add(item, Link::to(["practice", "bring-back"]));
    }
    opened(page)
}

/// A wait, in the largest unit that it fills.
fn roughly(seconds: u64) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let (length, unit) = units.into_iter().find(|it| seconds >= it.0).unwrap_or(units[2]);
    plural(((seconds + length / 2) / length).max(1) as usize, unit)
}
