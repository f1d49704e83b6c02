//! The switch that shows every move's value, as a search in the background deepens.

use std::time::Duration;

use parlour_games::{Limits, Playthrough, Proof, Ranking, Task, Thought};

/// The search ends by itself, so that a game left open doesn't keep the processor busy.
const LIMITS: Limits = Limits::NONE.all_moves().time(Duration::from_secs(10));

#[derive(Default)]
pub struct Values {
    is_on: bool,
    /// A copy of the game, so that a hint can be thought about at the same time.
    search: Option<Playthrough>,
    ranking: Option<Ranking>,
}

impl Values {
    pub fn toggle(&mut self) {
        self.is_on = !self.is_on;
    }

    /// Keeps the search on the current position of this game, or stops it if there is none.
    pub fn follow(&mut self, game: Option<&Playthrough>) {
        let game = game.filter(|game| self.is_on && !game.state().is_over());
        if game.map(Playthrough::state) != self.search.as_ref().map(Playthrough::state) {
            self.search = game.map(|game| game.branch(usize::MAX));
            self.ranking = None;
            self.search.iter_mut().for_each(|search| search.think(Task::Rank(LIMITS)));
        }
        while let Some(thought) = self.search.as_mut().and_then(|it| it.poll(Duration::ZERO)) {
            if let Thought::Progress(ranking) | Thought::Ranked(ranking) = thought {
                self.ranking = Some(ranking);
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.thinking().is_some())
    }

    pub fn ranking(&self) -> Option<&Ranking> {
        self.ranking.as_ref()
    }

    /// How far the values can be trusted, in a few words.
    pub fn basis(&self) -> Option<String> {
        self.search.as_ref()?;
        let more = if self.is_busy() { "…" } else { "" };
        Some(match &self.ranking {
            None => format!("searching{more}"),
            Some(ranking) if ranking.moves.iter().all(|it| it.proof == Proof::Exact) => {
                format!("exact{more}")
            }
            Some(ranking) => format!("depth {}{more}", ranking.depth),
        })
    }
}
