//! A line of play, with the positions along it.

use parlour_reversi::{Color, Move, Position, Square};

/// A move and the best play after it.
pub(super) struct Line {
    /// The first move's.
    pub(super) square: Square,
    moves: Vec<Move>,
    /// The position before each move, and the one after the last.
    positions: Vec<Position>,
}

/// One disk that is placed in a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    /// How many moves of the line are made once this one is. Passes count.
    pub(super) number: usize,
    pub(super) by: Color,
    pub(super) square: Square,
    pub(super) before: Position,
    pub(super) after: Position,
}

impl Line {
    /// A line that is legal, and doesn't begin with a pass.
    pub(super) fn new(before: Position, moves: &[Move]) -> Option<Self> {
        let Move::Place(square) = *moves.first()? else { return None };
        let mut positions = vec![before];
        for &mv in moves {
            positions.push(positions.last()?.play(mv).ok()?);
        }
        Some(Self { square, moves: moves.to_vec(), positions })
    }

    pub(super) fn len(&self) -> usize {
        self.moves.len()
    }

    /// How many of its moves are known: all, if it ends the game.
    pub(super) fn known(&self) -> usize {
        if self.end().is_some() { usize::MAX } else { self.len() }
    }

    /// The position after so many moves, or after the last.
    pub(super) fn after(&self, moves: usize) -> Position {
        self.positions[moves.min(self.len())]
    }

    /// The final position, if the line reaches it.
    pub(super) fn end(&self) -> Option<Position> {
        Some(self.after(usize::MAX)).filter(|last| last.is_over())
    }

    /// Its first moves.
    pub(super) fn first(&self, moves: usize) -> Vec<Move> {
        self.moves[..moves.min(self.len())].into()
    }

    /// The point after so many of its moves, in words: `at once`, or `after White's c4`.
    pub(super) fn when(&self, moves: usize) -> String {
        match moves - 1 {
            0 => "at once".into(),
            last => format!("after {}'s {}", self.positions[last].to_move(), self.moves[last]),
        }
    }

    pub(super) fn turns(&self) -> impl DoubleEndedIterator<Item = Turn> {
        self.moves.iter().enumerate().filter_map(|(index, &mv)| {
            let Move::Place(square) = mv else { return None };
            let (before, after) = (self.positions[index], self.positions[index + 1]);
            Some(Turn { number: index + 1, by: before.to_move(), square, before, after })
        })
    }

    /// One side's turns among the first `moves`.
    pub(super) fn turns_of(&self, color: Color, moves: usize) -> impl Iterator<Item = Turn> {
        self.turns().filter(move |turn| turn.by == color && turn.number <= moves)
    }

    /// The squares that one side plays among the first `moves`.
    pub(super) fn squares_of(&self, color: Color, moves: usize) -> u64 {
        self.turns_of(color, moves).fold(0, |set, turn| set | turn.square.bit())
    }

    /// The squares that one side plays anywhere in the line.
    pub(super) fn all_of(&self, color: Color) -> u64 {
        self.squares_of(color, usize::MAX)
    }

    /// The turn on which a side plays one of `squares`, if it does among the first `moves`.
    pub(super) fn takes(&self, color: Color, squares: u64, moves: usize) -> Option<Turn> {
        self.turns_of(color, moves).find(|turn| turn.square.bit() & squares != 0)
    }

    /// The answer to the first move, unless that is a pass.
    pub(super) fn reply(&self) -> Option<Turn> {
        self.turns().find(|turn| turn.number == 2)
    }

    /// After how many moves a side has passed, for each of its passes.
    pub(super) fn passes_of(&self, color: Color) -> impl Iterator<Item = usize> {
        let is_pass = move |&number: &usize| {
            self.moves[number - 1] == Move::Pass && self.positions[number - 1].to_move() == color
        };
        (1..=self.len()).filter(is_pass)
    }
}
