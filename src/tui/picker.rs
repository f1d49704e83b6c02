//! Choosing a move: with the cursor, with the mouse, or by typing it.

use crossterm::event::KeyCode;
use parlour_app::screen::safe;
use parlour_games::{Layout, Move, MoveError, Spot, State, Voice};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::chrome::key_style;
use super::input::{Input, Target, direction, step_within};
use super::theme::{Ink, Theme};

/// More than any move needs.
const LONGEST_TEXT: usize = 16;

#[derive(Default)]
pub struct Picker {
    cursor: Spot,
    /// Until it is, the first key or the mouse only brings it out.
    is_shown: bool,
    typed: String,
    /// Where the cursor was, if the last key was `h`. That key moves left, unless a digit follows
    /// and shows that it named a column.
    before_h: Option<Spot>,
    /// Whether the board has changed under the cursor since anybody pointed with it.
    is_left_over: bool,
}

/// What the picker made of an input.
pub enum Pick {
    /// It is for the screen to deal with.
    Ignored,
    /// It moved the cursor or changed the text.
    Pending,
    Chosen(Result<Move, MoveError>),
}

impl Picker {
    /// The cursor starts on the legal move nearest the middle, or the one that takes least.
    pub fn new(state: &State, is_shown: bool) -> Self {
        let view = state.view();
        let (rows, columns) = (view.rows.len(), view.rows.first().map_or(0, Vec::len));
        let cursor = if view.layout == Layout::Pins {
            Some(Spot { row: 0, col: usize::MAX })
        } else {
            let distance =
                |at: &Spot| (2 * at.row + 1).abs_diff(rows) + (2 * at.col + 1).abs_diff(columns);
            state.moves().filter_map(|mv| state.spot_of(&mv)).min_by_key(distance)
        };
        let mut picker = Self { is_shown, ..Self::default() };
        picker.point_at(state, cursor.unwrap_or_default());
        picker
    }

    pub fn cursor(&self) -> Option<Spot> {
        self.is_shown.then_some(self.cursor)
    }

    /// Keeps the cursor on a board that has changed.
    pub fn settle(&mut self, state: &State) {
        self.point_at(state, self.cursor);
        self.is_left_over = true;
    }

    pub fn point_unless_typing(&mut self, spot: Spot) {
        if !self.is_typing() {
            (self.cursor, self.is_shown) = (spot, true);
        }
    }

    pub fn handle(&mut self, input: &Input, state: &State) -> Pick {
        let (before_h, is_typing) = (self.before_h.take(), self.is_typing());
        match *input {
            Input::Point(Target::Spot(spot)) => self.point_unless_typing(spot),
            Input::Click(Target::Spot(spot)) => {
                (self.cursor, self.is_shown, self.typed) = (spot, true, String::new());
                return Pick::Chosen(self.choice(state));
            }
            Input::Key(KeyCode::Char(c @ (' ' | ','))) if is_typing => self.write(state, c),
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if !self.is_shown && !is_typing => {
                self.is_shown = true;
            }
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => {
                let choice = self.choice(state);
                self.typed.clear();
                return Pick::Chosen(choice);
            }
            Input::Key(KeyCode::Esc | KeyCode::Delete) if is_typing => self.typed.clear(),
            Input::Key(KeyCode::Backspace) if is_typing => drop(self.typed.pop()),
            Input::Key(KeyCode::Char(c @ '0'..='9')) => {
                if let Some(cursor) = before_h.filter(|_| names_column(state, 'h')) {
                    (self.cursor, self.typed) = (cursor, "h".into());
                }
                self.write(state, c);
            }
            Input::Key(KeyCode::Char(c)) if c != 'h' && names_column(state, c) => {
                self.typed.clear();
                self.write(state, c);
            }
            Input::Key(key) => {
                let Some(step) = direction(key) else { return Pick::Ignored };
                self.before_h = (key == KeyCode::Char('h')).then_some(self.cursor);
                self.typed.clear();
                if std::mem::replace(&mut self.is_shown, true) {
                    self.step(state, step);
                }
            }
            Input::Paste(ref text) => {
                safe(text.trim()).chars().take(LONGEST_TEXT).for_each(|c| self.write(state, c));
            }
            _ => return Pick::Ignored,
        }
        self.is_left_over = false;
        Pick::Pending
    }

    /// The move that Enter would make.
    pub fn choice(&self, state: &State) -> Result<Move, MoveError> {
        if self.is_typing() { state.read_move(&self.typed) } else { state.move_at(self.cursor) }
    }

    pub fn text(&self) -> &str {
        &self.typed
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    /// What has been typed, if anything.
    pub fn typed(&self) -> Line<'static> {
        if !self.is_typing() {
            return Line::default();
        }
        Span::raw("Move: ") + self.typed.clone().bold() + Span::raw("▏  ")
    }

    /// What has been typed, and what Enter would do or why it can't, once anything is pointed at.
    pub fn preview(&self, state: &State, mover: Voice, theme: Theme) -> Option<Line<'static>> {
        let line = match self.choice(state).and_then(|mv| state.tell(&mv, mover)) {
            Ok(effect) => {
                self.typed() + Span::styled("Enter ▸ ", key_style(theme)) + Span::raw(effect)
            }
            // It lies on the move that was just made, and nobody means to make that again.
            Err(_) if self.is_left_over && !self.is_typing() => return None,
            // Half a move is no mistake yet.
            Err(MoveError::Unreadable(_)) => self.typed(),
            Err(reason) => self.typed() + Span::styled(reason.to_string(), theme.fg(Ink::MUTED)),
        };
        (self.is_shown || self.is_typing()).then_some(line)
    }

    fn write(&mut self, state: &State, c: char) {
        if self.typed.len() < LONGEST_TEXT {
            self.typed.push(c);
        }
        if let Some(spot) = state.read_move(&self.typed).ok().and_then(|mv| state.spot_of(&mv)) {
            (self.cursor, self.is_shown) = (spot, true);
        }
    }

    fn step(&mut self, state: &State, (down, right): (isize, isize)) {
        let (view, Spot { row, col }) = (state.view(), self.cursor);
        let rows_that_way = (1..).map_while(|far| row.checked_add_signed(down * far));
        let mut rows = rows_that_way.take(view.rows.len()).filter(|&row| row < view.rows.len());
        let next = rows.find(|&row| !view.rows[row].is_empty()).unwrap_or(row);
        let length = |row: usize| view.rows.get(row).map_or(0, Vec::len);
        // Rows of pins are taken from the right, so the cursor keeps its distance from that end.
        let shift = length(next) as isize - length(row) as isize;
        self.cursor = Spot { row: next, col: step_within(col, right + shift, length(next)) };
    }

    /// Goes to the cell nearest to a spot.
    fn point_at(&mut self, state: &State, Spot { row, col }: Spot) {
        let rows = state.view().rows.into_iter().enumerate();
        let nearest =
            rows.filter(|(_, cells)| !cells.is_empty()).min_by_key(|it| it.0.abs_diff(row));
        if let Some((row, cells)) = nearest {
            self.cursor = Spot { row, col: col.min(cells.len() - 1) };
        }
    }
}

fn names_column(state: &State, letter: char) -> bool {
    state.view().column_labels.iter().any(|label| label.eq_ignore_ascii_case(&letter.to_string()))
}
