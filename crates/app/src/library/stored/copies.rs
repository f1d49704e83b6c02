//! Telling another copy of a game from another game.
//!
//! A fingerprint finds the few games that could be copies, and their own tags then decide.

use anyhow::Result;
use parlour_formats::{Date, disks_of, imposed_by_event};
use parlour_games::{Game, Manner, Standing, Status};
use rusqlite::{Connection, Params, params};

use super::{GAME, PASS, moves, numbered, round, start, year};
use crate::library::{fold, index};

/// A game with what it is looked up and stored by, worked out once.
pub struct Keyed<'a> {
    pub game: &'a Game,
    /// 0 if it isn't known.
    pub year: u16,
    pub moves: Vec<u8>,
    /// What copies of a game share, whichever formats they came through: the moves without passes,
    /// and the letters and digits of the names and the date. The first is stored, so it must never
    /// change. Some collections put the year after each event, and the second has that the other way.
    pub fingerprints: [i64; 2],
    day: String,
}

impl<'a> Keyed<'a> {
    pub fn new(game: &'a Game) -> Self {
        let (year, moves, day) = (year(game), moves(game), day(game));
        let mut keyed = Self { game, year, moves, fingerprints: [0; 2], day };
        keyed.fingerprints = keyed.fingerprints_on(&keyed.day);
        keyed
    }

    fn fingerprints_on(&self, date: &str) -> [i64; 2] {
        let tags = &self.game.tags;
        let [black, white, event] = [&tags.names[0], &tags.names[1], &tags.event].map(letters);
        let year = self.year.to_string();
        let respelt = event.strip_suffix(&year).map_or_else(|| event.clone() + &year, String::from);
        [event, respelt].map(|event| {
            let mut bytes = Vec::with_capacity(192);
            bytes.extend(self.moves.iter().filter(|&&byte| byte < PASS));
            for text in [&black, &white, &event, date] {
                bytes.push(u8::MAX);
                bytes.extend(text.as_bytes());
            }
            bytes.extend(start(self.game).unwrap_or_default().as_bytes());
            bytes.extend([u8::MAX; 7]);
            let words = bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
            words.fold(0, index::mix).cast_signed()
        })
    }
}

/// The library's copy of a game, with its number.
pub fn find(db: &Connection, keyed: &Keyed) -> Result<Option<(i64, Game)>> {
    let &Keyed { game, year, fingerprints: [own, respelt], .. } = keyed;
    let search = "year = ?1 AND fingerprint IN (?2, ?3)";
    let found = first(db, search, params![year, own, respelt], |known| is_same(known, game))?;
    let written = letters(&game.tags.date);
    if found.is_some() || written == keyed.day && written.starts_with(&year.to_string()) {
        return Ok(found);
    }
    // Earlier releases took each date as it was written, and found no year in some.
    let [own, respelt] = keyed.fingerprints_on(&written);
    let search = "year IN (?1, 0) AND fingerprint IN (?2, ?3)";
    first(db, search, params![year, own, respelt], |known| is_same(known, game))
}

/// A copy of a game that differs only in how many of its names it has, up to the number `last`.
/// `names` are the places of Black, White and the event in `library_names`.
///
/// WTHOR keeps its names in two files of their own, so one year may be added with both, with one,
/// or with neither. Its games are told by their date, which is only a year.
pub fn find_twin(
    db: &Connection,
    &Keyed { game, year, ref moves, .. }: &Keyed,
    [black, white, event]: [Option<i64>; 3],
    last: i64,
) -> Result<Option<(i64, Game)>> {
    if game.tags.date != Some(year.to_string()) || start(game).is_some() {
        return Ok(None);
    }
    // A comparison with a missing name is null, and so is not false.
    let search = "year = ?1 AND substr(moves, -8) = substr(?2, -8) AND +id <= ?3
        AND (black = ?4) IS NOT FALSE AND (white = ?5) IS NOT FALSE AND (event = ?6) IS NOT FALSE
        AND moves = ?2 AND date = ?7 AND start IS NULL";
    let values = params![year, moves, last, black, white, event, game.tags.date];
    let has_players_of = |one: &Game, other: &Game| {
        one.tags
            .names
            .iter()
            .zip(&other.tags.names)
            .all(|(one, other)| one.is_some() || other.is_none())
    };
    first(db, search, values, |known| {
        results_agree(known, game) && (has_players_of(known, game) || has_players_of(game, known))
    })
}

