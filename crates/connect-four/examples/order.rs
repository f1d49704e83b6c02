//! Trains the move-ordering network from nothing, and writes it to the file given:
//!
//! ```sh
//! cargo run --release -p parlour-connect-four --example order -- crates/connect-four/data/order.bin
//! ```

use std::error::Error;

const SEED: u64 = 1;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: order FILE")?;
    let weights = parlour_connect_four::train_order(SEED, |examples, cost| {
        eprintln!(
            "{examples} examples; on those kept back, first choices cost {cost:.2} times the best"
        );
    });
    Ok(std::fs::write(path, weights)?)
}
