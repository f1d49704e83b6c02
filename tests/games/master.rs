//! The games master's menu.

use crate::support::{Home, assert_in_order, games};

const MENU: &str = "\n1) Nim\n2) Reversi\n3) Connect Four\n4) Tic-tac-toe\n";

#[test]
fn a_number_or_a_name_in_any_case_picks_a_game() {
    for (picks, opening) in [
        (["1", "nim", "NIM"], "Nim: Player 1 is you, and Player 2 is the computer at level 0."),
        (["2", " Reversi\t", "REVERSI\r"], "Reversi: Black is a person, and White is a person."),
        (["3", "connect four", "Connect4"], "Red is you, and Yellow is the computer at level 3."),
        (["4", "tic-tac-toe", "TicTacToe"], "X is you, and O is the computer at level 3."),
    ] {
        for pick in picks {
            assert_in_order(&games(&[], format!("{pick}\nmenu\nq\n")).ok(), &[MENU, opening, MENU]);
        }
    }
}

#[test]
fn q_at_the_menu_and_quit_in_a_game_end_the_program() {
    for input in ["Q\n1\n", "2\nquit\n1\n"] {
        let out = games(&[], input).ok();
        assert!(out.matches(MENU).count() == 1 && !out.contains("Nim:"), "{out}");
    }
}

#[test]
fn the_menu_returns_after_nim_with_no_further_question() {
    let out = games(&["--seed", "1"], format!("1\n{}", "0 9\n1 9\n2 9\n3 9\n".repeat(2))).ok();
    assert!(out.contains(" win!\n\nWhat would you like to play?"), "{out}");
}

#[test]
fn anything_else_gets_one_line_and_the_prompt_again() {
    let out = games(&[], "0\n5\nchess\n\n").ok();
    let lines: Vec<_> = out.lines().skip_while(|line| *line != "Your choice: ").collect();
    assert_eq!(lines.len(), 9, "{out}");
    assert!(lines[5].starts_with("\"chess\" is not on the menu."), "{out}");
}

#[test]
fn the_chosen_opponent_is_shown_played_and_remembered() {
    let home = Home::new();
    let out = home.run(&[], "o\nchess\nreversi\n11\n4\n2\nquit\n").ok();
    let against = "Reversi is against level 4.";
    let parts = ["for two people", "\"chess\" is not", "\"11\" is not", against, "at level 4"];
    assert_in_order(&out, &parts);
    assert_in_order(&home.run(&[], "").ok(), &["Nim is against level 0.", against]);
    assert!(home.run(&["reversi"], "").ok().contains("White is the computer at level 4"));
    assert!(home.run(&["reversi", "--white", "human"], "").ok().contains("White is a person"));
}

#[test]
fn a_seed_repeats_a_whole_sitting_and_its_games_differ() {
    let sitting = |seed| games(&["--seed", seed], "1\n0 1\nmenu\n1\n0 1\nmenu\n").ok();
    let out = sitting("3");
    assert_eq!(out, sitting("3"));
    assert_ne!(out, sitting("4"));
    let games: Vec<_> = out.split("Nim:").collect();
    assert_ne!(games[1].trim(), games[2].trim());
}

#[test]
fn a_game_of_the_history_is_opened_by_its_number() {
    let home = Home::new();
    home.run(&["tictactoe", "--second", "human"], "1\n4\n2\n5\n3\n").ok();
    home.run(&["reversi"], "f5\n").ok();
    let out = home.run(&[], "h\nh 3\nh 2\nmenu\nh1\n").ok();
    let list = [" 2) ", "Tic-tac-toe", " 1) ", "Reversi"];
    assert_in_order(&out, &[&list[..], &["no game 3", "What decided", "White's turn"]].concat());
}
