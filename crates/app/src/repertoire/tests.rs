use parlour_games::{Level, Player, Side};

use super::{exercise, lines_of};
use crate::cards::schedule::DAY;
use crate::testing::{Bench, read, say};

/// Black has two answers to d6, and one to f6.
const TREE: &str = "1. f5 d6 (1... f6 2. e6) 2. c3 (2. c5 f4 3. e3) d3 3. c4";

fn open(bench: &mut Bench, record: &str, side: Side) {
    let drill = exercise(Some("mine"), &[read(record)], side, &bench.store).unwrap();
    bench.session.open(Box::new(drill));
}

fn moves(bench: &Bench) -> String {
    bench.view().board.unwrap().game.steps().iter().map(|it| it.mv.to_string()).collect()
}

#[test]
fn every_branch_is_asked_any_own_move_will_do_and_the_weakest_comes_first() {
    assert_eq!(lines_of(&read(TREE)).len(), 3);
    let mut bench = Bench::new();
    open(&mut bench, TREE, Side::First);
    assert_eq!(moves(bench.say("f5").say("c5").say("e3")), "f5d6c5f4e3");
    assert_eq!(moves(bench.say("next").say("f5").say("c3").say("c4")), "f5d6c3d3c4");
    assert!(say(&mut bench, "next; f5; d3").contains("doesn't have d3 here"));
    assert_eq!(moves(bench.say("e6")), "f5f6e6");
    bench.say("next").wait(3 * DAY as u64);
    // In a mirror image, too.
    open(&mut bench, TREE, Side::First);
    assert_eq!(moves(bench.say("c4")), "c4c3");
    bench.say("aside").back();
    open(&mut bench, TREE, Side::First);
    assert_eq!(moves(bench.say("f5")), "f5d6");
    assert_eq!(bench.store.bring_back_cards(None).unwrap(), 1);
}

#[test]
fn a_line_goes_on_through_a_transposition() {
    let mut bench = Bench::new();
    let studies = ["connect4: 4 1 3 2", "connect4: 3 2 4 1 5 7"]
        .map(|it| crate::testing::lost_game("connect4", &it["connect4: ".len()..]));
    let drill = exercise(Some("mine"), &studies, Side::Second, &bench.store).unwrap();
    bench.session.open(Box::new(drill));
    assert_eq!(moves(bench.say("1").say("2").say("7")), "413257");
}

#[test]
fn a_review_says_who_left_it_and_where() {
    let mut bench = Bench::new();
    open(&mut bench, TREE, Side::First);
    for (moves, words) in [
        ("f5d6c4d3", "You left your repertoire at move 3, with c4. It has c3 or c5."),
        ("d3c3c4c5", "kept to your repertoire until that ended, at move 3"),
        ("f5f4e3", "White left your repertoire at move 2, with f4."),
    ] {
        let game = read(moves).between([Player::Human, Player::Computer(Level::BEST)], 0);
        assert!(bench.store.departure(&game).unwrap().unwrap().contains(words), "{moves}");
    }
}

#[test]
fn a_line_that_is_dropped_loses_its_card_and_unnamed_ones_dont_replace_each_other() {
    let mut bench = Bench::new();
    open(&mut bench, TREE, Side::First);
    bench.say("f5").say("c3").say("c4").wait(30 * DAY as u64);
    // Black has a choice at move 3, so practice doesn't ask for it.
    assert_eq!(moves(bench.go("/practice")).len(), 8);
    let cards =
        |bench: &Bench| bench.store.card_counts(parlour_games::reversi::kind()).unwrap().all;
    assert_eq!(cards(&bench), 1);
    open(&mut bench, "f5 d6 c5 f4 e3", Side::First);
    assert_eq!(cards(&bench), 0);

    for line in ["f5 d6 c4", "f5 d6 c6", "f5 d6 c6 f4 e6"] {
        exercise(None, &[read(line)], Side::First, &bench.store).unwrap();
    }
    assert_eq!(bench.store.repertoires().unwrap().len(), 3);
    let said = bench.store.departure(&read("f5f4e3")).unwrap().unwrap();
    assert!(said.starts_with("White left your repertoire for Black at move 2"), "{said}");
}

#[test]
fn a_card_stays_while_any_repertoire_has_its_line() {
    let mut bench = Bench::new();
    exercise(Some("other"), &[read("f5 d6 c3")], Side::First, &bench.store).unwrap();
    open(&mut bench, "f5 d6 c3", Side::First);
    bench.say("f5").say("c3");
    let cards = bench.store.repertoires().unwrap().into_iter().map(|it| {
        bench.store.forget_repertoire(&it).unwrap();
        bench.store.card_counts(it.game).unwrap().all
    });
    assert_eq!(cards.collect::<Vec<_>>(), [1, 0]);
}
