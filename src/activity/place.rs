//! The activities that begin from what is stored. The host loads that, and opens them.

use parlour_games::coach::Theme;
use parlour_games::{Kind, Level};

/// Where a game is `None`, any kind will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    NewGame(&'static Kind),
    /// The same, with this level as the opponent.
    Match(&'static Kind, Level),
    /// The last unfinished game.
    Resume(Option<&'static Kind>),
    /// The choice of a course.
    Learn,
    /// A game's list of lessons, or its course from the lesson with this id on.
    Course(&'static Kind, Option<&'static str>),
    /// The lesson with this id, and no other.
    Lesson(&'static Kind, &'static str),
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
    /// The choice of a game for puzzles, and of a theme.
    PuzzleGames,
    PuzzleThemes(&'static Kind),
    Puzzles(&'static Kind, Option<Theme>),
    /// The [`Cards`](Self::Cards), once the latest games have been graded.
    Practice(Option<&'static Kind>),
    /// The cards that are due.
    Cards(Option<&'static Kind>),
    Progress(Option<&'static Kind>),
}
