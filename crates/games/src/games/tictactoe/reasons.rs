//! Why a move in Tic-tac-toe was a mistake.

use super::drawing::spot;
use super::rules::LINES;
use super::{TicTacToe, themes};
use crate::coach::threats::{Tactic, Threats};
use crate::coach::{AnyCause, Area, Cast, Cause, Reasons, Theme, Way, found};
use crate::interface::rules::Rules;
use crate::interface::text::list;
use crate::{Move, Side, Spot};

const CENTRE: u8 = 5;
/// The move, a threat, its block and the fork.
const TO_THE_FORK: usize = 4;

impl Reasons for TicTacToe {
    fn causes(&self, played: &[u8], best: &[u8]) -> Vec<AnyCause> {
        let first = found(FirstAnswer::find(self, played[0], best[0]));
        let tactic = found(Tactic::find(self, played, best));
        let late = || found(LateFork::find(self, played, best));
        first.into_iter().chain(tactic.or_else(late)).collect()
    }

    fn area(&self, cell: u8) -> Option<Area> {
        let row = spot(cell).row;
        let spots = (0..3).map(|col| Spot { row, col }).collect();
        Some(Area { name: format!("the {} row", ["top", "middle", "bottom"][row]), spots })
    }

    fn feature(&self, best: u8) -> Option<String> {
        let blocks = self.completes(best, !self.to_move());
        blocks.then(|| "The other side is about to make a line, so block it.".into())
    }

    fn subject(cell: u8) -> String {
        format!("Cell {cell}")
    }
}

impl Threats for TicTacToe {
    const PLACE: &'static str = "cell";
    const FORK: &'static str = "a fork";

    fn completes(&self, cell: u8, side: Side) -> bool {
        let is_own = |&other: &u8| other == cell || self.at(other) == Some(side);
        LINES.iter().any(|line| line.contains(&cell) && line.iter().all(is_own))
    }

    fn spot(&self, cell: u8) -> Spot {
        spot(cell)
    }

    fn theme(tactic: &Tactic<Self>) -> Theme {
        match tactic {
            Tactic::Allowed(_) => themes::STOPPING_A_FORK,
            Tactic::Missed(_) => themes::FORK,
            _ => themes::WIN_AND_BLOCK,
        }
    }
}

impl TicTacToe {
    /// Whether a move makes two threats, and leaves the other side no win.
    pub(super) fn is_fork(&self, cell: u8) -> bool {
        let (mover, after) = (self.to_move(), self.after(cell));
        after.wins(mover).len() > 1 && after.wins(!mover).is_empty()
    }
}

/// A losing answer to the game's first move.
#[derive(Debug)]
struct FirstAnswer {
    first: u8,
    /// All the answers that hold the draw.
    holding: Vec<u8>,
}

impl FirstAnswer {
    fn find(game: &TicTacToe, played: u8, best: u8) -> Option<Self> {
        let marked: Vec<_> = (1..=9).filter(|&cell| game.at(cell).is_some()).collect();
        let [first] = marked[..] else { return None };
        let holding: Vec<_> = game.moves().filter(|&cell| game.fate(cell).score == 0).collect();
        (holding.contains(&best) && !holding.contains(&played)).then_some(Self { first, holding })
    }
}

impl Cause for FirstAnswer {
    fn shown(&self, lines: [&[Move]; 2]) -> (Way, Vec<Move>) {
        Way::Allowed.first(lines, TO_THE_FORK)
    }

    fn theme(&self) -> Theme {
        themes::FIRST_MOVES
    }

    fn spots(&self) -> Vec<Spot> {
        self.holding.iter().copied().map(spot).collect()
    }

    fn words(&self, Cast { other, played, .. }: &Cast) -> [String; 2] {
        let (start, holding) = match self.first {
            CENTRE => ("the centre", "a corner holds".into()),
            first if first % 2 == 1 => ("a corner", "the centre holds".into()),
            _ => ("the middle of a side", format!("cells {} hold", list(&self.holding))),
        };
        [
            format!("{played} is a losing answer to {start}: {other} can force a fork."),
            format!("Only {holding} the draw."),
        ]
    }
}

/// A fork that the other side makes in the played line, after a move that threatens nothing.
#[derive(Debug)]
struct LateFork {
    cell: u8,
    threats: Vec<u8>,
}

impl LateFork {
    fn find(game: &TicTacToe, played: &[u8], best: &[u8]) -> Option<Self> {
        let other = !game.to_move();
        let fork = |line: &[u8]| {
            let mut game = game.clone();
            line.iter().find_map(|&cell| {
                let is_fork = game.to_move() == other && game.is_fork(cell);
                game.play(cell);
                is_fork.then(|| Self { cell, threats: game.wins(other) })
            })
        };
        fork(played).filter(|_| fork(best).is_none())
    }
}

impl Cause for LateFork {
    fn shown(&self, lines: [&[Move]; 2]) -> (Way, Vec<Move>) {
        Way::Allowed.first(lines, TO_THE_FORK)
    }

    fn theme(&self) -> Theme {
        themes::STOPPING_A_FORK
    }

    fn spots(&self) -> Vec<Spot> {
        self.threats.iter().copied().chain([self.cell]).map(spot).collect()
    }

    fn words(&self, Cast { other, played, best, .. }: &Cast) -> [String; 2] {
        let fork = format!("a fork in cell {}, which threatens {}", self.cell, list(&self.threats));
        [format!("{played} lets {other} prepare {fork}."), format!("{best} stops it.")]
    }
}
