//! Writing SGF. The dialects spell a pass in three ways, but each move names its side, so none is needed.

use std::fmt::{self, Write};

use parlour_games::reversi::side_of;
use parlour_games::{Game, Manner, Note, Outcome, ROOT, Side, Token};
use parlour_reversi::{Color, Position, Squares};

use super::{FISCHER, MARKS, OF_THE_GAME, SHARED};
use crate::Date;
use crate::about::{OWN_RESULT, extra};
use crate::asides::parted;
use crate::moves::spell;
use crate::outcome::{self, fitting_points, margin};
use crate::pgn::other_tags;
use crate::strings::push_escaped;
use crate::time::{duration, seconds};

const CENTRE: u64 = 0x0000_0018_1800_0000;

/// The properties that are read as something of ours, and so can't hold what was only kept.
const TAKEN: [&str; 23] = [
    "B", "W", "C", "AB", "AW", "AE", "PL", "FF", "GM", "SZ", "CA", "PB", "PW", "EV", "DT", "GN",
    "GC", "RE", "IMPOSED", "XT", "XN", "BO", "TY",
];

pub fn letter(side: Side) -> &'static str {
    ["B", "W"][side.index()]
}

pub fn write(game: &Game, start: Position, text: &mut String) -> fmt::Result {
    let (tags, tree) = (&game.tags, game.tree());
    let date = tags.date.as_deref().map(|written| match Date::read(written) {
        Some(date)
            if written.strip_prefix(&date.for_sgf()).is_some_and(|it| it.starts_with(',')) =>
        {
            (Some(written.into()), true)
        }
        date => (date.map(Date::for_sgf), date.is_some_and(|it| it.is_all)),
    });
    let (date, is_whole_date) = date.unwrap_or((None, true));
    let outcome = outcome::of(game);
    let (result, told) = outcome.map(|it| result(it, outcome::of_board(game.standing()))).unzip();
    // The file's own words stand for as long as they give this result.
    let own = extra(game, OWN_RESULT).filter(|text| {
        let said = outcome::figures(text);
        game.declared().is_none_or(|it| Some(it) == said)
            && said.is_none_or(|said| outcome.is_some_and(|it| it.winner == said.winner))
    });
    text.push_str("(;FF[4]GM[2]CA[UTF-8]SZ[8]");
    let mut node = Node { text, last: String::new() };
    for (name, value) in [
        ("GN", tags.title.clone()),
        ("EV", tags.event.clone()),
        ("DT", date),
        ("PB", game.public_name(Side::First)),
        ("PW", game.public_name(Side::Second)),
        ("RE", own.map(String::from).or(result)),
    ] {
        value.iter().for_each(|value| node.add(name, value));
    }
    let ending = outcome.filter(|it| told.is_some_and(|told| told.manner != it.manner));
    let points = outcome
        .and_then(|it| it.points)
        .filter(|&it| told.and_then(|told| told.points) != Some(it));
    for (name, value) in other_tags(game, !is_whole_date, ending, points) {
        let is_number = |text: &str| text.parse::<f64>().is_ok();
        let shared = SHARED.iter().find(|it| it.0 == name && (it.1 != "TM" || is_number(&value)));
        match shared
            .map(|it| it.1)
            .or(name.strip_prefix("SGF_").filter(|it| OF_THE_GAME.contains(it)))
        {
            Some(own) => node.add(own, &value),
            None if name == OWN_RESULT && own.is_some() => {}
            None if name == "TimeControl"
                && let Some((main, more)) = value.split_once('+')
                && is_number(main)
                && is_number(more)
                && extra(game, "SGF_OT").is_none() =>
            {
                node.add("TM", main);
                node.add("OT", &[more, FISCHER].concat());
            }
            None => node.add("XT", &format!("{name}:{value}")),
        }
    }
    let emptied = Squares(start.empties().0 & CENTRE);
    for (name, squares) in
        [("AB", start.discs(Color::Black)), ("AW", start.discs(Color::White)), ("AE", emptied)]
    {
        text.push_str(if squares.is_empty() { "" } else { name });
        squares.map(spell).for_each(|[col, row]| text.extend(['[', col, row, ']']));
    }
    text.extend(["PL[", letter(side_of(start.to_move())), "]"]);
    let parts = parted(tree.note(ROOT));
    parts.iter().try_for_each(|it| push_comment("GC", it.0, text))?;
    push_note(parts.as_ref().map_or(tree.note(ROOT), |it| &it.1), None, text)?;
    let push_move = |id, text: &mut String| {
        let parts = parted(tree.note(id)).filter(|_| text.ends_with('(') && tree.is_side_line(id));
        parts.iter().try_for_each(|it| push_comment(";C", it.0, text))?;
        text.extend([";", letter(tree.side(id)), "[", tree.mv(id), "]"]);
        push_note(parts.as_ref().map_or(tree.note(id), |it| &it.1), Some(tree.side(id)), text)
    };
    if tree.is_bare() {
        tree.main_line().try_for_each(|id| push_move(id, text))?;
    } else {
        for token in tree.nested() {
            match token {
                Token::Move(id) => push_move(id, text)?,
                Token::Open => text.push_str("\n("),
                // A line must have a node, even if it only stands for the end of the game.
                Token::Close => text.push_str(if text.ends_with('(') { ";)" } else { ")" }),
            }
        }
    }
    text.write_char(')')
}

