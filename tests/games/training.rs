//! Puzzles, practice and progress, and the file that they are kept in.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use parlour_games::{Kind, Setup, State};
use serde_json::{Value, json};

use crate::support::{Home, Run, assert_in_order, games};

const FILE: &str = "parlour.sqlite";
/// A game of Nim that is won for the first side, and thrown away with its first move.
const LOST_GAME: (&[&str], &str) = (&["nim", "--rows", "2,1", "--level", "10"], "0 2\n");

fn text<'a>(object: &'a Value, field: &str) -> &'a str {
    object[field].as_str().unwrap()
}

/// The first puzzle that takes so many moves, under the usual rules.
fn puzzle(game: &str, turns: usize) -> Value {
    let all = games(&["puzzle", game, "--list", "--json"], "").json();
    let suits = |it: &Value| it["turns"] == turns && it.get("options").is_none();
    all.into_iter().find(suits).unwrap()
}

fn state(puzzle: &Value) -> State {
    let setup = Setup::new(Kind::named(text(puzzle, "game")).unwrap());
    setup.read_position(text(puzzle, "position")).unwrap()
}

/// The moves to type for a puzzle, on a board that may be turned.
fn solution(puzzle: &Value, orientation: usize) -> String {
    let line = puzzle["line"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap());
    let line = state(puzzle).read_moves(&line.collect::<Vec<_>>().join(",")).unwrap();
    let own = line.iter().step_by(2).filter(|mv| !mv.is_pass());
    let own = own.take(puzzle["turns"].as_u64().unwrap() as usize);
    own.map(|mv| format!("{}\n", state(puzzle).turn_move(mv, orientation))).collect()
}

fn attempt(home: &Home, puzzle: &Value, input: &str) -> Run {
    home.run(&["puzzle", text(puzzle, "game"), "--id", text(puzzle, "id")], input)
}

fn progress(home: &Home, game: &str) -> Value {
    home.run(&["progress", game, "--json"], "").json().remove(0)
}

fn change(home: &Home, statements: &str) {
    rusqlite::Connection::open(home.path().join(FILE)).unwrap().execute_batch(statements).unwrap();
}

#[test]
fn a_puzzle_of_each_game_is_played_to_its_point_and_raises_the_rating() {
    for game in ["nim", "reversi", "connect4", "tictactoe"] {
        let (home, puzzle) = (Home::new(), puzzle(game, 3));
        let before = progress(&home, game)["puzzles"]["rating"].as_i64().unwrap();
        let said = attempt(&home, &puzzle, &solution(&puzzle, 0)).ok();
        assert_in_order(&said, &["the only move", "Right.", "Right.", "Correct!", "Your rating"]);
        let after = progress(&home, game);
        let counts = [&after["puzzles"]["tried"], &after["puzzles"]["solved"], &after["cards"]];
        assert_eq!(counts, [1, 1, 0]);
        assert!(after["puzzles"]["rating"].as_i64().unwrap() > before);
    }
}

#[test]
fn a_missed_puzzle_comes_back_turned_when_it_is_due_and_not_before() {
    let (home, puzzle) = (Home::new(), puzzle("reversi", 2));
    let wrong = state(&puzzle).moves().find(|mv| puzzle["answers"][0] != mv.as_str()).unwrap();
    let said = attempt(&home, &puzzle, &format!("{wrong}\n{}", solution(&puzzle, 0))).ok();
    assert_in_order(&said, &["Not that one.", "come back in practice", "Correct!", "0 of 1"]);
    change(&home, "UPDATE cards SET due = due + 3600");
    assert_in_order(&home.run(&["practice"], "").ok(), &["Nothing is due", "in 1 hour"]);

    change(&home, "UPDATE cards SET asked = asked - 86400, due = due - 86400");
    assert_eq!(progress(&home, "reversi")["due"], 1);
    let said = home.run(&["practice", "reversi"], solution(&puzzle, 2)).ok();
    assert_in_order(&said, &["a puzzle that you missed", "Correct!", "You knew 1 of 1 card."]);
    let after = progress(&home, "reversi");
    assert_eq!([&after["due"], &after["puzzles"]["tried"], &after["puzzles"]["solved"]], [0, 1, 0]);
}

#[test]
fn a_hint_keeps_a_puzzle_from_counting_as_solved_and_a_skip_counts_for_nothing() {
    let (home, puzzle) = (Home::new(), puzzle("connect4", 1));
    attempt(&home, &puzzle, "skip\n").ok();
    assert_eq!(progress(&home, "connect4")["puzzles"]["tried"], 0);
    attempt(&home, &puzzle, &format!("hint\n{}", solution(&puzzle, 0))).ok();
    let after = progress(&home, "connect4");
    assert_eq!(
        [&after["puzzles"]["tried"], &after["puzzles"]["solved"], &after["cards"]],
        [1, 0, 1]
    );
}

