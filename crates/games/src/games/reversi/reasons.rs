//! What Reversi adds to its review.

use parlour_reversi::{Color, Move, Position};

use super::Reversi;
use super::motifs::{self, looks, measures};
use crate::coach::{AnyCause, Area, Reasons, Scale, Searches};
use crate::interface::text::plural;
use crate::{Limits, Side};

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

    fn difference(&self, best: &Self, mover: Side) -> Option<String> {
        let own = if mover == Side::First { Color::Black } else { Color::White };
        let positions = [self, best].map(Position::from);
        let counts = |of: fn(Position, Color) -> u64, color| {
            positions.map(|position| of(position, color).count_ones())
        };
        let assets =
            [("move", measures::moves as fn(_, _) -> _), ("stable disk", measures::stable)];
        assets.into_iter().find_map(|(noun, of)| {
            let (color, [played, best]) = match (counts(of, own), counts(of, !own)) {
                (it @ [played, best], _) if best >= played + 3 => (own, it),
                (_, it @ [played, best]) if played >= best + 3 => (!own, it),
                _ => return None,
            };
            Some(format!("{color} has {}, against {best} in the best line", plural(played, noun)))
        })
    }

    fn area(&self, mv: Move) -> Option<Area> {
        let Move::Place(square) = mv else { return None };
        let (name, spots) = measures::quarter(square);
        Some(Area { name: format!("the {name} quarter of the board"), spots })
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
