//! PGN with comments and side lines, for every game.
//!
//! A value is `[%eval +3.5]` in a comment, and is the first side's, as in chess. Games other than
//! Reversi have a `Variant` tag first, and the two numbers of a move of Nim have a colon between.

use anyhow::{Context, Result, bail, ensure};
use parlour_games::{Game, Kind, MARKS, Note, Outcome, ROOT, Side, Status, Token, quote};
use parlour_reversi::record::{Format, Record};

const EVAL: &str = "[%eval";

/// PGN has no escapes in a comment, so what one can't hold is spelled as HTML would.
const ESCAPES: [(&str, &str); 5] =
    [("&#", "&#38;#"), ("{", "&#123;"), ("}", "&#125;"), ("\n", "&#10;"), (EVAL, "&#91;%eval")];

pub fn write(study: &Game, record: Option<&Record>) -> String {
    let tree = study.tree();
    let result = match study.main_line().status() {
        Status::Won(Side::First) => "1-0",
        Status::Won(Side::Second) => "0-1",
        Status::Drawn => "1/2-1/2",
        Status::Turn(_) => "*",
    };
    let mut text = match record {
        Some(record) => {
            let plain = record.display(Format::Pgn).to_string();
            plain.lines().filter(|it| it.starts_with('[')).map(|tag| format!("{tag}\n")).collect()
        }
        None => tags(study, result),
    };
    text += &comment(tree.note(ROOT)).map(|it| format!("\n{it}")).unwrap_or_default();
    let (mut depth, mut needs_number) = (0, true);
    for token in tree.interleaved() {
        let Token::Move(id) = token else {
            depth += if token == Token::Open { 1 } else { -1 };
            text += match token {
                Token::Open if depth == 1 => "\n(",
                Token::Open => " (",
                _ => ")",
            };
            needs_number = true;
            continue;
        };
        let (number, note) = (tree.number(id), tree.note(id));
        let is_numbered = needs_number || number % 2 == 1;
        if !text.ends_with('(') {
            text.push(if number % 2 == 1 && depth == 0 { '\n' } else { ' ' });
        }
        if is_numbered {
            text += &format!("{}{} ", number.div_ceil(2), ["...", "."][number % 2]);
        }
        text.extend([&tree.mv(id).replace(' ', ":"), note.mark]);
        needs_number = comment(note).map(|comment| text.extend([" ", &comment])).is_some();
    }
    let score = record.map(|it| it.result().map_or("*".into(), |score| score.to_string()));
    format!("{text}\n{}", score.as_deref().unwrap_or(result))
}

fn tags(study: &Game, result: &str) -> String {
    let (tags, start) = (&study.tags, super::start_text(study));
    let names = Side::BOTH.map(|side| study.public_name(side));
    let imposed = study.imposed.to_string();
    let all = [
        ("Variant", Some(study.kind().id)),
        ("Event", tags.event.as_deref()),
        ("Date", tags.date.as_deref()),
        ("First", names[0].as_deref()),
        ("Second", names[1].as_deref()),
        ("Result", Some(result)),
        ("Position", Some(&*start).filter(|it| !it.is_empty())),
        ("Imposed", Some(&*imposed).filter(|_| study.imposed > 0)),
    ];
    let tag = |(name, value): (&str, Option<&str>)| {
        let value = value?.replace(char::is_control, " ").replace('\\', "\\\\");
        Some(format!("[{name} \"{}\"]\n", value.replace('"', "\\\"")))
    };
    all.into_iter().filter_map(tag).collect()
}

fn comment(note: &Note) -> Option<String> {
    let value = note.value.map(|value| format!("{EVAL} {value:+}] ")).unwrap_or_default();
    let words = ESCAPES.iter().fold(note.comment.clone(), |text, it| text.replace(it.0, it.1));
    let inside = value + &words;
    (!inside.is_empty()).then(|| format!("{{{}}}", inside.trim_end()))
}

fn read_comment(text: &str, note: &mut Note) {
    let mut text = text.lines().collect::<Vec<_>>().join(" ");
    if let Some((before, rest)) = text.split_once(EVAL)
        && let Some((value, after)) = rest.split_once(']')
        && let Ok(value) = value.trim().parse()
    {
        note.set_lead(Side::First, value);
        text = format!("{before}{after}");
    }
    note.add_comment(&ESCAPES.iter().rev().fold(text, |text, it| text.replace(it.1, it.0)));
}

/// The name and the value of the tag that a text starts with, and the text after it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = text.trim_start().strip_prefix('[')?.split_once('"')?;
    let (mut chars, mut value) = (rest.chars(), String::new());
    loop {
        match (chars.next()?, chars.as_str()) {
            ('\n', _) => return None,
            ('\\', rest) if rest.starts_with(['"', '\\']) => value.extend(chars.next()),
            ('"', rest) if rest.starts_with(']') => return Some((name.trim(), value, &rest[1..])),
            (c, _) => value.push(if c.is_control() { ' ' } else { c }),
        }
    }
}

fn tags_in(text: &str) -> impl Iterator<Item = (&str, String, &str)> {
    std::iter::successors(tag(text), |last| tag(last.2))
}

pub fn variant(text: &str) -> Option<&'static Kind> {
    Kind::named(&tags_in(text).find(|it| it.0 == "Variant")?.1)
}

