//! Running out of moves, of safe ones, or of any that are better than an X-square.

use parlour_reversi::Position;

use super::corners::within_reach;
use super::line::{Line, Moment, Turn};
use super::measures::{CORNERS, around, safe_moves, spots, x_squares};
use super::{Contrast, ENDGAME, SOON, Way};
use crate::Spot;
use crate::coach::{Cast, Cause, Theme};
use crate::games::reversi::themes;

/// A side that runs out of moves in one line, and not in the other.
#[derive(Debug)]
pub(super) struct RunOut {
    way: Way,
    /// Just before its turn.
    moment: Moment,
    /// Its moves then, none of which is safe. If there are none, it passes.
    left: u64,
    /// The square that forces the pass.
    last: u64,
}

pub(super) fn pass(it: &Contrast, moves: usize) -> Option<RunOut> {
    it.ways().into_iter().find_map(|(way, color, with, without)| {
        let number = with.passes_of(!color).next().filter(|&number| number <= moves)?;
        let passes = |line: &Line, color| line.passes_of(color).count();
        let is_new = passes(without, !color) == 0 && without.known() >= number;
        let last = with.after(number - 2).empties().0 & !with.after(number - 1).empties().0;
        (it.looks_worse && is_new && passes(with, color) <= passes(without, color))
            .then(|| RunOut { way, moment: with.moment(number - 1), left: 0, last })
    })
}

pub(super) fn no_safe_move(it: &Contrast) -> Option<RunOut> {
    /// With fewer empty squares, there are few safe moves for anyone.
    const ROOMY: usize = 11;
    let found =
        it.ways().into_iter().find_map(|(way, color, with, without)| {
            let is_stuck = |position: Position| {
                position.to_move() != color && safe_moves(position, !color) == 0
            };
            let moves = (1..=SOON.min(with.len())).find(|&moves| is_stuck(with.after(moves)))?;
            let is_new = without.len() >= moves + 2
                && !(1..=moves + 2).any(|moves| is_stuck(without.after(moves)));
            let stuck = with.after(moves);
            (is_new && stuck.empties().len() >= ROOMY && !stuck.moves().is_empty())
                .then(|| RunOut { way, moment: with.moment(moves), left: stuck.moves().0, last: 0 })
        });
    found.filter(|_| it.looks_worse)
}

impl Cause for RunOut {
    fn theme(&self) -> Theme {
        themes::MOBILITY
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.left | self.last)
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let when = self.moment.words();
        let (moves, plight, otherwise) = match self.left {
            0 => ("moves", "must pass", "never has to"),
            _ => ("safe moves", "has none left", "still has one then"),
        };
        match self.way {
            Way::Allowed => [
                format!("{played} runs {mover} out of {moves}: {when}, {mover} {plight}."),
                format!("In the line after {best}, {mover} {otherwise}."),
            ],
            Way::Missed => [
                format!("{played} misses a chance to run {other} out of {moves}."),
                format!("With {best}, {other} {plight} {when}."),
            ],
        }
    }

    fn reach(&self) -> [usize; 2] {
        self.way.reach(self.moment.moves + 1)
    }
}

/// The turn on which the mover's best play is an X-square, with much of the board still empty.
#[derive(Debug)]
pub(super) struct Driven(Turn);

pub(super) fn driven_to_an_x_square(it: &Contrast) -> Option<Driven> {
    let is_on_x_square = |turn: &Turn| turn.square.bit() & x_squares(turn.before) != 0;
    let turn = it.played.turns_of(it.mover, SOON + 1).find(is_on_x_square)?;
    let is_spared = it.best.len() >= turn.number + 2
        && !it.best.turns_of(it.mover, usize::MAX).any(|turn| is_on_x_square(&turn));
    // An X-square that keeps the other side from the corner is an attack, and no last resort.
    let corner = CORNERS & around(turn.square.bit());
    let is_exposed = within_reach(&it.played, !it.mover) & corner != 0;
    (it.gains_little
        && turn.before.empties().len() > ENDGAME
        && turn.number > 1
        && is_spared
        && is_exposed)
        .then_some(Driven(turn))
}

impl Cause for Driven {
    fn theme(&self) -> Theme {
        themes::X_SQUARE
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.0.square.bit())
    }

    fn words(&self, Cast { mover, played, best, .. }: &Cast) -> [String; 2] {
        let square = self.0.square;
        [
            format!("{played} soon leaves {mover} nothing better than the X-square {square}."),
            format!("In the line after {best}, {mover} needs no such move."),
        ]
    }

    fn reach(&self) -> [usize; 2] {
        [self.0.number, 0]
    }
}
