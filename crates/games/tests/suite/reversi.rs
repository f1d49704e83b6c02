//! The board of characters: its methods, its move counts, and its twin of bitboards.

use parlour_games::reversi::{Color, InvalidMove, Reversi};
use parlour_reversi::{Move, Position, Square};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

/// A pass is a ply, and a finished game is a leaf.
fn leaves(game: &Reversi, color: Color, depth: u32) -> u64 {
    let moves: Vec<_> = game.valid_moves(color).collect();
    if depth == 1 {
        return moves.len().max(1) as u64;
    } else if moves.is_empty() {
        let is_over = game.best_move(!color).is_none();
        return if is_over { 1 } else { leaves(game, !color, depth - 1) };
    }
    let below = |(row, col)| {
        let mut next = game.clone();
        next.set_disk(row, col, color).unwrap();
        leaves(&next, !color, depth - 1)
    };
    moves.into_iter().map(below).sum()
}

#[test]
fn move_counts_match_the_published_ones_to_depth_9() {
    let counts: Vec<_> =
        (1..=9).map(|depth| leaves(&Reversi::new(), Color::Black, depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
}

#[test]
fn the_board_and_the_bitboards_agree_through_random_games() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let mut position = Position::START;
        while let Some(played) = position.moves().choose(&mut random) {
            let mut game = Reversi::from(position);
            for (row, col) in (0..64).map(|index| (index / 8, index % 8)) {
                let flips = position.flips(Square::new(row, col).unwrap());
                assert_eq!(game.result_of_move(row, col, game.turn()), flips.len(), "{position}");
            }
            game.set_disk(played.row(), played.col(), game.turn()).unwrap();
            position = position.play(Move::Place(played)).unwrap();
            assert_eq!(Position::from(&game), position);
            position = position.after_forced_pass();
        }
    }
}

#[test]
fn an_illegal_move_has_its_reason_and_changes_nothing() {
    let mut game = Reversi::new();
    for (row, col, reason) in [
        (8, 0, InvalidMove::OffBoard),
        (0, usize::MAX, InvalidMove::OffBoard),
        (3, 3, InvalidMove::Occupied),
        (2, 4, InvalidMove::FlipsNothing),
    ] {
        assert_eq!(game.set_disk(row, col, Color::Black), Err(reason));
        assert_eq!(game.result_of_move(row, col, Color::Black), 0);
    }
    assert_eq!(game, Reversi::new());
}

#[test]
fn the_greedy_move_flips_most_and_ties_go_to_the_lowest_row_then_column() {
    let board = |rows: [&str; 3]| {
        let text = format!("{:-<64} X", rows.concat());
        Reversi::from(text.parse::<Position>().unwrap())
    };
    let best = |rows| board(rows).best_move(Color::Black);
    assert_eq!(best(["XO------", "--------", "XOO-----"]), Some((2, 3, 2)));
    assert_eq!(best(["-----XO-", "--------", "XO------"]), Some((0, 7, 1)));
    assert_eq!(best(["--OXO---", "--------", "--------"]), Some((0, 1, 1)));
    assert_eq!(best(["OX------", "--------", "--------"]), None);
}

#[test]
fn reset_goes_back_to_the_start_and_print_marks_the_valid_moves() {
    let mut game = Reversi::new();
    game.set_disk(2, 3, Color::try_from('b').unwrap()).unwrap();
    let mut printed = Vec::new();
    game.print_board(&mut printed).unwrap();
    assert!(
        String::from_utf8(printed).unwrap().contains("\n2 |   |   | x | b | x |   |   |   |\n")
    );
    game.reset_board();
    assert_eq!(game, Reversi::new());
}
