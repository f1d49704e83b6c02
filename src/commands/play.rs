//! `games GAME`: one game at the console.

use anyhow::Result;

use crate::console::{Console, ConsoleGame};
use crate::host::Host;
use crate::options::PlayCommand;

pub fn run(command: PlayCommand) -> Result<()> {
    let (mut console, host) = (Console::stdio(), Host::new(command.search().resources()));
    let settings = console.settings(&host.store)?;
    let game = command.played(|game| settings.players(game))?;
    ConsoleGame::new(&mut console, &host, game).conversation()?;
    Ok(())
}
