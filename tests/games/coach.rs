//! `games review` and `games retry`, from the command line and from the menu.

use std::io::Write;
use std::process::Stdio;

use parlour_games::{Setup, reversi};
use serde_json::{Value, json};

use crate::support::{Home, assert_in_order, games, json_lines, shared};

/// Tic-tac-toe. O's first move loses, X's second lets the win go, and it ends in a draw.
const DRAWN: &str = "528137469";
/// Tic-tac-toe. O's first move loses.
const LOST: &str = "5219734";
/// A whole game of Reversi, with a pass in it.
const WHOLE_GAME: &str = "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3\
    a7g5g8c2h4g3a2h3c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1b2f2a1b1";

fn moves(review: &Value) -> &[Value] {
    review["moves"].as_array().unwrap()
}

fn column(review: &Value, field: &str) -> Value {
    moves(review).iter().map(|it| it[field].clone()).collect()
}

fn retry(game: &str, line: &str, input: impl AsRef<[u8]>) -> String {
    let home = Home::new();
    home.run(&["retry", game, &home.file("game.txt", line)], input).ok()
}

/// Checks a review of Reversi against the margin that the game ended with.
fn assert_adds_up(review: &Value, margin: f64) {
    let for_black = |it: &Value, field| {
        it[field].as_f64().unwrap() * if it["player"] == 1 { 1.0 } else { -1.0 }
    };
    let exact: Vec<_> = moves(review).iter().skip_while(|it| it["exact"] == false).collect();
    assert!(exact.iter().all(|it| it["exact"] == true));
    assert!(exact[0]["number"].as_u64() <= Some(41), "the last 20 empties are exact");
    let lost: f64 = exact.iter().map(|it| for_black(it, "loss")).sum();
    assert_eq!(for_black(exact[0], "best_score") - lost, margin);
}

#[test]
fn json_has_each_move_with_its_best_and_its_loss() {
    let reviews = games(&["review", "tictactoe", "-", "--json"], DRAWN).json();
    let [review] = &reviews[..] else { panic!("{reviews:?}") };
    assert_eq!(column(review, "move"), json!(["5", "2", "8", "1", "3", "7", "4", "6", "9"]));
    assert_eq!(column(review, "player"), json!([1, 2, 1, 2, 1, 2, 1, 2, 1]));
    assert_eq!(column(review, "loss"), json!([0, 1, 1, 0, 0, 0, 0, 0, 0]));
    for it in moves(review) {
        assert_eq!((it["best"] == it["move"], &it["exact"]), (it["loss"] == 0, &json!(true)));
    }
    assert_eq!((&review["turning_point"], &review["accuracy"]), (&json!(3), &json!([82.5, 75])));
}

#[test]
fn a_whole_game_of_reversi_adds_up_has_no_entry_for_a_pass_and_repeats() {
    let convert = |format| games(&["convert", "-", "--to", format], WHOLE_GAME);
    let both = convert("ggf").ok().repeat(2);
    assert!(both.contains("[PA]"), "it has a pass");
    let reviews = games(&["review", "reversi", "-", "--json"], both).json();
    let played: String = moves(&reviews[0]).iter().map(|it| it["move"].as_str().unwrap()).collect();
    assert_eq!(played, WHOLE_GAME);
    assert_eq!(moves(&reviews[0])[0]["loss"], 0);
    let disks = |side: &str| convert("json").json()[0][side].as_f64().unwrap();
    assert_adds_up(&reviews[0], disks("black") - disks("white"));
    assert_eq!(reviews[0]["moves"], reviews[1]["moves"]);
}

#[test]
#[ignore = "reads ../shared"]
fn a_tournament_game_is_picked_from_wthor_and_adds_up() {
    let path = shared("wthor/WTH_1980.wtb");
    let list = games(&["review", "reversi", &path, "--list", "--json"], "").json();
    let review = &games(&["review", "reversi", &path, "--game", "3", "--json"], "").json()[0];
    assert!(review["players"][0].is_string() && review["players"] == list[2]["players"]);
    let record = &games(&["convert", &path, "--to", "json"], "").json()[2];
    assert_adds_up(review, record["black"].as_f64().unwrap() - record["white"].as_f64().unwrap());
}

