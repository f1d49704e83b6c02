//! Edax's FEN: rows from 8 down to 1, `p` for black and `P` for white, then `b` or `w`.

use parlour_reversi::Position;

pub(crate) fn parse(fen: &str) -> Option<Position> {
    let mut fields = fen.split_whitespace();
    let mut board = String::new();
    for row in fields.next()?.rsplit('/') {
        let start = board.len();
        for mark in row.chars() {
            board.push_str(match mark {
                'p' => "X",
                'P' => "O",
                _ => "--------".get(..mark.to_digit(10)? as usize)?,
            });
        }
        (board.len() == start + 8).then_some(())?;
    }
    (board + fields.next()?).parse().ok()
}

pub(crate) fn write(position: Position) -> String {
    let board = position.to_string().replace('X', "p").replace('O', "P");
    let mut fen = (0..8).rev().map(|row| &board[8 * row..][..8]).collect::<Vec<_>>().join("/");
    for empties in (1..=8).rev() {
        fen = fen.replace(&"-".repeat(empties), &empties.to_string());
    }
    fen + if board.ends_with('p') { " b - - 0 1" } else { " w - - 0 1" }
}
