//! Lessons as a source of exercises: the pages of each, and then a page that closes it.

use std::collections::BTreeSet;

use itertools::Itertools;
use parlour_games::{Game, Move, Prose};

use super::Bookmark;
use super::contents::Contents;
use super::lesson::{Aim, Lesson, Page};
use crate::activity::{Context, Effect, Link};
use crate::exercise::{Exercise, Goal, Objection, Problem, Question, Source, Task};
use crate::puzzles;
use crate::screen::{Mark, Offer, Role, Verb, plural};

const LESSONS: Verb = Verb::new(&["lessons"], "leave this lesson, and choose another").key('o');
const PUZZLES: Verb =
    Verb::new(&["puzzles"], "solve puzzles on this lesson's theme").key('z').role(Role::Common);

pub struct Class {
    /// Each task's lesson, and its place among that lesson's pages. The closing page follows them.
    tasks: Vec<(&'static Lesson, usize)>,
    origin: Origin,
    /// The tasks that have been answered.
    answered: BTreeSet<usize>,
    /// The lesson that the store has last recorded as finished.
    recorded: Option<&'static Lesson>,
}

/// Where a lesson was opened from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Its course's list of lessons. The later lessons follow it.
    Contents,
    /// The command line, or a bookmark. The later lessons follow it.
    Command,
    /// A review. The puzzles on its theme follow it.
    Review,
    /// Something else, which the person returns to after it.
    Link,
}

impl Origin {
    fn is_course(self) -> bool {
        matches!(self, Self::Contents | Self::Command)
    }
}

impl Class {
    pub fn open(lesson: &'static Lesson, origin: Origin) -> Exercise {
        let following = |it: &&'static Lesson| it.following().filter(|_| origin.is_course());
        let lessons = std::iter::successors(Some(lesson), following);
        let tasks = lessons.flat_map(|it| (0..=it.pages.len()).map(move |page| (it, page)));
        let (answered, recorded) = Default::default();
        Exercise::new(Self { tasks: tasks.collect(), origin, answered, recorded })
    }

    fn page(&self, index: usize) -> Option<&'static Page> {
        let &(lesson, page) = self.tasks.get(index)?;
        lesson.pages.get(page)
    }

    /// How many exercises of this task's lesson have yet to be answered.
    fn unanswered(&self, index: usize) -> usize {
        let (lesson, page) = self.tasks[index];
        let is_open = |it: &usize| {
            self.page(*it).is_some_and(|page| page.quiz.is_some()) && !self.answered.contains(it)
        };
        (index - page..).take(lesson.pages.len()).filter(is_open).count()
    }

    /// Notes the page to go on at. At the end, that is the first exercise that was skipped.
    fn bookmark(&self, index: usize, cx: &Context) {
        let (lesson, page) = self.tasks[index];
        let is_answered = |place: &usize| self.answered.contains(&(index - page + place));
        let places = 0..lesson.pages.len();
        let answered = places.clone().filter(is_answered).map(|place| 1 << place).sum();
        let mut left = places.filter(|it| lesson.pages[*it].quiz.is_some() && !is_answered(it));
        // Whatever is wrong with the store is told once, when a lesson is finished.
        let _ = match left.next() {
            None => cx.store.drop_bookmark(lesson),
            Some(_) if page == 0 && answered == 0 => Ok(()),
            Some(skipped) => {
                let page = if page < lesson.pages.len() { page } else { skipped };
                cx.store.put_bookmark(Bookmark { lesson, page, answered })
            }
        };
    }

    fn closing(&self, index: usize) -> Task {
        let (lesson, unanswered) = (self.tasks[index].0, self.unanswered(index));
        let standing = match unanswered {
            0 if self.recorded == Some(lesson) => "You have finished this lesson.".into(),
            0 => "You have answered every exercise.".into(),
            left => format!(
                "You skipped {}, so the lesson isn't finished yet.",
                plural(left, "exercise")
            ),
        };
        let onward = match lesson.following() {
            _ if self.origin == Origin::Review => "Next come puzzles on this theme.".into(),
            _ if self.origin == Origin::Link => String::new(),
            Some(next) => format!("Next is lesson {}: {}.", next.number(), next.title),
            None => format!(
                "That was the last lesson of {}. Now play a game, and review it afterwards: the \
                 review will name the lesson that you most need again.",
                lesson.game.name
            ),
        };
        let has_puzzles = lesson.theme().is_some() && self.origin != Origin::Review;
        let puzzles =
            if has_puzzles { " To try it in real positions, choose puzzles." } else { "" };
        let brief = format!("To take away: {}\n\n{standing}{puzzles} {onward}", lesson.gist);
        let (heading, shown) = (format!("End of lesson {}", lesson.number()), &lesson.pages[0]);
        let task = Task::new(heading, brief.trim_end(), shown.game(), Question::None);
        Task { has_groups: lesson.has_groups, ..task }
    }
}

