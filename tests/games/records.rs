//! `games convert`. The formats themselves are tested in `parlour-formats`.

use serde_json::json;

use crate::support::{Home, assert_in_order, games, json_lines, shared};

#[test]
fn json_counts_the_discs_on_the_board() {
    let expected = json!({"moves": "d3c3b3d2e1d6d7e3f4", "black": 13, "white": 0, "finished": true, "result": "64-0"});
    assert_eq!(
        games(&["convert", "-", "--to", "json"], "D3 c3 b3 d2 e1 d6 d7 e3 f4").json(),
        [expected]
    );
}

/// The layouts that players really bring, each through the command that they would give it to.
#[test]
fn every_reported_case_gives_what_is_expected() {
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/formats/tests/suite/cases");
    let expected = std::fs::read_to_string(format!("{cases}/expected.jsonl")).unwrap();
    for case in json_lines(&expected) {
        let file = format!("{cases}/{}", case["file"].as_str().unwrap());
        let mut args: Vec<_> = case["run"].as_str().unwrap().split(' ').chain([&*file]).collect();
        if let Some(score) = case.get("score") {
            args.push("--json");
            let scores: Vec<_> =
                games(&args, "").json().iter().map(|it| it["score"].clone()).collect();
            assert_eq!(scores, std::slice::from_ref(score), "{case}");
            continue;
        }
        args.extend(["--to", "transcript"]);
        let run = games(&args, "");
        assert_eq!(json!(run.stdout.lines().collect::<Vec<_>>()), case["games"], "{case}");
        match case["error"].as_str() {
            Some(word) => assert_in_order(&run.fails(1), &[word]),
            None => drop(run.ok()),
        }
    }
}

/// Files that an earlier release misread, each with a command and what it must show.
#[test]
fn every_reported_fault_is_mended() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/formats/tests/suite/faults");
    let expected = std::fs::read_to_string(format!("{folder}/expected.jsonl")).unwrap();
    let is_ours = |run: &str| !run.contains("../");
    for case in json_lines(&expected).into_iter().filter(|it| is_ours(it["run"].as_str().unwrap()))
    {
        check_fault(folder, &case);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn a_site_s_count_and_ratings_survive_a_review() {
    let shows = ["[Result \"17-0\"]", "[WhiteElo \"1320\"]"];
    let case = json!({"run": "review playok-wipeout.txt --to pgn", "shows": shows});
    check_fault(&shared("transcripts"), &case);
}

fn check_fault(folder: &str, case: &serde_json::Value) {
    let words = case["run"].as_str().unwrap().split(' ');
    let args: Vec<_> = words
        .map(|word| if word.contains('.') { format!("{folder}/{word}") } else { word.into() })
        .collect();
    let run = games(&args.iter().map(String::as_str).collect::<Vec<_>>(), "");
    let texts =
        |key: &str| case[key].as_array().into_iter().flatten().map(|it| it.as_str().unwrap());
    if let Some(cause) = case["or_error"].as_str().filter(|_| run.stdout.is_empty()) {
        return assert_in_order(&run.fails(1), &[cause]);
    }
    let shown = if case["status"] == 1 { run.fails(1) } else { run.ok() };
    assert!(texts("shows").all(|text| shown.contains(text)), "{case}: {shown}");
    assert!(!texts("never").any(|text| shown.contains(text)), "{case}: {shown}");
}

#[test]
fn every_game_converts_and_one_that_is_in_doubt_is_asked_for() {
    let convert = |args: &[&str], text| games(&[&["convert"], args].concat(), text);
    assert_eq!(convert(&["-", "--to", "transcript"], "1. d1 d2 2. e1").ok(), "445\n");
    assert_in_order(
        &convert(&["-", "--to", "pgn"], "51").fails(2),
        &["write connect4 or tictactoe"],
    );
    assert_in_order(
        &convert(&["tictactoe", "-", "--to", "pgn"], "51").ok(),
        &["tictactoe", "1. 5 1"],
    );
    assert_in_order(
        &convert(&["-", "--to", "sgf"], "44").fails(2),
        &["no way to write Connect Four"],
    );
    assert_eq!(
        convert(&["-", "--from", "transcript", "--to", "transcript"], "3344 5").ok(),
        "33445\n"
    );
}

#[test]
fn a_bad_game_is_reported_and_the_rest_are_converted() {
    let run = games(&["convert", "-", "--to", "transcript"], "f5d6\nf5d6a1\nc4e3\n");
    assert_eq!(run.stdout, "f5d6\nc4e3\n");
    assert_in_order(&run.fails(1), &["line 2: game 2: move 3: a1 flips nothing"]);
}

#[test]
fn csv_has_one_header_and_sgf_a_game_a_line() {
    let text = "[Black \"=A1\"]\n1. f5 d6\n[Black \"Li, Wei\"]\n1. d3\n";
    let csv = games(&["convert", "-", "--to", "csv"], text).ok();
    let rows: Vec<_> = csv.lines().skip(1).collect();
    assert_eq!(rows, ["f5d6,3,3,false,,0,,'=A1,,,,", "d3,4,1,false,,0,,\"Li, Wei\",,,,"]);
    let sgf = games(&["convert", "-", "--to", "sgf"], &csv).ok();
    assert_eq!(sgf.lines().count(), 2);
    let json = |text: &str| games(&["convert", "-", "--to", "json"], text).json();
    assert_eq!(json(&sgf), json(text));
}

#[test]
fn a_file_without_games_is_an_error() {
    let home = Home::new();
    for (file, message) in [
        (home.file("empty.txt", ""), "no Reversi game was found"),
        (home.file("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "binary file"),
        ("no-such-file".into(), "can't open no-such-file"),
    ] {
        assert_in_order(&home.run(&["convert", &file, "--to", "pgn"], "").fails(1), &[message]);
    }
}

#[test]
fn wthor_names_are_found_beside_the_games_in_either_case() {
    let home = Home::new();
    let padded = |start: &[u8], len| [start, &vec![0; len - start.len()]].concat();
    let header = padded(&[20, 25, 1, 1, 1], 16);
    let file = home.file("a.wtb", [header, padded(&[0, 0, 0, 0, 0, 0, 32, 32, 56], 68)].concat());
    let convert = || json_lines(&home.run(&["convert", &file, "--to", "json"], "").ok()).remove(0);
    assert_eq!((&convert()["moves"], convert().get("black_name")), (&json!("f5"), None));
    home.file("wthor.jou", [padded(&[], 16), padded(b"A", 20)].concat());
    home.file("WTHOR.TRN", [padded(&[], 16), padded(b"Cup", 26)].concat());
    assert_eq!((&convert()["black_name"], &convert()["event"]), (&json!("A"), &json!("Cup")));
}

#[test]
#[ignore = "reads ../shared"]
fn wthor_converts_to_the_published_pgn() {
    let ours = games(&["convert", &shared("wthor/WTH_1980.wtb"), "--to", "pgn"], "").ok();
    let theirs = std::fs::read_to_string(shared("pgn/WTH_1980.pgn")).unwrap();
    // The two were made with different editions of the name files.
    let unnamed = |text: &str| -> Vec<String> {
        let is_name = |line: &&str| {
            ["[Event", "[Date", "[Black", "[White"].iter().any(|tag| line.starts_with(tag))
        };
        text.trim().lines().filter(|line| !is_name(line)).map(|line| line.trim().into()).collect()
    };
    assert_eq!(unnamed(&ours), unnamed(&theirs));
    assert_eq!(ours.lines().nth(2), theirs.lines().nth(2));
}
