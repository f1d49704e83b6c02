//! What the model is shown of a move. Each input picks a row of the network's table.

use parlour_reversi::book::{Key, Symmetry};
use parlour_reversi::{Color, Engine, Move, Position, Square, Squares};

use crate::games::reversi::tournaments::{Ends, played};
use crate::{Limits, Ranking, Stop};

/// A row of the table, and how much of it counts.
pub type Input = (u16, f32);

/// A move's values in disks, at each depth from 1.
pub type Values = [f32; DEPTH];

const DEPTH: usize = 3;
/// With this many empty squares or fewer, a good player counts to the end.
const COUNTED: usize = 10;

/// The board is turned so that the move is in the triangle a1-d1-d4, which has ten squares.
const PLACES: usize = 10;
const SETS: usize = 11;
const NUMBERS: usize = 14;
/// A number picks the two of so many rows that it lies between.
const KNOTS: usize = 12;
/// The ways to fill the other seven squares of an edge.
const EDGES: usize = 3usize.pow(7);

/// The table begins with the numbers' rows, some of which every move picks.
pub const NUMBER_ROWS: usize = NUMBERS * KNOTS;
const FIRST_EDGE: usize = NUMBER_ROWS + PLACES * SETS * 64;
/// The rows of the table.
pub const ROWS: usize = FIRST_EDGE + 4 * EDGES;

/// The values of a position's moves, in the order of their squares.
pub fn values(
    engine: &mut Engine,
    position: Position,
    ceiling: Limits,
    stop: &dyn Stop,
) -> Vec<Values> {
    let mut values = vec![[0.0; DEPTH]; position.moves().len()];
    let mut keep = |ranking: &Ranking<Move>| {
        for (square, values) in position.moves().zip(&mut values) {
            let ranked = ranking.moves.iter().find(|it| it.mv == Move::Place(square));
            let from = (ranking.depth as usize).clamp(1, DEPTH) - 1;
            values[from..].fill(ranked.map_or(0.0, |it| it.score));
        }
    };
    let depth = if position.empties().len() <= COUNTED { COUNTED } else { DEPTH };
    // With a limit on the nodes, a search leaves out no depth.
    let limits = Limits::NONE.depth(depth as u32).nodes(1_000_000).all_moves();
    engine.search(position, limits.within(ceiling), stop, &mut keep);
    values
}

/// Each move's inputs. In a fit, the game's own move is `left_out` of the tournaments' counts.
pub fn inputs(position: Position, values: &[Values], left_out: Option<Square>) -> Vec<Vec<Input>> {
    let best: Values = std::array::from_fn(|i| values.iter().fold(f32::MIN, |a, b| a.max(b[i])));
    let games = |(square, ends): (Square, Ends)| (square, ends.iter().sum::<u32>() as f32);
    let mut counts: Vec<_> = played(position).into_iter().map(games).collect();
    counts.extend(left_out.filter(|_| !counts.is_empty()).map(|square| (square, -1.0)));
    let total: f32 = counts.iter().map(|it| it.1).sum();

    let of_move = |(square, values): (Square, &Values)| {
        let change = Change::new(position, square);
        // Moves that mirror each other share their games.
        let key = |square| position.place(square).map(Key::of);
        let alike = counts.iter().filter(|it| key(it.0) == key(square));
        // The game that is left out may never have been counted.
        let share = (alike.map(|it| it.1).sum::<f32>().max(0.0) + 0.2) / (total + 1.0);
        // Each number is scaled to the knots. Roots give more of them to small values.
        let loss = |depth: usize| 2.0 * (best[depth] - values[depth]).sqrt();
        let lead = |value: f32| 5.5 + 0.8 * value.abs().sqrt().copysign(value);
        let count = |squares: u64| squares.count_ones() as f32;
        let numbers: [f32; NUMBERS] = [
            loss(0),
            loss(1),
            loss(2),
            lead(values[DEPTH - 1]),
            lead(best[DEPTH - 1]),
            if total > 0.0 { 1.0 + 10.0 * share.sqrt().sqrt() } else { 0.0 },
            0.7 * total.sqrt().sqrt(),
            count(change.empty) / 5.5,
            count(change.flips) - 1.0,
            0.7 * count(change.replies[1]),
            0.7 * count(change.moves[1]),
            count(change.replies[1] & !change.replies[0]),
            5.0 + count(change.moves[1]) - count(change.moves[0]),
            change.place() as f32,
        ];
        let mut inputs = Vec::with_capacity(128);
        change.add_shapes(&mut inputs);
        for (which, number) in numbers.into_iter().enumerate() {
            let number = number.clamp(0.0, KNOTS as f32 - 1.001);
            let (row, part) = (KNOTS * which + number as usize, number.fract());
            inputs.extend([(row as u16, 1.0 - part), (row as u16 + 1, part)]);
        }
        inputs
    };
    position.moves().zip(values).map(of_move).collect()
}

