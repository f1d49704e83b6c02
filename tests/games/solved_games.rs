//! Nim, Connect Four and Tic-tac-toe through the commands that all games share.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::{Home, assert_in_order, games, json_lines, shared};

#[test]
#[ignore = "reads the public test sets in ../shared"]
fn connect_four_scores_are_those_of_the_public_sets() {
    for (set, positions) in [
        ("end-easy", 1000),
        ("middle-easy", 1000),
        ("middle-medium", 300),
        ("opening-easy", 300),
        ("opening-medium", 40),
        ("opening-hard", 3),
    ] {
        let text = std::fs::read_to_string(shared(&format!("connect4/{set}.txt"))).unwrap();
        let lines: Vec<_> = text.lines().take(positions).collect();
        let results =
            games(&["solve", "connect4", "-", "--json", "--no-book"], lines.join("\n")).json();
        assert_eq!(results.len(), positions);
        for (line, result) in lines.iter().zip(results) {
            assert_eq!(
                line.split_once(' ').unwrap().1,
                result["score"].to_string(),
                "{set}: {line}"
            );
            assert_eq!(result["exact"], true);
        }
    }
}

#[test]
fn nim_is_solved_under_each_rule() {
    for (rule, rows, score, best) in [
        (&[][..], "3 4 5", 1, "0 2"),
        (&[], "1", 1, "0 1"),
        (&["--misere"], "1", -1, "0 1"),
        (&["--misere"], "1 1 5", 1, "2 4"),
        (&["--max-take", "3"], "21", 1, "0 1"),
        (&["--max-take", "3", "--misere"], "21", -1, "0 1"),
        (&["--max-take", "3", "--misere"], "20", 1, "0 3"),
        (&[], "18446744073709551615 1", 1, "0 18446744073709551614"),
    ] {
        let result = &games(&[&["solve", "nim", "-", "--json"], rule].concat(), rows).json()[0];
        assert_eq!(
            (&result["score"], &result["best"]),
            (&json!(score), &json!(best)),
            "{rule:?} {rows}"
        );
    }
}

#[test]
fn nim_is_solved_with_many_huge_rows() {
    let rows = "18446744073709551615 ".repeat(20_000) + "7";
    let result = &games(&["solve", "nim", "-", "--json"], rows).json()[0];
    assert_eq!((&result["score"], &result["best"]), (&json!(1), &json!("0 7")));
}

#[test]
fn analysis_ranks_every_move() {
    for (game, position, moves, best, score) in [
        ("nim", "3 4 5", 12, "0 2", 1),
        ("tictactoe", "1", 8, "5", 0),
        ("connect4", "445536", 7, "2", 18),
        // Every move loses at once, and a block comes first.
        ("connect4", "44556", 7, "3", -18),
    ] {
        let result = &games(&["analyze", game, "-", "--json", "--depth", "4"], position).json()[0];
        let ranked = result["moves"].as_array().unwrap();
        assert_eq!(ranked.len(), moves);
        assert_eq!(
            [&ranked[0]["move"], &ranked[0]["score"], &ranked[0]["exact"]],
            [&json!(best), &json!(score), &json!(true)]
        );
    }
}

#[test]
fn an_illegal_or_finished_position_is_named_and_the_rest_are_solved() {
    for (game, input, cause) in [
        ("nim", "1 x\n0 0\n2", "\"x\" is not a number of pins"),
        ("tictactoe", "55\n14253\n5", "cell 5 is taken"),
        ("connect4", "1111111\n1212121\n4455", "column 1 is full"),
    ] {
        for command in ["solve", "analyze"] {
            let run = games(&[command, game, "-", "--json"], input);
            assert_eq!(json_lines(&run.stdout).len(), 1);
            assert_in_order(&run.fails(1), &["line 1", cause, "line 2", "already over"]);
        }
    }
}

#[test]
fn nim_of_any_size_is_solved_with_its_rules_and_moves_on_its_line() {
    for (line, best) in [
        ("2000 5 --misere", "0 1995"),
        ("2000 5: 1 1", "0 1996"),
        ("18446744073709551615 9 --misere: 1 2, 0 1; 1", "0 18446744073709551607"),
    ] {
        assert_eq!(games(&["solve", "nim", "-", "--json"], line).json()[0]["best"], best);
    }
    assert!(games(&["analyze", "nim", "-"], "2000 5 --misere").fails(1).contains("limit is 1000"));
}

#[test]
fn a_number_that_could_be_a_move_or_a_score_is_refused_with_both_readings() {
    for (game, line, named) in [
        ("connect4", "3344 5", ["3344,5", "column", "3344;5", "score"]),
        ("tictactoe", "52 1", ["52,1", "cell", "52;1", "score"]),
    ] {
        for args in [
            &["solve", game, "-"][..],
            &["analyze", game, "-"],
            &["review", game, "-"],
            &[game, "--position", line],
            &["match", game, "0", "0", "--openings", "-"],
        ] {
            assert_in_order(&games(args, line).fails(1), &named);
        }
    }
}

#[test]
fn the_rest_of_a_file_settles_whether_a_number_is_a_move_or_a_score() {
    for (text, moves, score) in [
        ("3344 5\n33445 -18", 4, 18),
        ("3344 5\n4 -1", 4, 18),
        ("3344 5\n3 3 4 4", 5, -18),
        ("3344;5", 4, 18),
        ("3344,5", 5, -18),
    ] {
        assert_eq!(games(&["solve", "connect4", "-", "--json"], text).json()[0]["score"], score);
        let review = games(&["review", "connect4", "-", "--json", "--game", "1"], text).json();
        assert_eq!(review[0]["moves"].as_array().unwrap().len(), moves, "{text}");
    }
    let both = games(&["solve", "connect4", "-"], "33445 -18\n3 3 4 4\n3344 5");
    assert_in_order(&both.fails(1), &["line 3", "could be"]);
}

#[test]
fn a_program_may_wait_for_each_answer_before_it_sends_the_next_line() {
    let (home, (answers, output)) = (Home::new(), std::io::pipe().unwrap());
    let mut command = home.command(&["solve", "connect4", "-"]);
    command.stdin(Stdio::piped()).stdout(output.try_clone().unwrap()).stderr(output);
    let (mut child, mut answers) = (command.spawn().unwrap(), BufReader::new(answers).lines());
    for (line, answer) in [("3344 5", "could be"), ("33445 -18", "-18"), ("3344 5", "+18")] {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        let mut results = answers.by_ref().map(Result::unwrap).filter(|it| it.contains("line "));
        assert!(results.next().unwrap().contains(answer), "{line}");
    }
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