#[test]
fn the_text_has_every_part_and_fits_80_columns() {
    let text = games(&["review", "reversi", "-", "--all"], "d3c3b3d2e1d6d7e3f4").ok();
    let opening =
        ["13 - 0", "Diagonal", "What decided", "Move 8 (White, e3) was a blunder", "To take away"];
    assert_in_order(&text, &opening);
    assert_in_order(&text, &["Move 8 of 9", "@", "White played e3: blunder", "f4", "Grade"]);
    assert_in_order(&text, &["Who was ahead", "Black +32", "#", "Accuracy", "Disks lost, endgame"]);

    let long = format!("150 151: {}", "0 1, 1 1, ".repeat(150));
    let long = games(&["review", "nim", "-"], long).ok();
    assert!(text.lines().chain(long.lines()).all(|line| line.len() < 80), "{text}{long}");
}

#[test]
fn many_games_come_in_order_and_a_bad_one_is_named_and_skipped() {
    let home = Home::new();
    let file = home.file("games.txt", format!("# Notes\n{}55\n{LOST}\n", "5 1 9\n".repeat(30)));
    for extra in ["--threads=3", "--list"] {
        let run = home.run(&["review", "tictactoe", &file, "--json", extra], "");
        let numbers: Vec<_> = json_lines(&run.stdout).iter().map(|it| it["game"].clone()).collect();
        assert_eq!(numbers, (1..=30).chain([32]).collect::<Vec<_>>());
        assert_in_order(&run.fails(1), &["games.txt: line 32: move 2: cell 5 is taken"]);
    }
    let pick = |number| home.run(&["review", "tictactoe", &file, "--game", number], "");
    assert_in_order(&pick("32").ok(), &["X won."]);
    assert_in_order(&pick("33").fails(1), &["no game 33", "32 games"]);
    assert_in_order(&home.run(&["retry", "tictactoe", &file], "").fails(2), &["--game N"]);
}

#[test]
fn a_line_reads_the_same_however_it_is_written() {
    let played = |args: &[&str], line: &str| {
        column(&games(&[&["review"], args, &["-", "--json"]].concat(), line).json()[0], "move")
    };
    for line in ["5219", "5 2 1 9", "5,2, 1,9\r\n", "\u{feff}5 219"] {
        assert_eq!(played(&["tictactoe"], line), json!(["5", "2", "1", "9"]), "{line}");
    }
    assert_eq!(played(&["connect4"], "44 53"), json!(["4", "4", "5", "3"]));
    assert_eq!(played(&["tictactoe"], "52: 19"), json!(["1", "9"]));
    assert_eq!(played(&["nim"], "1 2: 1 1, 0 1"), json!(["1 1", "0 1"]));
    assert_eq!(played(&["nim", "--rows", "1,2"], "1 1, 0 1"), json!(["1 1", "0 1"]));
}

#[test]
fn what_cannot_be_reviewed_is_refused_with_its_cause() {
    for (args, input, cause) in [
        (&["review", "reversi"][..], "", "no game of Reversi has been played yet"),
        (&["retry"], "", "no game has been played yet"),
        (&["review", "reversi", "-"], "f5d6a1", "move 3: a1 flips nothing"),
        (&["review", "connect4", "-"], "\n", "no game was found"),
        (&["review", "connect4", "missing.txt"], "", "can't open missing.txt"),
        (&["review", "nim", "-"], "0 1, 1 1", "looks like moves"),
        (&["review", "nim", "-"], "1001 2: 0 1", "the limit is 1000"),
        (&["review", "nim", "-"], "3 --max-take 1: 0 2", "at most 1 pin"),
        (&["review", "tictactoe", "-", "--play", "4"], "519", "no move 4: the game has 3 moves"),
    ] {
        assert_in_order(&games(args, input).fails(1), &[cause]);
    }
    assert_in_order(&games(&["retry", "tictactoe", "-", "--side", "z"], LOST).fails(2), &["\"z\""]);
}

