//! Writing PGN. A move of Nim has a colon between its two numbers.

use std::fmt::{self, Write};

use parlour_games::{Game, Note, Outcome, ROOT, Side, Token};
use parlour_reversi::Position;

use super::movetext::{CLOSING_BRACKET, ESCAPES};
use super::{SPECIAL, WRITTEN_DATE};
use crate::about::{XOT_MOVES, extra, imposed_to_write};
use crate::asides::{GLYPH, parted};
use crate::outcome::{self, as_termination, fitting_points, manner_in};
use crate::strings::{known, push_escaped};
use crate::time::clock;
use crate::transcript::has_moves;
use crate::{Date, fen, others};

/// `start` is that of a game of Reversi.
pub fn write(game: &Game, start: Option<Position>, text: &mut String) -> fmt::Result {
    let result = write_tags(game, start, text);
    match start {
        Some(_) if game.tree().is_bare() && has_moves(game) => write_pairs(game, text),
        _ => write_lines(game, &result, text),
    }
}

pub fn push_tag(text: &mut String, name: &str, value: &str) {
    text.extend(["[", name, " \""]);
    push_escaped(text, value, SPECIAL);
    text.push_str("\"]");
}

/// It returns the result, as its tag has it.
pub fn write_tags(game: &Game, start: Option<Position>, text: &mut String) -> String {
    let outcome = outcome::of(game);
    let result = outcome::in_figures(outcome);
    let mut tag = |name: &str, value: &str| {
        push_tag(text, name, value);
        text.push('\n');
    };
    let date = game.tags.date.as_deref().map(Date::read);
    let sides = if start.is_some() { ["Black", "White"] } else { ["First", "Second"] };
    if start.is_none() {
        tag("Variant", game.kind().id);
    }
    for (name, value, unknown) in [
        ("Event", game.tags.event.clone(), "?"),
        ("Date", date.flatten().map(Date::for_pgn), "????.??.??"),
        (sides[0], game.public_name(Side::First), "?"),
        (sides[1], game.public_name(Side::Second), "?"),
    ] {
        if value.is_some() || start.is_some() {
            tag(name, value.as_deref().unwrap_or(unknown));
        }
    }
    tag("Result", &result);
    match start {
        Some(Position::START) => {}
        Some(start) => tag("FEN", &fen::write(start)),
        None => known(&others::start_text(game)).iter().for_each(|start| tag("Position", start)),
    }
    game.tags.title.iter().for_each(|title| tag("StudyName", title));
    let untold = outcome.filter(|&it| fitting_points(it).is_none()).and_then(|it| it.points);
    for (name, value) in
        other_tags(game, date.is_some_and(|it| it.is_none_or(|it| !it.is_all)), outcome, untold)
    {
        match name {
            "Imposed" if start.is_some() && game.imposed == XOT_MOVES => tag("Variant", "xot"),
            _ => tag(name, &value),
        }
    }
    result
}

/// The tags that SGF has no property for either, and those that were only kept. The arguments are
/// what the format's own date and result leave untold.
pub fn other_tags(
    game: &Game,
    needs_date: bool,
    ending: Option<Outcome>,
    points: Option<[u8; 2]>,
) -> impl Iterator<Item = (&str, String)> {
    let told = extra(game, "Termination").and_then(manner_in);
    let manner = ending.map(|it| it.manner).filter(|&it| Some(it) != told);
    let control = game.control.filter(|_| extra(game, "TimeControl").is_none());
    let control = control.map(|it| match [it.main, it.increment].map(|it| it.as_secs_f64()) {
        [main, 0.0] => main.to_string(),
        [main, increment] => format!("{main}+{increment}"),
    });
    let own = [
        ("Imposed", imposed_to_write(game).map(|moves| moves.to_string())),
        (WRITTEN_DATE, game.tags.date.as_ref().filter(|_| needs_date).cloned()),
        ("Score", points.map(|[black, white]| format!("{black}-{white}"))),
        ("TimeControl", control),
        ("Termination", manner.and_then(as_termination).map(String::from)),
    ];
    let kept = game.tags.extras.iter().map(|it| (it.name.as_str(), it.value.clone()));
    kept.chain(own.into_iter().filter_map(|(name, value)| Some((name, value?))))
}

/// As in the WTHOR collections: a pair a line, in capitals.
fn write_pairs(game: &Game, text: &mut String) -> fmt::Result {
    text.pop();
    let start = text.len();
    for (at, id) in game.tree().main_line().enumerate() {
        if at % 2 == 0 {
            write!(text, "\n{}.", at / 2 + 1)?;
        }
        text.extend([" ", game.tree().mv(id)]);
    }
    text[start..].make_ascii_uppercase();
    Ok(())
}

fn write_lines(game: &Game, result: &str, text: &mut String) -> fmt::Result {
    let tree = game.tree();
    if *tree.note(ROOT) != Note::default() {
        text.push('\n');
        push_note(tree.note(ROOT), text)?;
    }
    let (mut depth, mut needs_number) = (0, true);
    for token in tree.interleaved() {
        let Token::Move(id) = token else {
            depth += if token == Token::Open { 1 } else { -1 };
            text.push_str(match token {
                Token::Open if depth == 1 => "\n(",
                Token::Open => " (",
                _ => ")",
            });
            needs_number = true;
            continue;
        };
        let number = tree.number(id);
        // A line after the end of the game repeats its last move, but not that move's note.
        let is_repeated = depth > 0 && text.ends_with('(') && !tree.is_side_line(id);
        let parts = parted(tree.note(id)).filter(|_| text.ends_with('(') && !is_repeated);
        if let Some((preface, _)) = parts {
            write!(text, "{{{}}} ", escaped(preface))?;
        } else if !text.ends_with('(') {
            text.push(if number % 2 == 1 && depth == 0 { '\n' } else { ' ' });
        }
        if needs_number || number % 2 == 1 {
            write!(text, "{}{} ", number.div_ceil(2), ["...", "."][number % 2])?;
        }
        text.extend(tree.mv(id).chars().map(|c| if c == ' ' { ':' } else { c }));
        if !is_repeated {
            push_note(parts.as_ref().map_or(tree.note(id), |it| &it.1), text)?;
        }
        needs_number = text.ends_with('}');
    }
    write!(text, "\n{result}")
}

fn escaped(text: &str) -> String {
    ESCAPES.iter().fold(text.to_owned(), |text, it| text.replace(it.0, it.1))
}

fn push_note(note: &Note, text: &mut String) -> fmt::Result {
    let mut inside = String::new();
    text.push_str(note.mark);
    if let Some(value) = note.value {
        write!(inside, "[%eval {value:+}] ")?;
    }
    if let Some(time) = note.time {
        write!(inside, "[%emt {}] ", clock(time))?;
    }
    for extra in &note.extras {
        if extra.name == GLYPH && extra.value.parse::<u8>().is_ok() {
            write!(text, " ${}", extra.value)?;
        } else {
            let value = escaped(&extra.value).replace(CLOSING_BRACKET.0, CLOSING_BRACKET.1);
            write!(inside, "[%{} {value}] ", extra.name)?;
        }
    }
    if !note.comment.is_empty() {
        inside += &escaped(&note.comment);
    }
    if !inside.is_empty() {
        write!(text, "{}{{{}}}", if text.ends_with('\n') { "" } else { " " }, inside.trim_end())?;
    }
    Ok(())
}
