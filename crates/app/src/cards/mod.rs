//! Something to be asked about again some days later.

pub mod schedule;
#[cfg(test)]
mod tests;

use parlour_games::coach::ReviewedMove;
use parlour_games::{Game, Kind, Proof, RankedMove, Setup, Side, State};
use serde::{Deserialize, Serialize};

/// Cards of the same kind whose positions are images of each other are one card.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// The game and its rules.
    pub setup: Setup,
    /// Where it begins, as [`Setup::read_position`] reads it.
    pub position: String,
    /// What tells it from every other card.
    pub key: String,
    pub subject: Subject,
}

/// It is stored, so no name here may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Subject {
    /// An opening. The person makes the moves of the first side, or else of the second.
    Line {
        name: String,
        moves: Vec<String>,
        first: bool,
        /// How many of the moves are made for the person, who has other choices among them.
        #[serde(default)]
        given: usize,
    },
    Puzzle {
        id: String,
    },
    /// A move of the person's own, beside the best one. `origin` names its game in a few words.
    Mistake {
        origin: String,
        played: Value,
        best: Value,
    },
}

/// What a review made of a move, so that practice needs no search and can't disagree with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value {
    pub score: f32,
    #[serde(with = "StoredProof")]
    pub proof: Proof,
    /// The move, and the best play after it.
    pub line: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Proof", rename_all = "lowercase")]
enum StoredProof {
    Estimate,
    Outcome,
    Exact,
}

/// How it went when a card was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// A move was wrong, or the answer was shown.
    Forgot,
    /// It took a hint, so it was forgotten too.
    Helped,
    /// It was played just after being shown, which says nothing of memory.
    Drilled,
    Knew,
}

impl Card {
    /// The moves of a game so far, as an opening to be played from one side.
    pub fn line(name: &str, game: &Game, side: Side) -> Self {
        Self::end_of_line(name, game, side, 0)
    }

    /// The same, with so many of the first moves given.
    pub fn end_of_line(name: &str, game: &Game, side: Side, given: usize) -> Self {
        let moves = game.steps().iter().map(|step| step.mv.to_string()).collect();
        let subject = Subject::Line { name: name.into(), moves, first: side == Side::First, given };
        let key = Self::line_key(side, &game.state().key());
        Self::new(game.setup(), game.start(), key, subject)
    }

    /// The key of the line that ends in the position with this key.
    pub fn line_key(side: Side, position: &str) -> String {
        format!("line{} {position}", side.index() + 1)
    }

    pub fn mistake(game: &Game, mistake: &ReviewedMove) -> Self {
        let value = |it: &RankedMove| Value {
            score: it.score,
            proof: it.proof,
            line: it.line.iter().map(ToString::to_string).collect(),
        };
        let against = game.name(!mistake.side()).map(|name| format!(" against {name}"));
        let origin = format!("a game{}", against.unwrap_or_default());
        let (played, best) = (value(&mistake.played), value(&mistake.best));
        let key = format!("mistake {}", mistake.before.key());
        Self::new(game.setup(), &mistake.before, key, Subject::Mistake { origin, played, best })
    }

    pub fn new(setup: &Setup, start: &State, key: String, subject: Subject) -> Self {
        Self { setup: setup.clone().with_position(None), position: start.position(), key, subject }
    }

    pub fn kind(&self) -> &'static Kind {
        self.setup.kind()
    }
}
