//! Anything at the console that isn't a game: a board and words, and then a question.

use std::io;

use parlour_app::activity::Command;
use parlour_app::screen::{Board, Field, Role, View};
use parlour_games::{Move, MoveError, Reply, State, quote};

use super::{Conversation, Stop};
use crate::console::{thinking, typed};

impl Conversation<'_> {
    pub(super) fn at_page(&mut self, view: &View) -> Result<(), Stop> {
        if let Some(busy) = view.busy {
            self.tell_news()?;
            thinking::wait(&mut self.session, busy, true);
            return Ok(());
        }
        self.show_page(view)?;
        if let Some(verb) = view.verb(Role::Onward).filter(|_| view.prompt.is_empty()) {
            self.session.obey(Command::of(verb));
        } else if view.offers.is_empty() && view.list().is_none() {
            self.session.back();
        } else if let Some(line) = self.ask(view, &format!("{}: ", view.prompt))? {
            self.answer_page(view, &line)?;
        }
        Ok(())
    }

    fn show_page(&mut self, view: &View) -> io::Result<()> {
        let is_silent = std::mem::take(&mut self.owes_answer) && self.session.news().is_empty();
        let body = view.layout().body;
        let is_new = self.body.first() != body.first() || is_silent && self.body == body;
        let has_changed = |board: &Board| {
            self.board.as_ref().is_none_or(|was| {
                let is_asking = board.mover.is_some()
                    || view.verb(Role::Onward).is_some() && !view.prompt.is_empty();
                let has_moved = was.game.state() != board.game.state() && is_asking;
                has_moved
                    || was.draft != board.draft
                    || was.line != board.line && !board.line.is_empty()
                    || was.marks != board.marks && !board.marks.is_empty()
            })
        };
        let diagram = view.board.as_ref().filter(|board| !board.is_picture);
        let diagram = diagram.filter(|board| is_new || has_changed(board));
        // News is about the page that it came on, and is best read below that page's board.
        if is_new {
            self.tell_news()?;
            self.console.say("")?;
            self.body.clear();
        }
        if let Some(board) = diagram {
            self.console.diagram(board)?;
        }
        self.board = view.board.clone();
        self.show_body(view)?;
        self.tell_news()
    }

    fn answer_page(&mut self, view: &View, line: &str) -> Result<(), Stop> {
        if let Some(state) = view.state_to_move_in() {
            return self.answer_with_move(view, state, line);
        }
        if let Some(verb) = view.verb(Role::Onward).filter(|_| line.is_empty()) {
            self.session.obey(Command::of(verb));
            return Ok(());
        }
        if let Some(board) = view.draft() {
            for name in line.split_whitespace() {
                let Some(spot) = board.spot_named(name) else {
                    let reason = format!("{} is not a cell.", quote(name));
                    return Ok(self.console.refuse(reason)?);
                };
                self.obey(Command::Touch(spot));
            }
            return Ok(());
        }
        let keyed = view.list().and_then(|list| {
            list.items.iter().position(|it| it.key.is_some_and(|key| line == key.to_string()))
        });
        let is_beyond =
            |number| view.list().is_some_and(|it| !(1..=it.items.len()).contains(&number));
        match (keyed.map(|index| index + 1).or(line.parse().ok()), view.form()) {
            _ if line.is_empty() => self.session.back(),
            (Some(number), Some(fields)) if (1..=fields.len()).contains(&number) => {
                self.change_field(view, number - 1, &fields[number - 1])?;
            }
            (Some(number), None) if !is_beyond(number) && view.verb(Role::Onward).is_none() => {
                self.obey(Command::Pick(number))
            }
            _ => self.console.refuse(format_args!("{} is not a choice here.", quote(line)))?,
        }
        Ok(())
    }

    fn change_field(&mut self, view: &View, index: usize, field: &Field) -> Result<(), Stop> {
        self.console.tell(&field.help)?;
        let Some(line) = self.ask(view, &format!("{}: ", field.label))? else { return Ok(()) };
        let chosen = field.choices.iter().find(|it| it.eq_ignore_ascii_case(&line)).cloned();
        match chosen.or(field.choices.is_empty().then(|| line.clone())) {
            Some(value) => self.obey(Command::Set(index, value)),
            None => {
                let choices = field.choices.join(", ");
                self.console.refuse(format_args!("{} is not one of {choices}.", typed(&line)))?;
            }
        }
        Ok(())
    }

    fn answer_with_move(&mut self, view: &View, state: &State, line: &str) -> Result<(), Stop> {
        if line.is_empty() {
            return Ok(self.console.tell(state.kind().move_help)?);
        }
        let mut line = line.to_owned();
        let takes_pairs = !matches!(state.read_move("0 0"), Err(MoveError::Unreadable(_)));
        if takes_pairs && line.parse::<u64>().is_ok() {
            let Some(second) = self.ask(view, "And the second number: ")? else { return Ok(()) };
            line = format!("{line} {second}");
        }
        match read_move(state, &line) {
            Ok(mv) => self.obey(Command::Move(mv)),
            Err(error) => self.console.refuse(format_args!("Invalid Move: {error}."))?,
        }
        Ok(())
    }
}

/// Reads a move as the game's own prompt would.
fn read_move(state: &State, line: &str) -> Result<Move, MoveError> {
    state.read_move(line).or_else(|error| match state.respond(&[], line) {
        Reply::Play(mv) => Ok(mv),
        _ => Err(error),
    })
}
