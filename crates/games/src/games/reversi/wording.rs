//! What Reversi says at the console, and its menu.

use parlour_reversi::{Move, Square};

use super::board::squares;
use super::rules::{both_names, square};
use super::{Color, Reversi, openings};
use crate::interface::move_wording::MoveWording;
use crate::interface::reading::{numbers, words};
use crate::interface::rules::Rules;
use crate::interface::text::{join, list, plural};
use crate::interface::wording::Wording;
use crate::{MoveError, Passage, Reply, Side, Status, Voice, quote};

const MENU: &str = "\
1) Place a disk in a square
2) See movement rules of the game
3) Display possible moves
4) See best move";

/// It stands over the board, whose own lines are fixed, and gives the squares their other names.
const LETTERS: &str =
    "    a   b   c   d   e   f   g   h     d3 is 2, 3: the 3rd row down, column d.";

const RULES: &str = "\
Black moves first, and then the players take turns to place a disk.
A disk must go on an empty square where it encloses at least one straight,
unbroken line of the other colour between itself and another disk of its own:
across, down or diagonally. Every disk so enclosed is flipped.
A player with no valid move passes. When neither can move, the game ends, and
the player with more disks wins.";

/// What follows the rules at the console.
pub(super) const LEGEND: &str = "\nOn the board, b is Black, w is White, and x a valid move.";

impl Reversi {
    fn score_line(&self) -> String {
        format!("Score: Black {}, White {}", self.count(Color::Black), self.count(Color::White))
    }

    fn flipped_by(&self, at: Square) -> String {
        plural(self.result_of_move(at.row(), at.col(), self.turn()), "disk")
    }

    fn possible_moves(&self) -> String {
        let moves = self.valid_moves(self.turn()).map(|(row, col)| format!("({row}, {col})"));
        format!("Possible moves: {}", join(moves, ", "))
    }

    fn greedy_advice(&self) -> String {
        let Some((row, col, flips)) = self.best_move(self.turn()) else {
            return "You have no valid move.".into();
        };
        let (own, other) = (self.count(self.turn()) + 1 + flips, self.count(!self.turn()) - flips);
        let lead = own as isize - other as isize;
        format!("Your best move is: {row}, {col} and will result in a {lead:+} score differential.")
    }

    fn place(&self, text: &str) -> Reply<Move> {
        let invalid = |error| Reply::words(format!("Invalid Move: {error}."));
        self.read_naming(text, both_names).map_or_else(invalid, Reply::Play)
    }

    fn respond_at_menu(&self, line: &str) -> Reply<Move> {
        match words(line).collect::<Vec<_>>()[..] {
            ["1"] => Reply::Ask("Row and column, as in 2 3 for d3 (0-7 each): ".into()),
            ["2"] => Reply::words(self.rules()),
            ["3"] => Reply::Say(vec![
                Passage::Words(LETTERS.into()),
                Passage::Board(self.board()),
                Passage::Words(self.possible_moves()),
            ]),
            ["4"] => Reply::words(self.greedy_advice()),
            ["1", row, col] => self.place(&format!("{row} {col}")),
            ["1", name] if name.starts_with(char::is_alphabetic) => self.place(name),
            [] | [_] if matches!(self.read_move(line), Err(MoveError::Unreadable(_))) => {
                Reply::Refuse(format!("{} is not a choice from 1 to 4, or a move.", quote(line)))
            }
            _ => self.place(line),
        }
    }
}

impl Wording for Reversi {
    fn aim(&self) -> String {
        "Whoever has more disks when neither can move wins.".into()
    }

    fn rules(&self) -> String {
        [RULES, LEGEND].concat()
    }

    fn rules_in_brief(&self) -> String {
        RULES.replace('\n', " ")
    }

    fn menu(&self) -> Option<&'static str> {
        Some(MENU)
    }

    fn caption(&self) -> Option<&'static str> {
        Some(LETTERS)
    }

    fn board(&self) -> String {
        self.to_string()
    }

    fn opening(&self) -> Option<&'static str> {
        openings::name(self.into())
    }

    fn describe(&self) -> String {
        let disks = |color| {
            let own = squares().filter(|&(row, col)| self.disk(row, col) == Some(color));
            format!("{color} has {}: {}.", plural(self.count(color), "disk"), list(own.map(square)))
        };
        let moves = list(self.valid_moves(self.turn()).map(square));
        format!("{}\n{}\nValid moves: {moves}.", disks(Color::Black), disks(Color::White))
    }

    fn turn(&self) -> Vec<Passage> {
        let heading = format!("{}'s turn\n{}", self.turn(), self.score_line());
        vec![Passage::Words(format!("{heading}\n{LETTERS}")), Passage::Board(self.board())]
    }

    fn prompt(&self, mover: Voice) -> String {
        let pointer = "Or type a move, such as 2 3 or d3. Type help for more.";
        format!("{MENU}\n{pointer}\n{}: ", mover.owns("choice"))
    }

    fn ending(&self, _: [Voice; 2]) -> Vec<Passage> {
        let result = match self.status() {
            Status::Won(Side::First) => "Congrats the Dark Player has Won the Game!",
            Status::Won(Side::Second) => "Congrats the Light Player has Won the Game!",
            _ => "The game is a tie!",
        };
        let (black, white) = (self.count(Color::Black), self.count(Color::White));
        vec![
            Passage::Board(self.to_string()),
            Passage::Words(format!("{result} {black} - {white}")),
        ]
    }
}

impl MoveWording for Reversi {
    fn name(mv: Move) -> String {
        mv.to_string()
    }

    fn announce(&self, mv: Move, _: Voice) -> String {
        let color = self.turn();
        let Move::Place(at) = mv else { return format!("{color} has no valid move and passes.") };
        format!("{color} plays {} and flips {}.", both_names(at), self.flipped_by(at))
    }

    fn tell(&self, mv: Move, mover: Voice) -> String {
        let (has, passes, flips) = match mover {
            Voice::Named(_) => ("has", "passes", "flips"),
            Voice::You | Voice::I => ("have", "pass", "flip"),
        };
        let Move::Place(at) = mv else {
            return format!("{} {has} no valid move and {passes}.", mover.subject());
        };
        format!("{} {at} and {flips} {}.", mover.does("play"), self.flipped_by(at))
    }

    fn respond(&self, earlier: &[String], line: &str) -> Reply<Move> {
        match earlier {
            [] => self.respond_at_menu(line),
            [_choice] => match numbers(line).as_deref() {
                Some([_row]) => Reply::Ask("Column (0-7): ".into()),
                _ => self.place(line),
            },
            [.., row] => self.place(format!("{row} {line}").trim_end()),
        }
    }
}
