//! Mistakes in tournament games, for which a true reason could easily mislead.

use super::super::{NEVER, played};
use crate::Resources;
use crate::coach::scoring::Scorer;
use crate::coach::{Review, ReviewedMove};

/// The moves of a game of 2025, by its number in the WTHOR file.
pub fn transcript(game: usize) -> String {
    /// The bytes of the file's header, of a game, and of a game's header.
    const SIZES: [usize; 3] = [16, 68, 8];
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/wthor/WTH_2025.wtb");
    let file = std::fs::read(path).unwrap();
    let moves = &file[SIZES[0] + (game - 1) * SIZES[1]..][SIZES[2]..SIZES[1]];
    let name = |code: &u8| format!("{}{}", char::from(b'a' + code % 10 - 1), code / 10);
    moves.iter().filter(|&&code| code != 0).map(name).collect()
}

/// A move as the review of its game has it, which depends only on the moves from there on.
fn reviewed(game: usize, number: usize) -> ReviewedMove {
    let game = played("reversi", &transcript(game));
    let mut moves = game.steps().iter().enumerate().filter(|(_, step)| !step.mv.is_pass());
    let steps = &game.steps()[moves.nth(number - 1).unwrap().0..];
    Review::new(steps, Resources::default(), &NEVER, |_, _| {}).unwrap().moves()[0].clone()
}

fn themes(it: &ReviewedMove) -> Vec<&'static str> {
    it.motifs().iter().map(|motif| motif.theme().id()).collect()
}

#[test]
fn the_flipped_disk_the_x_square_and_the_order_are_named() {
    let game = played(
        "reversi",
        "d3c5b6e3f6c3d2c4b3c6f2d1c1b1d6c2b4e2e1f1b2f4f3d7e7c7d8a7a5g2h2g7h8g1g3c8f5a1b8f7f8e6g8b7a8h1a6b5a3e8a2a4g6h3g5h6h4h7h5g4",
    );
    let review = super::super::review(&game);
    for (number, cause) in [
        (31, "h2 flips g2, which opens the corner h1 to White."),
        (32, "g7 is an X-square, and lets Black take the corner h8."),
        (51, "a2 is a right move in the wrong order."),
    ] {
        assert_eq!(review.numbered(number).unwrap().motifs()[0].fault(), cause);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn a_corner_that_is_lost_anyway_or_is_no_prize_is_not_given() {
    for (game, number) in [(917, 32), (262, 38)] {
        let it = reviewed(game, number);
        assert_ne!(themes(&it).first(), Some(&"corner-given"), "{game}: {}", it.fault());
    }
    // Both lines lose h8.
    assert!(!reviewed(131, 27).fault().to_string().contains("the corner h8"));
}

#[test]
#[ignore = "reads ../shared"]
fn the_cause_is_named_and_not_a_neighbour_or_a_far_edge() {
    let parity = &reviewed(1965, 55);
    assert_eq!(themes(parity)[0], "parity");
    assert_eq!(parity.motifs()[0].squares(), ["g1", "h1", "g2", "h2"]);
    assert!(!themes(parity).contains(&"c-square"));
    assert_eq!(themes(&reviewed(786, 51))[0], "corner-too-soon");
    assert_eq!(themes(&reviewed(1965, 37))[0], "corner-given");
}

#[test]
#[ignore = "reads ../shared"]
fn the_winners_mistake_that_kept_the_lead_decided_nothing() {
    let review = super::super::review(&played("reversi", &transcript(100)));
    let (late, turning_point) = (review.numbered(53).unwrap(), review.turning_point().unwrap());
    assert!(late.loss >= 6.0 && !review.is_decisive(late) && review.is_decisive(turning_point));
}

#[test]
#[ignore = "reads ../shared"]
fn a_review_keeps_within_its_budget_of_positions() {
    let mut scorer = Scorer::new(Resources::default(), false, &NEVER);
    scorer.score_game(played("reversi", &transcript(393)).steps(), |_, _| {}).unwrap();
    assert!(scorer.nodes <= 15_200_000, "{}", scorer.nodes);
}

#[test]
fn a_level_that_cannot_be_tricked_is_not_expected_to_be() {
    let moves = "d3 e3 f4 c3 f5 e6 d6 d7 c2 g5 e2 e1 f1 c1 d1 g1";
    let game = played("reversi", moves);
    let chance = |level| {
        let chances = game.state().chances_with_care(crate::Level::new(level).unwrap()).unwrap();
        chances.into_iter().find(|it| it.0.as_str() == "f3").unwrap().1
    };
    assert!(chance(5) > 0.1 && chance(7) < 0.05 && chance(9) < 0.05);
}

#[test]
fn an_x_square_in_the_opening_is_named() {
    let review = super::super::review(&played("reversi", "f5 f6 e6 d6 g7"));
    assert_eq!(themes(review.numbered(5).unwrap()).first(), Some(&"x-square"));
}
