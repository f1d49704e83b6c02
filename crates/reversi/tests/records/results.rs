//! The results that records state.

use parlour_reversi::record::Record;

use crate::{WIPE_OUT, read};

fn result(text: &str) -> Option<String> {
    let [game] = &read(text)[..] else { panic!("{text:?} is not one game") };
    game.as_ref().unwrap().result().map(|score| score.to_string())
}

#[test]
fn a_result_reads_the_same_in_a_tag_a_cell_and_a_field() {
    for (written, meant) in [
        ("20-44", "20-44"),
        ("0-1", "0-64"),
        ("B+4", "34-30"),
        ("W+R", "0-64"),
        ("0.5-0.5", "32-32"),
        ("Draw", "32-32"),
    ] {
        for text in [
            format!("[Result \"{written}\"]\n1. f5 d6"),
            format!("result,moves\n{written},f5d6c3"),
            format!(r#"{{"moves": "f5d6", "result": "{written}"}}"#),
        ] {
            assert_eq!(result(&text).as_deref(), Some(meant), "{text}");
        }
    }
}

#[test]
fn a_result_after_the_last_move_counts_unless_it_could_be_something_else() {
    for (text, meant) in [
        ("[Black \"Ann\"]\n\n1. f5 d6 2. c3 d3 0-64", Some("0-64")),
        ("[Black \"Ann\"]\n\n1. f5 d6 2. c3 d3\n1/2-1/2\n", Some("32-32")),
        ("[Result \"40-24\"]\n\n1. f5 d6 2. c3 d3 1-0", Some("40-24")),
        ("f5d6c3d3c4 0-1 (time)", Some("0-64")),
        ("f5d6c3d3c4 W+R", Some("0-64")),
        ("f5 d6 c3 B+12", Some("38-26")),
        ("f5d6c3d3c4 ½-½", Some("32-32")),
        ("f5d6c3d3c4 6-3", None),
        ("f5d6c3d3c4 0:01", None),
        ("no,move,score\n1,f5,4-1\n2,d6,3-3", None),
        ("no,move,result\n1,f5,0-1\n2,d6,0-1", Some("0-64")),
        (&format!("{WIPE_OUT} 0-1"), Some("64-0")),
    ] {
        assert_eq!(result(text).as_deref(), meant, "{text}");
    }
}

/// A game with a result, in each format that states one as text.
fn with_result(moves: &str, result: &str) -> [String; 3] {
    [
        format!("[Result \"{result}\"]\n{moves}"),
        format!(r#"{{"moves":"{moves}","result":"{result}"}}"#),
        format!("moves,result\n{moves},{result}\n"),
    ]
}

#[test]
fn a_mistyped_result_is_an_error_unless_the_board_gives_one() {
    let assert_names = |text: &str, value: &str| {
        let error = text.parse::<Record>().expect_err(text).to_string();
        assert!(error.contains(&format!("{value:?} can't be read as a result")), "{error}");
    };
    for result in ["21-4x", "40-40", "1-O", "W+2x", "B+NaN", "3-Jan"] {
        with_result("f5d6", result).iter().for_each(|text| assert_names(text, result));
        assert_names(&format!("(;GM[2]RE[{result}];B[f5];W[d6])"), result);
        for text in with_result(WIPE_OUT, result) {
            let record: Record = text.parse().unwrap();
            assert_eq!(record, WIPE_OUT.parse().unwrap(), "{text}");
        }
    }
    assert_names("(;GM[Othello]RE[+4x]B[f5]W[d6];)", "+4x");
    assert_names("(;GM[Othello]KM[1,5]RE[+4]B[f5]W[d6];)", "1,5");
    assert_names("f5d6\nBlack: Ann\nBlack disks: 3x\n", "3x");
}

#[test]
fn words_give_a_winner_or_no_result() {
    for (result, expected) in [
        ("White wins", Some("0-64")),
        ("black", Some("64-0")),
        ("B+", Some("64-0")),
        ("0-1", Some("0-64")),
        ("21-43", Some("21-43")),
        ("*", None),
        ("?-?", None),
        ("-", None),
        ("W+127", None),
        ("adjourned", None),
    ] {
        let sgf = format!("(;GM[2]RE[{result}];B[f5];W[d6])");
        for text in with_result("f5d6", result).into_iter().chain([sgf]) {
            let read = text.parse::<Record>().expect(&text).result().map(|it| it.to_string());
            assert_eq!(read.as_deref(), expected, "{text}");
        }
    }
}
