//! Reversi at the console.

use std::fmt::Write;

use crate::console::WIPE_OUT;
use crate::support::{Home, Run, assert_in_order, games, shared};

const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";

const START: &str = "    0   1   2   3   4   5   6   7
  +---+---+---+---+---+---+---+---+
0 |   |   |   |   |   |   |   |   |
  +---+---+---+---+---+---+---+---+
1 |   |   |   |   |   |   |   |   |
  +---+---+---+---+---+---+---+---+
2 |   |   |   | x |   |   |   |   |
  +---+---+---+---+---+---+---+---+
3 |   |   | x | w | b |   |   |   |
  +---+---+---+---+---+---+---+---+
4 |   |   |   | b | w | x |   |   |
  +---+---+---+---+---+---+---+---+
5 |   |   |   |   | x |   |   |   |
  +---+---+---+---+---+---+---+---+
6 |   |   |   |   |   |   |   |   |
  +---+---+---+---+---+---+---+---+
7 |   |   |   |   |   |   |   |   |
  +---+---+---+---+---+---+---+---+
";

const CAPTION: &str =
    "    a   b   c   d   e   f   g   h     d3 is 2, 3: the 3rd row down, column d.\n";

const MENU: &str = "\
1) Place a disk in a square
2) See movement rules of the game
3) Display possible moves
4) See best move
";

fn after(moves: &str, input: &str) -> String {
    games(&["reversi", "--moves", moves], input).ok()
}

#[test]
fn a_turn_gives_the_side_the_score_the_board_and_the_menu() {
    let (heading, board) =
        ("\nBlack's turn\nScore: Black 2, White 2\n", format!("\n{START}{MENU}"));
    let parts =
        ["To play the computer instead", heading, "a   b   c", "d3 is 2, 3", &board, "help"];
    assert_in_order(&after("", ""), &parts);
}

#[test]
fn a_small_window_holds_all_that_a_player_needs_at_each_prompt() {
    let args = ["reversi", "--level", "2", "--seed", "1", "--clock", "90"];
    let (mut typed, mut seen) = (String::new(), 0);
    let answers = [
        ("d3", ""),
        ("4", "Your best move"),
        ("a1", "Invalid Move"),
        ("3", "Possible moves"),
        ("level 3", "at level 3"),
        ("what", "not a choice"),
        ("what", "not a choice"),
        ("2", "Black moves first"),
        ("describe", "Last move"),
        ("help", "In short: help, rules"),
        ("1", "Row and column"),
        ("rules", "take turns"),
        ("board", "Row and column"),
        ("7", "Column"),
        ("7", "Invalid Move"),
        ("hint", "Hint 1"),
    ];
    for (line, answer) in answers {
        typed += &format!("{line}\n");
        let out = games(&args, &typed).ok();
        let window = out.lines().skip(out.lines().count() - 24).collect::<Vec<_>>().join("\n");
        let reply = out.rsplit_once("White plays").unwrap().1.split(['(', ')']).nth(1).unwrap();
        let standing = format!("Black's turn (Black 3, White 3; White played {reply}; ");
        assert_in_order(&window, &["    0   1   2", "\n7 |", "1) Place"]);
        assert_eq!(window.matches("  +---+").count(), 9, "{window}");
        assert_in_order(&window, &[MENU, &standing]);
        assert!(window.contains("d3") || line == "3", "{window}");
        assert!(out[std::mem::replace(&mut seen, out.len() - 99)..].contains(answer), "{out}");
        assert!(window.lines().all(|line| line.len() < 80), "{window}");
    }
}

#[test]
fn choices_2_to_4_answer_and_show_the_menu_again() {
    let moves = format!("{START}Possible moves: (2, 3), (3, 2), (4, 5), (5, 4)\n{MENU}");
    let best = format!(
        "\nYour best move is: 2, 3 and will result in a +3 score differential.\n{CAPTION}{START}{MENU}"
    );
    let board = format!("{CAPTION}{START}{MENU}");
    assert_in_order(&after("", "2\n3\n4\n"), &[MENU, "encloses", &board, &moves, &best]);
}

#[test]
fn the_differential_is_always_signed() {
    assert!(after("d3", "4\n").contains("is: 2, 2 and will result in a +0 score differential."));
    let behind = format!("{:-<56}OOOOOOOO X", "XO");
    let out = games(&["reversi", "--position", &behind], "4\n").ok();
    assert!(out.contains("is: 0, 2 and will result in a -5 score differential."), "{out}");
}

#[test]
fn every_way_to_type_a_move_places_the_same_disk() {
    let ways = ["2 3", "2,3", "(2, 3)", "d3", "D3", "1 2 3", "1 d3", "1\n2 3", "1\n2\n3", "1\nd3"];
    for typed in ways {
        let parts = ["Black plays 2, 3 (d3) and flips 1 disk.", "White's turn", "Black 4, White 1"];
        assert_in_order(&after("", &format!("{typed}\n")), &parts);
    }
}

