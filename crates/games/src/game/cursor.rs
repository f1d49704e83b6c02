//! Where a game rests, and moving about in it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Game, Id, ROOT, Tree};
use crate::{Effect, Move, MoveError, SetupError, Side, State, Voice};

/// No opening with a name is longer.
const LONGEST_OPENING: usize = 24;

/// A move or a pass, with the states on either side of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The state in which it was made.
    pub before: State,
    /// The move.
    pub mv: Move,
    /// The state that it led to.
    pub after: State,
    /// Its place in the tree. A pass has that of the move before it.
    pub id: Id,
}

/// One line of a tree, replayed.
#[derive(Clone, Debug, Default)]
pub(super) struct Cursor {
    /// The steps that were made, and then those that the game has come back from.
    line: Arc<Vec<Step>>,
    made: usize,
}

impl Step {
    /// The side that moved.
    pub fn side(&self) -> Side {
        self.before.to_move()
    }

    /// What the move did to the board.
    pub fn effect(&self) -> Effect {
        Effect::between(&self.before.view(), &self.after.view())
    }

    /// Tells of the move in one line.
    pub fn announce(&self, voices: [Voice; 2]) -> String {
        self.before.announce(&self.mv, voices[self.side().index()]).expect("the move was made")
    }

    /// Tells of the move as [`State::tell`] does.
    pub fn tell(&self, voices: [Voice; 2]) -> String {
        self.before.tell(&self.mv, voices[self.side().index()]).expect("the move was made")
    }
}

impl Cursor {
    fn at_end_of(tree: &Tree, start: &State) -> Self {
        let mut cursor = Self::default();
        cursor.pass_if_forced(start);
        cursor.go_to(tree.end(ROOT), tree, start);
        cursor
    }

    fn steps(&self) -> &[Step] {
        &self.line[..self.made]
    }

    fn state<'a>(&'a self, start: &'a State) -> &'a State {
        self.steps().last().map_or(start, |step| &step.after)
    }

    fn at(&self) -> Id {
        self.steps().last().map_or(ROOT, |step| step.id)
    }

    /// How many steps lead to a node and any pass after it, if it is on this line.
    fn find(&self, id: Id, tree: &Tree) -> Option<usize> {
        let made = self.line.partition_point(|step| tree.number(step.id) <= tree.number(id));
        (self.line[..made].last().map_or(ROOT, |step| step.id) == id).then_some(made)
    }

    fn go_to(&mut self, id: Id, tree: &Tree, start: &State) {
        let is_new = |&id: &Id| self.find(id, tree).is_none();
        let new: Vec<_> = tree.ancestry(id).take_while(is_new).collect();
        let known = new.last().map_or(id, |&first| tree.parent(first));
        self.made = self.find(known, tree).expect("every line begins at the root");
        for id in new.into_iter().rev() {
            self.push(Move::new(tree.mv(id)), id, start);
            self.pass_if_forced(start);
        }
    }

    fn push(&mut self, mv: Move, id: Id, start: &State) {
        let before = self.state(start).clone();
        let after = before.play(&mv).expect("a tree holds legal moves");
        self.forget_ahead();
        Arc::make_mut(&mut self.line).push(Step { before, mv, after, id });
        self.made += 1;
    }

    fn pass_if_forced(&mut self, start: &State) {
        let pass = self.state(start).moves().next().filter(Move::is_pass);
        if let Some(pass) = pass {
            self.push(pass, self.at(), start);
        }
    }

    fn forget_ahead(&mut self) {
        if self.made < self.line.len() {
            Arc::make_mut(&mut self.line).truncate(self.made);
        }
    }
}

/// Where it rests.
impl Game {
    /// The last move that was made, or the [`ROOT`].
    pub fn at(&self) -> Id {
        self.cursor().at()
    }

    /// The position.
    pub fn state(&self) -> &State {
        self.cursor().state(&self.start)
    }

    /// The moves that led to it, passes included.
    pub fn steps(&self) -> &[Step] {
        self.cursor().steps()
    }

    /// The same, and then the steps that the game has come back from.
    pub fn line(&self) -> &[Step] {
        &self.cursor().line
    }

    /// How many moves were made. Passes don't count.
    pub fn length(&self) -> usize {
        self.tree.number(self.at())
    }

    /// The place among the steps of the move with this number, which is counted from 1.
    pub fn step_of(&self, number: usize) -> Option<usize> {
        let place = self.steps().partition_point(|step| self.tree.number(step.id) < number);
        (1..=self.length()).contains(&number).then_some(place)
    }

