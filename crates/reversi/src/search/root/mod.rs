//! Iterative deepening over the moves of the position that was asked about.

mod report;
mod root_move;
mod stages;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parlour_search::{Instant, Shortlist, Stop};

use self::root_move::{RootMove, WIPE_OUT};
use self::stages::{Stage, stages};
use super::INFINITY;
use super::budget::Budget;
use super::lookout::{self, Hunter, Lookout};
use super::probcut::Confidence;
use super::team::{Question, Team};
use super::tree::Node;
use crate::board::Board;
use crate::eval::DISK;
use crate::{Limits, Move, Proof, Ranking};

struct Root<'a> {
    team: &'a mut Team,
    budget: Budget<'a>,
    limits: Limits,
    empties: u32,
    /// Best first.
    moves: Vec<RootMove>,
    stage: Stage,
    /// How many moves past each of the root's the lookout searches.
    horizon: Option<u32>,
}

pub(crate) fn search(
    team: &mut Team,
    board: Board,
    limits: Limits,
    stop: &dyn Stop,
    progress: &mut dyn FnMut(&Ranking<Move>),
) -> Ranking<Move> {
    let start = Instant::now();
    team.start_search();
    let deadline = limits.time.and_then(|time| start.checked_add(time));
    let budget =
        Budget { stop, deadline, max_nodes: limits.most_nodes(), nodes: AtomicU64::new(0) };
    let stage = Stage { depth: 0, confidence: Confidence::Low };
    let (empties, moves) = (board.empties(), board.successors().map(RootMove::new).collect());
    let mut root = Root { team, budget, limits, empties, moves, stage, horizon: None };

    let mut safe = 0;
    let mut ranking = Ranking { moves: Vec::new(), depth: 0, nodes: 0 };
    if root.moves.is_empty() {
        return ranking;
    }
    for stage in stages(empties, limits) {
        root.start(stage);
        let finished = root.rank().is_some();
        // Half a round can improve on the best move, but would rank the rest by unlike scores.
        if finished || limits.lines == 1 {
            (ranking.moves, safe) = root.report(finished);
        }
        ranking.nodes = root.budget.nodes.load(Relaxed);
        if !finished {
            break;
        }
        // Proven wipe-outs leave nothing to find.
        let solved = ranking.moves.iter().all(|ranked| ranked.proof == Proof::Exact);
        ranking.depth = if solved { limits.most_depth().min(empties) } else { stage.depth };
        progress(&ranking);
        if solved {
            break;
        }
    }
    if limits.shortlist == Some(Shortlist::Safe) {
        // Traps are ranked last.
        ranking.moves.truncate(safe.max(1));
    }
    ranking
}

