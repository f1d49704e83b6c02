//! `games GAME`: one game at the console.

use anyhow::Result;

use crate::console::{Console, ConsoleGame};
use crate::options::PlayCommand;
use crate::store::Store;

pub fn run(command: PlayCommand) -> Result<()> {
    let (mut console, store) = (Console::stdio(), Store::open());
    let settings = console.settings(&store)?;
    ConsoleGame::new(&mut console, command.playthrough(&settings)?, store.new_save())
        .conversation()?;
    Ok(())
}