#[test]
fn a_game_counts_once_however_it_comes_to_be_graded() {
    for command in [&["review"][..], &["retry"], &["practice"], &["progress", "--grade"]] {
        let home = Home::new();
        home.run(LOST_GAME.0, LOST_GAME.1).ok();
        assert_eq!(progress(&home, "nim")["ungraded"], 1);
        for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago"] {
            let mut run = home.command(command);
            run.env("TZ", zone);
            Run::of(run, "").ok();
        }
        let report = progress(&home, "nim");
        assert_eq!([&report["ungraded"], &report["due"]], [0, 1], "{command:?}");
        assert_eq!(report["graded"], json!([{"accuracy": 0, "disks_lost": null}]));
        assert_eq!(report["themes"][0]["theme"], "equal-rows");
        let said = home.run(&["practice"], "0 1\n").ok();
        assert_in_order(&said, &["against level 10", "last pin wins", "Correct!", "knew 1 of 1"]);
        assert_eq!(progress(&home, "nim")["next"]["command"], "games learn nim equal-rows");
    }
}

#[test]
fn only_earned_results_set_the_rating_and_the_even_level() {
    let home = Home::new();
    home.run(&["tictactoe", "--level", "6"], "hint\n5\nresign\n").ok();
    assert_eq!(progress(&home, "tictactoe")["even_level"], Value::Null);
    home.run(&["tictactoe", "--level", "6"], "5\nresign\n").ok();
    let after = progress(&home, "tictactoe");
    let levels = home.run(&["levels", "tictactoe", "--json"], "").ok();
    let levels: Vec<Value> = levels.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let rating = after["rating"].as_i64().unwrap();
    let gap = |level: &&Value| (level["rating"].as_i64().unwrap() - rating).abs();
    assert!(rating < levels[3]["rating"].as_i64().unwrap(), "{after}");
    assert_eq!(after["even_level"], levels.iter().min_by_key(gap).unwrap()["level"]);
    let advice =
        format!("Your rating is {rating}, and still settling. Level {}", after["even_level"]);
    assert_in_order(
        &home.run(&["levels"], "").ok(),
        &["Tic-tac-toe", "3) Casual", &advice, "own scale"],
    );
}

#[test]
fn a_game_from_a_file_counts_while_its_name_is_the_players() {
    let home = Home::new();
    let game = "[Black \"Ann\"]\n[White \"Bo  Ek\"]\n1. d3 c3 2. b3 d2 3. e1 d6 4. d7 e3 5. f4\n";
    let file = home.file("game.pgn", game);
    let graded = || progress(&home, "reversi")["graded"].as_array().unwrap().len();
    home.run(&["review", &file], "").ok();
    assert!(!home.path().join(FILE).exists());
    home.run(&["progress", "--name", "bo ek"], "").ok();
    (0..2).for_each(|_| drop(home.run(&["review", &file], "").ok()));
    assert_eq!(graded(), 1);
    assert_in_order(&home.run(&["practice"], "").ok(), &["against Ann", "White"]);
    home.run(&["progress", "--forget-name", "BO EK"], "").ok();
    assert_eq!(graded(), 0);
    assert!(home.run(&["progress", "--forget-name", "Cy"], "").fails(1).contains("\"Cy\""));
}

#[test]
fn looking_makes_no_file_and_only_a_first_start_is_welcomed() {
    let home = Home::new();
    for command in [&["progress"][..], &["practice"], &["puzzle", "nim"]] {
        home.run(command, "").ok();
    }
    assert_eq!(home.run(&[], "p\n\ng\n\nc\nq\n").ok().matches("New here?").count(), 1);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    home.run(LOST_GAME.0, LOST_GAME.1).ok();
    assert!(!home.run(&[], "").ok().contains("New here?") && !home.path().join(FILE).exists());
}

#[test]
fn beside_a_damaged_file_games_and_puzzles_go_on() {
    let (home, bytes, puzzle) = (Home::new(), "not a database ".repeat(99), puzzle("nim", 1));
    let complaint = format!("{} was left alone: it is damaged", home.file(FILE, &bytes));
    home.run(LOST_GAME.0, LOST_GAME.1).ok();
    for command in ["progress", "practice"] {
        assert!(home.run(&[command], "").fails(1).contains(&complaint));
    }
    assert!(home.run(&["review"], "").fails(0).contains(&complaint));
    let said = attempt(&home, &puzzle, &solution(&puzzle, 0)).stdout;
    assert!(
        said.contains("Correct!") && said.contains(&complaint) && !said.contains("Your rating")
    );
    assert_eq!(fs::read_to_string(home.path().join(FILE)).unwrap(), bytes);
}

