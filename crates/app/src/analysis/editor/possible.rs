//! Whether cells that were filled by hand are a position, and if they aren't, why not.

use std::collections::HashSet;

use parlour_games::{Game, Kind, Layout, Piece, Setup, Side, Spot, View};

use crate::screen::plural;

/// What some cells come to.
pub struct Verdict {
    /// With none, they can't be analysed.
    pub game: Option<Game>,
    /// Why no game could have led to them, as a clause.
    pub fault: Option<String>,
}

fn owner(cells: &View, spot: Spot) -> Option<Side> {
    let Piece::Of(side) = cells.cell(spot)?.piece? else { return None };
    Some(side)
}

fn start_from(game: &'static Kind, position: &str) -> Option<Game> {
    Game::of(Setup::new(game).with_position(Some(position))).ok()
}

/// `to_move` counts only in Reversi. Elsewhere the number of pieces tells whose turn it is.
pub fn judge(game: &'static Kind, cells: &View, to_move: Side) -> Verdict {
    if cells.layout != Layout::Discs {
        let found = by_turns(game, cells);
        return Verdict { fault: found.as_ref().err().cloned(), game: found.ok() };
    }
    // The rules of Reversi work on any board, and composed problems make use of that.
    let letter = |side: Option<Side>| side.map_or('-', |side| ['X', 'O'][side.index()]);
    let board: String = cells.cells().map(|it| letter(owner(cells, it.0))).collect();
    let position = format!("{board} {}", letter(Some(to_move)));
    Verdict { game: start_from(game, &position), fault: reversi_fault(cells) }
}

/// The faults that can be seen without a search. A board that has none may still be unreachable.
fn reversi_fault(cells: &View) -> Option<String> {
    let name =
        |spot: Spot| format!("{}{}", cells.column_labels[spot.col], cells.row_labels[spot.row]);
    let centre = [(3, 3), (3, 4), (4, 3), (4, 4)].map(|(row, col)| Spot { row, col });
    if let Some(&empty) = centre.iter().find(|&&spot| owner(cells, spot).is_none()) {
        return Some(format!(
            "{} is empty, but the four disks in the centre never leave",
            name(empty)
        ));
    }
    // A move needs two disks in a row beside it: one to flip, and one to close the line.
    let mut placed = HashSet::from(centre);
    loop {
        let follows_two = |spot: &Spot| {
            let along = |down: isize, right: isize| Spot {
                row: spot.row.wrapping_add_signed(down),
                col: spot.col.wrapping_add_signed(right),
            };
            let mut ways = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
            ways.any(|(down, right)| {
                [1, 2].iter().all(|far| placed.contains(&along(down * far, right * far)))
            })
        };
        let disks = cells.cells().filter(|it| it.1.piece.is_some()).map(|it| it.0);
        let left: Vec<_> = disks.filter(|spot| !placed.contains(spot)).collect();
        match left.iter().copied().find(follows_two) {
            Some(spot) => placed.insert(spot),
            None => {
                return left
                    .first()
                    .map(|&it| format!("the disk on {} could have flipped nothing", name(it)));
            }
        };
    }
}

/// The position in a game whose positions are the moves that lead to them.
fn by_turns(game: &'static Kind, cells: &View) -> Result<Game, String> {
    let drops = cells.layout == Layout::Drop;
    let pieces: Vec<_> = cells.cells().filter_map(|it| Some((it.0, owner(cells, it.0)?))).collect();
    let [first, second] = Side::BOTH.map(|side| pieces.iter().filter(|it| it.1 == side).count());
    if first != second && first != second + 1 {
        let [one, other] = game.sides.map(|side| side.name);
        let first = plural(first, if drops { "counter" } else { "mark" });
        return Err(format!(
            "{one} has {first} and {other} has {second}, but {one} begins, and so must have as \
             many as {other} or one more"
        ));
    }
    let name = |spot: Spot| if drops { spot.col + 1 } else { 3 * spot.row + spot.col + 1 };
    let search = Orders { pieces: &pieces, drops };
    let mut has_order = pieces.is_empty();
    // Whether the game ended too soon depends only on which piece came last.
    for last in 0..pieces.len() {
        let Some(order) = search.ending_with(last) else { continue };
        let moves: String = order.iter().map(|&at| name(pieces[at].0).to_string()).collect();
        has_order = true;
        if let Some(game) = start_from(game, &moves) {
            return Ok(game);
        }
    }
    match has_order {
        true if pieces.is_empty() => start_from(game, "").ok_or_else(String::new),
        true => {
            Err("a line was complete before the last move, and the game would have ended there"
                .into())
        }
        false => {
            Err("the counters can't have been dropped by turns: too many of one colour lie low"
                .into())
        }
    }
}

/// A search for an order in which the two sides could have placed these pieces by turns.
struct Orders<'a> {
    pieces: &'a [(Spot, Side)],
    /// Whether a piece needs the one below it.
    drops: bool,
}

impl Orders<'_> {
    fn ending_with(&self, last: usize) -> Option<Vec<usize>> {
        let (all, mut order) = ((1 << self.pieces.len()) - 1, Vec::new());
        let found = self.can_lift(all, last)
            && self.empty(all ^ 1 << last, &mut order, &mut HashSet::new());
        order.push(last);
        found.then_some(order)
    }

    /// Whether a piece can be the latest of those that are `left`.
    fn can_lift(&self, left: u64, at: usize) -> bool {
        let (spot, side) = self.pieces[at];
        let covers = |other: usize| left >> other & 1 == 1 && self.pieces[other].0.col == spot.col;
        // Pieces come in reading order, so those above one come before it.
        left >> at & 1 == 1
            && side.index() != left.count_ones() as usize % 2
            && !(self.drops && (0..at).any(covers))
    }

    /// Takes back the pieces that are `left`, and lists them in the order of play.
    fn empty(&self, left: u64, order: &mut Vec<usize>, tried: &mut HashSet<u64>) -> bool {
        if left == 0 || !tried.insert(left) {
            return left == 0;
        }
        let mut pieces = (0..self.pieces.len()).filter(|&at| self.can_lift(left, at));
        pieces
            .find(|at| self.empty(left ^ 1 << at, order, tried))
            .map(|at| order.push(at))
            .is_some()
    }
}
