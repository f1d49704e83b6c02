//! A coached game, which stops a person before a mistake that they could have seen.

use std::time::Duration;

use parlour_games::coach::ReviewedMove;
use parlour_games::{Help, Level, Move};

use super::Play;
use crate::activity::{Context, Effect, Search};
use crate::screen::{Board, Line, Mark, Tone};

/// Whom a person is taken to be like, if they aren't playing the computer.
const USUAL: Level = Level::new(3).unwrap();

pub const IS_ON: &str = "The coach is on, and will stop you before a mistake that you could see.";

/// What the coach has made of this turn so far.
#[derive(Default)]
pub enum Check {
    #[default]
    None,
    /// A move is being judged. It took this long to choose.
    Judging(Move, Duration),
    /// A move was held back, and stands if it is made again.
    Stopped(Box<ReviewedMove>),
}

impl Play {
    pub(super) fn toggle_coach(&mut self, cx: &mut Context) {
        self.is_coached = !self.is_coached;
        if self.is_coached {
            self.note_help(Help::Coach);
            cx.note(IS_ON);
        } else {
            cx.note("The coach is off.");
        }
    }

    /// The move that was held back, if one was.
    pub(super) fn held(&self) -> Option<Move> {
        let Check::Stopped(it) = &self.check else { return None };
        Some(it.played.mv.clone())
    }

    /// Makes a person's move, once any coach has let it pass. The clock stops for that.
    pub(super) fn offer(&mut self, mv: Move, cx: &mut Context) {
        let (state, spent) = (self.played.state().clone(), self.used());
        if !self.is_coached || self.held().as_ref() == Some(&mv) || state.moves().nth(1).is_none() {
            return self.make(&mv, spent, cx);
        }
        self.note_help(Help::Coach);
        self.stop_clock();
        cx.push(Effect::Cancel);
        cx.search(Search::Judge(state, mv.clone(), self.played.level().unwrap_or(USUAL)));
        (self.check, self.is_finding_hint) = (Check::Judging(mv, spent), false);
    }

    pub(super) fn checked(&mut self, verdict: Option<Box<ReviewedMove>>, cx: &mut Context) {
        let Check::Judging(mv, spent) = std::mem::take(&mut self.check) else { return };
        // With no cause to show, stopping would teach nothing.
        let verdict = verdict.filter(|it| it.is_worth_a_stop());
        let Some((cause, it)) = verdict.and_then(|it| Some((it.cause()?, it))) else {
            return self.make(&mv, spent, cx);
        };
        self.begin_turn(cx);
        // Reading the coach's words costs no time.
        self.stop_clock();
        let choice = " Your move is taken back. Choose another, or make it again to keep it.";
        cx.remark(Tone::Doubtful, "Wait.", cause + choice);
        self.check = Check::Stopped(it);
    }
}

impl Check {
    /// Shows the move that is being judged, or the threat that stopped one.
    pub fn mark(&self, board: &mut Board) {
        let line = match self {
            Self::None => return,
            Self::Judging(mv, _) => std::slice::from_ref(mv),
            Self::Stopped(it) => {
                board.mark_move(&it.played.mv, Mark::Played);
                board.number(it.lines()[0]);
                it.lines()[0]
            }
        };
        board.demo = Line::new(board.game.state(), line);
    }
}
