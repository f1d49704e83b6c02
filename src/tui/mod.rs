//! `games tui`.

use anyhow::{Result, bail};

use crate::console::{Console, Leave};

/// Play in full screen
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    bail!("this command is not built yet")
}

/// The entry in the games master's menu.
pub fn from_menu(_: &mut Console) -> Result<Leave> {
    bail!("this command is not built yet")
}
