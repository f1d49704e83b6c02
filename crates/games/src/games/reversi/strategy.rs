//! How the computer plays Reversi: through the engine of [`parlour_reversi`].

use std::time::Duration;

use parlour_reversi::book::Book;
use parlour_reversi::{Config, Engine, Move, Position};
use parlour_search::Shortlist;

use super::{Reversi, book, levels};
use crate::opponents::chooser::Chooser;
use crate::opponents::lost_games::best_or_hardest;
use crate::opponents::strategy::Strategy;
use crate::{Limits, Ranking, Resources, Watch};

/// Book moves within this many disks of the best are as good as it.
const EQUAL: f32 = 0.5;

/// The engine, and the book if it may be used.
pub(crate) struct Thinker {
    engine: Engine,
    book: Option<Book<'static>>,
}

impl Strategy for Reversi {
    type Engine = Thinker;

    const THINKING_TIME: Option<Duration> = Some(Duration::from_millis(1800));

    fn engine(resources: Resources) -> Thinker {
        let hash_mb = resources.hash_mb_or(32, 256);
        let config = Config::default().threads(resources.threads).hash_mb(hash_mb);
        let engine = Engine::new(config.instruction_set(resources.set));
        Thinker { engine, book: resources.book.then(Book::built_in) }
    }

    fn rank(&self, thinker: &mut Thinker, limits: Limits, mut watch: Watch<Move>) -> Ranking<Move> {
        let (position, stop, list) = (self.into(), watch.stop, limits.shortlist);
        let known = thinker.book.and_then(|book| book::look_up(book, position, limits));
        if let Some(mut ranking) = known {
            if let (Some(Shortlist::Best), Some(best)) = (list, ranking.best().map(|it| it.score)) {
                ranking.moves.retain(|it| it.score >= best - EQUAL);
            }
            watch.report(&ranking);
            return ranking;
        }
        if list == Some(Shortlist::Best) {
            let safe = Limits::NONE.depth(4).shortlist(Shortlist::Safe);
            let rivals = |thinker: &mut _| self.rank(thinker, safe, Watch::until(stop)).moves;
            return best_or_hardest(self, thinker, limits, watch, rivals);
        }
        thinker.engine.search(position, limits, stop, &mut |ranking| watch.report(ranking))
    }

    fn choose_like_a_person(&self, chooser: Chooser, watch: Watch<Move>) -> Option<Move> {
        levels::choose(self, chooser, watch)
    }

    fn final_score(&self) -> f32 {
        Position::from(self).final_score() as f32
    }
}
