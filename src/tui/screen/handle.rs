//! Turning keys and clicks into commands.

use crossterm::event::KeyCode;
use parlour_app::activity::Command;
use parlour_app::screen::Screen::Play;
use parlour_app::screen::{Argument, Role, Verb};
use parlour_app::session::Session;

use super::Screen;
use super::keys::code_of;
use crate::tui::chrome::Notice;
use crate::tui::form;
use crate::tui::input::{Input, Target, direction};
use crate::tui::picker::Pick;

impl Screen {
    pub fn handle(&mut self, input: Input, session: &mut Session) {
        if !matches!(input, Input::Point(_)) {
            self.notice = None;
        }
        if self.entry.is_some() {
            return self.type_text(&input, session);
        }
        if let Some(verb) = self.asked {
            return self.answer(verb, &input, session);
        }
        let is_taken = self.hurry(&input, session)
            || self.fill_in(&input, session)
            || self.choose(&input, session)
            || self.pick(&input, session);
        if !is_taken {
            self.obey(input, session);
        }
    }

    /// Any other key leaves the question standing, so that one which is held answers nothing.
    fn answer(&mut self, verb: Verb, input: &Input, session: &mut Session) {
        match input {
            Input::Key(KeyCode::Char('y')) => session.obey(Command::of(verb)),
            Input::Key(KeyCode::Char('n') | KeyCode::Esc) => {}
            _ => return,
        }
        self.asked = None;
    }

    fn hurry(&mut self, input: &Input, session: &mut Session) -> bool {
        let is_space = *input == Input::Key(KeyCode::Char(' ')) && !self.picker.is_typing();
        let hurries = is_space && self.view.is_play() && self.view.busy.is_some();
        if hurries {
            session.hurry();
        }
        hurries
    }

    fn type_text(&mut self, input: &Input, session: &mut Session) {
        match (input, self.entry.take()) {
            (Input::Key(KeyCode::Enter), Some((verb, text))) => {
                session.obey(Command::Do(verb, text.trim().into()));
            }
            (Input::Key(KeyCode::Esc), _) | (_, None) => {}
            (_, Some((verb, text))) => {
                self.entry = Some((verb, form::edit_text(&text, input).unwrap_or(text)));
            }
        }
    }

    fn fill_in(&mut self, input: &Input, session: &mut Session) -> bool {
        let Some(fields) = self.view.form() else { return false };
        match input {
            Input::Point(_) => return true,
            Input::Click(Target::Item(index)) => self.focus = *index,
            // A game can be pasted from anywhere on the screen.
            Input::Paste(_) if !self.takes_text() => self.focus = fields.len() - 1,
            _ => {}
        }
        if let Some(value) = form::edit(&fields[self.focus], input) {
            session.obey(Command::Set(self.focus, value));
            return true;
        }
        input.moves_in_list(self.focus, fields.len()).map(|focus| self.focus = focus).is_some()
    }

    fn choose(&mut self, input: &Input, session: &mut Session) -> bool {
        let Some(list) = self.view.list().filter(|_| self.view.state_to_move_in().is_none()) else {
            return false;
        };
        let has_key = |key| list.items.iter().position(|item| item.key == Some(key));
        // A list that scrolls with the choice would run away under a moving mouse.
        let is_menu = list.columns.is_empty();
        let command = match *input {
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => Command::Pick(list.chosen),
            Input::Key(KeyCode::Char(key)) if let Some(index) = has_key(key) => {
                Command::Pick(index + 1)
            }
            Input::Click(Target::Spot(_)) => Command::Pick(list.chosen),
            Input::Click(Target::Item(number)) if is_menu || number == list.chosen => {
                Command::Pick(number)
            }
            Input::Click(Target::Item(number)) => Command::Point(number),
            Input::Point(Target::Item(number)) if is_menu => Command::Point(number),
            Input::Point(_) => return true,
            _ => match input.moves_in_list(list.chosen.saturating_sub(1), list.items.len()) {
                Some(index) => Command::Point(index + 1),
                None => return false,
            },
        };
        session.obey(command);
        true
    }

    fn pick(&mut self, input: &Input, session: &mut Session) -> bool {
        let Some(state) = self.state_to_point_in().cloned() else { return false };
        let typed = self.picker.text().to_owned();
        match self.picker.handle(input, &state) {
            Pick::Ignored => return false,
            Pick::Pending => {}
            Pick::Chosen(_) if let Some(board) = self.view.draft() => {
                let is_pointed_at = typed.is_empty() || matches!(input, Input::Click(_));
                match if is_pointed_at { self.picker.cursor() } else { board.spot_named(&typed) } {
                    Some(spot) => session.obey(Command::Touch(spot)),
                    None => self.notice = Some(Notice::problem("the board has no such cell")),
                }
            }
            Pick::Chosen(_) if self.view.state_to_move_in().is_none() => {
                self.notice =
                    Some(Notice::plain("It is the computer's turn. Space makes it move now."));
            }
            Pick::Chosen(Ok(mv)) => session.obey(Command::Move(mv)),
            Pick::Chosen(Err(reason)) => {
                self.notice = Some(Notice::problem(format_args!("invalid move: {reason}")));
            }
        }
        true
    }

    fn obey(&mut self, input: Input, session: &mut Session) {
        let opens_line = self.view.board.as_ref().is_some_and(|it| it.opens_line);
        match input {
            Input::Key(KeyCode::Esc) if self.view.is_play() && !self.remarks.is_empty() => {
                session.news().clear();
            }
            Input::Key(KeyCode::Esc) if self.can_go_back => session.back(),
            Input::Key(key) if let Some(verb) = self.verb_on(key) => match verb.argument {
                Argument::Needed(_) => {
                    self.entry = self.view.offer(verb).map(|it| (verb, it.text.clone()));
                }
                _ if self.view.question(verb).is_some() => self.asked = Some(verb),
                _ => session.obey(Command::of(verb)),
            },
            Input::Key(KeyCode::Char(key @ ('[' | ']')))
                if let Play { moves, .. } = &self.view.screen =>
            {
                let step = if key == '[' { -1 } else { 1 };
                session.obey(Command::Pick(moves.current.saturating_add_signed(step)));
            }
            Input::Click(Target::Item(number)) => session.obey(Command::Pick(number)),
            Input::Click(Target::Spot(spot)) if opens_line => session.obey(Command::Touch(spot)),
            Input::Paste(text) if let Some(verb) = self.view.verb(Role::Paste) => {
                session.obey(Command::Do(verb, text));
            }
            // The wheel scrolls text that is too long, and otherwise steps through a game.
            Input::Scroll(step) if !self.scroller.overflows() => {
                let role = if step < 0 { Role::StepBack } else { Role::StepOn };
                if let Some(verb) = self.view.verb(role) {
                    session.obey(Command::of(verb));
                }
            }
            _ => self.scroller.handle(&input),
        }
    }

    fn verb_on(&self, key: KeyCode) -> Option<Verb> {
        let verbs = || self.view.offers.iter().map(|offer| offer.verb);
        let way = |verb: &Verb| match code_of(verb.key?) {
            KeyCode::Char(_) => None,
            arrow => direction(arrow),
        };
        let onward = self.view.verb(Role::Onward).filter(|_| key == KeyCode::Enter);
        let own = || verbs().find(|verb| verb.key.map(code_of) == Some(key));
        onward
            .or_else(own)
            .or_else(|| verbs().find(|it| way(it).is_some() && way(it) == direction(key)))
    }
}