/// The value of `RE`, and as much of the result as it gives.
fn result(outcome: Outcome, board: Option<Outcome>) -> (String, Outcome) {
    let how = match outcome.manner {
        Manner::Resignation => "R",
        Manner::Time => "T",
        Manner::Forfeit => "F",
        _ => "",
    };
    // A finished board overrules a margin, so no other can be given there.
    let points = match board {
        Some(board) => {
            fitting_points(outcome).and(board.points).filter(|_| board.winner == outcome.winner)
        }
        None => fitting_points(outcome),
    };
    let bare = Outcome { points: None, manner: Manner::Record, ..outcome };
    let by = |points| outcome::of_margin(margin(points) as f32).unwrap_or(bare);
    match (outcome.winner.map(letter), points) {
        (Some(letter), _) if !how.is_empty() => {
            (format!("{letter}+{how}"), Outcome { points: None, ..outcome })
        }
        (Some(letter), Some(points)) => (format!("{letter}+{}", margin(points).abs()), by(points)),
        (Some(letter), None) => (format!("{letter}+"), bare),
        (None, Some(points)) => ("0".into(), by(points)),
        (None, None) => ("Draw".into(), bare),
    }
}

fn push_note(note: &Note, mover: Option<Side>, text: &mut String) -> fmt::Result {
    if *note == Note::default() {
        return Ok(());
    }
    let mut node = Node { text, last: String::new() };
    if let Some(mark) = parlour_games::MARKS.iter().position(|&mark| mark == note.mark) {
        node.add(MARKS[mark].0, MARKS[mark].1);
    }
    note.value.iter().for_each(|value| node.add("V", &value.to_string()));
    if let Some(time) = note.time {
        node.add("XN", &format!("emt:{}", seconds(time)));
    }
    for extra in &note.extras {
        let is_free = |name: &&str| {
            let is_taken = TAKEN.contains(name)
                || OF_THE_GAME.contains(name)
                || SHARED.iter().any(|it| it.1 == *name);
            !is_taken && !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase())
        };
        match extra.name.strip_prefix("SGF_").filter(is_free) {
            Some(name) => node.add(name, &extra.value),
            None if extra.name == "clk"
                && let Some((side, time)) = mover.zip(duration(&extra.value)) =>
            {
                node.add(["BL", "WL"][side.index()], &seconds(time).to_string());
            }
            None => node.add("XN", &format!("{}:{}", extra.name, extra.value)),
        }
    }
    if note.comment.is_empty() { Ok(()) } else { push_comment("C", &note.comment, text) }
}

fn push_comment(name: &str, comment: &str, text: &mut String) -> fmt::Result {
    write!(
        text,
        "{name}[{}]",
        comment.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]")
    )
}

/// The properties of one node, in which a name that comes again only adds a value.
struct Node<'a> {
    text: &'a mut String,
    last: String,
}

impl Node<'_> {
    fn add(&mut self, name: &str, value: &str) {
        self.text.extend([if name == self.last { "" } else { name }, "["]);
        push_escaped(self.text, value, &['[', ']']);
        self.text.push(']');
        name.clone_into(&mut self.last);
    }
}
