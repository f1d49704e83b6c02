//! Iterative deepening over the moves of the position that was asked about.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use super::INFINITY;
use super::probcut::Confidence;
use super::team::{Budget, Question, Team};
use super::tree::Node;
use crate::board::Board;
use crate::eval::DISC;
use crate::{Analysis, Limits, Move, Proof, RankedMove, Squares};

/// One round of deepening.
#[derive(Clone, Copy, Debug)]
struct Stage {
    depth: u32,
    confidence: Confidence,
}

/// The rounds that lead up to a depth. A solve first searches part of the way, then to the end with
/// less and less pruning: each round orders the next one's moves and guesses its score.
fn stages(empties: u32, limits: Limits) -> impl Iterator<Item = Stage> {
    let solves = limits.depth >= empties;
    let last = if solves { empties.saturating_sub(12) } else { limits.depth };
    // Where no limit can cut a round short, every second one is enough.
    let step = if limits.time.is_none() && limits.nodes == u64::MAX { 2 } else { 1 };
    let partial = (1..empties)
        .filter(move |&depth| depth == 1 || depth <= last && (last - depth) % step == 0)
        .map(|depth| Stage { depth, confidence: Confidence::Low });
    // Each with the fewest empty squares at which it saves more than it costs.
    let whole = [
        (Confidence::Low, 17),
        (Confidence::Medium, 20),
        (Confidence::High, 21),
        (Confidence::Certain, 0),
    ];
    let whole = whole.into_iter().filter(move |&(_, least)| solves && empties >= least);
    partial.chain(whole.map(move |(confidence, _)| Stage { depth: empties, confidence }))
}

#[derive(Clone, Copy)]
struct RootMove {
    mv: Move,
    board: Board,
    /// Only a bound for a move outside the wanted lines.
    score: i32,
}

struct Root<'a> {
    team: &'a mut Team,
    budget: Budget<'a>,
    limits: Limits,
    empties: u32,
    /// Best first.
    moves: Vec<RootMove>,
    stage: Stage,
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
    let (empties, moves) = (board.empties(), root_moves(board));
    let mut root = Root { team, budget, limits, empties, moves, stage };

    let (elapsed, final_score) = (start.elapsed(), board.final_score());
    let mut analysis = Analysis { moves: Vec::new(), depth: 0, nodes: 0, elapsed, final_score };
    if root.moves.is_empty() {
        return analysis;
    }
    for stage in stages(empties, limits) {
        root.stage = stage;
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
        analysis.depth = stage.depth;
        progress(&analysis);
    }
    analysis
}

fn root_moves(board: Board) -> Vec<RootMove> {
    let new = |(mv, board)| RootMove { mv, board, score: 0 };
    successors(board).map(new).collect()
}

fn successors(board: Board) -> impl Iterator<Item = (Move, Board)> {
    let moves = board.moves();
    let pass = (moves == 0 && board.pass().moves() != 0).then_some((Move::Pass, board.pass()));
    let place = move |square| (Move::Place(square), board.play(square, board.flips(square)));
    Squares(moves).map(place).chain(pass)
}

/// Each method returns `None` when the budget runs out.
impl Root<'_> {
    fn reaches_end(&self) -> bool {
        self.stage.depth == self.empties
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
        if self.limits.outcome_only && self.reaches_end() { 2 * DISC } else { 64 * DISC }
    }

    /// Scores the wanted number of moves, and shows that the rest are no better.
    fn rank(&mut self) -> Option<()> {
        let lines = self.limits.lines;
        for place in 0..self.moves.len() {
            let RootMove { board, score: mut guess, .. } = self.moves[place];
            let (mut place, mut floor) = (place, -self.ceiling());
            if place >= lines {
                let rival = self.moves[lines - 1].score;
                if rival >= self.ceiling() {
                    break;
                }
                let threshold = rival + if self.reaches_end() { 2 * DISC } else { 1 };
                guess = self.test(board, threshold)?;
                if guess < threshold {
                    continue;
                }
                // It takes its rival's place at once, in case the budget ends before it is scored.
                self.moves[place].score = guess;
                self.moves[lines - 1..=place].rotate_right(1);
                (place, floor) = (lines - 1, guess);
            }
            self.moves[place].score = match self.reaches_end() {
                true => self.close_in(board, guess, floor)?,
                false => self.aspire(board, guess)?,
            };
            self.moves[..lines.min(place + 1)].sort_by_key(|root_move| -root_move.score);
        }
        Some(())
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
        let ranked = |place: usize| {
            let RootMove { mv, board, score } = self.moves[place];
            let mut line = vec![mv];
            self.follow(board, (proof == Proof::Exact).then_some(-score), &mut line);
            let score = match proof {
                Proof::Outcome => score.signum() as f32,
                _ => score as f32 / DISC as f32,
            };
            RankedMove { mv, score, proof, line }
        };
        (0..lines).map(ranked).collect()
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
            let mut next = successors(board).filter(|&(mv, _)| mv == best);
            let mv;
            (mv, board) = match exact {
                None => next.next()?,
                Some(score) => next.chain(successors(board).filter(|&(mv, _)| mv != best)).find(
                    |&(_, child)| self.test(child, score).is_some_and(|bound| bound >= score),
                )?,
            };
            line.push(mv);
            exact = exact.map(|score| -score);
        }
        Some(())
    }
}
