//! How a person has fared against the computer.

use std::collections::BTreeMap;

use parlour_games::{Level, Side};

use super::{Outcome, Saved};

/// A person's finished games against one level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// The results in these games, by the game's name and the level.
pub fn results<'a>(
    games: impl IntoIterator<Item = &'a Saved>,
) -> BTreeMap<(&'static str, Level), Results> {
    let mut all = BTreeMap::<_, Results>::new();
    for saved in games {
        let (Some((person, level)), Some(outcome)) = (saved.against(), saved.outcome) else {
            continue;
        };
        all.entry((saved.game.name, level)).or_default().count(outcome, person);
    }
    all
}

impl Results {
    fn count(&mut self, outcome: Outcome, person: Side) {
        match outcome.winner() {
            Some(winner) if winner == person => self.won += 1,
            Some(_) => self.lost += 1,
            None => self.drawn += 1,
        }
    }
}
