use serde_json::json;

use crate::activity::Command;
use crate::testing::{Bench, say};

/// A bench with a resigned game of each of these, the last played last.
fn resigned(games: &[&str]) -> Bench {
    let mut bench = Bench::new();
    for game in games {
        bench.go(&format!("/play/{game}")).say("resign").back().skip(1);
    }
    bench
}

fn titles(bench: &Bench) -> Vec<String> {
    let games = bench.screen()["games"].as_array().unwrap().clone();
    games.iter().map(|it| it["card"]["title"].as_str().unwrap().into()).collect()
}

#[test]
fn a_result_is_told_from_the_player_s_side_and_counted_by_level() {
    let screen = resigned(&["reversi", "reversi"]).go("/history").screen();
    assert_eq!(screen["games"][0]["card"]["badge"], json!(["You lost", "by resignation"]));
    assert_eq!(
        screen["results"],
        json!([{"game": "Reversi", "level": 3, "ends": [0, 0, 2], "assisted": 0}])
    );
}

#[test]
fn a_game_that_counts_ends_with_the_rating_and_offers_the_level_that_suits_it() {
    let mut bench = Bench::new();
    let words = |bench: &Bench| bench.screen()["words"].to_string();
    assert!(words(bench.go("/play/reversi").say("resign")).contains("Level 2 would be an even"));
    assert!(!words(bench.say("undo").say("resign")).contains("rating"));
    assert!(bench.view().offers.iter().all(|it| it.verb.id != "next"));

    bench.back().skip(1);
    bench.go("/play/reversi").say("resign").say("next");
    assert!(bench.screen()["seats"][1]["who"].as_str().unwrap().contains('2'));
    let form = bench.back().go("/new/reversi").screen();
    assert_eq!(form["fields"][1]["value"], "level 2");
    assert!(form["advice"].as_str().unwrap().starts_with("Your rating is 955,"), "{form}");
}

#[test]
fn deleted_games_come_back_the_last_first_even_after_the_history_was_left() {
    let mut bench = resigned(&["tictactoe", "reversi"]);
    bench.go("/history").say("delete").skip(1);
    assert_eq!(titles(&bench), ["Tic-tac-toe"]);
    assert_eq!(titles(bench.say("delete").back().go("/history")), [""; 0]);
    assert_eq!(titles(bench.say("undo")), ["Tic-tac-toe"]);
    assert_eq!(titles(bench.say("undo")), ["Reversi", "Tic-tac-toe"]);
    assert!(say(&mut bench, "undo").contains("no game has been deleted"));
}

#[test]
fn a_game_that_is_open_elsewhere_is_not_deleted() {
    let mut bench = resigned(&["reversi"]);
    let saved = bench.store.games().unwrap().next().unwrap().unwrap();
    let mut slot = saved.slot();
    bench.store.take_up(&mut slot, saved.game).unwrap();
    assert!(say(bench.go("/history"), "delete").contains("open in another window"));
    assert_eq!(titles(&bench), ["Reversi"]);
}

#[test]
fn a_long_history_comes_a_part_at_a_time() {
    let mut bench = resigned(&["tictactoe"; 32]);
    assert_eq!(bench.go("/history").screen()["others"], json!([0, 2]));
    assert_eq!(bench.obey(Command::Point(31)).screen()["others"], json!([30, 0]));
    assert_eq!(titles(&bench).len(), 2);
}
