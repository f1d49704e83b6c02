//! Finding a cause by changing one thing, and seeing by a short search whether the loss goes.

use std::cell::{OnceCell, RefCell};

use parlour_reversi::{Engine, Move, Position, Square, Squares};

use super::measures::turned_over;
use crate::games::reversi::people::{self, Leanings};
use crate::{Level, Limits, Watch};

const DEPTH: u32 = 5;
/// With no more empty squares than this, a search to the end is as quick.
const COUNTED: usize = 10;
/// The least that a change must win back, in disks and as a share of the loss.
const LEAST_GAIN: f32 = 1.5;
const LEAST_SHARE: f32 = 0.33;
/// Who is to follow the advice.
const PUPIL: Level = Level::new(4).unwrap();

/// Every value is the mover's, and is searched only when it is asked for.
pub(super) struct WhatIf {
    before: Position,
    /// The played move and the best.
    squares: [Square; 2],
    engine: RefCell<Engine>,
    /// The value after each reply to those two, the best reply first.
    replies: [OnceCell<Vec<(Move, f32)>>; 2],
    leanings: OnceCell<Leanings>,
}

impl WhatIf {
    pub fn new(before: Position, squares: [Square; 2]) -> Self {
        let (replies, leanings) = Default::default();
        Self { before, squares, engine: people::engine().into(), replies, leanings }
    }

    /// Whether the loss goes if the other side can't reply on any of these squares.
    pub fn without_replies(&self, squares: u64) -> bool {
        let is_left =
            |it: &&(Move, f32)| matches!(it.0, Move::Place(at) if at.bit() & squares == 0);
        self.replies(0).iter().find(is_left).is_none_or(|it| self.is_enough(it.1 - self.value(0)))
    }

    /// Whether it goes if the played move leaves these disks unflipped.
    pub fn without_flips(&self, disks: u64) -> bool {
        self.is_enough(self.unflipped(0, disks) - self.value(0))
    }

    /// Whether the best move is no longer much better if it leaves these disks unflipped.
    pub fn best_needs(&self, disks: u64) -> bool {
        self.is_enough(self.value(1) - self.unflipped(1, disks))
    }

    /// Of these disks that the played move flips, the one whose flipping costs most.
    pub fn costliest(&self, disks: u64) -> Option<Square> {
        let values = Squares(disks).map(|disk| (disk, self.unflipped(0, disk.bit())));
        values.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// Whether a reply would be a poor one after the best move.
    pub fn is_poor_after_best(&self, reply: Square) -> bool {
        let found = self.replies(1).iter().find(|it| it.0 == Move::Place(reply));
        found.is_none_or(|it| it.1 - self.value(1) >= LEAST_GAIN)
    }

    /// What the mover would answer that reply with, after the best move.
    pub fn answer_after_best(&self, reply: Square) -> Option<Square> {
        let Move::Place(square) = self.search(self.after(1).place(reply)?, Limits::NONE)[0].0
        else {
            return None;
        };
        Some(square)
    }

    /// Whether a rule is good advice: a pupil who keeps to it will likely make a better move.
    /// `keeps` is given a move, and the position after it.
    pub fn helps(&self, keeps: impl Fn(Square, Position) -> bool) -> bool {
        const CLEARLY: f32 = 3.0;
        let ([_, best], before) = (self.squares, self.before);
        let leanings = self.leanings.get_or_init(|| Leanings::of(before));
        let mut moves = leanings.chances(PUPIL);
        moves.retain(|&(square, _)| before.place(square).is_some_and(|it| keeps(square, it)));
        moves.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).is_some_and(|(choice, _)| {
            let value = |after| self.search(after, Limits::NONE)[0].1;
            choice == best || before.place(choice).map(value) >= Some(self.value(0) + CLEARLY)
        })
    }

    fn is_enough(&self, gain: f32) -> bool {
        gain >= LEAST_GAIN.max(LEAST_SHARE * (self.value(1) - self.value(0)))
    }

    fn after(&self, line: usize) -> Position {
        self.before.place(self.squares[line]).expect("a line is legal")
    }

    fn replies(&self, line: usize) -> &[(Move, f32)] {
        self.replies[line].get_or_init(|| self.search(self.after(line), Limits::NONE.all_moves()))
    }

    fn value(&self, line: usize) -> f32 {
        self.replies(line)[0].1
    }

    fn unflipped(&self, line: usize, disks: u64) -> f32 {
        self.search(turned_over(self.after(line), disks), Limits::NONE)[0].1
    }

    /// The moves, each with its value to the side that doesn't make it. At the game's end, that is a pass.
    fn search(&self, position: Position, limits: Limits) -> Vec<(Move, f32)> {
        if position.is_over() {
            return vec![(Move::Pass, -position.final_score() as f32)];
        }
        let limits = if position.empties().len() <= COUNTED { limits } else { limits.depth(DEPTH) };
        let stop = Watch::<Move>::none().stop;
        let ranking = self.engine.borrow_mut().search(position, limits, stop, &mut |_| {});
        ranking.moves.into_iter().map(|it| (it.mv, -it.score)).collect()
    }
}
