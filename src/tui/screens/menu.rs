//! The first screen: the games, the last unfinished one, and the history.

use crossterm::event::KeyCode;
use parlour_games::{
    Engine, GAMES, Game, Level, Player, Playthrough, Resources, Setup, Side, Watch,
};
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::history::History;
use super::new_game::NewGame;
use super::{Flow, Key, Play, Screen};
use crate::store::{Saved, Store};
use crate::tui::board::{self, Scene};
use crate::tui::canvas::{Canvas, middle, take_rows};
use crate::tui::chrome::{Notice, key_style};
use crate::tui::input::{Input, Target};
use crate::tui::panel::who;
use crate::tui::theme::{Ink, Theme};

const LIST: Size = Size::new(28, 16);
const GAP: u16 = 2;
const LARGEST_BOARD: Size = Size::new(68, 34);
const SAMPLE_SEED: u64 = 1;
/// How far back to look for an unfinished game, so that a long history doesn't slow the menu.
const RECENT_GAMES: usize = 200;

#[derive(Default)]
pub struct Menu {
    entries: Vec<Entry>,
    chosen: usize,
    notice: Option<Notice>,
}

struct Entry {
    key: char,
    label: &'static str,
    summary: String,
    /// The game to show beside it.
    picture: Option<Playthrough>,
    action: Action,
}

enum Action {
    Resume(Box<Saved>),
    NewGame(&'static Game),
    History,
    Quit,
}

impl Entry {
    fn new(key: char, label: &'static str, summary: impl Into<String>, action: Action) -> Self {
        Self { key, label, summary: summary.into(), picture: None, action }
    }

    fn game(game: &'static Game, key: char) -> Self {
        let entry = Self::new(key, game.name, format!("{}.", game.summary), Action::NewGame(game));
        Self { picture: sample(game), ..entry }
    }

    fn resume() -> Option<Self> {
        let store = Store::open();
        let recent = store.games().ok()?.take(RECENT_GAMES).flatten();
        recent.filter(|saved| saved.outcome.is_none()).find_map(|saved| {
            let picture = Some(store.load(&saved).ok()?.0);
            let [first, second] = Side::BOTH.map(|side| who(saved.players, side));
            let summary =
                format!("{}, {first} v {second}, begun {}.", saved.game.name, saved.date());
            let entry = Self::new('r', "Resume", summary, Action::Resume(Box::new(saved)));
            Some(Self { picture, ..entry })
        })
    }
}

/// A game that is under way: the first third of one between two random players.
fn sample(game: &'static Game) -> Option<Playthrough> {
    let mut sample = Playthrough::new(Setup::new(game), [Player::Human; 2], SAMPLE_SEED).ok()?;
    let mut engine = Engine::new(Resources::default());
    while let Some(choice) =
        engine.choose(sample.state(), Level::RANDOM, SAMPLE_SEED, Watch::none())
    {
        sample.play(&choice.mv).ok()?;
    }
    Some(sample.branch(sample.steps().len() / 3))
}

impl Menu {
    fn choose(&mut self, index: usize) -> Flow {
        self.chosen = index;
        match &self.entries[index].action {
            Action::Resume(saved) => match Store::open().load(saved) {
                Ok((game, save)) => Flow::open(Play::resume(game, save)),
                Err(error) => {
                    self.notice = Some(Notice::problem(error));
                    Flow::Stay
                }
            },
            Action::NewGame(game) => Flow::open(NewGame::new(game)),
            Action::History => Flow::open(History::default()),
            Action::Quit => Flow::Quit,
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        canvas.line(&mut area, "What would you like to play?".bold());
        for (index, entry) in self.entries.iter().enumerate() {
            // The games stand together, apart from what comes before and after them.
            if matches!(entry.key, 'r' | '1' | 'h') {
                take_rows(&mut area, 1);
            }
            let pointer = if index == self.chosen { '▸' } else { ' ' };
            let key = Span::styled(format!("{pointer} {}  ", entry.key), key_style(theme));
            let row = canvas.line(&mut area, key + Span::raw(entry.label));
            if index == self.chosen {
                canvas.fill(row, theme.selected());
            }
            canvas.target(row, Target::Item(index));
        }
        take_rows(&mut area, 1);
        let summary = &self.entries[self.chosen].summary;
        canvas.paragraph(&mut area, Line::styled(summary, theme.fg(Ink::MUTED)));
    }
}

impl Screen for Menu {
    fn title(&self) -> String {
        "Menu".into()
    }

    fn keys(&self) -> Vec<Key> {
        let open = Key::new("Enter", "open", "open what is chosen, as its own key does");
        vec![Key::CHOOSE, open, Key::HELP, Key::QUIT]
    }

    fn status(&self, theme: Theme) -> Line<'static> {
        self.notice.as_ref().map(|notice| notice.line(theme)).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let both =
            middle(area, Size::new(LIST.width + GAP + LARGEST_BOARD.width, LARGEST_BOARD.height));
        let left = LIST.width + GAP;
        let room = Rect { x: both.x + left, width: both.width - left, ..both };
        let picture = self.entries[..=self.chosen].iter().rev().find_map(|it| it.picture.as_ref());
        if let Some(scene) = picture.map(Scene::of) {
            board::draw(canvas, middle(room, board::fit(&scene, room.as_size())), &scene);
        }
        self.draw_list(canvas, middle(Rect { width: LIST.width, ..both }, LIST));
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.notice = None;
        let keyed = self.entries.iter().position(|it| input == Input::Key(KeyCode::Char(it.key)));
        match (keyed, &input) {
            (Some(index), _) | (_, &Input::Click(Target::Item(index))) => self.choose(index),
            (
                _,
                Input::Key(KeyCode::Enter | KeyCode::Char(' ')) | Input::Click(Target::Spot(_)),
            ) => self.choose(self.chosen),
            _ => {
                self.chosen =
                    input.moves_in_list(self.chosen, self.entries.len()).unwrap_or(self.chosen);
                Flow::Stay
            }
        }
    }

    fn come_to_top(&mut self) {
        let key = self.entries.get(self.chosen).map(|entry| entry.key);
        self.entries = Entry::resume().into_iter().collect();
        self.entries.extend(GAMES.iter().zip('1'..='9').map(|(game, key)| Entry::game(game, key)));
        self.entries.extend([
            Entry::new(
                'h',
                "History",
                "Your past games, to go on with or to review.",
                Action::History,
            ),
            Entry::new('q', "Quit", "Every game is saved, move by move.", Action::Quit),
        ]);
        self.chosen = self.entries.iter().position(|entry| Some(entry.key) == key).unwrap_or(0);
    }
}
