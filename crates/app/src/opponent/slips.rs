//! The moves with which a player leaves the opening book at a cost.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use parlour_games::{Game, RankedMove, Side, State, plural};

/// A move that loses so many disks by the book is worth preparing for.
const DOUBTFUL: f32 = 2.0;

/// The book's moves for each position that has been looked up. Most games share their first.
type Book = HashMap<String, Vec<RankedMove>>;

/// A sentence on each, the most often played first. Each game has the side that the player had.
pub fn commonest(games: &[(Game, Side)]) -> impl Iterator<Item = String> {
    let mut book = Book::new();
    let slips = games.iter().filter_map(|(game, side)| first(&game.main_line(), *side, &mut book));
    let by_position = slips.into_group_map_by(|it| it.0.key()).into_values();
    let counted = by_position.map(|mut all| (Reverse(all.len()), all.swap_remove(0).1));
    counted.sorted().map(|(Reverse(count), words)| format!("In {}, {words}", plural(count, "game")))
}

/// The position after a side's first such move, and the words for that move.
fn first(game: &Game, side: Side, book: &mut Book) -> Option<(State, String)> {
    for (place, step) in game.steps().iter().enumerate() {
        let moves = book.entry(step.before.position()).or_insert_with(|| step.before.book_moves());
        let (best, own) = (moves.first()?, moves.iter().find(|it| it.mv == step.mv)?);
        let loss = best.score - own.score;
        if step.side() == side && place >= game.imposed && loss >= DOUBTFUL {
            let (line, mv, best) =
                (game.steps()[..place].iter().map(|it| &it.mv).join(" "), &own.mv, &best.mv);
            let words = format!(
                "they answered {line} with {mv}. That loses about {loss:.0} disks, and the book has {best}."
            );
            return Some((step.after.clone(), words));
        }
    }
    None
}
