//! Nim, Connect Four and Tic-tac-toe through the commands that all games share.

use serde_json::json;

use crate::support::{assert_in_order, games, json_lines, shared};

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
