//! The editor of rows of pins: a form with the position as text, its first rows, and its rules.

use itertools::Itertools;
use parlour_games::{Game, Setup};

use super::DONE;
use crate::activity::{Activity, Command, Context};
use crate::analysis::Analysis;
use crate::screen::{Block, Board, Field, Key, Tone, Verb, View, form};

const FINISH: Verb = DONE.on(Key::Enter);

pub struct Rows {
    /// The last position that was possible.
    game: Game,
    fields: Vec<Field>,
    fault: Option<String>,
}

const ROWS: [&str; 6] = ["Row 0", "Row 1", "Row 2", "Row 3", "Row 4", "Row 5"];
/// How many pins a row can be stepped up to. More can be typed.
const STEPS: usize = 30;

impl Rows {
    pub fn new(game: &Game) -> Self {
        let (setup, position) = (game.setup(), game.state().position());
        let mut fields =
            vec![Field::text("All rows", "The pins in each row, such as 3 4 5.", "not set")];
        fields.extend(ROWS.map(|label| Field::text(label, "The pins in this row.", "")));
        let rules = setup.kind().options.iter().filter(|it| it.changes_rules);
        fields.extend(rules.map(|option| Field::option(option, setup)));
        let mut rows = Self { game: game.clone(), fields, fault: None };
        rows.set(0, position);
        rows
    }

    fn pins(&self) -> Vec<usize> {
        self.game.state().view().rows.iter().map(Vec::len).collect()
    }

    fn set(&mut self, index: usize, value: String) {
        match (index, value.parse()) {
            (1..=6, Ok(count)) => {
                let mut pins = self.pins();
                pins.resize(pins.len().max(index), 0);
                pins[index - 1] = count;
                pins.truncate(pins.iter().rposition(|&pins| pins > 0).unwrap_or(0) + 1);
                self.fields[0].value = pins.iter().join(" ");
            }
            _ => self.fields[index].value = value,
        }
        match self.build() {
            Ok(game) => (self.game, self.fault) = (game, None),
            Err(error) => self.fault = Some(error.to_string()),
        }
        let pins = self.pins().into_iter().chain(std::iter::repeat(0));
        for (field, pins) in self.fields[1..=ROWS.len()].iter_mut().zip(pins) {
            field.value = pins.to_string();
            field.choices = (0..=pins.max(STEPS)).map(|pins| pins.to_string()).collect();
        }
    }

    fn build(&self) -> anyhow::Result<Game> {
        let kind = self.game.kind();
        let setup = Setup::new(kind).with_position(Some(&self.fields[0].value));
        let setup = form::with_options(setup, &self.fields)?;
        let game = Game::of(setup)?;
        anyhow::ensure!(!game.state().is_over(), "there must be at least one pin");
        Ok(game)
    }
}

impl Activity for Rows {
    fn view(&self) -> View {
        let mut words = vec![Block::Form(self.fields.clone())];
        let fault = self.fault.as_ref().map(|it| format!("This is impossible: {it}."));
        words.extend(fault.map(|fault| Block::toned(Tone::Bad, fault)));
        View {
            board: Some(Board::picture(self.game.clone())),
            prompt: "Which to change (or done)".into(),
            offers: vec![FINISH.open_if(self.fault.is_none())],
            ..View::page(&[self.game.kind().name, "Set up"], words)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match (command, &self.fault) {
            (Command::Set(index, value), _) if index < self.fields.len() => self.set(index, value),
            (Command::Do(FINISH, _), None) => cx.replace(Analysis::set_up(&self.game)),
            (Command::Do(FINISH, _), Some(fault)) => cx.problem(fault),
            _ => {}
        }
    }
}
