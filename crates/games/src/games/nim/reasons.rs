//! Why a move in Nim was a mistake: the shape that the best move leaves, and the played one doesn't.

use std::sync::Arc;

use super::rules::Take;
use super::{Nim, themes};
use crate::Spot;
use crate::coach::{AnyCause, Area, Cast, Cause, Reasons, Scale, Theme};
use crate::interface::move_wording::MoveWording;
use crate::interface::rules::Rules;
use crate::interface::text::{join, list, plural};

/// The most rows that are written out.
const ROWS_SHOWN: usize = 8;

impl Reasons for Nim {
    const SCALE: Scale = Scale { has_defences: false, ..Scale::OUTCOMES };

    fn causes(&self, played: &[Take], best: &[Take]) -> Vec<AnyCause> {
        let wins = |take: Take| self.theory().winning_move(take.row) == Some(take);
        if wins(played[0]) || !wins(best[0]) {
            return Vec::new();
        }
        let [left, wanted] = [played, best].map(|line| self.after(line[0]).sizes());
        let slip = |shape| {
            let (game, left, wanted) = (self.clone(), left.clone(), wanted.clone());
            Arc::new(Slip { shape, game, row: best[0].row, left, wanted }) as AnyCause
        };
        self.shapes(played[0], best[0]).into_iter().map(slip).collect()
    }

    fn area(&self, take: Take) -> Option<Area> {
        Some(Area { name: format!("row {}", take.row), spots: self.pins_of(take.row) })
    }

    fn subject(take: Take) -> String {
        format!("Taking {}", Self::name(take))
    }
}

/// What the best move achieves.
#[derive(Clone, Copy, Debug)]
enum Shape {
    /// It takes the last pin.
    Nothing,
    EqualRows,
    Pairs,
    OneTwoThree,
    /// The last pin loses, and it leaves an odd number of single pins.
    OddSingles,
    /// The last pin loses, and it keeps a longer row, where the played move leaves single pins.
    NoSinglesYet,
    /// The rows' remainders have a nim-sum of 0.
    Remainders,
    /// It is in the played move's row, and leaves the nim-sum of the others there.
    RightCount,
    NimSum,
}

impl Nim {
    /// What the rows count for, without those that count for nothing.
    fn sizes(&self) -> Vec<u64> {
        self.rows().iter().map(|&pins| self.value(pins)).filter(|&size| size > 0).collect()
    }

    fn pins_of(&self, row: usize) -> Vec<Spot> {
        // A position that is too large to draw has nothing to mark.
        let pins = if self.check_size().is_ok() { self.rows()[row] as usize } else { 0 };
        (0..pins).map(|col| Spot { row, col }).collect()
    }

    /// The simplest way to see that `best` wins, and then the general one.
    fn shapes(&self, played: Take, best: Take) -> Vec<Shape> {
        let (after, after_best) = (self.after(played), self.after(best));
        if after_best.theory().is_reversed() {
            return vec![Shape::OddSingles];
        } else if after.theory().is_reversed() {
            return vec![Shape::NoSinglesYet];
        } else if self.cycle_in_use().is_some() {
            return vec![Shape::Remainders];
        }
        let mut sizes = after_best.sizes();
        sizes.sort_unstable();
        let shape = match sizes[..] {
            [] => return vec![Shape::Nothing],
            [_, _] => Shape::EqualRows,
            [1, 2, 3] => Shape::OneTwoThree,
            _ if sizes.chunks(2).all(|pair| matches!(pair, [a, b] if a == b)) => Shape::Pairs,
            _ if played.row == best.row => Shape::RightCount,
            _ => return vec![Shape::NimSum],
        };
        vec![shape, Shape::NimSum]
    }
}

/// A move that lets a win go.
#[derive(Debug)]
struct Slip {
    shape: Shape,
    game: Nim,
    /// The best move's row.
    row: usize,
    /// The [sizes](Nim::sizes) that the played move leaves.
    left: Vec<u64>,
    /// Those that the best move leaves.
    wanted: Vec<u64>,
}

