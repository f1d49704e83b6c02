//! A depth-limited search with a plain evaluation: for weak play, and for when a solve runs out.

use crate::bits::{self, BOARD, COLUMNS, EVEN_ROWS, ODD_ROWS, STEPS, above, lines, win_score};
use crate::budget::{Budget, Spent};
use crate::{Position, Sight};

/// Beyond this depth, solving is quicker.
pub(crate) const DEEPEST: u32 = 12;

/// Values are in thousandths of a score, so every guess lies between the narrowest win and loss.
pub(crate) const UNIT: i32 = 1000;

/// The value of a position for its mover, looking `depth` moves ahead along the lines in `sight`.
pub(crate) fn value(
    position: Position,
    sight: Sight,
    depth: u32,
    budget: &mut Budget,
) -> Result<i32, Spent> {
    if sight.other.has_four(position.other()) {
        return Ok(-UNIT * win_score(position.stones() as i32 - 1));
    }
    negamax(position, sight, depth, -i32::MAX, i32::MAX, budget)
}

fn negamax(
    position: Position,
    sight: Sight,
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
        return Ok(evaluate(position, sight));
    } else if sight.own.threats(own, filled) & bits::playable(filled) != 0 {
        return Ok(UNIT * win_score(stones));
    }
    // One move ahead, the opponent's win is still out of sight.
    let against = if depth > 1 { sight.other.threats(position.other(), filled) } else { 0 };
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
        let reply = negamax(position.with(cell), sight.passed(), depth - 1, -beta, -alpha, budget)?;
        alpha = alpha.max(-reply);
        if alpha >= beta {
            break;
        }
    }
    Ok(alpha)
}

fn evaluate(position: Position, sight: Sight) -> i32 {
    let rows = if position.stones().is_multiple_of(2) { ODD_ROWS } else { EVEN_ROWS };
    let (own, other) = (position.own, position.other());
    let ours = sight.own.threats(own, position.filled);
    let theirs = sight.other.threats(other, position.filled);
    let lead = prospects([own, other], [ours, theirs], rows)
        - prospects([other, own], [theirs, ours], BOARD ^ rows);
    UNIT * lead / (lead.abs() + 40)
}

/// Points for a player's open lines and threats. A threat counts most on `rows`, which the
/// player gets when the board fills up.
fn prospects([stones, other]: [u64; 2], [threats, against]: [u64; 2], rows: u64) -> i32 {
    let mut points = 0;
    for step in STEPS {
        let open = lines(BOARD & !other, step);
        points += (0..4).map(|place| (open & stones >> (place * step)).count_ones()).sum::<u32>();
    }
    let lasting = threats & rows & !above(against);
    (points + 5 * threats.count_ones() + 12 * lasting.count_ones()) as i32
}
