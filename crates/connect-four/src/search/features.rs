//! The counts by which the ordering network judges a move.

use super::node::{Children, LANES, Node};
use crate::bits::{self, BOARD, EVEN_ROWS, ODD_ROWS, STEPS, above, lines, low_rows, spread};

const PER_PLAYER: usize = 16;
pub(crate) const COUNTS: usize = 2 * PER_PLAYER + 4;
/// The counts are packed four to a word, which keeps a child's counts in its own lane.
const WORDS: usize = COUNTS / 4;

/// The counts of each child of a node.
#[repr(align(64))]
pub(crate) struct Features([[u64; LANES]; WORDS]);

impl Features {
    #[inline(always)]
    pub(crate) fn of(node: &Node, children: &Children) -> Self {
        let mut words = [[0; LANES]; WORDS];
        let other = node.other();
        let other_threats = bits::threats(other, node.filled);
        let own_rows = if node.stones % 2 == 0 { ODD_ROWS } else { EVEN_ROWS };
        for (lane, &cell) in children.cell.iter().enumerate() {
            let (own, filled) = (node.own | cell, node.filled | cell);
            let (own_threats, other_threats) = (children.threats[lane], other_threats & !cell);
            [words[0][lane], words[1][lane], words[2][lane], words[3][lane]] =
                player(own, filled, own_threats, other_threats, own_rows);
            [words[4][lane], words[5][lane], words[6][lane], words[7][lane]] =
                player(other, filled, other_threats, own_threats, BOARD ^ own_rows);
            let playable = bits::playable(filled);
            words[8][lane] = counts([
                children.replies[lane],
                children.unanswered[lane],
                playable & EVEN_ROWS,
                playable,
            ]);
        }
        Self(words)
    }

    #[inline(always)]
    pub(crate) fn get(&self, lane: usize, index: usize) -> i16 {
        (self.0[index / 4][lane] >> (16 * (index % 4))) as i16
    }
}

#[inline(always)]
fn counts(sets: [u64; 4]) -> u64 {
    let count = |index: usize| u64::from(sets[index].count_ones()) << (16 * index);
    count(0) | count(1) | count(2) | count(3)
}

/// One player's prospects. `rows` are those that the player tends to get when the board fills up.
#[inline(always)]
fn player(stones: u64, filled: u64, threats: u64, against: u64, rows: u64) -> [u64; 4] {
    let playable = bits::playable(filled);
    // Play can't go past a cell that both need, or past a threat to the cell straight above it.
    let empty = BOARD & !filled & !above(threats & against) & !(against << 1);
    let threats = threats & empty;

    let mut open_lines = 0u64;
    // The cells that would make a threat, and those that would make two.
    let (mut makers, mut forks) = (0, 0);
    for step in STEPS {
        let open = lines(stones | empty, step);
        let (either, both) = (stones | stones >> step, stones & stones >> step);
        let one = either | either >> (2 * step);
        let two = both | both >> (2 * step) | either & either >> (2 * step);
        let on_own_rows = lines(stones | empty & (rows | playable), step);
        open_lines = open_lines.wrapping_add(counts([open, open & one, open & two, on_own_rows]));
        let cells = spread(open & two, step) & empty & !threats;
        forks |= makers & cells;
        makers |= cells;
    }
    let lowest = threats & !above(against);
    [
        open_lines,
        counts([makers & rows, makers & !rows, makers & playable, makers & playable << 1]),
        counts([threats & rows, threats & !rows, threats & playable << 1, above(lowest & rows)]),
        counts([
            makers & (threats << 1 | threats >> 1),
            makers & makers >> 1,
            forks,
            makers & rows & low_rows(4),
        ]),
    ]
}
