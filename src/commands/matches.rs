//! `games match`.

use anyhow::{Result, bail};

/// Play a match between levels or outside engines
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    bail!("this command is not built yet")
}