/// A game begins with a tag that follows anything but tags.
pub fn split(text: &str) -> Vec<&str> {
    let (mut starts, mut at, mut in_tags) = (Vec::new(), 0, false);
    for line in text.split_inclusive('\n') {
        if !line.trim().is_empty() {
            let is_tag = tag(line).is_some();
            starts.extend((is_tag && !in_tags).then_some(at));
            in_tags = is_tag;
        }
        at += line.len();
    }
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| &text[start..end]).collect()
}

/// Reads a game that names its variant.
pub fn read_other_game(text: &str) -> Result<Game> {
    let value = |name: &str| tags_in(text).find(|it| it.0 == name).map(|it| it.1);
    let game = variant(text).context("its Variant tag names no game")?;
    let mut study =
        read(text, super::starting(game, &value("Position").unwrap_or_default())?)?.main_line();
    study.tags.names = ["First", "Second"].map(value);
    (study.tags.event, study.tags.date) = (value("Event"), value("Date"));
    if let Some(moves) = value("Imposed") {
        let fault = || format!("{} is not a number of imposed moves", quote(&moves));
        study.imposed = moves.trim().parse().ok().with_context(fault)?;
    }
    // PGN has the result in a tag, and again after the moves.
    let after_moves = text.split_whitespace().next_back().and_then(|word| points(game, word));
    let tag = value("Result").filter(|it| !matches!(it.trim(), "" | "*" | "?" | "-"));
    let stated = tag.as_deref().map_or(after_moves, |it| points(game, it.trim()));
    let end = study.state().clone();
    if let Some(tag) = tag.filter(|_| !end.is_over()) {
        let tag = quote(&tag);
        ensure!(stated.is_some(), "{tag} can't be read as a result, and the game is unfinished");
        let agrees = after_moves.is_none() || after_moves == stated;
        ensure!(agrees, "the result is {tag} before the moves, and another after them");
    }
    let stated = stated.map(|it| Outcome { points: None, ..Outcome::by_points(it) });
    study.declare(stated.filter(|it| it.status() != end.status()));
    Ok(study)
}

/// Each side's points, from a result such as `0-1` or `Red resigns`.
fn points(game: &Kind, result: &str) -> Option<[u8; 2]> {
    let winner = match result.split_whitespace().collect::<Vec<_>>()[..] {
        ["1-0"] => Side::First,
        ["0-1"] => Side::Second,
        ["1/2-1/2" | "½-½" | "Draw" | "draw"] => return Some([1, 1]),
        [name, verb, ..] => {
            let side = Side::BOTH.into_iter().find(|&it| game.side(it).name == name)?;
            match verb {
                "wins" | "won" => side,
                "resigns" | "resigned" => !side,
                _ => return None,
            }
        }
        _ => return None,
    };
    Some(Side::BOTH.map(|side| u8::from(side == winner)))
}

/// Adds the moves and notes of one game to a tree that has none.
pub fn read(text: &str, mut game: Game) -> Result<Game> {
    let mut rest = tags_in(text).last().map_or(text, |last| last.2).trim_start();
    // Where each side line that is open has interrupted its own line.
    let (mut at, mut outer) = (ROOT, Vec::new());
    // A comment before the first move of a side line waits for that move.
    let mut waiting: Option<Vec<&str>> = None;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        rest = match first {
            '{' | ';' => {
                let (comment, rest) = match first {
                    '{' => after.split_once('}').context("a comment is never closed")?,
                    _ => after.split_once('\n').unwrap_or((after, "")),
                };
                match &mut waiting {
                    Some(comments) => comments.push(comment),
                    None => read_comment(comment, game.note_mut(at)),
                }
                rest
            }
            '(' => {
                outer.push(at);
                (at, waiting) = (game.tree().parent(at), Some(Vec::new()));
                after
            }
            ')' => {
                (at, waiting) = (outer.pop().context("a side line is never opened")?, None);
                after
            }
            _ => {
                let ends = |c: char| c.is_whitespace() || "{();".contains(c);
                let (word, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
                let (mv, mark) = parts(word)?;
                if let Some(mv) = mv {
                    at = super::add(&mut game, at, &mv.replace(':', " "))?;
                    for comment in waiting.take().unwrap_or_default() {
                        read_comment(comment, game.note_mut(at));
                    }
                }
                game.note_mut(at).set_mark(mark);
                rest
            }
        }
        .trim_start();
    }
    ensure!(outer.is_empty(), "a side line is never closed");
    Ok(game)
}

/// The move and the mark in a word such as `12.g7??`. Numbers, passes and results are neither.
fn parts(word: &str) -> Result<(Option<&str>, &str)> {
    if let Some(number) = word.strip_prefix('$') {
        let Ok(number) = number.parse::<usize>() else { bail!("{} is not a mark", quote(word)) };
        return Ok((None, MARKS.get(number.wrapping_sub(1)).copied().unwrap_or_default()));
    }
    let is_number = |text: &str| text.bytes().all(|byte| b"0123456789./".contains(&byte));
    let word = word.rsplit_once('.').filter(|it| is_number(it.0)).map_or(word, |it| it.1);
    let (mv, mark) = word.split_at(word.trim_end_matches(['?', '!']).len());
    let is_result = mv.split_once('-').is_some_and(|it| is_number(it.0) && is_number(it.1));
    let is_nothing =
        ["", "*", "--", "pass", "pa", "ps"].iter().any(|it| mv.eq_ignore_ascii_case(it));
    Ok(((!is_result && !is_nothing).then_some(mv), mark))
}
