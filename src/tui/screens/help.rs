//! The keys of the screen beneath, and the rules.

use crossterm::event::KeyCode;
use parlour_games::{GAMES, Setup, State};
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::{About, Flow, Key, Screen};
use crate::tui::board;
use crate::tui::canvas::{Canvas, middle, take_rows};
use crate::tui::chrome::key_style;
use crate::tui::input::{Input, direction};
use crate::tui::scroller::Scroller;
use crate::tui::theme::Theme;

const WIDTH: u16 = 76;

pub struct Help {
    about: About,
    keys: Vec<Key>,
    scroller: Scroller,
}

impl Help {
    pub fn new(about: About, keys: Vec<Key>) -> Self {
        Self { about, keys, scroller: Scroller::default() }
    }

    fn text(&self, theme: Theme) -> Text<'static> {
        let keys = self.keys.iter().map(|key| {
            Span::styled(format!("{:>7}  ", key.name), key_style(theme)) + Span::raw(key.help)
        });
        let keys = [Line::from("Keys".bold())].into_iter().chain(keys).collect();
        let sections: Vec<Vec<Line>> = match &self.about {
            About::Game(state) => {
                let legend = Line::raw(board::legend(state.view().layout, theme));
                vec![rules(state), keys, vec![legend]]
            }
            About::AllGames => {
                let starts = GAMES.iter().filter_map(|game| Setup::new(game).start(0).ok());
                [keys].into_iter().chain(starts.map(|state| rules(&state))).collect()
            }
        };
        sections.join(&Line::default()).into()
    }
}

fn rules(state: &State) -> Vec<Line<'static>> {
    let title = format!("Rules of {}", state.game().name);
    // The lines were broken for the console's width.
    vec![title.bold().into(), state.relabel(&state.rules()).replace('\n', " ").into()]
}

impl Screen for Help {
    fn title(&self) -> String {
        "Help".into()
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::new("↑↓", "scroll", ""), Key::BACK, Key::QUIT]
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        take_rows(&mut area, 1);
        let area = middle(area, Size::new(WIDTH, area.height));
        self.scroller.draw(canvas, area, self.text(canvas.theme));
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Key(KeyCode::Esc | KeyCode::Enter) => return Flow::Back,
            _ if self.scroller.handle(&input) => {}
            Input::Key(key) => self.scroller.scroll(direction(key).map_or(0, |(down, _)| down)),
            _ => {}
        }
        Flow::Stay
    }

    fn help(&self) -> Option<About> {
        None
    }
}
