//! The legal games that a faulty scoresheet may stand for, to choose from.

use parlour_formats::Repair;
use parlour_games::{Game, reversi};

use super::Analysis;
use crate::activity::{Activity, Chooser, Command, Context};
use crate::screen::{Block, Board, Card, Item, Picture, View};

pub struct Repairs {
    fault: String,
    games: Chooser<Game>,
}

/// The moves must be legal.
pub fn game_of(moves: &str) -> Game {
    Game::usual(reversi::kind(), 0).with_moves(moves).expect("the scoresheet was replayed")
}

impl Repairs {
    /// `fault` is a clause.
    pub fn new(fault: &str, repairs: Vec<Repair>) -> Self {
        let mut games = Chooser::default();
        for Repair { change, moves } in repairs {
            let (game, title) = (game_of(&moves), format!("If {change}"));
            let (end, card) = (game.result(), Picture::of(game.state()));
            let item =
                Item::new([title.clone(), end.clone()], "").with(Card::new(title, end, card));
            games.push(game, item);
        }
        Self { fault: fault.into(), games }
    }
}

impl Activity for Repairs {
    fn view(&self) -> View {
        let advice = match self.games.entries().len() {
            0 => "No one change makes it a legal game, so check the numbers around that one.",
            1 => "One change makes it a legal game. Pick it to open that game.",
            _ => "Each of these changes makes it a legal game. Pick the one whose result is right.",
        };
        let mut words = vec![Block::text(format!("There is a slip: {}. {advice}", self.fault))];
        words.extend(self.games.chosen().map(|_| self.games.block(&[])));
        View {
            board: self.games.chosen().cloned().map(Board::picture),
            prompt: "Which repair (or Enter to go back)".into(),
            ..View::page(&["Scoresheet", "Repairs"], words)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if let Some(game) = self.games.follow(&command) {
            cx.open(Analysis::set_up(game));
        }
    }
}
