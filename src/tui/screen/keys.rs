//! The keys that work just now: the screen's own, and those of the view's offers.

use crossterm::event::KeyCode;
use parlour_app::screen::{self, Offer, Role};

use super::Screen;
use crate::tui::chrome::Key;

pub fn code_of(key: screen::Key) -> KeyCode {
    match key {
        screen::Key::Char(letter) => KeyCode::Char(letter),
        screen::Key::Enter => KeyCode::Enter,
        screen::Key::Left => KeyCode::Left,
        screen::Key::Right => KeyCode::Right,
        screen::Key::Up => KeyCode::Up,
        screen::Key::Down => KeyCode::Down,
        screen::Key::Home => KeyCode::Home,
        screen::Key::End => KeyCode::End,
    }
}

fn key_of(offer: &Offer) -> Option<Key> {
    let verb = offer.verb;
    Some(Key::new(code_of(verb.key?), verb.label, verb.help).shown_if(offer.is_open))
}

impl Screen {
    pub fn keys(&self) -> Vec<Key> {
        let (view, is_text) = (&self.view, self.takes_text());
        if self.entry.is_some() {
            let cancel = Key::new(KeyCode::Esc, "cancel", "drop the text");
            return vec![Key::new(KeyCode::Enter, "done", "send the text"), cancel];
        }
        if let Some(verb) = self.asked {
            let no = Key::new(KeyCode::Char('n'), "no", "leave things as they are");
            return vec![Key::new(KeyCode::Char('y'), "yes", verb.help), no];
        }
        let mut keys = Vec::new();
        if self.state_to_point_in().is_some() {
            let play = "make the move under the cursor, or one typed as the list writes it";
            keys.push(Key::several(
                "←↑↓→",
                "point",
                "move the cursor, as h, j, k, l and the mouse do",
            ));
            keys.push(match view.busy {
                Some(_) => Key::new(KeyCode::Char(' '), "hurry", "cut the thinking short"),
                None if view.draft().is_some() => Key::new(
                    KeyCode::Enter,
                    "place",
                    "change the cell under the cursor, or a typed one",
                ),
                None => Key::new(KeyCode::Enter, if view.is_play() { "play" } else { "try" }, play),
            });
        } else if view.list().is_some() || view.form().is_some() {
            keys.push(Key::several("↑↓", "choose", "go up and down, as k, j and the mouse do"));
            keys.push(match (view.list(), is_text) {
                (Some(_), _) => Key::new(KeyCode::Enter, "open", "open what is chosen"),
                (None, true) => Key::new(KeyCode::Delete, "clear", "clear a text, as Ctrl-U does"),
                (None, false) => {
                    Key::several("←→", "change", "change the value; a digit is that level")
                }
            });
        }
        keys.extend(
            view.verb(Role::Onward).map(|verb| Key::new(KeyCode::Enter, verb.label, verb.help)),
        );
        let offers = view.offers.iter().filter(|offer| offer.role != Role::Onward);
        keys.extend(offers.filter_map(key_of));
        if view.is_play() {
            let help = "look at an earlier or a later move, as a click on one does";
            keys.push(Key::several("[ ]", "look back", help).shown_if(
                view.board.as_ref().is_some_and(|it| it.mover.is_none()) && view.busy.is_none(),
            ));
        }
        keys.extend(Key::always(self.can_go_back, is_text));
        keys
    }
}
