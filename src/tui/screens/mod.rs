//! The screens, and what each must be able to do.

mod export;
mod help;
mod history;
mod menu;
mod new_game;
mod play;
mod retry;
mod review;

use std::time::Duration;

use crossterm::event::KeyCode;
use parlour_games::State;
use ratatui::layout::Rect;
use ratatui::text::Line;

pub use self::help::Help;
pub use self::menu::Menu;
pub use self::play::Play;
use super::canvas::Canvas;
use super::input::Input;
use super::theme::Theme;

pub trait Screen {
    fn title(&self) -> String;

    /// The keys that work just now, for the foot of the screen and for the help.
    fn keys(&self) -> Vec<Key>;

    /// The line above the keys.
    fn status(&self, _: Theme) -> Line<'static> {
        Line::default()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect);

    fn handle(&mut self, input: Input) -> Flow;

    /// Moves on whatever happens by itself. It is called before each frame, and never waits.
    fn tick(&mut self) -> Pace {
        Pace::Still
    }

    /// Called when it opens, and again when a screen over it closes.
    fn come_to_top(&mut self) {}

    /// Whether `q` and `?` are text here, and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// What the help is to tell of, beside the keys. The help itself has none.
    fn help(&self) -> Option<About> {
        Some(About::AllGames)
    }
}

pub enum About {
    AllGames,
    /// The game and the variant of this state.
    Game(State),
}

/// Where an input leads.
pub enum Flow {
    Stay,
    /// To a screen over this one.
    Open(Box<dyn Screen>),
    /// To a screen over the menu, in place of all others.
    Begin(Box<dyn Screen>),
    Back,
    Quit,
}

impl Flow {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn begin(screen: impl Screen + 'static) -> Self {
        Self::Begin(Box::new(screen))
    }
}

/// How soon a screen will change by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Still,
    Thinking,
    Moving,
}

impl Pace {
    pub fn of(is_moving: bool, is_thinking: bool) -> Self {
        match (is_moving, is_thinking) {
            (true, _) => Self::Moving,
            (false, true) => Self::Thinking,
            (false, false) => Self::Still,
        }
    }

    /// How long to wait for input before the next tick. Input ends the wait at once.
    pub fn wait(self) -> Duration {
        Duration::from_millis(match self {
            // Nothing is drawn then. It only bounds how long SIGINT goes unnoticed.
            Self::Still => 250,
            Self::Thinking => 50,
            Self::Moving => 16,
        })
    }
}

/// A key, as the screen tells of it.
#[derive(Clone, Copy)]
pub struct Key {
    /// What a click on it presses: `Null` if it stands for several.
    pub code: KeyCode,
    pub name: &'static str,
    /// A word or two for the foot of the screen. Without any, it is only in the help.
    pub label: &'static str,
    pub help: &'static str,
}

impl Key {
    pub const HELP: Self = Self::new("?", "help", "show this help, as F1 does");
    pub const QUIT: Self = Self::new("q", "quit", "leave full screen, as Ctrl-C does");
    pub const BACK: Self = Self::new("Esc", "back", "go back to the screen before");
    pub const POINT: Self =
        Self::new("←↑↓→", "point", "move the cursor, as h, j, k, l and the mouse do");
    pub const CHOOSE: Self = Self::new("↑↓", "choose", "go up and down, as k, j and the mouse do");

    pub const fn new(name: &'static str, label: &'static str, help: &'static str) -> Self {
        let code = match name.as_bytes() {
            [letter] => KeyCode::Char(*letter as char),
            b"Enter" => KeyCode::Enter,
            b"Esc" => KeyCode::Esc,
            b"Space" => KeyCode::Char(' '),
            b"F1" => KeyCode::F(1),
            _ => KeyCode::Null,
        };
        Self { code, name, label, help }
    }

    /// The same key, left out of the foot of the screen unless it is of use just now.
    pub const fn shown_if(self, is_useful: bool) -> Self {
        if is_useful { self } else { Self { label: "", ..self } }
    }
}
