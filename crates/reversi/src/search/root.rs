//! Iterative deepening over the moves of the position that was asked about.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use super::INFINITY;
use super::lookout::{self, Hunter, Lookout};
use super::probcut::Confidence;
use super::root_move::{RootMove, WIPE_OUT};
use super::stages::{Stage, stages};
use super::team::{Budget, Question, Team};
use super::tree::Node;
use crate::board::Board;
use crate::eval::DISC;
use crate::{Analysis, Limits, Move, Proof, RankedMove};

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
    stop: &AtomicBool,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let start = Instant::now();
    team.start_search();
    let deadline = limits.time.and_then(|time| start.checked_add(time));
    let budget = Budget { stop, deadline, max_nodes: limits.nodes, nodes: AtomicU64::new(0) };
    let stage = Stage { depth: 0, confidence: Confidence::Low };
    let (empties, moves) = (board.empties(), board.successors().map(RootMove::new).collect());
    let mut root = Root { team, budget, limits, empties, moves, stage, horizon: None };

    let (elapsed, final_score) = (start.elapsed(), board.final_score());
    let mut analysis = Analysis { moves: Vec::new(), depth: 0, nodes: 0, elapsed, final_score };
    if root.moves.is_empty() {
        return analysis;
    }
    for stage in stages(empties, limits) {
        root.start(stage);
        let finished = root.rank().is_some();
        // Half a round can improve on the best move, but would rank the rest by unlike scores.
        if finished || limits.lines == 1 {
            analysis.moves = root.report(finished);
        }
        analysis.nodes = root.budget.nodes.load(Relaxed);
        analysis.elapsed = start.elapsed();
        if !finished {
            break;
        }
        // Proven wipe-outs leave nothing to find.
        let solved = analysis.moves.iter().all(|ranked| ranked.proof == Proof::Exact);
        analysis.depth = if solved { limits.depth.min(empties) } else { stage.depth };
        progress(&analysis);
        if solved {
            break;
        }
    }
    analysis
}

/// Each method returns `None` when the budget runs out.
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
        let horizon = match self.limits.depth {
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
            || hunter == Hunter::Mover && root_move.watched_for == self.horizon;
        if let Some(horizon) = self.horizon.filter(|_| !known) {
            // The move itself is the first of a win's.
            let moves = horizon.saturating_sub(u32::from(hunter == Hunter::Opponent));
            root_move.end = self.lookout().find(root_move.board, hunter, moves).or(root_move.end);
            if hunter == Hunter::Mover {
                root_move.watched_for = self.horizon;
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
        let odd = threshold - DISC;
        let score = self.ask(board, odd, odd + 1)?;
        let even_below = |score: i32| score - score.rem_euclid(2 * DISC);
        Some(if score > odd { -even_below(-score) } else { even_below(score) })
    }

    /// The highest score that needs to be told from others.
    fn ceiling(&self) -> i32 {
        if self.limits.outcome_only && self.reaches_end() { 2 * DISC } else { WIPE_OUT }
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
        let threshold = rival + if self.reaches_end() { 2 * DISC } else { 1 };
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
        let mut width = if self.stage.depth > 3 { 3 * DISC / 2 } else { 2 * INFINITY };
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
        let (mut upper, mut next) = (ceiling, (guess + DISC).div_euclid(2 * DISC) * 2 * DISC);
        while lower < upper {
            let threshold = next.clamp(lower + 2 * DISC, upper);
            next = self.test(board, threshold)?;
            if next >= threshold { lower = next } else { upper = next }
        }
        Some(lower.min(ceiling))
    }

    fn report(&mut self, finished: bool) -> Vec<RankedMove> {
        let proof = match self.stage.confidence {
            Confidence::Certain if finished && self.limits.outcome_only => Proof::Outcome,
            Confidence::Certain if finished => Proof::Exact,
            _ => Proof::Estimate,
        };
        let lines = self.limits.lines.min(self.moves.len());
        let mut above = f32::MAX;
        let ranked = |place: usize| {
            let RootMove { mv, board, score, end, .. } = self.moves[place];
            let is_trap = score < -WIPE_OUT || score == -WIPE_OUT && proof == Proof::Exact;
            let mut line = vec![mv];
            match end {
                Some(end) => self.lookout().extend(board, end, &mut line),
                None => {
                    _ = self.follow(board, (proof == Proof::Exact).then_some(-score), &mut line)
                }
            }
            let score = match proof {
                Proof::Outcome => score.signum() as f32,
                // A trap loses by its margin or more, and mustn't seem better than its rank.
                _ => self.moves[place].disks().min(above),
            };
            above = score;
            RankedMove { mv, score, proof: proof.max(self.proven(place)), line, is_trap }
        };
        (0..lines).map(ranked).collect()
    }

    /// What the lookout has made certain of a move's score.
    fn proven(&self, place: usize) -> Proof {
        let root_move = &self.moves[place];
        if self.limits.outcome_only {
            // Its proven scores would have to be 1 or -1, and couldn't be ranked among estimates.
            Proof::Estimate
        } else if place == 0 && root_move.score < 0 {
            // The best move speaks for the position, which is lost only if every move is.
            let loses =
                |it: &RootMove| if it.bounded(0) < 0 { it.proof() } else { Proof::Estimate };
            self.moves.iter().map(loses).fold(Proof::Exact, Proof::min)
        } else {
            root_move.proof()
        }
    }

    /// Extends a line with the table's moves. If the score is exact, each move is proven to keep
    /// it, which takes little more search, and the line runs to the end of the game.
    fn follow(
        &mut self,
        mut board: Board,
        mut exact: Option<i32>,
        line: &mut Vec<Move>,
    ) -> Option<()> {
        while self.empties - board.empties() < self.stage.depth {
            let best = self.team.best_move(board).map_or(Move::Pass, Move::Place);
            let mut next = board.successors().filter(|&(mv, _)| mv == best);
            let mv;
            (mv, board) = match exact {
                None => next.next()?,
                Some(score) => next.chain(board.successors().filter(|&(mv, _)| mv != best)).find(
                    |&(_, child)| self.test(child, score).is_some_and(|bound| bound >= score),
                )?,
            };
            line.push(mv);
            exact = exact.map(|score| -score);
        }
        Some(())
    }
}
