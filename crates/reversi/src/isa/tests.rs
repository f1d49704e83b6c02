//! Every operation of every kernel, against a plain statement of what it should give.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::Squares;
use crate::eval::patterns::{DISK_SQUARES, FIRST_ROWS, Lane, MOVE_SQUARES, ROWS};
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

#[test]
fn moves_and_flips_are_those_of_the_rules() {
    fn check(kernel: impl Kernel, board: Board) {
        assert_eq!(kernel.moves(board), board.moves(), "{board:?}");
        for square in Squares(board.empty()) {
            let flips = board.flips_by_shifts(square.bit());
            assert_eq!(kernel.flips(board, square), flips, "{board:?} {square}");
            assert_eq!(flips != 0, Squares(board.moves()).contains(square), "{board:?} {square}");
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
        assert_eq!(kernel.last_flips(board.own, square), counts, "{board:?}");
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
        let marks = MOVE_SQUARES.map(|it| number(&it, moves, 2) + 16 * number(&it, replies, 2));
        let numbers = disks.into_iter().chain(marks).chain([board.empties() as u16; TURNS]);
        let rows: Vec<_> = numbers.zip(FIRST_ROWS).map(|(number, first)| number + first).collect();
        assert_eq!(kernel.rows(board, moves, replies).as_flattened(), rows, "{board:?}");
    }
    for board in random_boards(2_000) {
        on_every_kernel!(check(board));
    }
}

#[test]
fn bits_are_taken_lowest_first_and_lanes_work_apart() {
    fn check<K: Kernel>(kernel: K, board: Board) {
        let (mut left, mut squares) = (board.own, Squares(board.own));
        while left != 0 {
            let bits = kernel.take_bits(&mut left);
            let taken = (0..K::Lanes::LEN).map(|_| squares.next().map_or(0, Square::bit));
            let taken: Vec<_> = taken.collect();
            assert_eq!(left, squares.0, "{board:?}");

            let (mut wide, mut low) = ([0; 8], [0; 8]);
            bits.store(&mut wide);
            assert_eq!(wide[..taken.len()], taken, "{board:?}");
            mix(bits, board.other).store(&mut wide);
            mix(bits, board.other).store_low(&mut low);
            for (lane, &bit) in taken.iter().enumerate() {
                let mixed = mix(bit, board.other);
                assert_eq!((wide[lane], low[lane]), (mixed, mixed as u16), "{board:?}");
            }
        }
    }
    /// Uses every operation of [`Lanes`].
    fn mix<L: Lanes>(bit: L, other: u64) -> L {
        let other = bit.splat(other);
        let spread = (bit | bit << 3 | bit >> 5) ^ !other;
        (spread >> 1) + spread.count().times(77) - other.count().if_overlap(bit, other)
    }
    for board in random_boards(500) {
        on_every_kernel!(check(board));
    }
}

#[test]
fn the_least_gap_leads_to_the_next_key() {
    fn check(kernel: impl Kernel, keys: [u16; 8], from: u16) {
        let next = keys.iter().filter(|&&key| key >= from).min().or(keys.iter().min());
        assert_eq!(Some(&from.wrapping_add(kernel.least_gap(&keys, from))), next);
    }
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..1_000 {
        let (keys, from) = rng.random();
        on_every_kernel!(check(keys, from));
    }
}

#[test]
fn rows_are_summed_and_clipped() {
    fn check(kernel: impl Kernel, bytes: &[u8], rows: &Rows) {
        let sums = kernel.sum_rows(bytemuck::from_bytes(bytes), rows);
        for (input, sum) in sums.into_iter().enumerate() {
            let byte = |row: u16| bytes[usize::from(row) * WIDTH + input % WIDTH];
            let plain: i32 =
                rows.iter().map(|rows| i32::from(byte(rows[input / WIDTH])) - 128).sum();
            assert_eq!(i32::from(sum), plain.clamp(0, 127), "{rows:?}");
        }
    }
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut table = vec![0u16; ROWS * WIDTH / 2];
    let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut table);
    rng.fill(&mut bytes[2 * WIDTH..]);
    bytes[..WIDTH].fill(u8::MAX);
    for rows in [[[0; TURNS]; FEATURES], [[1; TURNS]; FEATURES]] {
        on_every_kernel!(check(bytes, &rows));
    }
    for _ in 0..200 {
        let rows = rng.random();
        on_every_kernel!(check(bytes, &rows));
    }
}

#[test]
fn products_are_exact_up_to_the_largest_weights_and_inputs() {
    fn check(kernel: impl Kernel, weights: &HiddenWeights, inputs: &[u8; INPUTS]) {
        let weight = |unit: usize, i: usize| i32::from(weights.by_group[i / 4][unit][i % 4]);
        let sum = |unit| (0..INPUTS).map(|i| weight(unit, i) * i32::from(inputs[i])).sum();
        assert_eq!(kernel.multiply(weights, inputs), std::array::from_fn::<i32, HIDDEN, _>(sum));
    }
    for weight in [i8::MIN, i8::MAX] {
        on_every_kernel!(check(&HiddenWeights::new([[[weight; 4]; _]; _]), &[127; INPUTS]));
    }
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for zeros in 0..=50 {
        let weights = HiddenWeights::new(rng.random());
        let inputs = [(); INPUTS].map(|()| match rng.random_ratio(zeros, 50) {
            true => 0,
            false => rng.random_range(0..128),
        });
        on_every_kernel!(check(&weights, &inputs));
    }
}
