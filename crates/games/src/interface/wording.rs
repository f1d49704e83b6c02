//! A game in words: what it says at the console, and what it makes of the answers.

use crate::interface::rules::Rules;
use crate::interface::text::sentence;
use crate::{Move, Side, Status};

/// Whole lines of output, with no line break at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passage {
    /// Sentences.
    Words(String),
    /// A picture of the board, which may be given the game's [colours](crate::Game::colors).
    Board(String),
}

/// What a game makes of a typed line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply<M = Move> {
    /// Make this move, which is legal.
    Play(M),
    /// Say this, and then start again from the turn's prompt.
    Say(Vec<Passage>),
    /// The line is a beginning: ask for more with this prompt.
    Ask(String),
    /// Say what was wrong with the line, forget it, and repeat the latest prompt.
    Refuse(String),
}

impl<M> Reply<M> {
    pub(crate) fn words(words: impl Into<String>) -> Self {
        Self::Say(vec![Passage::Words(words.into())])
    }

    pub(crate) fn map<N>(self, convert: impl FnOnce(M) -> N) -> Reply<N> {
        match self {
            Self::Play(mv) => Reply::Play(convert(mv)),
            Self::Say(passages) => Reply::Say(passages),
            Self::Ask(prompt) => Reply::Ask(prompt),
            Self::Refuse(reason) => Reply::Refuse(reason),
        }
    }
}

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
        match self {
            Self::You => format!("You {verb}"),
            Self::I => format!("I {verb}"),
            Self::Named(name) => format!("{name} {verb}s"),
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

/// All that a game says. The defaults suit a game whose moves are typed in one go.
pub(crate) trait Wording: Rules {
    /// The aim, said once at the start.
    fn aim(&self) -> String;

    fn rules(&self) -> String;

    /// The board as lines of text.
    fn board(&self) -> String;

    /// The position in sentences, for someone who can't see the board.
    fn describe(&self) -> String;

    /// What asks for a move. The answer is typed on its last line.
    fn prompt(&self, mover: Voice) -> String;

    /// Tells of a move that is made from this position.
    fn announce(&self, mv: Self::Move, mover: Voice) -> String;

    /// What is shown as a turn begins.
    fn turn(&self) -> Vec<Passage> {
        vec![Passage::Board(self.board())]
    }

    /// Answers a line. `earlier` holds this turn's lines that were answered with [`Reply::Ask`].
    fn respond(&self, _earlier: &[String], line: &str) -> Reply<Self::Move> {
        self.read_move(line).map_or_else(|error| Reply::Refuse(sentence(error)), Reply::Play)
    }

    /// What is shown when the game is over. Its last passage is the result, in one line.
    fn ending(&self, voices: [Voice; 2]) -> Vec<Passage>;
}

/// `You win!`, `I win!`, `X wins!`, or that it is a draw.
pub(crate) fn result(status: Status, voices: [Voice; 2]) -> Passage {
    let wins = |side: Side| format!("{}!", voices[side.index()].does("win"));
    Passage::Words(if let Status::Won(side) = status { wins(side) } else { "It's a draw.".into() })
}
