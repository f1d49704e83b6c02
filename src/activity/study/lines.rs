//! The lines of a study as an outline, to pick one from.

use parlour_games::{Move, Player, Playthrough, Setup};

use crate::activity::view::{Block, Board, Item, List, Role};
use crate::activity::{Command, Verb, View};
use crate::library::clip;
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
            let moves: Vec<_> =
                moves.map(|id| format!("{}{}", turn(tree.mv(id)), tree[id].note.mark)).collect();
            let gap = if moves.iter().any(|mv| mv.contains(' ')) { ", " } else { " " };
            let (indent, number) = (" ".repeat(depth.min(DEEPEST)), tree[first].number.max(1));
            let about = match first {
                ROOT => "The main line.".into(),
                _ => {
                    format!("In place of {}.", turn(tree.mv(tree.children(tree.parent(first))[0])))
                }
            };
            let cells = vec![clip(&format!("{indent}{number}. {}", moves.join(gap)), 36)];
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
            0 => Some(study.game_to(start)),
            _ => {
                let position = study.tree[start].state.turned(orientation).position();
                let setup = Setup::new(study.kind()).with_position(Some(&position));
                Playthrough::new(setup, [Player::Human; 2], 0).ok()
            }
        };
        let (columns, items) = (vec!["Lines".into()], self.items.clone());
        View {
            title,
            board: picture.map(|game| Board::new(game, Role::Picture)),
            body: vec![Block::List(List { columns, items, chosen: self.chosen + 1 })],
            prompt: "Which line".into(),
            offers: vec![CLOSE.open()],
            ..View::default()
        }
    }

    /// The move to go to, once the list is done with.
    pub fn obey(&mut self, command: &Command) -> Option<Id> {
        match *command {
            Command::Point(number) if (1..=self.starts.len()).contains(&number) => {
                self.chosen = number - 1
            }
            Command::Pick(number) => return self.starts.get(number.checked_sub(1)?).copied(),
            Command::Do(CLOSE, _) => return Some(self.from),
            _ => {}
        }
        None
    }
}
