//! Trains the Reversi evaluation.

fn main() {}
