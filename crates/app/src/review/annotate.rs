//! Writing what a review found into a study.

use itertools::Itertools;
use parlour_games::coach::{Grade, Review};
use parlour_games::{Game, ROOT, Side};

use super::pages;
use crate::screen::percent;

/// No line of Reversi is longer, and one of Nim need not be.
const LONGEST_LINE: usize = 60;

/// A game in which each move that was reviewed has its value and grade, and each error its reason
/// and the better line. What the game had to say itself comes first.
pub fn annotated(played: &Game, review: &Review) -> Game {
    let mut game = played.clone();
    game.note_mut(ROOT).add_comment(&summary(played, review));
    for it in review.moves() {
        let (id, side) = (played.steps()[it.step].id, it.side());
        let note = game.note_mut(id);
        note.set_lead(side, it.played.score);
        if it.grade == Grade::Best {
            continue;
        }
        if note.mark.is_empty() {
            note.mark = it.grade.mark();
        }
        let grade = pages::a_grade(it.grade).replacen('a', "A", 1);
        let reason = format!("{grade}. {}", it.explanation());
        // A game may be reviewed again.
        if !note.comment.contains(&reason) {
            note.add_comment(&reason);
        }
        let parent = game.tree().parent(id);
        game.go_to(parent);
        let best = it.best.line.iter().filter(|mv| !mv.is_pass()).take(LONGEST_LINE);
        game.play_line(best.cloned()).expect("a best line is legal");
        if let Some(better) = game.tree().child(parent, it.best.mv.as_str()) {
            game.note_mut(better).set_lead(side, it.best.score);
        }
    }
    game.resting_at(played.at())
}

fn summary(game: &Game, review: &Review) -> String {
    let accuracy = |side| {
        let accuracy = percent(review.accuracy(side)?);
        Some(format!("{}'s accuracy was {accuracy}.", game.side_name(side)))
    };
    let turning_point = review.turning_point().map(|it| {
        format!("The turning point was {}'s {}.", game.side_name(it.side()), it.name(&it.played.mv))
    });
    let sentences = Side::BOTH.map(accuracy).into_iter().chain([turning_point]).flatten();
    let known = &game.tree().note(ROOT).comment;
    sentences.filter(|it| !known.contains(it)).join(" ")
}
