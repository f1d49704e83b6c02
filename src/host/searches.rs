//! Carrying out an activity's searches.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use parlour_games::coach::{self, Options};
use parlour_games::review::Review;
use parlour_games::{Engine, Limits, Ranking, Resources, Watch};

use crate::activity::{Answer, Progress, Search};

/// The values end by themselves, so that a game left open doesn't keep the processor busy.
const VALUES: Limits = Limits::NONE.all_moves().time(Duration::from_secs(10));

/// Runs a search until it is done or stopped, and returns its answer. `tell` hears what it finds
/// on the way. Only moves use `opponent`, so that looking at a game doesn't change how it goes.
pub fn run(
    search: Search,
    opponent: &Mutex<Engine>,
    resources: Resources,
    stop: &AtomicBool,
    tell: &dyn Fn(Answer),
) -> Answer {
    let mut depth = |ranking: &Ranking| tell(Answer::Progress(Progress::Depth(ranking.depth)));
    match search {
        Search::Move { state, level, seed, time } => {
            let mut engine = opponent.lock().unwrap_or_else(PoisonError::into_inner);
            let (start, limits) =
                (Instant::now(), time.map_or(Limits::NONE, |it| Limits::NONE.time(it)));
            let choice =
                engine.choose_within(&state, level, seed, limits, Watch::new(stop, &mut depth));
            Answer::Moved(choice.expect("an unfinished game has a move"), start.elapsed())
        }
        Search::Clues(state) => {
            Answer::Clues(Engine::new(resources).clues(&state, Watch::new(stop, &mut depth)))
        }
        Search::Values(state) => {
            let mut so_far = |ranking: &Ranking| tell(Answer::Values(ranking.clone(), false));
            let watch = Watch::new(stop, &mut so_far);
            Answer::Values(Engine::new(resources).rank(&state, VALUES, watch), true)
        }
        Search::Review { steps, imposed, deep } => {
            let progress = |done, all| tell(Answer::Progress(Progress::Steps(done, all)));
            let options = Options { imposed, deep };
            Answer::Reviewed(Review::with(&steps, options, resources, stop, progress))
        }
        Search::Retry(mistake, mv) => Answer::Judged(mistake.retry(&mv, stop)),
        Search::Judge(state, mv) => {
            Answer::Verdict(coach::judge(&state, &mv, resources, stop).map(Box::new))
        }
    }
}
