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

    /// Whether the played move is this kind of square beside a corner.
    pub fn is_beside(&self, kind: &str, corner: &str) -> bool {
        let (start, played) = (self.start(), self.squares()[0]);
        start.empty_corner_by(played) == Some(at(corner))
            && start.is_x_square(played) == (kind == "an X")
    }

    /// Whether the played move flips a disk.
    pub fn flips(&self, disk: &str) -> bool {
        self.played.flips(0).contains(&at(disk))
    }

    pub fn reply_is(&self, square: &str) -> bool {
        self.played.moves[1] == Some(at(square))
    }

    /// Whether only the played move lets the other side play a square, and by flipping this disk.
    fn lets_in(&self, square: At, disk: At) -> bool {
        [self.start(), self.best.after(1)].iter().all(|it| !it.can_play(square, self.other()))
            && self.played.after(1).flips(square, self.other()).contains(&disk)
    }

    /// The same for a corner, where `instead` says what the best move does about corners.
    pub fn opens(&self, corner: &str, disk: At, instead: &str) -> bool {
        let is_new = |&it: &At| {
            [self.start(), self.best.after(1)].map(|board| board.can_play(it, self.other()))
                == [false, true]
        };
        self.lets_in(at(corner), disk)
            && instead.contains("a corner too") == CORNERS.iter().any(is_new)
    }

    /// The same for a move that the other side goes on to make.
    pub fn hands_over(&self, disk: At, words: &str) -> bool {
        self.played.makes(self.other(), words).is_some_and(|square| self.lets_in(square, disk))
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
            false => format!("In the line after {best}, {other} doesn't get it."),
        }
    }

    /// Whether the other side soon plays the best move's square, which it could or couldn't before.
    pub fn is_beaten(&self, was_open: bool) -> bool {
        let best = self.squares()[1];
        self.played.when(self.other(), best).is_some_and(|index| index < 4)
            && self.start().can_play(best, self.other()) == was_open
    }

    pub fn could_wait(&self, why: &str) -> bool {
        let played = self.squares()[0];
        let is_spare = self.start().free_moves(self.mover()).contains(&played)
            && !self.best.after(1).can_play(played, self.other());
        self.best.takes(self.mover(), played) && why.starts_with("since") == is_spare
    }

    /// Whether the reply spares a frontier disk that it flips after the best move, and perhaps before.
    pub fn is_poisoned(&self, reply: &str, disk: &str, was: bool) -> bool {
        let flips = |board: Board| board.flips(at(reply), self.other()).contains(&at(disk));
        self.reply_is(reply)
            && [self.start(), self.played.after(1), self.best.after(1)].map(flips)
                == [was, false, true]
            && !self.best.after(1).next_to(b'-', &[at(disk)]).is_empty()
    }

    /// Whether only the played move flips a disk that the mover needs, to play a square.
    pub fn costs(&self, square: At, disk: &str) -> bool {
        self.flips(disk)
            && !self.best.flips(0).contains(&at(disk))
            && self.start().flips(square, self.mover()).contains(&at(disk))
            && !self.played.after(1).can_play(square, self.mover())
    }

    /// Whether only the best move opens a square to the mover, by the disk and for the move that are said.
    pub fn prepares(&self, said: &[&str]) -> bool {
        let (square, after) = (at(said[0]), self.best.after(1));
        let disk = said[1].split_once("flips ").map(|it| at(&it.1[..2]));
        [self.start(), self.played.after(1), after].map(|it| it.can_play(square, self.mover()))
            == [false, false, true]
            && disk.is_none_or(|disk| !after.turned(disk).can_play(square, self.mover()))
            && self.best.makes(self.mover(), said[2]) == Some(square)
    }

    /// What is said is a frontier disk, and the safe moves that each of the two moves opens.
    pub fn is_loud(&self, said: &[&str]) -> bool {
        let opened = [&self.played, &self.best].map(|line| {
            let moves = line.after(1).safe_moves(self.other()).into_iter();
            moves.filter(|&it| !self.start().can_play(it, self.other())).count()
        });
        let flips = [&self.played, &self.best].map(|line| line.flips(0).contains(&at(said[0])));
        let few = said[2].strip_prefix("only ").map_or(0, number);
        flips == [true, false] && opened == [number(said[1]), few] && few < opened[0]
    }

    /// What is said is a region's parity, its size, and whether the best move goes into it.
    pub fn loses_parity(&self, said: &[&str], has_played: bool) -> bool {
        let last = |line: &Line, region: &[At]| {
            line.moves
                .iter()
                .rposition(|mv| mv.is_some_and(|at| region.contains(&at)))
                .map(|it| line.side(it))
        };
        self.start().all(b'-').into_iter().map(|it| self.start().region(it)).any(|region| {
            (said[0], number(said[1])) == (["even", "odd"][region.len() % 2], region.len())
                && self.squares().map(|it| region.contains(&it))
                    == [has_played, said[2].contains("goes in")]
                && [&self.played, &self.best].map(|it| last(it, &region))
                    == [self.other(), self.mover()].map(Some)
        })
    }

    /// The disks that end as the mover's in the best line, and as the other side's in the played one.
    pub fn lost_disks(&self) -> Vec<At> {
        let mut disks = self.best.after(usize::MAX).all(self.mover());
        disks.retain(|&it| self.played.after(usize::MAX).get(it) == Some(self.other()));
        disks
    }

    /// Whether a move of a line is the last to flip so many of those.
    pub fn settles(&self, line: &Line, index: Option<usize>, disks: &str) -> bool {
        let is_last =
            |disk: &&At| (0..line.moves.len()).rfind(|&it| line.flips(it).contains(disk)) == index;
        index.is_some() && self.lost_disks().iter().filter(is_last).count() == number(disks)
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

    pub fn diagonal(&self, square: &str) -> bool {
        let diagonal = if at(square).0 == at(square).1 {
            between((0, 0), (7, 7))
        } else {
            between((7, 0), (0, 7))
        };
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

    pub fn stoner(&self, x: &str, attack: &str) -> bool {
        let (x, attack, defender) = (at(x), at(attack), other(self.side));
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
            && CORNERS
                .iter()
                .any(|&it| (it.0 == attack.0 || it.1 == attack.1) && self.corner(&name(it)))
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
fn moments<'a>(line: &'a Line, words: &'a str) -> impl Iterator<Item = usize> + 'a {
    (1..=line.moves.len().max(8)).filter(move |&moves| {
        let last = moves.min(line.moves.len()) - 1;
        let side = side_name(line.side(last));
        let mv = line.moves[last].map_or("pass".into(), name);
        words == format!("after {side}'s {mv}") || last == 0 && words == "at once"
    })
}

fn side_name(side: u8) -> &'static str {
    if side == b'X' { "Black" } else { "White" }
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
