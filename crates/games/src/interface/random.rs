//! The seeded generator. It is named, so that a seed means the same in every release.

use rand::SeedableRng;

pub(crate) type Random = rand::rngs::ChaCha8Rng;

/// What a game draws random numbers for.
///
/// Each purpose has a stream of its own, so that nothing depends on what was drawn before: a
/// game goes the same way after an undo, a hint or a resume.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Start,
    NextGame,
    /// What a level overlooks, all through the game.
    BlindSpots,
    /// The move that follows this many others.
    Move(usize),
}

pub(crate) fn stream(seed: u64, purpose: Purpose) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(match purpose {
        Purpose::Start => 0,
        Purpose::NextGame => 1,
        Purpose::Move(ply) => 2 + ply as u64,
        Purpose::BlindSpots => u64::MAX,
    });
    random
}
