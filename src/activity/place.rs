//! The activities that begin from what is stored. The host loads that, and opens them.

use parlour_games::Game;

/// Where a game is `None`, any kind will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    NewGame(&'static Game),
    /// The last unfinished game.
    Resume(Option<&'static Game>),
    /// The choice of a course.
    Learn,
    History,
    /// The saved game with this name: in review if it is over or that is wanted, else in play.
    Saved {
        name: String,
        wants_review: bool,
    },
    Study(super::study::Room),
    /// The review of the last game.
    Review,
    /// The mistakes of the last game.
    Retry,
}
