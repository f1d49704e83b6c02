//! Trains the network that orders moves, on this solver's own proofs. It is not part of the stable API.

mod fit;
mod label;

use rand::SeedableRng;

use crate::search::order::{HIDDEN, Network, ROWS};

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The nodes that each round may search. Each labels with the network of the round before.
const ROUNDS: [u64; 4] = [4_000_000, 30_000_000, 150_000_000, 400_000_000];

/// The contents of `data/order.bin`, from nothing. After each round, `report` is told the number
/// of examples so far, and how many times the cheapest proof the network's choice typically costs.
pub fn train_order(seed: u64, mut report: impl FnMut(usize, f32)) -> Vec<u8> {
    let rng = &mut Rng::seed_from_u64(seed);
    let mut network = Network([[[0; HIDDEN]; ROWS]; 2]);
    let mut examples = Vec::new();
    for nodes in ROUNDS {
        // The newest come first, where `fit` keeps some back.
        examples.splice(..0, label::examples(&network, nodes, rng));
        let regret;
        (network, regret) = fit::network(&examples, rng);
        report(examples.len(), regret.exp());
    }
    network.0.as_flattened().as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}
