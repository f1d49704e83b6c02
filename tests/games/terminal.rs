//! The console and the batch commands on a terminal: colour, progress and Ctrl-C.

#![cfg(unix)]

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{Home, PROGRAM};

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

/// The program in a pseudo-terminal, seen as the stream of all that it has written.
struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    _master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    unread: String,
}

impl Terminal {
    fn start(home: &Home, args: &[&str], no_color: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(args);
        command.env_clear();
        command.env("GAMES_HOME", home.path());
        command.env("TERM", "xterm");
        command.env("NO_COLOR", no_color);
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(read @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..read].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self { child, _master: pty.master, keyboard, output, unread: String::new() }
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for `text`, and returns all that is new up to its end.
    #[track_caller]
    fn wait_for(&mut self, text: &str) -> String {
        loop {
            if let Some(start) = self.unread.find(text) {
                return self.unread.drain(..start + text.len()).collect();
            }
            match self.output.recv_timeout(Duration::from_secs(60)) {
                Ok(bytes) => self.unread += &String::from_utf8_lossy(&bytes),
                Err(_) => panic!("no {text:?} in:\n{}", self.unread),
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // It has ended already, unless the test failed.
        let _ = self.child.kill();
    }
}

#[test]
fn boards_have_colour_unless_no_color_is_set_and_ctrl_d_exits_cleanly() {
    for (no_color, colored) in [("", true), ("1", false)] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, &["reversi"], no_color);
        assert_eq!(terminal.wait_for("choice: ").contains('\x1b'), colored);
        terminal.press("4\n");
        assert_eq!(terminal.wait_for("Your best"), "4\r\nYour best");
        terminal.press(CTRL_D);
        assert!(terminal.child.wait().unwrap().success());
    }
}

#[test]
fn long_thinking_shows_progress_and_ctrl_c_stops_only_the_thinking() {
    let home = Home::new();
    let mut terminal = Terminal::start(
        &home,
        &["reversi", "--level", "10", "--moves", "f5d6c3d3c4f4f6f3e6e7"],
        "1",
    );
    for (typed, answer) in [("d7\n", "White plays"), ("hint\n", "Expected line")] {
        terminal.wait_for("choice: ");
        terminal.press(typed);
        terminal.wait_for("(Ctrl-C stops)");
        terminal.press(CTRL_C);
        terminal.wait_for(answer);
    }
    terminal.wait_for("choice: ");
    terminal.press(CTRL_C);
    assert!(!terminal.child.wait().unwrap().success());
    assert_eq!(
        home.run(&["history", "--json"], "").json()[0]["moves"].as_array().unwrap().len(),
        12
    );
}

#[test]
fn ctrl_c_makes_solve_print_what_is_known_as_not_exact() {
    let home = Home::new();
    let file = home.file("positions", "f5\nf5d6\n");
    let mut terminal = Terminal::start(&home, &["solve", "reversi", &file, "--json"], "1");
    terminal.wait_for("(Ctrl-C stops)");
    terminal.press(CTRL_C);
    terminal.wait_for(r#""exact":false,"outcome":null"#);
    terminal.wait_for("interrupted at line 1");
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 1);
}
