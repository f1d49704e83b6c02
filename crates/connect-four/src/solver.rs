//! The solver as its users see it.

use std::fmt;
use std::sync::atomic::AtomicBool;

use parlour_search::{Instant, Stop};

use crate::bits::CELLS;
use crate::budget::{Budget, Spent};
use crate::root::{self, Goal, Root};
use crate::search::isa::Isa;
use crate::search::memory::Memory;
use crate::search::{Search, order};
use crate::{Limits, Position, Proof, Ranking, estimate};

/// The depth of the first estimate, which takes microseconds and is never cut short.
const FIRST_DEPTH: u32 = 3;
/// A solve leaves one part in this many of its limits for an estimate, in case it doesn't finish.
const RESERVE: u32 = 8;
/// Each move's line may take this many nodes, and a sixteenth of what the solve took.
const LINE_NODES: u64 = 2000;

/// Searches positions on one thread, and remembers what it has proved.
pub struct Solver {
    memory: Memory,
    use_book: bool,
    pub(crate) isa: Isa,
}

impl Solver {
    /// A solver with a table of at most `hash_mb` megabytes, taken as it is needed. 64 is plenty.
    #[must_use]
    pub fn new(hash_mb: usize) -> Self {
        Self {
            memory: Memory::new(hash_mb.saturating_mul(1 << 20)),
            use_book: true,
            isa: Isa::fastest(),
        }
    }

    /// Search every position, even one that the opening book holds.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self { use_book: false, ..self }
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.memory.clear();
    }

    /// Ranks the moves of a position within `limits`.
    pub fn search(&mut self, position: Position, limits: Limits) -> Ranking<u8> {
        self.search_with(position, limits, &AtomicBool::new(false), &mut |_| {})
    }

    /// Like [`search`](Self::search), but ends soon after `stop` is set, and tells `progress` what
    /// it finds on the way. However early it ends, an unfinished game gets a move.
    pub fn search_with(
        &mut self,
        position: Position,
        limits: Limits,
        stop: &dyn Stop,
        progress: &mut dyn FnMut(&Ranking<u8>),
    ) -> Ranking<u8> {
        if position.is_over() {
            return Ranking { moves: Vec::new(), depth: 0, nodes: 0 };
        }
        self.memory.make_room();
        let empty = CELLS as u32 - position.stones();
        let solves = limits.most_depth() >= empty || limits.most_depth() > estimate::DEEPEST;
        let start = Instant::now();
        let deadline = |time| start.checked_add(time);
        let mut job = Job {
            root: if solves { Root::new(position, self.use_book) } else { Root::unseen(position) },
            search: Search {
                memory: &mut self.memory,
                budget: Budget::new(u64::MAX, None, None),
                network: &order::BUILT_IN,
                isa: self.isa,
            },
            limits,
            depth: 0,
            progress,
        };
        let _ = job.estimate(limits.most_depth().min(FIRST_DEPTH));

        let most_nodes = limits.most_nodes() - limits.most_nodes() / u64::from(RESERVE);
        let most_time = limits.time.map(|time| time - time / RESERVE);
        job.search.budget.renew(most_nodes, most_time.and_then(deadline), Some(stop));
        if solves && job.solve().is_ok() {
            let mut moves = job.ranking(true).moves;
            let allowance = LINE_NODES + job.search.budget.nodes() / 16;
            for ranked in moves.iter_mut().filter(|it| it.proof == Proof::Exact) {
                let most_nodes = limits.most_nodes().min(job.search.budget.nodes() + allowance);
                job.search.budget.renew(most_nodes, limits.time.and_then(deadline), Some(stop));
                let _ = root::extend_line(&mut job.search, position, ranked, self.use_book);
            }
            return Ranking { moves, depth: empty, nodes: job.search.budget.nodes() };
        }

        job.search.budget.renew(limits.most_nodes(), limits.time.and_then(deadline), Some(stop));
        let _ = job.estimate(limits.most_depth().min(estimate::DEEPEST).min(empty));
        job.ranking(false)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("use_book", &self.use_book).finish_non_exhaustive()
    }
}

/// One call of [`Solver::search_with`]. What it has found stays true when its budget is spent.
struct Job<'a> {
    root: Root,
    search: Search<'a>,
    limits: Limits,
    /// The depth of the last whole estimate.
    depth: u32,
    progress: &'a mut dyn FnMut(&Ranking<u8>),
}

impl Job<'_> {
    fn estimate(&mut self, deepest: u32) -> Result<(), Spent> {
        while self.depth < deepest {
            self.root.estimate(self.depth + 1, &mut self.search.budget)?;
            self.depth += 1;
            self.report();
        }
        Ok(())
    }

    /// Settles all the outcomes before any score, since they matter more if time runs out.
    fn solve(&mut self) -> Result<(), Spent> {
        let last = if self.limits.proof == Proof::Outcome { Goal::Outcome } else { Goal::Score };
        for goal in [Goal::Outcome, last] {
            while self.root.step(&mut self.search, self.limits.lines, goal)? {
                self.report();
            }
        }
        Ok(())
    }

    fn report(&mut self) {
        let ranking = self.ranking(false);
        (self.progress)(&ranking);
    }

    fn ranking(&self, solved: bool) -> Ranking<u8> {
        let mut moves = self.root.ranking();
        let left_out = moves.split_off(self.limits.lines.min(moves.len()));
        // A proven draw or loss isn't known to be among the best while a move left out may win.
        if !solved && left_out.iter().any(|it| it.proof == Proof::Estimate) {
            for ranked in moves.iter_mut().filter(|it| it.score <= 0.0) {
                ranked.proof = Proof::Estimate;
            }
        }
        Ranking { moves, depth: self.depth, nodes: self.search.budget.nodes() }
    }
}
