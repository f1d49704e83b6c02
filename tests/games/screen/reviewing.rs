//! The review, its retries and side lines, and export.

use std::fs;

use super::window::{Window, saved_moves};
use super::{DOWN, ESC, LEFT, RIGHT, THROWN, UP};
use crate::support::Home;

/// The review of a lost game, at its turning point.
pub fn review(home: &Home) -> Window {
    let mut window = Window::open(home, "tictactoe --second human");
    window.press(&THROWN.replace("", "\r")[1..]).press("w").wait_for("What decided the game");
    window.press(DOWN).wait_for("Move 2 of 7");
    window
}

fn exported(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap()
}

#[test]
fn the_review_is_stepped_by_key_and_by_a_click_on_the_graph() {
    let home = Home::new();
    let mut window = review(&home);
    window.wait_for("O played cell 2: blunder").wait_for("move").wait_for("best");
    window.press(RIGHT).wait_for("Move 3 of 7");
    window.press(&LEFT.repeat(2)).wait_for("Move 1 of 7");
    window.press(UP).wait_for("There is no earlier mistake.");

    let (_, legend) = window.find("× blunder");
    window.click((77, legend + 2)).wait_for("Move 7 of 7");
    window.press(UP).wait_for("Move 2 of 7");
}

#[test]
fn a_retry_hides_the_answer_and_accepts_any_move_that_is_as_good() {
    let home = Home::new();
    let mut window = review(&home);
    window.press("r").wait_for("Find a better move");
    assert!(!window.text().contains('['), "a cursor might give the answer away");
    window.press("i").wait_for("Hint 1 of 3");
    window.press("4\r").wait_for("Not that one.");
    assert!(!window.text().to_lowercase().contains("best was"));
    window.press("9\r").wait_for("Correct!");
    window.press("\r").wait_for("Move 2 of 7").wait_for("You put right 1 of 1 mistake.");
    window.press("rs").wait_for("The answer").wait_for("The move is cell 1.");
}

#[test]
fn a_side_line_is_exported_and_left_without_a_trace() {
    let home = Home::new();
    let mut window = review(&home);
    window.press("\r").wait_for("Analysis").press("3\r7\r").wait_for("3. X 7");
    window.press("xj\r").wait_for("tictactoe-1.txt");
    assert_eq!(exported(&home, "tictactoe-1.txt"), "537\n");
    window.press(ESC).wait_for("Analysis").press(ESC).wait_for("Move 2 of 7");
    window.press("b").wait_for("2. O 1");
    assert_eq!(saved_moves(&home).replace(' ', ""), THROWN);
}

#[test]
fn playing_on_from_a_review_is_a_new_game_against_the_computer() {
    let home = Home::new();
    review(&home).press("p").wait_for("Your turn").press("1\r").wait_for("I mark cell");
    assert_eq!(home.run(&["history", "--json"], "").json().len(), 2);
}

#[test]
fn an_export_drops_the_abandoned_line_and_overwrites_nothing() {
    let home = Home::new();
    home.file("reversi-1.txt", "mine");
    let mut window = Window::open(&home, "reversi --white human --moves f5d6");
    window.press("uf6\rx\r").wait_for("reversi-2.txt");
    assert_eq!(
        [exported(&home, "reversi-1.txt"), exported(&home, "reversi-2.txt")],
        ["mine", "f5f6\n"]
    );

    window.press("c").wait_for("clipboard");
    assert!(String::from_utf8_lossy(&window.written).contains("\x1b]52;c;ZjVmNg=="));
}
