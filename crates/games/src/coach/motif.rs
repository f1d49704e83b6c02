//! A theme as it is found in one position.

use super::{AnyCause, Cast, Theme};
use crate::{Move, Spot, State};

/// A [`Theme`] found in one position, which tells a worse move from a better one.
#[derive(Clone, Debug)]
pub struct Motif {
    cause: AnyCause,
    before: State,
    /// The worse move and the better, each with as much of what follows as shows the point.
    lines: [Vec<Move>; 2],
}

impl Motif {
    /// All that makes the first move of `played` look worse than that of `best`, with the main one
    /// first. Each line is a move and the best play after it. An illegal line has no motif.
    pub fn between(before: &State, played: &[Move], best: &[Move]) -> Vec<Self> {
        let motif = |cause: AnyCause| {
            let (way, shown) = cause.shown([played, best]);
            let mut lines = [played, best].map(|line| line[..1].to_vec());
            lines[way as usize] = shown;
            Self { cause, before: before.clone(), lines }
        };
        before.erased().causes(played, best).into_iter().map(motif).collect()
    }

    /// The idea that it is a case of.
    pub fn theme(&self) -> Theme {
        self.cause.theme()
    }

    /// The cells to mark on the board before the move. The best move's may be among them.
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots = self.cause.spots();
        spots.sort_by_key(|spot| (spot.row, spot.col));
        spots.dedup();
        spots
    }

    /// The same by name: squares in Reversi (`d3`), cells in Connect Four (`d1` is the foot of
    /// column 4) and in Tic-tac-toe (`5`), and rows in Nim (`0`).
    pub fn squares(&self) -> Vec<String> {
        let name = |spot| self.before.erased().square(spot);
        let mut squares: Vec<_> = self.spots().into_iter().map(name).collect();
        squares.dedup();
        squares
    }

    /// What is wrong with the move, and what the best one does instead.
    pub fn text(&self) -> String {
        self.words().join(" ")
    }

    /// What is wrong with the move, without saying which is best.
    pub fn fault(&self) -> String {
        let [fault, _] = self.words();
        fault
    }

    /// The worse move and the better. One of them goes on for as long as it takes to see the point.
    pub fn lines(&self) -> [&[Move]; 2] {
        self.lines.each_ref().map(Vec::as_slice)
    }

    fn words(&self) -> [String; 2] {
        self.cause.words(&Cast::new(&self.before, self.lines.each_ref().map(|line| &line[0])))
    }
}
