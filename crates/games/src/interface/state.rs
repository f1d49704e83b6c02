//! A position and a move of any game.

use std::fmt;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::interface::bridge::{AnyGame, Origin};
use crate::{
    Effect, Group, Kind, MoveError, Passage, Proof, Reply, Setup, SetupError, Side, Spot, Status,
    View, Voice,
};

/// A move of any game, in that game's notation: `d3`, `pass`, `4`, `0 2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move(String);

impl Move {
    pub(crate) fn new(mv: impl fmt::Display) -> Self {
        Self(mv.to_string())
    }

    /// The move as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is a pass, which is only ever legal when it is forced.
    pub fn is_pass(&self) -> bool {
        self.0 == "pass"
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A position of any game. It never changes, and is cheap to clone.
///
/// The sides alternate strictly: a pass is a move like any other.
#[derive(Clone, Debug)]
pub struct State {
    kind: &'static Kind,
    inner: Arc<dyn AnyGame>,
    ply: usize,
}

/// The rules.
impl State {
    pub(crate) fn new(kind: &'static Kind, inner: Arc<dyn AnyGame>) -> Self {
        Self { kind, inner, ply: 0 }
    }

    pub(crate) fn erased(&self) -> &dyn AnyGame {
        &*self.inner
    }

    /// How many moves were played since the state that the [`Setup`](crate::Setup) gave.
    pub(crate) fn ply(&self) -> usize {
        self.ply
    }

    /// Which game it is of.
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// The position as [`Setup::read_position`](crate::Setup::read_position) reads it.
    pub fn position(&self) -> String {
        self.inner.position()
    }

    /// Whose turn it is, or would be if the game weren't over.
    pub fn to_move(&self) -> Side {
        self.inner.to_move()
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.inner.status()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        !matches!(self.status(), Status::Turn(_))
    }

    /// Whether the only move is a pass.
    pub fn must_pass(&self) -> bool {
        self.moves().next().is_some_and(|mv| mv.is_pass())
    }

    /// Each side's points, in a game that counts them, such as Reversi's disks on the board.
    pub fn tally(&self) -> Option<[u32; 2]> {
        self.inner.tally()
    }

    /// Refuses a position that can be solved, but is too large to draw or to list the moves of.
    ///
    /// A [`Game`](crate::Game) checks this itself. Check any other state that comes
    /// from outside before asking for its [`board`](Self::board) or its [`view`](Self::view).
    pub fn check_size(&self) -> Result<(), SetupError> {
        self.inner.check_size()
    }

    /// The legal moves: none exactly when the game is over.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.inner.moves()
    }

    /// Reads a legal move, or says why the text isn't one.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.inner.read_move(text)
    }

    /// Reads moves that follow one another from here, and puts in the passes between them.
    pub fn read_moves(&self, text: &str) -> Result<Vec<Move>, SetupError> {
        self.inner.read_moves(text)
    }

    /// The state after a move.
    pub fn play(&self, mv: &Move) -> Result<Self, MoveError> {
        Ok(Self { kind: self.kind, inner: self.inner.play(mv)?, ply: self.ply + 1 })
    }
}

/// The game in words.
impl State {
    /// The aim of the game, to be said at its start.
    pub fn aim(&self) -> String {
        self.inner.aim()
    }

    /// The rules, as they are in this variant.
    pub fn rules(&self) -> String {
        self.inner.rules()
    }

    /// The rules as unbroken paragraphs, with nothing that is true only of the console.
    pub fn rules_in_brief(&self) -> String {
        self.inner.rules_in_brief()
    }

    /// The numbered choices that the console's prompt begins with, in a game that has any.
    pub fn menu(&self) -> Option<&'static str> {
        self.inner.menu()
    }

    /// A line to stand over the [board](Self::board), if that needs one to be read.
    pub fn caption(&self) -> Option<&'static str> {
        self.inner.caption()
    }

    /// A move from here as a sentence names it: `d3`, `column 4`, `2 pins from row 1`.
    pub fn name(&self, mv: &Move) -> String {
        self.inner.name(mv)
    }

    /// Tells of a move from here in a sentence, with the names that the [`view`](Self::view) has.
    pub fn tell(&self, mv: &Move, mover: Voice) -> Result<String, MoveError> {
        self.inner.tell(mv, mover)
    }

    /// The board as lines of text.
    pub fn board(&self) -> Passage {
        Passage::Board(self.inner.board())
    }

    /// The position in sentences, for someone who can't see the board.
    pub fn describe(&self) -> String {
        self.inner.describe()
    }

    /// What the console shows as a turn begins.
    pub fn turn(&self) -> Vec<Passage> {
        self.inner.turn()
    }

    /// What asks for a move. The answer is typed on its last line.
    pub fn prompt(&self, mover: Voice) -> String {
        self.inner.prompt(mover)
    }

    /// Answers a line typed at the prompt of an unfinished game. `earlier` holds the lines
    /// before it that were answered with [`Reply::Ask`].
    pub fn respond(&self, earlier: &[String], line: &str) -> Reply {
        match line.trim() {
            "" if earlier.is_empty() => Reply::Refuse(self.kind.move_help.into()),
            line => self.inner.respond(earlier, line),
        }
    }

    /// Tells of a move that is made from here, in one line of the console.
    pub fn announce(&self, mv: &Move, mover: Voice) -> Result<String, MoveError> {
        self.inner.announce(mv, mover)
    }

    /// What the console shows of a finished game. The last passage is the result, in one line.
    pub fn ending(&self, voices: [Voice; 2]) -> Vec<Passage> {
        self.inner.ending(voices)
    }
}

