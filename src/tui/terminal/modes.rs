//! The terminal's modes. Any thread may have to restore them: on a signal, or in a panic.

use std::io::{self, StdoutLock};
use std::panic;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

/// It changes only under the lock of standard output, so no frame is drawn outside full screen.
static IS_ON: AtomicBool = AtomicBool::new(false);

/// While this lives, the terminal is in full screen.
pub struct FullScreen(());

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // Unwinding would restore the terminal too, but only after the message was lost.
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                switch_off(&mut io::stdout().lock());
                report(info);
            }));
        });
        let guard = Self(());
        switch_on(&mut io::stdout().lock())?;
        Ok(guard)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        switch_off(&mut io::stdout().lock());
    }
}

pub fn is_on() -> bool {
    IS_ON.load(Ordering::SeqCst)
}

pub fn switch_on(out: &mut StdoutLock) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_ON.store(true, Ordering::SeqCst);
    execute!(out, EnterAlternateScreen, Hide, EnableMouseCapture)?;
    clear(out)?;
    // Older Windows consoles lack it, and then a paste arrives as keys.
    let _ = execute!(out, EnableBracketedPaste);
    Ok(())
}

/// Restores the terminal, and says whether there was anything to restore.
pub fn switch_off(out: &mut StdoutLock) -> bool {
    let was_on = IS_ON.swap(false, Ordering::SeqCst);
    if was_on {
        // Each part is tried whatever became of the others. After a hang-up they all fail.
        let _ = execute!(out, DisableBracketedPaste);
        let _ = clear(out);
        let _ = execute!(out, DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
    was_on
}

/// Some terminals, such as Linux's console, have no alternate screen. There the old text would
/// show through the frames, and the shell would later write over the last frame.
fn clear(out: &mut StdoutLock) -> io::Result<()> {
    execute!(out, ResetColor, Clear(ClearType::All), MoveTo(0, 0))
}

/// Whether the terminal has yet to be restored in full. It doesn't wait for standard output.
#[cfg(unix)]
pub fn is_borrowed() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

/// Restores what it can without writing, for a terminal that has stopped reading.
#[cfg(unix)]
pub fn abandon() {
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::{env, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The program has no way to be made to panic, so this test runs itself in a terminal.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const IS_CHILD: &str = "PANIC_IN_FULL_SCREEN";
        if env::var_os(IS_CHILD).is_some() {
            // With no guard to unwind, only the hook can restore it.
            std::mem::forget(FullScreen::enter().unwrap());
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
        command.env(IS_CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut written = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut written).unwrap();
        assert!(!child.wait().unwrap().success());
        let (_, after) = written.split_once("\x1b[?1049l").expect("it leaves full screen");
        assert!(after.contains("on purpose"), "{written:?}");
        assert_eq!(pty.master.get_termios().unwrap(), modes);
    }
}
