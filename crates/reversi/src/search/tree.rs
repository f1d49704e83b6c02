//! Principal variation search. Scores are fail-soft, and a search to the end has a null window.

use arrayvec::ArrayVec;

use super::children::MAX_MOVES;
use super::order::{Candidate, Candidates, take_cheapest};
use super::probcut::Confidence;
use super::table::{Entry, Key};
use super::team::Visit;
use super::{Halt, INFINITY, Searcher, Strength, shallow, stability};
use crate::board::Board;
use crate::eval::DISK;
use crate::isa::{Kernel, vectorized};
use crate::{Square, Squares};

/// A position, and how deep to search it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub board: Board,
    /// At most the number of empty squares.
    pub depth: u32,
    /// The network's value, once it has been needed.
    pub estimate: Option<i32>,
}

impl Node {
    pub fn new(board: Board, depth: u32) -> Self {
        Self { board, depth, estimate: None }
    }

    #[inline(always)]
    pub fn reaches_end(self) -> bool {
        self.depth == self.board.empties()
    }
}

/// The state of the loop over a node's moves.
struct Progress {
    alpha: i32,
    beta: i32,
    score: i32,
    best: Square,
}

impl<K: Kernel> Searcher<'_, K> {
    /// A search whose score only guides the real one, and so takes nothing from its certainty.
    #[inline(always)]
    pub(super) fn probe(&mut self, node: Node, alpha: i32, beta: i32) -> Result<i32, Halt> {
        let guesses = self.guesses;
        let score = self.search(node, alpha, beta);
        self.guesses = guesses;
        score
    }

    #[inline(always)]
    pub(super) fn search(&mut self, mut node: Node, alpha: i32, beta: i32) -> Result<i32, Halt> {
        if node.depth <= shallow::MAX_EMPTIES && node.reaches_end() {
            self.nodes += 1;
            Ok(self.solve(node.board, alpha.div_euclid(DISK)) * DISK)
        } else if node.depth == 0 {
            Ok(self.estimate(&mut node))
        } else {
            self.nodes += u64::from(node.estimate.is_none());
            self.search_inner(node, alpha, beta)
        }
    }

    fn search_inner(&mut self, mut node: Node, alpha: i32, beta: i32) -> Result<i32, Halt> {
        vectorized!(self.kernel, {
            let (board, to_end) = (node.board, node.reaches_end());
            let moves = self.kernel.moves(board);
            if moves == 0 {
                if self.kernel.moves(board.pass()) == 0 {
                    return Ok(board.final_score() * DISK);
                }
                return Ok(-self.search_inner(
                    Node::new(board.pass(), node.depth),
                    -beta,
                    -alpha,
                )?);
            }
            if node.depth == 1 {
                return Ok(self.search_last_move(node, moves, alpha, beta));
            }
            self.poll()?;

            let confidence = if to_end { self.confidence } else { Confidence::Low };
            let visit = Visit {
                key: Key::of(board),
                alpha,
                beta,
                strength: Strength::new(node.depth, confidence),
            };
            let known = self.table.get(visit.key);
            if let Some(score) = self.reuse(known, visit) {
                return Ok(score);
            }
            if to_end && let Some(bound) = stability::cut(board, alpha.div_euclid(DISK)) {
                return Ok(bound * DISK);
            }
            if beta == alpha + 1
                && let Some(score) = self.probcut(&mut node, alpha)?
            {
                self.guesses += 1;
                return Ok(score);
            }

            let (guesses, first) = (self.guesses, known.and_then(|entry| entry.best));
            let shared = self.enter(node, visit);
            let result = self.search_moves(node, moves, first, visit, shared);
            if shared {
                self.path.pop();
            }
            match result {
                Ok((score, best)) => {
                    let certain = to_end && self.guesses == guesses;
                    let confidence = if certain { Confidence::Certain } else { confidence };
                    let strength = Strength::new(node.depth, confidence);
                    self.table.put(visit.key, Entry::new(score, alpha, beta, strength, best));
                    Ok(score)
                }
                Err(Halt::Settled { place, score }) if place == self.path.len() => {
                    self.guesses += u64::from(confidence != Confidence::Certain);
                    Ok(score)
                }
                Err(halt) => Err(halt),
            }
        })
    }

    /// The score from a table entry, if it settles the visit.
    #[inline(always)]
    fn reuse(&mut self, entry: Option<Entry>, visit: Visit) -> Option<i32> {
        let entry = entry?;
        let score = visit.score(entry)?;
        self.guesses += u64::from(!entry.strength.is_certain());
        Some(score)
    }

    /// The score and the best move. The table's move goes first, before the rest are even ordered.
    #[inline(always)]
    fn search_moves(
        &mut self,
        node: Node,
        moves: u64,
        first: Option<Square>,
        visit: Visit,
        shared: bool,
    ) -> Result<(i32, Square), Halt> {
        if node.depth > shallow::MAX_EMPTIES + 1
            && node.reaches_end()
            && let Some(cut) = self.look_up_children(node, moves, visit)
        {
            return Ok(cut);
        }
        let Visit { alpha, beta, .. } = visit;
        let mut progress = Progress { alpha, beta, score: -INFINITY, best: Square::first(moves) };
        let mut left = moves;
        if let Some(square) = first.filter(|&square| Squares(moves).contains(square)) {
            left ^= square.bit();
            let child = Node::new(self.kernel.play(node.board, square), node.depth - 1);
            self.search_move(square, child, &mut progress)?;
        }
        if progress.score < beta && left != 0 {
            let mut candidates = Candidates::new();
            match node.reaches_end() {
                true => {
                    self.order_for_proof(node, (moves, left), progress.alpha, &mut candidates)?
                }
                false => {
                    self.order_by_value(node, (moves, left), progress.alpha, &mut candidates)?
                }
            }
            let mut put_off = 0;
            while progress.score < beta
                && let Some(candidate) = take_cheapest(&mut candidates)
            {
                let Candidate { square, node, cost, .. } = candidate;
                // All threads search the first move together. After it, they spread out.
                let spread = shared && progress.score > -INFINITY && put_off & square.bit() == 0;
                let claim = spread.then(|| self.control.claim(node.board));
                if matches!(claim, Some(None)) {
                    put_off |= square.bit();
                    // Above any first cost, so it comes after all the others.
                    candidates.push(Candidate { cost: cost + 8 * INFINITY, ..candidate });
                } else {
                    self.search_move(square, node, &mut progress)?;
                }
            }
        }
        Ok((progress.score, progress.best))
    }

    #[inline(always)]
    fn search_move(
        &mut self,
        square: Square,
        child: Node,
        progress: &mut Progress,
    ) -> Result<(), Halt> {
        let Progress { alpha, beta, .. } = *progress;
        let first = progress.score == -INFINITY;
        let mut score = -self.search(child, if first { -beta } else { -alpha - 1 }, -alpha)?;
        if !first && alpha < score && score < beta {
            score = -self.search(child, -beta, -alpha)?;
        }
        if score > progress.score {
            *progress = Progress { alpha: alpha.max(score), beta, score, best: square };
        }
        Ok(())
    }

    /// A move that the table already shows to cut.
    #[inline(always)]
    fn look_up_children(&mut self, node: Node, moves: u64, visit: Visit) -> Option<(i32, Square)> {
        let strength = Strength::new(node.depth - 1, self.confidence);
        let mut keys = ArrayVec::<Key, MAX_MOVES>::new();
        for square in Squares(moves) {
            let key = Key::of(self.kernel.play(node.board, square));
            self.table.prefetch(key);
            keys.push(key);
        }
        for (square, &key) in Squares(moves).zip(&keys) {
            let entry = self.table.get(key).filter(|entry| -entry.upper >= visit.beta);
            let visit = Visit { key, alpha: -visit.beta, beta: -visit.alpha, strength };
            if let Some(score) = self.reuse(entry, visit) {
                return Some((-score, square));
            }
        }
        None
    }
}
