//! A plain alpha-beta search over any game's rules, which sees only wins and losses.

use std::sync::atomic::Ordering;
use std::time::Instant;

use crate::level::Skill;
use crate::ranking::{Advice, Strategy};
use crate::text::join;
use crate::{Limits, Proof, RankedMove, Ranking, Status, Watch};

/// Levels that differ only in how far they see.
pub(crate) const LEVELS: [Skill; 10] = {
    const fn sees(depth: u32) -> Skill {
        Skill::new(Limits::NONE.depth(depth).nodes(100_000).all_moves()).noise(0.1)
    }
    let best = Skill::new(Limits::NONE.time(std::time::Duration::from_secs(2)));
    [sees(1), sees(2), sees(3), sees(4), sees(5), sees(6), sees(7), sees(8), sees(9), best]
};

pub(crate) fn rank<G: Strategy>(
    game: &G,
    limits: Limits,
    mut watch: Watch<'_, G::Move>,
) -> Ranking<G::Move> {
    let (start, stop) = (Instant::now(), watch.stop);
    let halt = |nodes| {
        stop.load(Ordering::Relaxed)
            || limits.nodes.is_some_and(|limit| nodes > limit)
            || limits.time.is_some_and(|limit| start.elapsed() > limit)
    };
    let mut ranking = Ranking { moves: Vec::new(), depth: 0, nodes: 0 };
    for depth in 1..=limits.depth.unwrap_or(u32::MAX) {
        let halt = |nodes| depth > 1 && halt(nodes);
        let moves = game.moves().map(|mv| {
            let mut search = Search { nodes: &mut ranking.nodes, halt: &halt, complete: true };
            let score = 0.0 - search.negamax(&game.after(mv), depth - 1, f32::MIN, f32::MAX)?;
            let proof =
                if search.complete || score != 0.0 { Proof::Exact } else { Proof::Estimate };
            Some(RankedMove { mv, score, proof, line: vec![mv] })
        });
        let Some(mut moves) = moves.collect::<Option<Vec<_>>>() else { break };
        let solved = moves.iter().all(|ranked| ranked.proof == Proof::Exact);
        moves.sort_by(|a, b| b.score.total_cmp(&a.score));
        moves.truncate(limits.lines);
        (ranking.moves, ranking.depth) = (moves, depth);
        watch.report(&ranking);
        if solved {
            break;
        }
    }
    ranking
}

/// The best few moves, each with its verdict.
pub(crate) fn hint<G: Advice>(game: &G, ranking: &Ranking<G::Move>) -> String {
    let moves = ranking.moves.iter().take(9);
    join(moves.map(|it| format!("{}: {}", it.mv, game.verdict(it.score, it.proof))), "\n")
}

struct Search<'a> {
    nodes: &'a mut u64,
    halt: &'a dyn Fn(u64) -> bool,
    /// Whether every line was followed to the end of the game.
    complete: bool,
}

impl Search<'_> {
    fn negamax<G: Strategy>(
        &mut self,
        game: &G,
        depth: u32,
        mut alpha: f32,
        beta: f32,
    ) -> Option<f32> {
        *self.nodes += 1;
        if (self.halt)(*self.nodes) {
            return None;
        } else if !matches!(game.status(), Status::Turn(_)) {
            return Some(game.final_score());
        } else if depth == 0 {
            self.complete = false;
            return Some(0.0);
        }
        for mv in game.moves() {
            alpha = alpha.max(-self.negamax(&game.after(mv), depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}
