//! What Tic-tac-toe says at the console.

use super::{KIND, TicTacToe};
use crate::interface::move_wording::MoveWording;
use crate::interface::rules::Rules;
use crate::interface::text::{join, list};
use crate::interface::wording::{self, Wording};
use crate::{Passage, Side, Voice};

impl Wording for TicTacToe {
    fn aim(&self) -> String {
        "Three marks in a line win.".into()
    }

    fn rules(&self) -> String {
        "X and O take turns to mark a free cell. The first to have three in a line,\n\
         across, down or diagonal, wins. A full grid with no such line is a draw."
            .into()
    }

    fn board(&self) -> String {
        let cell = |cell: u8| match self.at(cell).map(|side| KIND.side(side).name) {
            Some(mark) if self.is_winning(cell) => format!("[{mark}]"),
            Some(mark) => format!(" {mark} "),
            None => format!(" {cell} "),
        };
        let row = |first| format!("  {}", join((first..first + 3).map(cell), "|").trim_end());
        join([1, 4, 7].map(row), "\n  ---+---+---\n")
    }

    fn describe(&self) -> String {
        let cells = |mark| list((1..=9).filter(|&cell| self.at(cell) == mark));
        let [x, o] = Side::BOTH.map(|side| cells(Some(side)));
        format!("Cells of X: {x}.\nCells of O: {o}.\nFree cells: {}.", cells(None))
    }

    fn prompt(&self, mover: Voice) -> String {
        format!("{} (cell 1-9): ", mover.owns("move"))
    }

    fn ending(&self, voices: [Voice; 2]) -> Vec<Passage> {
        let mut passages = vec![Passage::Board(self.board())];
        if let Some(line) = self.winning_line() {
            passages.push(Passage::Words(format!("The winning line is cells {}.", list(line))));
        }
        passages.push(wording::result(self.status(), voices));
        passages
    }
}

impl MoveWording for TicTacToe {
    fn name(cell: u8) -> String {
        format!("cell {cell}")
    }

    fn announce(&self, cell: u8, mover: Voice) -> String {
        format!("{} cell {cell}", mover.does("mark"))
    }
}
