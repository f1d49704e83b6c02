//! What is shown of a game beside its board: the players, the moves, and its course.

use std::fmt;
use std::time::Duration;

use parlour_games::coach::{Grade, Review};
use parlour_games::{Game, Kind, Manner, Side, State, Status, Step};
use serde::{Serialize, Serializer};

use super::line::label;
use super::{Colors, Tone};

/// One side of a game.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    /// Who plays it.
    pub who: String,
    pub is_yours: bool,
    pub is_to_move: bool,
    /// The time that it has left.
    #[serde(serialize_with = "milliseconds")]
    #[cfg_attr(test, ts(as = "Option<u32>"))]
    pub clock: Option<Duration>,
    pub is_running: bool,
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
    #[serde(skip)]
    pub name: String,
    /// The same where there is room to be clear.
    pub label: String,
    pub fault: Option<Fault>,
}

/// The grade of a move that was worse than another.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    name: String,
    pub mark: &'static str,
    pub tone: Tone,
}

/// The course of a reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "Course"))]
#[serde(into = "Course")]
pub struct Graph {
    pub start: State,
    /// The first side's lead: at the start, and then after each move.
    pub leads: Vec<f32>,
    /// Who made each move, and how well.
    pub moves: Vec<(Side, Grade)>,
    pub turning_point: Option<usize>,
    pub current: usize,
}

/// The same as a page gets it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Course {
    sides: [Colors; 2],
    heights: Vec<f32>,
    faults: Vec<Option<Fault>>,
    turning_point: Option<usize>,
    current: usize,
}

/// A result, from the person's side if they had one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ending {
    /// Such as `You won`.
    pub title: String,
    /// Such as `40 - 24` or `on time`.
    pub detail: String,
    pub tone: Tone,
}

impl Seat {
    /// The two sides of a game as they stand where it rests, each with its score.
    pub fn both(game: &Game) -> [Self; 2] {
        let unnamed = if game.tags.names == [None, None] { "person" } else { "" };
        Side::BOTH.map(|side| Self {
            who: game.name(side).unwrap_or(unnamed.into()),
            is_yours: game.own_side() == Some(side),
            is_to_move: game.status() == Status::Turn(side),
            clock: None,
            is_running: false,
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
            Numbered {
                number,
                side: step.side().index(),
                name: step.mv.to_string(),
                label: label(&step.before, &step.mv),
                fault,
            }
        });
        Self { note: shown.current_opening().unwrap_or_default(), steps: steps.collect(), current }
    }
}

impl Fault {
    pub fn of(grade: Grade) -> Option<Self> {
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

    /// Any moves that the review hasn't reached yet are level and faultless.
    pub fn of(played: &Game, review: &Review, current: usize) -> Self {
        let ungraded = played.length() - review.moves().len();
        let sides = played.steps().iter().filter(|it| !it.mv.is_pass()).map(Step::side);
        let grade = |number| review.numbered(number).map_or(Grade::Best, |it| it.grade);
        Self {
            start: played.start().clone(),
            leads: [vec![0.0; ungraded], review.course()].concat(),
            moves: sides.zip((1..).map(grade)).collect(),
            turning_point: review.turning_point().map(|it| it.number),
            current,
        }
    }
}

impl From<Graph> for Course {
    fn from(graph: Graph) -> Self {
        let Graph { ref start, ref moves, turning_point, current, .. } = graph;
        let faults = moves.iter().map(|it| Fault::of(it.1)).collect();
        let sides = Colors::of(start.kind(), start.view().layout);
        Self { sides, heights: graph.heights(), faults, turning_point, current }
    }
}

impl Ending {
    pub fn new(
        kind: &Kind,
        winner: Option<Side>,
        manner: Manner,
        score: Option<[u32; 2]>,
        own: Option<Side>,
    ) -> Self {
        let (title, tone) = match (winner, own) {
            (None, _) => ("A draw".into(), Tone::Strong),
            (Some(winner), Some(own)) if winner == own => ("You won".into(), Tone::Good),
            (Some(_), Some(_)) => ("You lost".into(), Tone::Bad),
            (Some(winner), None) => (format!("{} won", kind.side(winner).name), Tone::Strong),
        };
        let first = own.unwrap_or(Side::First);
        let detail = match score.filter(|_| manner == Manner::Board) {
            Some(score) => format!("{} - {}", score[first.index()], score[(!first).index()]),
            None => manner.phrase().trim().into(),
        };
        Self { title, detail, tone }
    }

    /// How a game ended where it rests, if it did.
    pub fn of(game: &Game, own: Option<Side>) -> Option<Self> {
        let outcome = game.outcome()?;
        // A record mostly says no more than its board does.
        let is_played_out =
            outcome.manner == Manner::Record && outcome.status() == game.state().status();
        let manner = if is_played_out { Manner::Board } else { outcome.manner };
        Some(Self::new(game.kind(), outcome.winner, manner, game.state().tally(), own))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.detail.chars().next() {
            None => f.write_str(&self.title),
            Some('0'..='9') => write!(f, "{}, {}", self.title, self.detail),
            Some(_) => write!(f, "{} {}", self.title, self.detail),
        }
    }
}

fn milliseconds<S: Serializer>(time: &Option<Duration>, to: S) -> Result<S::Ok, S::Error> {
    time.map(|time| time.as_millis()).serialize(to)
}
