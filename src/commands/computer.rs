//! A level under limits from outside, as it plays in matches and for other programs.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlour_games::{Engine, Level, Limits, Move, RankedMove, Ranking, Resources, State, Watch};

/// What one move may cost.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Budget {
    pub depth: Option<u32>,
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
}

impl Budget {
    pub fn new(depth: Option<u32>, milliseconds: Option<u32>, nodes: Option<u64>) -> Self {
        Self { depth, time: milliseconds.map(|ms| Duration::from_millis(ms.into())), nodes }
    }

    /// The tighter of each limit.
    pub fn within(self, other: Self) -> Self {
        fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
            a.into_iter().chain(b).min()
        }
        Self {
            depth: least(self.depth, other.depth),
            time: least(self.time, other.time),
            nodes: least(self.nodes, other.nodes),
        }
    }

    pub fn limits(self) -> Limits {
        let limits = self.depth.map_or(Limits::NONE, |depth| Limits::NONE.depth(depth));
        let limits = self.time.map_or(limits, |time| limits.time(time));
        self.nodes.map_or(limits, |nodes| limits.nodes(nodes))
    }
}

/// A level, and the engine whose table it keeps from move to move.
pub struct Computer {
    pub level: Level,
    pub engine: Engine,
    book: bool,
}

impl Computer {
    pub fn new(level: Level, resources: Resources, book: bool) -> Self {
        let engine = Engine::new(if book { resources } else { resources.without_book() });
        Self { level, engine, book }
    }

    /// The moves of Reversi's opening book, best first, if it may be used.
    pub fn book_moves(&self, state: &State) -> Vec<RankedMove> {
        if self.book { state.book_moves() } else { Vec::new() }
    }

    /// Its move in an unfinished game, and the search behind it if there was one.
    ///
    /// At level 10 a budget takes the place of the level's own time limit. For a lower level it is
    /// a ceiling.
    pub fn choose(
        &mut self,
        state: &State,
        budget: Budget,
        seed: u64,
        stop: &AtomicBool,
    ) -> (Move, Option<Ranking>) {
        const UNFINISHED: &str = "an unfinished game has a move";
        if self.level == Level::BEST && budget != Budget::default() {
            let ranking = self.engine.rank(state, budget.limits(), Watch::until(stop));
            // Where the book answered, the level picks among its equal moves, and just as quickly.
            if ranking.nodes > 0 || self.book_moves(state).is_empty() {
                return (ranking.best().expect(UNFINISHED).mv.clone(), Some(ranking));
            }
        }
        let mut latest = None;
        let mut progress = |ranking: &Ranking| latest = Some(ranking.clone());
        let watch = Watch::new(stop, &mut progress);
        let choice = self.engine.choose_within(state, self.level, seed, budget.limits(), watch);
        (choice.expect(UNFINISHED).mv, latest)
    }
}
