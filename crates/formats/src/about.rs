//! All that a record says besides its main line, in whichever format and of whichever game.

use arrayvec::ArrayString;
use parlour_games::{Extra, Game, Kind, Note, Side, Tags, quote};

use crate::Entry;
use crate::asides::{self, Aside};
use crate::error::Fault;
use crate::outcome::figures;
use crate::stated::{Part, Stated};
use crate::strings::{EMPHASIS, head, known};
use crate::verdict::is_closing;

/// How many moves are imposed in a game of XOT.
pub(crate) const XOT_MOVES: usize = 8;

/// The tag that keeps SGF's `RE` where no result of ours says the same.
pub(crate) const OWN_RESULT: &str = "SGF_RE";

#[derive(Clone, Debug, Default)]
pub(crate) struct About {
    pub tags: Tags,
    pub stated: Stated,
    /// None until the record gives a count, so that a stated 0 can overrule what an event implies.
    pub imposed: Option<usize>,
    pub asides: Vec<Aside>,
    pub warning: Option<String>,
}

/// Something that a tag, a column, a key of JSON or a line such as `Black: Ann` may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Name(Side),
    Event,
    /// PGN's and SGF's place, which online is all the event there is.
    Site,
    Date,
    Year,
    Title,
    Stated(Part),
    Imposed,
    Comment,
    /// One that we only keep, under its name in PGN.
    Extra(&'static str),
}

/// The letters of a column's or a key's name, in lower case.
pub(crate) fn key(name: &str) -> ArrayString<32> {
    let mut key = ArrayString::new();
    for c in head(name, 32).chars().filter(|c| c.is_alphabetic()) {
        key.push(c.to_ascii_lowercase());
    }
    key
}

/// The name and the value in a line such as `Black: Ann`, or in Markdown `- **Black:** Ann`.
pub(crate) fn labelled(line: &str) -> Option<(&str, &str)> {
    let line = ["- ", "* ", "+ ", "• "].iter().find_map(|it| line.strip_prefix(it)).unwrap_or(line);
    let (name, value) = line.split_once(':').map(|it| (it.0.trim(), it.1.trim()))?;
    // A player's name may have such signs too, so only the partner of one before the label goes.
    let sign = &name[..name.len() - name.trim_start_matches(EMPHASIS).len()];
    let closed = value.strip_prefix(sign).or(value.strip_suffix(sign));
    let value = closed.filter(|_| !name.ends_with(sign)).unwrap_or(value).trim();
    let value = value.strip_prefix("**").and_then(|it| it.strip_suffix("**")).unwrap_or(value);
    let name = name.trim_matches(EMPHASIS);
    let is_label = name.len() < 16 && name.chars().all(|c| c.is_alphabetic() || c == ' ');
    is_label.then_some((name, value))
}

impl Field {
    /// The player of the side with this name. Where no side is White, that moves first, as in chess.
    pub fn side(kind: &Kind, name: &str) -> Option<Self> {
        let names =
            [Side::BOTH.map(|it| kind.side(it).name), ["First", "Second"], ["White", "Black"]];
        let at = names.as_flattened().iter().position(|it| it.eq_ignore_ascii_case(name))?;
        Some(Self::Name(Side::BOTH[at % 2]))
    }

    /// The field with this [`key`].
    pub fn named(key: &str) -> Option<Self> {
        Some(match key {
            "black" | "blackname" | "blackplayer" | "playerblack" | "黒" => {
                Self::Name(Side::First)
            }
            "white" | "whitename" | "whiteplayer" | "playerwhite" | "白" => {
                Self::Name(Side::Second)
            }
            "event" | "tournament" => Self::Event,
            "date" => Self::Date,
            "year" | "created" => Self::Year,
            "title" => Self::Title,
            "result" | "outcome" => Self::Stated(Part::Result),
            "score" => Self::Stated(Part::Score),
            "blackscore" | "blackdisks" | "blackdiscs" => Self::Stated(Part::Disks(Side::First)),
            "whitescore" | "whitedisks" | "whitediscs" => Self::Stated(Part::Disks(Side::Second)),
            "winner" | "wonby" | "winnername" | "勝者" => Self::Stated(Part::Winner),
            "ending" | "termination" | "reason" => Self::Stated(Part::Ending),
            "imposed" => Self::Imposed,
            "comment" | "comments" | "note" | "notes" | "memo" => Self::Comment,
            "round" => Self::Extra("Round"),
            "site" => Self::Extra("Site"),
            "blackelo" | "blackrating" => Self::Extra("BlackElo"),
            "whiteelo" | "whiterating" => Self::Extra("WhiteElo"),
            "timecontrol" => Self::Extra("TimeControl"),
            _ => return None,
        })
    }
}

