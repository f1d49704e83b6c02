//! SGF with comments and side lines, and its relative GGF, which holds only the main line's values.

use anyhow::{Context, Result, ensure};
use parlour_games::{Game, Id, MARKS, Note, ROOT, Side, Token};
use parlour_reversi::record::{Format, Record};

/// The property for each of [`MARKS`].
const PROPERTIES: [&str; 6] = ["TE[1]", "BM[1]", "TE[2]", "BM[2]", "IT[]", "DO[]"];

fn letter(side: Side) -> char {
    ['B', 'W'][side.index()]
}

pub fn write(study: &Game, record: &Record) -> String {
    let tree = study.tree();
    let mut text = sgf_head(record) + &properties(tree.note(ROOT));
    for token in tree.nested() {
        text += &match token {
            Token::Open => "\n(".into(),
            Token::Close => ")".into(),
            Token::Move(id) => {
                format!(";{}[{}]{}", letter(tree.side(id)), tree.mv(id), properties(tree.note(id)))
            }
        };
    }
    text + ")"
}

fn properties(note: &Note) -> String {
    let mark = MARKS.iter().position(|&mark| mark == note.mark).map_or("", |at| PROPERTIES[at]);
    let value = note.value.map(|value| format!("V[{value}]")).unwrap_or_default();
    // A bracket that opens a line could be taken for the next game.
    let words = note.comment.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    let words = words.replace("\n(", "\n\\(");
    format!("{mark}{value}{}", if words.is_empty() { words } else { format!("C[{words}]") })
}

/// A move's value is that of the side that makes it.
pub fn write_ggf(study: &Game, record: &Record) -> String {
    let (tree, mut text) = (study.tree(), ggf_head(record));
    for step in study.main_line().steps() {
        let (side, node) = (step.side(), if step.mv.is_pass() { None } else { Some(step.id) });
        let mv = node.map_or("PA".into(), |id| tree.mv(id).to_uppercase());
        let value = node.and_then(|id| tree.note(id).lead(side));
        let value = value.map(|it| format!("/{it:.2}")).unwrap_or_default();
        text += &format!("{}[{mv}{value}]", letter(side));
    }
    text + ";)"
}

/// The length of the value that `text` starts with, without its closing bracket.
fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let ends = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    })
}

/// Each outermost pair of brackets that begins as a game does.
pub fn split(text: &str) -> Vec<&str> {
    let (mut games, mut start, mut depth, mut at) = (Vec::new(), 0, 0, 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        match byte {
            b'(' if depth > 0 => depth += 1,
            b'(' if text[at + 1..].trim_start().starts_with(';') => (start, depth) = (at, 1),
            b')' if depth > 0 => {
                depth -= 1;
                games.extend((depth == 0).then(|| &text[start..=at]));
            }
            b'[' if depth > 0 => at += 1 + value_length(&text[at + 1..]).unwrap_or(text.len()),
            _ => {}
        }
        at += 1;
    }
    games
}

/// Adds the moves and notes of one game to a tree that has none.
pub fn read(text: &str, tree: Game) -> Result<Game> {
    // GoGui counts its rows from the bottom.
    let read = |is_mirrored| Reader { tree: tree.clone(), is_mirrored }.read(text);
    read(false).or_else(|error| read(true).map_err(|_| error))
}

struct Reader {
    tree: Game,
    is_mirrored: bool,
}

impl Reader {
    fn read(mut self, mut rest: &str) -> Result<Game> {
        let (mut at, mut outer, mut node) = (ROOT, Vec::new(), Vec::new());
        while let Some(found) = rest.find(['(', ')', ';', '[']) {
            let (name, sign, after) =
                (rest[..found].trim(), &rest[found..=found], &rest[found + 1..]);
            rest = after;
            if sign == "[" {
                let length = value_length(after).context("a value is never closed")?;
                node.push((name, &after[..length]));
                rest = &after[length + 1..];
                continue;
            }
            at = self.add_node(at, &std::mem::take(&mut node))?;
            match sign {
                "(" => outer.push(at),
                ")" => at = outer.pop().context("a side line is never opened")?,
                _ => {}
            }
        }
        ensure!(outer.is_empty(), "a side line is never closed");
        Ok(self.tree)
    }

    /// A node's properties may come in any order, and all the moves of GGF are in one node.
    fn add_node(&mut self, mut at: Id, properties: &[(&str, &str)]) -> Result<Id> {
        for (_, value) in properties.iter().filter(|it| matches!(it.0, "B" | "W")) {
            let mut fields = value.split('/').map(str::trim);
            let word = fields.next().unwrap_or_default();
            let (mv, mark) = word.split_at(word.trim_end_matches(['?', '!']).len());
            let Some(square) = self.square(mv) else { continue };
            at = super::add(&mut self.tree, at, &square)?;
            let side = self.tree.tree().side(at);
            let note = self.tree.note_mut(at);
            note.set_mark(mark);
            if let Some(value) = fields.next().and_then(|it| it.parse().ok()) {
                note.set_lead(side, value);
            }
        }
        let note = self.tree.note_mut(at);
        for &(name, value) in properties {
            let property = format!("{name}[{value}]");
            match name {
                "C" => note.add_comment(&unescaped(value)),
                "V" if let Ok(value) = value.trim().parse() => note.set_lead(Side::First, value),
                _ if let Some(at) = PROPERTIES.iter().position(|&it| it == property) => {
                    note.mark = MARKS[at];
                }
                _ => {}
            }
        }
        Ok(at)
    }

    /// A move as `f5`, however it was spelled, unless it is a pass.
    fn square(&self, word: &str) -> Option<String> {
        let (column, row) = match *word.to_ascii_lowercase().as_bytes() {
            [column @ b'a'..=b'h', row @ b'a'..=b'h'] => (column, row - b'a'),
            [column @ b'a'..=b'h', row @ b'1'..=b'8'] => (column, row - b'1'),
            [] | [b'p' | b'-', ..] | [b't', b't'] => return None,
            _ => return Some(word.into()),
        };
        Some(format!("{}{}", char::from(column), if self.is_mirrored { 8 - row } else { row + 1 }))
    }
}

/// A backslash escapes any character, and joins a line to the next.
fn unescaped(value: &str) -> String {
    let (value, mut plain) = (value.replace("\r\n", "\n"), String::new());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        plain.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    plain
}

/// A record's first node of SGF, which ends by saying whose turn it is.
fn sgf_head(record: &Record) -> String {
    let mut text = record.display(Format::Sgf).to_string();
    text.truncate(text.rfind("PL[").expect("it is always written") + "PL[B]".len());
    text
}

/// A record's tags and start in GGF, without the end that its moves come before.
fn ggf_head(whole: &Record) -> String {
    let mut bare = Record::new(whole.start());
    bare.tags = whole.tags.clone();
    bare.tags.result = whole.result();
    bare.display(Format::Ggf).to_string().trim_end_matches([';', ')']).into()
}