/// What a move does, on a board that is turned so that all its mirror images look the same.
struct Change {
    square: usize,
    /// Before the move.
    own: u64,
    other: u64,
    empty: u64,
    flips: u64,
    /// Where the mover and the opponent could play, before the move and after it.
    moves: [u64; 2],
    replies: [u64; 2],
}

impl Change {
    fn new(position: Position, square: Square) -> Self {
        let mover = position.to_move();
        let images = [square.bit(), position.discs(mover).0, position.discs(!mover).0];
        let [bits, owns, others] = images.map(Symmetry::images);
        let images = (0..Symmetry::ALL.len()).map(|i| (bits[i], owns[i], others[i]));
        let (bit, own, other) = images.min().expect("there are eight");

        let board = |own, other| {
            Position::new(Squares(own), Squares(other), Color::Black)
                .expect("no square has two disks")
        };
        let flips = Squares(bit).map(|square| board(own, other).flips(square).0).sum::<u64>();
        let sides = [(own, other), (own | flips | bit, other ^ flips)];
        Self {
            square: bit.trailing_zeros() as usize,
            own,
            other,
            empty: !(own | other),
            flips,
            moves: sides.map(|(own, other)| board(own, other).moves().0),
            replies: sides.map(|(own, other)| board(other, own).moves().0),
        }
    }

    fn place(&self) -> usize {
        [0, 3, 5, 6][self.square / 8] + self.square % 8
    }

    /// What is on each square, and the whole edge of a move that is on one.
    fn add_shapes(&self, inputs: &mut Vec<Input>) {
        const FILE_A: u64 = 0x0101_0101_0101_0101;
        let Self { square, own, other, empty, flips, moves, replies } = *self;
        let beside = empty | (empty << 1 & !FILE_A) | (empty & !FILE_A) >> 1;
        let frontier = beside | beside << 8 | beside >> 8;
        let sets: [u64; SETS] = [
            own & frontier,
            own & !frontier,
            other & !flips & frontier,
            other & !flips & !frontier,
            flips & frontier,
            flips & !frontier,
            replies[0] & replies[1],
            replies[0] & !replies[1],
            replies[1] & !replies[0],
            moves[1],
            moves[0] & !moves[1],
        ];
        for (which, set) in sets.into_iter().enumerate() {
            let first = (NUMBER_ROWS + 64 * (SETS * self.place() + which)) as u16;
            inputs.extend(Squares(set).map(|it| (first + it.bit().trailing_zeros() as u16, 1.0)));
        }
        if square < 4 {
            let digits = (0..8).filter(|&it| it != square);
            let edge = digits.fold(0, |sum, it| 3 * sum + (own >> it & 1) + 2 * (other >> it & 1));
            inputs.push(((FIRST_EDGE + EDGES * square) as u16 + edge as u16, 1.0));
        }
    }
}