#[test]
fn copies_that_are_killed_keep_every_answer_that_they_showed() {
    const SHOWN: usize = 5;
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let mut command = home.command(&["puzzle", "nim"]);
                let mut copy =
                    command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
                copy.stdin
                    .as_ref()
                    .unwrap()
                    .write_all(b"answer\n".repeat(SHOWN).as_slice())
                    .unwrap();
                let mut lines = BufReader::new(copy.stdout.take().unwrap()).lines();
                let said =
                    lines.by_ref().map(Result::unwrap).inspect(|it| assert!(!it.contains("Sorry")));
                assert!(said.filter(|it| it.contains("Your rating")).nth(SHOWN - 1).is_some());
                copy.kill().and_then(|()| copy.wait()).unwrap();
            });
        }
    });
    assert_eq!(progress(&home, "nim")["puzzles"]["tried"], 3 * SHOWN);
}

#[test]
fn a_theme_picks_its_puzzles_and_an_unknown_one_or_id_is_named() {
    let all = games(&["puzzle", "reversi", "--theme", "Parity", "--list", "--json"], "").json();
    let has_theme = |it: &Value| it["themes"].as_array().unwrap().contains(&"parity".into());
    assert!(all.len() >= 20 && all.iter().all(has_theme));
    let error = games(&["puzzle", "nim", "--theme", "parity"], "").fails(2);
    assert_in_order(&error, &["\"parity\"", "nim-sum"]);
    assert!(games(&["puzzle", "nim", "--id", "nope"], "").fails(2).contains("\"nope\""));
}

/// What a database is made of, and how many rows each of its tables has.
fn tables(home: &Home) -> Vec<(String, Option<u32>)> {
    let db = rusqlite::Connection::open(home.path().join(FILE)).unwrap();
    let mut query =
        db.prepare("SELECT * FROM sqlite_schema WHERE sql NOT NULL ORDER BY name").unwrap();
    let part = |row: &rusqlite::Row| {
        let count = format!("SELECT count(*) FROM {}", row.get::<_, String>("tbl_name")?);
        let words = row.get::<_, String>("sql")?.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok((words, db.query_row(&count, [], |row| row.get(0))?))
    };
    query.query_map([], part).unwrap().map(Result::unwrap).collect()
}

/// The files are never to be changed: they stand for those that players have.
#[test]
fn a_file_of_each_version_opens_whole() {
    let samples: [&[u8]; 5] = [
        include_bytes!("data/store-v1.sqlite"),
        include_bytes!("data/store-v2.sqlite"),
        include_bytes!("data/store-v3.sqlite"),
        include_bytes!("data/store-v4.sqlite"),
        include_bytes!("data/store-v5.sqlite"),
    ];
    let [.., latest] = samples.map(opens_whole);
    // A change to the tables needs a new version, a step from the last, and a sample.
    let new = Home::new();
    new.run(&["progress", "--name", "Ann"], "").ok();
    assert!(tables(&new).iter().map(|it| &it.0).eq(latest.iter().map(|it| &it.0)));
}

/// Returns the sample's own tables.
fn opens_whole(sample: &[u8]) -> Vec<(String, Option<u32>)> {
    let home = Home::new();
    home.file(FILE, sample);
    let kept = tables(&home);
    assert!(kept.iter().all(|it| it.1 > Some(0)), "{kept:?}");
    let (reversi, nim) = (progress(&home, "reversi"), progress(&home, "nim"));
    assert_eq!([&nim["puzzles"]["tried"], &nim["puzzles"]["solved"], &nim["cards"]], [2, 1, 2]);
    assert_eq!(nim["themes"][0]["theme"], "equal-rows");
    assert!(reversi["disks_lost"]["opening"].as_f64() > Some(0.0));
    assert_eq!(home.run(&["library", "list", "--json"], "").json().len(), 1);
    assert_eq!(
        progress(&home, "tictactoe")["next"]["command"],
        "games learn tictactoe win-and-block"
    );
    change(&home, "UPDATE cards SET due = 0");
    let said = home.run(&["practice"], "skip\n".repeat(20)).ok().replace('\n', " ");
    for kind in ["against level 10", "a puzzle that you missed", "against Ann", "Play this opening"]
    {
        assert!(said.contains(kind), "{kind}: {said}");
    }
    kept
}

