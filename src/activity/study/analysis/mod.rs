//! The analysis board: moving freely for both sides, in a study that grows as lines are tried.

mod comments;
mod verbs;
mod view;

use std::time::Duration;

use parlour_games::{Move, Playthrough, State};

use self::verbs::*;
use super::editor;
use super::explorer::Explorer;
use super::lines::Lines;
use super::{Errand, Line, Room, ask, go};
use crate::activity::export::{EXPORT, Export};
use crate::activity::play_on::play_on;
use crate::activity::played::turned;
use crate::activity::review::Review;
use crate::activity::values::{VALUES, Values};
use crate::activity::{Activity, Answer, Command, Effect, Effects, Place, Played, Verb, View};
use crate::host::Slot;
use crate::records::reversi;
use crate::study::tree::{Id, MARKS, ROOT};
use crate::study::{Study, Tags};

/// The ways to turn a Reversi board that leave its start as it is.
const ORIENTATIONS: usize = 4;
/// How many changes can be taken back.
const UNDOABLE: usize = 20;
const LONGEST_COMMENT: usize = 10_000;

pub struct Analysis {
    study: Study,
    /// The move on the board.
    at: Id,
    /// The last move of the line that is being followed, which goes through `at`.
    end: Id,
    /// How the board is shown. The study itself is never turned.
    orientation: usize,
    /// That whole line, as it is shown.
    line: Playthrough,
    values: Values,
    explorer: Explorer,
    /// The list of lines, while it covers the board.
    lines: Option<Lines>,
    /// The study before each change.
    earlier: Vec<(Study, Id)>,
    /// Where each change is saved, once the study is worth keeping.
    slot: Option<Slot>,
    /// Whether the person is waiting to hear that it is saved.
    is_told_to_save: bool,
    /// Whether it was opened only to try something, so that a side line is no reason to save.
    is_scratch: bool,
    /// What is to be said when it opens.
    warning: Option<String>,
}

impl Analysis {
    pub fn new(study: Study) -> Self {
        let (end, mut values) = (study.tree.end(ROOT), Values::default());
        values.toggle();
        Self {
            at: ROOT,
            end,
            orientation: 0,
            line: study.game_to(end),
            values,
            explorer: Explorer::default(),
            lines: None,
            earlier: Vec::new(),
            slot: None,
            is_told_to_save: false,
            is_scratch: false,
            warning: None,
            study,
        }
    }

    pub fn saved(study: Study, slot: Slot) -> Self {
        Self { slot: Some(slot), ..Self::new(study) }
    }

    /// The start of Reversi, with the explorer beside it.
    pub fn explorer() -> Self {
        let mut board = Self::new(Study::starting(reversi(), "").expect("it is the usual start"));
        (board.explorer.is_on, board.values) = (true, Values::default());
        board.scratch()
    }

    /// A study at the end of `game`, which begins as the study does, and may leave its main line.
    pub fn at(study: Study, game: &Playthrough) -> Self {
        let mut board = Self::new(study);
        let mut moves = game.steps().iter().map(|step| &step.mv).filter(|mv| !mv.is_pass());
        let at = board.study.change(|it| moves.try_fold(ROOT, |at, mv| it.tree.add(at, mv)));
        board.rest_on(at.expect("both games have one start"));
        board
    }

    /// The end of a game that has no names.
    pub fn after(game: &Playthrough) -> Self {
        Self::at(Study::new(game, Tags::default()), game)
    }

    pub fn scratch(self) -> Self {
        Self { is_scratch: true, ..self }
    }

    pub fn with_warning(self, warning: Option<String>) -> Self {
        Self { warning, ..self }
    }

    fn has_file(&self) -> bool {
        self.slot.as_ref().is_some_and(|slot| !slot.is_new())
    }

    fn state(&self) -> State {
        self.study.tree[self.at].state.turned(self.orientation)
    }

    /// A move of the study as it is shown, or the other way round: each turn undoes itself.
    fn turn(&self, mv: &Move) -> Move {
        self.line.start().turn_move(mv, self.orientation)
    }