#[test]
fn a_file_says_which_game_it_is_or_the_doubt_is_named() {
    for (line, name) in [
        ("f5d6", "Reversi:"),
        ("4453", "Connect Four:"),
        ("519", "Tic-tac-toe:"),
        ("3 9: 1 1", "Nim:"),
    ] {
        let home = Home::new();
        assert!(
            home.run(&["review", &home.file("game", line)], "").ok().starts_with(name),
            "{line}"
        );
    }
    assert_in_order(&games(&["review", "-"], "123").fails(2), &["Connect Four or of Tic-tac-toe"]);
    assert_in_order(
        &games(&["review", "revresi"], "").fails(2),
        &["\"revresi\" is neither a file nor a game"],
    );
}

#[test]
fn a_review_opens_with_a_few_of_the_persons_own_moves() {
    let home = Home::new();
    // Greedy play, by choice 4 of the menu, is a beginner's.
    let (args, mut typed) = (["reversi", "--level", "5", "--seed", "2"], String::new());
    for _ in 0..14 {
        let out = games(&args, format!("{typed}4\n")).ok();
        typed += &format!("{}\n", &out.rsplit_once("best move is: ").unwrap().1[..4]);
    }
    home.run(&args, typed).ok();
    let text = home.run(&["review"], "").ok();
    assert!((1..=3).contains(&text.matches("Black played").count()), "{text}");
    // Only the turning point may be the other side's.
    assert!(text.matches("White played").count() <= 1 && text.lines().count() < 120, "{text}");
}

#[test]
fn names_from_a_file_cannot_control_the_terminal() {
    let pgn = "[Black \"A\u{1b}[2J\u{202e}\"]\n[White \"B\"]\n\n1. f5\n";
    for args in [&["review", "reversi", "-"][..], &["review", "reversi", "-", "--list"]] {
        let text = games(args, pgn).ok();
        assert!(text.contains("[2J") && !text.contains(['\u{1b}', '\u{202e}']), "{text:?}");
    }
}

#[test]
fn the_last_game_of_a_kind_is_reviewed_under_its_own_rules_and_so_is_its_file() {
    let home = Home::new();
    home.run(&["nim", "--rows", "2", "--misere", "--second", "human"], "0 2\n").ok();
    home.run(&["tictactoe", "--second", "human"], "5\n").ok();
    let review = home.run(&["review", "nim", "--json"], "").json();
    assert_in_order(review[0]["moves"][0]["reason"].as_str().unwrap(), &["the last pin loses"]);
    assert_eq!(column(&home.run(&["review", "--json"], "").json()[0], "move"), json!(["5"]));

    let history = home.run(&["history", "nim", "--json"], "").json();
    let file = history[0]["file"].as_str().unwrap();
    assert_eq!(games(&["review", "nim", file, "--json"], "").json(), review);
    assert_eq!(
        games(&["review", "nim", "-", "--json"], std::fs::read(file).unwrap()).json(),
        review
    );
    assert_in_order(&games(&["review", "reversi", file], "").fails(1), &["is a game of Nim"]);
}

#[test]
fn a_retry_hides_the_answer_says_why_not_and_accepts_any_good_move() {
    for corner in ["1", "3", "7", "9"] {
        let text = retry("tictactoe", LOST, format!("4\n{corner}\n"));
        assert_in_order(
            &text,
            &["(O, cell 2)", "That is a loss", "Try again", "Correct!", "1 of 1"],
        );
        assert!(!text.replace('\n', " ").contains("Best was"), "{text}");
    }
}

#[test]
fn a_retry_of_reversi_names_the_squares_and_reads_them_either_way() {
    let start = Setup::new(reversi::kind()).read_position("d3c3b3d2e1d6d7").unwrap().position();
    let text = retry("reversi", &format!("{start};e3f4"), "a1\n2\n4\nE3\n");
    assert_in_order(
        &text,
        &["a  b  c", "\n 8 ", " 7\n", "0  1  2", "Invalid Move: ", "second number"],
    );
    assert_eq!(text.replace('\n', " ").matches("flip every disk with f4").count(), 2, "{text}");
}