/// The game as cells.
impl State {
    /// The board.
    pub fn view(&self) -> View {
        self.inner.view()
    }

    /// In Nim, each row as the groups that make up the nim-sum, if that is what decides.
    pub fn groups(&self) -> Option<Vec<Vec<Group>>> {
        self.inner.groups()
    }

    /// The move that a cell of the [`view`](Self::view) stands for, or why there is none.
    pub fn move_at(&self, spot: Spot) -> Result<Move, MoveError> {
        self.read_move(&self.inner.input_at(spot))
    }

    /// The [cell](Effect::spot) that stands for a legal move.
    pub fn spot_of(&self, mv: &Move) -> Option<Spot> {
        self.effect(mv).ok()?.spot()
    }

    /// The name of a cell in files, as [`Motif::squares`](crate::coach::Motif::squares) gives it.
    pub fn square(&self, spot: Spot) -> String {
        self.inner.square(spot)
    }

    /// What a move would do to the board.
    pub fn effect(&self, mv: &Move) -> Result<Effect, MoveError> {
        Ok(Effect::between(&self.view(), &self.play(mv)?.view()))
    }
}

/// The same position in other forms.
impl State {
    /// A text that is the same for two states of the same game and rules if their boards are the
    /// same, or are turned or mirrored images, however they came about. In Nim, the order of the
    /// rows and whose turn it is don't matter either. No release changes it, so it can be stored.
    pub fn key(&self) -> String {
        format!("{}:{}", self.kind.id, self.inner.key())
    }

    /// How many ways there are to turn or mirror the board, counting the way that it is.
    pub fn orientations(&self) -> usize {
        self.inner.orientations()
    }

    /// The state in one of its [`orientations`](Self::orientations), of which 0 changes nothing.
    /// Higher numbers start again from 0. In Reversi, 0 to 3 leave the usual start as it is.
    #[must_use]
    pub fn turned(&self, orientation: usize) -> Self {
        Self { inner: self.inner.turned(orientation % self.orientations()), ..*self }
    }

    /// What any move of this game becomes when its board is [`turned`](Self::turned).
    pub fn turn_move(&self, mv: &Move, orientation: usize) -> Move {
        self.inner.turn_move(mv, orientation % self.orientations()).unwrap_or_else(|| mv.clone())
    }
}

/// What scores mean.
impl State {
    /// The value of a finished game for [the side that would move](Self::to_move).
    pub fn final_score(&self) -> Option<f32> {
        self.is_over().then(|| self.inner.final_score())
    }

    /// The score of a move from here in a few words, such as `a win` or `about +3.5`.
    pub fn verdict(&self, score: f32, proof: Proof) -> String {
        self.inner.verdict(score, proof)
    }

    /// The same in at most four characters, to be drawn on a cell.
    pub fn label(&self, score: f32, proof: Proof) -> String {
        self.inner.label(score, proof)
    }

    /// The name of the opening that ends in exactly this position.
    pub fn opening(&self) -> Option<&'static str> {
        self.inner.opening()
    }
}

/// States are equal if they have the same game, rules, board and side to move, whatever the order
/// of the moves that led to them.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
            && self.to_move() == other.to_move()
            && self.inner.identity() == other.inner.identity()
    }
}

/// This is for passing it to a browser's worker. It may change in any release, and isn't checked
/// when it is read, so it is never stored.
impl Serialize for State {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.kind.id, self.inner.pack(), self.ply).serialize(out)
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (id, packed, ply) = <(String, String, usize)>::deserialize(from)?;
        let kind = Kind::named(&id).ok_or_else(|| Error::custom("there is no such game"))?;
        let inner = (kind.open)(&Setup::new(kind), Origin::Packed(&packed));
        Ok(Self { kind, inner: inner.map_err(Error::custom)?, ply })
    }
}
