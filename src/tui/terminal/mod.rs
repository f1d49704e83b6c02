//! Borrowing the terminal, running the app on it, and giving it back as it was.

mod modes;
mod output;
mod paste;
#[cfg(unix)]
mod signals;

use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use self::modes::FullScreen;
use self::output::Frames;
use super::app::{App, Pace};
use crate::interrupt::Interrupt;

/// Refuses to go on where a full screen can't be shown.
pub fn require() -> Result<()> {
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    ensure!(
        has_terminal && env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "full screen needs a terminal; plain `games` plays at the console, through pipes too"
    );
    Ok(())
}

/// Asks the terminal to put text on the clipboard, and says so.
pub fn copy(text: &str) -> Result<String> {
    crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
        .context("can't copy")?;
    Ok("Sent to the clipboard. If your terminal forbids that, write a file.".into())
}

/// Runs the app until it ends or is interrupted.
pub fn run(mut app: App) -> Result<()> {
    let interrupt = Interrupt::catch();
    #[cfg(unix)]
    signals::watch()?;
    let _full_screen = FullScreen::enter()?;
    let mut terminal = Terminal::new(CrosstermBackend::new(Frames::new(app.theme.colors)))?;

    // Crossterm listens for resizes only from its first poll on, and one before that would be lost.
    event::poll(Duration::ZERO)?;

    let mut is_stale = true;
    while !app.has_ended() && !interrupt.happened() {
        let pace = app.tick();
        if is_stale || pace != Pace::Still {
            terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        // One more frame follows the last busy one, to show how things came to rest.
        is_stale = pace != Pace::Still;

        // A burst of events, as from a key held down, is drawn once.
        let mut wait = pace.wait();
        while !app.has_ended() && event::poll(wait)? {
            for event in read()? {
                match event {
                    Event::Key(key) if is_control(key, 'c') => return Ok(()),
                    #[cfg(unix)]
                    Event::Key(key) if is_control(key, 'z') => signals::suspend_job(),
                    Event::Key(key) if is_control(key, 'l') => repaint(&mut terminal)?,
                    Event::Resize(..) => repaint(&mut terminal)?,
                    event => app.handle(event),
                }
            }
            (is_stale, wait) = (true, Duration::ZERO);
        }
    }
    Ok(())
}

fn read() -> io::Result<Vec<Event>> {
    let (first, next) = (event::read()?, |wait| event::poll(wait)?.then(event::read).transpose());
    if cfg!(windows) { paste::gather(first, next) } else { Ok(vec![first]) }
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    key.is_press() && key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char(letter)
}

/// Makes the next frame a whole one. `Terminal::clear` would wait for the terminal to answer.
fn repaint(terminal: &mut Terminal<CrosstermBackend<Frames>>) -> io::Result<()> {
    terminal.resize(terminal.size()?.into())
}
