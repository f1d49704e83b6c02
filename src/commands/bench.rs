//! `games bench`.

use anyhow::{Result, bail};

/// Run benchmarks and count moves
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    bail!("this command is not built yet")
}
