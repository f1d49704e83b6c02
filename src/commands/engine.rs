//! `games engine`.

use anyhow::{Result, bail};

/// Be a Reversi engine for other programs
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    bail!("this command is not built yet")
}
