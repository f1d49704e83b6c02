//! Changing who plays: in this game, or once it is over, in the next.

use parlour_games::{Game, Help, Level, Player};

use super::Play;
use crate::activity::Context;

impl Play {
    /// The game with the players that a change would start from.
    fn line_up(&self) -> Game {
        let mut game = self.played.clone();
        game.players = self.next_players.unwrap_or(game.players);
        game
    }

    fn set_players(&mut self, players: [Player; 2], cx: &mut Context) {
        if self.played.is_over() {
            self.next_players = (players != self.played.players).then_some(players);
        } else if players != self.played.players {
            self.played.players = players;
            self.played.help.extend(self.played.has_begun().then_some(Help::Level));
            self.is_paused = false;
            self.is_unsaved = true;
            self.begin_turn(cx);
        }
    }

    pub(super) fn set_level(&mut self, level: Level, cx: &mut Context) {
        let mut game = self.line_up();
        let side = self.played.side_name(game.set_level(level));
        cx.note(format!("The computer plays {side} at level {level}."));
        self.set_players(game.players, cx);
    }

    pub(super) fn step_level(&mut self, step: i8, cx: &mut Context) {
        let current = self.line_up().level();
        let number = current.map_or(1, |level| level.number().saturating_add_signed(step));
        self.set_level(Level::new(number).unwrap_or(Level::BEST), cx);
    }

    pub(super) fn swap(&mut self, cx: &mut Context) {
        let [first, second] = self.line_up().players;
        cx.note("The players have changed sides.");
        self.set_players([second, first], cx);
    }

    pub(super) fn start_again(&mut self, cx: &mut Context) {
        let game = match self.line_up().rematch() {
            Ok(game) => game,
            Err(error) => return cx.problem(error),
        };
        if !self.played.is_over() && self.played.has_begun() {
            cx.note("A new game. The one before is in the history.");
        }
        cx.replace(Self::new(game));
    }
}
