//! Where exercises come from, and what is made of their results.

use parlour_games::{Game, Move, Prose};

use super::Task;
use crate::activity::{Context, Link};
use crate::cards::{Card, Recall};
use crate::screen::{Offer, Rating, Verb};

/// A run of tasks, which are counted from 0. It may be endless. Where a method is given a `game`,
/// that is the task's, with the moves that have been made on it since.
pub trait Source: Send {
    fn title(&self) -> Vec<String>;

    /// The task with this index, if there is one. There is always a first.
    fn task(&self, index: usize) -> Option<Task>;

    /// What is said after the last task.
    fn summary(&self) -> String;

    /// Where the person goes on to from there.
    fn sequel(&self) -> Option<Link> {
        None
    }

    /// The task to begin with, if the person left off at a later one than the first.
    fn resume(&mut self, _cx: &mut Context) -> Option<usize> {
        None
    }

    /// Hears that the person has gone on, or back, to this task.
    fn reached(&mut self, _index: usize, _cx: &mut Context) {}

    /// The person's rating at this task, if the tasks are rated.
    fn rating(&self, _index: usize) -> Option<Rating> {
        None
    }

    /// Gets ready for the task after the last that was shown.
    fn prepare_next(&mut self) {}

    /// Hears how a task went, once, as soon as that is settled. What it stores is stored before
    /// anything more is shown. A page that only is to be read has no outcome.
    fn record(&mut self, _index: usize, _outcome: Outcome, _cx: &mut Context) {}

    /// Hears each time that a task is solved or its answer is shown, whatever went before.
    fn answered(&mut self, _index: usize, _is_solved: bool, _cx: &mut Context) {}

    /// Hears the game of a task that has been played to its end.
    fn finished(&mut self, _index: usize, _game: &Game, _cx: &mut Context) {}

    /// Whether the person may return to earlier tasks.
    fn can_go_back(&self) -> bool {
        true
    }

    /// Whether the console waits for Enter after an answer, as the other front ends always do.
    fn pauses(&self) -> bool {
        false
    }

    /// Whether the person still has to make the move once they have been shown it.
    fn insists(&self) -> bool {
        false
    }

    /// What to say of a move that isn't among the accepted ones.
    fn object(&self, _index: usize, _game: &Game, _mv: &Move) -> Objection {
        Objection::Refute
    }

    /// In a [`Question::Follow`](super::Question::Follow), the moves that the person may make
    /// here, with the one to teach first. With none, the task is solved.
    fn accepted(&self, _index: usize, _game: &Game) -> Vec<Move> {
        Vec::new()
    }

    /// In the same, the other side's legal move. With none, the task is solved.
    fn reply(&mut self, _index: usize, _game: &Game) -> Option<Move> {
        None
    }

    /// Where the task with this index can be found again, if it has a place of its own.
    fn link(&self, _index: usize) -> Option<Link> {
        None
    }

    /// The card that the task with this index is, if it can be put aside.
    fn card(&self, _index: usize) -> Option<Card> {
        None
    }

    /// Any verbs of its own, at the task with this index.
    fn offers(&self, _index: usize) -> Vec<Offer> {
        Vec::new()
    }

    /// Obeys one of those, at the task with this index.
    fn act(&mut self, _verb: Verb, _text: &str, _index: usize, _cx: &mut Context) {}
}

/// The moves that keep a game to a line, with the line's own first. Where the board is symmetric
/// there are several. There is no answer once the line has ended.
pub fn keeping_to(line: &Game, game: &Game) -> Option<Vec<Move>> {
    let (step, state) = (line.steps().get(game.steps().len())?, game.state());
    let keeps = |mv: &Move| state.play(mv).is_ok_and(|it| it.key() == step.after.key());
    let mut moves: Vec<_> = state.moves().filter(keeps).collect();
    moves.sort_by_key(|mv| *mv != step.mv);
    Some(moves)
}

/// How a task went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With no wrong move and no hint.
    Solved,
    /// A hint was asked for before any wrong move, whatever came after.
    Helped,
    /// A wrong move was made, or the answer was asked for.
    Failed,
    Skipped,
}

impl Outcome {
    /// How a card went. A task that was skipped says nothing of the player.
    pub fn recall(self) -> Option<Recall> {
        match self {
            Self::Solved => Some(Recall::Knew),
            Self::Helped => Some(Recall::Helped),
            Self::Failed => Some(Recall::Forgot),
            Self::Skipped => None,
        }
    }
}

/// What is said of a move that isn't accepted.
pub enum Objection {
    /// It is wrong, and the coach finds out why.
    Refute,
    /// It is wrong, as these sentences explain.
    Explain(Prose),
    /// It isn't the move that is wanted, as these sentences explain, but it is no failure.
    Excuse(Prose),
}
