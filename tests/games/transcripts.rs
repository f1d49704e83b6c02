//! A recorded conversation for each game. Review a change to one with `cargo insta review`.

use crate::support::games;

/// The output, with each typed line put back after its prompt.
fn transcript(args: &[&str], typed: &[&str]) -> String {
    let out = games(args, typed.join("\n") + "\n").ok();
    let mut typed = typed.iter();
    let mut answered = |line: &str| match line.ends_with(' ') {
        true => format!("{line}{}\n", typed.next().unwrap()),
        false => format!("{line}\n"),
    };
    out.lines().map(&mut answered).collect()
}

#[test]
fn nim() {
    let typed = [
        "1", "help", "rules", "0 99", "0 1", "7", "2", "-1", "describe", "undo", "1 9", "2 9",
        "3 9", "quit",
    ];
    insta::assert_snapshot!(transcript(&["--seed", "1"], &typed));
}

#[test]
fn reversi() {
    let typed = ["4", "2", "3", "describe", "1", "0 0", "1", "6", "3", "e3", "3 5", "n"];
    insta::assert_snapshot!(transcript(&["reversi", "--moves", "d3c3b3d2e1d6"], &typed));
}

#[test]
fn connect_four() {
    let typed = ["rules", "1", "8", "describe", "5", "5", "6", "6", "3"];
    let args = ["connect4", "--second", "human", "--moves", "11111144"];
    insta::assert_snapshot!(transcript(&args, &typed));
}

#[test]
fn tictactoe() {
    let typed = ["rules", "5", "5", "0", "2", "1", "describe", "9", "7", "4", "3"];
    insta::assert_snapshot!(transcript(&["tictactoe", "--second", "human"], &typed));
}
