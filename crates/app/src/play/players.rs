//! Changing who plays: in this game, or once it is over, in the next.

use parlour_games::reversi::position_of;
use parlour_games::{Game, Help, Level, Move, Player};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::Play;
use crate::activity::Context;
use crate::history::Strength;
use crate::library::index::Tally;

impl Play {
    /// The game with the players that a change would start from.
    pub(super) fn line_up(&self) -> Game {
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
        let about = level.about(game.kind());
        cx.note(format!("The computer plays {side} at level {level}. That is {about}"));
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

    pub fn with_openings(self, openings: Vec<Game>) -> Self {
        Self { openings, ..self }
    }

    /// A move of those games, as likely as it was often played.
    pub(super) fn known_move(&self) -> Option<Move> {
        let state = self.played.state();
        let tally = Tally::of(&self.openings, position_of(state)?);
        let mut random =
            StdRng::seed_from_u64(self.played.seed().wrapping_add(self.played.length() as u64));
        let (square, _) = tally.moves.choose_weighted(&mut random, |it| it.1.games).ok()?;
        state.read_move(&square.to_string()).ok()
    }

    /// The rating that this game leaves the person with, if it is over and counts.
    pub(super) fn rate(&self, cx: &Context) -> Option<Strength> {
        let game = &self.played;
        let counts = game.is_over() && game.person().is_some() && game.help.is_empty();
        counts.then(|| cx.store.strength(game.kind()).ok().flatten())?
    }

    /// The level that suits that rating, if it is another than this game's.
    pub(super) fn next_level(&self) -> Option<Level> {
        self.strength.as_ref().map(|it| it.next).filter(|&it| Some(it) != self.played.level())
    }

    pub(super) fn meet_next_level(&mut self, cx: &mut Context) {
        let Some(level) = self.next_level() else { return };
        let mut game = self.played.clone();
        game.set_level(level);
        cx.ok(cx.store.remember_players(game.kind(), game.players));
        self.start_again(game, cx);
    }

    pub(super) fn start_again(&mut self, line_up: Game, cx: &mut Context) {
        let mut game = match line_up.rematch() {
            Ok(game) => game,
            Err(error) => return cx.problem(error),
        };
        if !self.played.is_over() && self.played.has_begun() {
            cx.note("A new game. The one before is in the history.");
        }
        game.help.extend(self.is_coached.then_some(Help::Coach));
        game.help.extend((!self.openings.is_empty()).then_some(Help::Start));
        cx.replace(Self::new(game).with_openings(self.openings.clone()));
    }
}
