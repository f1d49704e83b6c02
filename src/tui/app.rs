//! The way from the terminal's events to the session, and from its view to the screen.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use parlour_app::session::Session;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::canvas::{Canvas, Targets};
use super::input::{Input, Target};
use super::screen::Screen;
use super::scroller::Scroller;
use super::theme::Theme;
use super::{chrome, help};

pub struct App {
    pub theme: Theme,
    session: Session,
    /// With none, the app has ended.
    screen: Option<Screen>,
    /// How far the help is scrolled, while it is open.
    help: Option<Scroller>,
    targets: Targets,
    /// Whether the window was large enough for the last frame.
    fits: bool,
    /// Where the mouse was last pressed.
    clicked: Option<Position>,
}

/// How soon the screen will change by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Still,
    Thinking,
    Moving,
}

impl Pace {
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

impl App {
    pub fn new(theme: Theme, session: Session) -> Self {
        let (screen, help, targets) = (None, None, Targets::default());
        let mut app = Self { theme, session, screen, help, targets, fits: true, clicked: None };
        app.refresh();
        app
    }

    pub fn has_ended(&self) -> bool {
        self.screen.is_none()
    }

    /// Moves on whatever happens by itself. It is called before each frame, and never waits.
    pub fn tick(&mut self) -> Pace {
        let is_busy = |it: &Session| it.is_searching() || it.time_to_deadline().is_some();
        let was_busy = is_busy(&self.session);
        if was_busy {
            while self.session.poll(Duration::ZERO) {}
            self.refresh();
        }
        match self.screen.as_ref().is_some_and(Screen::is_moving) {
            true => Pace::Moving,
            false if was_busy => Pace::Thinking,
            false => Pace::Still,
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let Some(screen) = &self.screen else { return };
        self.fits = chrome::fits(buffer.area.as_size());
        let mut canvas = Canvas::new(buffer, self.theme);
        match &self.help {
            Some(scroller) => help::draw(&mut canvas, scroller, screen),
            None => screen.draw(&mut canvas),
        }
        self.targets = canvas.finish();
    }

    pub fn handle(&mut self, event: Event) {
        let input = match event {
            Event::Key(key) => read_key(key),
            Event::Mouse(mouse) => self.read_mouse(mouse),
            Event::Paste(text) => Some(Input::Paste(text)),
            _ => None,
        };
        let (Some(input), Some(screen)) = (input, &mut self.screen) else { return };
        let is_text = self.fits && self.help.is_none() && screen.takes_text();
        let input = match input {
            // Caps Lock changes no command.
            Input::Key(KeyCode::Char(c)) if !is_text => {
                Input::Key(KeyCode::Char(c.to_ascii_lowercase()))
            }
            input => input,
        };
        let asks_for_help = input == Input::Key(KeyCode::F(1))
            || input == Input::Key(KeyCode::Char('?')) && !is_text;
        match (&mut self.help, input) {
            (_, Input::Key(KeyCode::Char('q'))) if !is_text => self.screen = None,
            // Nothing is played unseen.
            _ if !self.fits => {}
            (None, _) if asks_for_help => self.help = Some(Scroller::default()),
            (Some(_), Input::Key(KeyCode::Esc | KeyCode::Enter)) => self.help = None,
            (Some(_), _) if asks_for_help => self.help = None,
            (Some(help), input) => help.handle(&input),
            (None, input) => {
                screen.handle(input, &mut self.session);
                self.refresh();
            }
        }
    }

    fn refresh(&mut self) {
        let Some(view) = self.session.view() else {
            self.screen = None;
            return;
        };
        match &mut self.screen {
            Some(screen) if screen.visit == self.session.visit() => {
                screen.update(view, &mut self.session);
            }
            screen => {
                *screen = Some(Screen::new(view, &mut self.session));
                self.targets = Targets::default();
            }
        }
    }

    fn read_mouse(&mut self, mouse: MouseEvent) -> Option<Input> {
        let position = Position::new(mouse.column, mouse.row);
        let target = self.targets.at(position);
        let is_press = matches!(mouse.kind, MouseEventKind::Down(_));
        let is_again = is_press && self.clicked.replace(position) == Some(position);
        // The second half of a double click mustn't answer the question that the first raised.
        if is_again && self.screen.as_ref()?.question().is_some() {
            return None;
        }
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => match target? {
                Target::Key(key) => Input::Key(key),
                target => Input::Click(target),
            },
            MouseEventKind::Moved => Input::Point(target?),
            MouseEventKind::ScrollDown => Input::Scroll(1),
            MouseEventKind::ScrollUp => Input::Scroll(-1),
            _ => return None,
        })
    }
}

fn read_key(key: KeyEvent) -> Option<Input> {
    let code = match (key.modifiers - KeyModifiers::SHIFT, key.code) {
        _ if key.is_release() => return None,
        (KeyModifiers::CONTROL, KeyCode::Char('h')) => KeyCode::Backspace,
        (KeyModifiers::CONTROL, KeyCode::Char('j')) => KeyCode::Enter,
        (KeyModifiers::CONTROL, KeyCode::Char('u')) => KeyCode::Delete,
        (KeyModifiers::CONTROL | KeyModifiers::ALT, KeyCode::Char(_)) => return None,
        (_, code) => code,
    };
    Some(Input::Key(code))
}
