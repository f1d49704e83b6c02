use std::sync::atomic::AtomicBool;

use parlour_games::Resources;

use super::*;

#[test]
fn the_last_moves_can_be_read_before_the_first_are_graded() {
    // O's second move loses, and X's third lets the win go.
    let game = Game::usual(Kind::named("tictactoe").unwrap(), 0).with_moves("52198").unwrap();
    let (mut parts, stop) = (Vec::new(), AtomicBool::new(false));
    let keep = |it: coach::SoFar| parts.push(it.review());
    let whole =
        coach::Review::with(game.steps(), Default::default(), Resources::default(), &stop, keep);
    let (mut review, mut cx) = (Review::new(game), Context::new(crate::testing::store()));
    let mut shown = |command| {
        review.obey(command, &mut cx);
        serde_json::json!(review.view().screen)
    };

    let early = shown(Command::Answer(Answer::Begun(parts[1].clone())));
    assert!(early["words"].to_string().contains("in the last 2 moves"));
    assert_eq!(shown(Command::Pick(2))["isSummary"], true);
    let last = shown(Command::Pick(5));
    assert!(last["words"].to_string().contains("Move 5 of 5"));
    let done = shown(Command::Answer(Answer::Reviewed(whole)));
    for part in ["heights", "faults"] {
        let [early, done] = [&early, &done].map(|it| it["graph"][part].as_array().unwrap());
        assert_eq!((early.len(), early.last()), (done.len(), done.last()));
    }
    assert!(early["graph"]["faults"][1].is_null() && !done["graph"]["faults"][1].is_null());
    assert_eq!(last["words"][1], done["words"][1]);
}
