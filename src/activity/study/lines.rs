//! The lines of a study as an outline, to pick one from.

use parlour_games::Move;

use crate::activity::clip;
use crate::activity::line_of;
use crate::activity::played::turned;
use crate::activity::view::{Block, Board, Item, List, Role};
use crate::activity::{Command, Verb, View};
use crate::study::Study;
use crate::study::tree::{Id, ROOT, Token};

const CLOSE: Verb = Verb::new(&["lines"], "go back to the board").key('i').label("board");
/// How many moves stand for a line.
const MOVES_SHOWN: usize = 8;
/// Lines that lie deeper are indented no further.
const DEEPEST: usize = 6;

pub struct Lines {
    /// The first move of each line, or the root for the main one.
    starts: Vec<Id>,
    items: Vec<Item>,
    chosen: usize,
    /// The move that the board was on.
    from: Id,
}

impl Lines {
    /// `turn` gives a move as it is shown.
    pub fn new(study: &Study, from: Id, turn: impl Fn(&Move) -> Move) -> Self {
        let tree = &study.tree;
        let (mut lines, mut depth) = (vec![(ROOT, 0)], 0);
        for token in tree.interleaved() {
            match token {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                Token::Move(id) => lines.extend(tree.is_side_line(id).then_some((id, depth))),
            }
        }
        let item = |&(first, depth): &(Id, usize)| {
            let line = std::iter::successors(Some(first), |&id| tree.children(id).first().copied());
            let moves = line.clone().filter(|&id| id != ROOT).take(MOVES_SHOWN);
            let moves =
                line_of(moves.map(|id| format!("{}{}", turn(tree.mv(id)), tree[id].note.mark)));
            let (indent, number) = (" ".repeat(depth.min(DEEPEST)), tree[first].number.max(1));
            let about = match first {
                ROOT => "The main line.".into(),
                _ => {
                    format!("In place of {}.", turn(tree.mv(tree.children(tree.parent(first))[0])))
                }
            };
            let cells = vec![clip(&format!("{indent}{number}. {moves}"), 36)];
            Item { cells, about, ..Item::default() }
        };
        let items = lines.iter().map(item).collect();
        let starts: Vec<_> = lines.into_iter().map(|it| it.0).collect();
        let chosen = starts.iter().position(|&id| Some(id) == tree.fork(from)).unwrap_or(0);
        Self { starts, items, chosen, from }
    }

    pub fn view(&self, title: Vec<String>, study: &Study, orientation: usize) -> View {
        let start = self.starts[self.chosen];
        let picture = match orientation {
            0 => study.game_to(start),
            _ => turned(&study.game_to(start), orientation),
        };
        let (columns, items) = (vec!["Lines".into()], self.items.clone());
        View {
            title,
            board: Some(Board::new(picture, Role::Picture)),
            body: vec![Block::List(List { columns, items, chosen: self.chosen + 1 })],
            prompt: "Which line".into(),
            offers: vec![CLOSE.open()],
            ..View::default()
        }
    }

    /// The move to go to, once the list is done with.
    pub fn obey(&mut self, command: &Command) -> Option<Id> {
        let entry = command.entry(self.starts.len());
        self.chosen = entry.unwrap_or(self.chosen);
        match command {
            Command::Pick(_) => entry.map(|index| self.starts[index]),
            Command::Do(CLOSE, _) => Some(self.from),
            _ => None,
        }
    }
}
