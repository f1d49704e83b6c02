//! The ways in: the games master, the menu, a new game, resume and the history.

use super::window::{Window, saved_moves};
use super::{DOWN, ESC, RIGHT, THROWN};
use crate::nim::BEATS_LEVEL_2;
use crate::pty;
use crate::support::{Home, PROGRAM, games};

#[test]
fn without_a_terminal_it_points_to_the_console() {
    let refusal = "full screen needs a terminal; plain `games` plays at the console";
    assert!(games(&["tui", "reversi"], "").fails(1).contains(refusal));
    assert!(games(&[], "f\nq\n").ok().contains(refusal));
}

#[test]
fn the_options_of_a_search_need_no_game_and_any_level_can_be_typed() {
    let home = Home::new();
    let mut window = Window::open(&home, "--threads 1 --hash 1");
    window.press("4").wait_for("New game").press("\r").wait_for("Your turn");
    window.press("o").wait_for("level N:").press("8\r").wait_for("at level 8.");
}

#[test]
fn the_games_master_opens_it_and_takes_over_again() {
    let home = Home::new();
    let mut window = Window::run(pty::command(&home, PROGRAM, &[]), (80, 24));
    window.wait_for("Your choice:").press("f\n").wait_for("parlour ▸ Menu");
    window.press("q").wait_for("q) Quit").press("1\n").wait_for("number of pins");
    assert!(window.press("quit\n").wait_for_exit().success());
}

#[test]
fn the_form_sets_the_players_and_the_variant_and_remembers_the_players() {
    let home = Home::new();
    let mut window = Window::open(&home, "");
    window.press("1").wait_for("New game");
    window.press(&format!("10{DOWN}2,x")).wait_for("\"x\" is not");
    window.press(&format!("\r\x7f3{DOWN}{RIGHT}\r")).wait_for("Whoever takes the last pin loses");
    window.press("1 9\r").wait_for("at most 3 pins");
    assert!(home.run(&[], "q\n").ok().contains("Nim is against level 10"));
}

#[test]
fn a_pasted_transcript_keeps_its_moves() {
    let home = Home::new();
    let mut window = Window::open(&home, "");
    window.press("2").wait_for("New game");
    window.paste("1. F5 D6\r2. C3 A1").wait_for("a1 flips nothing");
    window.press("\x7f\x7fD3\r").wait_for("4. d3");
    assert_eq!(saved_moves(&home), "f5 d6 c3 d3");
    // The form's own default was kept, so the console's is still its own.
    assert!(home.run(&[], "q\n").ok().contains("Reversi is for two people"));
}

#[test]
fn a_pasted_position_with_a_pass_is_not_called_finished() {
    let position = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";
    let home = Home::new();
    let mut window = Window::open(&home, "");
    window.press("2").paste(position).press("\r").wait_for("I play");
    assert!(saved_moves(&home).starts_with("pass "));
}

#[test]
fn pasted_text_stays_text_and_has_a_limit() {
    let home = Home::new();
    let mut window = Window::open(&home, "");
    window.press("3").paste("\x1b]0;title\x07").wait_for("0;title");
    assert!(!window.written.contains(&0x07));
    window.press("\x15").paste(&"4".repeat(65_537)).wait_for("the limit is 65536 bytes");
}

#[test]
fn a_game_from_the_console_is_resumed() {
    let home = Home::new();
    home.run(&["reversi"], "f5\nd6\n").ok();
    let mut window = Window::open(&home, "");
    window.wait_for("Resume").press("\r").wait_for("2. d6").press("c3\r").wait_for("3. c3");
    assert_eq!(home.run(&["history", "--json"], "").json().len(), 1);
    assert_eq!(saved_moves(&home), "f5 d6 c3");
}

#[test]
fn the_history_names_a_damaged_file_and_reviews_a_finished_game() {
    let home = Home::new();
    home.file("games/0.json", "{");
    home.run(&["tictactoe", "--second", "human"], THROWN.replace("", "\n")).ok();
    let mut window = Window::open(&home, "");
    window.press("h").wait_for("X won").press("j").wait_for("0.json");
    window.press("k\r").wait_for("What decided the game");
    window.press(ESC).wait_for("History");
}

#[test]
fn the_history_gives_the_results_against_the_chosen_games_level() {
    let home = Home::new();
    for (level, typed) in
        [("3", "resign\n"), ("2", BEATS_LEVEL_2), ("2", "resign\n"), ("2", BEATS_LEVEL_2)]
    {
        home.run(&["nim", "--seed", "1", "--level", level], typed).ok();
    }
    let mut window = Window::open(&home, "");
    window.press("h").wait_for("Nim against level 2: you won 2, drew 0 and lost 1.");
}

#[test]
fn a_faulty_scoresheet_shows_its_whole_fault_and_its_repair() {
    let home = Home::new();
    home.file(
        "sheet.txt",
        include_bytes!("../../../crates/formats/tests/suite/faults/scoresheet-number-twice.txt"),
    );
    let mut window = Window::open(&home, &home.path().join("sheet.txt").display().to_string());
    assert!(window.wait_for("If f1 is 31").text().contains("Pick it"));
}
