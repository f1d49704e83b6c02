//! The games of a file or a paste. Each is only replayed when it is looked at.

use anyhow::{Result, anyhow, ensure};
use parlour_games::{GAMES, Game, Kind, Setup};
use parlour_reversi::record::{Reader, Record, decode_file};

use super::Filter;
use crate::input::{clean, is_note};
use crate::study::MAX_FILE;
use crate::{game_line, study};

/// The most games that a list holds. The library takes any number.
const MOST: usize = 200_000;

#[derive(Clone)]
pub enum Listed {
    /// A game of Reversi, and its text if that may hold side lines and notes.
    Record(Record, Option<String>),
    /// The PGN of another game.
    Pgn(String),
    /// A line of another game's moves.
    Line(&'static Kind, String),
    Bad(String),
}

impl Listed {
    /// The games of a reader, unless it has none.
    pub fn all(reader: Reader) -> Result<Vec<Self>> {
        let listed = |game: Result<Record, _>| match game {
            Ok(record) => Self::Record(record, None),
            Err(error) => Self::Bad(format!("{error}")),
        };
        within_limit(reader.map(listed))
    }

    /// The study, and any reason why it has only the main line.
    pub fn study(&self) -> Result<(Game, Option<String>)> {
        Ok(match self {
            Self::Record(record, text) => {
                let game = Game::from_record(record);
                match text.as_ref().map(|text| (study::with_notes(&game, text), text)) {
                    Some((Ok(noted), _)) => (noted, None),
                    // Where there is nothing but moves, an odd dialect has lost nothing.
                    Some((Err(it), text)) if text.contains(['{', '(']) => {
                        (game, Some(format!("the side lines and comments were left out: {it:#}")))
                    }
                    _ => (game, None),
                }
            }
            Self::Pgn(text) => (study::read_other_game(text)?, None),
            Self::Line(game, line) => (game_line::read(&Setup::new(game), line)?, None),
            Self::Bad(error) => return Err(anyhow!("{error}")),
        })
    }

    pub fn is_allowed_by(&self, filter: &Filter) -> bool {
        match self {
            _ if filter.is_empty() => true,
            Self::Record(record, _) => filter.allows(&record.into()),
            _ => self.study().is_ok_and(|it| filter.allows(&(&it.0.main_line()).into())),
        }
    }
}

fn within_limit(games: impl Iterator<Item = Listed>) -> Result<Vec<Listed>> {
    let games: Vec<_> = games.take(MOST + 1).collect();
    ensure!(games.len() <= MOST, "it has more than {MOST} games: add it to the library instead");
    if let [only] = &games[..] {
        only.study()?;
    }
    Ok(games)
}

/// The games in some bytes: at least one, and if it is the only one, it can be read.
pub fn listed_in(bytes: &[u8]) -> Result<Vec<Listed>> {
    ensure!(bytes.len() <= MAX_FILE, "it is larger than the limit of {} MB", MAX_FILE >> 20);
    let text = decode_file(bytes);
    if study::other_game_in(&text).is_some() {
        return within_limit(study::split(&text).into_iter().map(|it| Listed::Pgn(it.into())));
    }
    let lines = text.split(['\n', '\r']).map(clean).filter(|line| !is_note(line));
    let kinds = lines.clone().next().map(kinds_of).unwrap_or_default();
    if !kinds.is_empty() {
        // `4453` is a game of Connect Four, but `51` could be more. Only the person can tell which.
        let readings = |line: &str| -> Vec<_> {
            kinds.iter().map(|game| Listed::Line(game, line.into())).collect()
        };
        return within_limit(lines.flat_map(readings));
    }
    let mut games = Listed::all(Reader::new(bytes)?)?;
    attach_texts(&mut games, &text);
    Ok(games)
}

/// The games other than Reversi that can read a line. One number alone is no game of Nim.
fn kinds_of(line: &str) -> Vec<&'static Kind> {
    let reads = |game: &&'static Kind| {
        let read = game_line::read(&Setup::new(game), line);
        read.is_ok_and(|game| game.length() > 0 || line.contains([' ', ',', ':']))
    };
    GAMES.iter().copied().filter(|game| !game.has_records()).filter(reads).collect()
}

/// Gives each record the part of the text that it came from.
fn attach_texts(games: &mut [Listed], text: &str) {
    let is_bare_pgn = games.len() == 1 && text.trim_start().starts_with("1.");
    let texts = if is_bare_pgn { vec![text] } else { study::split(text) };
    let is_in_step = texts.len() == games.len();
    let mut next = 0;
    for text in texts {
        let is_own =
            |own: &Record, game: &Listed| matches!(game, Listed::Record(it, _) if it == own);
        let skipped = || {
            let own = text.parse().ok()?;
            games[next..].iter().position(|game| is_own(&own, game))
        };
        let Some(skipped) = (if is_in_step { Some(0) } else { skipped() }) else { continue };
        if let Listed::Record(_, place) = &mut games[next + skipped] {
            *place = Some(text.into());
        }
        next += skipped + 1;
    }
}
