use parlour_search::Shortlist;

use super::TicTacToe;
use crate::coach::Advice;
use crate::interface::rules::Rules;
use crate::opponents::strategy::Strategy;
use crate::{Limits, Ranking, Side, Status, Watch};

fn rank(game: &TicTacToe, limits: Limits) -> Ranking<u8> {
    game.rank(&mut (), limits, Watch::none())
}

fn position(moves: &str) -> TicTacToe {
    TicTacToe::default().after_moves(moves).unwrap()
}

/// Plain minimax, which counts the finished games and checks the table against each move.
fn minimax(game: &TicTacToe, games: &mut u32) -> i8 {
    let scores = game.moves().map(|cell| {
        let score = -minimax(&game.after(cell), games);
        assert_eq!(game.fate(cell).score, score, "{cell} in {game:?}");
        score
    });
    scores.max().unwrap_or_else(|| {
        *games += 1;
        game.final_score() as i8
    })
}

#[test]
fn the_table_equals_minimax_in_all_255_168_games() {
    let mut games = 0;
    assert_eq!(minimax(&TicTacToe::default(), &mut games), 0);
    assert_eq!(games, 255_168);
}

/// Follows every move of the opponent, and every first move that level 10 may choose.
fn never_loses(game: &TicTacToe, computer: Side) {
    match game.status() {
        Status::Turn(side) if side == computer && game.moves().count() < 9 => {
            let best = rank(game, Limits::NONE.shortlist(Shortlist::Best)).moves[0].mv;
            never_loses(&game.after(best), computer);
        }
        Status::Turn(_) => game.moves().for_each(|cell| never_loses(&game.after(cell), computer)),
        end => assert_ne!(end, Status::Won(!computer), "{game:?}"),
    }
}

#[test]
fn level_10_loses_no_game() {
    for computer in Side::BOTH {
        never_loses(&TicTacToe::default(), computer);
    }
}

#[test]
fn it_wins_at_once_and_loses_as_late_as_it_can() {
    assert_eq!(rank(&position("5219"), Limits::NONE).moves[0].score, 1.0);
    assert_eq!(rank(&position("1258"), Limits::NONE).moves[0].line, [9]);
    let lost = &rank(&position("125"), Limits::NONE).moves[0];
    assert_eq!((lost.mv, lost.score, lost.line.len()), (9, -1.0, 4));
}

#[test]
fn the_hint_names_wins_blocks_and_forks() {
    for (moves, expected) in [
        ("1258", "cell 9: a win   wins now, with 1-5-9\n"),
        ("125", "cell 9: a loss  blocks X's line; lets X fork at 4\n"),
        ("125", "cell 3: a loss  lets X win at 9"),
        ("1259", "cell 4: a win   forks: threatens 6 and 7 at once\n"),
        ("159", "cell 2: a draw  forces a block at 8\n"),
        ("159", "cell 3: a loss  forces a block at 7; lets X fork at 7"),
    ] {
        let game = position(moves);
        let hint = game.hint(&rank(&game, TicTacToe::HINT));
        assert!(hint.contains(expected), "{moves}:\n{hint}");
    }
}
