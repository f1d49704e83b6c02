//! Flips on the frontier, which give the other side moves and take away the mover's own.

use parlour_reversi::{Color, Position, Squares};

use super::access::{CROWDED, a_move};
use super::line::Turn;
use super::measures::{
    CORNERS, LEFT, RIGHT, RIM, TOP, joined, moves, outer_flips, safe_moves, size,
};
use super::{Contrast, Finding, Way};
use crate::games::reversi::themes;
use crate::interface::text::plural;

/// The fewest frontier disks in a straight line that make a wall.
const WALL: i32 = 4;

/// A move that opens more squares to the other side than the best one does.
pub(super) fn loud(it: &Contrast) -> Option<Finding> {
    let (played, best, _, other) = it.cast();
    let [loud, quiet] = [played, best].map(|square| outer_flips(it.before, square));
    let opens = |after: Position| safe_moves(after, other) & !moves(it.before, other);
    let [many, few] = [&it.played, &it.best].map(|line| opens(line.after(1)));
    let [after_loud, after_quiet] =
        [&it.played, &it.best].map(|it| size(safe_moves(it.after(1), other)));
    // A corner is taken or given for its own sake, and flips along an edge matter for that edge.
    let has_no_corner = (best.bit() | few) & CORNERS == 0;
    let is_louder = size(many) > size(few)
        && after_loud > after_quiet
        && size(loud) >= size(quiet)
        && size(many) + size(loud) >= size(few) + size(quiet) + 3
        && has_no_corner;
    let loud = Some(loud & !it.before.flips(best).0 & !RIM)
        .filter(|_| is_louder && it.empties() > CROWDED)?;
    let disk = it.what_if.costliest(loud)?;
    let opened = format!("opens {} to {other}", plural(size(many), "new safe move"));
    let fewer = if few == 0 { "none".into() } else { format!("only {}", size(few)) };
    let wall = wall_through(it.before, other, disk.bit()).filter(|wall| wall & quiet == 0);
    let (theme, words) = match (wall, size(loud)) {
        (Some(_), _) => (
            themes::FRONTIER,
            [
                format!("{played} breaks through {other}'s wall at {disk}, and {opened}."),
                format!("{best} leaves the wall standing, and opens {fewer}."),
            ],
        ),
        (None, 1) => (
            themes::QUIET_MOVE,
            [
                format!("{played} flips {disk} on the frontier, and {opened}."),
                format!("{best} leaves that disk alone, and opens {fewer}."),
            ],
        ),
        (None, _) => (
            themes::FRONTIER,
            [
                format!("{played} flips {disk} and more of {other}'s frontier, and {opened}."),
                format!("{best} leaves those disks alone, and opens {fewer}."),
            ],
        ),
    };
    let is_the_cause = it.what_if.without_flips(disk.bit())
        || it.what_if.without_flips(loud)
        || it.looks_worse && size(loud) >= size(quiet) + 2;
    let helps = || it.what_if.helps(|_, after| size(opens(after)) <= size(few));
    let shown = it.first(Way::Allowed, 1);
    (is_the_cause && helps()).then_some(Finding { theme, marked: disk.bit() | many, shown, words })
}

/// A move that flips what the mover's other moves need.
pub(super) fn moves_lost(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, _) = it.cast();
    let [now, left, kept] =
        [it.before, it.played.after(1), it.best.after(1)].map(|it| safe_moves(it, mover));
    let (lost, flips) = (
        now & kept
            & it.best.squares_of(mover, 7)
            & !best.bit()
            & !played.bit()
            & !moves(it.played.after(1), mover),
        it.before.flips(played).0,
    );
    let square = Squares(lost).next()?;
    let disk = Squares(flips & it.before.flips(square).0 & !it.before.flips(best).0).next()?;
    let holds = size(kept) > size(left) && it.what_if.without_flips(disk.bit());
    let spares = |square, _| !it.before.flips(square).contains(disk);
    (holds && it.empties() > CROWDED && it.what_if.helps(spares)).then(|| Finding {
        theme: themes::MOBILITY,
        marked: square.bit() | disk.bit(),
        shown: it.first(Way::Allowed, 1),
        words: [
            format!("{played} flips {disk}, and so costs {mover} a safe move at {square} that it will soon need."),
            format!("After {best}, {mover} still has it."),
        ],
    })
}

/// A disk that only the played move flips, and that the other side's best play then runs through.
pub(super) fn one_too_many(it: &Contrast) -> Option<Finding> {
    let (played, best, _, other) = it.cast();
    let extra = it.before.flips(played).0 & !it.before.flips(best).0;
    let through = |turn: &Turn| turn.before.flips(turn.square).0 & extra;
    let turn = it.played.turns_of(other, 4).find(|turn| through(turn) != 0)?;
    let disk = it.what_if.costliest(through(&turn))?;
    let spares = |square, _| !it.before.flips(square).contains(disk);
    let is_new = it.best.takes(other, turn.square.bit(), turn.number + 2).is_none();
    (is_new && it.what_if.without_flips(disk.bit()) && it.what_if.helps(spares)).then_some(
        Finding {
            theme: themes::ACCESS,
            marked: disk.bit() | turn.square.bit(),
            shown: it.first(Way::Allowed, turn.number),
            words: [
                format!(
                    "{played} flips {disk}, which {other} then flips back with {}.",
                    a_move(it, &it.played, turn.number)?
                ),
                format!("{best} leaves that disk alone."),
            ],
        },
    )
}

/// A side's disks in a straight line that all have an empty square on the same side, if one of
/// `disks` is among them.
fn wall_through(position: Position, color: Color, disks: u64) -> Option<u64> {
    let (own, empty) = (position.discs(color).0, position.empties().0);
    Squares(disks).find_map(|disk| {
        let (row, column) = (TOP << (8 * disk.row()), LEFT << disk.col());
        let (left, right) = ((empty & !RIGHT) << 1, (empty & !LEFT) >> 1);
        let faces = [row & empty << 8, row & empty >> 8, column & left, column & right];
        let walls = faces.map(|face| joined(disk.bit() & face, own & face));
        walls.into_iter().find(|&wall| size(wall) >= WALL)
    })
}
