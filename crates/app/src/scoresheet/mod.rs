//! A scoresheet of Reversi: filling one in, square by square.

#[cfg(test)]
mod tests;

use parlour_formats::Scoresheet;
use parlour_games::{Game, Side, Spot, plural, reversi};
use parlour_reversi::Square;

use crate::activity::{Activity, Command, Context, Entry, Feature, Link, Opened, opened};
use crate::analysis::{Analysis, Repairs, game_of};
use crate::export::Export;
use crate::screen::{Block, Board, Role, Screen, Tone, Verb, View};
use crate::store::Tables;

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 's',
        word: "scoresheet",
        label: "Scoresheet",
        about: "Enter a game of Reversi that was played over the board, or print a blank sheet.",
        group: "Study",
    }],
    tables: Tables::NONE,
    open,
};

const UNDO: Verb = Verb::new(&["undo"], "rub out the last number").key('u').role(Role::Common);
const CLEAR: Verb =
    Verb::new(&["clear"], "rub out every number").key('x').asks("Rub out every number?");
const DONE: Verb = Verb::new(&["done"], "open the game, or see how it can be repaired")
    .key('s')
    .role(Role::Primary);
const PRINT: Verb = Verb::new(&["print"], "make a page of this sheet, to print").key('p');

/// The address holds the squares so far, so that a reload loses none.
fn open(link: &Link, _: &mut Context) -> Opened {
    let ["scoresheet", ref rest @ ..] = link.parts()[..] else { return Ok(None) };
    let mut sheet = Sheet::default();
    for name in rest.concat().as_bytes().chunks(2) {
        match str::from_utf8(name).ok().and_then(|it| it.parse().ok()) {
            Some(square) if sheet.is_free(square) => sheet.squares.push(square),
            _ => return Ok(None),
        }
    }
    opened(sheet)
}

/// It takes any square, legal or not, since a sheet that is copied may have a slip in it.
#[derive(Default)]
struct Sheet {
    squares: Vec<Square>,
}

impl Sheet {
    fn scoresheet(&self) -> Scoresheet {
        Scoresheet(self.squares.iter().copied().zip(1..).collect())
    }

    fn is_free(&self, square: Square) -> bool {
        parlour_reversi::Position::START.empties().contains(square)
            && !self.squares.contains(&square)
    }

    fn touch(&mut self, square: Square, cx: &mut Context) {
        match self.squares.iter().position(|&it| it == square) {
            Some(place) if place + 1 == self.squares.len() => _ = self.squares.pop(),
            Some(place) => cx.note(format!("{square} is move {} already.", place + 1)),
            None if self.is_free(square) => self.squares.push(square),
            None => cx.note(format!("{square} has a disk from the start.")),
        }
    }

    /// Who made each move. Past a fault, the sides are taken to move by turns.
    fn line(&self) -> Vec<(Spot, Side)> {
        let mut position = Some(parlour_reversi::Position::START);
        let mut side = Side::Second;
        let turn = |square: &Square| {
            position = position.map(|it| it.after_forced_pass());
            side = position.map_or(!side, |it| reversi::side_of(it.to_move()));
            position = position.and_then(|it| it.place(*square));
            (Spot { row: square.row(), col: square.col() }, side)
        };
        self.squares.iter().map(turn).collect()
    }
}

impl Activity for Sheet {
    fn view(&self) -> View {
        let blank = Game::usual(reversi::kind(), 0);
        let mut board = Board::new(blank.clone());
        (board.draft, board.line) = (Some(blank.state().view()), self.line());
        let (count, next) = (self.squares.len(), self.squares.len() + 1);
        let standing = match self.scoresheet().moves() {
            _ if count == 0 => Block::text(
                "Pick the square of each move in turn, beginning with move 1. Passes get no number.",
            ),
            Ok(moves) if game_of(&moves).is_over() => {
                Block::toned(Tone::Good, "That is a whole game.")
            }
            Ok(_) => Block::text(format!(
                "{} so far, with no fault. Pick the square of move {next}.",
                plural(count, "move")
            )),
            Err(fault) => Block::toned(
                Tone::Doubtful,
                format!(
                    "Check your last moves: {fault}. If the sheet says so, go on to its end, and you will be offered repairs."
                ),
            ),
        };
        let has_any = count > 0;
        View {
            title: vec!["Scoresheet".into()],
            board: Some(board),
            screen: Screen::Editor {
                words: vec![Block::heading("Scoresheet", ""), standing],
                palette: Vec::new(),
            },
            prompt: "Type the squares in order, such as f5 d6, and then done".into(),
            busy: None,
            offers: vec![
                UNDO.open_if(has_any),
                CLEAR.open_if(has_any),
                DONE.open_if(has_any),
                PRINT.open(),
            ],
        }
    }

    fn link(&self) -> Option<Link> {
        let squares: String = self.squares.iter().map(Square::to_string).collect();
        Some(Link::to(["scoresheet"].into_iter().chain((!squares.is_empty()).then_some(&*squares))))
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let sheet = self.scoresheet();
        match (command, sheet.moves()) {
            (Command::Touch(Spot { row, col }), _) if let Some(square) = Square::new(row, col) => {
                self.touch(square, cx)
            }
            (Command::Do(UNDO, _), _) => _ = self.squares.pop(),
            (Command::Do(CLEAR, _), _) => self.squares.clear(),
            (Command::Do(DONE, _), Ok(moves)) if moves.is_empty() => {
                cx.note("There is no move yet.")
            }
            (Command::Do(DONE, _), Ok(moves)) => cx.open(Analysis::set_up(&game_of(&moves))),
            (Command::Do(PRINT, _), Ok(moves)) => cx.open(Export::of_scoresheet(&game_of(&moves))),
            (Command::Do(DONE | PRINT, _), Err(fault)) => {
                cx.open(Repairs::new(&fault, sheet.repairs()))
            }
            _ => {}
        }
    }
}
