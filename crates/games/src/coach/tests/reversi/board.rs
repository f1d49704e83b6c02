//! A slow board of Reversi that shares no code with the detectors.

/// A row and a column.
pub type At = (i32, i32);

const WAYS: [At; 8] = [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)];
pub const CORNERS: [At; 4] = [(0, 0), (0, 7), (7, 0), (7, 7)];

/// Each square holds `X`, `O` or `-`.
#[derive(Clone, Copy)]
pub struct Board([u8; 64]);

pub fn at(name: &str) -> At {
    let &[col, row] = name.as_bytes() else { panic!("{name:?} is no square") };
    (i32::from(row - b'1'), i32::from(col - b'a'))
}

pub fn name((row, col): At) -> String {
    format!("{}{}", char::from(b'a' + col as u8), row + 1)
}

pub fn other(side: u8) -> u8 {
    if side == b'X' { b'O' } else { b'X' }
}

pub fn touch(a: At, b: At) -> bool {
    (a.0 - b.0).abs().max((a.1 - b.1).abs()) == 1
}

/// The squares from one to another, in a straight line.
pub fn between(from: At, to: At) -> Vec<At> {
    let (down, right) = (to.0 - from.0, to.1 - from.1);
    let steps = 0..=down.abs().max(right.abs());
    steps.map(|step| (from.0 + step * down.signum(), from.1 + step * right.signum())).collect()
}

impl Board {
    pub fn new(position: &str) -> Self {
        Self(position.as_bytes()[..64].try_into().unwrap())
    }

    pub fn get(&self, (row, col): At) -> Option<u8> {
        ((0..8).contains(&row) && (0..8).contains(&col)).then(|| self.0[(row * 8 + col) as usize])
    }

    pub fn all(&self, mark: u8) -> Vec<At> {
        (0..64).map(|i| (i / 8, i % 8)).filter(|&at| self.get(at) == Some(mark)).collect()
    }

    fn ray(&self, from: At, way: At) -> impl Iterator<Item = At> {
        let squares = (1..).map(move |step| (from.0 + step * way.0, from.1 + step * way.1));
        squares.take_while(|&at| self.get(at).is_some())
    }

    pub fn flips(&self, from: At, side: u8) -> Vec<At> {
        let mut flips = Vec::new();
        for way in WAYS.into_iter().filter(|_| self.get(from) == Some(b'-')) {
            let run =
                self.ray(from, way).take_while(|&at| self.get(at) == Some(other(side))).count();
            if self.ray(from, way).nth(run).is_some_and(|end| self.get(end) == Some(side)) {
                flips.extend(self.ray(from, way).take(run));
            }
        }
        flips
    }

    pub fn can_play(&self, at: At, side: u8) -> bool {
        !self.flips(at, side).is_empty()
    }

    pub fn after(mut self, at: At, side: u8) -> Self {
        for (row, col) in self.flips(at, side).into_iter().chain([at]) {
            self.0[(row * 8 + col) as usize] = side;
        }
        self
    }

    /// The same with one disk of the other colour.
    pub fn turned(mut self, (row, col): At) -> Self {
        let disk = &mut self.0[(row * 8 + col) as usize];
        *disk = other(*disk);
        self
    }

    pub fn moves(&self, side: u8) -> Vec<At> {
        self.all(b'-').into_iter().filter(|&at| self.can_play(at, side)).collect()
    }

    pub fn empty_corner_by(&self, at: At) -> Option<At> {
        CORNERS.into_iter().find(|&corner| touch(corner, at) && self.get(corner) == Some(b'-'))
    }

    pub fn is_x_square(&self, at: At) -> bool {
        self.empty_corner_by(at).is_some_and(|corner| corner.0 != at.0 && corner.1 != at.1)
    }

    pub fn safe_moves(&self, side: u8) -> Vec<At> {
        let opens = |at, corner| {
            !self.can_play(corner, other(side))
                && self.after(at, side).can_play(corner, other(side))
        };
        let is_safe = |&at: &At| !self.is_x_square(at) && !CORNERS.iter().any(|&it| opens(at, it));
        self.moves(side).into_iter().filter(is_safe).collect()
    }

    pub fn free_moves(&self, side: u8) -> Vec<At> {
        self.safe_moves(side).into_iter().filter(|&at| !self.can_play(at, other(side))).collect()
    }

