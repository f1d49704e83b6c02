//! A reason is advice, so a move that takes it should do better than the move that was played.

use super::super::{played, review};
use super::board::{At, Board, CORNERS, at};
use super::examples::transcript;
use super::start;
use crate::coach::ReviewedMove;
use crate::{Engine, Level, Limits, Move, Resources, Watch};

/// Whether a move, with the board after it, takes the advice. It is read from the reason's first
/// sentence alone. There is none where that only says that some one move was missed.
fn rule(it: &ReviewedMove) -> Option<Box<dyn Fn(At, Board) -> bool>> {
    let (line, fault) = (start(&it.before), it.motifs().first()?.fault());
    let fault = fault.split(", and it opens").next()?;
    let (before, mover, other) = (line.after(0), line.side(0), line.side(1));
    let is_square = |word: &&str| matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8']);
    let squares: Vec<_> = fault.split([' ', ',', '.', ':']).filter(is_square).map(at).collect();
    let (played, last) = (at(it.played.mv.as_str()), *squares.last()?);
    let says = |phrases: &[&str]| phrases.iter().any(|it| fault.contains(it));
    Some(if says(&["opens the corner", "take the corner"]) && !says(&["wedge"]) {
        Box::new(move |_, after| {
            CORNERS
                .iter()
                .all(|&it| !after.can_play(it, other) || before.can_play(it, other) && it != last)
        })
    } else if says(&["is an X-square"]) {
        Box::new(move |square, _| !before.is_x_square(square))
    } else if says(&["C-square"]) {
        Box::new(move |square, _| before.empty_corner_by(square).is_none())
    } else if says(&[
        " gives Black a",
        " gives White a",
        "leaves Black a q",
        "leaves White a q",
        "leaves Black a g",
        "leaves White a g",
    ]) {
        Box::new(move |square, after| square == last || !after.can_play(last, other))
    } else if says(&["new safe move"]) {
        let opens = move |after: Board| {
            after.safe_moves(other).into_iter().filter(|&it| !before.can_play(it, other)).count()
        };
        let most = opens(before.after(at(it.best.mv.as_str()), mover));
        Box::new(move |_, after| opens(after) <= most)
    } else if says(&["flips back with", "and so costs"]) {
        Box::new(move |square, _| {
            square != played && !before.flips(square, mover).contains(&squares[1])
        })
    } else {
        return None;
    })
}

#[test]
#[ignore = "reads ../shared"]
fn the_likeliest_move_that_obeys_a_reason_does_better() {
    let (mut engine, mut ends) = (Engine::new(Resources::default()), [0; 2]);
    for game in (20..=2000).step_by(25) {
        for it in review(&played("reversi", &transcript(game))).mistakes() {
            let Some(obeys) = rule(it) else { continue };
            let (line, mut moves) =
                (start(&it.before), it.before.chances(Level::new(4).unwrap()).unwrap());
            moves.retain(|(mv, _)| {
                obeys(at(mv.as_str()), line.after(0).after(at(mv.as_str()), line.side(0)))
            });
            let choice = moves.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0);
            let mut value = |mv: &Move| {
                let ranked = engine.rank(
                    &it.before.play(mv).unwrap(),
                    Limits::NONE.depth(10),
                    Watch::none(),
                );
                -ranked.moves[0].score
            };
            let is_better =
                choice.is_some_and(|mv| mv == it.best.mv || value(&mv) > value(&it.played.mv));
            if !is_better {
                println!("game {game}, move {}: {}", it.number, it.motifs()[0].fault());
            }
            ends[usize::from(is_better)] += 1;
        }
    }
    println!("{} of {} did better", ends[1], ends[0] + ends[1]);
    assert!(ends[1] > 50 && ends[1] >= 19 * ends[0], "{ends:?}");
}

#[test]
fn a_move_that_opens_a_corner_is_always_said_to_and_no_other_is() {
    let mut count = 0;
    for seed in 0..8 {
        for it in review(&super::super::ending("reversi", 24, seed)).mistakes() {
            let (line, Some(motif)) = (start(&it.before), it.motifs().first()) else { continue };
            let (before, other) = (line.after(0), line.side(1));
            let opens = |mv: &Move| {
                let after = before.after(at(mv.as_str()), line.side(0));
                CORNERS.iter().any(|&it| after.can_play(it, other) && !before.can_play(it, other))
            };
            let (is_offered, fault) = (opens(&it.played.mv) && !opens(&it.best.mv), motif.fault());
            assert!(
                if is_offered { fault.contains("corner") } else { !fault.contains("and it opens") },
                "{fault}"
            );
            count += usize::from(fault.contains("and it opens"));
        }
    }
    assert!(count > 0);
}
