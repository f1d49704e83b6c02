//! Every operation of every kernel, against a plain statement of what it should give.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::Squares;
use crate::eval::patterns::{DISK_SQUARES, FIRST_ROW, Lane, MOVE_SQUARES, VIEWS};
use crate::testing::random_boards;

/// Calls a function with each kernel that this processor has, and the same other arguments.
macro_rules! on_every_kernel {
    ($check:ident($($argument:expr),*)) => {
        for set in InstructionSet::available() {
            with_kernel!(set, |kernel| $check(kernel, $($argument),*));
        }
    };
}

#[test]
fn the_portable_kernel_and_any_that_was_asked_for_are_tested() {
    let names: Vec<_> = InstructionSet::available().map(|set| set.to_string()).collect();
    let wanted = std::env::var("PARLOUR_TEST_INSTRUCTIONS").unwrap_or("portable".into());
    assert!(names.contains(&wanted), "{wanted} is not among {names:?}");
}

/// The disks flipped from an empty square, by walking away from it in each direction.
fn walked_flips(board: Board, square: Square) -> u64 {
    let directions = (-1..=1).flat_map(|rows| (-1..=1).map(move |cols| (rows, cols)));
    directions.fold(0, |flips, (rows, cols)| {
        let step = |from: &Square| {
            Square::new(from.row().wrapping_add_signed(rows), from.col().wrapping_add_signed(cols))
        };
        let mut run = 0;
        for next in std::iter::successors(step(&square), step) {
            if board.other & next.bit() == 0 {
                return if board.own & next.bit() == 0 { flips } else { flips | run };
            }
            run |= next.bit();
        }
        flips
    })
}

#[test]
fn moves_and_flips_are_those_of_the_rules() {
    fn check(kernel: impl Kernel, board: Board) {
        let (held, moves) = (kernel.hold(board), Squares(kernel.moves(board)));
        for square in Squares(board.empty()) {
            let (flips, walked) = (Disks::flips(held, square), walked_flips(board, square));
            assert_eq!(flips.bits(), walked, "{board:?} {square}");
            assert_eq!(moves.contains(square), walked != 0, "{board:?} {square}");
            // The next move is made from all lanes, and not only the one that `bits` reads.
            let (child, plain) = (held.play(square, flips), board.play(square, walked));
            assert_eq!(child.bits(), plain, "{board:?} {square}");
            assert_eq!(Disks::reach(child) & plain.empty(), plain.moves(), "{board:?} {square}");
        }
    }
    for board in random_boards(2_000) {
        on_every_kernel!(check(board));
    }
}

#[test]
fn the_last_move_flips_as_many_as_the_rules_say() {
    fn check(kernel: impl Kernel, own: u64, square: Square) {
        let board = Board { own: own & !square.bit(), other: !own & !square.bit() };
        let counts = [board, board.pass()].map(|side| side.flips(square).count_ones() as u8);
        assert_eq!(kernel.disks(board.own).last_flips(square), counts, "{board:?}");
    }
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for square in Squares(u64::MAX) {
        for _ in 0..200 {
            let own = rng.random();
            on_every_kernel!(check(own, square));
        }
    }
}

#[test]
fn rows_are_the_patterns_read_as_numbers() {
    fn number(lane: &Lane, bits: u64, base: u16) -> u16 {
        let digits = lane.iter().flatten().map(|&square| u16::from(Squares(bits).contains(square)));
        digits.rev().fold(0, |number, digit| number * base + digit)
    }
    fn check(kernel: impl Kernel, board: Board) {
        let (moves, replies) = (board.moves(), board.pass().moves());
        let disks =
            DISK_SQUARES.map(|it| number(&it, board.own, 3) + 2 * number(&it, board.other, 3));
        let marks = MOVE_SQUARES.map(|it| {
            number(&it, board.empty(), 5) + number(&it, moves, 5) + 2 * number(&it, replies, 5)
        });
        let counts = DISK_SQUARES[..VIEWS].iter().map(|edge| {
            let quarter = |square: Square| (square.row() / 4, square.col() / 4);
            let near =
                Squares(board.empty()).filter(|&it| Some(quarter(it)) == edge[0].map(quarter));
            17 * board.empties() as u16 + near.count() as u16
        });
        let numbers = disks.into_iter().chain(marks).chain(counts).enumerate();
        let rows: Vec<_> = numbers.map(|(lane, it)| it + FIRST_ROW[lane / VIEWS] as u16).collect();
        assert_eq!(kernel.rows(board, moves, replies).as_flattened(), rows, "{board:?}");
    }
    for board in random_boards(2_000) {
        on_every_kernel!(check(board));
    }
}

#[test]
fn products_are_exact_up_to_the_largest_weights_and_inputs() {
    fn check(kernel: impl Kernel, weights: &HiddenWeights, inputs: &[i16; WIDTH]) {
        let weight = |unit: usize, i: usize| i32::from(weights[i / 2][unit][i % 2]);
        let sum = |unit| (0..WIDTH).map(|i| weight(unit, i) * i32::from(inputs[i])).sum();
        assert_eq!(kernel.multiply(weights, inputs), std::array::from_fn::<i32, HIDDEN, _>(sum));
    }
    for weight in [i16::MIN, i16::MAX] {
        on_every_kernel!(check(&[[[weight; 2]; _]; _], &[255; WIDTH]));
    }
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for _ in 0..50 {
        let (weights, inputs) = (rng.random(), rng.random::<[u8; WIDTH]>().map(i16::from));
        on_every_kernel!(check(&weights, &inputs));
    }
}

#[test]
fn dot_products_are_exact_up_to_the_largest_weights_and_inputs() {
    fn check(kernel: impl Kernel, inputs: [i8; 64], weights: [i8; 64]) {
        let products = inputs.iter().zip(weights).map(|(&a, b)| i32::from(a) * i32::from(b));
        assert_eq!(kernel.dot(&inputs, &weights), products.sum::<i32>());
    }
    for weight in [i8::MIN, i8::MAX] {
        on_every_kernel!(check([i8::MAX; 64], [weight; 64]));
    }
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..50 {
        let (inputs, weights) = (rng.random::<[i8; 64]>().map(|it| it & i8::MAX), rng.random());
        on_every_kernel!(check(inputs, weights));
    }
}
