//! What is known of a person's play in one game, and what follows from it.

use parlour_games::coach::Theme;
use parlour_games::{Game, Kind, Level};

use crate::activity::Link;
use crate::history::{FIRST_LEVEL, Strength};
use crate::lessons::{Finished, Lesson};
use crate::puzzles;
use crate::puzzles::{Puzzle, Record, Tally};
use crate::review::{Cost, Figures};
use crate::screen::{mean, plural};

/// How many of the latest games stand for the person's present form.
const FORM: usize = 10;
/// A theme has been worked on once this many of its puzzles are solved.
const ENOUGH: u32 = 10;

pub struct Report {
    pub game: &'static Kind,
    pub record: Record,
    /// The puzzle rating after each answer that changed it.
    pub ratings: Vec<f32>,
    pub cards: usize,
    pub due: usize,
    /// The latest graded games, the oldest first.
    pub figures: Vec<Figures>,
    /// The theme that most reviews ended in comes first.
    pub costs: Vec<Cost>,
    pub strength: Option<Strength>,
    /// The latest finished games that have not been graded.
    pub unreviewed: Vec<Game>,
    pub lessons: Finished,
    /// The person's names in files.
    pub names: Vec<String>,
}

pub struct Step {
    pub advice: String,
    /// What takes it at the command line.
    pub command: String,
    pub link: Link,
}

impl Report {
    pub const GAMES_FOR_THEMES: u32 = 20;

    pub fn is_empty(&self) -> bool {
        self.has_only_lessons() && self.lessons.count(self.game) == 0
    }

    fn has_only_lessons(&self) -> bool {
        let has_games = self.strength.is_some() || !self.unreviewed.is_empty();
        !has_games && self.figures.is_empty() && self.record.puzzles.is_empty() && self.cards == 0
    }

    /// The games that stand for the present form.
    pub fn latest(&self) -> &[Figures] {
        &self.figures[self.figures.len().saturating_sub(FORM)..]
    }

    pub fn accuracy(&self) -> Option<f32> {
        mean(self.latest().iter().map(|it| it.accuracy))
    }

    /// The disks lost in a game, by phase.
    pub fn losses(&self) -> Option<[f32; 3]> {
        let lost =
            |phase: usize| mean(self.latest().iter().filter_map(|it| Some(it.losses?[phase])));
        Some([lost(0)?, lost(1)?, lost(2)?])
    }

    pub fn even_level(&self) -> Option<Level> {
        self.strength.as_ref().map(|it| it.next)
    }

    pub fn next_step(&self) -> Step {
        let (game, id) = (self.game, self.game.id);
        let step = |advice: String, command: String, link| Step {
            advice,
            command: format!("games {command}"),
            link,
        };
        let practise = |advice| step(advice, format!("practice {id}"), Link::to(["practice", id]));
        let learn = |advice, lesson: &Lesson| Step {
            advice,
            command: lesson.command(),
            link: lesson.link(),
        };
        let unlearnt =
            |it: &Cost| Lesson::of_theme(game, it.theme).filter(|it| !self.lessons.has(it));
        if let Some(lesson) = self.lessons.next(game).filter(|_| self.has_only_lessons()) {
            learn(
                format!("Take lesson {} of the course: {}.", lesson.number(), lesson.title),
                lesson,
            )
        } else if let Some(lesson) = self.costs.first().and_then(unlearnt) {
            learn(format!("Take the lesson on what costs you most: {}.", lesson.title), lesson)
        } else if self.due > 0 {
            let verb = if self.due == 1 { "is" } else { "are" };
            practise(format!("Practise: {} {verb} due.", plural(self.due, "card")))
        } else if !self.unreviewed.is_empty() {
            practise("Practise the mistakes of your latest games.".into())
        } else if let Some(theme) = self.theme_to_work_on() {
            let advice = format!("Solve puzzles on a theme that costs you: {}.", theme.name());
            let command = format!("puzzle {id} --theme {}", theme.id());
            step(advice, command, puzzles::link(game, Some(theme)))
        } else if self.record.total().tried < ENOUGH {
            let advice = match self.record.total().tried {
                0 => "Solve some puzzles, to find your rating.".into(),
                _ => "Solve some more puzzles, so that your rating settles.".into(),
            };
            step(advice, format!("puzzle {id}"), puzzles::link(game, None))
        } else {
            let level = self.even_level().unwrap_or(FIRST_LEVEL);
            let advice = format!("Play level {level} with no hint or undo, and review the game.");
            step(advice, format!("{id} --level {level}"), Link::to(["new", id, &level.to_string()]))
        }
    }

    /// Of the three costliest themes, the first whose puzzles have yet to be worked on.
    fn theme_to_work_on(&self) -> Option<Theme> {
        self.costs.iter().take(3).map(|it| it.theme).find(|&theme| {
            let puzzles = Puzzle::all(self.game).filter(|it| it.has(theme));
            let tallies: Vec<_> = puzzles.map(|it| self.record.of(&it)).collect();
            tallies.iter().any(|it| it.tried == 0) && Tally::sum(tallies).solved < ENOUGH
        })
    }
}
