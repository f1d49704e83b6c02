//! The rules, opponents and coach of parlour's games, behind one interface.
//!
//! A [`Kind`] is an entry in the registry, [`GAMES`]. A [`Setup`] of it gives a [`State`], whose
//! moves an [`Engine`] ranks. A [`Game`] holds the moves that were made, with the players
//! and all else that is known of them. This crate opens no terminal and no file.
//!
//! A bot that always takes its first legal move, against level 5:
//!
//! ```
//! use parlour_games::{Engine, Kind, Level, Resources, Setup, Side, Status, Watch};
//!
//! let game = Kind::named("reversi").expect("it is in the registry");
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

pub mod clock;
pub mod coach;
mod game;
mod games;
mod interface;
mod opponents;

pub use game::{
    Extra, Game, Help, Id, MARKS, Manner, Note, Outcome, ROOT, Standing, Step, Tags, Token, Tree,
};
pub use games::reversi;
use games::{connect_four, nim, tictactoe};
pub use interface::error::{MoveError, ParsePlayerError, SetupError};
pub use interface::kind::{GameOption, Hue, Kind, SideInfo};
pub use interface::prose::{Paragraph, Prose, Target};
pub use interface::setup::Setup;
pub use interface::side::{Side, Status};
pub use interface::state::{Move, State};
pub use interface::text::{plural, quote};
pub use interface::view::{Cell, Effect, Group, Layout, Piece, Place, Spot, View};
pub use interface::voice::Voice;
pub use interface::wording::{Passage, Reply};
pub use opponents::engine::{Choice, Engine};
pub use opponents::level::{Level, Player};
pub use opponents::resources::Resources;
pub use opponents::watch::Watch;
pub use parlour_search::{Limits, Proof, Stop};

/// A move and its value. Outside a game's own folder, a move is its text.
pub type RankedMove<M = Move> = parlour_search::RankedMove<M>;
/// A position's moves with their values. Opponents, hints, analysis and review all work from this.
pub type Ranking<M = Move> = parlour_search::Ranking<M>;

/// The registry: every game, in the order of the menu.
pub static GAMES: &[&Kind] = &[&nim::KIND, &reversi::KIND, &connect_four::KIND, &tictactoe::KIND];
