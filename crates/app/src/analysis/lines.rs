//! The lines of a study as an outline, to pick one from.

use parlour_games::{Game, Id, ROOT, Token};

use crate::activity::{Chooser, Command};
use crate::screen::{Board, Item, Verb, View, clip, line_of};

const CLOSE: Verb = Verb::new(&["lines"], "go back to the board").key('i').label("board");
/// How many moves stand for a line.
const MOVES_SHOWN: usize = 8;
/// Lines that lie deeper are indented no further.
const DEEPEST: usize = 6;

pub struct Lines {
    /// The first move of each line, or the root for the main one, and how deep the line lies.
    starts: Chooser<(Id, usize)>,
    /// The move that the board was on.
    from: Id,
}

impl Lines {
    /// `name` gives a move as it is shown.
    pub fn new(study: &Game, from: Id, name: impl Fn(Id) -> String) -> Self {
        let tree = study.tree();
        let (mut lines, mut depth) = (vec![(ROOT, 0)], 0);
        for token in tree.interleaved() {
            match token {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                Token::Move(id) => lines.extend(tree.is_side_line(id).then_some((id, depth))),
            }
        }
        let item = |&(first, depth): &(Id, usize)| {
            let line = std::iter::successors(Some(first), |&id| tree.next(id));
            let moves = line.clone().filter(|&id| id != ROOT).take(MOVES_SHOWN);
            let moves = line_of(moves.map(|id| format!("{}{}", name(id), tree.note(id).mark)));
            let (indent, number) = (" ".repeat(depth.min(DEEPEST)), tree.number(first).max(1));
            let about = match tree.next(tree.parent(first)) {
                _ if first == ROOT => "The main line.".into(),
                Some(main) => format!("In place of {}.", name(main)),
                None => "After the end of the game.".into(),
            };
            Item::new([clip(&format!("{indent}{number}. {moves}"), 36)], about)
        };
        let mut starts = Chooser::new(lines, item);
        starts.choose(|&(id, _)| Some(id) == tree.fork(from));
        Self { starts, from }
    }

    pub fn view(&self, title: Vec<String>, study: &Game, orientation: usize) -> View {
        let picture = |&(id, _): &_| Board::picture(study.resting_at(id).turned(orientation));
        View {
            title,
            board: self.starts.chosen().map(picture),
            prompt: "Which line".into(),
            offers: vec![CLOSE.open()],
            ..View::page(&[], [self.starts.block(&["Lines"])])
        }
    }

    /// The move to go to, once the list is done with.
    pub fn obey(&mut self, command: &Command) -> Option<Id> {
        match command {
            Command::Do(CLOSE, _) => Some(self.from),
            _ => self.starts.follow(command).map(|&(id, _)| id),
        }
    }
}
