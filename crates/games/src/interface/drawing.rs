//! What a game implements so that it can be drawn and pointed at.

use crate::{Group, Place, Spot, View};

/// A game as cells.
pub(crate) trait Drawing {
    fn view(&self) -> View;

    /// What pointing at a cell of the view amounts to typing, whether that is legal or not.
    fn input_at(&self, spot: Spot) -> String;

    /// A cell's name in files.
    fn square(&self, spot: Spot) -> String;

    /// What sentences call the parts of the board. A name comes before any that it begins with.
    fn places(&self) -> Vec<(String, Place)>;

    /// Each row as groups, the largest first, where that shows who is winning.
    fn groups(&self) -> Option<Vec<Vec<Group>>> {
        None
    }
}
