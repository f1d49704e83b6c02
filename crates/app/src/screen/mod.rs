//! What an activity shows, as data. Each front end draws any view in its own way.
//!
//! Text in a view may hold names from a file, so a front end must never obey it.

pub mod form;
mod plot;
mod verb;
mod words;

use std::time::Duration;

use parlour_games::review::{Grade, Review};
use parlour_games::{Game, Move, RankedMove, Ranking, Side, Spot, State, Status, Step, Voice};

pub use self::plot::plot;
pub use self::verb::{Argument, Key, Offer, Verb};
pub use self::words::{clip, line_of, mean, percent, plural, safe};

#[derive(Clone, Default)]
pub struct View {
    /// Where the person is, from the general to the particular.
    pub title: Vec<String>,
    pub board: Option<Board>,
    /// What stays in sight above the body. Like the footer, it is left out where space is short.
    pub header: Vec<Block>,
    /// What must be read.
    pub body: Vec<Block>,
    pub footer: Vec<Block>,
    /// What the person is asked for, such as `Your move`.
    pub prompt: String,
    /// What the search is doing that the person has to wait for, such as `Thinking`.
    pub busy: Option<&'static str>,
    pub offers: Vec<Offer>,
    /// The offer that goes on, when nothing is left to do here but read. The console keeps what
    /// it has written, and so takes this at once, unless there is a prompt: then it waits for Enter.
    pub onward: Option<Verb>,
}

#[derive(Clone)]
pub struct Board {
    /// Its current state is shown, with its last move.
    pub game: Game,
    pub role: Role,
    /// Whose move it takes, if it takes one.
    pub mover: Option<Voice>,
    /// Whether it takes no move itself, but a [`Command::Touch`](crate::activity::Command::Touch) on a move
    /// opens a side line with it.
    pub opens_line: bool,
    /// Where two marks share a cell, the first counts.
    pub marks: Vec<(Spot, Mark)>,
    /// The value of each move.
    pub values: Option<Ranking>,
    /// A position that is being set up, and may be an impossible one. It is drawn in place of the
    /// game's, and each of its cells takes a [`Command::Touch`](crate::activity::Command::Touch).
    pub draft: Option<parlour_games::View>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// It only adorns a menu or a list.
    Picture,
    /// The words beside it are about it.
    Diagram,
    /// A game is being played on it.
    Game {
        /// How the game ended, in a sentence, if the board doesn't show that.
        forfeit: Option<String>,
        clocks: Option<[Duration; 2]>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The move that was played.
    Played,
    Best,
    /// A cell that the words speak of.
    Idea,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A title, and a note beside it that may be empty.
    Heading(String, String),
    /// Paragraphs. An indented line is part of a table.
    Text(Tone, String),
    /// Rows of cells. The first row names the columns.
    Table(Vec<Vec<String>>),
    List(List),
    Form(Vec<Field>),
    Players([Seat; 2]),
    Moves(Moves),
    Graph(Graph),
    Plot(Plot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Quiet,
    Strong,
    Good,
    Notable,
    Doubtful,
    Bad,
    /// The result of a game.
    Result,
}

/// Entries to pick from. A view has at most one list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    /// The names of the columns, if they need any.
    pub columns: Vec<String>,
    pub items: Vec<Item>,
    /// The number of the entry that the choice rests on, from 1.
    pub chosen: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub cells: Vec<String>,
    /// A key that picks it.
    pub key: Option<char>,
    /// The group that it is in. A group's entries stand together.
    pub group: &'static str,
    /// What it leads to, in a sentence, if that needs saying.
    pub about: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub label: &'static str,
    /// What it sets, in sentences.
    pub help: String,
    pub value: String,
    /// The values that it can have. With none, it takes any text.
    pub choices: Vec<String>,
    /// What an empty text stands for.
    pub placeholder: &'static str,
}

/// One side of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    /// Who plays it.
    pub who: String,
    pub is_to_move: bool,
    /// The time that it has left.
    pub clock: Option<Duration>,
    /// Its score, or its accuracy.
    pub figure: String,
}

/// A game's moves. They go by their numbers, which start at 1, and passes have none.
#[derive(Clone, Debug, PartialEq)]
pub struct Moves {
    /// The name of the opening, or nothing.
    pub note: String,
    pub steps: Vec<Step>,
    pub current: usize,
    /// The grade of each move, if they have been graded.
    pub grades: Vec<Grade>,
}

/// The course of a reviewed game.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub start: State,
    /// The first side's lead: at the start, and then after each move.
    pub leads: Vec<f32>,
    /// Who made each move, and how well.
    pub moves: Vec<(Side, Grade)>,
    pub turning_point: Option<usize>,
    pub current: usize,
}

/// A series of at least two figures, the oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub values: Vec<f32>,
    /// The least step of its scale.
    pub unit: f32,
    pub caption: String,
}

