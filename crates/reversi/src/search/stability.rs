//! Disks that can never be flipped, which bound the final score.

use crate::board::{Board, RIM};

const SIDES: u64 = 0x8181_8181_8181_8181;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// For each axis, its shift and the squares where its lines end.
const AXES: [(u32, u64); 4] = [(1, SIDES), (7, RIM), (8, ENDS), (9, RIM)];

/// The squares whose line along one axis has no empty square, leaving aside the lines' ends.
#[inline(always)]
fn full_lines(empty: u64, step: u32, ends: u64) -> u64 {
    let (mut up, mut down) = (empty, empty);
    let (mut open_up, mut open_down) = (!ends, !ends);
    for jump in [step, 2 * step, 4 * step] {
        up |= open_up & up << jump;
        down |= open_down & down >> jump;
        open_up &= open_up << jump;
        open_down &= open_down >> jump;
    }
    !(up | down)
}

/// Some of the opponent's stable disks: on each axis, their line is full, or ends there, or goes on
/// with another stable disk.
#[inline(always)]
fn stable(board: Board) -> u64 {
    let mut safe = [0; 4];
    for (safe, (step, ends)) in safe.iter_mut().zip(AXES) {
        *safe = full_lines(board.empty(), step, ends) | ends;
    }
    let mut stable = 0;
    loop {
        let mut more = board.other;
        for (safe, (step, _)) in safe.into_iter().zip(AXES) {
            // A shift that wraps lands on the end of a line, which is safe anyway.
            more &= safe | stable << step | stable >> step;
        }
        if more == stable {
            return stable;
        }
        stable = more;
    }
}

/// An upper bound on the score in disks that is at most `alpha`, if stable disks give one.
#[inline(always)]
pub(super) fn cut(board: Board, alpha: i32) -> Option<i32> {
    let bound = |disks: u64| 64 - 2 * disks.count_ones() as i32;
    // About one disk for each empty square is unstable, so without that many to spare, don't look.
    if bound(board.other) + 2 * board.empties() as i32 > alpha {
        return None;
    }
    Some(bound(stable(board))).filter(|&bound| bound <= alpha)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Squares;
    use crate::testing::random_boards;

    /// The disks that some line of play flips, whoever moves in whatever order.
    fn ever_flipped(board: Board) -> u64 {
        let moves = [board, board.pass()].into_iter().flat_map(|side| {
            Squares(side.moves()).map(move |square| (side, square, side.flips(square)))
        });
        moves.fold(0, |all, (side, square, flips)| {
            all | flips | ever_flipped(side.play(square, flips))
        })
    }

    #[test]
    fn no_stable_disk_is_ever_flipped() {
        let mut found = 0;
        for board in random_boards(6_000).filter(|board| board.empties() <= 5) {
            assert_eq!(stable(board) & ever_flipped(board), 0, "{board:?}");
            found += stable(board).count_ones();
        }
        assert!(found > 1_000);
    }
}