fn first(
    db: &Connection,
    search: &str,
    values: impl Params,
    fits: impl Fn(&Game) -> bool,
) -> Result<Option<(i64, Game)>> {
    let mut select =
        db.prepare_cached(&format!("SELECT {GAME} FROM library_games WHERE {search}"))?;
    let mut games = select.query_and_then(values, numbered)?;
    games.find(|game| game.as_ref().map_or(true, |it| fits(&it.1))).transpose()
}

/// A game with what only its copy states. Nothing is overruled.
pub fn filled_in(known: &Game, copy: &Game) -> Game {
    let mut game = known.clone();
    // Where the event imposes moves by itself, a 0 was stated.
    if known.imposed == 0 && imposed_by_event(known).is_none() {
        game.imposed = copy.imposed;
    }
    let says_how = |game: &Game| game.declared().map(|it| it.manner != Manner::Record);
    if says_how(copy) > says_how(known) {
        game.declare(copy.declared());
    }
    let (tags, more) = (&mut game.tags, copy.tags.clone());
    tags.names.iter_mut().zip(more.names).for_each(|(name, more)| *name = name.take().or(more));
    tags.event = tags.event.take().or(more.event);
    tags.extras.extend(round(copy).filter(|_| round(known).is_none()).cloned());
    game
}

/// The digits of a date from its year down, or if it says more or less than a day, as they stand.
fn day(game: &Game) -> String {
    let date =
        game.tags.date.as_deref().and_then(Date::read).filter(|it| it.is_all && it.day.is_some());
    date.map_or_else(|| letters(&game.tags.date), |date| date.for_sgf().replace('-', ""))
}

fn is_same(one: &Game, other: &Game) -> bool {
    let names = |game: &Game| {
        let event = plain(&game.tags.event);
        let event = event.strip_suffix(&year(game).to_string()).unwrap_or(&event).trim().to_owned();
        [plain(&game.tags.names[0]), plain(&game.tags.names[1]), event]
    };
    (start(one), placed(one), names(one)) == (start(other), placed(other), names(other))
        && dates_agree(&one.tags.date, &other.tags.date)
        && results_agree(one, other)
        && round(one).zip(round(other)).is_none_or(|(one, other)| one == other)
}

/// `20240112` is `2024.01.12`, but `1/12/2024` is not `11/2/2024`.
fn dates_agree(one: &Option<String>, other: &Option<String>) -> bool {
    let [own, others] = [one, other].map(plain);
    let is_compact = |date: &str| date.len() == 8 && !date.contains(' ');
    let exact = |date: &Option<String>| Date::read(date.as_deref()?).filter(|it| it.is_all);
    own == others
        || exact(one).is_some_and(|date| Some(date) == exact(other))
        || (is_compact(&own) || is_compact(&others)) && letters(one) == letters(other)
}

/// Some formats keep only the margin, and only some give the empty squares to the winner.
fn results_agree(one: &Game, other: &Game) -> bool {
    let Standing { status, tally } = one.standing();
    let [black, white] = tally.unwrap_or_default().map(|disks| disks as i32);
    let margin = |score: [u8; 2]| match i32::from(score[0]) - i32::from(score[1]) {
        lead if !matches!(status, Status::Turn(_)) && lead == black - white => {
            lead + lead.signum() * (64 - black - white)
        }
        lead => lead,
    };
    disks_of(one).zip(disks_of(other)).is_none_or(|(one, other)| margin(one) == margin(other))
        && manner(one).zip(manner(other)).is_none_or(|(one, other)| one == other)
}

/// How a game ended, if its record says.
fn manner(game: &Game) -> Option<Manner> {
    game.declared().map(|it| it.manner).filter(|&it| it != Manner::Record)
}

fn placed(game: &Game) -> Vec<u8> {
    moves(game).into_iter().filter(|&byte| byte < PASS).collect()
}

fn letters(text: &Option<String>) -> String {
    let text = text.as_deref().unwrap_or_default();
    let mut text = if text.is_ascii() { text.to_ascii_lowercase() } else { fold(text) };
    text.retain(char::is_alphanumeric);
    text
}

/// The words of a tag, without capitals, accents or punctuation. Initials make one word.
fn plain(text: &Option<String>) -> String {
    let text = fold(text.as_deref().unwrap_or_default()).replace('\'', "");
    let words: Vec<_> = text.split(|c| " .,:;-–_/\\\"()[]?".contains(c)).collect();
    let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
    let is_initial = |word: &str| matches!(word.as_bytes(), [b'a'..=b'z']);
    let joined = words.chunk_by(|one, next| is_initial(one) && is_initial(next));
    joined.map(<[_]>::concat).collect::<Vec<_>>().join(" ")
}