    /// The game as far as the board.
    fn shown(&self) -> Played {
        let mut moves = self.line.steps().iter().enumerate().filter(|it| !it.1.mv.is_pass());
        let steps = moves.nth(self.study.tree[self.at].number).map_or(usize::MAX, |it| it.0);
        let played = self.study.tags.played(self.line.branch(steps));
        Played { stated: played.stated.filter(|_| self.at == self.study.tree.end(ROOT)), ..played }
    }

    /// Moves the board. Stepping back along a side line doesn't leave that line.
    fn rest_on(&mut self, id: Id) {
        let tree = &self.study.tree;
        let is_on_line = id == ROOT || tree.path(self.end).contains(&id);
        (self.at, self.end) = (id, tree.end(if is_on_line { self.end } else { id }));
        self.line = self.study.game_to(self.end);
        if self.orientation > 0 {
            self.line = turned(&self.line, self.orientation);
        }
    }

    fn go_to(&mut self, id: Id, out: &mut Effects) {
        self.rest_on(id);
        out.push(Effect::Cancel);
        let state = self.state();
        self.values.follow(Some(&state), out);
        self.explorer.follow(&state, out);
    }

    fn go_to_number(&mut self, number: Option<usize>, out: &mut Effects) {
        let line = [vec![ROOT], self.study.tree.path(self.end)].concat();
        match number.and_then(|number| line.get(number)) {
            Some(&id) => self.go_to(id, out),
            None => out.note(format!("The moves of this line go from 0 to {}.", line.len() - 1)),
        }
    }

    /// Makes a change that can be taken back, and saves it if the study is kept.
    fn change(&mut self, out: &mut Effects, change: impl FnOnce(&mut Study, Id) -> Id) {
        self.earlier.drain(..self.earlier.len().saturating_sub(UNDOABLE - 1));
        self.earlier.push((self.study.clone(), self.at));
        let at = self.study.change(|study| change(study, self.at));
        self.land_on(at, out);
    }

    fn land_on(&mut self, at: Id, out: &mut Effects) {
        if at != self.at {
            self.end = at;
        }
        self.go_to(at, out);
        if let Some(slot) = &self.slot {
            ask(Errand::Save(Box::new(self.study.clone()), slot.clone()), out);
        }
    }

    fn play(&mut self, mv: &Move, out: &mut Effects) {
        match (self.turn(mv), self.study.tree.child(self.at, &self.turn(mv))) {
            (_, Some(known)) => self.go_to(known, out),
            (mv, None) => {
                // A side line is work that would be missed.
                if self.study.tree.end(self.at) != self.at && !self.is_scratch {
                    self.slot.get_or_insert_default();
                }
                self.change(out, |study, at| study.tree.add(at, &mv).unwrap_or(at));
            }
        }
    }

    /// Words that somebody typed are worth keeping, so from then on the study is saved.
    fn write(&mut self, out: &mut Effects, change: impl FnOnce(&mut Study, Id)) {
        self.slot.get_or_insert_default();
        self.change(out, |study, at| {
            change(study, at);
            at
        });
    }

