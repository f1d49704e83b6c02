//! A level under limits from outside, as it plays in matches and for other programs.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlour_games::{Engine, Level, Limits, Move, RankedMove, Ranking, Resources, State, Watch};

/// What one move may cost, as options give it.
pub fn budget(depth: Option<u32>, milliseconds: Option<u32>, nodes: Option<u64>) -> Limits {
    let time = milliseconds.map(|ms| Duration::from_millis(ms.into()));
    Limits { depth, time, nodes, ..Limits::NONE }
}

/// A level, and the engine whose table it keeps from move to move.
pub struct Computer {
    level: Level,
    pub engine: Engine,
    /// The limits of the command line, which a clock or a client can tighten but not loosen.
    pub ceiling: Limits,
    book: bool,
}

impl Computer {
    pub fn new(level: Level, ceiling: Limits, resources: Resources, book: bool) -> Self {
        let engine = Engine::new(if book { resources } else { resources.without_book() });
        Self { level, engine, ceiling, book }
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
        asked: Limits,
        seed: u64,
        stop: &AtomicBool,
    ) -> (Move, Option<Ranking>) {
        const UNFINISHED: &str = "an unfinished game has a move";
        let budget = asked.within(self.ceiling);
        if self.level == Level::BEST && budget != Limits::NONE {
            let ranking = self.engine.rank(state, budget, Watch::until(stop));
            // Where the book answered, the level picks among its equal moves, and just as quickly.
            if ranking.nodes > 0 || self.book_moves(state).is_empty() {
                return (ranking.best().expect(UNFINISHED).mv.clone(), Some(ranking));
            }
        }
        let mut latest = None;
        let mut progress = |ranking: &Ranking| latest = Some(ranking.clone());
        let watch = Watch::new(stop, &mut progress);
        let choice = self.engine.choose_within(state, self.level, seed, budget, watch);
        (choice.expect(UNFINISHED).mv, latest)
    }
}