impl Cause for Slip {
    fn theme(&self) -> Theme {
        match self.shape {
            Shape::Nothing => themes::ONE_ROW,
            Shape::EqualRows => themes::EQUAL_ROWS,
            Shape::Pairs => themes::PAIRING,
            Shape::OneTwoThree => themes::ONE_TWO_THREE,
            Shape::OddSingles | Shape::NoSinglesYet => themes::MISERE_ENDING,
            Shape::Remainders => themes::TAKE_LIMIT,
            Shape::RightCount => themes::FINDING_THE_MOVE,
            Shape::NimSum => themes::NIM_SUM,
        }
    }

    fn spots(&self) -> Vec<Spot> {
        self.game.pins_of(self.row)
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let (left, wanted) = (&self.left[..], &self.wanted[..]);
        let counting = self.game.cycle_in_use().map_or(String::new(), |cycle| {
            format!("A row counts only for its remainder after dividing by {cycle}. ")
        });
        let leaves = |subject, what: String| format!("{subject} leaves {what}.");
        let until = if self.game.misere() { " until the ending" } else { "" };
        let copy = format!("so {mover} can copy each of {other}'s moves{until}");
        let [fault, contrast] = match self.shape {
            Shape::Nothing => [
                leaves(played, format!("{} for {other} to take", plural(left[0], "pin"))),
                format!("{best} takes the last pin, and wins."),
            ],
            Shape::EqualRows => [
                leaves(played, rows(left)),
                leaves(best, format!("two equal rows of {}, {copy}", wanted[0])),
            ],
            Shape::Pairs => [
                leaves(played, format!("{}, and so not only pairs", rows(left))),
                leaves(best, format!("only pairs of equal rows, {copy}")),
            ],
            Shape::OneTwoThree => [
                leaves(played, rows(left)),
                leaves(best, format!("rows of 1, 2 and 3, from which {other} has no good move")),
            ],
            Shape::OddSingles | Shape::NoSinglesYet => [
                match left {
                    [] if counting.is_empty() => {
                        format!("{played} leaves nothing, and the last pin loses.")
                    }
                    _ if left.iter().all(|&size| size == 1) => leaves(
                        played,
                        format!("{}, an even number", plural(left.len(), "single pin")),
                    ),
                    _ => leaves(played, "a row of more than one pin".into()),
                },
                leaves(
                    best,
                    match self.shape {
                        Shape::OddSingles => {
                            let singles = plural(wanted.len(), "single pin");
                            format!("{singles}, an odd number, so {other} must take the last")
                        }
                        _ => format!("a longer row, and {}", nim_sum(wanted)),
                    },
                ),
            ],
            Shape::RightCount => {
                let size = self.others();
                [
                    format!("{played} is the wrong number, and leaves {}.", nim_sum(left)),
                    format!("{best} leaves {size} there, which is the nim-sum of the other rows."),
                ]
            }
            Shape::Remainders | Shape::NimSum => [
                leaves(played, nim_sum(left)),
                leaves(best, format!("{}, which wins", nim_sum(wanted))),
            ],
        };
        [counting + &fault, contrast]
    }
}

impl Slip {
    /// The nim-sum of all rows but the best move's.
    fn others(&self) -> u64 {
        self.game.theory().nim_sum ^ self.game.value(self.game.rows()[self.row])
    }
}

fn rows(sizes: &[u64]) -> String {
    match sizes {
        [only] => format!("one row of {only}"),
        _ if sizes.len() > ROWS_SHOWN => format!("{} rows", sizes.len()),
        _ => format!("rows of {}", list(sizes)),
    }
}

/// Such as `a nim-sum of 2 (3 xor 4 xor 5)`.
fn nim_sum(sizes: &[u64]) -> String {
    let sum = sizes.iter().fold(0, |sum, size| sum ^ size);
    match sizes.len() {
        2..=ROWS_SHOWN => format!("a nim-sum of {sum} ({})", join(sizes, " xor ")),
        _ => format!("a nim-sum of {sum}"),
    }
}
