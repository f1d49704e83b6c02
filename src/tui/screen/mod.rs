//! Any activity in full screen: its view, and what the screen itself adds, such as the cursor.

mod draw;
mod handle;
mod keys;

use std::time::Duration;

use parlour_app::activity::{Message, Progress};
use parlour_app::screen::{Block, Field, Mark, Verb, View};
use parlour_app::session::Session;
use parlour_games::{State, Voice};

use super::board::Motion;
use super::chrome::Notice;
use super::picker::Picker;
use super::scroller::Scroller;

pub struct Screen {
    pub visit: u64,
    pub view: View,
    /// Whether there is anything to go back to.
    can_go_back: bool,
    /// The coach's words, which follow the view's body.
    remarks: Vec<Block>,
    notice: Option<Notice>,
    progress: Option<(Duration, Option<Progress>)>,
    picker: Picker,
    motion: Motion,
    scroller: Scroller,
    /// The field of a form that keys go to.
    focus: usize,
    /// A verb whose text is being typed, and that text so far.
    entry: Option<(Verb, String)>,
    /// A verb whose question is being asked.
    asked: Option<Verb>,
}

impl Screen {
    pub fn new(view: View, session: &mut Session) -> Self {
        let mut screen = Self {
            visit: session.visit(),
            can_go_back: session.depth() > 1,
            remarks: Vec::new(),
            notice: None,
            progress: None,
            picker: picker_for(&view),
            motion: Motion::default(),
            scroller: Scroller::default(),
            // In a new game's form, the opponent is what is most often changed.
            focus: view.form().map_or(0, |fields| usize::from(fields[0].choices.len() > 2)),
            entry: None,
            asked: None,
            view: view.clone(),
        };
        screen.update(view, session);
        screen
    }

    pub fn update(&mut self, view: View, session: &mut Session) {
        let was = std::mem::replace(&mut self.view, view);
        self.asked.take_if(|verb| self.view.question(*verb).is_none());
        let is_another_page =
            !self.view.is_play() && was.layout().body.first() != self.view.layout().body.first();
        if is_another_page || self.state().is_some() && was.board.is_none() {
            self.scroller = Scroller::default();
            // Someone who moves for both sides has no answer to find, and keeps the cursor.
            let is_free = |it: &View| {
                it.board.as_ref().is_some_and(|it| matches!(it.mover, Some(Voice::Named(_))))
            };
            if !is_free(&was) || !is_free(&self.view) {
                self.picker = picker_for(&self.view);
            }
        }
        if let (Some(was), Some(board)) = (&was.board, &self.view.board) {
            let (steps, state) = (board.game.steps(), board.game.state());
            if state != was.game.state() {
                let last = steps.iter().rfind(|step| !step.mv.is_pass());
                let is_next = last.is_some_and(|step| step.before == *was.game.state());
                self.motion = if is_next { Motion::start() } else { Motion::default() };
                self.picker.settle(state);
            }
            let best = board.marks.iter().find(|it| it.1 == Mark::Best && !was.marks.contains(it));
            if let Some(&(spot, _)) = best {
                self.picker.point_unless_typing(spot);
            }
        }
        self.hear_news(session);
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_running()
    }

    /// Whether keys are text here, and not commands.
    pub fn takes_text(&self) -> bool {
        self.entry.is_some() || self.field().is_some_and(|field| field.choices.is_empty())
    }

    /// What is waiting for a yes or a no.
    pub fn question(&self) -> Option<String> {
        self.view.question(self.asked?)
    }

    pub fn state(&self) -> Option<&State> {
        self.view.board.as_ref().map(|board| board.game.state())
    }

    /// The state in which the cursor moves. In a game it can be made ready for the next turn.
    fn state_to_point_in(&self) -> Option<&State> {
        let is_waiting = self.view.is_play() && self.view.busy.is_some();
        let is_pointable = is_waiting || self.view.draft().is_some();
        self.view.state_to_move_in().or(self.state().filter(|_| is_pointable))
    }

    fn field(&self) -> Option<&Field> {
        self.view.form()?.get(self.focus)
    }

    fn hear_news(&mut self, session: &mut Session) {
        self.progress = session.progress();
        let mut remarks = Vec::new();
        session.news().retain(|message| {
            let notice = match message {
                Message::Remark(tone, heading, text) | Message::Gloss(tone, heading, text) => {
                    let heading = heading.trim_end_matches(':');
                    remarks.extend([Block::Text(*tone, heading.into()), Block::text(text.clone())]);
                    return true;
                }
                Message::Note(sentence) => Notice::plain(sentence),
                Message::Problem(clause) => Notice::problem(clause),
                Message::File(..) => return false,
                Message::Export { name, extension, text, to_file } => {
                    let done = match to_file {
                        true => crate::export::write_file(name, extension, text),
                        false => super::terminal::copy(text),
                    };
                    done.map_or_else(Notice::problem, Notice::Plain)
                }
                Message::Moved(..) => {
                    self.notice.take_if(|notice| matches!(notice, Notice::Plain(_)));
                    return false;
                }
            };
            // A problem stays until a key shows that it was seen.
            if !matches!(self.notice, Some(Notice::Problem(_))) {
                self.notice = Some(notice);
            }
            false
        });
        if remarks != self.remarks {
            (self.remarks, self.scroller) = (remarks, Scroller::default());
        }
    }
}

/// Where a move is to be found, a cursor that started anywhere might start on the answer.
fn picker_for(view: &View) -> Picker {
    let state = view.board.as_ref().map(|board| board.game.state());
    state.map(|state| Picker::new(state, view.is_play())).unwrap_or_default()
}
