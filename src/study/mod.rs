//! A game with side lines, comments, values and grades, and the formats that hold one.
//!
//! An annotated review and a study from the analysis board are the same thing here.

mod annotate;
pub mod page;
mod pgn;
mod sgf;
#[cfg(test)]
mod tests;
pub mod tree;

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use parlour_games::{Game, Player, Playthrough, Setup, Side, Status};
use parlour_reversi::Color;
use parlour_reversi::record::{self, Record, Score};

use self::tree::{Id, ROOT, Tree};
use crate::activity::Played;
use crate::input::Input;

/// The most bytes in a file that is held whole: some 150,000 games of PGN.
pub const MAX_FILE: usize = 64 << 20;

#[derive(Clone, Debug)]
pub struct Study {
    /// The game before its first move.
    start: Playthrough,
    pub tags: Tags,
    pub tree: Tree,
}

/// What is known of the main line besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    pub names: [Option<String>; 2],
    pub event: Option<String>,
    pub date: Option<String>,
    /// Each side's points, if the board doesn't tell the result.
    pub result: Option<[u8; 2]>,
    /// How many of the first steps nobody chose.
    pub imposed: usize,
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

    pub fn check(self, game: &Game) -> Result<()> {
        let (format, name) = (self.name(), game.name);
        let fits = self == Self::Pgn || game.has_records();
        ensure!(fits, "{format} has no way to write {name}, but PGN and HTML do");
        Ok(())
    }
}

impl Tags {
    pub fn of(played: &Played) -> Self {
        // `you` would mean someone else to whoever gets the file.
        let role = |side: Side| match played.game.players()[side.index()] {
            Player::Human => played.level().map(|_| "human".into()),
            Player::Computer(level) => Some(format!("parlour level {level}")),
        };
        let all = if played.kind().has_records() { 64 } else { 1 };
        Self {
            names: Side::BOTH.map(|side| played.names[side.index()].clone().or(role(side))),
            event: played.event.clone(),
            date: played.date.clone(),
            result: played.forfeit.map(|it| Side::BOTH.map(|side| all * u8::from(side != it.0))),
            imposed: played.imposed,
        }
    }

    pub fn of_record(record: &Record) -> Self {
        let (tags, end) = (record.tags.clone(), record.position());
        let [black, white] = [Color::Black, Color::White].map(|side| end.discs(side).len() as u8);
        let is_on_board =
            |it: &Score| end.is_over() && it.black.cmp(&it.white) == black.cmp(&white);
        Self {
            names: [tags.black, tags.white],
            event: tags.event,
            date: tags.date,
            result: tags.result.filter(|it| !is_on_board(it)).map(|it| [it.black, it.white]),
            imposed: record.imposed(),
        }
    }

    /// A game of Reversi with these tags.
    pub fn record(&self, game: &Playthrough) -> Option<Record> {
        let mut record = game.to_record()?;
        [record.tags.black, record.tags.white] = self.names.clone();
        (record.tags.event, record.tags.date) = (self.event.clone(), self.date.clone());
        record.tags.result = self.result.map(|[black, white]| Score { black, white });
        record.set_imposed(self.imposed);
        Some(record)
    }

    /// A game with these names, this event and this date.
    pub fn played(&self, game: Playthrough) -> Played {
        let Self { names, event, date, imposed, .. } = self.clone();
        Played { names, event, date, imposed: imposed.min(game.steps().len()), ..Played::of(game) }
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
    pub fn starting(game: &'static Game, start: &str) -> Result<Self> {
        let text = if start.is_empty() { String::new() } else { format!("{start}:") };
        let game = Setup::new(game).read_game(&text, [Player::Human; 2], rand::random())?;
        Ok(Self::new(&game, Tags::default()))
    }

    pub fn kind(&self) -> &'static Game {
        self.start.setup().game()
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
        let by_points = self.tags.result.map(|[first, second]| match first.cmp(&second) {
            std::cmp::Ordering::Greater => Status::Won(Side::First),
            std::cmp::Ordering::Less => Status::Won(Side::Second),
            std::cmp::Ordering::Equal => Status::Drawn,
        });
        match by_points.unwrap_or(end) {
            Status::Won(Side::First) => "1-0",
            Status::Won(Side::Second) => "0-1",
            Status::Drawn => "1/2-1/2",
            Status::Turn(_) => "*",
        }
    }
}

/// The bytes of a FILE that is to be held whole.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let (input, mut bytes) = (Input::open(path)?, Vec::new());
    let name = input.name().to_owned();
    let read = input.into_reader().take(MAX_FILE as u64 + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("can't read {name}"))?;
    ensure!(bytes.len() <= MAX_FILE, "{name} is larger than the limit of {} MB", MAX_FILE >> 20);
    Ok(bytes)
}

/// A file's text: UTF-8, UTF-16 with a byte order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let is_utf8 = str::from_utf8(bytes).is_ok();
    if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 }.decode(bytes).0
}

/// The game that a text is of, if it begins as the PGN of any but Reversi does.
pub fn other_game_in(text: &str) -> Option<&'static Game> {
    pgn::variant(text).filter(|game| !game.has_records())
}

/// Reads one game of such a text.
pub fn read_other_game(text: &str) -> Result<Study> {
    pgn::read_whole(text)
}

/// The text of each game, if these are games of PGN, SGF or GGF.
pub fn split(text: &str) -> Vec<&str> {
    match text.trim_start().as_bytes().first() {
        Some(b'[') => pgn::split(text),
        _ => sgf::split(text),
    }
}

/// A record's tags and start in a format, without the end that its moves come before.
fn head(whole: &Record, format: record::Format) -> String {
    let mut bare = Record::new(whole.start());
    bare.tags = whole.tags.clone();
    bare.tags.result = whole.result();
    bare.display(format).to_string().trim_end_matches([';', ')']).into()
}
