//! The day's few minutes: what is due, a lesson, and a few puzzles on the weakest theme.

use anyhow::Result;
use parlour_games::coach::Theme;
use parlour_games::{Kind, plural, reversi};

use crate::lessons::Lesson;
use crate::progress::Report;
use crate::puzzles::Puzzle;
use crate::store::{Store, Work};

const CARDS: usize = 10;
const PUZZLES: usize = 3;

/// It is worked out afresh each time, so work that is done anywhere else counts too.
pub struct Plan {
    pub game: &'static Kind,
    pub steps: Vec<Step>,
    /// The days in a row with some work, and whether today is one.
    streak: (usize, bool),
}

pub struct Step {
    pub task: Task,
    /// How much of it has been done today, and how much is wanted.
    pub progress: [usize; 2],
}

#[derive(Clone, Copy)]
pub enum Task {
    Cards,
    Lesson(&'static Lesson),
    Puzzles(Option<Theme>),
}

impl Plan {
    /// With no game named, it is for the one that the person is learning, or else last played.
    pub fn of(game: Option<&'static Kind>, store: &Store) -> Result<Self> {
        let last_played = || store.games().ok()?.flatten().next().map(|it| it.game);
        let game = game.or(store.last_learnt()?).or_else(last_played).unwrap_or(reversi::kind());
        let [cards, lessons] = [Work::Card, Work::Lesson].map(|work| store.done_today(game, work));
        let (cards, lessons, puzzles) = (cards?, lessons?, store.puzzles_today(game)?);

        let theme = store.costs(game, Report::GAMES_FOR_THEMES)?.first().map(|it| it.theme);
        let finished = store.lessons()?;
        let last = finished.0.iter().copied().rfind(|it| it.game == game);
        let needed = theme.and_then(|it| Lesson::of_theme(game, it)).filter(|it| !finished.has(it));
        let lesson = if lessons > 0 { last } else { needed.or_else(|| finished.next(game)) };
        let theme = theme.or_else(|| lesson.or(last)?.theme());
        // A small game has few puzzles on some themes.
        let on_offer = |it| Puzzle::all(game).filter(|puzzle| puzzle.has(it)).take(PUZZLES).count();
        let (theme, wanted) = match theme.map_or(0, on_offer) {
            0 => (None, PUZZLES),
            count => (theme, count),
        };

        let step = |task, done: usize, wanted| Step { task, progress: [done.min(wanted), wanted] };
        let due = CARDS.min(cards + store.cards_waiting(game)?);
        let steps = [
            (due > 0).then(|| step(Task::Cards, cards, due)),
            lesson.map(|it| step(Task::Lesson(it), lessons, 1)),
            Some(step(Task::Puzzles(theme), puzzles, wanted)),
        ];
        Ok(Self { game, steps: steps.into_iter().flatten().collect(), streak: store.streak()? })
    }

    pub fn next(&self) -> Option<&Step> {
        self.steps.iter().find(|it| it.left() > 0)
    }

    /// What is left, such as `4 cards, a lesson and 3 puzzles`.
    pub fn summary(&self) -> String {
        let name = |step: &Step| match step.task {
            Task::Cards => plural(step.left(), "card"),
            Task::Lesson(_) => "1 lesson".into(),
            Task::Puzzles(_) => plural(step.left(), "puzzle"),
        };
        match &self.steps.iter().filter(|it| it.left() > 0).map(name).collect::<Vec<_>>()[..] {
            [] => "All done for today".into(),
            [only] => only.clone(),
            [others @ .., last] => format!("{} and {last}", others.join(", ")),
        }
    }

    pub fn streak(&self) -> String {
        match self.streak {
            (0, _) => "Do a little each day, and build a streak.".into(),
            (1, true) if self.next().is_none() => {
                "Your streak is 1 day. Come back tomorrow to make it 2.".into()
            }
            (days, true) => format!("Your streak is {}.", plural(days, "day")),
            (days, false) => {
                format!("Your streak is {}. Keep it going today.", plural(days, "day"))
            }
        }
    }
}

impl Step {
    pub fn left(&self) -> usize {
        self.progress[1] - self.progress[0]
    }
}