#[test]
fn a_hint_counts_even_if_its_puzzle_is_left() {
    for way_out in ["quit", "skip\nquit"] {
        let home = Home::new();
        home.run(&["puzzle", "nim"], format!("hint\n{way_out}\n")).ok();
        let puzzles = &home.run(&["progress", "nim", "--json"], "").json()[0]["puzzles"];
        assert_eq!((puzzles["tried"].as_u64(), puzzles["solved"].as_u64()), (Some(1), Some(0)));
    }
}

/// Types `input` to a running copy, does something once it has shown `sign`, and kills it.
fn killed_after(home: &Home, args: &[&str], input: &str, sign: &str, meanwhile: impl FnOnce()) {
    let mut copy = home.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    copy.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    let mut lines = BufReader::new(copy.stdout.take().unwrap()).lines();
    assert!(lines.any(|it| it.unwrap().contains(sign)));
    meanwhile();
    copy.kill().and_then(|()| copy.wait()).unwrap();
}

/// Each card's count of answers and of lapses, and the seconds until it comes back.
fn cards(home: &Home) -> Vec<(u32, u32, u32)> {
    let db = rusqlite::Connection::open(home.path().join(FILE)).unwrap();
    let mut query = db.prepare("SELECT times, lapses, due - asked FROM cards").unwrap();
    query.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

const WELL_KNOWN_AND_DUE: &str =
    "UPDATE cards SET stage = 2, stability = 30, asked = asked - 2592000, due = asked";

#[test]
fn a_hint_is_remembered_in_another_window_and_after_a_kill() {
    let (home, puzzle) = (Home::new(), puzzle("nim", 1));
    let solve_afresh = || {
        let said = attempt(&home, &puzzle, &solution(&puzzle, 0)).ok();
        assert_in_order(&said, &["Correct!", "Only the first try", "You solved 0 of 1"]);
        let puzzles = &progress(&home, "nim")["puzzles"];
        assert!(puzzles["solved"] == 0 && puzzles["rating"].as_i64() < Some(700), "{puzzles}");
    };
    let args = ["puzzle", "nim", "--id", text(&puzzle, "id")];
    killed_after(&home, &args, "hint\n", "Hint", solve_afresh);
    solve_afresh();
}

#[test]
fn a_card_that_took_a_hint_or_was_given_up_comes_back_in_minutes() {
    for (input, sign) in [("hint\n", "Hint"), ("hint\nanswer\n", "The answer")] {
        let home = Home::new();
        attempt(&home, &puzzle("nim", 1), "answer\n").ok();
        change(&home, WELL_KNOWN_AND_DUE);
        killed_after(&home, &["practice"], input, sign, || {});
        assert_eq!(cards(&home), [(2, 1, 300)]);
    }
}

#[test]
fn a_drill_never_puts_a_card_off_and_counts_one_lapse_at_most() {
    let home = Home::new();
    // With the first move alone for a line, every first move keeps to it.
    let drill = |input| home.run(&["drill", "--moves", "f5", "--side", "black"], input).ok();
    drill("hint\n");
    assert_eq!(cards(&home), [(1, 0, 60)]);
    change(&home, WELL_KNOWN_AND_DUE);
    drill("hint\n");
    assert_eq!(cards(&home), [(1, 0, 2_592_000)]);
    // A hint past the line is about a longer one.
    drill("skip\nf5\nhint\n");
    assert_eq!(cards(&home), [(1, 0, 2_592_000), (1, 0, 60)]);
    drill("skip\nhint\nskip\nanswer\nhint\n");
    assert_eq!(cards(&home)[0], (2, 1, 300));
}

#[test]
fn a_game_that_was_given_up_at_once_has_no_part_in_the_accuracy() {
    let home = Home::new();
    home.run(&["reversi", "--level", "1"], "f5\nresign\n").ok();
    home.run(&["review"], "").ok();
    assert_eq!(progress(&home, "reversi").get("accuracy"), Some(&Value::Null));
}

#[test]
fn a_retry_of_a_file_is_about_the_side_with_the_player_s_name() {
    let home = Home::new();
    let pgn = "[Black \"Ann\"]\n[White \"Bo\"]\n1. f5 f6 2. e6 f4 3. g7";
    let file = home.file("game.pgn", pgn);
    assert!(!home.run(&["retry", &file], "").ok().contains("no mistake"));
    home.run(&["progress", "reversi", "--name", "Bo"], "").ok();
    assert!(home.run(&["retry", &file], "").ok().contains("White made no mistake"));
}
