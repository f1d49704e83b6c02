//! Positions for the unit tests.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::board::Board;

/// Seeded boards of every density, most of which no game could reach.
pub(crate) fn random_boards(count: usize) -> impl Iterator<Item = Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..count).map(move |i| {
        let mut sparse =
            |draws: usize| (0..draws).fold(u64::MAX, |bits, _| bits & rng.random::<u64>());
        let (disks, own) = (!sparse(1 + i % 5), sparse(1 + i % 3));
        let board = Board { own: disks & own, other: disks & !own };
        if i % 2 == 0 { board } else { board.pass() }
    })
}
