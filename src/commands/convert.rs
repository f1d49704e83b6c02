//! `games convert`.

use anyhow::{Result, bail};

/// Convert Reversi records to another format
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    bail!("this command is not built yet")
}
