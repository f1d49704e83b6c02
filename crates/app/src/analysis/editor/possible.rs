//! Whether cells that were filled by hand are a position, and if they aren't, why not.

use std::collections::HashSet;

use parlour_games::{Game, Kind, Layout, Piece, Setup, Side, Spot, View};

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
        let pieces = cells.cells().filter_map(|it| Some((it.0, owner(cells, it.0)?)));
        return match game.position_with(&pieces.collect::<Vec<_>>()) {
            Ok(state) => Verdict { game: start_from(game, &state.position()), fault: None },
            Err(fault) => Verdict { game: None, fault: Some(fault) },
        };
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