    /// The name of the latest opening that the game went through.
    pub fn opening(&self) -> Option<&'static str> {
        self.steps().iter().take(LONGEST_OPENING).rev().find_map(|step| step.after.opening())
    }

    /// The same, unless the game is well past it.
    pub fn current_opening(&self) -> Option<&'static str> {
        self.opening().filter(|_| self.steps().len() <= LONGEST_OPENING)
    }

    fn cursor(&self) -> &Cursor {
        self.cursor.get_or_init(|| Cursor::at_end_of(&self.tree, &self.start))
    }

    fn move_cursor(&mut self, change: impl FnOnce(&mut Cursor, &Tree, &State)) {
        self.cursor();
        change(self.cursor.get_mut().expect("it was just made"), &self.tree, &self.start);
    }
}

/// Moving about.
impl Game {
    /// Rests after a move of the tree. Going back keeps the [`line`](Self::line) ahead.
    pub fn go_to(&mut self, id: Id) {
        self.move_cursor(|cursor, tree, start| cursor.go_to(id, tree, start));
    }

    /// The same game, resting after the first `steps` of its [`line`](Self::line).
    #[must_use]
    pub fn after(&self, steps: usize) -> Self {
        let line = self.line();
        self.resting_at(line[..steps.min(line.len())].last().map_or(ROOT, |step| step.id))
    }

    /// The same game, resting after this move.
    #[must_use]
    pub fn resting_at(&self, id: Id) -> Self {
        self.cursor();
        let mut game = self.clone();
        game.go_to(id);
        game
    }

    /// The same game, resting at the end of its main line.
    #[must_use]
    pub fn main_line(&self) -> Self {
        self.resting_at(self.tree.end(ROOT))
    }

    /// Makes a move. If it is new, and its line has gone on or ended otherwise, it begins a side
    /// line. A pass has been made already wherever it is legal.
    pub fn play(&mut self, mv: &Move) -> Result<(), MoveError> {
        // Reading it again gives this game's own spelling, wherever the move came from.
        let mv = self.state().read_move(mv.as_str())?;
        self.play_legal(mv);
        Ok(())
    }

    fn play_legal(&mut self, mv: Move) {
        let (at, side) = (self.at(), self.state().to_move());
        if let Some(known) = self.tree.child(at, mv.as_str()) {
            return self.go_to(known);
        }
        let id = Arc::make_mut(&mut self.tree).push(at, side, mv.as_str());
        self.move_cursor(|cursor, _, start| {
            cursor.push(mv, id, start);
            cursor.pass_if_forced(start);
        });
    }

    /// Makes one move after another. Passes may be among them, or left out.
    pub fn play_line(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), MoveError> {
        moves.into_iter().filter(|mv| !mv.is_pass()).try_for_each(|mv| self.play(&mv))
    }

    /// The game after these moves from its start. Passes may be written or left out.
    pub fn with_moves(mut self, text: &str) -> Result<Self, SetupError> {
        let moves = self.start.read_moves(text)?;
        self.go_to(ROOT);
        moves.into_iter().filter(|mv| !mv.is_pass()).for_each(|mv| self.play_legal(mv));
        Ok(self)
    }

    /// A game of only the moves as far as here, on a board that is turned or mirrored, or with
    /// orientation 0 as it is.
    #[must_use]
    pub fn turned(&self, orientation: usize) -> Self {
        let start = self.start.turned(orientation);
        let setup = match start == self.start {
            true => self.setup.clone(),
            false => self.setup.clone().with_position(Some(&start.position())),
        };
        let mut game = Self::with_tree(setup, start, Tree::default());
        (game.players, game.seed) = (self.players, self.seed);
        let moves = self.steps().iter().map(|step| self.start.turn_move(&step.mv, orientation));
        game.play_line(moves).expect("a turned move is legal on a turned board");
        game
    }

    /// A game of only the moves as far as here, between the same players.
    #[must_use]
    pub fn bare(&self) -> Self {
        self.turned(0)
    }

    /// Drops the moves that the game has come back from, so that its line ends here.
    pub fn cut(&mut self) {
        if let Some(next) = self.tree.next(self.at()) {
            self.remove(next);
        }
    }

    pub(super) fn forget_ahead(&mut self) {
        self.move_cursor(|cursor, _, _| cursor.forget_ahead());
    }
}
