//! Threads that share one search.
//!
//! The scheme is ABDADA. All threads start at the same position and share the table. After a node's
//! first move, a thread puts off any move that another has claimed, and finds its score in the
//! table when it comes back to it. Now and then each thread looks up the nodes above it, and leaves
//! any that another thread has settled.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread;

use super::budget::Budget;
use super::cache::Cache;
use super::memo::Memo;
use super::probcut::Confidence;
use super::table::{Entry, Key, Table};
use super::tree::Node;
use super::{Halt, Searcher, Strength};
use crate::board::Board;
use crate::eval::Network;
use crate::isa::{Kernel, vectorized, with_kernel};
use crate::{InstructionSet, Square};

/// A thread checks the limits and the nodes above it after this many nodes.
const POLL_NODES: u64 = 512;
/// The slots for claims: enough that those of many threads seldom collide.
const CLAIMS: usize = 1 << 13;

/// What a search of a position was asked.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub key: Key,
    pub alpha: i32,
    pub beta: i32,
    pub strength: Strength,
}

impl Visit {
    /// The score, if this entry settles the visit.
    #[inline(always)]
    pub fn score(self, entry: Entry) -> Option<i32> {
        if entry.strength < self.strength {
            None
        } else if entry.lower >= self.beta || entry.lower == entry.upper {
            Some(entry.lower)
        } else {
            (entry.upper <= self.alpha).then_some(entry.upper)
        }
    }
}

/// What the threads share while they answer one question.
pub(super) struct Control<'a> {
    budget: &'a Budget<'a>,
    answer: OnceLock<i32>,
    /// The keys of the positions that some thread is searching. Empty if there is only one thread.
    claims: &'a [AtomicU64],
}

/// A thread's claim to a position, until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl<'a> Control<'a> {
    /// Claims a position, unless another thread has. A lost claim only costs doubled work.
    pub fn claim(&self, board: Board) -> Option<Claim<'a>> {
        let key = Key::of(board);
        let slot = &self.claims[key.place as usize % CLAIMS];
        (slot.swap(key.check, Relaxed) != key.check).then(|| Claim(slot))
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Puts a node on the path, if it is large enough to share and there are threads to share it.
    #[inline(always)]
    pub(super) fn enter(&mut self, node: Node, visit: Visit) -> bool {
        let shared = !self.control.claims.is_empty()
            && node.depth >= if node.reaches_end() { 13 } else { 5 };
        if shared {
            self.path.push(visit);
        }
        shared
    }

    #[inline(always)]
    pub(super) fn poll(&mut self) -> Result<(), Halt> {
        if self.nodes < POLL_NODES { Ok(()) } else { self.check_in() }
    }

    fn check_in(&mut self) -> Result<(), Halt> {
        self.control.budget.nodes.fetch_add(std::mem::take(&mut self.nodes), Relaxed);
        if self.control.budget.is_spent() || self.control.answer.get().is_some() {
            return Err(Halt::Stopped);
        }
        for place in 0..self.path.len() {
            let visit = self.path[place];
            if let Some(score) = self.table.get(visit.key).and_then(|entry| visit.score(entry)) {
                return Err(Halt::Settled { place, score });
            }
        }
        Ok(())
    }
}

/// The memory of an engine, and its threads.
pub(crate) struct Team {
    pub(super) set: InstructionSet,
    network: Arc<Network>,
    table: Table,
    /// One for each thread.
    caches: Vec<(Cache, Memo)>,
    claims: Vec<AtomicU64>,
}

/// A search of one position with one window.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub node: Node,
    pub alpha: i32,
    pub beta: i32,
    pub confidence: Confidence,
}

impl Team {
    pub fn new(
        set: InstructionSet,
        network: Arc<Network>,
        threads: usize,
        megabytes: usize,
    ) -> Self {
        let caches = (0..threads).map(|_| (Cache::new(), Memo::new())).collect();
        let claims = (0..if threads > 1 { CLAIMS } else { 0 }).map(|_| AtomicU64::new(0)).collect();
        Self { set, network, table: Table::new(megabytes), caches, claims }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.caches.iter_mut().for_each(|(cache, _)| cache.clear());
    }

    pub(super) fn start_search(&mut self) {
        self.table.start_search();
    }

    /// The move that last proved best in a position, if it is remembered.
    pub(super) fn best_move(&self, board: Board) -> Option<Square> {
        self.table.get(Key::of(board))?.best.filter(|square| board.moves() & square.bit() != 0)
    }

    /// The score, unless the budget runs out first.
    pub(super) fn answer(&mut self, question: Question, budget: &Budget) -> Option<i32> {
        let Question { node, alpha, beta, confidence } = question;
        // A smaller search is over before a thread has started.
        let large = node.depth >= if node.reaches_end() { 15 } else { 8 };
        let claims = if large { &self.claims[..] } else { &[] };
        let control = &Control { budget, answer: OnceLock::new(), claims };
        let (set, network, table) = (self.set, &*self.network, &self.table);
        let work = move |(cache, memo): &mut (Cache, Memo)| {
            with_kernel!(set, |kernel| {
                let (nodes, guesses, path) = (0, 0, Vec::new());
                let mut searcher = Searcher {
                    kernel,
                    network,
                    table,
                    cache,
                    memo,
                    control,
                    confidence,
                    nodes,
                    guesses,
                    path,
                };
                vectorized!(kernel, {
                    if let Ok(score) = searcher.search(node, alpha, beta) {
                        control.answer.get_or_init(|| score);
                    }
                    budget.nodes.fetch_add(searcher.nodes, Relaxed);
                });
            });
        };
        let (own, others) = self.caches.split_first_mut()?;
        if claims.is_empty() {
            work(own);
        } else {
            thread::scope(|scope| {
                for caches in others {
                    // If the system has no more threads to give, those that started do the work.
                    let _ = thread::Builder::new().spawn_scoped(scope, move || work(caches));
                }
                work(own);
            });
        }
        control.answer.get().copied()
    }
}
