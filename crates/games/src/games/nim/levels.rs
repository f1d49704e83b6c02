//! Nim's levels. None knows the nim-sum: each knows the safe positions up to some size by heart.

use rand::RngExt;

use super::{Nim, Take};
use crate::interface::random::Random;
use crate::interface::rules::Rules;
use crate::opponents::chooser::Chooser;
use crate::opponents::level::Rung;

pub(super) const LADDER: [Rung; 11] = [
    Rung(380, "It takes pins at random."),
    Rung(600, "It takes the last row when it can, and doesn't think of your reply."),
    Rung(820, "It avoids leaving you a win on the spot, but sees little else."),
    Rung(1010, "It sees how the last few pins will go."),
    Rung(1260, "It knows to leave two equal rows, if they are short."),
    Rung(1450, "It leaves equal rows, and sometimes remembers that 1, 2, 3 is safe."),
    Rung(1640, "It knows pairs of rows and 1, 2, 3, but guesses while many pins are left."),
    Rung(1820, "It knows most of the small safe positions, such as 1, 4, 5."),
    Rung(1930, "It guesses only at the start of a game."),
    Rung(2020, "It knows nearly every safe position of a usual game."),
    Rung(2050, "It knows the nim-sum, and never lets a win slip."),
];

/// The [`size`] of the largest safe position that each level recalls, give or take a half.
const REACHES: [f64; 9] = [0.75, 0.85, 1.6, 3.4, 5.1, 7.8, 11.5, 16.0, 24.0];

/// How many moves a level above the first thinks of, before it settles for one that it sees is bad.
const THOUGHT_OF: usize = 8;

/// It plays to a safe position that it knows, and otherwise tries not to let the opponent do so.
pub(super) fn choose(game: &Nim, mut chooser: Chooser) -> Option<Take> {
    let reach = chooser.among(&REACHES) * chooser.random.random_range(0.5..1.5);
    // Everyone sees the move that ends the game, or that leaves the pin which loses it.
    let reach = (reach as u64).max(game.misere().into());
    let guesses = if chooser.level.number() > 1 { THOUGHT_OF } else { 0 };
    let random = &mut chooser.random;
    let is_fine = |&take: &Take| known_win(&game.after(take), reach).is_none();
    known_win(game, reach)
        .or_else(|| (0..guesses).filter_map(|_| guess(game, random)).find(is_fine))
        .or_else(|| guess(game, random))
}

/// The winning move that leaves the smallest position, if that is within reach.
fn known_win(game: &Nim, reach: u64) -> Option<Take> {
    let theory = game.theory();
    let wins = (0..game.rows().len()).filter_map(|row| theory.winning_move(row));
    let known = wins.map(|take| (take, size(&game.after(take)))).filter(|it| it.1 <= reach);
    known.min_by_key(|it| it.1).map(|it| it.0)
}

/// How much there is to keep in mind: the pins, with equal rows counted once.
fn size(game: &Nim) -> u64 {
    let mut rows = game.rows().to_vec();
    rows.sort_unstable();
    rows.dedup();
    rows.into_iter().fold(0, u64::saturating_add)
}

/// A person who can't tell takes few pins more often than many.
fn guess(game: &Nim, random: &mut Random) -> Option<Take> {
    let take = game.random_move(random)?;
    Some(Take { pins: take.pins.min(random.random_range(1..=game.most(take.row))), ..take })
}
