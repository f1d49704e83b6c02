//! Moves as every format spells them, and how well a list of them fits a position.

use parlour_reversi::{Move, Position, Square};

const PASSES: [&str; 4] = ["pass", "pa", "ps", "@@@@"];

/// This many legal moves in a row don't come about by chance.
pub(crate) const SURELY_MOVES: usize = 5;

/// The move that `text` starts with, and its length.
#[inline]
pub(crate) fn leading_move(text: &[u8]) -> Option<(Move, usize)> {
    if let Some(square) = square(text) {
        return Some((Move::Place(square), 2));
    }
    matches!(text.first()?, b'p' | b'P' | b'@').then_some(())?;
    let leads = |pass: &&str| {
        text.get(..pass.len()).is_some_and(|start| start.eq_ignore_ascii_case(pass.as_bytes()))
    };
    PASSES.into_iter().find(leads).map(|pass| (Move::Pass, pass.len()))
}

fn square(text: &[u8]) -> Option<Square> {
    let [col, row] = *text.first_chunk()?;
    Square::new(row.wrapping_sub(b'1').into(), col.to_ascii_lowercase().wrapping_sub(b'a').into())
}

/// Every letter and digit that could be a square, whatever stands around them.
pub(crate) fn squares_in(text: &(impl AsRef<[u8]> + ?Sized)) -> impl Iterator<Item = Square> {
    text.as_ref().windows(2).filter_map(square)
}

/// A field that holds exactly one move, where even `p` and `-` are clearly passes. It may have a
/// grade, as in `f5?!`.
pub(crate) fn one_move(word: &str) -> Option<Move> {
    if let Some(square) = square(word.as_bytes()).filter(|_| word.len() == 2) {
        return Some(Move::Place(square));
    }
    let word = word.trim_end_matches(['?', '!']);
    match leading_move(word.as_bytes()) {
        Some((mv, len)) if len == word.len() => Some(mv),
        _ => ["-", "--", "p", "pas", "パス"]
            .iter()
            .any(|p| word.eq_ignore_ascii_case(p))
            .then_some(Move::Pass),
    }
}

pub(crate) fn names_reversi(name: &str) -> bool {
    ["othello", "reversi", "standard"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// A square's two characters. This is much faster than `Display`.
pub(crate) fn spell(square: Square) -> [char; 2] {
    [b'a' + square.col() as u8, b'1' + square.row() as u8].map(char::from)
}

/// Whether a game can begin on this square.
pub(crate) fn opens(square: Square) -> bool {
    !Position::START.flips(square).is_empty()
}

/// The square as seen with the rows in reverse.
pub(crate) fn mirrored(square: Square) -> Square {
    Square::new(7 - square.row(), square.col()).expect("it is on the board")
}

/// How many of `squares` can be played in turn from `position`.
pub(crate) fn legal(position: Position, squares: impl IntoIterator<Item = Square>) -> usize {
    let play = |position: &mut Position, square| {
        *position =
            position.place(square).or_else(|| position.after_forced_pass().place(square))?;
        Some(())
    };
    squares.into_iter().scan(position, play).count()
}

/// Whether they all can.
pub(crate) fn all_legal(position: Position, squares: &[Square]) -> bool {
    legal(position, squares.iter().copied()) == squares.len()
}

/// How well some squares can be played in turn from a position. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Whole,
    /// They can, if one move is changed or added.
    ButForOne,
    Poor,
}

pub(crate) fn fit(mut position: Position, squares: &[Square]) -> Fit {
    if all_legal(position, squares) {
        return Fit::Whole;
    }
    for (at, &square) in squares.iter().enumerate() {
        position = position.after_forced_pass();
        let mut others =
            position.moves().filter_map(|other| position.play(Move::Place(other)).ok());
        if others.any(|next| all_legal(next, &squares[at..]) || all_legal(next, &squares[at + 1..]))
        {
            return Fit::ButForOne;
        }
        let Ok(next) = position.play(Move::Place(square)) else { break };
        position = next;
    }
    Fit::Poor
}
