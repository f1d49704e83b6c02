//! How the computer plays Reversi: through the engine of [`parlour_reversi`].

use parlour_reversi::{Analysis, Config, Engine, Move, Position};

use super::{Reversi, levels};
use crate::opponents::level::Skill;
use crate::opponents::strategy::Strategy;
use crate::{Limits, RankedMove, Ranking, Resources, Watch};

impl Strategy for Reversi {
    type Engine = Engine;

    const LEVELS: [Skill; 10] = levels::LEVELS;

    /// Paging in a larger table would take longer than their searches do.
    const LEVEL_HASH_MB: Option<usize> = Some(1);

    fn engine(resources: Resources) -> Engine {
        let hash_mb = resources.hash_mb_or(32, 256);
        let config = Config::default().threads(resources.threads).hash_mb(hash_mb);
        Engine::new(config.instruction_set(resources.set))
    }

    fn rank(&self, engine: &mut Engine, limits: Limits, mut watch: Watch<Move>) -> Ranking<Move> {
        let stop = watch.stop;
        let mut progress = |analysis: &Analysis| watch.report(&ranking(analysis));
        ranking(&engine.search(self.into(), engine_limits(limits), stop, &mut progress))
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

fn ranking(analysis: &Analysis) -> Ranking<Move> {
    let moves = analysis.moves.iter().map(|ranked| RankedMove {
        mv: ranked.mv,
        score: ranked.score,
        proof: ranked.proof,
        line: ranked.line.clone(),
    });
    Ranking { moves: moves.collect(), depth: analysis.depth, nodes: analysis.nodes }
}
