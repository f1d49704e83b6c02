//! What a game must be able to do, and the types through which any game is played.

mod arrangement;
pub(crate) mod bridge;
pub(crate) mod drawing;
pub(crate) mod error;
pub(crate) mod kind;
pub(crate) mod move_wording;
pub(crate) mod prose;
pub(crate) mod random;
pub(crate) mod reading;
pub(crate) mod rules;
pub(crate) mod setup;
pub(crate) mod side;
pub(crate) mod state;
pub(crate) mod symmetry;
pub(crate) mod text;
pub(crate) mod view;
pub(crate) mod voice;
pub(crate) mod wording;
