//! Labelled positions, made from games.

use anyhow::Result;
use parlour_reversi::training::{PHASES, phase};
use parlour_reversi::{Color, Position, Squares};
use rand::{Rng, RngExt};

use crate::game::{self, Turn};

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub own: u64,
    pub other: u64,
    /// In disks, for the side to move.
    pub label: f32,
}

impl Sample {
    pub fn new(position: Position, label: f32) -> Self {
        let mover = position.to_move();
        Self { own: position.discs(mover).0, other: position.discs(!mover).0, label }
    }

    pub fn empties(self) -> u32 {
        (self.own | self.other).count_zeros()
    }

    pub fn position(self) -> Position {
        Position::new(Squares(self.own), Squares(self.other), Color::Black)
            .expect("no square has two disks")
    }
}

/// Samples by phase, as a batch trains one phase's layers.
#[derive(Default)]
pub struct Samples {
    pub training: [Vec<Sample>; PHASES],
    /// From games that no fit sees.
    pub held_out: Vec<Sample>,
}

impl Samples {
    /// Those of one file. Every fortieth game is held out.
    pub fn of(mut bytes: &[u8], rng: &mut impl Rng) -> Result<Self> {
        let (mut samples, mut games) = (Self::default(), 0);
        while !bytes.is_empty() {
            games += 1;
            for sample in label(&game::read(&mut bytes)?) {
                let empties = sample.empties();
                if games % 40 == 0 {
                    samples.held_out.push(sample);
                } else if rng.random_bool(share_kept(empties)) {
                    samples.training[phase(empties)].push(sample);
                }
            }
        }
        Ok(samples)
    }

    pub fn and(mut self, more: Self) -> Self {
        self.training.iter_mut().zip(more.training).for_each(|(all, more)| all.extend(more));
        self.held_out.extend(more.held_out);
        self
    }
}

/// The first positions repeat in every game, and the last are solved rather than evaluated.
fn share_kept(empties: u32) -> f64 {
    match empties {
        55.. => 0.03,
        52.. | ..=7 => 0.2,
        _ => 1.0,
    }
}

/// Labels by TD(λ): a position's searched value, plus a share of how wrong the later values turned
/// out. That carries the exact values at the end back through the game, faster than search alone
/// would. What a random move threw away is not counted.
fn label(game: &[(Position, Turn)]) -> impl Iterator<Item = Sample> {
    const LAMBDA: f32 = 0.7;
    // For Black: the next position's value, and how much its label differs.
    let (mut next, mut correction) = (None, 0.0);
    game.iter().rev().map(move |&(position, turn)| {
        let sign = if position.to_move() == Color::Black { 1.0 } else { -1.0 };
        let value = sign * turn.value;
        let surprise = next.filter(|_| !turn.random).map_or(0.0, |next| next - value);
        (next, correction) = (Some(value), LAMBDA * (correction + surprise));
        Sample::new(position, (sign * (value + correction)).clamp(-64.0, 64.0))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_surprise_flows_back_unless_a_random_move_caused_it() {
        let labels = |random| {
            let mut position = Position::START;
            let game = [("f5", 1.0, false), ("d6", -1.0, random), ("c3", 11.0, false)];
            let game = game.map(|(square, value, random)| {
                let (before, square) = (position, square.parse().unwrap());
                position = crate::selfplay::after(position, square);
                (before, Turn { square, value, random })
            });
            label(&game).map(|sample| (sample.label * 10.0).round()).collect::<Vec<_>>()
        };
        assert_eq!(labels(false), [110.0, -80.0, 59.0]);
        assert_eq!(labels(true), [110.0, -10.0, 10.0]);
    }
}
