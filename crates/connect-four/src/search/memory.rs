//! What a search remembers: bounds on scores, and which moves have worked lately.

use super::node::Node;
use super::order::RATING_UNIT;
use super::table::Table;
use crate::bits;

/// About half of a core's own cache.
const SHALLOW_BYTES: usize = 512 << 10;
const SHALLOW_HORIZON: i32 = 13;
/// The bonus of the last answer to the opponent's move, and of a cell that always works.
const ANSWER_BONUS: i32 = RATING_UNIT * 6 / 10;
const SUCCESS_BONUS: i32 = RATING_UNIT * 14 / 10;
/// A cell's success is averaged over about this many chances.
const SPAN: i32 = 16;

pub(crate) struct Memory {
    /// For nodes far from the horizon.
    deep: Table,
    /// For the many nodes near it, which are quicker to search again than to fetch from main memory.
    shallow: Table,
    pub(super) history: History,
}

impl Memory {
    pub(crate) fn new(bytes: usize) -> Self {
        Self {
            deep: Table::new(bytes),
            shallow: Table::new(bytes.min(SHALLOW_BYTES)),
            history: History::new(),
        }
    }

    #[inline(always)]
    pub(super) fn table(&mut self, horizon: i32) -> &mut Table {
        if horizon > SHALLOW_HORIZON { &mut self.deep } else { &mut self.shallow }
    }

    /// Costly entries are never pushed out by cheap ones, so those of old searches would clog the
    /// tables. This drops them between searches.
    pub(crate) fn make_room(&mut self) {
        for table in [&mut self.deep, &mut self.shallow] {
            if table.is_crowded() {
                table.clear();
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        self.deep.clear();
        self.shallow.clear();
        self.history = History::new();
    }
}

/// The moves that have ended searches lately, by player and cell. Trying them again pays twice:
/// they are often good, and the same answers lead to positions that the table already has.
pub(super) struct History {
    /// A running share of the chances that each cell had.
    success: [[i32; 64]; 2],
    /// The last answer to each of the opponent's cells.
    answer: [[u8; 64]; 2],
}

impl History {
    fn new() -> Self {
        Self { success: [[0; 64]; 2], answer: [[0; 64]; 2] }
    }

    /// What to add to the rating of the move to `cell`.
    #[inline(always)]
    pub(super) fn bonus(&self, node: &Node, cell: u64) -> i32 {
        let (player, bit) = (node.stones as usize % 2, cell.trailing_zeros() as usize % 64);
        let answered = usize::from(self.answer[player][node.last as usize % 64]) == bit;
        self.success[player][bit] + i32::from(answered) * ANSWER_BONUS
    }

    /// Notes that the move to `cell` ended the search of `node`.
    #[inline(always)]
    pub(super) fn reward(&mut self, node: &Node, cell: u64) {
        if !node.has_choice() {
            return;
        }
        let player = node.stones as usize % 2;
        let bit = cell.trailing_zeros();
        self.answer[player][node.last as usize % 64] = bit as u8;
        for column in 0..bits::COLUMNS {
            // A column without a move fades the unused last slot.
            let index = (node.moves & bits::column(column) | 1 << 63).trailing_zeros();
            self.success[player][index as usize] -= self.success[player][index as usize] / SPAN;
        }
        self.success[player][bit as usize % 64] += SUCCESS_BONUS / SPAN;
    }
}
