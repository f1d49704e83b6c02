//! The lines of four that a move keeps open, which are most in the centre.

use super::{COLUMNS, ConnectFour, Line, ROWS, cells};
use crate::coach::{Cast, Cause, Theme};
use crate::games::connect_four::themes;
use crate::interface::rules::Rules;
use crate::interface::text::plural;
use crate::{Side, Spot};

/// With more counters on the board than this, threats count for more than room.
const EARLY: usize = 12;
/// How many moves of each line are looked at.
const LOOKED_AT: usize = 4;

#[derive(Debug)]
pub(super) struct Centre {
    /// The cells of the played move and of the best.
    spots: [Spot; 2],
    count: Count,
}

/// What is counted, for the played move and for the best.
#[derive(Debug)]
enum Count {
    /// The open fours through the move's cell. The best move's is nearer the middle.
    Through([usize; 2]),
    /// The open fours through the best move's cell, which the other side takes in reply.
    Taken(usize),
    /// The fours that the mover and the other side can still make, after so many moves.
    Left { moves: usize, fours: [[usize; 2]; 2] },
}

pub(super) fn find(lines: &[Line; 2]) -> Option<Centre> {
    if lines[0].start().played().len() > EARLY {
        return None;
    }
    let spots = lines.each_ref().map(|line| line.spots[0]);
    let count =
        through(lines[0].start(), spots).or_else(|| left(lines)).or_else(|| taken(lines))?;
    Some(Centre { spots, count })
}

fn through(game: &ConnectFour, spots: [Spot; 2]) -> Option<Count> {
    let open = spots.map(|spot| open_through(game, spot));
    let [played, best] = spots.map(|spot| spot.col.abs_diff(COLUMNS / 2));
    // A cell that is in only a few more, such as 6 against 5, is not reliably the better.
    let is_richer = open[0] < open[1] && 5 * open[0] <= 4 * open[1];
    (best < played && is_richer).then_some(Count::Through(open))
}

fn taken([played, best]: &[Line; 2]) -> Option<Count> {
    /// A cell in fewer open fours than this is no prize.
    const FOURS: usize = 4;
    let answers_with = |one: &Line, other: &Line| one.spots.get(1) == other.spots.first();
    // If each move is answered in the other's cell, the cells are shared either way.
    let is_lost = answers_with(played, best) && best.spots.len() > 1 && !answers_with(best, played);
    let open = open_through(played.start(), best.spots[0]);
    (is_lost && open >= FOURS).then_some(Count::Taken(open))
}

fn left(lines: &[Line; 2]) -> Option<Count> {
    let mover = lines[0].start().to_move();
    let fours_after = |moves: usize| {
        lines.each_ref().map(|line| {
            let open =
                |side| fours().filter(|it| is_open_to(&line.positions[moves], it, side)).count();
            [open(mover), open(!mover)]
        })
    };
    let gap = |moves| {
        let [played, best] = fours_after(moves).map(|[own, theirs]| own as isize - theirs as isize);
        best - played
    };
    let known = LOOKED_AT.min(lines[0].spots.len()).min(lines[1].spots.len());
    let is_lasting = (1..=known).map(gap).sum::<isize>() >= 2 * known as isize;
    let moves = (1..=known).find(|&moves| is_lasting && gap(moves) >= 3)?;
    Some(Count::Left { moves, fours: fours_after(moves) })
}

/// The 69 lines of four cells.
fn fours() -> impl Iterator<Item = [Spot; 4]> {
    let from = |first: Spot| {
        let fours = [(0, 1), (1, 0), (1, 1), (-1, 1)].map(|(down, right)| {
            [0, 1, 2, 3].map(|steps| Spot {
                row: first.row.wrapping_add_signed(down * steps),
                col: first.col.wrapping_add_signed(right * steps),
            })
        });
        fours.into_iter().filter(|[.., last]| last.row < ROWS && last.col < COLUMNS)
    };
    cells().flat_map(from)
}

/// How many fours through a cell either side can still make.
fn open_through(game: &ConnectFour, spot: Spot) -> usize {
    let is_open =
        |four: &[Spot; 4]| Side::BOTH.into_iter().any(|side| is_open_to(game, four, side));
    fours().filter(|four| four.contains(&spot) && is_open(four)).count()
}

fn is_open_to(game: &ConnectFour, four: &[Spot; 4], side: Side) -> bool {
    four.iter().all(|&spot| game.at(spot) != Some(!side))
}

impl Cause for Centre {
    fn theme(&self) -> Theme {
        themes::CENTRE
    }

    fn spots(&self) -> Vec<Spot> {
        self.spots.into()
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        match self.count {
            Count::Through([fewer, more]) => [
                format!("{played} is off centre: its cell is in {}.", plural(fewer, "open four")),
                format!("{best} is more central, and its cell is in {more}."),
            ],
            Count::Taken(open) => [
                format!(
                    "{played} leaves {other} a cell that both sides want, in {open} open fours."
                ),
                format!("{best} takes that cell before {other} does."),
            ],
            Count::Left { moves, fours: [[own, theirs], [better, fewer]] } => {
                let when = match moves {
                    1 => "after it".into(),
                    _ => format!("{} later", plural(moves - 1, "move")),
                };
                let own = plural(own, "open four");
                [
                    format!(
                        "{played} gives up room: {when}, {mover} has {own} to {other}'s {theirs}."
                    ),
                    format!("{best} would make that {better} to {fewer}."),
                ]
            }
        }
    }
}
