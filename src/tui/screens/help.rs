//! The keys of the screen beneath, and the rules.

use std::cell::Cell;

use crossterm::event::KeyCode;
use parlour_games::{GAMES, Setup, State};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};

use super::{About, Flow, Key, Screen};
use crate::tui::board;
use crate::tui::canvas::{Canvas, middle};
use crate::tui::chrome::key_style;
use crate::tui::input::Input;
use crate::tui::theme::{Ink, Theme};

const WIDTH: u16 = 76;

pub struct Help {
    about: About,
    keys: Vec<Key>,
    scroll: usize,
    /// How many lines didn't fit, which only drawing finds out.
    overflow: Cell<usize>,
}

impl Help {
    pub fn new(about: About, keys: Vec<Key>) -> Self {
        Self { about, keys, scroll: 0, overflow: Cell::default() }
    }

    fn text(&self, theme: Theme) -> Text<'static> {
        let keys = self.keys.iter().map(|key| {
            Span::styled(format!("{:>7}  ", key.name), key_style(theme)) + Span::raw(key.help)
        });
        let keys = [Line::from("Keys".bold())].into_iter().chain(keys).collect();
        let sections: Vec<Vec<Line>> = match &self.about {
            About::Game(state) => {
                let legend = Line::raw(board::legend(state.view().layout, theme));
                vec![rules(state), keys, vec![Line::raw(state.game().move_help), legend]]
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
    vec![title.bold().into(), state.rules().replace('\n', " ").into()]
}

impl Screen for Help {
    fn title(&self) -> String {
        "Help".into()
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::new("↑↓", "scroll", ""), Key::BACK, Key::QUIT]
    }

    fn status(&self, theme: Theme) -> Line<'static> {
        let more = if self.scroll < self.overflow.get() { "↓ more" } else { "" };
        Line::styled(more, theme.fg(Ink::ACCENT))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = area.inner(Margin::new(0, 1));
        let text = Paragraph::new(self.text(canvas.theme)).wrap(Wrap { trim: false });
        let lines = text.line_count(WIDTH.min(area.width));
        self.overflow.set(lines.saturating_sub(area.height.into()));
        let scroll = self.scroll.min(self.overflow.get()) as u16;
        canvas.render(middle(area, Size::new(WIDTH, lines as u16)), text.scroll((scroll, 0)));
    }

    fn handle(&mut self, input: Input) -> Flow {
        if let Some(scroll) = input.moves_in_list(self.scroll, self.overflow.get() + 1) {
            self.scroll = scroll;
        } else if matches!(input, Input::Key(KeyCode::Esc | KeyCode::Enter)) {
            return Flow::Back;
        }
        Flow::Stay
    }

    fn help(&self) -> Option<About> {
        None
    }
}
