//! How the computer plays Reversi: through the engine of [`parlour_reversi`].

use parlour_reversi::book::Book;
use parlour_reversi::{Analysis, Config, Engine, Move, Position};

use super::{Reversi, book, levels};
use crate::opponents::lost_games::best_or_hardest;
use crate::opponents::shortlist::Shortlist;
use crate::opponents::skill::Skill;
use crate::opponents::strategy::Strategy;
use crate::{Limits, RankedMove, Ranking, Resources, Watch};

/// Book moves within this many disks of the best are as good as it.
const EQUAL: f32 = 0.5;

/// The engine, and the book if it may be used.
pub(crate) struct Thinker {
    engine: Engine,
    book: Option<Book<'static>>,
}

impl Strategy for Reversi {
    type Engine = Thinker;

    const LEVELS: [Skill; 10] = levels::LEVELS;

    /// Paging in a larger table would take longer than their searches do.
    const LEVEL_HASH_MB: Option<usize> = Some(1);

    fn engine(resources: Resources) -> Thinker {
        let hash_mb = resources.hash_mb_or(32, 256);
        let config = Config::default().threads(resources.threads).hash_mb(hash_mb);
        let engine = Engine::new(config.instruction_set(resources.set));
        Thinker { engine, book: resources.book.then(Book::built_in) }
    }

    fn rank(&self, thinker: &mut Thinker, limits: Limits, mut watch: Watch<Move>) -> Ranking<Move> {
        let (position, stop, list) = (self.into(), watch.stop, limits.shortlist);
        if let Some(known) = thinker.book.and_then(|book| book::look_up(book, position, limits)) {
            let mut ranking = ranking(&known);
            if list == Some(Shortlist::Best) {
                ranking.moves.retain(|it| it.score >= known.score() - EQUAL);
            }
            watch.report(&ranking);
            return ranking;
        }
        if list == Some(Shortlist::Best) {
            let safe = Shortlist::Safe.within(Limits::NONE.depth(4));
            let rivals = |thinker: &mut _| self.rank(thinker, safe, Watch::until(stop)).moves;
            return best_or_hardest(self, thinker, limits, watch, rivals);
        }
        let mut progress = |analysis: &Analysis| watch.report(&ranking(analysis));
        let mut found = thinker.engine.search(position, engine_limits(limits), stop, &mut progress);
        if list == Some(Shortlist::Safe) {
            // Traps are ranked last.
            let safe = found.moves.iter().filter(|it| !it.is_trap).count();
            found.moves.truncate(safe.max(1));
        }
        ranking(&found)
    }

    fn final_score(&self) -> f32 {
        Position::from(self).final_score() as f32
    }

    /// Beginners like to flip many disks.
    fn appeal(&self, mv: Move) -> f32 {
        let Move::Place(at) = mv else { return 0.0 };
        self.result_of_move(at.row(), at.col(), self.turn()) as f32
    }
}

fn engine_limits(limits: Limits) -> parlour_reversi::Limits {
    let own = parlour_reversi::Limits::default().lines(limits.lines);
    let own = limits.depth.map_or(own, |depth| own.depth(depth));
    let own = limits.nodes.map_or(own, |nodes| own.nodes(nodes));
    let own = limits.time.map_or(own, |time| own.time(time));
    if limits.outcome_only { own.outcome_only() } else { own }
}

pub(super) fn ranking(analysis: &Analysis) -> Ranking<Move> {
    let moves = analysis.moves.iter().map(|ranked| RankedMove {
        mv: ranked.mv,
        score: ranked.score,
        proof: ranked.proof,
        line: ranked.line.clone(),
    });
    Ranking { moves: moves.collect(), depth: analysis.depth, nodes: analysis.nodes }
}
