//! Saving, `games resume` and `games history`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::console::WIPE_OUT;
use crate::nim::BEATS_LEVEL_2;
use crate::support::{Home, Live, Run, assert_in_order, games};

/// A file as the first release wrote it. It must never be changed, and always load.
const VERSION_1: &str = include_str!("data/save-v1.json");

/// The same for version 2.
const VERSION_2: &str = include_str!("data/save-v2.json");

fn history(home: &Home) -> Vec<Value> {
    home.run(&["history", "--json"], "").json()
}

/// The moves of each saved game, run together, in alphabetical order.
fn saved_moves(home: &Home) -> Vec<String> {
    let moves = |game: &Value| {
        game["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect()
    };
    let mut games: Vec<String> = history(home).iter().map(moves).collect();
    games.sort();
    games
}

#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_shown() {
    for kill_after in (1..40).step_by(3) {
        let home = Home::new();
        let seed = kill_after.to_string();
        let mut live =
            Live::start(&home, &["reversi", "--black", "0", "--white", "0", "--seed", &seed]);
        let mut shown: Vec<_> = (0..kill_after).map_while(|_| live.wait_for(" plays ")).collect();
        live.kill();
        shown.extend(std::iter::from_fn(|| live.wait_for(" plays ")));
        let shown: String =
            shown.iter().map(|line| &line[line.find('(').unwrap() + 1..][..2]).collect();
        let saved = saved_moves(&home);
        assert!(saved.len() == 1 && saved[0].replace("pass", "").starts_with(&shown), "{saved:?}");

        // Whether there was anything left to resume or not, the game ends as its seed says.
        home.run(&["resume"], "");
        let whole = Home::new();
        whole.run(&["reversi", "--black", "0", "--white", "0", "--seed", &seed], "").ok();
        assert_eq!(saved_moves(&home), saved_moves(&whole));
    }
}

#[test]
fn a_person_resumes_where_the_kill_left_them() {
    let home = Home::new();
    let mut live = Live::start(&home, &["connect4", "--level", "2"]);
    live.type_line("4\nlevel 5\ndescribe");
    live.wait_for("at level 5").unwrap();
    live.kill();
    let out = home.run(&[], "r\ndescribe\n").ok();
    assert_in_order(&out, &["at level 5", "Last move: I drop", "Column 4, from the bottom: Red"]);
}

#[test]
fn the_save_follows_undo_and_each_rematch_is_a_game_of_its_own() {
    let home = Home::new();
    home.run(&["reversi", "--moves", WIPE_OUT], "y\nf5\nd6\nundo\nf6\n").ok();
    assert_eq!(saved_moves(&home), [WIPE_OUT, "f5f6"]);
}

#[test]
fn a_game_with_no_move_is_not_saved_and_a_finished_one_is_not_resumed() {
    let home = Home::new();
    home.run(&["nim"], "quit\n").ok();
    assert_eq!(home.run(&["history"], "").ok(), "No games have been played yet.\n");
    home.run(&["nim", "--rows", "1"], "0 1\n").ok();
    assert!(home.run(&["resume"], "").fails(1).contains("no unfinished game"));
    assert_in_order(&home.run(&[], "r\n1\n").ok(), &["no unfinished game", "Nim:"]);
}

#[test]
fn resume_takes_the_last_game_played_or_the_last_of_a_kind() {
    let home = Home::new();
    home.run(&["connect4"], "4\n").ok();
    home.run(&["reversi"], "f5\n").ok();
    home.run(&["nim", "--rows", "1"], "0 1\n").ok();
    assert!(home.run(&["resume"], "").ok().starts_with("Reversi:"));
    assert!(home.run(&["resume", "connect4"], "").ok().starts_with("Connect Four:"));
}

