//! Opening a file of games on the analysis board.

use anyhow::{Context, Result};
use jiff::tz::TimeZone;

use super::Analysis;
use crate::activity::Activity;
use crate::library::{GameList, Listed, listed_in};
use crate::store::{Saved, decode_study, is_study};

/// A list of games, unless there is only one: that goes straight on the board.
pub fn open_games(title: &str, games: Vec<Listed>) -> Box<dyn Activity> {
    match &games[..] {
        [only] if let Ok((study, warning)) = only.study() => {
            Box::new(Analysis::new(study).with_warning(warning))
        }
        _ => Box::new(GameList::of(title, games, None)),
    }
}

/// The same for a file's contents. `name` is only what the title and errors call it.
pub fn open_bytes(name: &str, bytes: &[u8], zone: &TimeZone) -> Result<Box<dyn Activity>> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    let study = if is_study(&head) {
        decode_study(bytes).with_context(|| name.to_owned())?
    } else if Saved::begins(&head) {
        Saved::decode(bytes, name.into(), zone)?.replay()?
    } else {
        return Ok(open_games(name, listed_in(bytes).with_context(|| name.to_owned())?));
    };
    Ok(Box::new(Analysis::new(study)))
}
