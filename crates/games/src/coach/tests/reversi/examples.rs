//! Mistakes in tournament games, for which a true reason could easily mislead.

use super::super::{NEVER, played};
use crate::Resources;
use crate::coach::scoring::Scorer;
use crate::coach::{Review, ReviewedMove};

/// The moves of a game of 2025, by its number in the WTHOR file.
fn transcript(game: usize) -> String {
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
#[ignore = "reads ../shared"]
fn a_corner_that_is_lost_anyway_or_is_no_prize_is_not_given() {
    for (game, number) in [(917, 32), (917, 45), (262, 38), (131, 27)] {
        let themes = themes(&reviewed(game, number));
        assert!(!themes.contains(&"corner-given"), "{game}: {themes:?}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn a_corner_that_is_taken_too_soon_is_called_that() {
    for (game, number) in [(786, 51), (917, 46), (1179, 54)] {
        assert_eq!(themes(&reviewed(game, number)).first(), Some(&"corner-too-soon"), "{game}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_cause_is_named_and_not_a_neighbour_or_a_far_edge() {
    let parity = &reviewed(1965, 55);
    assert_eq!(themes(parity)[0], "parity");
    assert_eq!(parity.motifs()[0].squares(), ["g1", "h1", "g2", "h2"]);
    assert!(!themes(parity).contains(&"c-square"));
    let loud = &reviewed(393, 42);
    assert!(!themes(loud).is_empty() && !loud.reason().unwrap().contains("edge"));
}

#[test]
#[ignore = "reads ../shared"]
fn a_lost_corner_comes_before_a_later_swindle_and_a_pass_before_a_late_count() {
    assert_eq!(themes(&reviewed(1965, 37))[0], "corner-given");
    let reason = reviewed(917, 48).reason().unwrap();
    assert!(reason.contains("Black must pass"), "{reason}");
}

#[test]
#[ignore = "reads ../shared"]
fn a_review_keeps_within_its_budget_of_positions() {
    let mut scorer = Scorer::new(Resources::default(), false, &NEVER);
    scorer.score_game(played("reversi", &transcript(393)).steps(), |_, _| {}).unwrap();
    assert!(scorer.nodes <= 15_200_000, "{}", scorer.nodes);
}
