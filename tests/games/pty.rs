//! A program in a pseudo-terminal.

#![cfg(unix)]

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, PtyPair, PtySize, native_pty_system};

use crate::support::Home;

/// Long enough for a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub pair: PtyPair,
    modes_before: String,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Pty {
    pub fn start(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair = open(cols, rows);
        let modes_before = modes(&pair);
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(read @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..read].to_vec());
            }
        });
        Self { child, keyboard: pair.master.take_writer().unwrap(), pair, modes_before, output }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// The next bytes that it writes, unless it has hung.
    pub fn read(&self) -> Option<Vec<u8>> {
        self.output.recv_timeout(PATIENCE).ok()
    }

    /// Whether all that `stty -a` would show is as it was at the start.
    pub fn has_its_old_modes(&self) -> bool {
        modes(&self.pair) == self.modes_before
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

/// A command with its home as its folder, and little else in its environment.
pub fn command(home: &Home, program: &str, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home.path());
    command.env_clear();
    command.env("GAMES_HOME", home.path());
    command.env("TERM", "xterm");
    command
}

pub fn open(cols: u16, rows: u16) -> PtyPair {
    native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap()
}

#[track_caller]
pub fn wait_for_exit(child: &mut dyn Child) -> ExitStatus {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait().unwrap() {
            return status;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("the program didn't end");
}

fn modes(pair: &PtyPair) -> String {
    format!("{:?}", pair.master.get_termios().unwrap())
}
