//! The geometry of the board, and what a person can count on it.

use parlour_reversi::{Color, Move, Position, Square, Squares};

use crate::Spot;

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;
const X_SQUARES: u64 = 0x0042_0000_0000_4200;
pub(super) const LEFT: u64 = 0x0101_0101_0101_0101;
pub(super) const RIGHT: u64 = LEFT << 7;
pub(super) const TOP: u64 = 0xff;
const BOTTOM: u64 = TOP << 56;
pub(super) const RIM: u64 = LEFT | RIGHT | TOP | BOTTOM;
pub(super) const EDGES: [(&str, u64); 4] =
    [("top", TOP), ("bottom", BOTTOM), ("left", LEFT), ("right", RIGHT)];
pub(super) const DIAGONALS: [u64; 2] = [0x8040_2010_0804_0201, 0x0102_0408_1020_4080];

/// Something to count for one side, of which more is better.
pub(super) trait Measure: Fn(Position, Color) -> i32 + Copy {}

impl<F: Fn(Position, Color) -> i32 + Copy> Measure for F {}

pub(super) fn size(squares: u64) -> i32 {
    squares.count_ones() as i32
}

pub(super) fn spots(squares: u64) -> Vec<Spot> {
    Squares(squares).map(|square| Spot { row: square.row(), col: square.col() }).collect()
}

/// The squares of a set, and all that touch them.
pub(super) fn around(set: u64) -> u64 {
    let rows = set | (set & !RIGHT) << 1 | (set & !LEFT) >> 1;
    rows | rows << 8 | rows >> 8
}

/// The squares of `set` that are joined to `from`, through one another.
pub(super) fn joined(from: u64, set: u64) -> u64 {
    let mut group = from;
    while around(group) & set & !group != 0 {
        group |= around(group) & set;
    }
    group
}

/// The groups of empty squares that touch one another.
pub(super) fn regions(position: Position) -> impl Iterator<Item = u64> {
    let mut rest = position.empties();
    std::iter::from_fn(move || {
        let region = joined(rest.next()?.bit(), rest.0);
        rest.0 &= !region;
        Some(region)
    })
}

/// The quarter of the board that a square is in, and its name.
pub(in super::super) fn quarter(square: Square) -> (&'static str, Vec<Spot>) {
    let (down, right) = (square.row() / 4, square.col() / 4);
    let name = [["top-left", "top-right"], ["bottom-left", "bottom-right"]][down][right];
    (name, spots(0x0f0f_0f0f << (32 * down + 4 * right)))
}

/// The empty corner that a square is next to.
pub(super) fn corner_beside(position: Position, square: Square) -> Option<Square> {
    Squares(around(square.bit()) & !square.bit() & CORNERS & position.empties().0).next()
}

/// The X-squares of the empty corners.
pub(super) fn x_squares(position: Position) -> u64 {
    around(CORNERS & position.empties().0) & X_SQUARES
}

/// The C-squares of the empty corners.
pub(super) fn c_squares(position: Position) -> u64 {
    around(CORNERS & position.empties().0) & RIM & !CORNERS
}

/// The position as it would be if it were this side's turn.
pub(super) fn for_turn_of(position: Position, color: Color) -> Position {
    let [black, white] = [Color::Black, Color::White].map(|color| position.discs(color));
    Position::new(black, white, color).expect("no square holds two disks")
}

/// The position as it would be if these disks had the other colour.
pub(super) fn turned_over(position: Position, disks: u64) -> Position {
    let [black, white] =
        [Color::Black, Color::White].map(|it| Squares(position.discs(it).0 ^ disks));
    Position::new(black, white, position.to_move()).expect("disks only change sides")
}

/// The disks that a move would flip, and that would still touch an empty square.
pub(super) fn outer_flips(position: Position, square: Square) -> u64 {
    position.place(square).map_or(0, |it| position.flips(square).0 & around(it.empties().0))
}

/// Where a side could play, if it were its turn.
pub(super) fn moves(position: Position, color: Color) -> u64 {
    for_turn_of(position, color).moves().0
}

/// Those of its moves that are on no X-square of an empty corner, and open no corner.
pub(super) fn safe_moves(position: Position, color: Color) -> u64 {
    let (position, shut) = (for_turn_of(position, color), CORNERS & !moves(position, !color));
    let opens_none = |&square: &Square| {
        position.play(Move::Place(square)).is_ok_and(|it| it.moves().0 & shut == 0)
    };
    let safe = Squares(position.moves().0 & !x_squares(position)).filter(opens_none);
    safe.fold(0, |set, square| set | square.bit())
}

/// A side's disks that touch an empty square.
pub(super) fn frontier(position: Position, color: Color) -> u64 {
    position.discs(color).0 & around(position.empties().0)
}

/// The empty squares that touch a side's disks, where the other side may come to have moves.
pub(super) fn exposure(position: Position, color: Color) -> u64 {
    position.empties().0 & around(position.discs(color).0)
}

/// A side's disks that can be seen never to flip: along each of the four lines through one, the
/// line is full, or it ends there, or it goes on with another such disk.
pub(super) fn stable(position: Position, color: Color) -> u64 {
    let beside = |set: u64, step: u32| match step {
        1 => (set & !RIGHT) << 1 | (set & !LEFT) >> 1,
        7 => (set & !LEFT) << 7 | (set & !RIGHT) >> 7,
        8 => set << 8 | set >> 8,
        _ => (set & !RIGHT) << 9 | (set & !LEFT) >> 9,
    };
    let axes = [(1, LEFT | RIGHT), (7, RIM), (8, TOP | BOTTOM), (9, RIM)].map(|(step, ends)| {
        let open = (0..7).fold(position.empties().0, |open, _| open | beside(open, step));
        (step, ends | !open)
    });
    let mut stable = 0;
    loop {
        let holds = |set, &(step, safe): &(u32, u64)| set & (safe | beside(stable, step));
        match axes.iter().fold(position.discs(color).0, holds) {
            more if more == stable => return stable,
            more => stable = more,
        }
    }
}

/// Those of its safe moves that the other side has no access to.
pub(super) fn free_moves(position: Position, color: Color) -> u64 {
    safe_moves(position, color) & !moves(position, !color)
}

/// Those of its safe moves that flip at most one disk which still touches an empty square.
pub(super) fn quiet_moves(position: Position, color: Color) -> u64 {
    let is_quiet = |&it: &Square| size(outer_flips(for_turn_of(position, color), it)) <= 1;
    Squares(safe_moves(position, color)).filter(is_quiet).fold(0, |set, it| set | it.bit())
}

/// A side's moves, less its frontier disks.
pub(super) fn room(position: Position, color: Color) -> i32 {
    size(moves(position, color)) - size(frontier(position, color))
}
