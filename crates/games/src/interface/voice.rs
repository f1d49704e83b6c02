//! Speaking of a side as you, as I, or by its name.

/// How a side is spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// The one person in a game against the computer.
    You,
    /// The computer in a game against a person.
    I,
    /// A side by its name.
    Named(&'static str),
}

impl Voice {
    /// The side with a regular verb: `You take`, `I take`, `Black takes`.
    pub(crate) fn does(self, verb: &str) -> String {
        let ending = if matches!(self, Self::Named(_)) { "s" } else { "" };
        format!("{} {verb}{ending}", self.subject())
    }

    /// The side as it opens a sentence.
    pub(crate) fn subject(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::I => "I",
            Self::Named(name) => name,
        }
    }

    /// The opening of a prompt: `Your move`, `Black's move`.
    pub(crate) fn owns(self, noun: &str) -> String {
        match self {
            Self::You => format!("Your {noun}"),
            Self::I => format!("My {noun}"),
            Self::Named(name) => format!("{name}'s {noun}"),
        }
    }
}
