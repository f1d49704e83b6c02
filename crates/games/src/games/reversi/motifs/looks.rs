//! How moves look with no line behind them, which is all that a player who wants a hint can see.

use parlour_reversi::{Move, Position, Square};

use super::ENDGAME;
use super::measures::{CORNERS, frontier, size};
use crate::interface::text::plural;

/// The corners, and the greediest moves if they flip more than `best` does.
pub(in super::super) fn lures(position: Position, best: Move) -> Vec<Move> {
    let Move::Place(best) = best else { return Vec::new() };
    let flips = |square| position.flips(square).len();
    let most = position.moves().map(flips).max().filter(|&most| most > flips(best));
    let is_lure = |&square: &Square| square.bit() & CORNERS != 0 || Some(flips(square)) == most;
    position.moves().filter(is_lure).map(Move::Place).collect()
}

/// The first rule of thumb that would pick `best`, and rule out some other move.
pub(in super::super) fn feature(position: Position, best: Move) -> Option<String> {
    let (Move::Place(square), mover) = (best, position.to_move()) else { return None };
    let least_with_best = |measure: &dyn Fn(Position) -> i32| {
        let all = position.moves().filter_map(|it| position.play(Move::Place(it)).ok());
        let (all, own): (Vec<_>, _) =
            (all.map(measure).collect(), measure(position.play(best).ok()?));
        (all.iter().min() == Some(&own) && all.iter().max() != Some(&own)).then_some(own)
    };
    let wanted = if square.bit() & CORNERS != 0 {
        "takes a corner".into()
    } else if position.empties().len() <= ENDGAME {
        return None;
    } else if let Some(replies) = least_with_best(&|after| size(after.moves().0)) {
        match replies {
            0 => format!("leaves {} no move", !mover),
            _ => format!("leaves {} only {} to choose from", !mover, plural(replies, "move")),
        }
    } else {
        let disks = least_with_best(&|after| size(frontier(after, mover)))?;
        format!("leaves {mover} only {} next to empty squares", plural(disks, "disk"))
    };
    Some(format!("Look for a move that {wanted}."))
}
