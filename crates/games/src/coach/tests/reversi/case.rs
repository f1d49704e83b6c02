//! What can be seen in two lines of Reversi, on the slow board.

use super::super::number;
use super::board::{At, Board, CORNERS, Line, at, between, name, other, touch};

pub struct Case {
    pub played: Line,
    pub best: Line,
}

impl Case {
    pub fn mover(&self) -> u8 {
        self.played.side(0)
    }

    pub fn other(&self) -> u8 {
        self.played.side(1)
    }

    pub fn start(&self) -> Board {
        self.played.boards[0]
    }

    /// The squares of the played move and the best.
    pub fn squares(&self) -> [At; 2] {
        [&self.played, &self.best].map(|line| line.moves[0].unwrap())
    }

    pub fn best_name(&self) -> String {
        name(self.squares()[1])
    }

    /// The other side, in the played line and not in the best.
    pub fn allowed(&self) -> Trap<'_> {
        Trap { side: self.other(), with: &self.played, without: &self.best }
    }

    /// The mover, in the best line and not in the played one.
    pub fn missed(&self) -> Trap<'_> {
        Trap { side: self.mover(), with: &self.best, without: &self.played }
    }

    /// Whether the played move is this kind of square beside a corner, and the best move isn't.
    pub fn is_beside(&self, kind: &str, corner: &str) -> bool {
        let (start, [played, best]) = (self.start(), self.squares());
        start.empty_corner_by(played) == Some(at(corner))
            && match kind {
                "an X" => start.is_x_square(played) && !start.is_x_square(best),
                _ => !start.is_x_square(played) && start.empty_corner_by(best).is_none(),
            }
    }

    /// Whether something is counted as `said`, and the best line has the wider lead in it.
    pub fn counts(&self, said: &[&str], worth: i32, of: impl Fn(Board, u8) -> Vec<At>) -> bool {
        let numbers: Vec<_> = said[1..].iter().map(|it| number(it)).collect();
        let lead = |pair: &[usize]| worth * (pair[0] as i32 - pair[1] as i32);
        let counted = |moves| {
            let boards = [self.played.after(moves), self.best.after(moves)];
            boards.map(|board| [self.mover(), self.other()].map(|side| of(board, side).len()))
        };
        // It says little to count the moves to choose from among the last few squares.
        let has_room =
            |moves| !said[1].contains("move") || self.played.after(moves).all(b'-').len() >= 8;
        moments(&self.played, said[0])
            .any(|moves| counted(moves).concat() == numbers && has_room(moves))
            && lead(&numbers[2..]) > lead(&numbers[..2])
    }

    /// Whether the other side takes a corner in the played line alone, and `why_not` says how the
    /// best move prevents that.
    pub fn gives(&self, corner: &str, why_not: &str) -> bool {
        self.allowed().corner_for_good(corner) && why_not == self.how_best_keeps(corner)
    }

    pub fn how_best_keeps(&self, corner: &str) -> String {
        let (best, other) = (self.best_name(), side_name(self.other()));
        match best == corner {
            true => format!("{best} takes that corner first."),
            false => format!("In the line after {best}, {other} doesn't get {corner}."),
        }
    }

    pub fn takes_first(&self) -> bool {
        let [played, best] = self.squares();
        self.played.takes(self.other(), best) && self.best.takes(self.mover(), played)
    }

    pub fn is_shut_by_best(&self, reply: &str, was_open: bool) -> bool {
        self.played.moves[1] == Some(at(reply))
            && self.start().can_play(at(reply), self.other()) == was_open
            && !self.best.after(1).can_play(at(reply), self.other())
    }

    pub fn is_loud(&self, flips: &str, touched: [usize; 2]) -> bool {
        let touches = |line: &Line| line.after(1).next_to(b'-', &line.outer_flips(0)).len();
        self.played.outer_flips(0) == squares(flips)
            && [touches(&self.played), touches(&self.best)] == touched
            && touched[0] > touched[1]
    }
}

/// Something that a side gets in one line, and not in the other.
pub struct Trap<'a> {
    side: u8,
    with: &'a Line,
    without: &'a Line,
}

