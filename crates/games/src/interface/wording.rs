//! A game in words.

use crate::{Move, Side, Status, Voice};

/// Whole lines of output, with no line break at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passage {
    /// Sentences.
    Words(String),
    /// A picture of the board, which may be given the game's [colours](crate::Kind::colors).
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

/// What a game says of itself and of a position.
pub(crate) trait Wording {
    /// The aim, said once at the start.
    fn aim(&self) -> String;

    /// The rules at the console, in lines that fit it.
    fn rules(&self) -> String;

    /// The rules with no line breaks, and nothing that is true only of the console.
    fn rules_in_brief(&self) -> String {
        self.rules().replace('\n', " ")
    }

    /// The numbered choices that the prompt begins with, if there are any.
    fn menu(&self) -> Option<&'static str> {
        None
    }

    /// A line to stand over the board, if that needs one to be read.
    fn caption(&self) -> Option<&'static str> {
        None
    }

    /// The board as lines of text.
    fn board(&self) -> String;

    /// The name of the opening that ends in exactly this position.
    fn opening(&self) -> Option<&'static str> {
        None
    }

    /// The position in sentences, for someone who can't see the board.
    fn describe(&self) -> String;

    /// What asks for a move. The answer is typed on its last line.
    fn prompt(&self, mover: Voice) -> String;

    /// What is shown as a turn begins.
    fn turn(&self) -> Vec<Passage> {
        vec![Passage::Board(self.board())]
    }

    /// What is shown when the game is over. Its last passage is the result, in one line.
    fn ending(&self, voices: [Voice; 2]) -> Vec<Passage>;
}

/// `You win!`, `I win!`, `X wins!`, or that it is a draw.
pub(crate) fn result(status: Status, voices: [Voice; 2]) -> Passage {
    let wins = |side: Side| format!("{}!", voices[side.index()].does("win"));
    Passage::Words(if let Status::Won(side) = status { wins(side) } else { "It's a draw.".into() })
}
