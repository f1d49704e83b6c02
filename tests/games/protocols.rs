//! `games engine`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{Home, assert_in_order, games};

/// After these moves Black must pass, and White has e3 and f6.
const PASS: &str = "d3c3b3b2f5a3a1c1";
/// Black wins 13-0.
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

/// GTP's answers to `commands`, after moves in which the colours alternate.
fn gtp(moves: &str, commands: &[&str]) -> Vec<String> {
    let play = |ply: usize| format!("play {} {}\n", ["b", "w"][ply % 2], &moves[2 * ply..][..2]);
    let input = (0..moves.len() / 2).map(play).collect::<String>() + &commands.join("\n");
    let output = games(&["engine", "gtp", "--depth", "2"], input).ok();
    output.split_terminator("\n\n").skip(moves.len() / 2).map(|it| it.trim().into()).collect()
}

fn nboard(lines: &[&str]) -> String {
    games(&["engine", "nboard"], format!("nboard 2\nset depth 2\n{}", lines.join("\n"))).ok()
}

fn set_game(moves: &str) -> String {
    format!("set game {}", games(&["convert", "-", "--to", "ggf"], moves).ok().trim_end())
}

#[test]
fn gtp_answers_each_command_and_survives_bad_ones() {
    let long = "x".repeat((1 << 16) + 1);
    let (commands, answers): (Vec<_>, Vec<_>) = [
        ("7 protocol_version\r", "=7 2"),
        ("\n# a comment\n\tname # another", "= parlour"),
        ("known_command undo", "= true"),
        ("known_command fly", "= false"),
        ("8 fly", "?8 unknown command"),
        (&long, "? line too long"),
        ("set_game Othello", "="),
        ("boardsize 19", "? unacceptable size"),
        ("undo", "? cannot undo"),
        ("play black", "? syntax error"),
        ("play black a1", "? illegal move"),
        ("play black pass", "? illegal move"),
        ("play white f4", "? illegal move"),
        ("play white pass", "? illegal move"),
        ("genmove white", "? illegal move"),
        ("time_left black inf -1", "? syntax error"),
        ("play BLACK F5", "="),
        ("gogui-rules_legal_moves", "= F4 D6 F6"),
        ("final_score", "? cannot score"),
        ("quit\nname", "="),
    ]
    .into_iter()
    .unzip();
    assert_eq!(gtp("", &commands), answers);
}

#[test]
fn gogui_gets_the_board_and_the_moves_in_the_form_that_it_reads() {
    let (board, moves) = ("gogui-rules_board", "gogui-rules_legal_moves");
    let rows = "= ........ ........ ........ ...XXX.. ...OX... ........ ........ ........";
    assert_eq!(gtp("f5", &[board])[0].lines().collect::<Vec<_>>().join(" "), rows);
    assert_eq!(gtp(PASS, &[moves, "play B PASS", moves]), ["= pass", "=", "= E3 F6"]);
    // No moves at all is how GoGui knows that the game is over.
    assert_eq!(gtp(WIPE_OUT, &[moves, "gogui-rules_final_result"]), ["=", "= B+64"]);
}

#[test]
fn gtp_takes_a_pass_written_or_implied() {
    let turn = "gogui-rules_side_to_move";
    assert_eq!(gtp(PASS, &["play b pass", "play w e3", "undo", turn]), ["=", "=", "=", "= white"]);
    assert_eq!(
        gtp(PASS, &["play w e3", "undo", turn, "play b e3"]),
        ["=", "=", "= black", "? illegal move"]
    );
    let answers = gtp(PASS, &["reg_genmove w", "genmove b", "genmove w"]);
    assert_eq!(answers[1], "= pass");
    assert!([0, 2].iter().all(|&at| matches!(&*answers[at], "= e3" | "= f6")), "{answers:?}");
}

