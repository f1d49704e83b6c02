//! Running out of moves, of safe ones, or of any that are better than an X-square.

use parlour_reversi::{Position, Squares};

use super::corners::within_reach;
use super::line::{Line, Turn};
use super::measures::{CORNERS, around, safe_moves, size, x_squares};
use super::{Contrast, ENDGAME, Finding, Way};
use crate::games::reversi::themes;

/// With fewer empty squares, there are few safe moves for anyone.
const ROOMY: usize = 11;

/// A side that has to pass in one line, after at most so many moves.
pub(super) fn pass(it: &Contrast, moves: usize) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    it.ways().into_iter().find_map(|(way, color, with, without)| {
        let number = with.passes_of(!color).next().filter(|&number| number <= moves)?;
        let passes = |line: &Line, color| line.passes_of(color).count();
        let is_new = passes(without, !color) == 0 && without.known() >= number;
        let last = with.turns_of(color, number).last()?.square;
        let when = with.when(number - 1);
        let words = match way {
            Way::Allowed => [
                format!("{played} runs {mover} out of moves: {mover} must pass {when}."),
                format!("In the line after {best}, {mover} never has to."),
            ],
            Way::Missed => [
                format!("{played} misses a way to run {other} out of moves, and so move twice."),
                format!("With {best}, {other} must pass {when}."),
            ],
        };
        let holds = it.looks_worse && is_new && passes(with, color) <= passes(without, color);
        let shown = it.first(way, number + 1);
        holds.then_some(Finding { theme: themes::MOBILITY, marked: last.bit(), shown, words })
    })
}

/// A side that has only moves which risk a corner, in one line and after at most so many moves.
pub(super) fn no_safe_move(it: &Contrast, most: usize) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    it.ways().into_iter().find_map(|(way, color, with, without)| {
        let is_stuck =
            |position: Position| position.to_move() != color && safe_moves(position, !color) == 0;
        let moves = (1..=most.min(with.len())).find(|&moves| is_stuck(with.after(moves)))?;
        let is_new = without.len() >= moves + 2
            && !(1..=moves + 2).any(|moves| is_stuck(without.after(moves)));
        let (stuck, when) = (with.after(moves), with.when(moves));
        let words = match way {
            Way::Allowed => [
                format!(
                    "{played} runs {mover} out of safe moves: {when}, every move risks a corner."
                ),
                format!("In the line after {best}, {mover} still has a safe one then."),
            ],
            Way::Missed => [
                format!("{played} misses a way to run {other} out of safe moves."),
                format!("With {best}, all of {other}'s moves risk a corner {when}."),
            ],
        };
        let holds = it.looks_worse && is_new && stuck.empties().len() >= ROOMY;
        let (marked, shown) = (stuck.moves().0, it.first(way, moves));
        (holds && marked != 0).then_some(Finding { theme: themes::MOBILITY, marked, shown, words })
    })
}

/// The other side is left with few safe moves by the best move, and with more by the played one.
pub(super) fn let_off(it: &Contrast) -> Option<Finding> {
    const FEW: i32 = 3;
    let (played, best, _, other) = it.cast();
    let [many, few] = [&it.played, &it.best].map(|line| safe_moves(line.after(1), other));
    let left = match Squares(few).collect::<Vec<_>>()[..] {
        [] => return None,
        [only] => format!("only one, at {only}"),
        ref all => format!("only {}", all.len()),
    };
    let holds = size(few) <= FEW && size(many) >= size(few) + 2 && it.empties() >= ROOMY;
    let helps = || it.what_if.helps(|_, after| size(safe_moves(after, other)) <= size(few));
    (holds && it.looks_worse && helps()).then(|| Finding {
        theme: themes::MOBILITY,
        marked: many & !few,
        shown: it.first(Way::Allowed, 1),
        words: [
            format!(
                "{played} leaves {other} {} safe moves, when it could have been nearly out of them.",
                size(many)
            ),
            format!("{best} leaves it {left}."),
        ],
    })
}

/// The mover's best play is soon an X-square, with much of the board still empty.
pub(super) fn driven_to_an_x_square(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let is_on_x_square = |turn: &Turn| turn.square.bit() & x_squares(turn.before) != 0;
    let Turn { square, number, before, .. } = it.played.turns_of(mover, 7).find(is_on_x_square)?;
    let is_spared = it.best.len() >= number + 2
        && !it.best.turns_of(mover, usize::MAX).any(|turn| is_on_x_square(&turn));
    // An X-square that keeps the other side from the corner is an attack, and no last resort.
    let is_exposed = within_reach(&it.played, other) & CORNERS & around(square.bit()) != 0;
    let is_early = before.empties().len() > ENDGAME && number > 1;
    (it.gains_little && is_early && is_spared && is_exposed).then(|| Finding {
        theme: themes::X_SQUARE,
        marked: square.bit(),
        shown: it.first(Way::Allowed, number),
        words: [
            format!("{played} soon leaves {mover} nothing better than the X-square {square}."),
            format!("In the line after {best}, {mover} needs no such move."),
        ],
    })
}
