//! A game as it is played: its players, its clocks, and taking moves back.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Game, Step};
use crate::clock::{Clocks, TimeControl};
use crate::interface::random::{self, Purpose};
use crate::{Level, Move, MoveError, Player, Side, Status, Voice};

/// Something that keeps a result from counting as earned. It is stored, so no name here may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// It began from a position or from moves that were given, or nothing shows that it didn't.
    Start,
    /// A hint was taken.
    Hint,
    /// The values of the moves were shown.
    Values,
    /// It was reviewed before it was over.
    Review,
    /// A move, a resignation or a loss on time was taken back.
    Undo,
    /// The level changed, the players changed sides, or the computer was made to move early.
    Level,
    /// The coach checked the moves.
    Coach,
}

/// Beginning.
impl Game {
    /// The same moves, to be played on by these players with this seed.
    #[must_use]
    pub fn between(&self, players: [Player; 2], seed: u64) -> Self {
        Self { players, seed, ..self.bare() }
    }

    /// The game, about to be played on from where it stands.
    #[must_use]
    pub fn begun(mut self, control: Option<TimeControl>) -> Self {
        let usual = self.setup.clone().with_position(None).start(self.seed);
        let is_usual = usual.is_ok_and(|it| it.position() == self.start.position());
        (self.imposed, self.control) = (self.steps().len(), control);
        if self.imposed > 0 || !is_usual || self.setup.fixes_the_result() {
            self.help.insert(Help::Start);
        }
        self
    }

    /// The same from a balanced start, in a game that has those and has no move yet.
    #[must_use]
    pub fn begun_balanced(mut self, control: Option<TimeControl>) -> Self {
        let moves = self.setup.balanced_start(self.seed).unwrap_or_default();
        self.play_line(moves).expect("a balanced start is legal");
        let imposed = self.steps().len();
        Self { imposed, is_balanced: imposed > 0, control, ..self }
    }

    /// The next game on the same terms: from the usual start, and with the next seed.
    pub fn rematch(&self) -> Result<Self, crate::SetupError> {
        let seed = random::stream(self.seed, Purpose::NextGame).next_u64();
        let game = Self::new(self.setup.clone().with_position(None), self.players, seed)?;
        let begin = if self.is_balanced { Self::begun_balanced } else { Self::begun };
        Ok(begin(game, self.control))
    }

    /// A new game from here, in which a person has the side to move against this level.
    #[must_use]
    pub fn played_on(&self, level: Level) -> Self {
        let mut game = self.bare().begun(None);
        game.players = [Player::Computer(level); 2];
        game.players[self.state().to_move().index()] = Player::Human;
        // Even from the first move it is a second try, with the same start and the same replies.
        game.help.insert(Help::Start);
        game
    }

    /// Whether anybody has chosen a move.
    pub fn has_begun(&self) -> bool {
        self.steps().iter().skip(self.imposed).any(|step| !step.mv.is_pass())
    }
}

/// The players.
impl Game {
    /// Who is to move, unless the game is over.
    pub fn mover(&self) -> Option<Player> {
        let Status::Turn(side) = self.status() else { return None };
        Some(self.players[side.index()])
    }

    /// The side of the one person in a game against the computer.
    pub fn person(&self) -> Option<Side> {
        let is_person = |side: Side| self.players[side.index()] == Player::Human;
        Side::BOTH.into_iter().find(|&side| is_person(side) && !is_person(!side))
    }

    /// The side that is known to be the reader's own, against the computer or a friend.
    pub fn own_side(&self) -> Option<Side> {
        self.person().or(self.owner)
    }

    /// The computer's level: the second side's, if it plays both.
    pub fn level(&self) -> Option<Level> {
        let level = |player| if let Player::Computer(level) = player { Some(level) } else { None };
        self.players.into_iter().rev().find_map(level)
    }

    /// Sets the computer's level, and returns its side. Between two people it takes over the
    /// side that isn't to move, or the second side if the game is over.
    pub fn set_level(&mut self, level: Level) -> Side {
        let side = match (self.players, self.state().status()) {
            ([Player::Computer(_), Player::Human], _) => Side::First,
            ([Player::Human, Player::Human], Status::Turn(side)) => !side,
            _ => Side::Second,
        };
        self.players[side.index()] = Player::Computer(level);
        side
    }

    /// How to speak of each side: as you and I where a person plays the computer, else by name.
    pub fn voices(&self) -> [Voice; 2] {
        match self.players {
            [Player::Human, Player::Computer(_)] => [Voice::You, Voice::I],
            [Player::Computer(_), Player::Human] => [Voice::I, Voice::You],
            _ => self.kind().sides.map(|side| Voice::Named(side.name)),
        }
    }
}

/// Moving.
impl Game {
    /// Makes a move that took this long, in place of any that were taken back.
    pub fn make(&mut self, mv: &Move, time: Duration) -> Result<(), MoveError> {
        self.state().read_move(mv.as_str())?;
        self.cut();
        self.play(mv)?;
        self.note_mut(self.at()).time = Some(time);
        Ok(())
    }

    /// Goes back to a person's last decision, across replies and passes, if there was one.
    pub fn undo(&mut self) -> bool {
        let kept = if self.is_balanced { self.imposed } else { 0 };
        let decision = self.steps().iter().skip(kept).rfind(|step| self.is_decision(step));
        decision.map(|step| self.tree.parent(step.id)).map(|id| self.go_to(id)).is_some()
    }

    /// Takes back an [`undo`](Self::undo), if no move was made since.
    pub fn redo(&mut self) -> bool {
        let ahead = &self.line()[self.steps().len()..];
        let decision = ahead.iter().skip(1).find(|step| self.is_decision(step));
        let id = decision.map(|step| self.tree.parent(step.id)).or(ahead.last().map(|it| it.id));
        id.map(|id| self.go_to(id)).is_some()
    }

    /// How long a step took, as far as is known.
    pub fn time_of(&self, step: &Step) -> Duration {
        self.tree.note(step.id).time.filter(|_| !step.mv.is_pass()).unwrap_or_default()
    }

    /// The clocks as they stood when this turn began.
    pub fn clocks(&self) -> Option<Clocks> {
        let mut clocks = Clocks::new(self.control?);
        for step in self.steps().iter().skip(self.imposed).filter(|step| !step.mv.is_pass()) {
            clocks.charge(step.side(), self.time_of(step));
        }
        Some(clocks)
    }

    fn is_decision(&self, step: &Step) -> bool {
        !step.mv.is_pass() && self.players[step.side().index()] == Player::Human
    }
}