#[test]
fn a_mistake_can_be_skipped_returned_to_and_answered() {
    let text =
        retry("tictactoe", DRAWN, "undo\nhint\nskip\nundo\nanswer\nSKIP\n").replace('\n', " ");
    let parts = ["Mistake 1 of 2", "the first one", "Hint 1 of 3", "Mistake 2 of 2"];
    assert_in_order(&text, &parts);
    assert_in_order(&text, &["Mistake 2", "Mistake 1", "The answer:", "Mistake 2", "0 of 2"]);
}

#[test]
fn only_the_persons_mistakes_are_retried_unless_a_side_is_named() {
    let home = Home::new();
    home.run(&["tictactoe", "--second", "human"], "5\n2\n8\n1\nlevel 10\n").ok();
    assert_in_order(&home.run(&["retry"], "").ok(), &["Mistake 1 of 1", "(X, cell 8)"]);
    assert_in_order(&home.run(&["retry", "--side", "o"], "").ok(), &["1 of 1", "(O, cell 2)"]);
}

#[test]
fn moves_that_were_given_are_not_graded() {
    let home = Home::new();
    home.run(&["tictactoe", "--second", "human", "--moves", "52"], "8\n").ok();
    let review = &home.run(&["review", "--json"], "").json()[0];
    assert_eq!(column(review, "imposed"), json!([true, true, false]));
    assert_in_order(&home.run(&["retry"], "").ok(), &["Mistake 1 of 1", "(X, cell 8)"]);
}

#[test]
fn bad_input_at_a_retry_gets_one_line_and_the_prompt_again() {
    let long = "9".repeat(1_000_001);
    for bad in [&b"5"[..], b"x", b"", b"\xff", b"\x1b[2J", b"level 11", b"play 99", long.as_bytes()]
    {
        let text = retry("tictactoe", LOST, [bad, b"\n"].concat());
        let [.., prompt, complaint, again] = text.lines().collect::<Vec<_>>()[..] else { panic!() };
        assert!(prompt.starts_with("Your move") && prompt == again, "{text}");
        assert!(complaint.ends_with('.') && !complaint.contains('\u{1b}'), "{text}");
    }
}

#[test]
fn two_numbers_are_read_as_in_a_game() {
    for input in ["1 2\n", "(1, 2)\r\n", "1\n2\n", "1\nhelp\n2\n"] {
        assert_in_order(&retry("nim", "1 3: 0 1", input), &["Correct!"]);
    }
    assert_in_order(&retry("nim", "3: 0 1", "0 99\n"), &["Correct!"]);
}

#[test]
fn playing_on_gives_the_person_the_side_to_move_in_a_new_saved_game() {
    let home = Home::new();
    let file = home.file("game.txt", LOST);
    let text = home.run(&["retry", "tictactoe", &file], "level 10\nplay\n1\nmenu\n3\n").ok();
    assert_in_order(&text, &["X is the computer at level 10", "I mark", "Mistake 1", "Correct!"]);
    let text = home.run(&["review", "tictactoe", &file, "--play", "7", "--level", "2"], "4\n").ok();
    assert_in_order(&text, &["O is the computer at level 2", "You win!"]);
    assert_eq!(home.run(&["history", "--json"], "").json().len(), 2);
}

#[test]
fn the_menu_reviews_browses_and_retries_the_last_game() {
    let home = Home::new();
    home.run(&["tictactoe", "--second", "human"], LOST.replace("", "\n")).ok();
    for input in ["v\n", "t\n", "v\nquit\n1\n", "t\nquit\n1\n"] {
        assert_eq!(home.run(&[], input).ok().matches("What would").count(), 1, "{input}");
    }
    let text = home.run(&[], "v\n2\n8\nx\nretry\n9\nmenu\nt\nmenu\nv\nplay 7\n4\n\nq\n").ok();
    assert_in_order(&text, &["What decided", "cell 2: blunder", "no move 8", "\"x\"", "Correct!"]);
    assert_in_order(&text, &["Correct!", "What would", "Mistake 1", "You win!", "What would"]);
}

#[test]
fn a_closed_pipe_ends_both_commands_quietly() {
    for (command, count) in [("review", 1), ("review", 50), ("retry", 1)] {
        let home = Home::new();
        let mut command = home.command(&[command, "tictactoe", "-"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        child
            .stdin
            .take()
            .unwrap()
            .write_all(format!("{LOST}\n").repeat(count).as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}
