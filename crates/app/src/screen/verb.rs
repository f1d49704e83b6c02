//! The commands that an activity has for people. Each is a word to type, a key and a button.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verb {
    /// What a front end knows it by, whatever its label and key. No view has two with one id.
    pub id: &'static str,
    /// What is typed at the console. The first is the id, and is the one that is taught.
    pub words: &'static [&'static str],
    pub role: Role,
    pub key: Option<Key>,
    /// A word or two for a button. Neighbours with the same label may share one.
    pub label: &'static str,
    /// What it does, as a clause that follows its word or key.
    pub help: &'static str,
    pub argument: Argument,
    /// The texts that it takes, if they are few.
    pub choices: &'static [&'static str],
    /// What is asked before a key or a tap does it, since it loses something. `{}` stands for the
    /// chosen entry of the list.
    pub question: Option<&'static str>,
}

/// What a verb is to its screen, by which a front end gives it a place or a gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// These six go through a game or a list.
    ToStart,
    LeapBack,
    StepBack,
    StepOn,
    LeapOn,
    ToEnd,
    /// It goes on when nothing is left to do here but read. The console keeps what it has written,
    /// and so takes this at once, unless there is a prompt: then it waits for Enter.
    Onward,
    /// It is what the screen leads to.
    Primary,
    /// It stays in sight where there isn't room for all.
    Common,
    Rare,
    /// It acts on the chosen entry of a list.
    AboutChoice,
    /// It takes whatever is pasted.
    Paste,
    /// It has the person choose files.
    Files,
}

/// Front ends keep `q`, `?` and Esc. A board that takes moves also keeps the arrows, Enter,
/// Space, the digits, and the letters `a` to `h` and `j` to `l`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
}

/// The text that follows a verb, by the name that the help gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    None,
    Optional(&'static str),
    Needed(&'static str),
}

/// A verb in a view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub verb: Verb,
    /// Whether it is of use just now. If it isn't, it is only in the help, and says why not.
    pub is_open: bool,
    /// The verb's own, unless it has another just now.
    pub role: Role,
    /// What is asked first just now, in place of any question of the verb's own.
    pub warning: Option<&'static str>,
    /// The text that it would replace, to be edited.
    pub text: String,
}

impl Offer {
    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub fn warns(self, warning: Option<&'static str>) -> Self {
        Self { warning, ..self }
    }

    pub fn editing(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }
}

impl Verb {
    pub const fn new(words: &'static [&'static str], help: &'static str) -> Self {
        let (id, role, argument) = (words[0], Role::Rare, Argument::None);
        Self { id, words, role, key: None, label: id, help, argument, choices: &[], question: None }
    }

    pub const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub const fn key(self, letter: char) -> Self {
        self.on(Key::Char(letter))
    }

    pub const fn on(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub const fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub const fn takes(self, argument: Argument) -> Self {
        Self { argument, ..self }
    }

    pub const fn among(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }

    pub const fn asks(self, question: &'static str) -> Self {
        Self { question: Some(question), ..self }
    }

    pub const fn open(self) -> Offer {
        self.open_if(true)
    }

    pub const fn open_if(self, is_open: bool) -> Offer {
        Offer { verb: self, is_open, role: self.role, warning: None, text: String::new() }
    }

    /// The text after the verb, if a typed line is this verb. A number needs no space before it.
    pub fn read(self, line: &str) -> Option<&str> {
        self.words.iter().find_map(|word| {
            let (head, rest) = line.split_at_checked(word.len())?;
            let is_apart = rest.starts_with(|c: char| !c.is_alphabetic());
            let fits = rest.is_empty() || is_apart && self.argument != Argument::None;
            (head.eq_ignore_ascii_case(word) && fits).then(|| rest.trim())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_a_verb_only_as_a_whole_word() {
        let (undo, level) = (Verb::new(&["undo"], ""), Verb::new(&["level"], ""));
        let level = level.takes(Argument::Needed("N"));
        assert_eq!(["UNDO", "undo 2", "undone"].map(|it| undo.read(it)), [Some(""), None, None]);
        let lines = ["Level\t 7", "level7", "level", "levels", "leveé"];
        assert_eq!(lines.map(|it| level.read(it)), [Some("7"), Some("7"), Some(""), None, None]);
    }
}
