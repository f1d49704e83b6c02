//! Comments on a Reversi board that is shown turned.

use parlour_reversi::Square;

/// Words that are true only of the board as it was when they were written.
const DIRECTIONS: [&str; 6] = ["top", "bottom", "left", "right", "row", "column"];

/// Words with the squares that they name as those are shown, or the other way round.
pub fn turn(text: &str, orientation: usize) -> String {
    let apart = |c: char| !c.is_alphanumeric();
    let turn = |piece: &str| {
        let word = piece.trim_end_matches(apart);
        let squares = word.as_bytes().chunks(2).map(|pair| str::from_utf8(pair).ok()?.parse().ok());
        match squares.collect::<Option<Vec<Square>>>() {
            Some(all) => {
                let turned = all.iter().map(|&it| turn_square(it, orientation));
                turned.collect::<String>() + &piece[word.len()..]
            }
            None => piece.into(),
        }
    };
    if orientation == 0 { text.into() } else { text.split_inclusive(apart).map(turn).collect() }
}

pub fn has_direction(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| DIRECTIONS.contains(&word))
}

/// A square's name in one of the first four orientations.
fn turn_square(square: Square, orientation: usize) -> String {
    let (row, col) = (square.row(), square.col());
    let (row, col) = if orientation & 1 == 0 { (row, col) } else { (col, row) };
    let (row, col) = if orientation & 2 == 0 { (row, col) } else { (7 - row, 7 - col) };
    Square::new(row, col).expect("it stays on the board").to_string()
}
