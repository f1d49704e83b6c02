//! A game as a row of CSV.

use std::fmt::{self, Write};

use parlour_games::{Game, Side, Status};
use parlour_reversi::Position;

use super::cells::guarded;
use crate::strings::known;
use crate::transcript::{has_moves, push_squares};
use crate::{disks_of, json};

/// The fields of our JSON but for the round, in its order.
pub const HEADER: &str =
    "moves,black,white,finished,start,imposed,result,black_name,white_name,event,date,ending\n";

pub fn write(game: &Game, start: Position, text: &mut String) -> fmt::Result {
    let standing = game.standing();
    let ([black, white], finished) =
        (standing.tally.unwrap_or_default(), !matches!(standing.status, Status::Turn(_)));
    // A row with neither a start nor moves would be no game at all.
    let start = (start != Position::START || !has_moves(game)).then(|| start.to_string());
    let result =
        disks_of(game).map(|[black, white]| format!("{black}-{white}")).unwrap_or_default();
    push_squares(game, text);
    write!(
        text,
        ",{black},{white},{finished},{},{},{result}",
        guarded(&start.unwrap_or_default()),
        game.imposed
    )?;
    let [black, white] = Side::BOTH.map(|side| game.public_name(side));
    for (cell, is_date) in
        [(&black, false), (&white, false), (&game.tags.event, false), (&game.tags.date, true)]
    {
        let cell = cell.as_deref().and_then(known).unwrap_or_default();
        let cell = if is_date && cell.starts_with(|c: char| c.is_ascii_digit()) {
            cell.as_str().into()
        } else {
            guarded(&cell)
        };
        match cell.contains([',', '"']) {
            true => write!(text, ",\"{}\"", cell.replace('"', "\"\""))?,
            false => text.extend([",", &cell]),
        }
    }
    write!(text, ",{}", json::ending(game).unwrap_or_default())
}
