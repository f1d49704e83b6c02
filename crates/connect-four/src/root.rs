//! A position's moves with bounds on their scores, narrowed by yes-or-no searches until they meet.

use crate::bits::win_score;
use crate::budget::{Budget, Spent};
use crate::search::Search;
use crate::search::node::{Children, Node};
use crate::search::table::Bounds;
use crate::{Position, Proof, RankedMove, Sight, book, estimate};

/// Wins within this many moves are looked for first, since that costs next to nothing.
const QUICK_WIN: i32 = 10;

pub(crate) struct Root {
    position: Position,
    moves: Vec<Candidate>,
}

#[derive(Clone, Copy)]
struct Candidate {
    column: u8,
    after: Position,
    /// For the player who makes the move.
    bounds: Bounds,
    guess: f32,
}

/// How far to narrow a score.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Outcome,
    Score,
}

impl Root {
    /// Knows what the rules alone say, and the book if `use_book`. The game must not be over.
    pub(crate) fn new(position: Position, use_book: bool) -> Self {
        let look_up = |position| use_book.then(|| book::get(position)).flatten();
        let entry = look_up(position);
        let moves = position.moves().map(|(column, after)| {
            let mut bounds =
                look_up(after).map_or(plain_bounds(after), |it| Bounds::exact(it.score)).negated();
            match entry {
                Some(best) if best.column == column => bounds = Bounds::exact(best.score),
                Some(best) => bounds.upper = bounds.upper.min(best.score),
                None => {}
            }
            Candidate { column, after, bounds, guess: 0.0 }
        });
        let mut moves: Vec<_> = moves.collect();
        // Of equal moves, the book's must come first: it is the one whose replies the book covers.
        moves.sort_by_key(|it| entry.is_some_and(|best| best.column != it.column));
        Self { position, moves }
    }

    /// Knows only which moves end the game.
    pub(crate) fn unseen(position: Position) -> Self {
        let mut root = Self::new(position, false);
        for candidate in root.moves.iter_mut().filter(|it| !it.after.is_over()) {
            candidate.bounds = Bounds::UNKNOWN;
        }
        root
    }

    /// Guesses each open move's value by looking `depth` moves ahead. A win or loss seen is exact.
    pub(crate) fn estimate(&mut self, depth: u32, budget: &mut Budget) -> Result<(), Spent> {
        let mut moves = self.moves.clone();
        for candidate in moves.iter_mut().filter(|it| !it.bounds.is_exact()) {
            let value = -estimate::value(candidate.after, Sight::ALL, depth - 1, budget)?;
            candidate.guess = value as f32 / estimate::UNIT as f32;
            if value.abs() >= estimate::UNIT {
                candidate.bounds = Bounds::exact(value / estimate::UNIT);
            }
        }
        self.moves = moves;
        Ok(())
    }

    /// Makes one search towards `goal` for the best `lines` moves, or returns false if it is met.
    pub(crate) fn step(
        &mut self,
        search: &mut Search,
        lines: usize,
        goal: Goal,
    ) -> Result<bool, Spent> {
        let mut rest: Vec<usize> = (0..self.moves.len()).collect();
        for _ in 0..lines.min(rest.len()) {
            let bounds = rest.iter().map(|&index| self.moves[index].bounds);
            let best = bounds.reduce(Bounds::max).unwrap_or(Bounds::UNKNOWN);
            if let Some(target) = next_target(self.position, best, goal) {
                self.reach(search, &rest, target)?;
                return Ok(true);
            }
            let settled =
                rest.iter().position(|&index| self.moves[index].bounds.lower == best.lower);
            rest.remove(settled.unwrap_or_default());
        }
        Ok(false)
    }

    /// The first of the moves `among` that is found to score `target` or more.
    fn reach(
        &mut self,
        search: &mut Search,
        among: &[usize],
        target: i32,
    ) -> Result<Option<Candidate>, Spent> {
        let node = Node::new(self.position);
        let ratings = search.network.ratings(&node, target, &Children::of(&node, target));
        let mut order = among.to_vec();
        order.sort_by_key(|&index| {
            let Candidate { column, bounds, .. } = self.moves[index];
            (bounds.lower < target, -ratings[usize::from(column - 1)])
        });
        for index in order {
            let Candidate { after, bounds, .. } = &mut self.moves[index];
            if bounds.lower < target && target <= bounds.upper {
                match -search.test(&Node::new(*after), 1 - target)? {
                    score if score >= target => bounds.lower = score,
                    score => bounds.upper = score,
                }
            }
            if bounds.lower >= target {
                return Ok(Some(self.moves[index]));
            }
        }
        Ok(None)
    }

    /// Every move, best first.
    pub(crate) fn ranking(&self) -> Vec<RankedMove<u8>> {
        let ranked = self.moves.iter().map(|&Candidate { column, bounds, guess, .. }| {
            let proof = match bounds {
                _ if bounds.is_exact() => Proof::Exact,
                Bounds { lower: 1.., .. } | Bounds { upper: ..0, .. } => Proof::Outcome,
                _ => Proof::Estimate,
            };
            let score = guess.clamp(bounds.lower as f32, bounds.upper as f32);
            RankedMove { mv: column, score, proof, line: vec![column] }
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_by(|a, b| b.score.total_cmp(&a.score).then(b.proof.cmp(&a.proof)));
        ranked
    }
}

/// Adds perfect play to the line of a move of `position`, whose score is exact, while
/// the budget lasts.
pub(crate) fn extend_line(
    search: &mut Search,
    position: Position,
    ranked: &mut RankedMove<u8>,
    use_book: bool,
) -> Result<(), Spent> {
    let mut position = position.play(ranked.mv).expect("a ranked move is legal");
    let mut score = -ranked.score as i32;
    while !position.is_over() {
        let mut root = Root::new(position, use_book);
        let all: Vec<_> = (0..root.moves.len()).collect();
        let Some(best) = root.reach(search, &all, score)? else { break };
        ranked.line.push(best.column);
        (position, score) = (best.after, -score);
    }
    Ok(())
}

/// What the rules alone say of a position's score. Unless that is exact, it can be searched.
fn plain_bounds(position: Position) -> Bounds {
    let node = Node::new(position);
    if position.is_lost() {
        Bounds::exact(-win_score(node.stones - 1))
    } else if position.winning_moves() != 0 {
        Bounds::exact(win_score(node.stones))
    } else if node.moves == 0 {
        Bounds::exact(-win_score(node.stones + 1))
    } else {
        Bounds { lower: -win_score(node.stones + 3), upper: win_score(node.stones + 2) }
    }
}

/// The score to test next, unless `goal` is met. After quick wins, it steps outwards from a draw.
fn next_target(position: Position, Bounds { lower, upper }: Bounds, goal: Goal) -> Option<i32> {
    if lower == upper || goal == Goal::Outcome && (lower > 0 || upper < 0) {
        return None;
    }
    let quick = win_score(position.stones() as i32 + QUICK_WIN).max(1);
    [quick, 1 - quick, 1.clamp(lower + 1, upper)]
        .into_iter()
        .find(|&target| lower < target && target <= upper)
}