#[test]
fn a_file_of_version_1_loads() {
    let home = Home::new();
    home.file("games/old.json", VERSION_1);
    home.file("settings.json", r#"{"version": 1, "players": {"reversi": ["human", "7"]}}"#);
    let parts =
        ["level 4", "loses. Take at most 3", "0:\n     1: ||||\n     2: ||||\n", "Move taken"];
    assert_in_order(&home.run(&["resume"], "undo\n").ok(), &parts);
    assert!(home.run(&[], "").ok().contains("Reversi is against level 7."));
}

#[test]
fn a_file_of_version_1_is_rewritten_only_when_its_game_goes_on() {
    let home = Home::new();
    let path = home.file("games/old.json", VERSION_1);
    for args in [&["resume"][..], &["review"], &["retry"], &["history"]] {
        home.run(args, "rules\nquit\n").ok();
        assert_eq!(fs::read_to_string(&path).unwrap(), VERSION_1, "{args:?}");
    }
    home.run(&["resume"], "1 1\n").ok();
    let [old, new] = [VERSION_1.into(), fs::read_to_string(&path).unwrap()]
        .map(|text: String| serde_json::from_str::<Value>(&text).unwrap());
    assert_eq!((&new["version"], history(&home).len()), (&json!(2), 1));
    assert!(
        ["game", "options", "players", "seed", "started", "start"]
            .iter()
            .all(|it| old[it] == new[it])
    );
    assert!(new["moves"].as_str().unwrap().starts_with("0 3, 2 1, 1 1"));
}

#[test]
fn a_file_of_version_2_loads_with_its_clocks_and_its_help() {
    let home = Home::new();
    home.file("games/old.json", VERSION_2);
    let game = &history(&home)[0];
    assert_eq!(
        json!([game["clock"], game["help"], game["assisted"]]),
        json!(["5+2", ["hint"], true])
    );
    let out = home.run(&["resume"], "undo\nundo\n").ok();
    assert_in_order(&out, &["Time left: Black 4:2", "White 5:01", "taken back", "no move to undo"]);
}

#[test]
fn a_result_counts_only_if_it_was_earned() {
    let home = Home::new();
    home.run(&["reversi", "--level", "10", "--moves", WIPE_OUT], "").ok();
    home.run(&["reversi", "--level", "0"], "resign\nlevel 10\nn\n").ok();
    home.run(&["nim", "--level", "4"], "hint\nresign\n").ok();
    home.run(&["nim", "--level", "5", "--misere", "--max-take", "2"], "resign\n").ok();
    let parts = [
        "White won by resignation\n",
        "Nim               4      0      0      0         1\n",
        "Nim               5      0      0      1         0\n",
        "Reversi           0      0      0      1         0\n",
        "Reversi          10      0      0      0         1\n",
    ];
    assert_in_order(&home.run(&["history"], "").ok(), &parts);
}

#[test]
fn a_result_that_was_fixed_or_rehearsed_does_not_count() {
    let home = Home::new();
    home.run(&["nim", "--rows", "3", "--level", "10"], "new\n0 3\n").ok();
    home.run(&["nim", "--max-take", "01", "--level", "10"], "resign\n").ok();
    let file = home.file("game.txt", "3 4 5: 0 1");
    home.run(&["review", "nim", &file, "--play", "1"], "resign\n").ok();
    let file = home.file("game.txt", "51");
    home.run(&["review", "tictactoe", &file, "--play", "1"], "resign\n").ok();
    let help: Vec<_> = history(&home).into_iter().map(|game| game["help"].clone()).collect();
    assert_eq!(help, vec![json!(["start"]); 4]);
    let progress = home.run(&["progress", "--json"], "").json();
    assert!(progress.iter().all(|game| game["even_level"].is_null()), "{progress:?}");
}

#[test]
fn an_old_result_is_kept_unless_its_file_shows_that_it_was_fixed() {
    let is_assisted = |version: u32, options: Value| {
        let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
        (save["version"], save["options"]) = (version.into(), options);
        (save["moves"], save["result"]) = ("0 3, 1 4, 2 5".into(), "first".into());
        let home = Home::new();
        home.file("games/old.json", save.to_string());
        history(&home)[0]["assisted"] == true
    };
    assert!(!is_assisted(1, json!({})));
    assert!(is_assisted(1, json!({"rows": "3,4,5"})));
    assert!(is_assisted(2, json!({"rows": "3,4,5"})));
    assert!(!is_assisted(2, json!({})));
}

#[test]
fn a_person_who_types_nothing_loses_on_time() {
    let home = Home::new();
    let mut live = Live::start(&home, &["connect4", "--clock", "0.005"]);
    assert_eq!(live.wait_for("time."), Some("You have run out of time. I win!".into()));
    assert!(live.child.wait().unwrap().success());
    assert_eq!(
        json!([history(&home)[0]["result"], history(&home)[0]["ending"]]),
        json!(["second", "time"])
    );
}

#[test]
fn a_balanced_start_is_fair_but_is_neither_undone_nor_graded() {
    let home = Home::new();
    let out = home.run(&["reversi", "--start", "balanced", "--seed", "3"], "undo\nresign\n").ok();
    assert_in_order(&out, &["There is no move to undo.", "Black resigns. White wins!"]);
    let game = &history(&home)[0];
    assert_eq!((game["moves"].as_array().unwrap().len(), &game["assisted"]), (8, &json!(false)));
    assert_in_order(&home.run(&["review"], "").ok(), &["first 8 moves were given"]);
    assert_in_order(&games(&["nim", "--start", "balanced"], "").fails(2), &["no balanced starts"]);
}

#[test]
fn what_a_kill_left_half_written_is_tidied_by_the_next_save() {
    let home = Home::new();
    let [ours, old, fresh] = [".saving.tmp", ".tmpAb12Cd", ".tmpEf34Gh"]
        .map(|it| home.file(&format!("games/{it}"), "{"));
    let long_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(3600);
    fs::File::options().write(true).open(&old).unwrap().set_modified(long_ago).unwrap();
    home.run(&["reversi"], "f5\n").ok();
    assert_eq!([ours, old, fresh].map(|path| fs::exists(path).unwrap()), [false, false, true]);
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    for (contents, cause) in [
        (VERSION_1[..100].into(), "it is damaged"),
        (String::new(), "it is damaged"),
        (VERSION_1.replace("0 3,", "0 4,"), "move 1: at most 3 pins"),
        (VERSION_1.replace("nim", "\\u001b[2J"), "\"\\u{1b}[2J\", is unknown"),
        (VERSION_1.replace("\"version\": 1", "\"version\": 3"), "from a newer release"),
        (VERSION_1.to_owned() + &" ".repeat(16 << 20), "larger than 16 MB"),
    ] {
        let home = Home::new();
        home.run(&["reversi"], "f5\n").ok();
        let path = home.file("games/bad.json", &contents);
        let run = home.run(&["resume"], "d6\n");
        assert_in_order(&run.stderr, &["bad.json was left alone", cause]);
        assert!(run.code == Some(0) && run.stdout.contains("White plays"), "{run:?}");
        assert!(fs::read_to_string(path).unwrap() == contents);
    }
}

#[test]
fn history_lists_the_rest_beside_a_damaged_file() {
    let home = Home::new();
    home.file("games/old.json", VERSION_1);
    home.file("games/bad.json", "{");
    let run = home.run(&["history"], "");
    assert!(run.stdout.contains("Nim           human v level 4      unfinished"), "{run:?}");
    assert!(run.fails(1).contains("bad.json was left alone"));
}

#[test]
fn damaged_settings_are_named_and_left_alone_while_the_choice_still_holds() {
    let home = Home::new();
    let path = home.file("settings.json", "{");
    let parts = ["settings.json was left alone", "won't be remembered", "Nim is against level 5."];
    assert_in_order(&home.run(&[], "o\n1\n5\n").ok(), &parts);
    assert_eq!(fs::read_to_string(path).unwrap(), "{");
}

#[test]
fn if_saving_fails_it_is_said_once_and_play_goes_on() {
    let home = Home::new();
    let mut command = home.command(&[]);
    command.env("GAMES_HOME", home.file("not-a-folder", ""));
    let out = Run::of(command, "2\nf5\nd6\nmenu\n2\nf5\n").ok();
    assert_eq!((out.matches("can't be saved").count(), out.matches(" plays ").count()), (1, 3));
}

#[cfg(unix)]
#[test]
fn with_no_room_to_write_play_goes_on_and_an_export_leaves_no_file() {
    let (home, folder) = (Home::new(), Home::new());
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "ulimit -f 0; exec \"$0\" reversi", crate::support::PROGRAM]);
    command.env("GAMES_HOME", home.path()).current_dir(folder.path());
    let out = Run::of(command, "f5\nd6\nexport\n1\n").ok();
    assert_in_order(&out, &["can't be saved", "White plays", "can't write"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_study_that_can_t_be_written_is_not_called_saved() {
    let home = Home::new();
    let typed = "a\n2\nf5\nsave\nquit\n";
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "ulimit -f 0; exec \"$0\"", crate::support::PROGRAM]);
    command.env("GAMES_HOME", home.path());
    let out = Run::of(command, typed).ok();
    assert!(out.contains("can't be saved") && !out.contains("is saved"), "{out}");
    assert!(home.run(&[], typed).ok().contains("The study is saved"));
}

