//! Labelled positions, made from games.

use anyhow::Result;
use parlour_reversi::book::Symmetry;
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
    /// One of the eight turns and reflections, all of which have the same value.
    pub fn transformed(self, symmetry: u8) -> Self {
        let turn = Symmetry::ALL[usize::from(symmetry % 8)];
        Self { own: turn.apply(self.own), other: turn.apply(self.other), ..self }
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
    /// Adds the games of one file. Every fortieth is held out.
    pub fn add(&mut self, mut bytes: &[u8], lambda: f32, rng: &mut impl Rng) -> Result<()> {
        let mut games = 0;
        while !bytes.is_empty() {
            games += 1;
            for sample in label(&game::read(&mut bytes)?, lambda) {
                let empties = sample.empties();
                if games % 40 == 0 {
                    self.held_out.push(sample);
                } else if rng.random_bool(share_kept(empties)) {
                    self.training[phase(empties)].push(sample);
                }
            }
        }
        Ok(())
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
fn label(game: &[(Position, Turn)], lambda: f32) -> impl Iterator<Item = Sample> {
    // For Black: the next position's value, and how much its label differs.
    let (mut next, mut correction) = (None, 0.0);
    game.iter().rev().map(move |&(position, turn)| {
        let mover = position.to_move();
        let sign = if mover == Color::Black { 1.0 } else { -1.0 };
        let value = sign * turn.value;
        let surprise = next.filter(|_| !turn.random).map_or(0.0, |next| next - value);
        (next, correction) = (Some(value), lambda * (correction + surprise));
        let label = (sign * (value + correction)).clamp(-64.0, 64.0);
        Sample { own: position.discs(mover).0, other: position.discs(!mover).0, label }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_eight_symmetries_differ_and_keep_the_moves() {
        let play = |position: Position, mv: &str| position.play(mv.parse().unwrap()).unwrap();
        let position = ["f5", "d6", "c3", "d3"].into_iter().fold(Position::START, play);
        let (own, other) =
            (position.discs(position.to_move()), position.discs(!position.to_move()));
        let sample = Sample { own: own.0, other: other.0, label: 0.0 };
        let moves = Sample { own: position.moves().0, ..sample };
        let mut seen = std::collections::HashSet::new();
        for symmetry in 0..8 {
            let turned = sample.transformed(symmetry).position();
            assert_eq!(turned.moves().0, moves.transformed(symmetry).own);
            assert!(seen.insert(turned));
        }
    }
}
