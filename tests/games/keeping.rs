//! Nothing that a person did is lost or shown to others: not to a signal, a full disk, a second
//! window or a copy of the folder.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Home, Live, assert_in_order};

fn files(home: &Home, folder: &str) -> Vec<Value> {
    let paths = fs::read_dir(home.path().join(folder)).unwrap().map(|it| it.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "json"));
    paths.map(|path| serde_json::from_slice(&fs::read(path).unwrap()).unwrap()).collect()
}

fn moves(study: &Value) -> Vec<&str> {
    study["moves"].as_array().unwrap().iter().map(|it| it["move"].as_str().unwrap()).collect()
}

#[test]
fn a_game_that_is_open_is_neither_resumed_nor_reviewed_elsewhere() {
    let home = Home::new();
    let mut first = Live::start(&home, &["connect4", "--clock", "5"]);
    first.type_line("4");
    first.wait_for("I drop").unwrap();
    for command in ["resume", "review"] {
        assert!(home.run(&[command], "4\n").fails(1).contains("open in another window"));
    }
    let file = home.run(&["history", "--json"], "").json()[0]["file"].as_str().unwrap().to_owned();
    assert!(home.run(&["review", &file], "").fails(1).contains("open in another window"));
    assert!(home.run(&[], format!("a\nopen {file}\n")).ok().contains("open in another window"));
    first.type_line("3");
    first.wait_for("I drop").unwrap();
    first.kill();
    home.run(&["resume"], "resign\n").ok();
    let [game] = &files(&home, "games")[..] else { panic!("it has split") };
    assert_eq!((game["times"].as_array().unwrap().len(), &game["help"]), (4, &json!([])));
}

#[test]
fn a_game_follows_what_another_window_did_while_it_was_covered() {
    let home = Home::new();
    let mut first = Live::start(&home, &["reversi"]);
    first.type_line("f5\nexport");
    first.wait_for("Pick a format").unwrap();
    home.run(&["resume"], "d6\n").ok();
    first.type_line("\nc3");
    first.wait_for("Black plays 2, 2 (c3)").unwrap();
    first.kill();
    let games = files(&home, "games");
    assert_eq!((games.len(), &games[0]["moves"]), (1, &json!("f5, d6, c3")));
}

#[test]
fn a_study_that_is_open_is_not_opened_elsewhere() {
    let home = Home::new();
    let mut first = Live::start(&home, &[]);
    first.type_line("a\n4\n5\nsave");
    first.wait_for("The study is saved").unwrap();
    assert!(home.run(&[], "a\n5\n").ok().contains("this study is open in another window"));
    first.kill();
    home.run(&[], "a\n5\nend\n1\n").ok();
    assert_eq!(files(&home, "studies").iter().map(moves).collect::<Vec<_>>(), [["5", "1"]]);
}

#[test]
fn one_line_on_the_analysis_board_can_be_had_back() {
    let home = Home::new();
    home.run(&[], "a\n4\n5\n1\n").ok();
    assert_in_order(&home.run(&[], "a\n5\nend\n").ok(), &["Lines that you tried", "2. O 1"]);
}

#[test]
fn lines_that_were_tried_from_a_review_are_there_in_the_next_one() {
    let home = Home::new();
    home.run(&["tictactoe", "--second", "human"], "5\n1\nresign\n").ok();
    home.run(&[], "v\nend\nline\n").ok();
    assert!(!home.path().join("studies").exists());
    home.run(&[], "v\nend\nline\n9\n").ok();
    assert!(home.run(&[], "v\nend\nline\n3\n").ok().contains("Also tried: 9."));
    assert_eq!(
        files(&home, "studies").iter().map(moves).collect::<Vec<_>>(),
        [["5", "1", "9", "3"]]
    );
}

#[test]
fn a_move_after_a_resignation_is_a_side_line_and_a_name_is_not_the_event() {
    let home = Home::new();
    let pgn =
        home.file("game.pgn", "[Event \"Club night\"]\n[Result \"0-1\"]\n\n1. f5 d6 2. c3 0-1");
    let out = home.run(&[], format!("a\nopen {pgn}\nend\nd3\nname My line\n")).ok();
    assert!(out.contains("4. White d3: side line"), "{out}");
    let study = &files(&home, "studies")[0];
    assert_eq!(json!([study["event"], study["title"]]), json!(["Club night", "My line"]));
    let out = home.run(&[], "a\n5\nend\n").ok();
    assert_in_order(&out, &["My line", "3. Black c3", "White won", "Next: d3"]);
}