#[test]
fn leaving_a_game_tries_once_more_to_save_it() {
    let home = Home::new();
    let obstacle = home.file("games", "");
    let mut command = home.command(&["reversi"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    child.stdin.as_mut().unwrap().write_all(b"f5\n").unwrap();
    assert!(lines.any(|line| line.contains("can't be saved")));
    fs::remove_file(obstacle).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(history(&home).len(), 1);
}

#[test]
fn history_gives_each_game_and_the_results_by_game_and_level() {
    let home = Home::new();
    for (level, typed) in
        [("2", BEATS_LEVEL_2), ("2", BEATS_LEVEL_2), ("2", "resign\n"), ("0", "resign\n")]
    {
        home.run(&["nim", "--seed", "1", "--level", level], typed).ok();
    }
    home.run(&["reversi", "--black", "3", "--moves", WIPE_OUT], "").ok();
    let parts = [
        "Reversi       level 3 v human      Black won, 13 - 0, assisted\n",
        "Your results  Level    Won  Drawn   Lost  Assisted\n",
        "Nim               0      0      0      1         0\n",
        "Nim               2      2      0      1         0\n",
        "Reversi           3      0      0      0         1\n",
    ];
    assert_in_order(&home.run(&["history"], "").ok(), &parts);
    assert_in_order(&home.run(&[], "h\n").ok(), &parts);
    let last = history(&home).pop().unwrap();
    assert_eq!(
        json!([last["first"], last["result"], last["score"]]),
        json!(["3", "first", [13, 0]])
    );
}

/// Any of these files would be named if it were read, so the cost can't grow with their number.
#[test]
fn ten_thousand_old_games_are_not_read_to_start_move_or_resume() {
    let home = Home::new();
    for number in 0..10_000 {
        home.file(&format!("games/0-{number}.json"), "");
    }
    let (args, input) = (["--seed", "1"], "2\nf5\nmenu\nr\nd6\n");
    // Only an empty folder gets the welcome, which is in the first menu.
    let [old, new] = [home.run(&args, input).ok(), games(&args, input).ok()];
    assert_eq!(old.split_once("Your choice").unwrap().1, new.split_once("Your choice").unwrap().1);
}
