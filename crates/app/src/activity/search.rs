//! Work for the engines, which a host does away from the session's thread.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use parlour_games::coach::{self, Attempt, Clue, Options, Review, ReviewedMove, SoFar};
use parlour_games::{
    Choice, Engine, Level, Limits, Move, Ranking, Resources, State, Step, Stop, Watch,
};
use serde::{Deserialize, Serialize};

use crate::store::Clock;

/// The values end by themselves, so that a game left open doesn't keep the processor busy.
const VALUES: Limits = Limits::NONE.all_moves().time(Duration::from_secs(10));

/// How often a review tells what it has found. The first time comes sooner.
const REVIEW_PACE: Duration = Duration::from_millis(150);

/// Each ends in one answer, and may give [`Answer::Progress`] before it.
#[derive(Serialize, Deserialize)]
pub enum Search {
    /// A level's move, in no more than this time.
    Move {
        state: State,
        level: Level,
        seed: u64,
        time: Option<Duration>,
    },
    /// A move that needs no thought. It comes after the same pause as any other.
    Known(Move),
    /// A hint, in steps.
    Clues(State),
    /// The value of every move. Unlike the others, nobody is waiting for it.
    Values(State),
    Review {
        steps: Vec<Step>,
        imposed: usize,
        deep: bool,
    },
    /// The verdict on another move in place of a mistake.
    Retry(Box<ReviewedMove>, Move),
    /// The review of one move, by a player of about this level.
    Judge(State, Move, Level),
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// How far a search has got.
    Progress(Progress),
    /// A move, and the time that it took to find.
    Moved(Choice, Duration),
    /// The person cut short the search for the move that comes next.
    Hurried,
    Clues(Vec<Clue>),
    /// The values so far, and whether they are the last.
    Values(Ranking, bool),
    /// The review of a game's last moves, while the earlier ones are still being graded.
    Begun(Review),
    /// `None` if the review was stopped.
    Reviewed(Option<Review>),
    /// `None` if the search was stopped.
    Judged(Option<Attempt>),
    /// `None` if the search was stopped.
    Verdict(Option<Box<ReviewedMove>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    /// It has looked this many moves ahead.
    Depth(u32),
    /// So many steps of so many are done.
    Steps(usize, usize),
}

impl Search {
    /// Runs a search until it is done or stopped, and returns its answer. `tell` hears what it finds
    /// on the way. Only moves use `opponent`, so that looking at a game doesn't change how it goes.
    pub fn run(
        self,
        opponent: &Mutex<Engine>,
        resources: Resources,
        clock: &dyn Clock,
        stop: &dyn Stop,
        tell: &dyn Fn(Answer),
    ) -> Answer {
        let mut depth = |ranking: &Ranking| tell(Answer::Progress(Progress::Depth(ranking.depth)));
        match self {
            Self::Move { state, level, seed, time } => {
                let mut engine = opponent.lock().unwrap_or_else(PoisonError::into_inner);
                let (start, limits) =
                    (clock.elapsed(), time.map_or(Limits::NONE, |it| Limits::NONE.time(it)));
                let choice =
                    engine.choose_within(&state, level, seed, limits, Watch::new(stop, &mut depth));
                if stop.is_set() {
                    tell(Answer::Hurried);
                }
                Answer::Moved(
                    choice.expect("an unfinished game has a move"),
                    clock.elapsed() - start,
                )
            }
            Self::Known(mv) => Answer::Moved(Choice { mv, remark: None }, Duration::ZERO),
            Self::Clues(state) => {
                Answer::Clues(Engine::new(resources).clues(&state, Watch::new(stop, &mut depth)))
            }
            Self::Values(state) => {
                let mut so_far = |ranking: &Ranking| tell(Answer::Values(ranking.clone(), false));
                let watch = Watch::new(stop, &mut so_far);
                Answer::Values(Engine::new(resources).rank(&state, VALUES, watch), true)
            }
            Self::Review { steps, imposed, deep } => {
                let mut due = clock.elapsed() + REVIEW_PACE / 4;
                let progress = |so_far: SoFar| {
                    tell(Answer::Progress(Progress::Steps(so_far.done, steps.len())));
                    if clock.elapsed() >= due {
                        tell(Answer::Begun(so_far.review()));
                        due = clock.elapsed() + REVIEW_PACE;
                    }
                };
                let options = Options { imposed, deep };
                Answer::Reviewed(Review::with(&steps, options, resources, stop, progress))
            }
            Self::Retry(mistake, mv) => Answer::Judged(mistake.retry(&mv, stop)),
            Self::Judge(state, mv, level) => {
                Answer::Verdict(coach::judge(&state, &mv, level, resources, stop).map(Box::new))
            }
        }
    }
}
