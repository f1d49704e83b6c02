//! However the program ends or stops, the terminal is left as it was found.

use std::fs;
use std::io::Read;

use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, tcflow};
use vt100::{MouseProtocolMode, Parser};

use super::window::{Window, saved_moves};
use crate::pty;
use crate::support::{Home, PROGRAM};

/// A game in which the computer has just begun a long think.
fn thinking(home: &Home) -> Window {
    let mut window = Window::open(home, "reversi --level 10 --moves f5d6c3d3c4f4");
    window.press("f6\r").wait_for("Thinking");
    assert!(!window.pty.has_its_old_modes() && !looks_restored(&window));
    window
}

fn looks_restored(window: &Window) -> bool {
    let screen = window.screen();
    let has_mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
}

fn send(window: &Window, signal: Signal) {
    let pid = Pid::from_raw(window.pty.child.process_id().unwrap() as i32).unwrap();
    kill_process(pid, signal).unwrap();
}

#[track_caller]
fn assert_restored(window: &mut Window) {
    window.wait_until("the usual screen", looks_restored);
    assert!(window.pty.has_its_old_modes());
}

#[test]
fn after_q_and_ctrl_c() {
    for key in ["q", "\x03"] {
        let home = Home::new();
        let mut window = thinking(&home);
        assert!(window.press(key).wait_for_exit().success());
        assert_restored(&mut window);
    }
}

#[test]
fn after_a_signal_with_no_move_lost() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let home = Home::new();
        let mut window = thinking(&home);
        send(&window, signal);
        assert_eq!(window.wait_for_exit().signal().is_some(), signal != Signal::INT);
        assert_restored(&mut window);
        assert!(saved_moves(&home).contains("f4 f6"));
    }
}

#[test]
fn after_a_signal_while_the_terminal_reads_nothing() {
    let homes = [Signal::TERM, Signal::HUP, Signal::INT].map(|signal| (Home::new(), signal));
    let windows = homes.each_ref().map(|(home, signal)| {
        let mut window = Window::open(home, "reversi");
        let terminal = fs::File::open(window.pty.pair.master.tty_name().unwrap()).unwrap();
        tcflow(&terminal, Action::OOff).unwrap();
        send(window.press("d3\r"), *signal);
        window
    });
    for mut window in windows {
        assert!(window.wait_for_exit().signal().is_some());
        assert!(window.pty.has_its_old_modes());
    }
}

#[test]
fn with_no_alternate_screen_neither_old_text_nor_the_last_frame_stays() {
    let home = Home::new();
    let mut window = Window::open_with(&home, "", (80, 24), &[("TERM", "linux")]);
    let (rows, columns) = window.screen().size();
    let as_linux_shows = |window: &Window| {
        let mut console = Parser::new(rows, columns, 0);
        console.process("@".repeat(80 * 24).as_bytes());
        let written = String::from_utf8_lossy(&window.written);
        console.process(written.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
        console.screen().contents()
    };
    let menu = as_linux_shows(&window);
    assert!(menu.contains("parlour") && !menu.contains('@'), "{menu}");
    assert!(window.press("\x03").wait_for_exit().success());
    assert_restored(&mut window);
    assert_eq!(as_linux_shows(&window).trim(), "");
}

#[test]
fn during_ctrl_z_and_then_the_game_comes_back() {
    let home = Home::new();
    let script = r#""$0" tui reversi --white human; echo is stopped; read line; fg"#;
    let mut window =
        Window::run(pty::command(&home, "/bin/sh", &["-mc", script, PROGRAM]), (80, 24));
    window.wait_for("Black's turn").press("\x1a").wait_for("is stopped");
    assert_restored(&mut window);

    window.press("\n").wait_for("Black's turn").press("d3\r").wait_for("White's turn");
    assert!(window.press("q").wait_for_exit().success());
    assert_restored(&mut window);
}

#[test]
fn ctrl_z_is_ignored_where_no_shell_could_undo_it() {
    let home = Home::new();
    Window::open(&home, "reversi --white human").press("\x1ad3\r").wait_for("White's turn");
}

#[test]
fn it_ends_when_its_window_closes_even_if_no_signal_reaches_it() {
    let home = Home::new();
    let script = r#"trap '' HUP; "$0" tui reversi; echo ended > status"#;
    let pair = pty::open(80, 24);
    let command = pty::command(&home, "/bin/sh", &["-c", script, PROGRAM]);
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut reader, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    drop(pair.slave);
    while !String::from_utf8_lossy(&seen).contains("quit") {
        let mut buffer = [0; 4096];
        let read = reader.read(&mut buffer).unwrap();
        assert!(read > 0, "it ended by itself");
        seen.extend(&buffer[..read]);
    }
    drop((reader, pair.master));
    pty::wait_for_exit(&mut *child);
    assert_eq!(fs::read_to_string(home.path().join("status")).unwrap(), "ended\n");
}
