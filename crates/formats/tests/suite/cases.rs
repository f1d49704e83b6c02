//! Files that are easily misread, with the right result of each in `cases/expected.jsonl`.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use parlour_reversi::{Config, Engine, Limits};
use serde_json::{Value, json};

use crate::*;

pub fn case(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite/cases");
    std::fs::read(folder.join(name)).unwrap()
}

fn expected(run: &str) -> Vec<Value> {
    let lines = String::from_utf8(case("expected.jsonl")).unwrap();
    let cases = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    cases.filter(|case| case["run"] == run).collect()
}

#[test]
fn each_file_gives_its_games_or_its_error() {
    let cases = expected("convert");
    assert_eq!(cases.len(), 23);
    for expected in cases {
        let name = expected["file"].as_str().unwrap();
        let read = read(case(name));
        let games: Vec<_> = read.iter().flatten().map(moves).collect();
        let errors: Vec<_> = read.iter().filter_map(|game| game.as_ref().err()).collect();
        assert_eq!(json!(games), expected["games"], "{name}: {errors:?}");
        match expected["error"].as_str() {
            Some(word) => {
                assert!(matches!(errors[..], [it] if it.contains(word)), "{name}: {errors:?}")
            }
            None => assert!(errors.is_empty(), "{name}: {errors:?}"),
        }
    }
}

#[test]
fn each_board_has_its_score() {
    let cases = expected("solve reversi");
    assert_eq!(cases.len(), 6);
    let mut engine = Engine::new(Config::default());
    for expected in cases {
        let name = expected["file"].as_str().unwrap();
        let record = str::from_utf8(&case(name)).unwrap().one_game().expect(name);
        let solved = engine.search(
            record.transcript().position(),
            Limits::default(),
            &AtomicBool::new(false),
            &mut |_| {},
        );
        assert_eq!(Some(f64::from(solved.moves[0].score)), expected["score"].as_f64(), "{name}");
    }
}
