//! One page of an exercise: a board, some words, and what is asked.

use parlour_games::coach::{Grade, ReviewedMove, Theme};
use parlour_games::{Game, Level, Move, Player, Proof, Prose, Setup, Side, Spot};

use crate::screen::Mark;

#[derive(Clone)]
pub struct Task {
    /// Such as `Mistake 1 of 3`. Neighbours must differ in it, to be seen as different pages.
    pub heading: String,
    /// It is number so many of so many.
    pub place: Option<[usize; 2]>,
    /// What is asked or taught, in paragraphs. It states any goal.
    pub brief: Prose,
    /// The game, as far as the position. The person has the side to move.
    pub played: Game,
    /// They stay until a move is made.
    pub marks: Vec<(Spot, Mark)>,
    pub question: Question,
    /// What it is about. A wrong move is refuted in those terms, where it can be.
    pub theme: Option<Theme>,
    /// The first step of a hint, if it isn't empty. The area and the move follow.
    pub idea: Prose,
    /// What is said once it is solved, or the answer is shown.
    pub moral: Prose,
    /// Whether Nim's groups may be shown: at once on a page to read, and else with any help.
    pub has_groups: bool,
}

#[derive(Clone)]
pub enum Question {
    /// Nothing is asked: the page is only to be read.
    None,
    /// Do better than this move, which judges the others and has its own hints and moral.
    Improve(Box<ReviewedMove>),
    Solve(Problem),
    /// The source gives the [accepted](super::Source::accepted) moves and the replies.
    Follow,
}

/// A position whose answers are known.
#[derive(Clone, Debug)]
pub struct Problem {
    /// Every first move that is accepted. There is at least one.
    pub answers: Vec<Move>,
    /// An answer and the best play after it, with or without passes. The person plays on for as
    /// many moves as they have in it, or to the end if it ends the game. It may be empty.
    pub line: Vec<Move>,
    /// Whether they play to the end, however short the line is.
    pub is_played_out: bool,
    /// What a later move must keep, if it leaves the line.
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// A draw or better.
    Draw,
    /// Too little is lost to tell the move from the best.
    Best,
}

impl Task {
    /// A task with no marks, idea or moral, in which the computer has the other side.
    pub fn new(heading: String, brief: impl Into<Prose>, game: Game, question: Question) -> Self {
        let mut played = game.bare();
        let side = game.state().to_move();
        let player = |it| if it == side { Player::Human } else { Player::Computer(DEFENDER) };
        played.players = Side::BOTH.map(player);
        played.tags.names =
            Side::BOTH.map(|it| Some(if it == side { "you" } else { "opponent" }.into()));

        let (place, marks, theme, idea, moral) = Default::default();
        let (brief, has_groups) = (brief.into(), true);
        Self { heading, place, brief, played, marks, question, theme, idea, moral, has_groups }
    }

    pub(super) fn side(&self) -> Side {
        self.played.state().to_move()
    }

    /// The moves that are expected, without passes.
    pub(super) fn line(&self) -> Vec<Move> {
        let Question::Solve(problem) = &self.question else { return Vec::new() };
        problem.line.iter().filter(|mv| !mv.is_pass()).cloned().collect()
    }

    /// How many moves the person has to find, unless the game ends first.
    pub(super) fn length(&self) -> usize {
        let is_played_out = match &self.question {
            Question::Solve(problem) => problem.is_played_out,
            Question::Follow => true,
            Question::None | Question::Improve(_) => false,
        };
        let (mut game, mut own) = (self.played.clone(), 0);
        for mv in self.line() {
            own += usize::from(game.state().to_move() == self.side());
            game.play(&mv).expect("a problem's line is legal");
        }
        if is_played_out || game.state().is_over() { usize::MAX } else { own.max(1) }
    }
}

/// Who replies once the line has been left.
pub(super) const DEFENDER: Level = Level::new(10).unwrap();

impl Goal {
    /// Whether a move keeps it, if the search could tell.
    pub(super) fn is_kept_by(self, it: &ReviewedMove) -> Option<bool> {
        let is_proven = it.played.proof > Proof::Estimate;
        match self {
            Self::Win => is_proven.then_some(it.played.score > 0.0),
            Self::Draw => is_proven.then_some(it.played.score >= 0.0),
            Self::Best => (!it.is_in_doubt()).then_some(it.grade == Grade::Best),
        }
    }
}

/// The rules in a sentence, where they can be other than the usual ones.
pub fn rules(setup: &Setup) -> String {
    let has_variants = setup.kind().options.iter().any(|it| it.changes_rules);
    let aim = setup.start(0).ok().filter(|_| has_variants).map(|it| it.aim());
    aim.map(|aim| format!(" {}", aim.replace('\n', " "))).unwrap_or_default()
}
