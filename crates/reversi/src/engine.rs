//! The engine as its users see it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::board::Board;
use crate::{Analysis, Limits, Move, Position, Proof, RankedMove, Squares};

/// The resources that an engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Config {
    threads: usize,
    hash_mb: usize,
}

impl Default for Config {
    fn default() -> Self {
        Self { threads: 1, hash_mb: 64 }
    }
}

impl Config {
    /// Share each search between this many threads. The default is 1.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Remember positions in at most this many megabytes. The default is 64.
    pub fn hash_mb(self, hash_mb: usize) -> Self {
        Self { hash_mb, ..self }
    }
}

/// Searches positions.
#[derive(Debug)]
pub struct Engine {
    nodes: u64,
}

impl Engine {
    /// An engine that has seen nothing yet.
    pub fn new(_config: Config) -> Self {
        Self { nodes: 0 }
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.nodes = 0;
    }

    /// Ranks the moves of a position, until a limit is reached or `stop` is set.
    pub fn search(
        &mut self,
        position: Position,
        limits: Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let start = Instant::now();
        self.nodes = 0;
        let halt = |nodes| {
            stop.load(Ordering::Relaxed)
                || nodes > limits.nodes
                || nodes % 64 == 0 && limits.time.is_some_and(|time| start.elapsed() > time)
        };
        let empties = position.empties().len() as u32;
        let mut analysis = Analysis {
            moves: Vec::new(),
            depth: 0,
            nodes: 0,
            elapsed: start.elapsed(),
            final_score: position.final_score(),
        };
        for depth in 1..=limits.depth.min(empties) {
            let proof = if depth == empties { Proof::Exact } else { Proof::Estimate };
            let moves = position.moves().map(Move::Place).chain([Move::Pass]);
            let moves = moves.filter_map(|mv| Some((mv, position.play(mv).ok()?.board)));
            let ranked = moves.map(|(mv, child)| {
                let left = depth - u32::from(mv != Move::Pass);
                let halt = |nodes| depth > 1 && halt(nodes);
                let score = -self.negamax(child, left, -64, 64, &halt)? as f32;
                Some(RankedMove { mv, score, proof, line: vec![mv] })
            });
            let Some(mut moves) = ranked.collect::<Option<Vec<_>>>() else { break };
            moves.sort_by(|a, b| b.score.total_cmp(&a.score));
            moves.truncate(limits.lines);
            let (nodes, elapsed) = (self.nodes, start.elapsed());
            analysis = Analysis { moves, depth, nodes, elapsed, ..analysis };
            progress(&analysis);
        }
        analysis
    }

    fn negamax(
        &mut self,
        board: Board,
        depth: u32,
        mut alpha: i32,
        beta: i32,
        halt: &dyn Fn(u64) -> bool,
    ) -> Option<i32> {
        self.nodes += 1;
        if halt(self.nodes) {
            return None;
        }
        let (moves, replies) = (board.moves(), board.pass().moves());
        if moves | replies == 0 {
            return Some(board.final_score());
        } else if moves == 0 {
            return Some(-self.negamax(board.pass(), depth, -beta, -alpha, halt)?);
        } else if depth == 0 {
            let worth = |moves: u64, discs: u64| {
                (moves.count_ones() + 6 * (discs & 0x8100_0000_0000_0081).count_ones()) as i32
            };
            return Some(worth(moves, board.own) - worth(replies, board.other));
        }
        for square in Squares(moves) {
            let child = board.play(square, board.flips(square));
            alpha = alpha.max(-self.negamax(child, depth - 1, -beta, -alpha, halt)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}
