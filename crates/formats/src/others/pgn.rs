//! PGN of the other games, and numbered moves without tags, such as `1. d1 d2`.

use parlour_games::{Game, Kind, Outcome, Setup, quote, reversi};

use super::fields;
use super::line::{has_known_start, read_move, starting};
use crate::Entry;
use crate::about::About;
use crate::error::Fault;
use crate::outcome::{figures, manner_in};
use crate::pgn::movetext::{self, Taken};
use crate::pgn::{self, set_tag};
use crate::source::lines;
use crate::stated::Part;
use crate::strings::{clean, is_fence};
use crate::verdict::is_closing;

pub fn begins(line: &str) -> bool {
    pgn::tag(line).is_some() || is_numbered(line)
}

pub fn is_numbered(line: &str) -> bool {
    (line.starts_with("1.") || line.starts_with("1)")) && !line[2..].starts_with('.')
}

/// The game that `text` starts with, and its length. Unless its kind `is_fixed`, it may name another.
pub fn read(setup: &Setup, is_fixed: bool, text: &str) -> (Result<Entry, Fault>, usize) {
    let (mut tags, mut start) = (Vec::new(), 0);
    for (line, len) in lines(text) {
        let known = tags.len();
        let rest = pgn::tags(line).fold(clean(line), |_, (name, value, rest)| {
            tags.push((name, value));
            rest
        });
        // If the first tag comes again, its game had no moves.
        if known > 0 && tags.get(known).is_some_and(|it| it.0 == tags[0].0) {
            tags.truncate(known);
            return (game(setup, is_fixed, &tags, ""), start);
        } else if !rest.is_empty() && !rest.starts_with('%') {
            start += line.rfind(rest).unwrap_or(0);
            break;
        }
        start += len;
    }
    let end = start + moves_len(setup.kind(), &text[start..], !tags.is_empty());
    (game(setup, is_fixed, &tags, clean(&text[start..end])), end)
}

/// Moves end with their result, or else where the next game begins.
fn moves_len(kind: &Kind, text: &str, has_tags: bool) -> usize {
    let (mut end, mut in_braces, mut depth, mut has_moves) = (0, false, 0_i32, false);
    for (line, len) in lines(text) {
        let (line, is_free) = (clean(line), !in_braces && depth == 0);
        if pgn::tag(line).is_some()
            || is_free && (is_fence(line) || has_moves && fields::parse(kind, line).is_some())
            || is_free && (has_moves && is_numbered(line) || !has_tags && line.is_empty())
        {
            break;
        }
        end += len;
        has_moves |= is_free && line.starts_with(char::is_alphanumeric);
        for c in line.chars() {
            match c {
                '{' | '}' => in_braces = c == '{',
                _ if in_braces => {}
                ';' | '%' => break,
                '(' | ')' => depth = (depth + if c == '(' { 1 } else { -1 }).max(0),
                _ => {}
            }
        }
        let last = line.split_whitespace().next_back().unwrap_or_default();
        if !in_braces
            && depth == 0
            && (last == "*" || last.contains('-') && figures(last).is_some())
        {
            break;
        }
    }
    end
}

fn game(setup: &Setup, is_fixed: bool, tags: &[(&str, &str)], moves: &str) -> Result<Entry, Fault> {
    let (mut setup, mut about) = (setup.clone(), About::default());
    for &(name, value) in tags {
        let value = pgn::value(value);
        match name.to_ascii_lowercase().as_str() {
            "variant" => match Kind::named(&value) {
                Some(kind) if kind != setup.kind() && !is_fixed && kind != reversi::kind() => {
                    setup = Setup::new(kind)
                }
                Some(kind) if kind != setup.kind() => {
                    return Err(Fault::other_game(kind, setup.kind()));
                }
                None if !value.eq_ignore_ascii_case("standard") => {
                    return Err(Fault::new(format!(
                        "its variant, {}, is none of our games",
                        quote(&value)
                    )));
                }
                _ => {}
            },
            "position" => setup = starting(&setup, &value)?,
            "fen" => {
                return Err(Fault::new(
                    "its start is a FEN, which only Reversi has: give it as Position",
                ));
            }
            _ => set_tag(&mut about, setup.kind(), name, &value)?,
        }
    }
    if !has_known_start(&setup) {
        return Err(Fault::new("it has no Position tag to say where it starts"));
    }
    let mut game = Game::of(setup)?;
    let stated = &mut about.stated;
    movetext::read(game.kind(), moves, &mut about.asides, |word, rest| {
        let rest = rest.split(['{', ';', '\n', '\r']).next().unwrap_or(rest).trim();
        match read_move(game.state(), word) {
            Ok(mv) => game.play(&mv).expect("it was read as legal"),
            Err(_) if word == "*" => {}
            Err(_) if word.contains('-') && figures(word).is_some() => {
                stated.set(Part::Closing, word)
            }
            Err(_) if is_closing(rest) => {
                stated.set(Part::Closing, rest);
                return Ok(Taken::End);
            }
            Err(_) if let Some(manner) = manner_in(word) => {
                stated.likely = Some(Outcome::lost_by(game.state().to_move(), manner));
            }
            Err(cause) => return Err(Fault::new(format!("move {}: {cause}", game.length() + 1))),
        }
        Ok(Taken::Move(game.length()))
    })?;
    let steps = game.length();
    about.finish(game, steps)
}
