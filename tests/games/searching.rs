//! `games solve` and `games analyze`: their input, their output and their errors.

use serde_json::{Value, json};

use crate::console::WIPE_OUT;
use crate::support::{Home, assert_in_order, games, json_lines};

/// Black must pass, and then White has g5 and h6.
const PASS: &str = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";

/// Connect Four with one column left, which wins for nobody.
const DRAWN: &str = "121212212121343434434343565656656565";

fn solve(game: &str, position: &str, options: &[&str]) -> Value {
    games(&[&["solve", game, "-", "--json"], options].concat(), position).json().remove(0)
}

#[test]
fn each_game_is_solved_in_its_own_unit() {
    for (game, position, score, best) in
        [("nim", "1 2", 1, "1 1"), ("tictactoe", "1425", 1, "3"), ("connect4", DRAWN, 0, "7")]
    {
        let solved = solve(game, position, &[]);
        assert_eq!((&solved["score"], &solved["best"]), (&json!(score), &json!(best)), "{game}");
        assert!(
            solved["exact"] == true && solved["nodes"].is_u64() && solved["seconds"].is_number()
        );
    }
    assert_eq!(solve("nim", "1", &["--misere"])["score"], -1);
    assert_eq!(solve("nim", "3", &["--max-take", "2"])["score"], -1);
    assert_eq!(solve("tictactoe", "start", &[])["score"], 0);
}

#[test]
fn passes_finished_games_and_odd_boards_are_solved() {
    let (stuck, free) =
        (solve("reversi", PASS, &[]), solve("reversi", &PASS.replace(" X", " O"), &[]));
    assert_eq!(stuck["best"], "pass");
    assert_eq!(stuck["score"], -free["score"].as_i64().unwrap());
    let [empty, lone, pair] = ["", "X", "XO"].map(|discs| format!("{discs:-<64} X"));
    for (position, score, best) in
        [(WIPE_OUT, -64, None), (&empty, 0, None), (&lone, 64, None), (&pair, 64, Some("c1"))]
    {
        let solved = solve("reversi", position, &[]);
        assert_eq!(
            (&solved["score"], solved["best"].as_str()),
            (&json!(score), best),
            "{position}"
        );
    }
}

#[test]
fn a_known_answer_never_reaches_the_search() {
    let wrong = solve("reversi", &format!("{PASS}; A1:+64;"), &[]);
    assert_eq!(wrong["score"], solve("reversi", PASS, &[])["score"]);
    assert_eq!(solve("connect4", &format!("{DRAWN} -3"), &[])["score"], 0);
}

#[test]
fn outcome_and_all_change_what_is_asked() {
    assert_eq!(solve("reversi", PASS, &["--outcome"])["outcome"], "loss");
    let all = solve("tictactoe", "5", &["--all"]);
    let scores: Vec<_> = all["moves"].as_array().unwrap().iter().map(|it| &it["score"]).collect();
    assert_eq!(scores, [0, 0, 0, 0, -1, -1, -1, -1]);
}

