//! Hints in steps.

use super::{ending, played, review, setup};
use crate::coach::Clue;
use crate::{Engine, Limits, Resources, State, Watch};

fn clues(state: &State) -> Vec<Clue> {
    Engine::new(Resources::default()).clues(state, Watch::none())
}

#[test]
fn the_area_holds_a_best_move_and_only_the_last_step_names_it() {
    let mut engine = Engine::new(Resources::default());
    for (game, seed) in ["reversi", "connect4", "tictactoe", "nim"].into_iter().cycle().zip(0..16) {
        for step in ending(game, 6, seed).steps() {
            let state = &step.before;
            if game == "connect4" && state.position().len() < 16 {
                continue;
            }
            let clues = clues(state);
            let (last, earlier) = clues.split_last().unwrap();
            let mv = last.mv.clone().unwrap();
            let ranked = engine.rank(state, Limits::NONE.all_moves(), Watch::none()).moves;
            assert!(ranked.iter().any(|it| it.mv == mv && it.score == ranked[0].score));
            assert_eq!(earlier.len(), if ranked.len() == 1 { 0 } else { 2 });
            assert!(
                earlier.iter().all(|it| it.mv.is_none() && !it.text.contains(&state.name(&mv)))
            );
            let holds =
                |area: &Clue| area.spots.iter().any(|&it| state.move_at(it) == Ok(mv.clone()));
            assert!(earlier.last().is_none_or(holds), "{clues:?}");
        }
    }
    assert_eq!(clues(played("tictactoe", "5219734").state()), []);
}

#[test]
fn the_steps_are_the_idea_the_area_and_the_move_with_its_working() {
    let steps = clues(&setup("nim").read_position("3 4 5").unwrap());
    assert!(steps[0].text.starts_with("The nim-sum. "), "{steps:?}");
    assert_eq!(&*steps[1].text, "Look at row 0.");
    let lines: Vec<_> = steps[2].text.lines().chain(steps[2].workings.lines()).collect();
    assert!(lines[0].starts_with("The best move is 2 pins from row 0, a win."));
    assert_eq!(lines.iter().filter(|line| line.starts_with("  ")).count(), 5);
    assert!(lines.iter().all(|line| line.starts_with("  ") || line.ends_with('.')), "{lines:?}");
}

#[test]
fn a_retry_has_the_same_steps() {
    let review = review(&played("tictactoe", "1 5 9 3"));
    let steps = review.moves()[3].clues();
    assert!(steps[0].text.starts_with("Stopping a fork. "), "{steps:?}");
    assert_eq!(&*steps[1].text, "Look at the top row.");
    assert_eq!(steps[2].mv.as_ref().unwrap().as_str(), "2");
    assert!(
        steps[2].text.contains(
            "Cell 3 allows a fork: X's move in cell 7 makes two threats, in cells 4 and 8."
        )
    );
}

#[test]
fn where_no_tempting_move_is_wrong_the_hint_is_plain() {
    // c4 is as good as c3, no move flips more, and c7 is the worst of all.
    let steps = clues(played("reversi", "f5d6").state());
    assert_eq!(&*steps[0].text, "More than one move will do here, but not every move.");
    assert!(!steps[2].text.contains("Compare") && steps[2].spots.is_empty(), "{steps:?}");
}

#[test]
fn a_reversi_hint_is_set_against_the_next_best_move_the_greediest_or_a_corner() {
    let (mut engine, mut compared) = (Engine::new(Resources::default()), 0);
    for game in (0..8).map(|seed| ending("reversi", 12, seed)) {
        for state in game.steps().iter().map(|step| &step.before) {
            let answer = clues(state).pop().unwrap().text;
            let Some((_, reason)) = answer.split_once("another move. ") else { continue };
            let other =
                reason.split([' ', ',']).find_map(|word| state.read_move(word).ok()).unwrap();
            let ranked = engine.rank(state, Limits::NONE.all_moves(), Watch::none()).moves;
            let flips = |mv| state.effect(mv).unwrap().flipped.len();
            assert!(
                ranked.iter().any(|it| it.mv == other && it.score == ranked[1].score)
                    || ranked.iter().all(|it| flips(&it.mv) <= flips(&other))
                    || ["a1", "h1", "a8", "h8"].contains(&other.as_str()),
                "{answer}"
            );
            compared += 1;
        }
    }
    assert!(compared > 20, "{compared}");
}

#[test]
fn a_lost_game_is_called_lost_and_a_threat_is_still_to_be_blocked() {
    let idea = |game, position| {
        clues(&setup(game).read_position(position).unwrap()).remove(0).text.to_string()
    };
    assert!(idea("nim", "3 8 3 8").starts_with("Every move loses"));
    assert!(idea("tictactoe", "125").ends_with("so block it."));
}

#[test]
fn a_hint_warns_of_a_wipe_out_before_anything_else() {
    let steps = clues(played("reversi", "d3e3f4c3f5e6d6d7c2g5e2e1f1c1d1g1").state());
    assert!(steps[0].text.starts_with("Wipe-out. "), "{steps:?}");
}