impl View {
    /// What must be answered with yes before this verb is obeyed. One that is of no use just now
    /// loses nothing.
    pub fn question(&self, verb: Verb) -> Option<String> {
        let question = verb.question.filter(|_| self.offers.contains(&verb.open()))?;
        let chosen = self.list().and_then(|it| it.items.get(it.chosen.checked_sub(1)?));
        Some(question.replace("{}", chosen.map_or("", |it| &it.cells[0])))
    }

    /// The state in which a move is wanted, if one is.
    pub fn state_to_move_in(&self) -> Option<&State> {
        self.board.as_ref().filter(|board| board.mover.is_some()).map(|board| board.game.state())
    }

    /// The board, if a position is being set up on it.
    pub fn draft(&self) -> Option<&Board> {
        self.board.as_ref().filter(|board| board.draft.is_some())
    }

    pub fn list(&self) -> Option<&List> {
        self.body.iter().find_map(|it| if let Block::List(list) = it { Some(list) } else { None })
    }

    pub fn form(&self) -> Option<&[Field]> {
        self.body.iter().find_map(|it| if let Block::Form(all) = it { Some(&**all) } else { None })
    }
}

impl Seat {
    /// The two sides of a game as they stand where it rests, each with its score.
    pub fn both(game: &Game) -> [Self; 2] {
        let unnamed = if game.tags.names == [None, None] { "person" } else { "" };
        Side::BOTH.map(|side| Self {
            who: game.name(side).unwrap_or(unnamed.into()),
            is_to_move: game.status() == Status::Turn(side),
            clock: None,
            figure: game.state().tally().map(|it| it[side.index()].to_string()).unwrap_or_default(),
        })
    }
}

impl Board {
    pub fn new(game: Game, role: Role) -> Self {
        let marks = Vec::new();
        Self { game, role, mover: None, opens_line: false, marks, values: None, draft: None }
    }

    /// The cells to draw.
    pub fn cells(&self) -> parlour_games::View {
        self.draft.clone().unwrap_or_else(|| self.game.state().view())
    }

    /// The cell of a draft that has this name. A column's name stands for its top cell.
    pub fn spot_named(&self, name: &str) -> Option<Spot> {
        let cells = self.draft.as_ref()?;
        let name_of = |spot: Spot, number: usize| match cells.column_labels.get(spot.col) {
            Some(column) => column.clone() + cells.row_labels.get(spot.row).map_or("", |it| it),
            None => number.to_string(),
        };
        let mut spots = cells.cells().map(|it| it.0).zip(1..);
        spots
            .find(|&(spot, number)| name_of(spot, number).eq_ignore_ascii_case(name))
            .map(|it| it.0)
    }

    /// Marks the cell that stands for a move from here.
    pub fn mark_move(&mut self, mv: &Move, mark: Mark) {
        self.marks.extend(self.game.state().spot_of(mv).map(|spot| (spot, mark)));
    }

    pub fn mark_ideas(&mut self, spots: impl IntoIterator<Item = Spot>) {
        self.marks.extend(spots.into_iter().map(|spot| (spot, Mark::Idea)));
    }

    /// What the last move did. Beside the marks of another move, that would only confuse.
    pub fn last_effect(&self) -> parlour_games::Effect {
        let last = self.game.steps().iter().rfind(|step| !step.mv.is_pass());
        let is_plain = self.marks.iter().all(|it| it.1 != Mark::Played);
        last.filter(|_| is_plain).map(Step::effect).unwrap_or_default()
    }

    /// The moves that have values, each with whether it stands out as a best one. Where all are
    /// worth the same, none does.
    pub fn valued_moves(&self) -> impl Iterator<Item = (&RankedMove, bool)> {
        let moves = self.values.as_ref().map_or(&[][..], |ranking| &ranking.moves);
        moves
            .iter()
            .map(|it| (it, it.score >= moves[0].score && it.score > moves[moves.len() - 1].score))
    }

    /// The move that is marked at a spot, whether or not the spot is part of an idea too.
    pub fn mark_at(&self, spot: Spot) -> Option<Mark> {
        self.marks.iter().find(|it| it.0 == spot && it.1 != Mark::Idea).map(|it| it.1)
    }
}

impl Block {
    pub fn heading(title: impl Into<String>, note: impl Into<String>) -> Self {
        Self::Heading(title.into(), note.into())
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(Tone::Plain, text.into())
    }
}

impl Tone {
    pub fn of(grade: Grade) -> Self {
        match grade {
            Grade::Best => Self::Good,
            Grade::Inaccuracy => Self::Notable,
            Grade::Mistake => Self::Doubtful,
            Grade::Blunder => Self::Bad,
        }
    }
}

impl Graph {
    pub fn of(start: &State, review: &Review, current: usize) -> Self {
        Self {
            start: start.clone(),
            leads: review.course(),
            moves: review.moves().iter().map(|it| (it.side(), it.grade)).collect(),
            turning_point: review.turning_point().map(|it| it.number),
            current,
        }
    }
}
