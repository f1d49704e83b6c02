//! The list of features. The menu, the addresses and the database's tables all come from it.

use anyhow::{Result, bail};
use parlour_games::quote;

use crate::activity::{Activity, Context, Entry, Feature, Link};
use crate::store::Schema;
use crate::{
    analysis, backup, history, lessons, library, openings, play, practice, profiles, progress,
    puzzles, review, scoresheet, today,
};

/// In the order of the menu.
const FEATURES: &[Feature] = &[
    today::FEATURE,
    lessons::FEATURE,
    puzzles::FEATURE,
    practice::FEATURE,
    progress::FEATURE,
    analysis::FEATURE,
    library::FEATURE,
    openings::FEATURE,
    scoresheet::FEATURE,
    play::FEATURE,
    review::FEATURE,
    history::FEATURE,
    profiles::FEATURE,
    backup::FEATURE,
];

/// The entries of every front end's menu, after the games.
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    FEATURES.iter().flat_map(|feature| feature.entries)
}

pub fn schema() -> Schema {
    Schema::new(FEATURES.iter().map(|feature| feature.tables))
}

/// The activity that a link leads to.
pub fn open(link: &Link, cx: &mut Context) -> Result<Box<dyn Activity>> {
    for feature in FEATURES {
        if let Some(activity) = (feature.open)(link, cx)? {
            return Ok(activity);
        }
    }
    bail!("there is no page at {}", quote(&link.address))
}