impl Trap<'_> {
    fn only(&self, has: impl Fn(&Line) -> bool) -> bool {
        has(self.with) && !has(self.without)
    }

    pub fn corner(&self, corner: &str) -> bool {
        CORNERS.contains(&at(corner)) && self.only(|line| line.takes(self.side, at(corner)))
    }

    /// The same, where the other line doesn't just break off with the corner there for the taking,
    /// and doesn't give the side another corner in its place as soon.
    pub fn corner_for_good(&self, corner: &str) -> bool {
        let is_open = |line: &Line, at| line.after(usize::MAX).can_play(at, self.side);
        let is_instead = |(index, square): (usize, At)| {
            let is_offered = self.with.placed(other(self.side)).any(|it| touch(it.1, square));
            CORNERS.contains(&square)
                && Some(index) <= self.with.when(self.side, at(corner))
                && !(self.with.takes(self.side, square) || is_open(self.with, square) || is_offered)
        };
        self.corner(corner)
            && !is_open(self.without, at(corner))
            && !self.without.placed(self.side).any(is_instead)
    }

    pub fn wipe_out(&self, square: At) -> bool {
        self.only(|line| line.after(usize::MAX).all(other(self.side)).is_empty())
            && self.with.moves.last() == Some(&Some(square))
    }

    pub fn wedge(&self, wedge: &str, corner: &str) -> bool {
        let (row, col) = at(wedge);
        let flanks = if row % 7 == 0 {
            [(row, col - 1), (row, col + 1)]
        } else {
            [(row - 1, col), (row + 1, col)]
        };
        let wedges = |line: &Line| {
            let is_flanked = |index: usize| {
                flanks.map(|it| line.after(index + 1).get(it)) == [Some(other(self.side)); 2]
            };
            line.when(self.side, (row, col)).is_some_and(is_flanked)
        };
        let when = |name| self.with.when(self.side, at(name));
        let shares_edge = at(corner).0 == row || at(corner).1 == col;
        self.only(wedges) && self.corner(corner) && shares_edge && when(wedge) < when(corner)
    }

    pub fn diagonal(&self, square: &str, ends: &str) -> bool {
        let diagonal = between(at(&ends[..2]), at(&ends[3..]));
        let controls = |line: &Line, (index, square): (usize, At)| {
            let is_whole = |moves| {
                diagonal.iter().all(|&it| line.after(moves).get(it) != Some(other(self.side)))
            };
            diagonal.contains(&square)
                && line.after(index).is_x_square(square)
                && is_whole(index + 1)
                && is_whole(index + 2)
        };
        self.only(|line| line.placed(self.side).any(|turn| controls(line, turn)))
            && self
                .with
                .placed(self.side)
                .any(|turn| turn.1 == at(square) && controls(self.with, turn))
    }

    pub fn stoner(&self, said: &[&str]) -> bool {
        let (x, attack, defender) = (at(said[0]), at(said[1]), other(self.side));
        let (Some(first), Some(second)) =
            (self.with.when(self.side, x), self.with.when(self.side, attack))
        else {
            return false;
        };
        let board = self.with.after(second + 1);
        let mut captures = board.moves(defender);
        captures.retain(|&it| board.flips(it, defender).contains(&attack));
        first < second
            && self.with.after(first).is_x_square(x)
            && !captures.is_empty()
            && captures.iter().all(|&it| board.flips(it, defender).contains(&x))
            && self.corner(said[2])
            && [said[3], said[4]] == [said[1], said[0]]
    }

    pub fn swindle(&self, first: &str, second: &str) -> bool {
        let (first, second) = (at(first), at(second));
        let is_swindle = |index: usize| {
            self.with.after(index).region(first) == [first.min(second), first.max(second)]
                && !self.with.after(index + 1).can_play(second, other(self.side))
        };
        self.with.when(self.side, first).is_some_and(is_swindle)
            && self.only(|line| line.takes(self.side, first) && line.takes(self.side, second))
    }

    pub fn pass(&self, when: &str) -> bool {
        let passes = |line: &Line, index: usize| {
            line.side(index) != self.side && line.moves.get(index) == Some(&None)
        };
        moments(self.with, when).any(|moves| passes(self.with, moves))
            && self.only(|line| (0..line.moves.len()).any(|index| passes(line, index)))
    }

    pub fn no_safe_move(&self, when: &str) -> bool {
        moments(self.with, when).any(|moves| {
            self.with.side(moves) != self.side
                && self.only(|line| line.after(moves).safe_moves(other(self.side)).is_empty())
        })
    }
}

/// After how many moves of a line words such as `after White's c4` hold. All are at the end, if
/// they name its last move.
pub fn moments<'a>(line: &'a Line, words: &'a str) -> impl Iterator<Item = usize> + 'a {
    (1..=line.moves.len().max(8)).filter(move |&moves| {
        let last = moves.min(line.moves.len()) - 1;
        let side = side_name(line.side(last));
        let mv = line.moves[last].map_or("pass".into(), name);
        words == format!("after {side}'s {mv}")
            || last == 0 && ["at once", "after it"].contains(&words)
    })
}

fn side_name(side: u8) -> &'static str {
    if side == b'X' { "Black" } else { "White" }
}

pub fn squares(list: &str) -> Vec<At> {
    list.split([',', ' ']).filter(|word| word.len() == 2).map(at).collect()
}

pub fn edge(name: &str) -> Vec<At> {
    let (from, to) = match name {
        "top" => ("a1", "h1"),
        "bottom" => ("a8", "h8"),
        "left" => ("a1", "a8"),
        _ => ("h1", "h8"),
    };
    between(at(from), at(to))
}

pub fn has_five(board: Board, side: u8, name: &str) -> bool {
    let marks = edge(name).into_iter().map(|it| char::from(board.get(it).unwrap()));
    let marks = marks.collect::<String>().replace(char::from(side), "#");
    marks == "-#####--" || marks == "--#####-"
}

pub fn is_sum(line: &Line, terms: &str, total: &str) -> bool {
    let own = |moves| line.after(moves).all(line.side(0)).len() as i32;
    let term = |(index, mv): (usize, &Option<At>)| {
        Some(format!("{} {:+}", name((*mv)?), own(index + 1) - own(index)))
    };
    let end = line.after(usize::MAX);
    line.moves.iter().enumerate().filter_map(term).collect::<Vec<_>>().join(", ") == terms
        && total.parse() == Ok(own(usize::MAX) - own(0))
        && end.moves(b'X').len() + end.moves(b'O').len() == 0
}
