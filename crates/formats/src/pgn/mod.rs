//! PGN, for every game: its tags.
//!
//! Games other than Reversi have a `Variant` tag first, and call the players `First` and `Second`.

pub(crate) mod movetext;
mod write;

use parlour_games::{Kind, quote, reversi};

pub(crate) use self::write::{other_tags, push_tag, write, write_tags};
use crate::about::{About, Field, XOT_MOVES, key};
use crate::error::Fault;
use crate::fen;
use crate::moves::{names_reversi, squares_in};
use crate::record::Record;
use crate::source::lines;
use crate::strings::{clean, known, unescaped, words};

const SPECIAL: &[char] = &['"'];

/// The date as its source wrote it, where that says more than `Date` can, or is uncertain.
const WRITTEN_DATE: &str = "WrittenDate";

/// The `[Name "value"]` that a line starts with, and the rest of the line.
pub(crate) fn tag(line: &str) -> Option<(&str, &str, &str)> {
    let inside = line.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let closing = if rest.trim_start().starts_with('“') { '”' } else { '"' };
    let rest = rest.trim_start().strip_prefix(['"', '“'])?;
    // The value ends at a quote before a bracket, since many programs leave quotes unescaped.
    let (mut chars, mut items) = (rest.char_indices(), 0);
    while let Some((at, c)) = chars.next() {
        if c == '\\' && rest[at + 1..] != *"\"]" {
            chars.next();
        } else if c == closing
            && let Some(after) = chars.as_str().trim_start().strip_prefix(']')
        {
            // A damaged list of JSON can look like a tag.
            return (items <= 2).then(|| (name, &rest[..at], after.trim_start()));
        } else if c == '"' && chars.as_str().starts_with(',') {
            items += 1;
        }
    }
    None
}

/// The tags that a line starts with, each with the rest of the line.
pub(crate) fn tags(line: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    std::iter::successors(tag(clean(line)), |last| tag(last.2))
}

/// The game that the first tags of a text name.
pub(crate) fn variant(text: &str) -> Option<&'static Kind> {
    let lines = lines(text).map(|it| it.0).skip_while(|line| tags(line).next().is_none());
    let first_game = lines.take_while(|line| line.trim().is_empty() || tags(line).next().is_some());
    Kind::named(first_game.flat_map(tags).find(|it| it.0.eq_ignore_ascii_case("variant"))?.1)
}

/// Whether a line that is no tag was meant as one, and holds no moves.
pub(crate) fn is_damaged_tag(line: &str) -> bool {
    (line.starts_with('[') && line.contains('"') || line.ends_with("\"]"))
        && squares_in(line).nth(1).is_none()
        && !line.contains(". ")
}

/// Whether this could be the name of a tag.
pub(crate) fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}

pub(crate) fn value(text: &str) -> std::borrow::Cow<'_, str> {
    unescaped(text, SPECIAL)
}

/// Takes note of a tag of any game, but for those that give its rules and its start.
pub(crate) fn set_tag(
    about: &mut About,
    kind: &Kind,
    name: &str,
    value: &str,
) -> Result<(), Fault> {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphabetic());
    let field = match if is_plain { key(name) } else { key("") }.as_str() {
        _ if let Some(player) = Field::side(kind, name) => player,
        "date" => return about.set(Field::Date, value.trim_end_matches(".??")),
        "writtendate" => Field::Date,
        "studyname" => Field::Title,
        key @ ("event" | "result" | "winner" | "score" | "termination" | "imposed")
            if let Some(field) = Field::named(key) =>
        {
            field
        }
        "site" => Field::Site,
        "setup" | "" if is_plain => return Ok(()),
        _ => {
            about.keep(name, value);
            return Ok(());
        }
    };
    about.set(field, value)
}

/// Takes note of a tag of Reversi, which comes before any move.
pub(crate) fn set_reversi_tag(record: &mut Record, name: &str, text: &str) -> Result<(), Fault> {
    let (is, value) = (|known: &str| name.eq_ignore_ascii_case(known), value(text));
    if is("variant")
        && let Some(value) = known(&value)
    {
        let is_xot = |word: &str| word.eq_ignore_ascii_case("xot");
        if !words(&value).all(|word| is_xot(word) || names_reversi(word)) {
            let other = |kind| Fault::other_game(kind, reversi::kind());
            return Err(Kind::named(&value).map_or_else(|| Fault::variant(&value), other));
        }
        record.about.imposed =
            record.about.imposed.or(words(&value).any(is_xot).then_some(XOT_MOVES));
    } else if is("fen")
        && let Some(value) = known(&value)
    {
        let fault =
            || Fault::new(format!("the FEN {} is not a position on an 8x8 board", quote(&value)));
        record.set_up(fen::parse(&value).or_else(|| value.parse().ok()).ok_or_else(fault)?);
    } else {
        set_tag(&mut record.about, reversi::kind(), name, &value)?;
    }
    Ok(())
}
