//! Why a move in Nim was a mistake.

use super::rules::Take;
use super::{GAME, Nim};
use crate::RankedMove;
use crate::coach::Reasons;
use crate::interface::rules::Rules;
use crate::interface::text::{count, join};

/// The most rows that a sum is written out for.
const ROWS_SHOWN: usize = 8;

impl Reasons for Nim {
    fn reason(&self, played: &RankedMove<Take>, best: &RankedMove<Take>) -> Option<String> {
        let after = self.after(played.mv);
        if after.moves().next().is_none() {
            return self.misere().then(|| "It takes the last pin, which loses.".into());
        }
        // With a limit of K, a reply can bring any move up to K + 1 pins, so those don't count.
        let cycle = self.max_take().and_then(|most| most.checked_add(1));
        let cycle = cycle.filter(|&cycle| self.rows().iter().any(|&pins| pins >= cycle));
        let sizes = |nim: &Self| -> Vec<_> {
            let sizes = nim.rows().iter().map(|&pins| cycle.map_or(pins, |cycle| pins % cycle));
            sizes.filter(|&pins| pins > 0).collect()
        };
        let only_singles = |nim: &Self| self.misere() && sizes(nim).iter().all(|&pins| pins == 1);
        let it = cycle.map_or("It".into(), |cycle| format!("Counting each row modulo {cycle}, it"));
        let (other, left) = (GAME.side(after.to_move()).name, sizes(&after));

        // When the last pin loses, the nim-sum is the guide only until no longer row is left.
        Some(if only_singles(&after) {
            let singles = count(left.len(), "single pin");
            format!("{it} leaves {other} {singles}, rather than an odd number of them.")
        } else if only_singles(&self.after(best.mv)) {
            format!("{it} misses the chance to leave {other} just an odd number of single pins.")
        } else {
            let sum = left.iter().fold(0, |sum, pins| sum ^ pins);
            let working = match left.len() {
                2..=ROWS_SHOWN => format!(" ({})", join(&left, " xor ")),
                _ => String::new(),
            };
            format!("{it} leaves {other} a nim-sum of {sum}{working}, rather than 0.")
        })
    }
}
