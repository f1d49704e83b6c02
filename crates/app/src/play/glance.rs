//! Looking back at an earlier position, while the game goes on.

use parlour_games::Game;

use crate::activity::Command;
use crate::screen::{Board, Screen, View};

/// The number of the move that is shown, and how long the game was then. A new move ends it.
#[derive(Default)]
pub struct Glance(Option<(usize, usize)>);

impl Glance {
    /// Goes to a move that is picked. Whatever else the person does is about the game as it stands.
    pub fn follow(&mut self, command: &Command, game: &Game) {
        match *command {
            Command::Pick(number) => self.0 = Some((number, game.length())),
            Command::Move(_) | Command::Do(..) | Command::Leave => self.0 = None,
            _ => {}
        }
    }

    /// Turns the view of a game into that of its earlier position. The clocks stay the game's.
    pub fn show(&self, game: &Game, view: &mut View) {
        let Some((number, _)) = self.0.filter(|it| it.1 == game.length()) else { return };
        let Some(steps) = game.step_of(number.saturating_add(1)) else { return };
        let Screen::Play { seats, headline, is_looking_back, news, words, moves, .. } =
            &mut view.screen
        else {
            return;
        };
        let earlier = game.after(steps);
        for (index, seat) in seats.iter_mut().enumerate() {
            seat.score = earlier.state().tally().map(|it| it[index]);
        }
        *headline = match number {
            0 => "Looking back at the start".into(),
            _ => format!("Looking back at move {number} of {}", game.length()),
        };
        (*is_looking_back, *news, *words, moves.current) = (true, Vec::new(), Vec::new(), number);
        view.board = Some(Board::new(earlier));
    }
}