impl Source for Class {
    fn title(&self) -> Vec<String> {
        vec![self.tasks[0].0.game.name.into(), "Lesson".into()]
    }

    fn task(&self, index: usize) -> Option<Task> {
        let &(lesson, place) = self.tasks.get(index)?;
        let Some(page) = self.page(index) else { return Some(self.closing(index)) };
        let question = page.quiz.as_ref().map_or(Question::None, |quiz| {
            Question::Solve(Problem {
                answers: quiz.answers.clone(),
                line: quiz.line.clone(),
                is_played_out: quiz.is_played_out,
                goal: if let Aim::Reach(goal) = quiz.aim { goal } else { Goal::Best },
            })
        });
        let heading = format!("{} ({} of {})", lesson.title, place + 1, lesson.pages.len());
        let mut task = Task::new(heading, page.text.clone(), page.game(), question);
        (task.place, task.has_groups) = (Some([place + 1, lesson.pages.len()]), lesson.has_groups);
        task.theme = lesson.theme();
        task.marks = page.marks.iter().map(|&spot| (spot, Mark::Idea)).collect();
        if let Some(quiz) = &page.quiz {
            (task.idea, task.moral) = (quiz.hint.clone(), quiz.moral.clone());
        }
        Some(task)
    }

    fn summary(&self) -> String {
        format!(
            "That was the end of the {}.",
            if self.origin.is_course() { "course" } else { "lesson" }
        )
    }

    fn sequel(&self) -> Option<Link> {
        let lesson = self.tasks[0].0;
        (self.origin == Origin::Review).then(|| puzzles::link(lesson.game, lesson.theme()))
    }

    fn resume(&mut self, cx: &mut Context) -> Option<usize> {
        let bookmarks = cx.store.bookmarks().ok()?;
        let Bookmark { lesson, page, answered } =
            bookmarks.into_iter().find(|it| it.lesson == self.tasks[0].0)?;
        self.answered.extend((0..lesson.pages.len()).filter(|place| answered >> place & 1 == 1));
        Some(page).filter(|&page| page > 0)
    }

    fn reached(&mut self, index: usize, cx: &mut Context) {
        self.bookmark(index, cx);
    }

    fn insists(&self) -> bool {
        true
    }

    fn answered(&mut self, index: usize, _: bool, cx: &mut Context) {
        if self.answered.insert(index) && self.unanswered(index) == 0 {
            let lesson = self.tasks[index].0;
            self.recorded = cx.ok(cx.store.finish_lesson(lesson)).map(|()| lesson);
        }
        // The page that was answered needn't be seen again.
        self.bookmark(index + 1, cx);
    }

    fn pauses(&self) -> bool {
        true
    }

    fn object(&self, index: usize, game: &Game, mv: &Move) -> Objection {
        let Some(quiz) = self.page(index).and_then(|page| page.quiz.as_ref()) else {
            return Objection::Refute;
        };
        if !quiz.among.is_empty() && !quiz.among.contains(mv) {
            let text = format!("Here the choice is {}.", quiz.among.iter().join(" or "));
            return Objection::Excuse(Prose::about(game.state(), text));
        }
        let (state, own) = (game.state(), quiz.objections.iter().find(|it| it.0 == *mv));
        let text = match (own.map(|it| &it.1).or(quiz.otherwise.as_ref()), quiz.aim) {
            (Some(text), _) => return Objection::Explain(text.clone()),
            (_, Aim::Reach(_)) => return Objection::Refute,
            (_, Aim::Flip(_)) => {
                let flipped = state.effect(mv).map_or(0, |it| it.flipped.len());
                format!("{mv} flips only {}.", plural(flipped, "disk"))
            }
            (_, Aim::ForcePass) => {
                let reply = state.play(mv).ok().and_then(|after| after.moves().next());
                let other = state.kind().side(!state.to_move()).name;
                reply.map_or("That ends the game.".into(), |reply| {
                    format!("After {mv}, {other} can still play {reply}.")
                })
            }
        };
        Objection::Explain(Prose::about(state, text))
    }

    fn link(&self, index: usize) -> Option<Link> {
        let lesson = self.tasks[index].0;
        Some(Link::to(["learn", lesson.game.id, lesson.id]))
    }

    fn offers(&self, index: usize) -> Vec<Offer> {
        let has_puzzles = self.page(index).is_none() && self.tasks[index].0.theme().is_some();
        has_puzzles.then(|| PUZZLES.open()).into_iter().chain([LESSONS.open()]).collect()
    }

    fn act(&mut self, verb: Verb, _: &str, index: usize, cx: &mut Context) {
        let lesson = self.tasks[index].0;
        match verb {
            PUZZLES => cx.go(puzzles::link(lesson.game, lesson.theme())),
            LESSONS if self.origin == Origin::Contents => cx.push(Effect::Close),
            LESSONS => cx.replace(Contents::new(lesson.game)),
            _ => {}
        }
    }
}
