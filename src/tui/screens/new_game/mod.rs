//! Setting a game up: who plays each side, the variant, and where to start.

mod draw;
mod field;

use crossterm::event::KeyCode;
use parlour_games::{Game, Player, Playthrough, Setup, SetupError};
use ratatui::layout::Rect;
use ratatui::text::Line;

use self::field::{Field, Value};
use super::{About, Flow, Key, Play, Screen};
use crate::notation;
use crate::options::SearchArgs;
use crate::store::Store;
use crate::tui::canvas::Canvas;
use crate::tui::chrome::Notice;
use crate::tui::input::{Input, Target};
use crate::tui::theme::Theme;

pub struct NewGame {
    game: &'static Game,
    seed: u64,
    /// The two players, then the game's options, and last where to start.
    fields: Vec<Field>,
    focus: usize,
    /// The game that the fields describe.
    result: Result<Playthrough, SetupError>,
    notice: Option<Notice>,
}

impl NewGame {
    pub fn new(game: &'static Game) -> Self {
        let settings = Store::open().settings();
        let notice = settings.as_ref().err().map(Notice::problem);
        let players = settings.unwrap_or_default().players(game);

        let sides = game.sides.iter().zip(players).map(|(side, it)| Field::player(side.name, it));
        let fields: Vec<_> =
            sides.chain(game.options.iter().map(Field::option)).chain([Field::start()]).collect();
        let seed = rand::random();
        // The opponent is what is most often changed.
        Self { game, seed, result: build(game, &fields, seed), fields, focus: 1, notice }
    }

    fn start(&mut self) -> Flow {
        let Ok(game) = &self.result else { return Flow::Stay };
        let game = game.branch(usize::MAX).with_resources(SearchArgs::default().resources());
        let store = Store::open();
        let trouble = store.remember_players(self.game, game.players()).err();
        Flow::begin(Play::new(game, store.new_save()).reporting(trouble))
    }

    fn edit(&mut self, input: &Input) -> bool {
        let has_changed = self.fields[self.focus].edit(input).unwrap_or_else(|refusal| {
            self.notice = Some(Notice::problem(refusal));
            false
        });
        if has_changed {
            self.result = build(self.game, &self.fields, self.seed);
        }
        has_changed
    }
}

fn build(game: &'static Game, fields: &[Field], seed: u64) -> Result<Playthrough, SetupError> {
    let (mut players, mut setup, mut start) = ([Player::Human; 2], Setup::new(game), "");
    for (index, field) in fields.iter().enumerate() {
        match (&field.value, field.option) {
            (Value::Player(player), _) => players[index] = *player,
            (Value::Switch(true), Some(name)) => setup = setup.with_option(name, "true")?,
            (Value::Text(text), Some(name)) if !text.trim().is_empty() => {
                setup = setup.with_option(name, text)?;
            }
            (Value::Text(text), None) => start = text.trim(),
            _ => {}
        }
    }
    notation::read(setup, players, seed, start)
}

impl Screen for NewGame {
    fn title(&self) -> String {
        format!("{} ▸ New game", self.game.name)
    }

    fn keys(&self) -> Vec<Key> {
        let is_text = self.takes_text();
        vec![
            Key::new("Enter", "start", "start the game"),
            Key::CHOOSE,
            Key::new("←→", "change", "change a player or a switch; a digit is that level")
                .shown_if(!is_text),
            Key::new("Delete", "clear", "clear a text, as Ctrl-U does").shown_if(is_text),
            Key::BACK,
            if is_text { Key { name: "F1", code: KeyCode::F(1), ..Key::HELP } } else { Key::HELP },
        ]
    }

    fn status(&self, theme: Theme) -> Line<'static> {
        let notice =
            self.notice.clone().or_else(|| self.result.as_ref().err().map(Notice::problem));
        notice.map(|notice| notice.line(theme)).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw::draw(self, canvas, area);
    }

    fn handle(&mut self, input: Input) -> Flow {
        if matches!(input, Input::Point(_)) {
            return Flow::Stay;
        }
        self.notice = None;
        match input {
            Input::Key(KeyCode::Esc) => return Flow::Back,
            Input::Key(KeyCode::Enter) => return self.start(),
            Input::Click(Target::Item(index)) => self.focus = index,
            // A game can be pasted from anywhere on the screen.
            Input::Paste(_) if !self.takes_text() => self.focus = self.fields.len() - 1,
            _ => {}
        }
        if !self.edit(&input) {
            self.focus = input.moves_in_list(self.focus, self.fields.len()).unwrap_or(self.focus);
        }
        Flow::Stay
    }

    fn takes_text(&self) -> bool {
        matches!(self.fields[self.focus].value, Value::Text(_))
    }

    fn help(&self) -> Option<About> {
        Some(self.result.as_ref().map_or(About::AllGames, |game| About::Game(game.state().clone())))
    }
}