#[test]
fn a_bad_move_gets_its_true_reason_and_the_same_player_moves() {
    for (typed, reason) in [
        ("8 0", "\"8 0\" is off the board"),
        ("1\n-1\n3", "\"-1 3\" is off the board"),
        ("i9", "\"i9\" is off the board"),
        ("1\n3 3", "3, 3 (d4) is occupied"),
        ("1 2", "1, 2 (c2) flips nothing"),
        ("1\nthere", "\"there\" is not two numbers, or a square such as d3"),
        ("1\n2 3 4", "\"2 3 4\" is not two numbers, or a square such as d3"),
        ("pass", "Black has a valid move, and so can't pass"),
    ] {
        let out = after("", &format!("{typed}\n"));
        assert!(
            out.contains(&format!("\nInvalid Move: {reason}.\n{CAPTION}{START}{MENU}")),
            "{out}"
        );
        assert!(out.ends_with("for a computer: \n") && !out.contains("White's"), "{out}");
    }
}

#[test]
fn the_game_goes_on_when_only_one_side_is_stuck() {
    let out = after("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8", "f8\n");
    assert_in_order(&out, &["White plays", "Black has no valid move and passes.", "White's turn"]);
}

#[test]
fn the_computer_passes_when_it_must() {
    let out = games(&["reversi", "--black", "5", "--moves", BLACK_MUST_PASS], "3\n").ok();
    assert_in_order(&out, &["Black has no valid move and passes.", "moves: (2, 4), (5, 5)\n"]);
    assert!(!out.contains("Black plays"), "{out}");
}

#[test]
fn a_pasted_position_with_a_pass_is_not_called_finished() {
    let position = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";
    let out = games(&["reversi", "--position", position], "describe\n").ok();
    assert_in_order(&out, &["Black has no valid move", "White's turn", "moves: g5 and h6."]);
}

#[test]
fn undo_across_a_pass_keeps_the_turn_order() {
    let out = after(BLACK_MUST_PASS, "e3\nundo\nundo\n");
    let parts = ["White plays", "taken back.\n\nWhite's turn", "taken back.\n\nWhite's turn"];
    assert_in_order(&out, &parts);
}

#[test]
fn the_end_line_counts_the_disks_on_the_board() {
    assert!(after(WIPE_OUT, "").contains("+\nCongrats the Dark Player has Won the Game! 13 - 0\n"));
    let ending = |board: String| games(&["reversi", "--position", &format!("{board} X")], "").ok();
    let light = ending("X".repeat(13) + &"O".repeat(51));
    assert!(light.contains("\nCongrats the Light Player has Won the Game! 13 - 51\n"), "{light}");
    let tie = ending("X".repeat(32) + &"O".repeat(32));
    assert!(tie.contains("\nThe game is a tie! 32 - 32\n"), "{tie}");
}

#[test]
fn play_again_restarts_ends_or_asks_again() {
    let again = "play again";
    let fresh = "Black's turn\nScore: Black 2, White 2\n";
    assert_in_order(&after(WIPE_OUT, "maybe\nY\n"), &[again, "\"maybe\"", again, fresh, START]);
    assert_in_order(&after(WIPE_OUT, "undo\n"), &[again, "Black's turn"]);
    let typed = "2\nd3\nc3\nb3\nd2\ne1\nd6\nd7\ne3\nf4\nn\n";
    assert_in_order(&games(&[], typed).ok(), &["13 - 0", "\nThank you for playing!\n", "1) Nim"]);
}

#[test]
fn a_hint_gives_the_best_moves_their_values_the_line_and_whether_it_is_exact() {
    let position = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO O";
    let out = games(&["reversi", "--position", position], "hint\n".repeat(3)).ok();
    assert_in_order(&out, &["Best moves for White", "(exact", "a win by", "a win by", "line: "]);
    assert_in_order(
        &after("", &"hint\n".repeat(3)),
        &["Best moves for Black", "(not exact", "about", "line: "],
    );
}

/// The file is read here by hand, so that this owes nothing to the product's own reader.
#[test]
#[ignore = "reads ../shared"]
fn tournament_games_typed_in_end_with_their_recorded_results() {
    let (mut typed, mut recorded) = (String::from("2\n"), Vec::new());
    for year in [1980, 1981, 2025] {
        let file = std::fs::read(shared(&format!("wthor/WTH_{year}.wtb"))).unwrap();
        for game in file[16..].chunks(68) {
            for square in game[8..].iter().take_while(|&&square| square != 0) {
                writeln!(typed, "{} {}", square / 10 - 1, square % 10 - 1).unwrap();
            }
            typed += "menu\n2\n";
            recorded.push(u32::from(game[6]));
        }
    }
    // With a file for a home, no time goes on saving 140,000 moves.
    let home = Home::new();
    let mut command = home.command(&[]);
    command.env("GAMES_HOME", home.file("file", ""));
    let out = Run::of(command, typed).ok();
    assert!(!out.contains("Invalid Move") && !out.contains("neither y nor n"));

    let mut finished = 0;
    for (game, recorded) in out.split("\nReversi: ").skip(1).zip(&recorded) {
        let Some((_, score)) = game.split_once("! ") else { continue };
        let (black, white) = score.lines().next().unwrap().split_once(" - ").unwrap();
        let [black, white] = [black, white].map(|disks| disks.parse::<u32>().unwrap());
        let (words, with_empties) = match black.cmp(&white) {
            std::cmp::Ordering::Greater => ("Dark Player", 64 - white),
            std::cmp::Ordering::Less => ("Light Player", black),
            std::cmp::Ordering::Equal => ("tie", 32),
        };
        assert!(game.contains(words) && with_empties == *recorded, "{recorded}: {game}");
        finished += 1;
    }
    assert_eq!((recorded.len(), finished), (2323, 2320));
}
