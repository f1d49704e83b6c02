//! Tic-tac-toe's levels. They differ in how far they look, and in the lines that they overlook.

use super::TicTacToe;
use super::rules::LINES;
use crate::interface::rules::Rules;
use crate::opponents::chooser::Chooser;
use crate::opponents::eye::{Direction, Eye, Line};
use crate::opponents::level::Rung;

pub(super) const LADDER: [Rung; 11] = [
    Rung(400, "It marks cells at random."),
    Rung(600, "It looks at its own lines only, and may miss one that it could finish."),
    Rung(690, "It often blocks a column or a row, but seldom a diagonal."),
    Rung(815, "It blocks most lines, but has never heard of a fork."),
    Rung(875, "It nearly always blocks, and sees some forks."),
    Rung(920, "It always blocks, but often misses a fork that uses a diagonal."),
    Rung(955, "It makes forks and stops most of yours."),
    Rung(975, "It plans from the first move, but may overlook a diagonal."),
    Rung(985, "It overlooks a diagonal only now and then."),
    Rung(990, "It very seldom overlooks anything."),
    Rung(995, "It never loses."),
];

/// How many moves a level looks ahead. A block takes 2, making a fork 3, and stopping one 4.
type Depth = i8;

const fn looks(depth: Depth, now: f64, later: f64) -> (Depth, Eye) {
    (depth, Eye { now, later })
}

const SKILLS: [(Depth, Eye); 9] = [
    looks(1, 0.65, 0.0),
    looks(2, 0.77, 0.0),
    looks(2, 0.38, 0.0),
    looks(4, 0.1, 0.6),
    looks(6, 0.0, 0.55),
    looks(6, 0.0, 0.35),
    looks(6, 0.0, 0.18),
    looks(6, 0.0, 0.1),
    looks(6, 0.0, 0.04),
];

/// A result in sight outweighs any taste for a cell.
const RESULT: f32 = 100.0;

/// A set of cells, with a bit for each.
type Cells = u16;

/// One side's marks, and the lines in which it is seen to have a chance.
struct Prospects {
    marks: Cells,
    lines: Vec<Cells>,
}

pub(super) fn choose(game: &TicTacToe, mut chooser: Chooser) -> Option<u8> {
    let (depth, eye) = chooser.among(&SKILLS);
    let notices = eye.in_game(&chooser);
    let [own, other] = [true, false].map(|is_own| {
        let side = if is_own { game.to_move() } else { !game.to_move() };
        let marks = cells((1..=9).filter(|&cell| game.at(cell) == Some(side)));
        let is_noticed = |&(line, number): &([u8; 3], u8)| {
            let direction = match line[1] - line[0] {
                1 => Direction::Row,
                3 => Direction::Column,
                _ => Direction::Diagonal,
            };
            let is_urgent = (cells(line) & marks).count_ones() == 2;
            notices(Line { number, direction, is_own, is_urgent })
        };
        let lines = LINES.into_iter().zip(0..).filter(is_noticed).map(|it| cells(it.0));
        Prospects { marks, lines: lines.collect() }
    });
    let (marks, lines) = ([own.marks, other.marks], [&own.lines[..], &other.lines[..]]);
    // Where a fork has come off, every move loses as soon. A person still blocks.
    let blocks = |cell: u8| depth > 1 && fills(other.marks | 1 << cell, &other.lines);
    let appeal = |cell: u8| {
        let worth = 2 * value(cell, marks, lines, depth) + i8::from(blocks(cell));
        // People like the centre best, and then a corner.
        let taste = LINES.iter().filter(|line| line.contains(&cell)).count() as f32;
        (cell, RESULT * f32::from(worth) + taste)
    };
    chooser.draw(game.moves().map(appeal))
}

fn cells(cells: impl IntoIterator<Item = u8>) -> Cells {
    cells.into_iter().map(|cell| 1 << cell).sum()
}

fn fills(marks: Cells, lines: &[Cells]) -> bool {
    lines.iter().any(|line| line & !marks == 0)
}

/// Above 0 if marking a cell wins within `depth` moves, and the more so the sooner. The mover's
/// marks and lines come first.
fn value(cell: u8, [own, other]: [Cells; 2], lines: [&[Cells]; 2], depth: Depth) -> i8 {
    let own = own | 1 << cell;
    if fills(own, lines[0]) {
        return depth;
    }
    let replies = (1..=9).filter(|reply| depth > 1 && (own | other) & 1 << reply == 0);
    let values = replies.map(|reply| value(reply, [other, own], [lines[1], lines[0]], depth - 1));
    -values.max().unwrap_or(0)
}
