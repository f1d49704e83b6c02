//! How likely a player was to find a good enough move.

use parlour_reversi::Square;

use super::Leanings;
use crate::Level;
use crate::coach::{Odds, ReviewedMove};
use crate::games::reversi::position_of;

/// A move is good enough if it loses less than so many disks, or than this share of a larger error.
const TOO_FAR: f32 = 2.0;
const SHARE: f32 = 1.0 / 3.0;

/// Only the played move and the best have been searched deeply. Another counts as good enough if a
/// short search puts it near the best, and unless the played move is as good, well above that.
pub fn odds(it: &ReviewedMove) -> Option<Odds> {
    let leanings = Leanings::of(position_of(&it.before)?);
    let [played, best] = [&it.played, &it.best].map(|it| it.mv.as_str().parse::<Square>().ok());
    let (played, best, is_good) = (played?, best?, it.loss < TOO_FAR);
    let above_played = if is_good { f32::MIN } else { leanings.value(played) + it.loss / 2.0 };
    let least = above_played.max(leanings.value(best) - TOO_FAR.max(SHARE * it.loss));
    let is_enough = |square| match square == played {
        true => is_good,
        false => square == best || leanings.value(square) > least,
    };
    let mut odds = Odds::default();
    for (place, level) in (1..=9).filter_map(Level::new).enumerate() {
        for (square, chance) in leanings.chances(level) {
            odds.played[place] += if square == played { chance } else { 0.0 };
            odds.good[place] += if is_enough(square) { chance } else { 0.0 };
        }
    }
    Some(odds)
}