impl About {
    /// Takes note of a field, unless it is blank. A comment is on the game as a whole.
    pub fn set(&mut self, field: Field, text: &str) -> Result<(), Fault> {
        let Some(value) = known(text) else { return Ok(()) };
        match field {
            Field::Name(side) => self.tags.names[side.index()] = Some(value),
            Field::Event => self.tags.event = Some(value),
            Field::Site => {
                self.keep("Site", &value);
                self.tags.event.get_or_insert(value);
            }
            Field::Date | Field::Year if value == "0" => {}
            Field::Date => self.tags.date = Some(value),
            Field::Year => _ = self.tags.date.get_or_insert(value),
            Field::Title => self.tags.title = Some(value),
            Field::Stated(Part::Score) if figures(&value).is_none() => self.keep("Score", &value),
            Field::Stated(part) => self.stated.set(part, &value),
            Field::Imposed => {
                let fault =
                    |_| Fault::new(format!("{} is not a number of imposed moves", quote(&value)));
                // A spreadsheet's column with gaps may be saved as decimals.
                self.imposed =
                    Some(value.strip_suffix(".0").unwrap_or(&value).parse().map_err(fault)?);
            }
            Field::Comment => self.comment(0, text),
            Field::Extra(name) => self.keep(name, &value),
        }
        Ok(())
    }

    /// Keeps a tag that means nothing to us.
    pub fn keep(&mut self, name: &str, value: &str) {
        self.tags.extras.extend(known(value).map(|value| Extra { name: name.into(), value }));
    }

    /// Adds a note on the main line's move with this number, or with 0 on the whole game.
    pub fn note(&mut self, number: usize, note: Note) {
        if note != Note::default() {
            self.asides.push(Aside::NoteOn(number, note));
        }
    }

    pub fn comment(&mut self, number: usize, text: &str) {
        let mut note = Note::default();
        note.add_comment(text);
        self.note(number, note);
    }

    /// Adds it all to a game that has only its main line, which is of so many steps.
    pub fn finish(mut self, mut game: Game, steps: usize) -> Result<Entry, Fault> {
        // As in `0-1 {Black loses on time}`, where no tag says how.
        if self.stated.is_only_closing()
            && let Some(Aside::Note(Note { comment, .. })) = self.asides.last()
            && is_closing(comment)
        {
            self.stated.set(Part::Ending, comment);
        }
        game.tags = self.tags;
        game.imposed = self.imposed.or_else(|| imposed_by_event(&game)).unwrap_or(0).min(steps);
        let outcome = self.stated.settle(&game)?;
        if outcome.is_some() {
            game.declare(outcome);
        }
        let ending = self.stated.other_ending(outcome).map(|it| ("Termination", it));
        let margin = self.stated.other_margin(&game).map(|it| (OWN_RESULT, it));
        for (name, value) in ending.into_iter().chain(margin) {
            game.tags.extras.push(Extra { name: name.into(), value: value.into() });
        }
        let unread = self.stated.unread(&game);
        let warnings = [self.warning, unread, asides::add(&mut game, self.asides)];
        let warning = warnings.into_iter().flatten().reduce(|all, next| all + "; " + &next);
        Ok(Entry { warning, ..Entry::of(game) })
    }
}

pub(crate) fn extra<'a>(game: &'a Game, name: &str) -> Option<&'a str> {
    game.tags.extras.iter().find(|it| it.name == name).map(|it| it.value.as_str())
}

/// The count of imposed moves that a file must give, if any.
pub(crate) fn imposed_to_write(game: &Game) -> Option<usize> {
    Some(game.imposed).filter(|&moves| moves > 0 || imposed_by_event(game).is_some())
}

/// How many moves a game's event imposes by its name alone.
///
/// WTHOR has no other way to mark a game of XOT than an event such as `Oslo (XOT)`. Anywhere but
/// alone in its brackets, the word may be only a mention.
pub fn imposed_by_event(game: &Game) -> Option<usize> {
    let event =
        game.tags.event.as_deref().filter(|_| game.kind() == parlour_games::reversi::kind())?;
    let is_mark =
        |text: &[u8]| text.eq_ignore_ascii_case(b"(xot)") || text.eq_ignore_ascii_case(b"[xot]");
    event.as_bytes().windows(5).any(is_mark).then_some(XOT_MOVES)
}
