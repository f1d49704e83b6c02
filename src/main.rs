//! The `games` program.

fn main() {}
