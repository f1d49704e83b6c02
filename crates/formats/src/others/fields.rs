//! Lines such as `Red: Ann`, `Result: 0-1` or `Red resigns`, above or below a game.

use parlour_games::Kind;

use crate::Entry;
use crate::about::{About, Field, key, labelled};
use crate::error::Fault;
use crate::source::lines;
use crate::stated::Part;
use crate::strings::clean;
use crate::verdict::is_closing;

pub const CLOSING: Field = Field::Stated(Part::Closing);

/// Those of one game.
#[derive(Default)]
pub struct Fields {
    all: Vec<(Field, String)>,
    /// Whether a result with no label stood above the game, so that one below it is the next game's.
    pub result_leads: bool,
}

/// What a line is a field of, and its value.
pub fn parse<'a>(kind: &Kind, line: &'a str) -> Option<(Field, &'a str)> {
    let Some((name, value)) = labelled(line) else { return closing(line) };
    // `Red: d1` is a move.
    let is_move = |word: &str| word.len() <= 2 && word.ends_with(char::is_numeric);
    match Field::side(kind, name).or_else(|| Field::named(&key(name)))? {
        Field::Name(_) if value.split_whitespace().next().is_some_and(is_move) => None,
        field => Some((field, value)),
    }
}

/// The same for a result with no label.
pub fn closing(text: &str) -> Option<(Field, &str)> {
    is_closing(text).then_some((CLOSING, text))
}

impl Fields {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn add(&mut self, field: Field, value: &str) {
        // As in `Red resigns` and then `Yellow wins`, which must agree.
        let is_second = field == CLOSING && self.has(field);
        self.all.push((if is_second { Field::Stated(Part::Winner) } else { field }, value.into()));
    }

    fn has(&self, field: Field) -> bool {
        self.all.iter().any(|it| it.0 == field)
    }

    /// Takes those that `text` starts with and that aren't the next game's, and returns their length.
    pub fn add_from_below(&mut self, kind: &Kind, text: &str) -> usize {
        let (mut lines, mut seen, mut taken) = (lines(text).map(|it| (clean(it.0), it.1)), 0, 0);
        while let Some((line, len)) = lines.next() {
            let after_gap = seen > taken;
            seen += len;
            if line.is_empty() {
                continue;
            }
            let Some((field, value)) = parse(kind, line) else { break };
            let mut rest = lines.clone().map(|it| it.0);
            let is_lone_result = matches!(field, Field::Stated(Part::Result | Part::Closing))
                && rest.clone().next().is_none_or(str::is_empty);
            let may_lead = after_gap
                && !is_lone_result
                && rest.any(|line| !line.is_empty() && parse(kind, line).is_none());
            let is_next = if field == CLOSING { self.result_leads } else { self.has(field) };
            if may_lead || is_next {
                break;
            }
            self.add(field, value);
            taken = seen;
        }
        taken
    }

    /// Adds them to what a game's own record says.
    pub fn apply(self, entry: Entry) -> Result<Entry, Fault> {
        if self.is_empty() {
            return Ok(entry);
        }
        let Entry { game, warning, .. } = entry;
        let (tags, imposed, steps) = (game.tags.clone(), Some(game.imposed), game.length());
        let mut about = About { tags, imposed, warning, ..About::default() };
        about.stated.known = game.declared();
        self.all.iter().try_for_each(|(field, value)| about.set(*field, value))?;
        about.finish(game, steps)
    }
}
