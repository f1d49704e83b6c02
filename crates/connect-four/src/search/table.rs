//! Bounds on the scores of positions already searched.
//!
//! Keys are stored whole, so a hit is never wrong. The part in use starts small and doubles as it
//! fills: an easy search stays in the processor's cache, and touches little memory.

use super::isa::prefetch;

/// Two words of 55 bits, the first of them never 0.
pub(crate) type Key = [u64; 2];

const KEY_BITS: u32 = 55;
const KEY_MASK: u64 = (1 << KEY_BITS) - 1;
const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 10;

/// What is known of a score: `lower <= score <= upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) lower: i32,
    pub(crate) upper: i32,
}

impl Bounds {
    pub(crate) const UNKNOWN: Self = Self { lower: -32, upper: 31 };

    pub(crate) fn exact(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    pub(crate) fn is_exact(self) -> bool {
        self.lower == self.upper
    }

    /// The same knowledge, for the other player.
    #[inline(always)]
    pub(crate) fn negated(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    /// The bounds of the larger of two scores.
    pub(crate) fn max(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }
}

/// A key, with the bounds and the work that they took in the words' spare bits.
#[derive(Clone, Copy, Default)]
struct Entry([u64; 2]);

impl Entry {
    #[inline(always)]
    fn new(key: Key, bounds: Bounds, work: u32) -> Self {
        let pack = |word: u64, bound: i32, work: u32| {
            word | u64::from(work & 7) << KEY_BITS | (bound as u64) << 58
        };
        Self([pack(key[0], bounds.lower, work >> 3), pack(key[1], bounds.upper, work)])
    }

    #[inline(always)]
    fn key(self) -> Key {
        self.0.map(|word| word & KEY_MASK)
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        let [lower, upper] = self.0.map(|word| (word as i64 >> 58) as i32);
        Bounds { lower, upper }
    }

    /// The number of binary digits in the count of nodes searched; 0 in an empty entry.
    #[inline(always)]
    fn work(self) -> u32 {
        let [high, low] = self.0.map(|word| (word >> KEY_BITS) as u32 & 7);
        high << 3 | low
    }
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; WAYS]);

pub(crate) struct Table {
    /// A power of two of them. The capacity is reserved, and untouched until it is needed.
    buckets: Vec<Bucket>,
    most_buckets: usize,
    used: usize,
}

impl Table {
    /// A table that never grows past `bytes`, or past what the system grants.
    pub(crate) fn new(bytes: usize) -> Self {
        let mut most_buckets = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        let mut buckets = Vec::new();
        while most_buckets > 1 && buckets.try_reserve_exact(most_buckets).is_err() {
            most_buckets /= 2;
        }
        super::isa::prefer_huge_pages(buckets.spare_capacity_mut());
        let mut table = Self { buckets, most_buckets, used: 0 };
        table.clear();
        table
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize(FIRST_BUCKETS.min(self.most_buckets), Bucket::default());
        self.used = 0;
    }

    pub(crate) fn is_crowded(&self) -> bool {
        self.used > self.most_buckets * WAYS / 4 * 3
    }

    #[inline(always)]
    pub(crate) fn index(&self, key: Key) -> usize {
        let mixed =
            u128::from(key[0] ^ 0x9e37_79b9_7f4a_7c15) * u128::from(key[1] ^ 0xd1b5_4a32_d192_ed03);
        (mixed as u64 ^ (mixed >> 64) as u64) as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, index: usize) {
        prefetch(&self.buckets[index]);
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: usize, key: Key) -> Bounds {
        let mut found = Entry::new([0; 2], Bounds::UNKNOWN, 0);
        for entry in self.buckets[index].0 {
            let differs = ((entry.0[0] ^ key[0]) | (entry.0[1] ^ key[1])) & KEY_MASK;
            found = std::hint::select_unpredictable(differs == 0, entry, found);
        }
        found.bounds()
    }

    /// Stores bounds that took `nodes` to find, in place of the bucket's cheapest entry.
    #[inline(always)]
    pub(crate) fn put(&mut self, key: Key, bounds: Bounds, nodes: u64) {
        let index = self.index(key);
        let bucket = &mut self.buckets[index].0;
        let mut cheapest = u32::MAX;
        for (way, entry) in (0..).zip(*bucket) {
            let differs = ((entry.0[0] ^ key[0]) | (entry.0[1] ^ key[1])) & KEY_MASK;
            let worth = std::hint::select_unpredictable(differs == 0, 0, entry.work() + 1);
            cheapest = cheapest.min(worth * WAYS as u32 + way);
        }
        let slot = &mut bucket[cheapest as usize % WAYS];
        self.used += usize::from(slot.work() == 0);
        *slot = Entry::new(key, bounds, (nodes | 1).ilog2().min(62) + 1);
        if self.used > self.buckets.len() * WAYS / 2 && self.buckets.len() < self.most_buckets {
            self.double();
        }
    }

    /// Each entry either stays, or moves to the same way of its bucket's new twin.
    #[cold]
    fn double(&mut self) {
        let old = self.buckets.len();
        self.buckets.extend_from_within(..);
        for low in 0..old {
            for way in 0..WAYS {
                let stays = self.index(self.buckets[low].0[way].key()) == low;
                self.buckets[if stays { low + old } else { low }].0[way] = Entry::default();
            }
        }
    }
}
