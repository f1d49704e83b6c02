//! What Reversi adds to its review.

use parlour_reversi::{Move, Position};

use super::Reversi;
use super::motifs::{self, looks, measures};
use crate::Limits;
use crate::coach::{AnyCause, Area, Odds, Reasons, ReviewedMove, Scale, Searches};

impl Reasons for Reversi {
    const SCALE: Scale =
        Scale { inaccuracy: 2.0, margins: Some([6.0, 12.0]), lead: 4.0, has_defences: true };

    fn searches(&self, deep: bool) -> Searches {
        let empties = Position::from(self).empties().len();
        let solving = match (empties, deep) {
            (0..=20, _) | (21..=24, true) => Some(Limits::NONE),
            (21..=24, false) => Some(Limits::NONE.nodes(2_500_000)),
            (25..=28, true) => Some(Limits::NONE.nodes(300_000_000)),
            _ => None,
        };
        let (depth, nodes) = if deep { (18, 8_000_000) } else { (12, 400_000) };
        let ahead = |depth| Limits::NONE.depth(depth).nodes(nodes);
        // Near the end, a search that reaches it errs much less for little more work.
        let to_the_end = Limits::NONE.estimate_only().nodes(nodes * 3 / 2);
        let (choosing, estimating) = match empties {
            ..=24 => (to_the_end, to_the_end),
            _ => (ahead(depth - 1), ahead(depth)),
        };
        Searches { solving, choosing, estimating }
    }

    fn causes(&self, played: &[Move], best: &[Move]) -> Vec<AnyCause> {
        motifs::find(self.into(), played, best)
    }

    fn odds(reviewed: &ReviewedMove) -> Option<Odds> {
        super::people::finding::odds(reviewed)
    }

    fn area(&self, mv: Move) -> Option<Area> {
        let Move::Place(square) = mv else { return None };
        let (name, spots) = measures::quarter(square);
        Some(Area { name: format!("the {name} quarter of the board"), spots })
    }

    fn is_glaring(&self, played: Move, best: Move) -> bool {
        motifs::offered(self.into(), played, best).is_some()
    }

    fn lures(&self, best: Move) -> Vec<Move> {
        looks::lures(self.into(), best)
    }

    fn feature(&self, best: Move) -> Option<String> {
        looks::feature(self.into(), best)
    }

    fn subject(mv: Move) -> String {
        mv.to_string()
    }

    fn phase(&self) -> Option<usize> {
        Some(motifs::phase(self.into()))
    }
}
