//! The stack of screens, and the way from the terminal's events to the one on top.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::canvas::{Canvas, Targets};
use super::chrome;
use super::input::{Input, Target};
use super::screens::{Flow, Help, Menu, Pace, Screen};
use super::theme::Theme;

pub struct App {
    theme: Theme,
    /// The menu is at the bottom. With nothing left, the app has ended.
    screens: Vec<Box<dyn Screen>>,
    targets: Targets,
    /// Whether the window was large enough for the last frame.
    fits: bool,
}

impl App {
    /// The menu, with perhaps another screen open over it.
    pub fn new(theme: Theme, opening: Option<Box<dyn Screen>>) -> Self {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::default())];
        screens.extend(opening);
        let mut app = Self { theme, screens, targets: Targets::default(), fits: true };
        app.turn_page();
        app
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn has_ended(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn tick(&mut self) -> Pace {
        self.screens.last_mut().map_or(Pace::Still, |screen| screen.tick())
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let Some(screen) = self.screens.last() else { return };
        self.fits = chrome::fits(buffer.area.as_size());
        let mut canvas = Canvas::new(buffer, self.theme);
        chrome::draw(&**screen, &mut canvas);
        self.targets = canvas.finish();
    }

    pub fn handle(&mut self, event: Event) {
        let input = match event {
            Event::Key(key) => read_key(key),
            Event::Mouse(mouse) => self.read_mouse(mouse),
            Event::Paste(text) => Some(Input::Paste(text)),
            _ => None,
        };
        let (Some(input), Some(screen)) = (input, self.screens.last_mut()) else { return };
        let is_command = !(self.fits && screen.takes_text());
        let flow = match input {
            Input::Key(KeyCode::Char('q')) if is_command => Flow::Quit,
            // Nothing is played unseen.
            _ if !self.fits => Flow::Stay,
            Input::Key(key @ (KeyCode::Char('?') | KeyCode::F(1)))
                if is_command || key == KeyCode::F(1) =>
            {
                screen
                    .help()
                    .map_or(Flow::Back, |about| Flow::open(Help::new(about, screen.keys())))
            }
            input => screen.handle(input),
        };
        self.follow(flow);
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => return,
            Flow::Open(screen) => self.screens.push(screen),
            Flow::Begin(screen) => {
                self.screens.truncate(1);
                self.screens.push(screen);
            }
            Flow::Back => drop(self.screens.pop()),
            Flow::Quit => self.screens.clear(),
        }
        self.turn_page();
    }

    fn turn_page(&mut self) {
        self.targets = Targets::default();
        if let Some(screen) = self.screens.last_mut() {
            screen.come_to_top();
        }
    }

    fn read_mouse(&self, mouse: MouseEvent) -> Option<Input> {
        let target = self.targets.at(Position::new(mouse.column, mouse.row));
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
