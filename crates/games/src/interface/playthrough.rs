//! One game being played: its players and its history.

use rand::Rng;

use crate::interface::random::{self, Purpose};
use crate::opponents::background::Background;
use crate::{
    Effect, Level, Move, MoveError, Player, Resources, Setup, SetupError, Side, State, Status,
    Voice,
};

/// A move in a game's history.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The state in which it was made.
    pub before: State,
    /// The move.
    pub mv: Move,
    /// The state that it led to.
    pub after: State,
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

/// One game being played. Every front end plays through this, and holds no rule itself.
///
/// Forced passes are made at once, so the current state always needs a decision or is the end.
/// It is plain data unless it is asked to [`think`](Self::think), and a clone isn't thinking.
#[derive(Clone, Debug)]
pub struct Playthrough {
    setup: Setup,
    players: [Player; 2],
    seed: u64,
    start: State,
    /// The moves made, and after them those that were undone and can be redone.
    line: Vec<Step>,
    made: usize,
    /// How many of the first steps can't be undone.
    kept: usize,
    resources: Resources,
    pub(crate) background: Background,
}

/// Starting.
impl Playthrough {
    /// A game at its start.
    pub fn new(setup: Setup, players: [Player; 2], seed: u64) -> Result<Self, SetupError> {
        let start = setup.start(seed)?;
        start.check_size()?;
        let (line, resources, background) = Default::default();
        let mut game =
            Self { setup, players, seed, start, line, made: 0, kept: 0, resources, background };
        game.pass_if_forced();
        Ok(game)
    }

    /// The game after these moves from its start. Passes may be written or left out.
    pub fn with_moves(mut self, text: &str) -> Result<Self, SetupError> {
        let moves = self.start.read_moves(text)?;
        self.go_to(0);
        for (mv, number) in moves.iter().zip(1..) {
            self.push(mv).map_err(|cause| SetupError::Move { number, cause })?;
        }
        self.pass_if_forced();
        Ok(self)
    }

    /// Lets hints and level 10 use these resources.
    #[must_use]
    pub fn with_resources(self, resources: Resources) -> Self {
        Self { resources, background: Background::default(), ..self }
    }

    /// A new game from the usual start, with the same options and players, and the next seed.
    pub fn rematch(&self) -> Result<Self, SetupError> {
        let seed = random::stream(self.seed, Purpose::NextGame).next_u64();
        let game = Self::new(self.setup.clone().with_position(None), self.players, seed)?;
        Ok(game.with_resources(self.resources))
    }

    /// A copy of the game as it was after the first `steps` of its [`steps`](Self::steps).
    #[must_use]
    pub fn branch(&self, steps: usize) -> Self {
        let made = steps.min(self.made);
        let mut branch = Self { made, kept: self.kept.min(made), ..self.clone() };
        branch.line.truncate(made);
        branch.pass_if_forced();
        branch
    }
}

/// Looking.
impl Playthrough {
    /// The game and its options.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seed of all that is left to chance.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// What hints and level 10 may use.
    pub fn resources(&self) -> Resources {
        self.resources
    }

    /// Who plays each side.
    pub fn players(&self) -> [Player; 2] {
        self.players
    }

    /// Who is to move, unless the game is over.
    pub fn mover(&self) -> Option<Player> {
        let Status::Turn(side) = self.state().status() else { return None };
        Some(self.players[side.index()])
    }

    /// How to speak of each side: as you and I where a person plays the computer, else by name.
    pub fn voices(&self) -> [Voice; 2] {
        match self.players {
            [Player::Human, Player::Computer(_)] => [Voice::You, Voice::I],
            [Player::Computer(_), Player::Human] => [Voice::I, Voice::You],
            _ => self.setup.kind().sides.map(|side| Voice::Named(side.name)),
        }
    }

    /// The state before the first move.
    pub fn start(&self) -> &State {
        &self.start
    }

    /// The current state.
    pub fn state(&self) -> &State {
        self.steps().last().map_or(&self.start, |step| &step.after)
    }

    /// The moves that led to the current state, passes included.
    pub fn steps(&self) -> &[Step] {
        &self.line[..self.made]
    }

    /// The name of the latest opening that the game went through.
    pub fn opening(&self) -> Option<&'static str> {
        self.steps().iter().rev().find_map(|step| step.after.opening())
    }
}

/// Playing.
impl Playthrough {
    /// Makes a move for the side to move, and then the other side's pass if that is forced.
    pub fn play(&mut self, mv: &Move) -> Result<(), MoveError> {
        self.push(mv)?;
        self.pass_if_forced();
        Ok(())
    }

    /// Goes back to a person's last decision, across replies and passes, if there was one.
    pub fn undo(&mut self) -> bool {
        let decision = self.steps().iter().rposition(|step| self.is_decision(step));
        decision.filter(|&made| made >= self.kept).map(|made| self.go_to(made)).is_some()
    }

    /// Stops [`undo`](Self::undo) from taking back any of the first `steps` steps.
    pub fn keep_first(&mut self, steps: usize) {
        self.kept = steps;
    }

    /// Takes back an [`undo`](Self::undo), if no move was made since.
    pub fn redo(&mut self) -> bool {
        let end = self.line.len();
        let can = self.made < end;
        if can {
            let decision = (self.made + 1..end).find(|&made| self.is_decision(&self.line[made]));
            self.go_to(decision.unwrap_or(end));
        }
        can
    }

    /// Changes who plays each side.
    pub fn set_players(&mut self, players: [Player; 2]) {
        self.cancel();
        self.players = players;
    }

    /// Sets the computer's level, and returns its side. Between two people it takes over the
    /// side that isn't to move, or the second side if the game is over.
    pub fn set_level(&mut self, level: Level) -> Side {
        let side = match (self.players, self.state().status()) {
            ([Player::Computer(_), Player::Human], _) => Side::First,
            ([Player::Human, Player::Human], Status::Turn(side)) => !side,
            _ => Side::Second,
        };
        self.cancel();
        self.players[side.index()] = Player::Computer(level);
        side
    }

    fn is_decision(&self, step: &Step) -> bool {
        !step.mv.is_pass() && self.players[step.side().index()] == Player::Human
    }

    fn go_to(&mut self, made: usize) {
        self.cancel();
        self.made = made;
    }

    fn push(&mut self, mv: &Move) -> Result<(), MoveError> {
        let before = self.state().clone();
        // Reading it again gives this game's own spelling, wherever the move came from.
        let mv = before.read_move(mv.as_str())?;
        let after = before.play(&mv)?;
        self.line.truncate(self.made);
        self.line.push(Step { before, mv, after });
        self.go_to(self.line.len());
        Ok(())
    }

    fn pass_if_forced(&mut self) {
        let pass = self.state().moves().next().filter(Move::is_pass);
        if let Some(pass) = pass {
            self.push(&pass).expect("a listed move is legal");
        }
    }
}
