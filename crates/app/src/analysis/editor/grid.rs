//! The editor of a board of cells.

use parlour_games::{Game, Layout, Piece, Side, Spot};

use super::DONE;
use super::possible::{Verdict, judge};
use crate::activity::{Activity, Command, Context};
use crate::analysis::Analysis;
use crate::screen::{Block, Board, Field, Role, Screen, Tone, Verb, View};

const PIECE: Verb = Verb::new(&["piece"], "place the other side's pieces, or erase").key('p');
const SIDE: Verb =
    Verb::new(&["side"], "give the move to the other side").key('m').label("to move");
const CLEAR: Verb = Verb::new(&["clear"], "go back to the usual start").key('r').role(Role::Common);
const UNDO: Verb = Verb::new(&["undo"], "take back the last change").key('u').role(Role::Common);
const ERASER: &str = "eraser";

pub struct Grid {
    /// The usual start.
    blank: Game,
    cells: parlour_games::View,
    to_move: Side,
    /// Whose pieces are being placed. With nobody's, they are being erased.
    piece: Option<Side>,
    verdict: Verdict,
    /// The position before each change.
    earlier: Vec<(parlour_games::View, Side)>,
}

impl Grid {
    pub fn new(game: &Game) -> Self {
        let (kind, cells, to_move) = (game.kind(), game.state().view(), game.state().to_move());
        let (blank, verdict) = (Game::usual(kind, 0), judge(kind, &cells, to_move));
        Self { blank, cells, to_move, piece: Some(Side::First), verdict, earlier: Vec::new() }
    }

    fn touch(&mut self, Spot { mut row, col }: Spot, cx: &mut Context) {
        let (piece, rows) = (self.piece.map(Piece::Of), &mut self.cells.rows);
        if self.cells.layout == Layout::Drop {
            let free = rows.iter().filter(|cells| cells[col].piece.is_none()).count();
            row = match (piece, free) {
                (Some(_), 0) => return cx.note("That column is full."),
                (Some(_), _) => free - 1,
                (None, _) => free.min(rows.len() - 1),
            };
        }
        let cell = &mut rows[row][col];
        cell.piece = piece.filter(|_| cell.piece != piece);
    }

    /// What is being placed, and who is to move if the pieces don't tell that.
    fn palette(&self) -> Vec<Field> {
        let [first, second] = self.blank.kind().sides.map(|side| side.name);
        let piece = self.piece.map_or(ERASER, |side| self.blank.side_name(side));
        let mut fields = vec![Field::choice("Place", "", &[first, second, ERASER]).with(piece)];
        if self.cells.layout == Layout::Discs {
            let to_move = self.blank.side_name(self.to_move);
            fields.push(Field::choice("To move", "", &[first, second]).with(to_move));
        }
        fields
    }

    /// What would happen next in a position that can be played from.
    fn outlook(&self, game: &Game) -> String {
        let name = |side| self.blank.kind().side(side).name;
        let side = game.state().to_move();
        match game.steps() {
            _ if game.state().is_over() => "The game is over here.".into(),
            [] => format!("{} is to move.", name(side)),
            _ => format!("{} has no move and must pass, so {} plays.", name(!side), name(side)),
        }
    }
}

impl Activity for Grid {
    fn view(&self) -> View {
        let (kind, Verdict { game, fault }) = (self.blank.kind(), &self.verdict);
        let mut cells = self.cells.clone();
        cells.rows.iter_mut().flatten().for_each(|cell| cell.winning = false);
        let board = Board { draft: Some(cells), ..Board::new(self.blank.clone()) };
        let how = match (self.piece.map(|side| kind.side(side).name), self.cells.layout) {
            (Some(side), Layout::Drop) => format!("Pick a column to drop a counter for {side}."),
            (None, Layout::Drop) => "Pick a column to take its top counter away.".into(),
            (Some(side), _) => format!("Pick a cell to give it to {side}, and again to empty it."),
            (None, _) => "Pick a cell to empty it.".into(),
        };
        let mut words = vec![Block::heading("Set up a position", ""), Block::text(how)];
        words.extend(game.iter().map(|game| Block::toned(Tone::Strong, self.outlook(game))));
        words.extend(fault.iter().map(|fault| match game {
            Some(_) => Block::toned(
                Tone::Doubtful,
                format!("No game can reach this: {fault}. You can still analyse it."),
            ),
            None => Block::toned(Tone::Bad, format!("This is impossible: {fault}.")),
        }));
        let mut offers = vec![PIECE.open()];
        offers.extend((self.cells.layout == Layout::Discs).then_some(SIDE.open()));
        offers.extend([
            UNDO.open_if(!self.earlier.is_empty()),
            CLEAR.open(),
            DONE.open_if(game.is_some()),
        ]);
        View {
            title: vec![kind.name.into(), "Set up".into()],
            screen: Screen::Editor { words, palette: self.palette() },
            board: Some(board),
            prompt: "Cells to change (or piece, done, help)".into(),
            busy: None,
            offers,
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let before = (self.cells.clone(), self.to_move);
        let named = |name| Side::BOTH.into_iter().find(|&side| self.blank.side_name(side) == name);
        match command {
            Command::Set(0, name) => self.piece = named(name),
            Command::Set(1, name) => self.to_move = named(name).unwrap_or(self.to_move),
            Command::Do(UNDO, _) => {
                let Some(earlier) = self.earlier.pop() else {
                    return cx.note("There is no change to take back.");
                };
                (self.cells, self.to_move) = earlier;
                self.verdict = judge(self.blank.kind(), &self.cells, self.to_move);
                return;
            }
            Command::Touch(spot) if self.cells.cell(spot).is_some() => self.touch(spot, cx),
            Command::Do(PIECE, _) => {
                self.piece =
                    self.piece.map_or(Some(Side::First), |it| (it == Side::First).then_some(!it));
            }
            Command::Do(SIDE, _) => self.to_move = !self.to_move,
            Command::Do(CLEAR, _) => {
                (self.cells, self.to_move) = (self.blank.state().view(), Side::First)
            }
            Command::Do(DONE, _) => match &self.verdict {
                Verdict { game: Some(game), .. } => cx.replace(Analysis::set_up(game)),
                Verdict { fault, .. } => cx.problem(fault.as_deref().unwrap_or_default()),
            },
            _ => {}
        }
        if (&self.cells, self.to_move) != (&before.0, before.1) {
            self.earlier.push(before);
            self.verdict = judge(self.blank.kind(), &self.cells, self.to_move);
        }
    }
}
