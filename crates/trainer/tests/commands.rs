//! The trainer as it is run.

use std::process::Command;

fn trainer(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-trainer"));
    command.args(args);
    command
}

#[test]
fn a_closed_pipe_is_no_error() {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("reviews.json"), "").unwrap();
    for args in [&["themes", "reversi", "reviews.json"][..], &["puzzles", "--dir=.", "--games=0"]] {
        let (_, closed) = std::io::pipe().unwrap();
        let output = trainer(args).current_dir(&dir).stdout(closed).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    // The work went on after the first summary that nobody read.
    assert_eq!(dir.path().read_dir().unwrap().count(), 1 + parlour_games::GAMES.len());
}

#[test]
fn puzzles_that_are_missing_are_not_verified() {
    let dir = tempfile::tempdir().unwrap();
    let output = trainer(&["puzzles", "nim", "--verify"]).current_dir(&dir).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("there are no puzzles in"));
}

#[test]
fn self_play_adds_only_the_games_that_a_folder_lacks() {
    let dir = tempfile::tempdir().unwrap();
    let file = |number| dir.path().join(format!("seed1-depth1-exact0-0000{number}.games"));
    std::fs::write(file(0), "kept").unwrap();
    let args = ["play", ".", "--thousands=2", "--depth=1", "--exact=0"];
    assert!(trainer(&args).current_dir(&dir).status().unwrap().success());
    assert_eq!(std::fs::read(file(0)).unwrap(), b"kept");
    assert!(std::fs::read(file(1)).unwrap().len() > 100_000);
    assert_eq!(dir.path().read_dir().unwrap().count(), 2);
}

#[test]
fn weights_that_exist_are_not_replaced_unasked() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("weights.bin");
    std::fs::write(&file, "kept").unwrap();
    for args in [["connect4-order", "weights.bin"], ["fit", "weights.bin"]] {
        let output = trainer(&args).current_dir(&dir).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("weights.bin"), "{output:?}");
        assert!(!output.status.success() && std::fs::read(&file).unwrap() == b"kept");
    }
}
