//! `games match`.

#[cfg(unix)]
mod faulty_engines;

use std::fs;

use parlour_games::{Engine, Kind, Limits, Resources, Setup, Watch};
use serde_json::{Value, json};

use crate::support::{Home, PROGRAM, Run, assert_in_order, games, json_lines, shared};

fn result(args: &[&str]) -> Value {
    games(&[&["match", "--json"], args].concat(), "").json().remove(0)
}

fn own_engine(protocol: &str) -> String {
    format!("{protocol}:'{PROGRAM}' engine {protocol} --depth 2 --threads 1")
}

#[test]
fn a_strong_level_beats_random_moves_in_each_game() {
    for game in ["nim", "reversi", "connect4", "tictactoe"] {
        let result = result(&[game, "6", "0", "--games", "10", "--seed", "1"]);
        let count = |key: &str| result[key].as_f64().unwrap();
        assert_eq!(count("wins") + count("draws") + count("losses"), 10.0, "{result}");
        assert_eq!(count("score"), (count("wins") + count("draws") / 2.0) / 10.0);
        assert!(count("score") > 0.7, "{result}");
        assert_eq!(
            result["mean_discs"].as_f64().map(|discs| discs > 0.0),
            (game == "reversi").then_some(true)
        );
    }
}

/// The higher steps take too long to measure here.
#[test]
fn each_low_level_of_reversi_is_a_step_above_the_one_below() {
    for level in 1..=5 {
        let (a, b) = (level.to_string(), (level - 1).to_string());
        let result = result(&["reversi", &a, &b, "--games", "150", "--seed", "1"]);
        assert!((0.6..=0.9).contains(&result["score"].as_f64().unwrap()), "{result}");
    }
}

#[test]
fn the_report_gives_the_score_the_margin_and_the_times() {
    let args = ["match", "reversi", "10", "10", "--depth", "2", "--games", "2", "--openings", "-"];
    // One square is left, and whoever is Black wins 64-0 by taking it.
    let report = games(&args, format!("{}O- X", "X".repeat(62))).ok();
    let parts = [
        "won 1, drew 0 and lost 1",
        "50.0% (95% confidence: 9.5% to 90.5%)",
        "+0.00 disks",
        "A's time",
        "B's time",
    ];
    assert_in_order(&report, &parts);
}

#[test]
fn a_seed_repeats_the_games_and_each_opening_is_played_from_both_sides() {
    let home = Home::new();
    let play = |seed| {
        let file = home.file("games.json", "");
        home.run(
            &[
                "match", "reversi", "1", "0", "--games", "4", "--seed", seed, "--force", "--save",
                &file,
            ],
            "",
        )
        .ok();
        home.run(&["convert", &file, "--to", "json"], "").json()
    };
    let saved = play("1");
    assert_eq!(saved, play("1"));
    assert_ne!(saved, play("2"));
    let opening = |game: usize| &saved[game]["moves"].as_str().unwrap()[..12];
    assert!(opening(0) == opening(1) && opening(1) != opening(2) && opening(2) == opening(3));
    assert_eq!(
        (&saved[0]["black_name"], &saved[1]["black_name"]),
        (&json!("level 1"), &json!("level 0"))
    );
    assert!(saved.iter().all(|game| game["finished"] == true && game["imposed"] == 6));
}

#[test]
fn games_are_saved_as_convert_would_write_the_format_that_the_name_says() {
    let home = Home::new();
    for format in ["sgf", "csv"] {
        let file = home.file(&format!("games.{format}"), "");
        home.run(&["match", "reversi", "1", "0", "--games", "2", "--force", "--save", &file], "")
            .ok();
        let converted = home.run(&["convert", &file, "--to", format], "").ok();
        assert_eq!(fs::read_to_string(file).unwrap(), converted);
    }
}

