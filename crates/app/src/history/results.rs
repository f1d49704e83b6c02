//! How a person has fared against the computer.

use std::collections::BTreeMap;

use parlour_games::Level;

use crate::store::Saved;

/// A person's finished games against one level. Only results that were earned are told apart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub assisted: usize,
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
        let results = all.entry((saved.game.name, level)).or_default();
        *match outcome.winner() {
            _ if !saved.help.is_empty() => &mut results.assisted,
            Some(winner) if winner == person => &mut results.won,
            Some(_) => &mut results.lost,
            None => &mut results.drawn,
        } += 1;
    }
    all
}