#[test]
fn a_study_that_could_not_be_written_is_saved_once_the_disk_has_room() {
    for way_out in ["quit", "menu\nmenu\nq"] {
        let home = Home::new();
        let obstacle = home.file("studies", "");
        let mut live = Live::start(&home, &[]);
        live.type_line("a\n4\n5\ncomment Mine");
        live.wait_for("Mine").unwrap();
        live.type_line(if way_out == "quit" { "describe" } else { "menu\n1\ndescribe" });
        live.wait_for("is to move").unwrap();
        fs::remove_file(obstacle).unwrap();
        live.type_line(way_out);
        assert!(live.child.wait().unwrap().success());
        assert_eq!(files(&home, "studies")[0]["moves"][0]["comment"], "Mine");
    }
}

#[test]
fn a_game_that_could_not_be_written_is_saved_after_it_was_left_for_the_menu() {
    for way_out in ["q", "h\nq"] {
        let home = Home::new();
        let obstacle = home.file("games", "");
        let mut live = Live::start(&home, &[]);
        live.type_line("4\n5\nresign");
        live.wait_for("You resign").unwrap();
        live.wait_for("1) Nim").unwrap();
        fs::remove_file(obstacle).unwrap();
        live.type_line(way_out);
        assert!(live.child.wait().unwrap().success());
        assert_eq!(files(&home, "games")[0]["ending"], "resignation");
    }
}

#[test]
fn a_hint_that_could_not_be_recorded_is_recorded_on_leaving() {
    let home = Home::new();
    let obstacle = home.path().join("parlour.sqlite");
    fs::create_dir_all(&obstacle).unwrap();
    let mut live = Live::start(&home, &["puzzle", "nim"]);
    live.type_line("hint");
    live.wait_for("left alone").unwrap();
    fs::remove_dir(obstacle).unwrap();
    live.type_line("quit");
    live.child.wait().unwrap();
    assert_eq!(home.run(&["progress", "nim", "--json"], "").json()[0]["puzzles"]["tried"], 1);
}

#[test]
fn a_file_of_the_store_that_is_opened_by_its_path_is_no_copy() {
    let home = Home::new();
    let file = |folder: &str| {
        let paths = fs::read_dir(home.path().join(folder)).unwrap().map(|it| it.unwrap().path());
        paths.map(|it| it.display().to_string()).find(|it| it.ends_with(".json")).unwrap()
    };
    home.run(&["tictactoe"], "5\n").ok();
    home.run(&["review", &file("games")], "").ok();
    assert_eq!(files(&home, "games")[0]["help"], json!(["review"]));

    home.run(&[], "a\n4\n5\nname Mine\nquit\n").ok();
    home.run(&[], format!("a\nopen {}\nnext\ncomment More\n", file("studies"))).ok();
    let [study] = &files(&home, "studies")[..] else { panic!("it has split") };
    assert_eq!(study["moves"][0]["comment"], "More");
}