    fn act(&mut self, verb: Verb, text: &str, out: &mut Effects) {
        let (tree, at) = (&self.study.tree, self.at);
        let (parent, number) = (tree.parent(at), tree[at].number);
        match verb {
            BACK | OTHER | DELETE | MARK | DRILL if at == ROOT => out.note("This is the start."),
            NEXT if at == self.end => out.note("The line ends here. Make a move to go on."),
            BACK => self.go_to(parent, out),
            NEXT => self.go_to_number(Some(number + 1), out),
            START => self.go_to(ROOT, out),
            END => self.go_to(self.end, out),
            GO => self.go_to_number(text.parse().ok(), out),
            OTHER => match view::other_line(tree, at) {
                Some(other) => self.go_to(other, out),
                None => out.note("No other line has been tried before this move."),
            },
            LINES => self.lines = Some(Lines::new(&self.study, at, |mv| self.turn(mv))),
            COMMENT | NAME if text.is_empty() => {}
            COMMENT | NAME if text.len() + tree[at].note.comment.len() > LONGEST_COMMENT => {
                out.problem(format_args!("that is too long: the limit is {LONGEST_COMMENT} bytes"));
            }
            COMMENT if text == "-" => {
                self.write(out, |study, at| study.tree[at].note.comment.clear())
            }
            COMMENT => {
                let text = comments::turn(text, self.orientation);
                self.write(out, |study, at| study.tree[at].note.add_comment(&text));
            }
            NAME => {
                self.write(out, |it, _| it.tags.event = Some(text.replace(char::is_control, " ")))
            }
            MARK => self.write(out, |study, at| {
                let note = &mut study.tree[at].note;
                let next = MARKS.iter().position(|&it| it == note.mark).map_or(0, |at| at + 1);
                note.mark = MARKS.get(next).copied().unwrap_or_default();
            }),
            PROMOTE if tree.fork(at).is_none() => out.note("This is the main line already."),
            PROMOTE => self.change(out, |study, at| {
                study.tree.promote(at);
                at
            }),
            DELETE => {
                self.change(out, |study, at| {
                    study.tree.remove(at);
                    parent
                });
                out.note("The move is gone, with all that followed it. Undo brings it back.");
            }
            UNDO => match self.earlier.pop() {
                Some((study, at)) => {
                    (self.study, self.end) = (study, at);
                    self.land_on(at, out);
                }
                None => out.note("There is no change to take back."),
            },
            SAVE => {
                self.is_told_to_save = true;
                self.slot.get_or_insert_default();
                self.land_on(at, out);
            }
            VALUES => {
                self.values.toggle();
                self.go_to(at, out);
            }
            TURN => {
                self.orientation = (self.orientation + 1) % ORIENTATIONS;
                self.go_to(at, out);
            }
            _ => self.leave_for(verb, text, out),
        }
    }

    /// Obeys the verbs that open another activity, and the explorer's.
    fn leave_for(&mut self, verb: Verb, text: &str, out: &mut Effects) {
        let shown = self.shown();
        match verb {
            EXPORT => out.open(Export::of_study(&self.study, &shown)),
            EDIT => out.push(Effect::Open(editor::open(&shown.game))),
            REVIEW if self.end == ROOT => out.note("There is no move to review."),
            REVIEW if self.study.tree.fork(self.end).is_some() => {
                // Nobody played it, so it has no names, and counts in nobody's progress.
                out.note("This is a review of the side line, and not of the main line.");
                out.open(Review::new(Played::of(self.line.clone())));
            }
            REVIEW => out.open(Review::new(self.study.tags.played(self.line.clone()))),
            PLAY => play_on(&shown, shown.game.steps().len(), "", None, out),
            DRILL => go(Room::Drill(Line::of(&shown.game, self.study.tree.side(self.at))), out),
            _ => self.explorer.act(verb, text, shown.state(), out),
        }
    }
}

impl Activity for Analysis {
    fn view(&self, _: Duration) -> View {
        match &self.lines {
            Some(lines) => lines.view(view::title(self), &self.study, self.orientation),
            None => view::of(self),
        }
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Study(Room::Saved(self.slot.as_ref()?.name()?)))
    }

    fn uncover(&mut self) -> bool {
        self.lines.take().is_some()
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        match (command, &mut self.lines) {
            (Command::Enter, _) => {
                if let Some(warning) = self.warning.take() {
                    out.problem(warning);
                }
                self.go_to(self.at, out);
            }
            (Command::Answer(Answer::Values(ranking, is_last)), _) => {
                self.values.hear(ranking, is_last)
            }
            (Command::Answer(Answer::Saved(slot)), _) => {
                self.slot = Some(slot);
                if std::mem::take(&mut self.is_told_to_save) {
                    out.note("The study is saved, and so is each change from now on.");
                }
            }
            (Command::Answer(Answer::Study(report)), _) => {
                self.explorer.hear(report, &self.state())
            }
            (command, Some(lines)) => {
                if let Some(id) = lines.obey(&command) {
                    (self.lines, self.end) = (None, id);
                    self.go_to(id, out);
                }
            }
            (Command::Move(mv), _) => self.play(&mv, out),
            (Command::Pick(number), _) => self.go_to_number(Some(number), out),
            (Command::Do(verb, text), _) => self.act(verb, &text, out),
            _ => {}
        }
    }
}
