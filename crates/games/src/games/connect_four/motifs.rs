//! The slow causes in Connect Four: threats that wait, and the cells that make them.

use std::sync::Arc;

use super::rules::{COLUMNS, Column, ConnectFour, ROWS};
use super::{GAME, themes};
use crate::coach::{AnyCause, Cast, Cause, Theme};
use crate::interface::rules::Rules;
use crate::{Side, Spot, Status};

/// The causes that hold, with the main one first.
pub(super) fn find(game: &ConnectFour, played: &[Column], best: &[Column]) -> Vec<AnyCause> {
    let found = [wasted(game, played[0], best[0]), waiting(game, played, best)];
    found.into_iter().flatten().map(|it| Arc::new(it) as AnyCause).collect()
}

/// A threat that the other side has in the played line alone, or the mover in the best alone.
pub(super) fn difference(played: &ConnectFour, best: &ConnectFour, mover: Side) -> Option<String> {
    let only = |with: &ConnectFour, without: &ConnectFour, side| {
        cells().find(|&spot| with.is_threat(spot, side) && !without.is_threat(spot, side))
    };
    let [own, other] = [mover, !mover].map(|side| GAME.side(side).name);
    let theirs = only(played, best, !mover).map(|spot| {
        format!("{other} has a threat in {} that the best line doesn't allow", place(spot))
    });
    theirs.or_else(|| {
        let spot = only(best, played, mover)?;
        Some(format!("{own} lacks the threat in {} that the best line makes", place(spot)))
    })
}

fn cells() -> impl Iterator<Item = Spot> {
    (0..COLUMNS).flat_map(|col| (0..ROWS).rev().map(move |row| Spot { row, col }))
}

fn place(spot: Spot) -> String {
    format!("column {}, row {}", Column(spot.col), ROWS - spot.row)
}

#[derive(Debug)]
enum Slow {
    Wasted(Spot),
    Waiting(Spot, usize),
}

fn wasted(game: &ConnectFour, played: Column, best: Column) -> Option<Slow> {
    let wastes = |column| {
        let above = game.after(column).landing(column)?;
        game.is_threat(above, game.to_move()).then_some(above)
    };
    wastes(played).filter(|_| wastes(best).is_none()).map(Slow::Wasted)
}

fn waiting(game: &ConnectFour, played: &[Column], best: &[Column]) -> Option<Slow> {
    let &[.., under, win] = played else { return None };
    let after = |line: &[Column]| line.iter().fold(game.clone(), |game, &mv| game.after(mv));
    let (moves, other) = (played.len(), !game.to_move());
    let spot = after(&played[..moves - 1]).landing(win)?;
    let is_waiting = after(&played[..moves.checked_sub(6)?]).is_threat(spot, other);
    let is_lost = |line| after(line).status() == Status::Won(other);
    (is_waiting && under == win && is_lost(played) && !is_lost(best))
        .then_some(Slow::Waiting(spot, moves))
}

impl Cause for Slow {
    fn theme(&self) -> Theme {
        match self {
            Self::Wasted(_) => themes::UNDER_A_THREAT,
            Self::Waiting(..) => themes::SAFE_MOVES,
        }
    }

    fn spots(&self) -> Vec<Spot> {
        let (Self::Wasted(spot) | Self::Waiting(spot, _)) = self;
        vec![*spot]
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        match *self {
            Self::Wasted(_) => [
                format!(
                    "{played} wastes {mover}'s threat in the cell above: {other} can now block it."
                ),
                format!("{best} keeps that threat waiting."),
            ],
            Self::Waiting(spot, _) => [
                format!(
                    "{played} ends with {mover} playing under {other}'s threat in {}.",
                    place(spot)
                ),
                format!("{best} avoids that."),
            ],
        }
    }

    fn reach(&self) -> [usize; 2] {
        match *self {
            Self::Wasted(_) => [0; 2],
            Self::Waiting(_, moves) => [moves, 0],
        }
    }
}
