//! A line of play as text, to copy or to write to a file.

use std::time::Duration;

use parlour_games::{Game, State, Written};

use super::view::{Block, Item, List};
use super::{Activity, Command, Effects, Message, Played, Verb, View};

pub const EXPORT: Verb = Verb::new(&["export"], "copy the moves, or write them to a file").key('x');
const COPY: Verb = Verb::new(&["copy"], "copy the text of the chosen format").key('c');

pub struct Export {
    game: &'static Game,
    forms: Vec<Form>,
    chosen: usize,
}

/// A game in one format.
pub struct Form {
    pub name: &'static str,
    pub extension: &'static str,
    pub text: String,
}

impl Export {
    /// The moves of a game, without any that were undone, and the position that is on the board.
    pub fn new(played: &Played, shown: &State) -> Self {
        let forms = played.game.written().into_iter().chain([shown.written()]);
        let form = |it: Written| Form { name: it.name, extension: it.extension, text: it.text };
        let forms = forms.map(form).collect();
        Self { game: played.kind(), forms, chosen: 1 }
    }

    fn hand_over(&self, to_file: bool, out: &mut Effects) {
        let Form { extension, text, .. } = &self.forms[self.chosen - 1];
        out.tell(Message::Export {
            name: self.game.id.into(),
            extension,
            text: text.clone(),
            to_file,
        });
    }
}

impl Activity for Export {
    fn view(&self, _: Duration) -> View {
        /// A page of HTML is no use to look at, and would slow every frame.
        const SHOWN: usize = 2000;
        let item = |form: &Form| Item { cells: vec![form.name.into()], ..Item::default() };
        let items = self.forms.iter().map(item).collect();
        let Form { name, text, .. } = &self.forms[self.chosen - 1];
        View {
            title: vec![self.game.name.into(), "Export".into()],
            body: vec![
                Block::text("Pick a format to write a file of it."),
                Block::List(List { items, chosen: self.chosen, ..List::default() }),
                Block::heading(*name, ""),
                Block::text(text.chars().take(SHOWN).collect::<String>()),
            ],
            prompt: "Which format".into(),
            offers: vec![COPY.open()],
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        match command {
            Command::Point(number) if (1..=self.forms.len()).contains(&number) => {
                self.chosen = number;
            }
            Command::Pick(number) if (1..=self.forms.len()).contains(&number) => {
                self.chosen = number;
                self.hand_over(true, out);
            }
            Command::Do(COPY, _) => self.hand_over(false, out),
            _ => {}
        }
    }
}