#[test]
fn other_games_take_openings_and_options_and_are_saved_as_json() {
    let home = Home::new();
    let file = home.file("games.json", "");
    let args = [
        "match",
        "nim",
        "10",
        "10",
        "--misere",
        "--games",
        "1",
        "--openings",
        "-",
        "--force",
        "--save",
        &file,
    ];
    home.run(&args, "1\n").ok();
    let expected = json!({
        "start": "1", "moves": ["0 1"], "first": "level 10", "second": "level 10", "winner": 2,
        "game": "nim", "options": {"misere": "true"}, "imposed": 0,
    });
    assert_eq!(json_lines(&fs::read_to_string(file).unwrap()), [expected]);
}

#[test]
fn an_opening_is_never_saved_under_other_rules_than_its_own() {
    let home = Home::new();
    let file = home.file("games.json", "kept");
    let opening = r#"{"game":"nim","options":{"misere":"true"},"start":"1 2","moves":[]}"#;
    let args = ["match", "nim", "10", "10", "--games", "1", "--openings", "-"];
    home.run(&args, opening).ok();

    let saving = [&args[..], &["--force", "--save", &file]].concat();
    assert_in_order(&home.run(&saving, opening).fails(1), &["opening 1 has rules of its own"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "kept");
    home.run(&[&saving[..], &["--misere"]].concat(), opening).ok();
    assert_eq!(json_lines(&fs::read_to_string(&file).unwrap())[0]["winner"], 1);
}

#[test]
fn a_bad_opening_from_a_pipe_is_said_to_be_on_standard_input() {
    let error = games(&["match", "tictactoe", "1", "1", "--openings", "-"], "14253").fails(1);
    assert_in_order(&error, &["standard input: opening 1 is a finished game"]);
}

#[test]
fn a_saved_game_of_any_kind_is_reviewed_under_its_rules_and_without_its_opening() {
    let home = Home::new();
    let file = home.file("games.json", "");
    for game in [&["tictactoe"][..], &["nim", "--misere", "--rows", "2,3,4"]] {
        let options = ["1", "0", "--games", "1", "--random-moves", "1", "--force", "--save", &file];
        home.run(&[&["match"], game, &options].concat(), "").ok();
        let pgn = home.file("game.pgn", home.run(&["review", &file, "--to", "pgn"], "").ok());
        let [review, again] =
            [&file, &pgn].map(|it| home.run(&["review", it, "--json"], "").json().remove(0));
        assert_eq!(review["players"], json!(["level 1", "level 0"]));
        assert_eq!([0, 1].map(|at| review["moves"][at]["imposed"] == true), [true, false]);
        assert_eq!(review, again);
    }
    let last = home.run(&["review", &file, "--json"], "").json()[0]["moves"]
        .as_array()
        .unwrap()
        .last()
        .cloned();
    assert_eq!(last.unwrap()["score"], -1, "the last pin loses");
    assert_in_order(
        &home.run(&["review", "connect4", &file], "").fails(1),
        &["\"nim\", not connect4"],
    );

    let old = r#"{"start": "", "moves": ["5", "9"], "first": "a", "second": "b", "winner": null}"#;
    assert!(home.run(&["review", "-"], old).ok().starts_with("Tic-tac-toe: X (a) v O (b)"));
}

#[test]
fn an_opening_is_a_position_or_a_game() {
    let home = Home::new();
    let file = home.file("games.json", "");
    for (game, opening, start) in [
        ("connect4", "4453 -1", "4453"),
        ("connect4", "4, 4, 5, 3", "4453"),
        ("tictactoe", "5 2 1 9", "5219"),
        ("nim", "3, 4, 5; 1", "3 4 5"),
        ("nim", "3 4 5: 0 2, 1 1", "1 3 5"),
    ] {
        let args = [
            "match",
            game,
            "0",
            "0",
            "--games",
            "1",
            "--openings",
            "-",
            "--force",
            "--save",
            &file,
        ];
        home.run(&args, opening).ok();
        assert_eq!(json_lines(&fs::read_to_string(&file).unwrap())[0]["start"], start);
    }
}

#[test]
fn each_pair_of_games_gets_a_balanced_start_of_its_own() {
    let home = Home::new();
    let file = home.file("games.txt", "");
    let args = ["match", "reversi", "0", "0", "--games", "4", "--start", "balanced"];
    home.run(&[&args[..], &["--seed", "1", "--force", "--save", &file]].concat(), "").ok();
    let saved = fs::read_to_string(file).unwrap();
    let starts: Vec<_> = saved.lines().map(|game| &game[..16]).collect();
    assert!(starts[0] == starts[1] && starts[1] != starts[2] && starts[2] == starts[3], "{saved}");
    for start in [starts[0], starts[2]] {
        let state = Setup::new(Kind::named("reversi").unwrap()).start(0).unwrap();
        let moves = state.read_moves(start).unwrap();
        let state = moves.iter().fold(state, |state, mv| state.play(mv).unwrap());
        let mut engine = Engine::new(Resources::default());
        let ranking = engine.rank(&state, Limits::NONE.depth(10), Watch::none());
        assert!(ranking.best().unwrap().score.abs() < 4.0, "{start}: {ranking:?}");
    }
}

/// At this depth, a player that ignored the clock would never make its first move.
#[test]
fn levels_and_our_own_engines_keep_to_the_clock() {
    let engine = |protocol| format!("{protocol}:'{PROGRAM}' engine {protocol} --depth 60");
    let (gtp, nboard) = (engine("gtp"), engine("nboard"));
    for players in [["reversi", "10", "9"], ["connect4", "10", "9"], ["reversi", &gtp, &nboard]] {
        let options = ["--clock", "0.02", "--depth", "60", "--games", "1", "--threads", "1"];
        let result = result(&[&players[..], &options].concat());
        assert_eq!(result["clock"], "0.02");
        assert!(
            ["a", "b"].iter().all(|&side| result[side]["moves"].as_u64() > Some(1)),
            "{result}"
        );
    }
}

#[test]
#[cfg(unix)]
fn no_file_that_is_read_is_saved_over() {
    let home = Home::new();
    let (openings, names) = (home.file("op.txt", "f5d6\n"), home.file("wthor.jou", "f5d6\n"));
    let script = home.file("engine.sh", "f5d6\n");
    std::os::unix::fs::symlink(&openings, home.path().join("soft")).unwrap();
    fs::hard_link(&openings, home.path().join("hard")).unwrap();
    for args in [
        ["0", "--openings", "op.txt", "--save", "op.txt"],
        ["0", "--openings", "op.txt", "--save", &openings],
        ["0", "--openings", "soft", "--save", "./op.txt"],
        ["0", "--openings", "op.txt", "--save", "soft"],
        ["0", "--openings", "op.txt", "--save", "hard"],
        ["0", "--openings", "-", "--save", "op.txt"],
        ["0", "--openings", "op.txt", "--save", "wthor.jou"],
        ["gtp:sh engine.sh", "--games", "1", "--save", &script],
        ["gtp:sh --rcfile=soft", "--games", "1", "--save", "op.txt"],
    ] {
        let mut command =
            home.command(&[&["match", "reversi", "0"], &args[..], &["--force"]].concat());
        let output =
            command.current_dir(home.path()).stdin(fs::File::open(&openings).unwrap()).output();
        let output = output.unwrap();
        assert_eq!(output.status.code(), Some(2), "{args:?}");
        assert_in_order(&String::from_utf8_lossy(&output.stderr), &["would overwrite", args[4]]);
    }
    for file in [openings, names, script] {
        assert_eq!(fs::read_to_string(file).unwrap(), "f5d6\n");
    }
}

#[test]
fn our_engine_plays_itself_over_both_protocols_through_a_pass() {
    let openings = Home::new();
    let file = openings.file("openings.txt", "d3c3b3b2f5a3a1c1\nf5d6");
    let (a, b) = (own_engine("gtp"), own_engine("nboard"));
    assert_eq!(result(&["reversi", &a, &b, "--games", "4", "--openings", &file])["games"], 4);
}

#[test]
fn wrong_usage_and_bad_openings_are_refused() {
    for (args, code, message) in [
        (&["nim", "1", "gtp:x"][..], 2, "only Reversi"),
        (&["reversi", "11", "1"], 2, "a level from 0 to 10"),
        (&["reversi", "1", "gtp:"], 2, "the command is empty"),
        (&["reversi", "1", "gtp:x", "--depth-b", "3"], 2, "gtp:x can't be sent that limit"),
        (&["nim", "1", "1", "--start", "balanced"], 2, "Nim has no balanced starts"),
        (&["reversi", "1", "1", "--start", "balanced", "--openings", "-"], 2, "cannot be used"),
        (&["reversi", "1", "1", "--clock", "5:60"], 2, "\"5:60\" is not a clock"),
        (&["reversi", "1", "1", "--games", "1000001"], 2, "1..=1000000"),
        (&["reversi", "1", "gtp:./no-such-engine"], 1, "gtp:./no-such-engine: can't be started"),
        (&["reversi", "1", "1", "--openings", "-"], 1, "line 2: game 2: move 2: a1 flips nothing"),
    ] {
        assert_in_order(&games(&[&["match"], args].concat(), "f5d6\nf5a1").fails(code), &[message]);
    }
}

#[test]
#[ignore = "needs GRhino, and reads ../shared"]
fn grhino_is_beaten_over_gtp() {
    let (xot, grhino) = (shared("openings/xot.txt"), "gtp:/usr/games/gtp-rhino --level=1");
    let result = result(&[
        "reversi",
        "10",
        grhino,
        "--nodes",
        "100000",
        "--threads",
        "1",
        "--games",
        "6",
        "--openings",
        &xot,
    ]);
    assert!(result["games"] == 6 && result["score"].as_f64().unwrap() > 0.5, "{result}");
}

fn save_match(home: &Home, more: &[&str]) -> Run {
    home.run(&[&["match", "reversi", "0", "0", "--games", "2", "--save"], more].concat(), "")
}

#[test]
fn a_file_is_replaced_only_by_force_and_one_of_the_store_never() {
    let home = Home::new();
    let file = home.file("games.txt", "mine");
    let refused = save_match(&home, &[&file]);
    assert_eq!(refused.stdout, "");
    assert_in_order(&refused.fails(1), &[&file, "--force"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
    save_match(&home, &[&file, "--force"]).ok();
    assert_eq!(fs::read_to_string(&file).unwrap().lines().count(), 2);

    for name in ["parlour.sqlite", "settings.json", "games/a.json", "studies/../studies/a.json"] {
        let file = home.file(name, "mine");
        assert!(save_match(&home, &[&file, "--force"]).fails(1).contains("name another file"));
        assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
    }
}

#[test]
#[cfg(unix)]
fn a_match_that_finishes_no_game_leaves_the_folder_as_it_was() {
    let home = Home::new();
    let engine = home.file("engine.sh", "while read line; do printf '= a1\\n\\n'; done");
    let (old, engine) = (home.file("old.txt", "mine"), format!("gtp:sh {engine}"));
    for file in [old.clone(), old.replace("old", "new")] {
        let run = home.run(&["match", "reversi", "0", &engine, "--save", &file, "--force"], "");
        assert!(run.fails(1).contains("game 1"));
    }
    assert_eq!(fs::read_to_string(&old).unwrap(), "mine");
    assert_eq!(home.path().read_dir().unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn games_can_be_saved_to_a_device_or_to_the_output_wherever_that_goes() {
    let home = Home::new();
    let lines = |device| save_match(&home, &[device]).ok().lines().count();
    assert_eq!(lines("/dev/stdout"), lines("/dev/null") + 2);
    let file = home.file("output", "");
    let args = ["match", "reversi", "0", "0", "--games", "2", "--save", "/dev/stdout"];
    let status = home.command(&args).stdout(fs::File::create(&file).unwrap()).status();
    assert!(status.unwrap().success());
    assert_eq!(fs::read_to_string(file).unwrap().lines().count(), lines("/dev/stdout"));
}
