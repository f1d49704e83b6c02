//! A game as a row of CSV.

use std::fmt;

use super::cells::guarded;
use crate::Position;
use crate::record::strings::known;
use crate::record::{Record, transcript};

/// The fields of our JSON, in its order.
pub const HEADER: &str =
    "moves,black,white,finished,start,imposed,result,black_name,white_name,event,date";

pub fn write(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (tags, disks) = (&record.tags, record.disks());
    let text = |tag: &Option<String>| tag.as_deref().and_then(known).unwrap_or_default();
    // A row with neither a start nor moves would be no game at all.
    let has_start = record.start != Position::START || record.squares().next().is_none();
    let date = text(&tags.date);
    let row = [
        transcript::squares(record),
        disks.black.to_string(),
        disks.white.to_string(),
        record.position.is_over().to_string(),
        if has_start { guarded(&record.start.to_string()).into() } else { String::new() },
        record.imposed().to_string(),
        record.result().map(|score| score.to_string()).unwrap_or_default(),
        guarded(&text(&tags.black)).into(),
        guarded(&text(&tags.white)).into(),
        guarded(&text(&tags.event)).into(),
        if date.starts_with(|c: char| c.is_ascii_digit()) { date } else { guarded(&date).into() },
    ];
    let mut writer = csv::WriterBuilder::new().buffer_capacity(512).from_writer(Vec::new());
    writer.write_record(row).map_err(|_| fmt::Error)?;
    let bytes = writer.into_inner().map_err(|_| fmt::Error)?;
    f.write_str(String::from_utf8_lossy(&bytes).trim_end_matches('\n'))
}
