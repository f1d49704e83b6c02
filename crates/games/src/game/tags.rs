//! What is known of a game besides its moves and its result.

use serde::{Deserialize, Serialize};

/// Who played, where and when. Text that was read from a file holds no control codes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    /// The players, the first side's first.
    pub names: [Option<String>; 2],
    /// The tournament or the site.
    pub event: Option<String>,
    /// The date, as its source wrote it.
    pub date: Option<String>,
    /// What a person has called their study of it.
    pub title: Option<String>,
    /// Whatever else its file said of it.
    pub extras: Vec<Extra>,
}

/// Something in a file that means nothing to us, and is kept to be written back. It is stored, so
/// no name here may change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extra {
    /// Its name, such as `BlackElo`.
    pub name: String,
    /// Its text, without the escapes of its format.
    pub value: String,
}
