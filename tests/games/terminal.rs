//! The console and the batch commands on a terminal: colour, progress and Ctrl-C.

#![cfg(unix)]

use crate::pty::{self, Pty};
use crate::support::{Home, PROGRAM};

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

/// The program in a pseudo-terminal, seen as the stream of all that it has written.
struct Terminal {
    pty: Pty,
    unread: String,
}

impl Terminal {
    fn start(home: &Home, args: &[&str], no_color: &str) -> Self {
        Self::of_height(24, home, args, no_color)
    }

    fn of_height(rows: u16, home: &Home, args: &[&str], no_color: &str) -> Self {
        let mut command = pty::command(home, PROGRAM, args);
        command.env("NO_COLOR", no_color);
        Self { pty: Pty::start(command, 80, rows), unread: String::new() }
    }

    fn press(&mut self, keys: &str) {
        self.pty.press(keys);
    }

    /// Waits for `text`, and returns all that is new up to its end.
    #[track_caller]
    fn wait_for(&mut self, text: &str) -> String {
        loop {
            if let Some(start) = self.unread.find(text) {
                return self.unread.drain(..start + text.len()).collect();
            }
            match self.pty.read() {
                Some(bytes) => self.unread += &String::from_utf8_lossy(&bytes),
                None => panic!("no {text:?} in:\n{}", self.unread),
            }
        }
    }
}

#[test]
fn boards_have_colour_unless_no_color_is_set_and_ctrl_d_exits_cleanly() {
    for (no_color, colored) in [("", true), ("1", false)] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, &["reversi"], no_color);
        assert_eq!(terminal.wait_for("computer: ").contains('\x1b'), colored);
        terminal.press("4\n");
        assert_eq!(terminal.wait_for("Your best"), "4\r\nYour best");
        terminal.press(CTRL_D);
        assert!(terminal.pty.child.wait().unwrap().success());
    }
}

#[test]
fn ctrl_c_at_a_prompt_charges_the_clock() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["reversi", "--moves", "f5", "--clock", "90"], "1");
    terminal.wait_for("help: ");
    std::thread::sleep(std::time::Duration::from_millis(20));
    terminal.press(CTRL_C);
    assert!(!terminal.pty.child.wait().unwrap().success());
    let file = home.run(&["history", "--json"], "").json()[0]["file"].clone();
    let saved = std::fs::read_to_string(file.as_str().unwrap()).unwrap();
    assert!(!saved.contains("\"used\": 0"), "{saved}");
}

#[test]
fn long_thinking_shows_progress_and_ctrl_c_stops_only_the_thinking() {
    let home = Home::new();
    let mut terminal =
        Terminal::start(&home, &["reversi", "--level", "10", "--moves", "d3c3b3e3f3c5f6g2"], "1");
    for (typed, answer) in [("b5\n", "White plays"), ("hint\n", "Hint 1")] {
        terminal.wait_for("help: ");
        terminal.press(typed);
        terminal.wait_for("(Ctrl-C stops)");
        terminal.press(CTRL_C);
        terminal.wait_for(answer);
    }
    terminal.wait_for("help: ");
    terminal.press(CTRL_C);
    assert!(!terminal.pty.child.wait().unwrap().success());
    assert_eq!(
        home.run(&["history", "--json"], "").json()[0]["moves"].as_array().unwrap().len(),
        10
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
    assert_eq!(terminal.pty.child.wait().unwrap().exit_code(), 1);
}

#[test]
fn removing_the_games_of_a_search_names_who_matches_and_asks() {
    let home = Home::new();
    home.run(&["library", "add", "-"], "[Black \"Tan Li Wei\"]\n1. f5").ok();
    for (answer, result) in [("\n", "Nothing was removed"), ("y\n", "Removed 1 game")] {
        let mut terminal = Terminal::start(&home, &["library", "remove", "--player", "li"], "1");
        assert!(terminal.wait_for("(y/n): ").contains("Tan Li Wei (1 game)"));
        terminal.press(answer);
        terminal.wait_for(result);
    }
}

#[test]
fn the_prompt_explains_a_square_s_name_if_the_caption_is_out_of_sight() {
    let home = Home::new();
    let mut terminal = Terminal::of_height(24, &home, &["reversi", "--moves", "f5"], "1");
    terminal.wait_for("Choice or help: ");
    for (typed, answer) in [("3\n", "Possible moves"), ("4\n", "Your best move")] {
        terminal.press(typed);
        assert!(terminal.wait_for("Choice (d3 is 2, 3): ").contains(answer));
    }
}

#[test]
fn the_board_loses_the_lines_between_its_rows_only_if_the_answer_would_be_out_of_sight() {
    for (rows, typed, answer, lines) in [
        (24, "4\n", "Your best move", 9),
        (24, "2\n", "Black moves first", 0),
        (30, "2\n", "Black moves first", 9),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::of_height(rows, &home, &["reversi"], "1");
        terminal.wait_for("computer: ");
        terminal.press(typed);
        let said = terminal.wait_for("computer: ");
        let window = said.lines().rev().take(rows.into()).collect::<Vec<_>>().join("\n");
        assert!(window.contains(answer) && window.contains("3 |   |   | x | w | b |"), "{said}");
        assert_eq!(window.matches("  +---+").count(), lines, "{said}");
    }
}
