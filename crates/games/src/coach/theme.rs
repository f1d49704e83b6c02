//! The ideas that a game is taught by, and the words that the coach uses for them.

use crate::Kind;

/// One idea of a game. A review names it, a lesson teaches it, and progress counts by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Theme {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    /// What it means, in two or three sentences for a beginner.
    pub(crate) definition: &'static str,
    pub(crate) advice: &'static str,
}

impl Theme {
    /// A game's themes, in an order in which they can be learnt.
    pub fn of(game: &Kind) -> &'static [Self] {
        game.syllabus.themes
    }

    /// The theme of a game that has this [`id`](Self::id).
    pub fn named(game: &Kind, id: &str) -> Option<Self> {
        Self::of(game).iter().copied().find(|theme| theme.id == id)
    }

    /// Its name in files and on the command line, such as `corner-given`. It never changes.
    pub const fn id(self) -> &'static str {
        self.id
    }

    /// Its name for people, as a heading.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// One sentence to take away.
    pub const fn advice(self) -> &'static str {
        self.advice
    }
}

/// An entry of the glossary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// The term, as a heading.
    pub name: &'static str,
    /// What it means, in sentences.
    pub definition: &'static str,
}

/// What there is to learn in one game.
#[derive(Debug)]
pub(crate) struct Syllabus {
    pub(crate) themes: &'static [Theme],
    /// The words that reasons use besides the themes' names, each with its definition.
    pub(crate) terms: &'static [(&'static str, &'static str)],
}

/// The words of every game's review.
const TERMS: &[(&str, &str)] = &[
    (
        "Best play",
        "The moves that the computer expects when both sides play as well as they can. A run of \
         such moves is called a line.",
    ),
    (
        "Turning point",
        "The move that decided the game. It is the loser's costliest move since they last weren't \
         behind, or in a drawn game the last move that let a win go.",
    ),
    (
        "Value",
        "What a move leads to with best play, for the side that makes it. A value with \"about\" \
         or \"likely\" is an estimate, and any other is proven.",
    ),
];

/// Every term that the coach uses in a game, the themes too, in alphabetical order.
pub fn glossary(game: &Kind) -> Vec<Term> {
    let themes = Theme::of(game).iter().map(|theme| (theme.name, theme.definition));
    let terms = themes.chain(game.syllabus.terms.iter().chain(TERMS).copied());
    let mut terms: Vec<_> = terms.map(|(name, definition)| Term { name, definition }).collect();
    terms.sort_by_key(|term| term.name.trim_start_matches("The ").to_lowercase());
    terms
}
