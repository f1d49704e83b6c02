//! Hints, and giving up.

use parlour_games::coach::Clue;
use parlour_games::{Move, Prose, Spot};

use super::{Exercise, Outcome, Question, Stage};
use crate::activity::hints::Hints;
use crate::activity::{Context, Effect, Search};
use crate::screen::{Mark, Tone};

/// How many moves of a line the answer shows.
const LINE_SHOWN: usize = 9;

impl Exercise {
    pub(super) fn hint(&mut self, cx: &mut Context) {
        self.work.show(&[]);
        if !self.work.hints.were_given() {
            let (work, answers) = (&self.work, self.known_answers().0);
            let idea = if work.found == 0 { work.task.idea.clone() } else { Prose::default() };
            let clues = match (&work.task.question, answers.first()) {
                (Question::Improve(mistake), _) => mistake.clues(),
                (_, Some(mv)) => Clue::leading_to(work.game.state(), mv, idea),
                (_, None) => return self.consult(false, cx),
            };
            self.work.hints = Hints::new(clues);
        }
        self.work.hints.give(cx);
    }

    pub(super) fn give_up(&mut self, cx: &mut Context) {
        cx.push(Effect::Cancel);
        self.work.show(&[]);
        match (&self.work.task.question, self.known_answers().0) {
            (Question::Improve(it), _) => {
                let mut board = self.work.board();
                board.mark_move(&it.best.mv, Mark::Best);
                board.mark_move(&it.played.mv, Mark::Played);
                board.mark_ideas(it.motifs().iter().take(1).flat_map(|it| it.spots()));
                let [best, played] =
                    [&it.best, &it.played].map(|mv| Prose::of_move(&it.before, &mv.mv));
                let text = Prose::from("The move is ") + best + ". The game had " + played + ". ";
                cx.remark(Tone::Notable, "The answer:", text + it.why().unwrap_or_default());
                let line = it.lines().into_iter().max_by_key(|line| line.len());
                let line = line.unwrap_or_default().to_vec();
                self.show_answer(board.marks, &line, cx);
            }
            (_, answers) if answers.is_empty() => self.consult(true, cx),
            (_, answers) => self.reveal(&answers, cx),
        }
        self.settle(Outcome::Failed, cx);
    }

    /// Asks the engine for the move, where the line has been left.
    fn consult(&mut self, reveals: bool, cx: &mut Context) {
        cx.search(Search::Clues(self.work.game.state().clone()));
        self.work.stage = Stage::Consulting { reveals };
    }

    pub(super) fn consulted(&mut self, clues: Vec<Clue>, reveals: bool, cx: &mut Context) {
        self.work.stage = Stage::Asking;
        match clues.last().and_then(|it| it.mv.clone()) {
            Some(mv) if reveals => self.reveal(&[mv], cx),
            _ => {
                self.work.hints = Hints::new(clues);
                self.work.hints.give(cx);
            }
        }
    }

    fn reveal(&mut self, answers: &[Move], cx: &mut Context) {
        if self.source.insists() {
            let clues = Clue::leading_to(self.work.game.state(), &answers[0], Prose::default());
            self.work.hints = Hints::given(clues);
            self.work.stage = Stage::Asking;
            let name = Prose::of_move(self.work.game.state(), &answers[0]);
            let which = if answers.len() > 1 { "One right move" } else { "The move" };
            let text = Prose::from(which) + " is " + name + ". Now make it.";
            return cx.remark(Tone::Notable, "The answer:", text);
        }
        let (work, mut board) = (&self.work, self.work.board());
        board.marks.retain(|it| it.1 != Mark::Best);
        board.mark_move(&answers[0], Mark::Best);
        // The first mark on a cell is the one that is drawn.
        board.marks.reverse();
        let names = answers.iter().map(|mv| Prose::of_move(work.game.state(), mv));
        let text = Prose::from("The move is ") + Prose::join(names, ", or ") + ".";
        let line = work.line_ahead();
        let text = Prose::join([text, work.task.moral.clone()], "\n");
        cx.remark(Tone::Notable, "The answer:", text);
        self.show_answer(board.marks, &line[..line.len().min(LINE_SHOWN)], cx);
    }

    /// One move is shown well enough by its mark.
    fn show_answer(&mut self, marks: Vec<(Spot, Mark)>, line: &[Move], cx: &mut Context) {
        self.work.show(if line.len() > 1 { line } else { &[] });
        self.work.stage = Stage::Revealed(marks);
        self.source.answered(self.index, false, cx);
    }
}
