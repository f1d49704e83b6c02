//! Playing on in a lost game, so as to leave the other side most room to go wrong.

use parlour_search::{Instant, Stop};

use super::strategy::Strategy;
use crate::{Limits, Proof, RankedMove, Ranking, Status, Watch};

/// The most work that goes into choosing among moves that all lose.
const MOST_NODES: u64 = 5_000_000;

/// Ranks the best move alone. If that is proven to lose, it gives way to the hardest to answer of
/// itself and the `rivals`, which are asked for only then.
pub(crate) fn best_or_hardest<G: Strategy>(
    game: &G,
    engine: &mut G::Engine,
    limits: Limits,
    watch: Watch<'_, G::Move>,
    rivals: impl FnOnce(&mut G::Engine) -> Vec<RankedMove<G::Move>>,
) -> Ranking<G::Move> {
    let (start, stop) = (Instant::now(), watch.stop);
    let mut ranking = game.rank(engine, limits.lines(1), watch);
    let Some(best) = ranking.best().filter(|it| it.proof == Proof::Exact && it.score < 0.0) else {
        return ranking;
    };
    let mut moves = rivals(engine);
    moves.retain(|rival| rival.mv != best.mv);
    if !moves.is_empty() {
        for rival in &mut moves {
            (rival.score, rival.proof) = (rival.score.min(best.score), Proof::Outcome);
        }
        moves.insert(0, best.clone());
        let limits = left(limits, ranking.nodes, start).within(Limits::NONE.nodes(MOST_NODES));
        if let Some(hardest) = hardest_to_answer(game, engine, moves, limits, stop) {
            ranking.moves = vec![hardest];
        }
    }
    ranking
}

/// The losing move after which the largest share of replies lets the win go, if any does. Of equals
/// it is the first. It tries the moves in order, until the limits are spent.
fn hardest_to_answer<G: Strategy>(
    game: &G,
    engine: &mut G::Engine,
    moves: Vec<RankedMove<G::Move>>,
    mut limits: Limits,
    stop: &dyn Stop,
) -> Option<RankedMove<G::Move>> {
    let (mut hardest, mut most) = (None, 0.0);
    for ranked in moves {
        let (after, start) = (game.after(ranked.mv), Instant::now());
        if !matches!(after.status(), Status::Turn(_)) {
            continue;
        }
        let replies = after.rank(engine, limits.all_moves().outcome_only(), Watch::until(stop));
        if replies.moves.iter().any(|reply| reply.proof == Proof::Estimate) {
            break;
        }
        let slips = replies.moves.iter().filter(|reply| reply.score <= 0.0).count();
        let share = slips as f32 / replies.moves.len() as f32;
        if share > most {
            (hardest, most) = (Some(ranked), share);
        }
        limits = left(limits, replies.nodes, start);
    }
    hardest
}

/// What remains of some limits after a search that began at `start`.
fn left(limits: Limits, nodes: u64, start: Instant) -> Limits {
    let time = limits.time.map(|time| time.saturating_sub(start.elapsed()));
    Limits { nodes: limits.nodes.map(|most| most.saturating_sub(nodes)), time, ..limits }
}
