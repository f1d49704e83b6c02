//! A position as the search sees it, and all of its children at once.

use super::pairing;
use crate::Position;
use crate::bits::{self, BOARD, win_score};

/// One for each column, and a spare that makes a whole vector.
pub(crate) const LANES: usize = 8;

const COLUMN_CELLS: [u64; LANES] = {
    let mut cells = [0; LANES];
    let mut index = 0;
    while index < bits::COLUMNS {
        cells[index] = bits::column(index);
        index += 1;
    }
    cells
};

/// A position in which the mover can't win at once.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// The mover's stones.
    pub(crate) own: u64,
    pub(crate) filled: u64,
    /// The moves that don't lose at once.
    pub(crate) moves: u64,
    pub(crate) stones: i32,
    /// The bit of the opponent's last move, as a clue for ordering.
    pub(crate) last: u32,
}

impl Node {
    pub(crate) fn new(Position { own, filled }: Position) -> Self {
        let moves = bits::safe_moves(filled, bits::threats(own ^ filled, filled));
        Self { own, filled, moves, stones: filled.count_ones() as i32, last: 0 }
    }

    #[inline(always)]
    pub(crate) fn has_choice(&self) -> bool {
        self.moves != bits::first(self.moves)
    }

    /// The opponent's stones.
    #[inline(always)]
    pub(crate) fn other(&self) -> u64 {
        self.own ^ self.filled
    }
}

/// What follows from each move of a node, by column. Scores are for the node's mover.
#[repr(align(64))]
pub(crate) struct Children {
    /// The cell played, or 0 where there is no safe move.
    pub(crate) cell: [u64; LANES],
    /// The mover's threats after the move.
    pub(crate) threats: [u64; LANES],
    /// The replies that don't lose at once.
    pub(crate) replies: [u64; LANES],
    /// The opponent's lines that following doesn't stop.
    pub(crate) unanswered: [u64; LANES],
    /// A score that the move is sure to reach.
    pub(crate) floor: [i64; LANES],
}

impl Children {
    #[inline(always)]
    pub(crate) fn of(node: &Node, target: i32) -> Self {
        let zero = [0; LANES];
        let mut all =
            Self { cell: zero, threats: zero, replies: zero, unanswered: zero, floor: [0; LANES] };
        let next_move_wins = i64::from(win_score(node.stones + 2));
        let worst = i64::from(-win_score(node.stones + 3));
        let moved_first = node.stones % 2 == 0;
        // The opponent needs a win with one of this many stones to keep the mover below the target.
        let patience = (win_score(node.stones + 1) + target.min(0)).max(0);
        let survival = i64::from(patience - win_score(node.stones + 1)).max(worst);
        let patience = patience as u64;
        for (lane, column) in COLUMN_CELLS.into_iter().enumerate() {
            let cell = node.moves & column;
            let (stones, filled) = (node.own | cell, node.filled | cell);
            let threats = bits::threats(stones, filled);
            let replies = bits::safe_moves(filled, threats);
            let pairing = pairing::follow(stones, filled, threats, moved_first, patience);
            let floor = if pairing.delays { survival } else { worst };
            let floor = if pairing.holds { pairing.score as i64 } else { floor };
            let floor = if replies == 0 { next_move_wins } else { floor };
            all.cell[lane] = cell;
            all.threats[lane] = threats;
            all.replies[lane] = replies;
            all.unanswered[lane] = pairing.unanswered;
            all.floor[lane] = if cell == 0 { worst } else { floor };
        }
        all
    }

    /// The node after the move in `lane`.
    #[inline(always)]
    pub(crate) fn node(&self, parent: &Node, lane: usize) -> Node {
        let filled = parent.filled | self.cell[lane];
        Node {
            own: parent.other(),
            filled,
            moves: self.replies[lane],
            stones: parent.stones + 1,
            last: self.cell[lane].trailing_zeros(),
        }
    }

    /// The table's key for each child.
    #[inline(always)]
    pub(crate) fn keys(&self, parent: &Node) -> Keys {
        let mut keys = Keys([[0; LANES]; 2]);
        for lane in 0..LANES {
            let cell = self.cell[lane];
            [keys.0[0][lane], keys.0[1][lane]] = key(parent.other(), parent.filled | cell);
        }
        keys
    }
}

/// The two words of each child's key.
#[repr(align(64))]
pub(crate) struct Keys([[u64; LANES]; 2]);

impl Keys {
    #[inline(always)]
    pub(crate) fn get(&self, lane: usize) -> [u64; 2] {
        [self.0[0][lane], self.0[1][lane]]
    }
}

/// Identifies a position by all that can still matter: the columns' heights, and the stones that
/// may yet be part of a four. Positions that differ only in the other stones, or by a mirror, share it.
#[inline(always)]
fn key(own: u64, filled: u64) -> [u64; 2] {
    let other = own ^ filled;
    let mover = own & bits::in_lines(BOARD & !other) | filled.wrapping_add(bits::BOTTOM);
    let waiter = other & bits::in_lines(BOARD & !own);
    let (mirrored_mover, mirrored_waiter) = (bits::mirror(mover), bits::mirror(waiter));
    let flip = mirrored_mover < mover;
    [if flip { mirrored_mover } else { mover }, if flip { mirrored_waiter } else { waiter }]
}
