//! Options, exit statuses, and the generated help.

use crate::support::{assert_in_order, games};

#[test]
fn wrong_usage_names_the_value_and_exits_with_2() {
    for (args, named) in [
        ("chess", "chess"),
        ("solve chess -", "chess"),
        ("reversi --level 11", "\"11\" is not a level from 0 to 10"),
        ("reversi --first robot", "\"robot\" is not \"human\" or a level"),
        ("reversi --level 1 --white 2", "--level"),
        ("reversi --level -1", "\"-1\" is not a level"),
        ("--seed 1 history", "--seed"),
        ("nim --rows 3 --position 4", "--rows"),
        ("reversi --misere", "--misere"),
        ("nim --black 3", "--black"),
        ("nim --rows 3,x", "--rows: \"x\" is not a number of pins"),
        ("nim --rows 0,0", "--rows: there must be at least one pin"),
        ("nim --max-take 0", "--max-take: \"0\" is not"),
        ("solve reversi - --misere", "Reversi has no option --misere"),
        ("solve reversi - --threads 0", "1..=256"),
        ("solve reversi - --threads 257", "1..=256"),
        ("solve reversi - --hash 65537", "1..=65536"),
        ("analyze reversi - --depth 0", "--depth"),
        ("man chess", "there is no command \"chess\""),
    ] {
        let error = games(&args.split(' ').collect::<Vec<_>>(), "").fails(2);
        assert!(error.contains(named), "{args}: {error}");
    }
}

#[test]
fn a_bad_start_names_the_move_and_exits_with_1() {
    for (args, named) in [
        (["reversi", "--moves", "f5d6a1"], "--moves: move 3: a1 flips nothing"),
        (["reversi", "--moves", "f5d6z9"], "\"z9\""),
        (["reversi", "--position", "XO- X"], "64 squares and the side to move, but this has 4"),
        (["connect4", "--moves", "4444444"], "--moves: move 7: column 4 is full"),
        (["connect4", "--position", "12121212"], "--position: move 8: the game is over"),
        (["tictactoe", "--moves", "55"], "--moves: move 2: cell 5 is taken"),
        (["nim", "--moves", "0 9"], "--moves: move 1: at most"),
        (["nim", "--rows", "1001"], "the limit is 1000"),
    ] {
        let error = games(&args, "").fails(1);
        assert!(error.contains(named), "{args:?}: {error}");
    }
}

#[test]
fn moves_follow_on_from_a_position() {
    let out = games(&["nim", "--position", "3 4", "--moves", "0 1, 1 3"], "").ok();
    assert!(out.contains("     0: ||\n     1: |\nYour move"), "{out}");
    let board = format!("{:-<64} O", "OX------OXX");
    let out = games(&["reversi", "--position", &board, "--moves", "c1"], "").ok();
    assert!(out.contains("Score: Black 2, White 4"), "{out}");
}

#[test]
fn the_same_seed_gives_the_same_game_between_levels() {
    let game = |seed| games(&["reversi", "--black", "2", "--white", "4", "--seed", seed], "").ok();
    assert_eq!(game("1"), game("1"));
    assert_ne!(game("1"), game("2"));
    let seed_first = games(&["--seed", "1", "reversi", "--black", "2", "--white", "4"], "");
    assert_eq!(seed_first.ok(), game("1"));
}

#[test]
fn help_version_manual_and_completions_are_generated() {
    assert_eq!(games(&["--version"], "").ok(), format!("games {}\n", env!("CARGO_PKG_VERSION")));
    let help = games(&["--help"], "").ok();
    let parts = ["Play:\n  nim", "tui", "Learn:\n  today", "solve", "man", "--seed", "Examples:"];
    assert_in_order(&help, &parts);
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    assert_in_order(&games(&["reversi", "--help"], "").ok(), &["--first", "--black", "Examples:"]);
    assert_in_order(&games(&["man"], "").ok(), &[".TH games 1", "solve", "GAMES_HOME"]);
    assert!(games(&["man", "solve"], "").ok().contains("no\\-book"));
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(games(&["completions", shell], "").ok().contains("max-take"), "{shell}");
    }
}

#[test]
fn a_game_goes_by_any_of_its_names() {
    for (name, line) in [("Othello", "f5"), ("Tic-tac-toe", "5"), ("connect four", "4444")] {
        games(&["analyze", name, "-", "--depth", "1"], line).ok();
        assert!(games(&["review", name, "-", "--list"], line).ok().contains("Unfinished"));
    }
    assert!(games(&["othello"], "").ok().starts_with("Reversi:"));
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_an_error() {
    use std::fs::File;
    let home = crate::support::Home::new();
    home.run(&["reversi"], "f5\n").ok();
    let input = home.file("input", "f5\n");
    let commands = "--help|--version|solve --help|help nim|man|completions bash||nim|resume|learn|\
        puzzle nim|practice|progress|history|history --json|review|review --to html|retry|explore|\
        drill --list|library list|library add -|library restore|convert - --to pgn|engine gtp|\
        analyze reversi - --depth 1|match nim 0 0";
    for args in commands.split('|') {
        let mut command = home.command(&args.split_whitespace().collect::<Vec<_>>());
        let full = File::options().write(true).open("/dev/full").unwrap();
        let output = command.stdin(File::open(&input).unwrap()).stdout(full).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && error.contains("No space"), "{args}: {error}");
    }
}
