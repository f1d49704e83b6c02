//! The threads, memory and books that a search may use.

use parlour_reversi::InstructionSet;

/// What an [`Engine`](crate::Engine) may use. The default is one thread, and memory that suits play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Resources {
    pub(crate) threads: usize,
    hash_mb: Option<usize>,
    long_searches: bool,
    pub(crate) book: bool,
    pub(crate) set: InstructionSet,
}

impl Default for Resources {
    fn default() -> Self {
        Self {
            threads: 1,
            hash_mb: None,
            long_searches: false,
            book: true,
            set: InstructionSet::default(),
        }
    }
}

impl Resources {
    /// Share each search between this many threads.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Remember positions in at most this many megabytes.
    pub fn hash_mb(self, hash_mb: usize) -> Self {
        Self { hash_mb: Some(hash_mb), ..self }
    }

    /// Unless its size is given, take memory that suits searches of minutes.
    pub fn for_long_searches(self) -> Self {
        Self { long_searches: true, ..self }
    }

    /// Search every position, even one that an opening book holds.
    pub fn without_book(self) -> Self {
        Self { book: false, ..self }
    }

    /// Use these vector instructions, in a game that has a choice. The default is the fastest.
    pub fn instruction_set(self, set: InstructionSet) -> Self {
        Self { set, ..self }
    }

    /// The size of the table in megabytes, given a game's defaults for play and for long searches.
    pub(crate) fn hash_mb_or(self, play: usize, long: usize) -> usize {
        self.hash_mb.unwrap_or(if self.long_searches { long } else { play })
    }
}
