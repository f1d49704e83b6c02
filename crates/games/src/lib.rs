//! The rules, opponents and coach of parlour's games, behind one interface.
//!
//! A [`Game`] is an entry in the registry, [`GAMES`]. A [`Setup`] of it gives a [`State`], whose
//! moves an [`Engine`] ranks. A [`Playthrough`] adds the players, the history and thinking in the
//! background, and is all that a front end needs. This crate opens no terminal and no file.
//!
//! A bot that always takes its first legal move, against level 5:
//!
//! ```
//! use parlour_games::{Engine, Game, Level, Resources, Setup, Side, Status, Watch};
//!
//! let game = Game::named("reversi").expect("it is in the registry");
//! let level = Level::new(5).expect("levels run to 10");
//! let mut engine = Engine::new(Resources::default());
//! let seed = 7;
//!
//! let mut state = Setup::new(game).start(seed)?;
//! while let Status::Turn(side) = state.status() {
//!     let mv = match side {
//!         Side::First => state.moves().next(),
//!         Side::Second => engine.choose(&state, level, seed, Watch::none()).map(|it| it.mv),
//!     };
//!     state = state.play(&mv.expect("an unfinished game has a move"))?;
//! }
//! assert_eq!(state.status(), Status::Won(Side::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod connect_four;
mod nim;
pub mod reversi;
mod tictactoe;

mod dialogue;
mod engine;
mod erased;
mod error;
mod game;
mod level;
mod playthrough;
mod random;
mod ranking;
pub mod review;
mod rules;
mod setup;
mod state;
mod text;
mod view;
mod worker;

pub use dialogue::{Passage, Reply, Voice};
pub use engine::{Choice, Engine, Hint, Resources};
pub use error::{MoveError, ParsePlayerError, SetupError};
pub use game::{Game, GameOption, Hue, SideInfo};
pub use level::{Level, Player};
pub use playthrough::{Playthrough, Step};
pub use ranking::{Limits, Proof, RankedMove, Ranking, Watch};
pub use rules::{Side, Status};
pub use setup::Setup;
pub use state::{Move, State};
pub use text::quote;
pub use view::{Cell, Effect, Layout, Piece, Spot, View};
pub use worker::{Task, Thought};

/// The registry: every game, in the order of the menu.
pub static GAMES: &[&Game] = &[&nim::GAME, &reversi::GAME, &connect_four::GAME, &tictactoe::GAME];
