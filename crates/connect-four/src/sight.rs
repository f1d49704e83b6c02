//! The board as a person sees it, who overlooks some of its lines of four.

use parlour_search::{Instant, Stop};

use crate::bits::{self, BOARD, STEPS};
use crate::budget::Budget;
use crate::{Limits, Position, estimate};

/// The way that a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Column,
    Row,
    Diagonal,
}

/// Those of [`STEPS`].
const DIRECTIONS: [Direction; 4] =
    [Direction::Column, Direction::Row, Direction::Diagonal, Direction::Diagonal];

/// Four cells in a line, which one player could still fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// It tells these four cells from any others.
    pub number: u8,
    /// The way that it runs.
    pub direction: Direction,
    /// Whether that player is the one to move.
    pub is_own: bool,
    /// Whether one stone, dropped now, would finish it.
    pub is_urgent: bool,
}

/// The lines that the player to move has in mind. To them, no other line wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub(crate) own: Lines,
    pub(crate) other: Lines,
}

/// For each of [`STEPS`], the first cells of some lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lines([u64; 4]);

impl Sight {
    /// That of a player who overlooks nothing.
    pub const ALL: Self = Self { own: Lines([BOARD; 4]), other: Lines([BOARD; 4]) };

    /// The lines of a position that the player `notices`.
    pub fn new(position: Position, notices: impl Fn(Line) -> bool) -> Self {
        let playable = bits::playable(position.filled);
        let [own, other] = [true, false].map(|is_own| {
            let stones = if is_own { position.own } else { position.other() };
            Lines(std::array::from_fn(|way| {
                let open = bits::lines(BOARD & !(position.filled ^ stones), STEPS[way]);
                let starts = (0..64).map(|cell| open & 1 << cell).filter(|&start| start != 0);
                let is_noticed = |&start: &u64| {
                    let missing = bits::spread(start, STEPS[way]) & !stones;
                    let is_urgent = missing.is_power_of_two() && missing & playable != 0;
                    let number = 64 * way as u8 + start.trailing_zeros() as u8;
                    notices(Line { number, direction: DIRECTIONS[way], is_own, is_urgent })
                };
                starts.filter(is_noticed).sum()
            }))
        });
        Self { own, other }
    }

    /// The columns that the player must choose among: those that win, or else those that stop the
    /// opponent's win, even in a game that is lost anyway. With neither in sight, it is all of them.
    pub fn choices(self, position: Position) -> Vec<u8> {
        let playable = bits::playable(position.filled);
        let wins = self.own.threats(position.own, position.filled) & playable;
        let blocks = self.other.threats(position.other(), position.filled) & playable;
        let cells = [wins, blocks].into_iter().find(|&it| it != 0).unwrap_or(playable);
        let is_chosen =
            |&(_, after): &(u8, Position)| (after.filled ^ position.filled) & cells != 0;
        position.moves().filter(is_chosen).map(|(column, _)| column).collect()
    }

    /// What each of the [choices](Self::choices) seems to be worth, looking as far ahead as the
    /// limits allow. It is an estimate between -1 and 1, or the score of a win or loss in sight.
    pub fn values(self, position: Position, limits: Limits, stop: &dyn Stop) -> Vec<(u8, f32)> {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let mut budget = Budget::new(limits.most_nodes(), deadline, Some(stop));
        let mut values: Vec<_> = self.choices(position).into_iter().map(|it| (it, 0.0)).collect();
        for depth in 0..limits.most_depth().min(estimate::DEEPEST) {
            let deeper = values.iter().map(|&(column, _)| {
                let after = position.play(column).expect("a choice is legal");
                let value = -estimate::value(after, self.passed(), depth, &mut budget).ok()?;
                Some((column, value as f32 / estimate::UNIT as f32))
            });
            let Some(deeper) = deeper.collect() else { break };
            values = deeper;
        }
        values
    }

    /// The same sight, once the other player is to move.
    pub(crate) fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }
}

impl Lines {
    /// Whether `stones` fill one of them.
    pub(crate) fn has_four(self, stones: u64) -> bool {
        STEPS.into_iter().zip(self.0).any(|(step, starts)| bits::lines(stones, step) & starts != 0)
    }

    /// The empty cells with which `stones` would fill one of them.
    pub(crate) fn threats(self, stones: u64, filled: u64) -> u64 {
        let mut found = 0;
        for (step, starts) in STEPS.into_iter().zip(self.0) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|place| stones >> (place * step));
            let (front, back) = (starts & a & b, starts & c & d);
            found |= back & b | (back & a) << step;
            found |= (front & d) << (2 * step) | (front & c) << (3 * step);
        }
        found & BOARD & !filled
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;

    #[test]
    fn a_player_who_notices_every_line_sees_the_true_threats() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..300 {
            let mut position = Position::default();
            while let Some((_, next)) = position.moves().choose(&mut rng) {
                let (Position { own, filled }, other) = (position, position.other());
                for sight in [Sight::ALL, Sight::new(position, |_| true)] {
                    assert_eq!(sight.own.threats(own, filled), bits::threats(own, filled));
                    assert_eq!(sight.other.threats(other, filled), bits::threats(other, filled));
                    assert_eq!(sight.own.has_four(next.other()), next.is_lost());
                }
                let urgent = Sight::new(position, |line| line.is_urgent);
                assert_eq!(urgent.choices(position), Sight::ALL.choices(position));
                position = next;
            }
        }
    }

    #[test]
    fn an_overlooked_line_is_neither_blocked_nor_feared() {
        // The first player has 1, 2 and 3 of a diagonal, and a stone in column 4 lets it be finished.
        let under: Position = "12234334737".parse().unwrap();
        let blind = |position| Sight::new(position, |line| line.direction != Direction::Diagonal);
        let value = |sight: Sight| {
            let values = sight.values(under, Limits::NONE.depth(2), &AtomicBool::new(false));
            values.into_iter().find(|it| it.0 == 4).unwrap().1
        };
        assert!(value(Sight::ALL) < -1.0 && value(blind(under)) > -1.0);

        let open: Position = "12234334747".parse().unwrap();
        assert_eq!(Sight::ALL.choices(open), [4]);
        assert_eq!(blind(open).choices(open).len(), 7);
    }
}
