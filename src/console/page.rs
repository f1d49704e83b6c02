//! The blocks of a view as lines of text.

use parlour_app::screen::{Block, Field, List, safe};
use textwrap::core::display_width;

use super::graph;
use crate::output::table;

/// The width that text is fitted to.
pub const WIDTH: usize = 79;

pub fn text(blocks: &[Block]) -> String {
    let mut parts = Vec::new();
    for block in &Block::as_text(blocks) {
        if matches!(block, Block::Heading(..)) && !parts.is_empty() {
            parts.push(String::new());
        }
        parts.push(match block {
            Block::Heading(title, note) if note.is_empty() => wrap(title),
            Block::Heading(title, note) => wrap(&format!("{title}: {note}")),
            Block::Text(_, text) => wrap(text),
            Block::Table(rows) => table(rows).join("\n"),
            Block::List(list) => numbered(list),
            Block::Form(fields) => form(fields),
            Block::Plot(plot) => plot.text(),
            Block::Graph(course) => graph::draw(course),
            Block::Figure(_) => continue,
        });
    }
    parts.join("\n")
}

/// Fits each paragraph to the width. An indented line is part of a table, and is left whole.
pub fn wrap(text: &str) -> String {
    let options = textwrap::Options::new(WIDTH)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    let fit =
        |line: String| if line.starts_with(' ') { line } else { textwrap::fill(&line, &options) };
    text.lines().map(safe).map(fit).collect::<Vec<_>>().join("\n")
}

/// A complaint, with the text that it quotes cut short if that lets it fit one line.
pub fn with_short_quote(line: &str) -> String {
    /// With fewer characters, a person might not know their own text.
    const SHORTEST: usize = 8;
    let parts =
        line.split_once('"').and_then(|(before, rest)| Some((before, rest.rsplit_once('"')?)));
    let Some((before, (quoted, after))) = parts.filter(|_| display_width(line) > WIDTH) else {
        return line.into();
    };
    let after = after.trim_start_matches("...");
    let ends = quoted.char_indices().skip(SHORTEST).map(|it| it.0).collect::<Vec<_>>();
    let mut cuts =
        ends.into_iter().rev().map(|end| format!("{before}\"{}\"...{after}", &quoted[..end]));
    cuts.find(|cut| display_width(cut) <= WIDTH).unwrap_or(line.into())
}

/// Text that is to be copied, and so keeps its lines.
pub fn verbatim(text: &str) -> String {
    text.lines().map(safe).collect::<Vec<_>>().join("\n")
}

pub fn remark(heading: &str, text: &str) -> String {
    wrap(format!("{heading}{}{text}", if text.starts_with(' ') { "\n" } else { " " }).trim_end())
}

fn numbered(list: &List) -> String {
    let header = (!list.columns.is_empty()).then(|| [&[String::new()], &list.columns[..]].concat());
    let rows = list.items.iter().zip(1..).map(|(item, number)| {
        let key = item.key.map_or(number.to_string(), String::from);
        [&[format!("{key:>2})")], &item.cells[..]].concat()
    });
    let mut lines = table(&header.iter().cloned().chain(rows).collect::<Vec<_>>()).into_iter();
    let (mut text, mut group) = (Vec::from_iter(header.and_then(|_| lines.next())), "");
    for (item, line) in list.items.iter().zip(lines) {
        if std::mem::replace(&mut group, item.group) != item.group {
            text.push(item.group.into());
        }
        text.push(line);
    }
    text.join("\n")
}

fn form(fields: &[Field]) -> String {
    let row = |(field, number): (&Field, usize)| {
        let value = if field.value.is_empty() { field.placeholder } else { &field.value };
        vec![format!("{number:>2})"), field.label.into(), value.into()]
    };
    table(&fields.iter().zip(1..).map(row).collect::<Vec<_>>()).join("\n")
}
