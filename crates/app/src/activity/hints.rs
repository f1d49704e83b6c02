//! A hint that comes in steps: the idea, then the area, then the move with its reason.

use parlour_games::coach::Clue;

use super::{Context, Message};
use crate::screen::{Board, Mark, Role, Tone, Verb};

pub const HINT: Verb =
    Verb::new(&["hint"], "ask for advice; ask again to be told more, up to the move")
        .key('i')
        .role(Role::Common);

#[derive(Default)]
pub struct Hints {
    clues: Vec<Clue>,
    given: usize,
}

impl Hints {
    pub fn new(clues: Vec<Clue>) -> Self {
        Self { clues, given: 0 }
    }

    /// Steps that have all been given, in other words than their own.
    pub fn given(clues: Vec<Clue>) -> Self {
        Self { given: clues.len(), clues }
    }

    /// Gives the next step, or the last one again. It is false if there is none to give.
    pub fn give(&mut self, cx: &mut Context) -> bool {
        self.given = self.clues.len().min(self.given + 1);
        let Some(clue) = self.latest() else { return false };
        let heading = match self.clues.len() {
            1 => "Hint:".into(),
            steps => format!("Hint {} of {steps}:", self.given),
        };
        cx.remark(Tone::Notable, heading, clue.text.clone());
        if !clue.workings.is_empty() {
            cx.tell(Message::Gloss(Tone::Plain, String::new(), clue.workings.clone()));
        }
        true
    }

    pub fn were_given(&self) -> bool {
        self.given > 0
    }

    pub fn mark(&self, board: &mut Board) {
        if let Some(clue) = self.latest() {
            board.shows_groups |= !clue.workings.is_empty();
            if let Some(mv) = &clue.mv {
                board.mark_move(mv, Mark::Best);
            }
            board.mark_ideas(clue.spots.iter().copied());
        }
    }

    fn latest(&self) -> Option<&Clue> {
        self.clues.get(self.given.checked_sub(1)?)
    }
}
