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

#[test]
fn progress_puts_first_the_theme_that_most_reviews_name_and_follows_the_latest_review() {
    use parlour_games::coach::Review;
    let (store, stop) = (crate::testing::store(), std::sync::atomic::AtomicBool::new(false));
    let review = |steps: &[_]| Review::new(steps, Default::default(), &stop, |_, _| {}).unwrap();
    let games = ["5 1 2 3 8", "5 1 4 3 6", "5 2 1 9 7 3 4"]
        .map(|it| crate::testing::lost_game("tictactoe", it));
    let kept = || -> Vec<_> {
        let costs = store.costs(games[0].kind(), 20).unwrap();
        costs.iter().map(|it| (it.theme.id(), it.reviews)).collect()
    };
    games.iter().for_each(|it| store.keep_review(it, &review(it.steps())).unwrap());
    assert_eq!(kept(), [("win-and-block", 2), ("first-moves", 1)]);
    store.keep_review(&games[2], &review(&games[2].steps()[2..])).unwrap();
    assert_eq!(kept(), [("win-and-block", 2)]);

    // What a deeper review found stands against a plain one.
    let mut deep = review(games[2].steps());
    deep.is_deep = true;
    store.keep_review(&games[2], &deep).unwrap();
    store.keep_review(&games[2], &review(&games[2].steps()[2..])).unwrap();
    assert_eq!(kept(), [("win-and-block", 2), ("first-moves", 1)]);
}

#[test]
fn a_reviews_theme_opens_its_lesson_and_then_its_puzzles() {
    let mut bench = crate::testing::bench(super::Review::new(crate::testing::lost_game(
        "tictactoe",
        "5 1 2 3 8",
    )));
    bench.wait(0).say("learn");
    assert_eq!(bench.session.addresses().next().unwrap(), "/learn/tictactoe/win-and-block");
    while bench.view().title[1] == "Lesson" {
        bench.say("skip");
    }
    assert_eq!(bench.view().title[1..], ["Puzzles", "Win and block"]);
    assert_eq!(bench.back().view().title[1], "Review");
}
