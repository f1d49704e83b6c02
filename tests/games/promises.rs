//! What scripts written for the first release rely on: its commands, flags and JSON fields.
//!
//! Add to this file as releases add to the program, and never take anything out of it.

use serde_json::Value;

use crate::support::{Home, Run, json_lines};

const SEARCH: &str = "--threads 1 --hash 1";
const RULES: &str = "--misere --max-take 2";
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";
const NO_TERMINAL: &str = "full screen needs a terminal";

// The shapes of what the release wrote.
const HISTORY: &str = r#"{"game": "", "started": "", "first": "", "second": "", "finished": true,
    "result": "", "score": [0], "moves": [""], "file": ""}"#;
const REVIEW: &str = r#"{"game": 0, "players": [null], "opening": null, "finished": true,
    "accuracy": [0], "turning_point": 0, "moves": [{"number": 0, "move": "", "player": 0,
    "score": 0, "best": "", "best_score": 0, "loss": 0, "exact": true, "grade": "", "reason": null,
    "line": [""], "best_line": [""]}]}"#;
const LIST: &str = r#"{"game": 0, "players": [null], "opening": "", "finished": false}"#;
const SOLVE: &str = r#"{"score": 0, "best": "", "nodes": 0, "seconds": 0, "exact": true,
    "outcome": "", "line": [""], "input_line": 0, "moves": [{"move": "", "score": 0, "exact": true,
    "line": [""]}]}"#;
const ANALYZE: &str = r#"{"moves": [{"move": "", "score": 0, "exact": true, "line": [""]}],
    "score": 0, "depth": 0, "nodes": 0, "seconds": 0, "input_line": 0}"#;
const RECORD: &str = r#"{"moves": "", "black": 0, "white": 0, "finished": true, "result": "",
    "black_name": "", "white_name": "", "event": "", "date": ""}"#;
const MATCH: &str = r#"{"game": "", "games": 0, "wins": 0, "draws": 0, "losses": 0, "score": 0,
    "interval": [0], "mean_discs": 0, "a": {"name": "", "moves": 0, "seconds": 0,
    "ms_per_move": 0}, "b": {"name": "", "moves": 0, "seconds": 0, "ms_per_move": 0}, "seed": 0}"#;
const MATCH_GAME: &str = r#"{"start": "", "moves": [""], "first": "", "second": "", "winner": 0}"#;

fn try_run(home: &Home, line: &str, input: &str) -> Run {
    let words = shlex::split(line).unwrap();
    home.run(&words.iter().map(String::as_str).collect::<Vec<_>>(), input)
}

/// Runs a command line, checks that it succeeds, and returns its standard output.
#[track_caller]
fn run(home: &Home, line: &str, input: &str) -> String {
    let run = try_run(home, line, input);
    assert_eq!(run.code, Some(0), "games {line}\n{}", run.stderr);
    run.stdout
}

#[track_caller]
fn assert_says(line: &str, input: &str, wanted: &str) {
    let out = run(&Home::new(), line, input);
    assert!(out.contains(wanted), "games {line} doesn't say {wanted:?}:\n{out}");
}

/// Checks that `value` has each field of `example`, at any depth, with a value of the same type.
#[track_caller]
fn assert_shaped(value: &Value, example: &Value, path: &str) {
    match (value, example) {
        (Value::Object(fields), Value::Object(examples)) => {
            for (name, example) in examples {
                let field = fields.get(name).unwrap_or_else(|| panic!("{path}.{name} is gone"));
                assert_shaped(field, example, &format!("{path}.{name}"));
            }
        }
        (Value::Array(items), Value::Array(examples)) => {
            let example = examples.first().expect("an example's list has an item");
            assert_shaped(items.first().unwrap_or(&Value::Null), example, &format!("{path}[0]"));
        }
        // The release gave null here, and something else in other cases.
        (_, Value::Null) => {}
        _ => assert!(
            std::mem::discriminant(value) == std::mem::discriminant(example),
            "{path} is {value}, and was like {example}"
        ),
    }
}

#[track_caller]
fn assert_json(out: &str, example: &str) {
    assert_shaped(&json_lines(out)[0], &serde_json::from_str(example).unwrap(), "");
}

/// Each game, with every option that starts it, and something that they make it say.
fn ways_to_play() -> Vec<(String, &'static str)> {
    let ways = [
        ("nim --rows 3,4,5 --misere --max-take 2 --moves '0 1, 1 1'", "     0: ||\n"),
        ("nim --position '1 2' --first 0 --second 0", " from row "),
        ("reversi --black human --white 2 --moves f5", "White plays "),
        ("reversi --first 1 --second human --position f5d6", "Black plays "),
        ("connect4 --position 44 --moves 3 --level 1", "I drop a counter"),
        ("connect4 --first 1 --second human", "I drop a counter"),
        ("tictactoe --position 1425 --moves 9 --level 10", "I mark cell 6"),
        ("tictactoe --first 10 --second 10", "It's a draw."),
    ];
    ways.map(|(line, said)| (format!("{line} --seed 1 {SEARCH}"), said)).into()
}

#[test]
fn playing_takes_its_options() {
    assert_says("--seed 1", "q\n", "4) Tic-tac-toe");
    for (line, said) in ways_to_play() {
        assert_says(&line, "", said);
    }
}

