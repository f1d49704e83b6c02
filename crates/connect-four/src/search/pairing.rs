//! What a player can be sure of without search, by answering each move with its partner.
//!
//! The follower answers in the same column, and so gets every even-row cell that can't be played
//! yet (Allis's "claimeven"). The even-row cells that can be played now are paired with each other.
//!
//! That takes an even number of empty cells, as the second player has. The first player sets one
//! column aside, in which the same answers earn the odd rows, but its top cell has no partner. So
//! the plan holds for good if a threat seals that column, and otherwise until the column is full.

use crate::bits::{
    BOARD, EVEN_ROWS, ODD_ROWS, above, columns_of, first, lines, low_rows, playable,
};

/// The result of following, for the player who has just moved.
pub(crate) struct Pairing {
    /// The first cells of the lines that the opponent could still complete.
    pub(crate) unanswered: u64,
    /// Whether the follower is sure of `score`.
    pub(crate) holds: bool,
    pub(crate) score: u64,
    /// Whether the opponent can't win with the next `patience` stones.
    pub(crate) delays: bool,
}

/// `stones` and `threats` are the follower's. The opponent is to move, and can't win at once.
#[inline(always)]
pub(crate) fn follow(
    stones: u64,
    filled: u64,
    threats: u64,
    moved_first: bool,
    patience: u64,
) -> Pairing {
    let playable = playable(filled);
    let later = BOARD & !filled & !playable;

    let seal = lowest(threats & later & ODD_ROWS);
    let odd_column = lowest(playable & EVEN_ROWS);
    let aside = if !moved_first {
        0
    } else if seal == 0 {
        odd_column
    } else {
        seal
    };
    let lasting = !moved_first || seal != 0;
    // When that column is full, the follower has to open another, and concedes its rows.
    let turns = turns_to_fill(odd_column);
    let spare = if lasting || turns >= patience { 0 } else { lowest(playable & ODD_ROWS) };
    let long_enough = lasting || turns.wrapping_add(turns_to_fill(spare)) >= patience;
    let rows = (EVEN_ROWS ^ columns_of(aside)) & !columns_of(spare);

    let claimed = rows & later;
    let traps = threats & claimed;
    let out_of_reach = above(traps);

    // The opponent chooses which cell of the first pair to take. Any other pairs are conceded.
    let paired = rows & playable;
    let one = first(paired);
    let (a, b) = (stones | claimed | one, stones | claimed | first(paired ^ one));
    let (theirs_a, theirs_b) = (BOARD & !a & !out_of_reach, BOARD & !b & !out_of_reach);

    // A vertical line of empty cells is always cut by an answer.
    let mut unanswered = (lines(theirs_a, 1) | lines(theirs_b, 1)) & filled;
    for step in [8, 7, 9] {
        // A line is complete before any that lies straight above it.
        unanswered |= lines(theirs_a, step) & !above(lines(a, step));
        unanswered |= lines(theirs_b, step) & !above(lines(b, step));
    }

    // The opponent holds out longest by filling every cell except the traps and those under them.
    let unfilled = above(traps >> 1) | traps >> 1;
    let score = win_by_line(a).min(win_by_line(b)).max(u64::from(unfilled.count_ones() / 2));
    Pairing {
        unanswered,
        holds: lasting && unanswered == 0,
        score,
        delays: long_enough && unanswered == 0,
    }
}

/// One of the lowest of `cells`, which are all on odd rows or all on even ones.
#[inline(always)]
fn lowest(cells: u64) -> u64 {
    let cells = if cells & low_rows(4) == 0 { cells } else { cells & low_rows(4) };
    first(if cells & low_rows(2) == 0 { cells } else { cells & low_rows(2) })
}

/// 3 for a cell on the lowest two rows, 2 on the next two, 1 on the top two, and 0 for none.
#[inline(always)]
fn turns_to_fill(cells: u64) -> u64 {
    let reaches = |rows| u64::from(cells & low_rows(rows) != 0);
    reaches(6).wrapping_add(reaches(4)).wrapping_add(reaches(2))
}

/// The least score of a player who is sure of `cells`: the lower a line, the sooner it is complete.
#[inline(always)]
fn win_by_line(cells: u64) -> u64 {
    turns_to_fill(lines(cells, 8) | lines(cells, 7) | lines(cells, 9) << 3)
}
