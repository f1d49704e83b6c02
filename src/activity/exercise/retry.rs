//! The mistakes of a reviewed game, as exercises.

use parlour_games::Level;
use parlour_games::review::ReviewedMove;

use super::{Source, Task};
use crate::activity::review::{self, LEVEL, PLAY, pages};
use crate::activity::{Effects, Offer, Played, Verb, plural};

pub struct Retry {
    played: Played,
    mistakes: Vec<ReviewedMove>,
    /// Whom to play on against.
    level: Option<Level>,
}

impl Retry {
    /// There must be at least one mistake.
    pub fn new(played: Played, mistakes: Vec<ReviewedMove>, level: Option<Level>) -> Self {
        Self { played, mistakes, level }
    }
}

impl Source for Retry {
    fn title(&self) -> Vec<String> {
        vec![self.played.kind().name.into(), "Retry".into()]
    }

    fn task(&self, index: usize) -> Option<Task> {
        let mistake = self.mistakes.get(index)?.clone();
        let (mv, grade) = (pages::introduce(&self.played, &mistake), pages::a_grade(mistake.grade));
        let side = self.played.side_name(mistake.side());
        Some(Task {
            heading: format!("Mistake {} of {}", index + 1, self.mistakes.len()),
            brief: format!("{mv} was {grade}. Find a better move for {side}."),
            played: Played { game: self.played.game.branch(mistake.step), ..self.played.clone() },
            mistake,
        })
    }

    fn summary(&self, solved: &[bool]) -> String {
        let found = solved.iter().filter(|&&it| it).count();
        format!("You put right {found} of {}.", plural(self.mistakes.len(), "mistake"))
    }

    fn offers(&self) -> Vec<Offer> {
        vec![PLAY.open(), LEVEL.open()]
    }

    fn act(&mut self, verb: Verb, text: &str, index: usize, out: &mut Effects) {
        match verb {
            PLAY => review::play_on(&self.played, self.mistakes[index].step, text, self.level, out),
            LEVEL => review::choose_level(&mut self.level, text, out),
            _ => {}
        }
    }
}
