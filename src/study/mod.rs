//! A game with side lines, comments, values and grades, and the formats that hold one.
//!
//! An annotated review and a study from the analysis board are the same thing here.

mod annotate;
mod file;
pub mod page;
mod pgn;
mod sgf;
mod tags;
#[cfg(test)]
mod tests;
pub mod tree;

use anyhow::{Result, bail, ensure};
use parlour_games::{Kind, Player, Playthrough, Setup, Side, Status};
use parlour_reversi::record::Record;

pub use self::file::{MAX_FILE, other_game_in, read_file, split};
pub use self::pgn::read_other_game;
pub use self::tags::Tags;
use self::tree::{Id, ROOT, Tree};
use crate::activity::{Played, by_points};

#[derive(Clone, Debug)]
pub struct Study {
    /// The game before its first move.
    start: Playthrough,
    pub tags: Tags,
    pub tree: Tree,
}

/// A format that holds more than moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pgn,
    Sgf,
    Ggf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Pgn, Self::Sgf, Self::Ggf];

    pub fn name(self) -> &'static str {
        ["PGN", "SGF", "GGF"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["pgn", "sgf", "ggf"][self as usize]
    }

    pub fn check(self, game: &Kind) -> Result<()> {
        let (format, name) = (self.name(), game.name);
        let fits = self == Self::Pgn || game.has_records();
        ensure!(fits, "{format} has no way to write {name}, but PGN and HTML do");
        Ok(())
    }
}

impl Study {
    /// A study whose main line is this game.
    pub fn new(game: &Playthrough, tags: Tags) -> Self {
        let mut start = game.branch(0);
        start.set_players([Player::Human; 2]);
        let mut tree = Tree::new(start.state().clone());
        let moves = game.steps().iter().map(|step| &step.mv).filter(|mv| !mv.is_pass());
        moves.fold(ROOT, |at, mv| tree.add(at, mv).expect("the move was made"));
        Self { start, tags, tree }
    }

    pub fn of(played: &Played) -> Self {
        Self::new(&played.game, Tags::of(played))
    }

    pub fn of_record(record: &Record) -> Result<Self> {
        let game = Playthrough::from_record(record, [Player::Human; 2], rand::random())?;
        Ok(Self::new(&game, Tags::of_record(record)))
    }

    /// A study with no moves, from a position as [`start_text`](Self::start_text) gives it.
    pub fn starting(game: &'static Kind, start: &str) -> Result<Self> {
        let text = if start.is_empty() { String::new() } else { format!("{start}:") };
        let game = Setup::new(game).read_game(&text, [Player::Human; 2], rand::random())?;
        Ok(Self::new(&game, Tags::default()))
    }

    pub fn kind(&self) -> &'static Kind {
        self.start.setup().kind()
    }

    /// The first position with its rules. The usual start may be blank.
    pub fn start_text(&self) -> String {
        match self.kind().has_records() {
            true => self.start.start().position(),
            false => self.start.written()[0].text.trim_end_matches([':', ' ']).into(),
        }
    }

    /// The game as far as a node.
    pub fn game_to(&self, node: Id) -> Playthrough {
        let mut game = self.start.clone();
        for id in self.tree.path(node) {
            game.play(self.tree.mv(id)).expect("a tree holds legal moves");
        }
        game
    }

    /// Makes a change. A stated result and imposed moves are those of the game as it was played, so
    /// they go where the main line becomes another.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let main_line = |study: &Self| study.tree.path(study.tree.end(ROOT));
        let (before, changed, after) = (main_line(self), change(self), main_line(self));
        self.tags.result = self.tags.result.filter(|_| before == after);
        let kept = before.iter().zip(after).take_while(|(old, new)| *old == new).count();
        self.tags.imposed = self.tags.imposed.min(kept);
        changed
    }

    pub fn main_line(&self) -> Played {
        self.tags.played(self.game_to(self.tree.end(ROOT)))
    }

    /// The study as text, with as much of it as the format can hold.
    pub fn write(&self, format: Format) -> Result<String> {
        format.check(self.kind())?;
        let game = self.game_to(self.tree.end(ROOT));
        Ok(match (format, self.tags.record(&game)) {
            (Format::Sgf, Some(record)) => sgf::write(self, &record),
            (Format::Ggf, Some(record)) => sgf::write_ggf(self, &record),
            (_, record) => pgn::write(self, record.as_ref(), self.result(game.state().status())),
        })
    }

    /// Adds the side lines and notes of `text`, which is the record that the main line came from.
    pub fn read_notes(&mut self, text: &str) -> Result<()> {
        let blank = Tree::new(self.start.state().clone());
        let tree = match text.trim_start().starts_with('(') {
            true => sgf::read(text, blank)?,
            false => pgn::read(text, blank)?,
        };
        let main_line = |tree: &Tree| -> Vec<_> {
            tree.path(tree.end(ROOT)).into_iter().map(|id| tree.mv(id).clone()).collect()
        };
        if main_line(&tree) != main_line(&self.tree) {
            bail!("they don't fit its moves");
        }
        self.tree = tree;
        Ok(())
    }

    fn result(&self, end: Status) -> &'static str {
        match self.tags.result.map_or(end, by_points) {
            Status::Won(Side::First) => "1-0",
            Status::Won(Side::Second) => "0-1",
            Status::Drawn => "1/2-1/2",
            Status::Turn(_) => "*",
        }
    }
}
