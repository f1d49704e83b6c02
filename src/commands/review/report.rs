//! A review as text and as JSON.

use parlour_app::review::pages;
use parlour_app::screen::{Block, Graph};
use parlour_formats::Entry;
use parlour_games::coach::{Review, ReviewedMove, Theme};
use parlour_games::{Game, Side};
use serde_json::{Value, json};

use super::list::facts;
use crate::console::{diagram, page};
use crate::output::{json_moves, json_number};

pub fn to_json(found: &Entry, review: &Review) -> Value {
    let entry = |it: &ReviewedMove| {
        let motifs = it.motifs().iter();
        let motifs = motifs.map(|it| json!({"theme": it.theme().id(), "squares": it.squares()}));
        json!({
            "number": it.number,
            "move": it.played.mv.as_str(),
            "player": it.side().index() + 1,
            "score": json_number(it.played.score),
            "best": it.best.mv.as_str(),
            "best_score": json_number(it.best.score),
            "loss": json_number(it.loss),
            "exact": it.exact,
            "grade": it.grade.to_string(),
            "imposed": it.is_imposed(),
            "findable": it.findable().map(|it| json_number((it * 100.0).round() / 100.0)),
            "hard_to_see": it.is_hard_to_see(),
            "reason": it.reason().as_deref(),
            "motifs": motifs.collect::<Value>(),
            "line": json_moves(&it.played.line),
            "best_line": json_moves(&it.best.line),
        })
    };
    let lost = |side| review.losses_by_phase(side).map(|phases| phases.map(json_number));
    let mut object = facts(found);
    object["accuracy"] = json!(Side::BOTH.map(|side| review.accuracy(side).map(json_number)));
    object["turning_point"] = json!(review.turning_point().map(|it| it.number));
    object["themes"] = json!(Side::BOTH.map(|side| review.lesson(side).map(Theme::id)));
    object["lost_by_phase"] = json!(Side::BOTH.map(lost));
    object["moves"] = review.moves().iter().map(entry).collect();
    object
}

/// The report: what decided the game, with those moments on the board, or with `all` the mistakes.
pub fn to_text(played: &Game, review: &Review, all: bool) -> String {
    let mut parts = vec![page::wrap(&played.heading())];
    if review.moves().is_empty() {
        return parts[0].clone() + "\nThere is no move to review.";
    }
    let mut summary = pages::summary(played, review);
    if let Some(lesson) = pages::lesson(played, review) {
        let puzzles = format!("games puzzle {} --theme {}", lesson.game.id, lesson.id);
        let commands =
            format!("To take it, run: {}\nThen its puzzles: {puzzles}", lesson.command());
        summary.push(Block::text(commands));
    }
    let departure = crate::host::store().departure(played).ok().flatten();
    summary.extend(pages::departure(departure.as_deref()));
    parts.push(page::text(&summary));
    let shown = match all {
        true => review.with_turning_point(review.mistakes().collect()),
        false => pages::moments(played, review),
    };
    parts.extend(shown.into_iter().map(|it| {
        let (board, words) = (pages::board(played, it), pages::one_move(played, review, it));
        [page::text(&words[..1]), diagram(&board, false), page::text(&words[1..])].join("\n")
    }));
    parts.extend(all.then(|| page::text(&pages::every_move(played, review))));
    parts.push(page::text(&[
        Block::heading("Who was ahead after each move (m is a mistake, B a blunder)", ""),
        Block::Graph(Graph::of(played, review, 0)),
    ]));
    parts.push(page::text(&pages::figures(played, review)));
    parts.join("\n\n")
}
