//! How a game ended.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Game, ROOT};
use crate::{Side, State, Status};

/// A result, and how it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Who won, unless it was a draw.
    pub winner: Option<Side>,
    /// How.
    pub manner: Manner,
    /// Each side's points, if a record gives them. They needn't be those of the board.
    pub points: Option<[u8; 2]>,
}

/// How a result came about. It is stored, so no name here may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Manner {
    /// The game was played out.
    Board,
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The loser didn't turn up, or broke a rule.
    Forfeit,
    /// The players agreed on it.
    Agreement,
    /// A record gives it, and doesn't say how.
    Record,
}

/// How a board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose turn it is once any forced pass is made, or who has won.
    pub status: Status,
    /// Each side's points, in a game that counts them.
    pub tally: Option<[u32; 2]>,
}

impl Outcome {
    /// The loss of this side.
    pub fn lost_by(loser: Side, manner: Manner) -> Self {
        Self { winner: Some(!loser), manner, points: None }
    }

    /// What a record says that gives only each side's points.
    pub fn by_points(points: [u8; 2]) -> Self {
        let winner = match points[0].cmp(&points[1]) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        };
        Self { winner, manner: Manner::Record, points: Some(points) }
    }

    /// What a board shows, if its game is over.
    pub fn of_board(status: Status) -> Option<Self> {
        let winner = match status {
            Status::Turn(_) => return None,
            Status::Won(side) => Some(side),
            Status::Drawn => None,
        };
        Some(Self { winner, manner: Manner::Board, points: None })
    }

    /// The same as a status.
    pub fn status(self) -> Status {
        self.winner.map_or(Status::Drawn, Status::Won)
    }
}

impl Manner {
    /// What follows `Black won`.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Board => "",
            Self::Resignation => " by resignation",
            Self::Time => " on time",
            Self::Forfeit => " by forfeit",
            Self::Agreement => " by agreement",
            Self::Record => " by the record",
        }
    }
}

/// The result.
impl Game {
    /// Ends the main line where it is with a result that the players or a record gave it, or takes
    /// that back. Moves that are made after such an end are side lines.
    pub fn declare(&mut self, outcome: Option<Outcome>) {
        self.declared = outcome;
        Arc::make_mut(&mut self.tree).set_stop(outcome.is_some());
    }

    /// Ends the main line where it is, with or without a result.
    pub fn end_main_line(&mut self) {
        Arc::make_mut(&mut self.tree).set_stop(true);
    }

    /// The board at the end of the main line. For a game from a file, that needs no replay.
    pub fn standing(&self) -> Standing {
        let of = |state: &State| Standing { status: state.status(), tally: state.tally() };
        match self.known_end {
            Some((id, standing)) if self.tree.next(id).is_none() => standing,
            _ if self.at() == self.tree.end(ROOT) => of(self.state()),
            _ => of(self.main_line().state()),
        }
    }

    /// The result that the main line was [given](Self::declare), wherever the game rests.
    pub fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// The result, if the game ended where it rests. One that was declared overrules the board.
    pub fn outcome(&self) -> Option<Outcome> {
        let declared = self.declared.filter(|_| self.tree.stop() == Some(self.at()));
        declared.or_else(|| Outcome::of_board(self.state().status()))
    }

    /// The side that has resigned or run out of time here, and which.
    pub fn forfeit(&self) -> Option<(Side, Manner)> {
        let Outcome { winner, manner, .. } = self.outcome()?;
        matches!(manner, Manner::Resignation | Manner::Time).then_some((!winner?, manner))
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.outcome().map_or_else(|| self.state().status(), Outcome::status)
    }

    /// Whether it has ended here, on the board or otherwise.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
