//! The transposition table, which all threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{INFINITY, Strength};
use crate::Square;
use crate::board::Board;
use crate::memory::{self, Zeroed};

/// Two independent hashes of a board: one picks its bucket, and all 64 bits of the other must match.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    pub place: u64,
    pub check: u64,
}

impl Key {
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let fold = |a: u64, b: u64| {
            let (low, high) = wide_product(a, b);
            low ^ high
        };
        // The constants are digits of pi, made odd.
        let own = fold(board.own ^ 0x243f_6a88_85a3_08d3, 0xa409_3822_299f_31d1);
        let other = fold(board.other ^ 0x1319_8a2e_0370_7345, 0xbe54_66cf_34e9_0c6d);
        Self { place: fold(own, other), check: own.wrapping_add(other) }
    }
}

/// The low and the high half of a product.
#[inline(always)]
fn wide_product(a: u64, b: u64) -> (u64, u64) {
    if !cfg!(target_family = "wasm") {
        return a.carrying_mul(b, 0);
    }
    // WebAssembly has no instruction for it, and the compiler would call a function.
    let halves = |number: u64| (u64::from(number as u32), number >> 32);
    let ((a_low, a_high), (b_low, b_high)) = (halves(a), halves(b));
    let (middle, carry) = halves(a_high * b_low + ((a_low * b_low) >> 32));
    (a.wrapping_mul(b), a_high * b_high + carry + ((a_low * b_high + middle) >> 32))
}

/// What a search of some strength found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub strength: Strength,
    pub best: Option<Square>,
}

impl Entry {
    /// The result of a search with this window that returned `score`.
    #[inline(always)]
    pub fn new(score: i32, alpha: i32, beta: i32, strength: Strength, best: Square) -> Self {
        Self {
            lower: if score > alpha { score } else { -INFINITY },
            upper: if score < beta { score } else { INFINITY },
            strength,
            best: (score > alpha).then_some(best),
        }
    }

    #[inline(always)]
    fn updated(self, new: Self) -> Self {
        let best = new.best.or(self.best);
        let (lower, upper) = (self.lower.max(new.lower), self.upper.min(new.upper));
        if new.strength.depth() < self.strength.depth() {
            Self { best: self.best.or(new.best), ..self }
        } else if new.strength == self.strength && lower <= upper {
            Self { lower, upper, best, ..new }
        } else {
            Self { best, ..new }
        }
    }

    #[inline(always)]
    fn pack(self, age: u16) -> u64 {
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << 16
            | u64::from(self.best.map_or(64, |square| square.0)) << 32
            | u64::from(self.strength.0) << 40
            | u64::from(age) << 48
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        let best = (data >> 32) as u8;
        Self {
            lower: i32::from(data as i16),
            upper: i32::from((data >> 16) as i16),
            best: (best < 64).then_some(Square(best)),
            strength: Strength((data >> 40) as u8),
        }
    }
}

/// One cache line. A slot is the packed entry, and its key's check XORed with that, so that a slot
/// torn by two writers matches no key.
type Bucket = [[AtomicU64; 2]; 4];

pub(super) struct Table {
    buckets: Zeroed<Bucket>,
    /// The number of the current search. Entries of earlier ones are replaced first.
    age: u16,
    /// Entries older than this count as empty, so clearing touches no memory.
    oldest: u16,
}

impl Table {
    /// A table of this size, or less if the system refuses. Pages are only touched on first use.
    pub fn new(megabytes: usize) -> Self {
        const SMALLEST: usize = 4096;
        let bytes = megabytes.saturating_mul(1 << 20).max(SMALLEST);
        let buckets = std::iter::successors(Some(bytes), |bytes| Some(bytes / 2))
            .take_while(|&bytes| bytes >= SMALLEST)
            .find_map(|bytes| Zeroed::new(bytes / size_of::<Bucket>()))
            .expect("one page of memory is available");
        Self { buckets, age: 1, oldest: 1 }
    }

    pub fn start_search(&mut self) {
        if self.age == u16::MAX {
            for word in self.buckets.as_flattened().as_flattened() {
                word.store(0, Relaxed);
            }
            (self.age, self.oldest) = (0, 1);
        }
        self.age += 1;
    }

    pub fn clear(&mut self) {
        self.start_search();
        self.oldest = self.age;
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[wide_product(key.place, self.buckets.len() as u64).1 as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        memory::prefetch(self.bucket(key));
    }

    #[inline(always)]
    fn is_live(&self, data: u64) -> bool {
        (data >> 48) as u16 >= self.oldest
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Entry> {
        self.bucket(key).iter().find_map(|[data, check]| {
            let data = data.load(Relaxed);
            let found = data ^ check.load(Relaxed) == key.check && self.is_live(data);
            found.then(|| Entry::unpack(data))
        })
    }

    /// Adds to what is known of the position, or replaces the bucket's least valuable entry.
    #[inline(always)]
    pub fn put(&self, key: Key, mut entry: Entry) {
        let bucket = self.bucket(key);
        let (mut chosen, mut least) = (&bucket[0], u64::MAX);
        for slot in bucket {
            let data = slot[0].load(Relaxed);
            if data ^ slot[1].load(Relaxed) == key.check && self.is_live(data) {
                (chosen, entry) = (slot, Entry::unpack(data).updated(entry));
                break;
            }
            // The age, and then the strength.
            let worth = if self.is_live(data) { data >> 40 } else { 0 };
            if worth < least {
                (chosen, least) = (slot, worth);
            }
        }
        let data = entry.pack(self.age);
        chosen[0].store(data, Relaxed);
        chosen[1].store(data ^ key.check, Relaxed);
    }
}
