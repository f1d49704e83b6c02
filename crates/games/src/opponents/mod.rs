//! How the computer ranks moves, and how its levels choose among them.

pub(crate) mod bridge;
pub(crate) mod chooser;
pub(crate) mod engine;
pub(crate) mod eye;
pub(crate) mod level;
pub(crate) mod lost_games;
pub(crate) mod resources;
pub(crate) mod strategy;
pub(crate) mod watch;