    /// The squares with this mark that touch any of `squares`.
    pub fn next_to(&self, mark: u8, squares: &[At]) -> Vec<At> {
        self.all(mark).into_iter().filter(|&at| squares.iter().any(|&it| touch(at, it))).collect()
    }

    /// The empty squares that are joined to one.
    pub fn region(&self, from: At) -> Vec<At> {
        let mut region = vec![from];
        while let Some(next) =
            self.next_to(b'-', &region).into_iter().find(|it| !region.contains(it))
        {
            region.push(next);
        }
        region.sort_unstable();
        region
    }

    pub fn stable(&self, side: u8) -> Vec<At> {
        let mut stable = Vec::new();
        loop {
            let is_held = |at: At, way: At| {
                let both = [way, (-way.0, -way.1)];
                let is_full = |way| self.ray(at, way).all(|it| self.get(it) != Some(b'-'));
                let is_backed =
                    |way| self.ray(at, way).next().is_none_or(|it| stable.contains(&it));
                both.into_iter().all(is_full) || both.into_iter().any(is_backed)
            };
            let mut held = self.all(side);
            held.retain(|&at| WAYS[..4].iter().all(|&way| is_held(at, way)));
            if held == stable {
                return stable;
            }
            stable = held;
        }
    }
}

/// A line of play. A pass is `None`.
#[derive(Clone)]
pub struct Line {
    pub moves: Vec<Option<At>>,
    /// Before each move, and after the last.
    pub boards: Vec<Board>,
    first: u8,
}

impl Line {
    pub fn new(start: Board, first: u8) -> Self {
        Self { moves: Vec::new(), boards: vec![start], first }
    }

    /// Who makes the move at this index.
    pub fn side(&self, index: usize) -> u8 {
        if index.is_multiple_of(2) { self.first } else { other(self.first) }
    }

    pub fn push(&mut self, mv: Option<At>) {
        let (board, side) = (self.after(usize::MAX), self.side(self.moves.len()));
        self.boards.push(mv.map_or(board, |at| board.after(at, side)));
        self.moves.push(mv);
    }

    pub fn after(&self, moves: usize) -> Board {
        self.boards[moves.min(self.moves.len())]
    }

    /// The index of the move on which a side plays a square.
    pub fn when(&self, side: u8, at: At) -> Option<usize> {
        self.moves.iter().position(|&mv| mv == Some(at)).filter(|&index| self.side(index) == side)
    }

    pub fn takes(&self, side: u8, at: At) -> bool {
        self.when(side, at).is_some()
    }

    /// Each disk that a side places, with its index.
    pub fn placed(&self, side: u8) -> impl DoubleEndedIterator<Item = (usize, At)> {
        let all = self.moves.iter().enumerate().filter_map(|(index, mv)| Some((index, (*mv)?)));
        all.filter(move |&(index, _)| self.side(index) == side)
    }

    pub fn flips(&self, index: usize) -> Vec<At> {
        let mv = self.moves.get(index).copied().flatten();
        mv.map_or(Vec::new(), |at| self.boards[index].flips(at, self.side(index)))
    }

    /// The square of a move such as `a quiet move at c4`, if a side makes it, and it is all that.
    pub fn makes(&self, side: u8, words: &str) -> Option<At> {
        let square =
            words.split([' ', ',']).find(|it| matches!(it.as_bytes(), [_, b'1'..=b'8'])).map(at)?;
        let index = self.when(side, square)?;
        let (before, after) = (self.after(index), self.after(index + 1));
        let wins = |&it: &At| {
            after.can_play(it, side) && !before.can_play(it, side) && self.takes(side, it)
        };
        let claims = [
            ("the corner", CORNERS.contains(&square)),
            ("wins a corner", CORNERS.iter().any(wins)),
            ("no reply beside it", after.next_to(b'-', &[square]).is_empty()),
            ("only safe move", before.safe_moves(side) == [square]),
            ("quiet", self.outer_flips(index).len() <= 1),
            ("no safe one", after.safe_moves(other(side)).is_empty()),
            ("edge", square.0 % 7 == 0 || square.1 % 7 == 0),
        ];
        claims.into_iter().all(|(claim, holds)| holds || !words.contains(claim)).then_some(square)
    }

    /// The flips of the move at this index that still touch an empty square.
    pub fn outer_flips(&self, index: usize) -> Vec<At> {
        let mut flips = self.flips(index);
        flips.retain(|&flip| !self.boards[index + 1].next_to(b'-', &[flip]).is_empty());
        flips.sort_unstable();
        flips
    }
}
