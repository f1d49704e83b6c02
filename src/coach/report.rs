//! A review as text and as JSON.

use parlour_games::review::{Grade, Review, ReviewedMove};
use parlour_games::{Move, RankedMove, Side};
use serde_json::{Value, json};

use super::{Played, graph, wrap};
use crate::output::json_number;

pub fn to_json(played: &Played, review: &Review) -> Value {
    let line = |ranked: &RankedMove| -> Value { ranked.line.iter().map(Move::as_str).collect() };
    let entry = |it: &ReviewedMove| {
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
            "reason": it.reason(),
            "line": line(&it.played),
            "best_line": line(&it.best),
        })
    };
    let mut object = played.facts();
    object["accuracy"] = json!(Side::BOTH.map(|side| review.accuracy(side).map(json_number)));
    object["turning_point"] = json!(review.turning_point().map(|it| it.number));
    object["moves"] = review.moves().iter().map(entry).collect();
    object
}

/// The report. What matters most comes last, where it stays on the screen.
pub fn to_text(played: &Played, review: &Review) -> String {
    if review.moves().is_empty() {
        return format!("{}\nThere is no move to review.", played.heading());
    }
    let title = "Who was ahead after each move (m is a mistake, B a blunder):";
    let graph = graph::draw(review, Side::BOTH.map(|side| played.side(side)));
    let parts = [
        played.heading(),
        moves(played, review),
        mistakes(played, review),
        format!("{title}\n{graph}"),
        accuracy(played, review),
        turning_point(played, review),
    ];
    parts.join("\n\n")
}

/// Such as `Move 12 (White, g7)`.
pub(super) fn introduce(played: &Played, it: &ReviewedMove) -> String {
    format!("Move {} ({}, {})", it.number, played.side(it.side()), it.name(&it.played.mv))
}

fn moves(played: &Played, review: &Review) -> String {
    let header = ["Move", "Side", "Played", "Value", "Best", "Value", "Loss", "Grade"];
    let row = |it: &ReviewedMove| {
        let value = |ranked: &RankedMove| it.before.verdict(ranked.score, ranked.proof);
        let if_worse = |text: String| if it.loss > 0.0 { text } else { String::new() };
        [
            format!("{:>4}", it.number),
            played.side(it.side()).into(),
            it.played.mv.to_string(),
            value(&it.played),
            if_worse(it.best.mv.to_string()),
            if_worse(value(&it.best)),
            if_worse(format!("{:>4.*}", usize::from(!it.exact), it.loss)),
            match it.grade {
                Grade::Best if it.is_forced() => "best (forced)".into(),
                Grade::Best if it.is_in_doubt() => "not solved".into(),
                Grade::Best if it.loss > 0.0 => "nearly best".into(),
                grade => format!("{grade} {}", grade.mark()),
            },
        ]
    };
    let table = table(header, review.moves().iter().map(row));
    let note = match review.moves().iter().rfind(|it| !it.exact) {
        None => "All are exact.".into(),
        Some(last) if last.number == review.moves().len() => "\"About\" marks an estimate.".into(),
        Some(last) => format!("From move {} on they are exact.", last.number + 1),
    };
    format!("{table}\nValues are for the side that moved. {note}")
}

fn mistakes(played: &Played, review: &Review) -> String {
    let paragraph = |it: &ReviewedMove| {
        let value = it.before.verdict(it.played.score, it.played.proof);
        let details = [it.reason(), it.sequel(), Some(it.answer())].into_iter().flatten();
        let details: String =
            details.map(|it| format!("\n{}", wrap(&format!("  {it}"), "  "))).collect();
        format!("{} is a {}: {value}.{details}", introduce(played, it), it.grade)
    };
    let paragraphs: Vec<_> = review.mistakes().map(paragraph).collect();
    if paragraphs.is_empty() { "No mistake was found.".into() } else { paragraphs.join("\n\n") }
}

fn accuracy(played: &Played, review: &Review) -> String {
    let header = ["", "Accuracy", "Best", "Inaccuracies", "Mistakes", "Blunders"];
    let row = |side: Side| {
        let moves = || review.moves().iter().filter(|it| it.side() == side);
        let [best, inaccuracies, mistakes, blunders] =
            Grade::ALL.map(|grade| moves().filter(|it| it.grade == grade).count().to_string());
        let accuracy = review.accuracy(side).map_or("-".into(), |it| format!("{it:.0}%"));
        [played.side(side).into(), accuracy, best, inaccuracies, mistakes, blunders]
    };
    table(header, Side::BOTH.map(row))
}

fn turning_point(played: &Played, review: &Review) -> String {
    let Some(it) = review.turning_point() else {
        return "Turning point: none; no one move changed the result.".into();
    };
    let [now, best] = [&it.played, &it.best].map(|mv| it.before.verdict(mv.score, mv.proof));
    let (mv, other) = (introduce(played, it), it.name(&it.best.mv));
    wrap(&format!("Turning point: {mv} is {now}, where {other} was {best}."), "  ")
}

/// Rows in columns that are as wide as their cells need.
fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = [header.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|col| rows.iter().map(|row| row[col].len()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
