//! Outside engines that misbehave.

use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;

/// An engine that is polite until it is asked for a move. It has a child of its own, and notes
/// both of their ids, and all that it is told.
fn mock(home: &Home, protocol: &str, on_move: &str) -> String {
    let (ids, told) = (home.file("ids", ""), home.file("told", ""));
    let script = format!(
        "sleep 300 & echo $$ $! > '{ids}'
         while read -r line; do echo \"$line\" >> '{told}'; case $line in
             go|genmove*) {on_move};;
             ping*) echo pong 1;;
             *) printf '=\\n\\n';;
         esac; done"
    );
    format!("{protocol}:sh '{}'", home.file("mock.sh", script))
}

fn ids(home: &Home) -> Vec<String> {
    let ids = fs::read_to_string(home.path().join("ids")).unwrap();
    ids.split_whitespace().map(String::from).collect()
}

fn eventually(holds: impl Fn() -> bool) {
    let waited = (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    });
    assert!(waited);
}

fn assert_none_left(home: &Home) {
    assert_eq!(ids(home).len(), 2);
    for id in ids(home) {
        eventually(|| {
            let state = Command::new("ps").args(["-o", "stat=", "-p", &id]).output().unwrap();
            matches!(state.stdout.trim_ascii(), [] | [b'Z', ..])
        });
    }
}

#[test]
fn each_fault_is_named_and_no_process_is_left() {
    for (protocol, on_move, message) in [
        (
            "gtp",
            "echo out of luck >&2; exit 3",
            "died (exit status: 3) before it answered \"genmove black\"; it last said: out of luck",
        ),
        ("nboard", "exit", "died"),
        ("gtp", "sleep 300", "didn't answer \"genmove black\" within 2 s"),
        (
            "nboard",
            "while echo status thinking; do sleep 0.01; done",
            "didn't answer \"go\" within 2 s",
        ),
        ("gtp", "echo = A1", "played the illegal move \"A1\" after f5d6"),
        ("gtp", "echo = pass", "played the illegal move \"pass\""),
        ("gtp", "echo '? no'", "refused \"genmove black\": \"no\""),
        ("nboard", "printf '=== \\033[2J\\n'", "played the illegal move \"\\u{1b}[2J\""),
    ] {
        let home = Home::new();
        let engine = mock(&home, protocol, on_move);
        let args =
            ["match", "reversi", &engine, "0", "--timeout", "2", "--games", "2", "--openings", "-"];
        assert_in_order(&home.run(&args, "f5d6").fails(1), &["game 1: ", &engine, message]);
        assert_none_left(&home);
    }
}

#[test]
fn a_resignation_loses_every_disc() {
    let home = Home::new();
    let result = result(&["reversi", &mock(&home, "gtp", "echo = resign"), "0", "--games", "2"]);
    assert_eq!((&result["losses"], &result["mean_discs"]), (&json!(2), &json!(-64.0)));
    assert_eq!((&result["a"]["losses_on_time"], &result["clock"]), (&json!(0), &Value::Null));
}

#[test]
fn an_engine_that_never_moves_loses_each_game_on_time() {
    for protocol in ["gtp", "nboard"] {
        let home = Home::new();
        let engine = mock(&home, protocol, "sleep 300");
        let args = ["match", "reversi", &engine, "0", "--games", "2", "--clock", "0.02"];
        if protocol == "nboard" {
            assert_eq!(result(&args[1..])["a"]["losses_on_time"], 2);
        }
        let report = home.run(&args, "").ok();
        let parts = ["clock 0.02,", "lost 2", "-64.00", "Losses on time: 2 by A and 0 by B"];
        assert_in_order(&report, &parts);
        assert_none_left(&home);
    }
}

#[test]
fn engines_are_told_the_clock() {
    let gtp = ["time_settings 90 0 0", "time_left black 90 0", "time_left black 2"];
    let nboard = ["TI[1:30/2:00]", "B[F5//120.000]W[D6//120.000];)", "go", "move C3//"];
    for (protocol, on_move, expected) in
        [("gtp", "echo = $move", &gtp[..]), ("nboard", "echo === $move", &nboard)]
    {
        let home = Home::new();
        let on_move = format!("move=${{move:+resign}}; move=${{move:-c3}}; {on_move}");
        let engine = mock(&home, protocol, &on_move);
        let args = ["match", "reversi", &engine, "0", "--games", "1", "--clock", "1.5+120"];
        home.run(&[&args[..], &["--openings", "-"]].concat(), "f5d6").ok();
        assert_in_order(&fs::read_to_string(home.path().join("told")).unwrap(), expected);
    }
}

#[test]
fn an_engine_that_knows_nothing_of_time_still_plays() {
    let home = Home::new();
    let engine = mock(&home, "gtp", "echo = resign;; time_*) echo '? unknown command'");
    let run = home.run(&["match", "reversi", &engine, "0", "--games", "2", "--clock", "1"], "");
    assert_in_order(&run.stdout, &["lost 2", "Losses on time: 0 by A"]);
    assert_eq!(run.fails(0).matches("its clock runs all the same").count(), 1);
}

#[test]
fn a_signal_ends_the_engines_too() {
    let home = Home::new();
    let engine = mock(&home, "nboard", "sleep 300");
    let mut command = home.command(&["match", "reversi", &engine, "0"]);
    let child = command.stderr(Stdio::piped()).spawn().unwrap();
    eventually(|| ids(&home).len() == 2);
    let id = rustix::process::Pid::from_child(&child);
    rustix::process::kill_process(id, rustix::process::Signal::TERM).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_in_order(&String::from_utf8_lossy(&output.stderr), &["stopped"]);
    assert_none_left(&home);
}