#[test]
fn the_full_screen_takes_its_options() {
    let games = ways_to_play().into_iter().map(|(line, _)| format!("{line} --ascii --colors 16"));
    let colors = ["none", "16", "256", "true"].map(|it| format!("--ascii --colors {it}"));
    for line in games.chain(colors) {
        let run = try_run(&Home::new(), &format!("tui {line}"), "");
        assert!(run.fails(1).contains(NO_TERMINAL), "{line}");
    }
}

#[test]
fn saved_games_are_resumed_and_listed() {
    let home = Home::new();
    run(&home, "reversi", "f5\n");
    assert!(run(&home, &format!("resume reversi {SEARCH}"), "").contains("White's turn"));
    let home = Home::new();
    run(&home, "reversi", "d3\nc3\nb3\nd2\ne1\nd6\nd7\ne3\nf4\n");
    assert!(run(&home, "history", "").contains("Reversi"));
    assert_json(&run(&home, "history reversi --json", ""), HISTORY);
    assert!(run(&home, "review --threads 1", "").contains("blunder"));
}

#[test]
fn review_and_retry_take_their_options() {
    let nim = format!("nim - --game 1 --rows 2,2 {RULES} {SEARCH}");
    assert_says(&format!("review {nim}"), "0 1, 1 2, 0 1", "Player 2");
    assert_json(&run(&Home::new(), "review tictactoe - --json", "5 2 1 9 7 3 4"), REVIEW);
    assert_json(&run(&Home::new(), "review reversi - --list --json", "f5d6"), LIST);

    let file = Home::new();
    let game = file.file("game.txt", "0 2, 1 1, 1 1");
    let nim = format!("nim '{game}' --game 1 --rows 2,2 {RULES} {SEARCH} --level 1");
    assert_says(&format!("review {nim} --play 2"), "1 1\n", "You take 1 pin from row 1");
    let game = file.file("game.txt", "0 1, 1 1, 0 1, 1 1");
    let nim = format!("nim '{game}' --game 1 --rows 2,2 {RULES} {SEARCH} --level 1");
    assert_says(&format!("retry {nim} --side second"), "1 2\n", "     1: ||");
}

#[test]
fn solve_and_analyze_take_their_options() {
    let home = Home::new();
    let common = format!("nim - --json --no-book {RULES} {SEARCH}");
    assert_json(&run(&home, &format!("solve {common} --all"), "3 4 5; 1"), SOLVE);
    assert_json(&run(&home, &format!("analyze {common} --depth 2 --move-time 900"), "3"), ANALYZE);
    for flag in ["--outcome", "--wld"] {
        assert_says(&format!("solve connect4 - {flag}"), "445533 18", "line 1: win");
    }
}

#[test]
fn convert_writes_each_format() {
    for (format, said) in [("transcript", WIPE_OUT), ("ggf", "(;GM[Othello]"), ("pgn", "1. ")] {
        assert_says(&format!("convert - --to {format}"), WIPE_OUT, said);
    }
    let tags = "[Event \"E\"]\n[Date \"2020\"]\n[Black \"B\"]\n[White \"W\"]\n";
    let home = Home::new();
    assert_json(&run(&home, "convert - --to json", &format!("{tags}\n{WIPE_OUT}")), RECORD);
    let set_up = format!("{:-<64} X", "XO");
    assert_json(&run(&home, "convert - --to json", &set_up), r#"{"start": ""}"#);
}

#[test]
fn a_match_takes_its_options() {
    let home = Home::new();
    let common = format!("--games 2 --seed 1 --timeout 60 --json {SEARCH}");
    let limits = |end| format!("--depth{end} 2 --move-time{end} 900 --nodes{end} 1000");
    let limits = ["", "-a", "-b"].map(limits).join(" ");
    assert_json(
        &run(&home, &format!("match reversi 1 10 {common} {limits} --openings -"), "f5"),
        MATCH,
    );

    let saved = home.file("games.jsonl", "");
    let nim = format!("--rows 3,4 {RULES} --random-moves 1 --save '{saved}' --force");
    run(&home, &format!("match nim 1 2 {common} {nim}"), "");
    assert_json(&std::fs::read_to_string(saved).unwrap(), MATCH_GAME);
}

#[test]
fn the_engines_take_their_options() {
    let options = format!("--level 3 --depth 2 --move-time 900 --seed 1 {SEARCH}");
    assert_says(&format!("engine gtp {options}"), "1 genmove black\n", "=1 ");
    assert_says(&format!("engine nboard {options}"), "nboard 2\nping 7\n", "pong 7");
}

#[test]
fn the_benchmarks_take_their_options() {
    let peer = if cfg!(unix) { "--peer true" } else { "" };
    let common = format!("--instructions portable {peer}");
    assert_says(&format!("bench moves --depth 4 {common}"), "", "244");
    assert_says("bench --instructions portable perft --depth 4", "", "244");
    let positions = format!("- --game connect4 {SEARCH} {common}");
    assert_says(&format!("bench search {positions} --depth 2"), "445533 18", "nodes");
    assert_says(&format!("bench solve {positions}"), "445533 18", "nodes");
}

#[test]
fn the_program_describes_itself() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert_says(&format!("completions {shell}"), "", "reversi");
    }
    for (line, said) in [
        ("man", ".TH"),
        ("man solve", "outcome"),
        ("help solve", "--outcome"),
        ("-h", "Usage"),
        ("--help", "Usage"),
        ("-V", "games "),
        ("--version", "games "),
    ] {
        assert_says(line, "", said);
    }
}
