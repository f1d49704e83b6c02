//! The mistakes of a reviewed game, as exercises.

use std::collections::BTreeSet;

use parlour_games::coach::ReviewedMove;
use parlour_games::{Game, Level};

use super::pages;
use crate::activity::Context;
use crate::exercise::{Question, Source, Task};
use crate::play::play_on::{LEVEL, PLAY, choose_level, play_on};
use crate::screen::{Offer, Verb, plural};

pub struct Retry {
    pub played: Game,
    /// There is at least one.
    pub mistakes: Vec<ReviewedMove>,
    /// Whom to play on against.
    pub level: Option<Level>,
    /// The tasks that were solved in the end.
    pub solved: BTreeSet<usize>,
}

impl Source for Retry {
    fn title(&self) -> Vec<String> {
        vec![self.played.kind().name.into(), "Retry".into()]
    }

    fn task(&self, index: usize) -> Option<Task> {
        let mistake = self.mistakes.get(index)?.clone();
        let (mv, grade) = (pages::introduce(&self.played, &mistake), pages::a_grade(mistake.grade));
        let side = self.played.side_name(mistake.side());
        let heading = format!("Mistake {} of {}", index + 1, self.mistakes.len());
        let brief = mv + format!(" was {grade}. Find a better move for {side}.");
        let game = self.played.after(mistake.step);
        let (played, place) = (game.clone(), Some([index + 1, self.mistakes.len()]));
        Some(Task {
            played,
            place,
            ..Task::new(heading, brief, game, Question::Improve(mistake.into()))
        })
    }

    fn summary(&self) -> String {
        let all = plural(self.mistakes.len(), "mistake");
        format!("You put right {} of {all}.", self.solved.len())
    }

    fn answered(&mut self, index: usize, is_solved: bool, _: &mut Context) {
        self.solved.extend(is_solved.then_some(index));
    }

    fn offers(&self, _: usize) -> Vec<Offer> {
        vec![PLAY.open(), LEVEL.open()]
    }

    fn act(&mut self, verb: Verb, text: &str, index: usize, cx: &mut Context) {
        match verb {
            PLAY => play_on(&self.played, self.mistakes[index].step, text, self.level, cx),
            LEVEL => choose_level(&mut self.level, text, cx),
            _ => {}
        }
    }
}
