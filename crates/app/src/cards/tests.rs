use parlour_games::{Game, Kind, Player, Setup, Side};

use super::schedule::{DAY, due, rehearse};
use super::{Card, Recall};
use crate::store::Store;
use crate::testing::store;

const NOW: i64 = 1_800_000_000;

fn reversi() -> &'static Kind {
    Kind::named("reversi").unwrap()
}

fn line(moves: &str) -> Card {
    let game = Game::new(Setup::new(reversi()), [Player::Human; 2], 0).unwrap();
    Card::line("Tiger", &game.with_moves(moves).unwrap(), Side::First)
}

fn due_at(store: &Store, now: i64) -> Vec<(Card, u32)> {
    store.read(|db| due(db, reversi(), 100, now)).unwrap()
}

fn rehearse_at(store: &Store, card: &Card, recall: Recall, now: i64) {
    store.write(|db| rehearse(db, card, recall, now)).unwrap();
}

#[test]
fn a_card_that_is_known_comes_back_ever_later_and_in_any_orientation_is_one_card() {
    let store = store();
    let (mut now, mut waits) = (NOW, Vec::new());
    for moves in ["f5 d6", "e6 f4", "d3 c5", "c4 e3"] {
        rehearse_at(&store, &line(moves), Recall::Knew, now);
        let wait = (0..).find(|days| !due_at(&store, now + days * DAY).is_empty()).unwrap();
        now += wait * DAY;
        waits.push(wait);
    }
    assert!(waits.is_sorted_by(|a, b| a < b), "{waits:?}");
    rehearse_at(&store, &line("f5 d6"), Recall::Forgot, now);
    assert_eq!(due_at(&store, now + DAY), [(line("f5 d6"), 5)]);
}

#[test]
fn a_wrong_clock_neither_hides_a_card_nor_puts_it_off_for_long() {
    let store = store();
    let card = line("f5");
    for now in [NOW + 3650 * DAY, NOW + 3651 * DAY] {
        rehearse_at(&store, &card, Recall::Knew, now);
    }
    assert_eq!(due_at(&store, NOW).len(), 1);
    rehearse_at(&store, &card, Recall::Knew, NOW - 3650 * DAY);
    rehearse_at(&store, &card, Recall::Knew, NOW);
    assert_eq!([NOW - 3600, NOW + 60 * DAY].map(|now| due_at(&store, now).len()), [0, 1]);
}

/// The stability in days and the wait in seconds, after answers at these times since `NOW`.
fn after(answers: &[(Recall, i64)]) -> (f64, i64) {
    let store = store();
    for &(recall, time) in answers {
        rehearse_at(&store, &line("f5"), recall, NOW + time);
    }
    let query = "SELECT stability, due - asked FROM cards";
    store.read(|db| Ok(db.query_row(query, [], |row| Ok((row.get(0)?, row.get(1)?)))?)).unwrap()
}

const WELL_KNOWN: [(Recall, i64); 3] =
    [(Recall::Knew, 0), (Recall::Knew, 600), (Recall::Knew, 10 * DAY)];

#[test]
fn a_hint_is_a_miss_and_knowing_the_card_before_it_is_due_again_changes_nothing() {
    let then = |answers: &[(Recall, i64)]| after(&[&WELL_KNOWN, answers].concat());
    let missed = then(&[(Recall::Forgot, 50 * DAY)]);
    assert_eq!(missed.1, 300);
    assert_eq!(then(&[(Recall::Helped, 50 * DAY)]), missed);
    assert_eq!(then(&[(Recall::Helped, 50 * DAY), (Recall::Knew, 50 * DAY + 20)]), missed);
    assert_eq!(then(&[(Recall::Drilled, 50 * DAY)]), then(&[]));
}

#[test]
fn the_days_before_a_second_answer_count() {
    let late = |recall, time| after(&[(Recall::Forgot, 0), (recall, time)]);
    // By FSRS-5's formula for a recall, from a stability of 0.4072 and a difficulty of 7.2102.
    let waits = [600, 3 * DAY, 30 * DAY].map(|time| late(Recall::Knew, time).1 / DAY);
    assert_eq!(waits, [1, 5, 12]);
    assert_eq!(late(Recall::Forgot, 30 * DAY), (0.4072, 300));
}
