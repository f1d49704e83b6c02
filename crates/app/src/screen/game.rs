//! What is shown of a game beside its board: the players, the moves, and its course.

use std::time::Duration;

use parlour_games::coach::{Grade, Review};
use parlour_games::{Game, Side, State, Status, Step};
use serde::Serialize;

use super::{Tone, drawn};

/// One side of a game.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    /// Who plays it.
    pub who: String,
    pub is_to_move: bool,
    /// The time that it has left.
    #[serde(serialize_with = "drawn::milliseconds")]
    #[cfg_attr(test, ts(as = "Option<u32>"))]
    pub clock: Option<Duration>,
    pub score: Option<u32>,
    /// Such as `87%`.
    pub accuracy: Option<String>,
}

/// A game's moves. They go by their numbers, which start at 1, and passes have none.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moves {
    /// The name of the opening, or nothing.
    pub note: &'static str,
    pub steps: Vec<Numbered>,
    pub current: usize,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Numbered {
    pub number: Option<usize>,
    /// 0 for the first side, and 1 for the second.
    pub side: usize,
    pub name: String,
    pub fault: Option<Fault>,
}

/// The grade of a move that was worse than another.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    name: String,
    pub mark: &'static str,
    pub tone: Tone,
}

/// The course of a reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "drawn::Course"))]
#[serde(into = "drawn::Course")]
pub struct Graph {
    pub start: State,
    /// The first side's lead: at the start, and then after each move.
    pub leads: Vec<f32>,
    /// Who made each move, and how well.
    pub moves: Vec<(Side, Grade)>,
    pub turning_point: Option<usize>,
    pub current: usize,
}

impl Seat {
    /// The two sides of a game as they stand where it rests, each with its score.
    pub fn both(game: &Game) -> [Self; 2] {
        let unnamed = if game.tags.names == [None, None] { "person" } else { "" };
        Side::BOTH.map(|side| Self {
            who: game.name(side).unwrap_or(unnamed.into()),
            is_to_move: game.status() == Status::Turn(side),
            clock: None,
            score: game.state().tally().map(|it| it[side.index()]),
            accuracy: None,
        })
    }
}

impl Moves {
    /// `grades` has one for each move, or none. The opening is that of `shown`.
    pub fn new(steps: &[Step], grades: &[Grade], shown: &Game, current: usize) -> Self {
        let mut numbers = 1..;
        let steps = steps.iter().map(|step| {
            let number: Option<usize> = if step.mv.is_pass() { None } else { numbers.next() };
            let fault = number.and_then(|number| Fault::of(*grades.get(number - 1)?));
            Numbered { number, side: step.side().index(), name: step.mv.to_string(), fault }
        });
        Self { note: shown.opening().unwrap_or_default(), steps: steps.collect(), current }
    }
}

impl Fault {
    pub(super) fn of(grade: Grade) -> Option<Self> {
        let fault = Self { name: grade.to_string(), mark: grade.mark(), tone: Tone::of(grade) };
        (grade > Grade::Best).then_some(fault)
    }
}

impl Graph {
    /// The leads as parts of the largest. The root keeps a small lead in sight beside a rout.
    pub fn heights(&self) -> Vec<f32> {
        let largest = self.leads.iter().fold(f32::MIN_POSITIVE, |most, lead| most.max(lead.abs()));
        self.leads.iter().map(|lead| (lead.abs() / largest).sqrt().copysign(*lead)).collect()
    }

    pub fn of(start: &State, review: &Review, current: usize) -> Self {
        Self {
            start: start.clone(),
            leads: review.course(),
            moves: review.moves().iter().map(|it| (it.side(), it.grade)).collect(),
            turning_point: review.turning_point().map(|it| it.number),
            current,
        }
    }
}