/// The methods that search return `None` when the budget runs out.
impl Root<'_> {
    fn reaches_end(&self) -> bool {
        self.stage.depth == self.empties
    }

    fn lookout(&self) -> Lookout<'_> {
        Lookout { set: self.team.set, budget: &self.budget }
    }

    /// Begins a round, with the moves that force an early win in front.
    fn start(&mut self, stage: Stage) {
        self.stage = stage;
        if stage.confidence == Confidence::Certain {
            // It prunes nothing, and so needs no lookout.
            self.horizon = None;
            for root_move in &mut self.moves {
                (root_move.end, root_move.score) =
                    (None, root_move.score.clamp(-WIPE_OUT, WIPE_OUT));
            }
            return;
        }
        let horizon = match self.limits.most_depth() {
            // A search this short is meant to be weak.
            depth @ ..=3 => Some(depth - 1),
            // The last round has no later one to save its time for.
            depth if depth == stage.depth => Some(lookout::horizon(depth + 2)),
            _ => Some(lookout::horizon(stage.depth)),
        };
        if self.reaches_end() || horizon == self.horizon {
            return;
        }
        self.horizon = horizon;
        for place in 0..self.moves.len() {
            self.look_out(place, Hunter::Opponent);
        }
        self.moves.sort_by_key(|root_move| -root_move.bounded(0).max(0));
    }

    /// Looks for an early end after a move, and returns what is then known of the move.
    fn look_out(&mut self, place: usize, hunter: Hunter) -> RootMove {
        let mut root_move = self.moves[place];
        let known = root_move.settled().is_some()
            || root_move.end.is_some_and(|end| end.hunter != hunter)
            || hunter == Hunter::Mover && root_move.loss_horizon == self.horizon;
        if let Some(horizon) = self.horizon.filter(|_| !known) {
            // The move itself is the first of a win's.
            let moves = horizon.saturating_sub(u32::from(hunter == Hunter::Opponent));
            root_move.end = self.lookout().find(root_move.board, hunter, moves).or(root_move.end);
            if hunter == Hunter::Mover {
                root_move.loss_horizon = self.horizon;
            }
            root_move.score = root_move.bounded(root_move.score);
            self.moves[place] = root_move;
        }
        root_move
    }

    /// The score of a position further down, for the side that has just moved.
    fn ask(&mut self, board: Board, alpha: i32, beta: i32) -> Option<i32> {
        // The first round always finishes, so that there is a move to give.
        if self.stage.depth > 1 && self.budget.is_spent() {
            return None;
        }
        let node = Node::new(board, self.stage.depth - (self.empties - board.empties()));
        let confidence = self.stage.confidence;
        let question = Question { node, alpha: -beta, beta: -alpha, confidence };
        self.team.answer(question, &self.budget).map(|score| -score)
    }

    /// A bound on the same side of `threshold` as the score: at least it, or below it.
    fn test(&mut self, board: Board, threshold: i32) -> Option<i32> {
        if !self.reaches_end() {
            return self.ask(board, threshold - 1, threshold);
        }
        // Final scores are even, so the window goes on the odd number below.
        let odd = threshold - DISK;
        let score = self.ask(board, odd, odd + 1)?;
        let even_below = |score: i32| score - score.rem_euclid(2 * DISK);
        Some(if score > odd { -even_below(-score) } else { even_below(score) })
    }

    /// The highest score that needs to be told from others.
    fn ceiling(&self) -> i32 {
        if self.limits.proof == Proof::Outcome && self.reaches_end() { 2 * DISK } else { WIPE_OUT }
    }

    /// Scores the wanted number of moves, and shows that the rest are no better.
    fn rank(&mut self) -> Option<()> {
        let lines = self.limits.lines;
        for place in 0..self.moves.len() {
            let (mut place, mut floor) = (place, -self.ceiling());
            if place >= lines {
                let rival = self.moves[lines - 1].score;
                if rival >= self.ceiling() {
                    break;
                }
                let bound = self.challenge(place, rival)?;
                if bound <= rival {
                    continue;
                }
                // It takes its rival's place at once, in case the budget ends before it is scored.
                self.moves[place].score = bound;
                self.moves[lines - 1..=place].rotate_right(1);
                (place, floor) = (lines - 1, bound);
            }
            let root_move = self.look_out(place, Hunter::Mover);
            let RootMove { board, score: guess, .. } = root_move;
            self.moves[place].score = root_move.bounded(match self.reaches_end() {
                _ if root_move.settled().is_some() => guess,
                true => self.close_in(board, guess, floor)?,
                false => self.aspire(board, guess)?,
            });
            self.moves[..lines.min(place + 1)].sort_by_key(|root_move| -root_move.score);
        }
        Some(())
    }

    /// A bound on a move's score that tells whether it is above `rival`.
    fn challenge(&mut self, place: usize, rival: i32) -> Option<i32> {
        let threshold = rival + if self.reaches_end() { 2 * DISK } else { 1 };
        let root_move = self.moves[place];
        let bound = root_move.bounded(match rival < -WIPE_OUT {
            true => -WIPE_OUT,
            false => self.test(root_move.board, threshold)?,
        });
        // Only a move that would be reported is worth the lookout's time.
        Some(if bound > rival { self.look_out(place, Hunter::Mover).bounded(bound) } else { bound })
    }

    /// Finds a score with a narrow window around a guess, and wider ones as needed.
    fn aspire(&mut self, board: Board, guess: i32) -> Option<i32> {
        let mut width = if self.stage.depth > 3 { 3 * DISK / 2 } else { 2 * INFINITY };
        let (mut alpha, mut beta) = (guess - width, guess + width);
        loop {
            (alpha, beta) = (alpha.max(-INFINITY), beta.min(INFINITY));
            let score = self.ask(board, alpha, beta)?;
            width *= 2;
            if score <= alpha {
                alpha = score - width;
            } else if score >= beta {
                beta = score + width;
            } else {
                return Some(score);
            }
        }
    }

    /// Finds a final score by null windows that step from a guess.
    fn close_in(&mut self, board: Board, guess: i32, mut lower: i32) -> Option<i32> {
        let ceiling = self.ceiling();
        let (mut upper, mut next) = (ceiling, (guess + DISK).div_euclid(2 * DISK) * 2 * DISK);
        while lower < upper {
            let threshold = next.clamp(lower + 2 * DISK, upper);
            next = self.test(board, threshold)?;
            if next >= threshold { lower = next } else { upper = next }
        }
        Some(lower.min(ceiling))
    }
}
