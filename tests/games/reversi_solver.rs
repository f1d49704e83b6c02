//! The Reversi solver on public positions with known scores, and `games bench`.

use std::fs;

use parlour_reversi::{Color, InstructionSet};

use crate::support::{Home, PROGRAM, assert_in_order, games, shared};

/// Black has one move, h8, which takes the game 64 to 0.
const LAST_MOVE: &str = "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXO- X";

#[test]
#[ignore = "reads ../shared"]
fn public_endgames_get_their_scores_and_a_best_move() {
    for (file, count) in [("1-19", 19), ("20-39", 12), ("40-59", 1), ("hard-20", 6)] {
        let name = if file == "hard-20" { file.into() } else { format!("fforum-{file}") };
        let text = fs::read_to_string(shared(&format!("endgames/{name}.obf"))).unwrap();
        let lines: Vec<_> = text.lines().filter(|line| line.contains(';')).take(count).collect();
        for threads in ["1", "2"] {
            let args = ["solve", "reversi", "-", "--json", "--hash", "32", "--threads", threads];
            let results = games(&args, lines.join("\n")).json();
            assert_eq!(results.len(), count);
            for (line, result) in lines.iter().zip(results) {
                let (best, score) =
                    (result["best"].as_str().unwrap(), result["score"].as_i64().unwrap());
                let top = line.split([':', ';']).nth(2).unwrap().parse::<i64>().unwrap();
                assert_eq!(score, top, "{line}");
                assert!(
                    line.contains(&format!(" {}:{score:+};", best.to_uppercase())),
                    "{best}: {line}"
                );
            }
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn tournament_games_have_their_stored_score_at_24_empties() {
    let bytes = fs::read(shared("wthor/WTH_2025.wtb")).unwrap();
    for (record, stored) in parlour_formats::Reader::new(&bytes[..], &Default::default())
        .unwrap()
        .zip(bytes[16..].chunks(68))
        .take(2)
    {
        let record = record.unwrap().line_of_play.unwrap();
        let mut positions = record.moves().iter().scan(record.start(), |position, &mv| {
            *position = position.play(mv).unwrap();
            Some(*position)
        });
        let position = positions.find(|position| position.empties().len() == 24).unwrap();
        let result = games(&["solve", "reversi", "-", "--json"], position.to_string()).json();
        let sign = if position.to_move() == Color::Black { 1 } else { -1 };
        assert_eq!(result[0]["score"], sign * (2 * i64::from(stored[7]) - 64), "{position}");
    }
}

#[test]
fn bench_counts_moves_on_each_instruction_set() {
    for set in InstructionSet::available().map(|set| set.to_string()) {
        let output = games(&["bench", "moves", "--depth", "8", "--instructions", &set], "").ok();
        assert_in_order(&output, &[&format!("instructions: {set}"), "390,216 lines"]);
    }
    let error = games(&["bench", "--instructions", "mmx"], "").fails(2);
    assert_in_order(&error, &["mmx", "this processor has", "portable"]);
}

#[test]
fn bench_compares_with_known_answers() {
    let output = games(&["bench", "solve", "-"], format!("{LAST_MOVE}; H8:+64;")).ok();
    assert_in_order(&output, &["known scores: 1, mean error 0.00", "known best moves: 1, found 1"]);
    let error = games(&["bench", "solve", "-"], format!("{LAST_MOVE}; H8:+62;")).fails(1);
    assert!(error.contains("line 1: the exact score is 64, but the file says 62"), "{error}");
    let error = games(&["bench", "solve", "-", "--game", "tictactoe"], "1425 -1").fails(1);
    assert!(error.contains("the exact score is 1, but the file says -1"), "{error}");

    let output = games(&["bench", "search", "--depth", "2"], "").ok();
    assert!(output.contains("search to depth 2 (positions 10,"), "{output}");
    let error = games(&["bench", "solve", "-"], "f5\n".repeat(100_001)).fails(1);
    assert!(error.contains("more than 100000 positions"), "{error}");
}

#[test]
fn bench_times_a_peer_on_the_same_positions() {
    let home = Home::new();
    let program = shlex::try_quote(PROGRAM).unwrap();
    let bench = |peer: &str| home.run(&["bench", "solve", "-", "--peer", peer], LAST_MOVE);
    for file in ["{}", "-"] {
        let output = bench(&format!("{program} solve reversi {file}")).ok();
        assert!(output.contains("our time is"), "{output}");
    }
    assert!(bench(&format!("{program} solve nim -")).fails(1).contains("failed"));
    assert!(bench("no-such-solver").fails(1).contains("can't start no-such-solver"));
}