#[test]
fn analyze_ranks_every_move_best_first_within_either_limit() {
    for limit in ["--depth=3", "--move-time=20"] {
        let analysis =
            games(&["analyze", "reversi", "-", "--json", limit], "f5d6").json().remove(0);
        let moves = analysis["moves"].as_array().unwrap();
        let mut names: Vec<_> = moves.iter().map(|it| it["move"].as_str().unwrap()).collect();
        names.sort_unstable();
        assert_eq!(names, ["c3", "c4", "c5", "c6", "c7"]);
        assert!(moves.is_sorted_by(|a, b| a["score"].as_f64() >= b["score"].as_f64()));
        assert!(moves.iter().all(|it| it["exact"] == false));
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_still_done() {
    let run = games(&["solve", "tictactoe", "-", "--json"], "5\n55\n\n14253\n\x1b\n1425\n");
    let lines: Vec<_> = json_lines(&run.stdout).iter().map(|it| it["input_line"].clone()).collect();
    assert_eq!(lines, [1, 6]);
    let causes = [
        "line 2: move 2: cell 5 is taken",
        "line 4: the game is already over",
        "line 5: move 1: \"\\u{1b}\"",
    ];
    assert_in_order(&run.fails(1), &causes);
}

#[test]
fn moves_with_spaces_are_not_mistaken_for_a_move_and_its_answer() {
    for (game, ways) in [
        ("tictactoe", &["1425", "1 4 2 5", "1, 4, 2, 5", "1425 1", "1425 won"][..]),
        ("connect4", &["445566", "44 55 66", "4, 4, 5, 5, 6, 6", "4455 66", "445566 18 90 0"]),
    ] {
        let lines = games(&["solve", game, "-", "--json"], ways.join("\n")).json();
        assert!(lines.len() == ways.len() && lines.iter().all(|it| it["best"] == "3"), "{lines:?}");
    }
    assert!(games(&["solve", "connect4", "-"], "4455 6x").fails(1).contains("move 6: \"x\""));
}

#[test]
fn positions_of_reversi_keep_their_lines_in_a_file_of_any_length() {
    let game = format!("f5d6c3{}d3c4f4\n", " ".repeat(400));
    let text = format!("start\n# a note\nf5d6a1\n\n1. f5 d6\n2. c3\n\nhello\n{}", game.repeat(200));
    let run = games(&["analyze", "reversi", "-", "--json", "--depth", "1", "--hash", "1"], text);
    let lines: Vec<_> = json_lines(&run.stdout).iter().map(|it| it["input_line"].clone()).collect();
    assert_eq!(lines, [1, 5].into_iter().chain(9..209).collect::<Vec<_>>());
    assert_in_order(&run.fails(1), &["line 3: move 3: a1 flips nothing", "line 8: \"hello\""]);
}

#[test]
fn a_position_is_answered_while_the_input_is_still_open() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let home = crate::support::Home::new();
    let mut command = home.command(&["solve", "reversi", "-", "--hash", "1"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for line in ["line 1: loss", "line 2: loss"] {
        writeln!(child.stdin.as_ref().unwrap(), "{PASS}").unwrap();
        assert!(answers.any(|answer| answer.starts_with(line)));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "# positions\n1425\n\n  5\t\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(order).collect()
    };
    let home = Home::new();
    for bytes in [
        format!("\u{feff}{}", text.trim_end()).into(),
        text.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let solved =
            home.run(&["solve", "tictactoe", &home.file("in", bytes), "--json"], "").json();
        let found: Vec<_> =
            solved.iter().map(|it| json!([it["input_line"], it["score"]])).collect();
        assert_eq!(found, [json!([2, 1]), json!([4, 0])]);
    }
}

#[test]
fn a_missing_empty_or_oversized_input_is_an_error() {
    assert!(games(&["solve", "nim", "no\x1bfile"], "").fails(1).contains("open no\\u{1b}file"));
    assert!(games(&["solve", "nim", "-"], "\n").fails(1).contains("holds no position"));
    assert!(games(&["solve", "nim", "-"], "1\0 \x002\0\n").fails(1).contains("is not text"));
    assert!(games(&["analyze", "nim", "-"], "1001").fails(1).contains("the limit is 1000"));
    let error = games(&["solve", "nim", "-"], vec![b'1'; (64 << 20) + 1]).fails(1);
    assert!(error.contains("line 1 is longer than 64 MB"), "{error}");
}

/// A game from PlayOK. White's f3 allows a wipe-out in three moves.
const BEFORE_THE_TRAP: &str = "d3c5f6f5e6e3b5f4g3";

#[test]
fn a_move_that_allows_a_wipe_out_is_valued_as_lost_and_reviewed_as_the_blunder() {
    let args = ["analyze", "reversi", "-", "--json", "--depth", "6"];
    let analysis = games(&args, BEFORE_THE_TRAP).json().remove(0);
    let trap = analysis["moves"].as_array().unwrap().iter().find(|it| it["move"] == "f3").unwrap();
    assert_eq!((&trap["score"], &trap["exact"]), (&json!(-64), &json!(true)));

    let game = format!("{BEFORE_THE_TRAP}f3f2e7e8");
    let review = games(&["review", "reversi", "-", "--json"], game).json().remove(0);
    let trap = &review["moves"][9];
    assert_eq!((&trap["move"], &trap["grade"]), (&json!("f3"), &json!("blunder")));
    assert_eq!(review["turning_point"], 10);
}

#[test]
fn analyze_says_how_likely_a_person_is_to_play_each_move() {
    let analyze = |position: &str, more: &[&str]| {
        games(&[&["analyze", "reversi", "-", "--depth=4", "--threads=1"], more].concat(), position)
    };
    let moves = |position, more: &[&str]| {
        let moves =
            analyze(position, &[&["--json"], more].concat()).json().remove(0)["moves"].take();
        serde_json::from_value::<Vec<serde_json::Map<String, Value>>>(moves).unwrap()
    };
    let (mut liked, plain) = (moves("f5d6c3", &["--like=5"]), moves("f5d6c3", &[]));
    let board = "------------------X--------XX------OXX-----O-------------------- O";
    assert_eq!(moves(board, &["--like=5"]), liked);
    assert_ne!(moves(board, &["--like=1"]), liked);
    let chances = liked.iter_mut().map(|it| it.shift_remove("chance").unwrap().as_f64().unwrap());
    assert!((chances.sum::<f64>() - 1.0).abs() < 1e-4);
    assert_eq!(liked, plain);
    assert_eq!(moves(PASS, &["--like=9"])[0]["chance"], 1.0);
    assert!(analyze("start", &["--like=3"]).ok().contains(" 25.0%  "));

    for level in ["0", "10"] {
        assert!(analyze("f5", &["--like", level]).fails(2).contains(level));
    }
    assert!(games(&["analyze", "nim", "-", "--like=5"], "1 2").fails(2).contains("but not Nim"));
}
