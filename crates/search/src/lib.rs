//! What a search of any of parlour's games is asked for, and what it finds.

mod limits;
mod ranking;
mod stop;

pub use limits::{Limits, Shortlist};
pub use ranking::{Proof, RankedMove, Ranking};
pub use stop::Stop;
/// The standard library's, except in a browser, where that one panics.
pub use web_time::Instant;
