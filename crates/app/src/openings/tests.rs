use std::collections::BTreeSet;

use super::*;
use crate::testing::{bench, say};

fn tiger(side: Side) -> Line {
    Line { side, ..Line::named().find(|it| it.name == "Tiger").unwrap() }
}

#[test]
fn a_drill_follows_any_orientation_and_tells_the_cost_of_a_slip() {
    let bench = &mut bench(Exercise::new(Drill::new(tiger(Side::First), Vec::new(), 1).unwrap()));
    assert!(say(bench, "c4").contains("e3"));
    let state = bench.view().state_to_move_in().unwrap().clone();
    let book = state.book_moves();
    let (line, worst) =
        (book.iter().find(|it| it.mv.as_str() == "f6").unwrap(), book.last().unwrap());
    let cost = format!("costs about {} disks", (line.score - worst.score).round());
    assert!(say(bench, worst.mv.as_str()).contains(&cost));
    assert!(say(bench, "f6").contains("Right."));
    let first_moves =
        (0..3).map(|_| bench.say("skip").view().board.unwrap().game.steps()[0].mv.to_string());
    assert_eq!(first_moves.collect::<BTreeSet<_>>(), ["c4", "d3", "e6"].map(String::from).into());
}

#[test]
fn past_the_line_a_drill_answers_as_the_library_did() {
    let games = vec![crate::testing::read("f5d6c3d3c4b3"); 1000];
    let bench = &mut bench(Exercise::new(Drill::new(tiger(Side::First), games, 1).unwrap()));
    say(bench, "f5; c3; c4");
    assert_eq!(bench.view().board.unwrap().game.opening(), Some("Aubrey"));
}
