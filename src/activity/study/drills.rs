//! Choosing an opening to drill, and a side.

use std::time::Duration;

use parlour_games::Side;

use super::{Line, Room, go};
use crate::activity::clip;
use crate::activity::view::{Block, Board, Item, List, Role};
use crate::activity::{Activity, Command, Effects, Verb, View};

const SIDE: Verb = Verb::new(&["side"], "drill as the other side").key('s').label("other side");

pub struct Drills {
    lines: Vec<Line>,
    chosen: usize,
    side: Side,
}

impl Drills {
    pub fn new(side: Side) -> Self {
        Self { lines: Line::named().collect(), chosen: 0, side }
    }
}

impl Activity for Drills {
    fn view(&self, _: Duration) -> View {
        let item = |line: &Line| Item {
            cells: vec![line.name.clone(), clip(&line.moves.replace(' ', ""), 17)],
            about: line.moves.clone(),
            ..Item::default()
        };
        let list = List {
            columns: vec!["Opening".into(), "Moves".into()],
            items: self.lines.iter().map(item).collect(),
            chosen: self.chosen + 1,
        };
        let side = ["You play Black", "You play White"][self.side.index()];
        View {
            title: vec!["Opening drills".into()],
            board: self.lines[self.chosen].game().ok().map(|game| Board::new(game, Role::Picture)),
            body: vec![Block::heading(side, ""), Block::List(list)],
            prompt: format!("{side}. Which opening (or side)"),
            offers: vec![SIDE.open()],
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        let entry = command.entry(self.lines.len());
        self.chosen = entry.unwrap_or(self.chosen);
        match command {
            Command::Pick(_) if entry.is_some() => {
                go(Room::Drill(Line { side: self.side, ..self.lines[self.chosen].clone() }), out);
            }
            Command::Do(SIDE, _) => self.side = !self.side,
            _ => {}
        }
    }
}