#[test]
fn gtp_scores_a_finished_game_and_passes_in_it() {
    let answers = gtp(
        WIPE_OUT,
        &["genmove w", "play b pass", "final_score", "undo", "undo", "undo", "showboard"],
    );
    assert_eq!(answers[..3], ["= pass", "=", "= B+64"]);
    assert_in_order(&answers[6], &["3 - X X X O - - -", "Black to move"]);
}

/// With no depth to stop it, each search would outlast the test if the clock were ignored.
#[test]
fn clocks_end_a_search() {
    let unlimited =
        |protocol, input: &str| games(&["engine", protocol, "--depth", "60"], input).ok();
    let output = unlimited("gtp", "time_settings 1 0 0\ngenmove b\ntime_left w 0 1\ngenmove w\n");
    assert_eq!(output.split_terminator("\n\n").map(str::len).collect::<Vec<_>>(), [2, 4, 2, 4]);

    let spent = "set game (;GM[Othello]TI[100:00:00//02:00]B[F5//360000]W[D6];)";
    assert_in_order(&converse(&["set depth 60", spent, "go"], "==="), &["nodestats", "=== "]);
}

#[test]
fn nboard_keeps_a_pass_at_the_end_of_a_game() {
    assert_in_order(&nboard(&[&set_game(PASS), "go"]), &["set myname parlour", "=== PA"]);
    for lines in [[&set_game(&format!("{PASS}pa")), ""], [&set_game(PASS), "move PA//0.1"]] {
        let output = nboard(&[lines[0], lines[1], "go"]);
        assert!(output.contains("=== E3/") || output.contains("=== F6/"), "{output}");
    }
}

#[test]
fn nboard_go_does_not_play_its_move() {
    let output = nboard(&["go", "F5", "move d6/-1.5/2", "learn", "ping 3"]);
    assert_in_order(&output, &["=== ", "learned", "pong 3"]);
    assert!(!output.contains("error"), "{output}");
}

#[test]
fn nboard_hints_and_analysis_are_exact_near_the_end() {
    // Black takes g8 and with it the last white disc, which is 64-0.
    let game = set_game(&format!("{}O-- X;", "X".repeat(61)));
    assert_in_order(
        &nboard(&[&game, "hint 3"]),
        &["search G8 64.00 0 100%\n", "nodestats", "status\n"],
    );
    assert_in_order(
        &nboard(&[&game, "move g8", "analyze"]),
        &["analysis 1 64.00", "analysis 0 64.00"],
    );
    assert_eq!(nboard(&[&set_game(PASS), "move e3", "analyze"]).matches("analysis ").count(), 11);
}

#[test]
fn the_book_gives_hints_and_varied_moves_unless_it_is_turned_off() {
    let run = |options: &[&str], input: &str| {
        games(&[&["engine", "nboard", "--threads", "1"], options].concat(), input).ok()
    };
    let hint = "set depth 4\nmove f5\nhint 2\n";
    let output = run(&[], hint);
    assert_in_order(&output, &["search ", "\nbook D6", "\nbook F6", "nodestats"]);
    assert_eq!(output.matches("\nbook ").count(), 2);
    assert!(!run(&["--no-book"], hint).contains("book"));

    let go = format!("set depth 10\n{}", "go\n".repeat(12));
    let output = run(&["--seed", "1"], &go);
    let first_moves = ["=== D3", "=== C4", "=== F5", "=== E6"];
    assert!(first_moves.iter().filter(|mv| output.contains(*mv)).count() > 1, "{output}");
    assert!(output.contains("nodestats 0 ") && !run(&["--no-book"], &go).contains("nodestats 0 "));
}

