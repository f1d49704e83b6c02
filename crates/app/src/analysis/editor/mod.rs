//! Setting up a position by hand.

mod grid;
pub(super) mod possible;
mod rows;

use parlour_games::{Game, Layout};

use self::grid::Grid;
use self::rows::Rows;
use crate::activity::Activity;
use crate::screen::{Role, Verb};

const DONE: Verb = Verb::new(&["done"], "take this position to a new board")
    .key('s')
    .label("analyse")
    .role(Role::Primary);

/// The editor that suits a game, beginning with the position that it has reached.
pub fn open(game: &Game) -> Box<dyn Activity> {
    match game.state().view().layout {
        Layout::Pins => Box::new(Rows::new(game)),
        _ => Box::new(Grid::new(game)),
    }
}
