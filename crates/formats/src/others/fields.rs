//! Lines such as `Red: Ann` or `Result: 0-1`, above or below a game.

use parlour_games::Kind;

use crate::Entry;
use crate::about::{About, Field, key};
use crate::error::Fault;
use crate::source::lines;
use crate::stated::Part;
use crate::strings::clean;

/// Those of one game.
#[derive(Default)]
pub struct Fields(Vec<(Field, String)>);

/// What a line is a field of, and its value.
pub fn parse<'a>(kind: &Kind, line: &'a str) -> Option<(Field, &'a str)> {
    let (name, value) = line.starts_with(char::is_alphabetic).then(|| line.split_once(':'))??;
    name.chars().all(|c| c.is_alphabetic() || c == ' ').then_some(())?;
    // `Red: d1` is a move.
    let is_move = |word: &str| word.len() <= 2 && word.ends_with(char::is_numeric);
    match Field::side(kind, name.trim()).or_else(|| Field::named(&key(name)))? {
        Field::Name(_) if value.split_whitespace().next().is_some_and(is_move) => None,
        field => Some((field, value)),
    }
}

impl Fields {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, field: Field, value: &str) {
        self.0.push((field, value.into()));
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
            let is_lone_result = field == Field::Stated(Part::Result)
                && rest.clone().next().is_none_or(str::is_empty);
            let may_lead = after_gap
                && !is_lone_result
                && rest.any(|line| !line.is_empty() && parse(kind, line).is_none());
            if may_lead || self.0.iter().any(|it| it.0 == field) {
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
        let mut about = About { tags, imposed, ..About::default() };
        about.stated.known = game.declared();
        self.0.iter().try_for_each(|(field, value)| about.set(*field, value))?;
        Ok(Entry { warning, ..about.finish(game, steps)? })
    }
}
