//! The results that records state.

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