#[test]
fn the_last_game_is_the_last_played_in_a_copy_of_the_folder_too() {
    let home = Home::new();
    home.run(&["tictactoe", "--second", "human"], "5\n").ok();
    home.run(&["nim", "--rows", "1"], "0 1\n").ok();
    home.run(&["resume"], "1\n").ok();
    // A copy gives each file the time when it was copied.
    for game in home.run(&["history", "--json"], "").json() {
        let age = std::time::Duration::from_secs(if game["game"] == "nim" { 0 } else { 60 });
        let file = fs::File::options().write(true).open(game["file"].as_str().unwrap()).unwrap();
        file.set_modified(std::time::SystemTime::now() - age).unwrap();
    }
    assert!(home.run(&["review"], "").ok().starts_with("Tic-tac-toe"));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;
    use std::thread::sleep;
    use std::time::Duration;

    use rustix::process::Signal;

    use super::*;
    use crate::support::{PROGRAM, Run};

    #[test]
    fn a_signal_spends_the_time_of_the_turn() {
        for signal in [Signal::INT, Signal::HUP, Signal::TERM] {
            let home = Home::new();
            let mut live = Live::start(&home, &["tictactoe", "--second", "human", "--clock", "5"]);
            live.type_line("5\ndescribe");
            live.wait_for("O is to move").unwrap();
            sleep(Duration::from_millis(200));
            crate::support::end_by(&mut live.child, signal);
            let games = files(&home, "games");
            assert!(games.len() == 1 && games[0]["used"].as_u64() >= Some(200), "{signal:?}");
        }
    }

    #[test]
    fn a_signal_saves_what_a_full_disk_had_refused() {
        let home = Home::new();
        let obstacle = home.file("games", "");
        let mut live = Live::start(&home, &["reversi"]);
        live.type_line("f5");
        live.wait_for("can't be saved").unwrap();
        fs::remove_file(obstacle).unwrap();
        crate::support::end_by(&mut live.child, Signal::TERM);
        assert_eq!(files(&home, "games")[0]["moves"], "f5");
    }

    #[test]
    fn a_hang_up_that_was_to_be_ignored_ends_nothing() {
        let home = Home::new();
        let mut command = Command::new("sh");
        command
            .args(["-c", "trap '' HUP; exec \"$0\" reversi", PROGRAM])
            .env("GAMES_HOME", home.path());
        let mut live = Live::of(command);
        live.wait_for("Black's turn").unwrap();
        let pid = rustix::process::Pid::from_child(&live.child);
        rustix::process::kill_process(pid, Signal::HUP).unwrap();
        sleep(Duration::from_millis(100));
        live.type_line("f5\nquit");
        assert!(live.child.wait().unwrap().success());
    }

    fn open_to_others(path: &Path) -> Vec<String> {
        let own = fs::metadata(path).unwrap().permissions().mode() & 0o077 != 0;
        let below = fs::read_dir(path).into_iter().flatten();
        let below = below.flat_map(|entry| open_to_others(&entry.unwrap().path()));
        own.then(|| path.display().to_string()).into_iter().chain(below).collect()
    }

    #[test]
    fn a_new_home_is_its_owner_s_alone() {
        let (around, mut command) = (Home::new(), Command::new("sh"));
        let home = around.path().join("new");
        command.args(["-c", "umask 0; exec \"$0\"", PROGRAM]).env("GAMES_HOME", &home);
        Run::of(command, "o\n1\n5\n2\nf5\nmenu\na\n4\n5\nmenu\nmenu\np\n1\nanswer\nquit\n").ok();
        assert!(
            ["games", "studies", "settings.json", "parlour.sqlite"]
                .iter()
                .all(|it| home.join(it).exists())
        );
        assert_eq!(open_to_others(&home), [""; 0]);
    }

    #[test]
    fn an_old_home_is_closed_but_not_a_folder_that_has_other_uses() {
        for has_other_uses in [false, true] {
            let home = Home::new();
            let save = home.file("games/old.json", include_str!("data/save-v2.json"));
            let others = has_other_uses.then(|| home.file("notes.txt", ""));
            let mut open = vec![home.path().display().to_string()];
            open.extend(others);
            for path in open.iter().chain([&save, &format!("{}/games", open[0])]) {
                fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
            }
            home.run(&["history"], "").ok();
            assert_eq!(open_to_others(home.path()), if has_other_uses { open } else { Vec::new() });
        }
    }

    #[test]
    #[ignore = "needs strace"]
    fn a_save_is_flushed_before_it_is_renamed_and_its_folder_before_it_is_shown() {
        let (home, mut command) = (Home::new(), Command::new("strace"));
        command.args(["-fy", "-e", "trace=fsync,/^rename,write", PROGRAM, "reversi"]);
        command.env("GAMES_HOME", home.path());
        let calls = Run::of(command, "f5\n").stderr;
        let calls = &calls[calls.find("version").unwrap()..calls.find("Black plays").unwrap()];
        assert_in_order(
            calls,
            &["fsync(", ".saving.tmp>)", "rename", ".json", "fsync(", "/games>)"],
        );
    }
}
