//! What becomes of a move that is tried, and the replies to those that are accepted.

use std::time::Duration;

use parlour_games::coach::{Attempt, Grade, Motif, ReviewedMove};
use parlour_games::{Move, Prose};

use super::task::DEFENDER;
use super::{Exercise, Goal, Objection, Outcome, Question, Stage};
use crate::activity::hints::Hints;
use crate::activity::{Context, Effect, Search};
use crate::screen::Tone;

/// The longest that a reply is looked for.
const REPLY_TIME: Duration = Duration::from_millis(300);
const WRONG: &str = "Not that one.";

impl Exercise {
    /// The moves that are known to be right here, with the one to teach first, and whether every
    /// other is known to be wrong.
    pub(super) fn known_answers(&self) -> (Vec<Move>, bool) {
        let (work, next) = (&self.work, self.work.expected.first().cloned());
        match &work.task.question {
            Question::Solve(problem) if work.found == 0 => {
                let others = problem.answers.iter().filter(|&mv| Some(mv) != next.as_ref());
                (next.iter().chain(others).cloned().collect(), true)
            }
            Question::Follow => (self.source.accepted(self.index, &work.game), true),
            _ => (next.into_iter().collect(), false),
        }
    }

    pub(super) fn try_move(&mut self, mv: Move, cx: &mut Context) {
        cx.push(Effect::Cancel);
        self.work.stage = Stage::Asking;
        self.work.show(std::slice::from_ref(&mv));
        let (answers, are_all) = self.known_answers();
        if answers.contains(&mv) {
            return self.accept(&mv, cx);
        } else if are_all {
            return self.refuse(mv, cx);
        }
        cx.search(match &self.work.task.question {
            Question::Improve(mistake) => Search::Retry(mistake.clone(), mv.clone()),
            _ => Search::Judge(self.work.game.state().clone(), mv.clone(), DEFENDER),
        });
        self.work.stage = Stage::Judging(mv);
    }

    /// Says at once that a move is wrong. The reason may take a search.
    fn refuse(&mut self, mv: Move, cx: &mut Context) {
        match self.source.object(self.index, &self.work.game, &mv) {
            Objection::Excuse(text) => return cx.remark(Tone::Notable, "Not this time.", text),
            Objection::Explain(text) => cx.remark(Tone::Bad, WRONG, text + " Try again."),
            Objection::Refute => {
                cx.remark(Tone::Bad, WRONG, "");
                cx.search(Search::Judge(self.work.game.state().clone(), mv, DEFENDER));
                self.work.stage = Stage::Refuting;
            }
        }
        self.settle(Outcome::Failed, cx);
    }

    /// Hears the verdict on a move in place of a mistake.
    pub(super) fn retried(&mut self, attempt: Option<Attempt>, cx: &mut Context) {
        self.work.stage = Stage::Asking;
        match attempt {
            Some(it) if it.accepted => {
                self.work.task.moral = it.text;
                self.accept(&it.tried.mv, cx);
            }
            Some(it) => {
                self.work.show(&it.shown);
                self.fail(it.text, cx);
            }
            None => cx.note("The search was stopped."),
        }
    }

    /// Hears the review of a move that was wrong, or that left the line.
    pub(super) fn reviewed(&mut self, verdict: Option<Box<ReviewedMove>>, cx: &mut Context) {
        let stage = std::mem::replace(&mut self.work.stage, Stage::Asking);
        let Some(it) = verdict else { return cx.note("The search was stopped.") };
        let fault = self.refute(&it);
        match (stage, &self.work.task.question) {
            (Stage::Judging(mv), Question::Solve(problem)) => match problem.goal.is_kept_by(&it) {
                Some(true) => self.accept(&mv, cx),
                Some(false) => self.fail(fault, cx),
                None => cx.note("That move is too hard to judge quickly. Look for a surer one."),
            },
            _ if it.grade > Grade::Best => cx.remark(Tone::Plain, "Why:", fault + " Try again."),
            _ => cx.remark(Tone::Plain, "Why:", "Its fault lies too deep to show. Try again."),
        }
    }

    /// Shows what is wrong with a move, and says it.
    fn refute(&mut self, it: &ReviewedMove) -> Prose {
        let task = &self.work.task;
        let on_topic = it.motifs().iter().find(|motif| Some(motif.theme()) == task.theme);
        // Where a lesson asks for something in particular, another fault is beside the point.
        let is_particular = self.source.insists()
            && matches!(&task.question, Question::Solve(problem) if problem.goal == Goal::Best);
        let motif = on_topic.or(it.motifs().first().filter(|_| !is_particular));
        let fault = match motif {
            Some(motif) => Prose::about(&it.before, motif.fault()),
            None if is_particular && self.work.found == 0 => task.idea.clone(),
            None => Prose::default(),
        };
        self.work.show(motif.map_or(it.lines(), Motif::lines)[0]);
        Prose::join([it.shortfall(), fault], " ")
    }

    fn fail(&mut self, why: Prose, cx: &mut Context) {
        cx.remark(Tone::Bad, WRONG, why + " Try again.");
        self.settle(Outcome::Failed, cx);
    }

    fn accept(&mut self, mv: &Move, cx: &mut Context) {
        self.work.found += 1;
        (self.work.demo, self.work.since) = (Vec::new(), Some(self.work.game.steps().len()));
        self.work.hints = Hints::default();
        self.work.make(mv);
        self.go_on(cx);
    }

    /// Makes the other side's moves, until the person is to move or the point is made.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        let follows = matches!(self.work.task.question, Question::Follow);
        let is_long_enough = self.work.found >= self.work.task.length();
        while !is_long_enough && !self.work.game.state().is_over() {
            if self.work.game.state().to_move() == self.work.task.side() {
                if follows && self.known_answers().0.is_empty() {
                    break;
                }
                self.work.stage = Stage::Asking;
                return cx.remark(Tone::Good, "Right.", self.work.replies_and("Go on.".into()));
            }
            let reply = match follows {
                true => self.source.reply(self.index, &self.work.game),
                false => self.work.expected.first().cloned(),
            };
            match reply {
                Some(mv) => self.work.make(&mv),
                None if follows => break,
                None => {
                    let (state, time) = (self.work.game.state().clone(), Some(REPLY_TIME));
                    self.work.stage = Stage::Replying;
                    return cx.search(Search::Move { state, level: DEFENDER, seed: 0, time });
                }
            }
        }
        self.work.stage = Stage::Solved;
        cx.remark(Tone::Good, "Correct!", self.work.replies_and(self.work.task.moral.clone()));
        self.settle(Outcome::Solved, cx);
        self.source.finished(self.index, &self.work.game, cx);
        self.source.answered(self.index, true, cx);
    }
}
