//! A task, and how far the person has got with it.

use parlour_games::{Game, Move, Prose, Side, Spot, Voice};

use super::{Question, Task};
use crate::activity::hints::Hints;
use crate::screen::{Board, Line, Mark};

const OPPONENT: Voice = Voice::Named("Your opponent");

pub struct Work {
    pub task: Task,
    /// The task's game, with the accepted moves and their replies.
    pub game: Game,
    pub stage: Stage,
    /// What is left of the task's line, while the game keeps to it.
    pub expected: Vec<Move>,
    /// How many of the person's moves have been accepted.
    pub found: usize,
    /// The hints for the move at hand.
    pub hints: Hints,
    /// What is played on the board: a wrong move and its refutation, or the answer's line.
    pub demo: Vec<Move>,
    /// How many steps the game had before the person's last move, until they try another.
    pub since: Option<usize>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Stage {
    Reading,
    Asking,
    /// A search will say whether this move is right.
    Judging(Move),
    /// A search will say why a move was wrong. Another may be tried meanwhile.
    Refuting,
    /// A search will find the other side's move.
    Replying,
    /// A search will find a hint, or the answer.
    Consulting {
        reveals: bool,
    },
    Solved,
    /// The answer is shown, with these marks.
    Revealed(Vec<(Spot, Mark)>),
}

impl Work {
    pub fn new(task: Task) -> Self {
        Self {
            game: task.played.clone(),
            stage: if let Question::None = task.question { Stage::Reading } else { Stage::Asking },
            expected: task.line(),
            found: 0,
            hints: Hints::default(),
            demo: Vec::new(),
            since: None,
            task,
        }
    }

    pub fn takes_a_move(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Refuting)
    }

    /// Whether nothing is left to do but read.
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Reading | Stage::Solved | Stage::Revealed(_))
    }

    /// The moves that are expected, with the passes between them.
    pub fn line_ahead(&self) -> Vec<Move> {
        let mut game = self.game.clone();
        game.play_line(self.expected.iter().cloned()).expect("a problem's line is legal");
        game.steps()[self.game.steps().len()..].iter().map(|step| step.mv.clone()).collect()
    }

    /// Has the board play these moves from here, and come back.
    pub fn show(&mut self, moves: &[Move]) {
        (self.demo, self.since) = (moves.into(), None);
    }

    /// Makes a move for either side.
    pub fn make(&mut self, mv: &Move) {
        self.game.play(mv).expect("only legal moves are accepted or replied");
        let kept = if self.expected.first() == Some(mv) { 1 } else { self.expected.len() };
        self.expected.drain(..kept);
    }

    /// What has happened since the person's last move, and then these words.
    pub fn replies_and(&self, words: Prose) -> Prose {
        if matches!(self.task.question, Question::Improve(_)) {
            return words;
        }
        let steps = self.game.steps();
        let own = steps.iter().rposition(|it| it.side() == self.task.side() && !it.mv.is_pass());
        let later = &steps[own.map_or(steps.len(), |own| own + 1)..];
        let voice = |side| if side == self.task.side() { Voice::You } else { OPPONENT };
        let told = later.iter().map(|it| Prose::about(&it.before, it.tell(Side::BOTH.map(voice))));
        Prose::join(told.chain([words]), " ")
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.game.clone());
        board.shows_groups = self.task.has_groups && (self.is_done() || self.hints.were_given());
        board.demo = match self.since.map(|since| &self.game.steps()[since..]) {
            // The reply is made at once, and would else be drawn together with the person's move.
            Some(steps @ [first, ..]) if self.demo.is_empty() => {
                Line::new(&first.before, &steps.iter().map(|it| it.mv.clone()).collect::<Vec<_>>())
            }
            _ => Line::new(self.game.state(), &self.demo),
        };
        board.number(&self.demo);
        if let Stage::Revealed(marks) = &self.stage {
            board.marks.clone_from(marks);
            return board;
        }
        self.hints.mark(&mut board);
        if self.found == 0 && board.marks.is_empty() {
            board.marks.clone_from(&self.task.marks);
        }
        board
    }
}