#[test]
fn a_match_plays_from_the_book_unless_it_is_turned_off() {
    let home = Home::new();
    let openings = home.file("openings.txt", "f5d6\nf5f6\nf5f4\nf5d6c5\nf5d6c4\n");
    let play = |name: &str, options: &[&str]| {
        let saved = home.path().join(name).display().to_string();
        let args = "match reversi 10 10 --games 10 --nodes 1 --threads 1 --seed 1 --openings";
        let args: Vec<_> = args.split(' ').chain([&*openings, "--save", &saved]).collect();
        home.run(&[&args, options].concat(), "").ok();
        let games = home.run(&["convert", &saved, "--to", "transcript"], "").ok();
        let setup = parlour_games::Setup::new(parlour_games::Kind::named("reversi").unwrap());
        // Whether each of the first moves is as good as the book's best.
        games.lines().flat_map(|game| (3..8).map(move |ply| (game, ply))).all(|(game, ply)| {
            let known = setup.read_position(&game[..2 * ply]).unwrap().book_moves();
            let played = known.iter().find(|it| it.mv.as_str() == &game[2 * ply..][..2]);
            played.is_some_and(|played| played.score >= known[0].score - 0.5)
        })
    };
    assert!(play("with.ggf", &[]) && !play("without.ggf", &["--no-book"]));
}

#[test]
fn nboard_analysis_is_for_black_whoever_is_to_move() {
    // Black must pass, and then White takes h8 and with it the last black disk.
    let game = set_game(&format!("{}X- X;", "O".repeat(62)));
    let output = nboard(&[&game, "move pa", "hint 1", "move h8", "analyze"]);
    let values = ["search H8 64.00", "analysis 2 -64.00", "analysis 1 -64.00", "analysis 0 -64.00"];
    assert_in_order(&output, &values);
}

#[test]
fn nboard_never_answers_for_the_wrong_board() {
    let output = nboard(&[
        "set game (;GM[Othello]B[A1];)",
        "go",
        "set colour red",
        &set_game("f5"),
        "move a1",
        "hint 9",
    ]);
    assert_in_order(
        &output,
        &[
            "status error: move 1: a1 flips nothing",
            "no game is set",
            "status error: a1",
            "search ",
        ],
    );
    assert!(!output.contains("==="));
}

/// NBoard's output up to a line that starts with `last`, while its input stays open.
fn converse(lines: &[&str], last: &str) -> String {
    let home = Home::new();
    let mut command = home.command(&["engine", "nboard", "--threads", "1"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{}", lines.join("\n")).unwrap();
    let (mut output, mut stdout) = (String::new(), BufReader::new(child.stdout.take().unwrap()));
    while !output.lines().any(|line| line.starts_with(last)) {
        assert_ne!(stdout.read_line(&mut output).unwrap(), 0, "{output}");
    }
    assert!(child.wait().unwrap().success());
    output
}

#[test]
fn ping_interrupts_a_search_that_would_never_end() {
    for search in ["hint 4", "go", "analyze"] {
        let output = converse(&["set depth 60", search, "ping 5"], "pong");
        assert!(output.ends_with("\npong 5\n"), "{output}");
    }
}

#[test]
fn neither_protocol_is_upset_by_random_lines() {
    let words: Vec<_> = "play genmove reg_genmove undo b w f5 d6 c3 pass PA boardsize time_settings time_left \
        showboard set game depth move hint go analyze ping 0 1 -1 1e99 nan 4294967296 (;GM[Othello]TI[1e99/nan];) é \0 \x1b /"
        .split(' ')
        .collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut line = || {
        let len = random.random_range(1..5);
        (0..len).map(|_| *words.choose(&mut random).unwrap()).collect::<Vec<_>>().join(" ") + "\n"
    };
    let junk: String = (0..5000).map(|_| line()).collect();
    for (protocol, last, answer) in
        [("gtp", "9 name\n", "=9 parlour\n\n"), ("nboard", "ping 9\n", "pong 9\n")]
    {
        let output =
            games(&["engine", protocol, "--depth", "1", "--threads", "1"], format!("{junk}{last}"))
                .ok();
        assert!(output.ends_with(answer) && !output.contains(['\0', '\x1b']));
    }
}
