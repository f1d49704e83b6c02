//! A line of play as text, to copy or to write to a file.

use std::env;
use std::fs::File;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::KeyCode;
use crossterm::execute;
use parlour_games::{Game, Playthrough, State};
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Flow, Key, Screen};
use crate::notation::{self, Written};
use crate::output::safe;
use crate::tui::canvas::{Canvas, middle, take_rows};
use crate::tui::chrome::Notice;
use crate::tui::input::{Input, Target, direction, step_within};
use crate::tui::scroller::Scroller;
use crate::tui::theme::Theme;

const SIZE: Size = Size::new(76, 38);

pub struct Export {
    game: &'static Game,
    forms: Vec<Written>,
    chosen: usize,
    scroller: Scroller,
    notice: Option<Notice>,
}

impl Export {
    /// The moves of a game, without any that were undone, and the position that is on the board.
    pub fn new(game: &Playthrough, shown: &State) -> Self {
        let mut forms = notation::write(game);
        forms.push(Written { name: "Position", extension: "txt", text: shown.position() });
        Self { game: shown.game(), forms, chosen: 0, scroller: Scroller::default(), notice: None }
    }

    fn copy(&self) -> Result<String> {
        let text = &self.forms[self.chosen].text;
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)).context("can't copy")?;
        Ok("Sent to the clipboard. If your terminal forbids that, write a file.".into())
    }

    /// Writes to the first free name in the current folder, so that no file is overwritten.
    fn write_file(&self) -> Result<String> {
        let Written { extension, text, .. } = &self.forms[self.chosen];
        let folder = env::current_dir().context("can't find the current folder")?;
        let mut number = 0;
        loop {
            number += 1;
            let path = folder.join(format!("{}-{number}.{extension}", self.game.id));
            match File::create_new(&path).and_then(|mut file| writeln!(file, "{text}")) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                written => {
                    let name = safe(&path.display().to_string());
                    written.with_context(|| format!("can't write {name}"))?;
                    return Ok(format!("Written to {name}"));
                }
            }
        }
    }

    fn choose(&mut self, index: usize) {
        (self.chosen, self.scroller, self.notice) = (index, Scroller::default(), None);
    }

    fn tell(&mut self, outcome: Result<String>) {
        self.notice = Some(outcome.map_or_else(Notice::problem, Notice::Plain));
    }
}

impl Screen for Export {
    fn title(&self) -> String {
        format!("{} ▸ Export", self.game.name)
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::new("←→", "format", "choose a format"),
            Key::new("c", "copy", "ask the terminal to put the text on the clipboard"),
            Key::new("Enter", "write a file", "write the text to a new file in the current folder"),
            Key::BACK,
            Key::HELP,
            Key::QUIT,
        ]
    }

    fn status(&self, theme: Theme) -> Line<'static> {
        self.notice.as_ref().map(|notice| notice.line(theme)).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut area = middle(area, SIZE);
        take_rows(&mut area, 1);
        let mut tab = take_rows(&mut area, 1);
        for (index, form) in self.forms.iter().enumerate() {
            let name = Span::raw(format!("  {}  ", form.name));
            tab.width = name.width() as u16;
            canvas.render(
                tab,
                if index == self.chosen {
                    name.style(canvas.theme.selected())
                } else {
                    name.bold()
                },
            );
            canvas.target(tab, Target::Item(index));
            tab.x = tab.right();
        }
        canvas.rule(&mut area);
        take_rows(&mut area, 1);
        self.scroller.draw(canvas, area, self.forms[self.chosen].text.as_str());
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Key(KeyCode::Esc) => return Flow::Back,
            Input::Key(KeyCode::Enter) => self.tell(self.write_file()),
            Input::Key(KeyCode::Char('c')) => self.tell(self.copy()),
            Input::Click(Target::Item(index)) => self.choose(index),
            _ if self.scroller.handle(&input) => {}
            Input::Key(key) => match direction(key) {
                Some((0, right)) => self.choose(step_within(self.chosen, right, self.forms.len())),
                Some((down, _)) => self.scroller.scroll(down),
                None => {}
            },
            _ => {}
        }
        Flow::Stay
    }
}
