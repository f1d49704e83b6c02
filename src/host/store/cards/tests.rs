use parlour_games::{Player, Playthrough, Side};
use tempfile::TempDir;

use super::*;

const NOW: i64 = 1_800_000_000;

fn store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(Some(folder.path().join("home")));
    (folder, store)
}

fn reversi() -> &'static Kind {
    Kind::named("reversi").unwrap()
}

fn line(moves: &str) -> Card {
    let game = Playthrough::new(Setup::new(reversi()), [Player::Human; 2], 0).unwrap();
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
    let (_folder, store) = store();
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
    let (_folder, store) = store();
    let card = line("f5");
    for now in [NOW + 3650 * DAY, NOW + 3651 * DAY] {
        rehearse_at(&store, &card, Recall::Knew, now);
    }
    assert_eq!(due_at(&store, NOW).len(), 1);
    rehearse_at(&store, &card, Recall::Knew, NOW - 3650 * DAY);
    rehearse_at(&store, &card, Recall::Knew, NOW);
    assert_eq!([NOW - 3600, NOW + 60 * DAY].map(|now| due_at(&store, now).len()), [0, 1]);
}
