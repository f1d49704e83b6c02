//! A depth-limited search with a plain evaluation: for weak play, and for when a solve runs out.

use crate::Position;
use crate::bits::{self, BOARD, COLUMNS, EVEN_ROWS, ODD_ROWS, STEPS, above, lines, win_score};
use crate::budget::{Budget, Spent};

/// Beyond this depth, solving is quicker.
pub(crate) const DEEPEST: u32 = 12;

/// Values are in thousandths of a score, so every guess lies between the narrowest win and loss.
pub(crate) const UNIT: i32 = 1000;

/// The value of a position for its mover, looking `depth` moves ahead.
pub(crate) fn value(position: Position, depth: u32, budget: &mut Budget) -> Result<i32, Spent> {
    if position.is_lost() {
        return Ok(-UNIT * win_score(position.stones() as i32 - 1));
    }
    negamax(position, depth, -i32::MAX, i32::MAX, budget)
}

fn negamax(
    position: Position,
    depth: u32,
    mut alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> Result<i32, Spent> {
    budget.count_node()?;
    let Position { own, filled } = position;
    let stones = position.stones() as i32;
    if filled == BOARD {
        return Ok(0);
    } else if depth == 0 {
        return Ok(evaluate(position));
    } else if position.winning_moves() != 0 {
        return Ok(UNIT * win_score(stones));
    }
    // One move ahead, the opponent's win is still out of sight.
    let against = if depth > 1 { bits::threats(position.other(), filled) } else { 0 };
    let moves = bits::safe_moves(filled, against);
    if moves == 0 {
        return Ok(-UNIT * win_score(stones + 1));
    }

    let mut cells: [u64; COLUMNS] =
        [3, 2, 4, 1, 5, 0, 6].map(|column| moves & bits::column(column));
    if depth > 2 {
        cells.sort_by_key(|&cell| {
            std::cmp::Reverse(bits::threats(own | cell, filled | cell).count_ones())
        });
    }
    for cell in cells.into_iter().filter(|&cell| cell != 0) {
        alpha = alpha.max(-negamax(position.with(cell), depth - 1, -beta, -alpha, budget)?);
        if alpha >= beta {
            break;
        }
    }
    Ok(alpha)
}

fn evaluate(position: Position) -> i32 {
    let rows = if position.stones().is_multiple_of(2) { ODD_ROWS } else { EVEN_ROWS };
    let (own, other) = (position.own, position.other());
    let lead = prospects(own, other, rows) - prospects(other, own, BOARD ^ rows);
    UNIT * lead / (lead.abs() + 40)
}

/// Points for a player's open lines and threats. A threat counts most on `rows`, which the
/// player gets when the board fills up.
fn prospects(stones: u64, other: u64, rows: u64) -> i32 {
    let mut points = 0;
    for step in STEPS {
        let open = lines(BOARD & !other, step);
        points += (0..4).map(|place| (open & stones >> (place * step)).count_ones()).sum::<u32>();
    }
    let threats = bits::threats(stones, stones | other);
    let lasting = threats & rows & !above(bits::threats(other, stones | other));
    (points + 5 * threats.count_ones() + 12 * lasting.count_ones()) as i32
}
