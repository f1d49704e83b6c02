//! The rules of Nim.

use std::fmt;

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{MAX_TAKE, MISERE, ROWS};
use crate::interface::random::Random;
use crate::interface::reading::{numbers, words};
use crate::interface::rules::Rules;
use crate::interface::text::{join, list, plural};
use crate::{MoveError, Setup, SetupError, Side, Status, quote};

/// The most rows of a game that is played or has all its moves ranked. Solving has no limit.
const MAX_ROWS: usize = 100;
/// The most pins in a row of such a game.
const MAX_PINS: u64 = 1000;

/// A move: some pins from one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Take {
    pub(super) row: usize,
    pub(super) pins: u64,
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.pins)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Nim {
    /// One slot for each row, holding that row's pins.
    rows: Box<[u64]>,
    misere: bool,
    max_take: Option<u64>,
    to_move: Side,
}

impl Nim {
    fn new(rows: Box<[u64]>, setup: &Setup) -> Result<Self, SetupError> {
        let max_take = setup.value(&MAX_TAKE, |text| {
            let pins = text.parse().ok().filter(|&pins| pins > 0);
            pins.ok_or_else(|| format!("{} is not a number of pins from 1 up", quote(text)))
        })?;
        Ok(Self { rows, misere: setup.switch(&MISERE)?, max_take, to_move: Side::First })
    }

    pub(super) fn rows(&self) -> &[u64] {
        &self.rows
    }

    /// Whether the last pin loses.
    pub(super) fn misere(&self) -> bool {
        self.misere
    }

    /// The most pins that any move may take.
    pub(super) fn max_take(&self) -> Option<u64> {
        self.max_take
    }

    /// The most pins that a move may take from this row.
    pub(super) fn most(&self, row: usize) -> u64 {
        self.rows[row].min(self.max_take.unwrap_or(u64::MAX))
    }

    /// The row of this number, if it exists and has a pin to take.
    pub(super) fn playable_row(&self, number: i128) -> Result<usize, MoveError> {
        let rows = self.rows.len();
        let Some(row) = usize::try_from(number).ok().filter(|&row| row < rows) else {
            let row = i64::try_from(number).map_or("such row".into(), |row| format!("row {row}"));
            return Err(MoveError::Illegal(match rows {
                1 => format!("there is no {row}; the only row is 0"),
                2..=10 => format!("there is no {row}; the rows are {}", list(0..rows)),
                _ => format!("there is no {row}; the rows are 0 to {}", rows - 1),
            }));
        };
        if self.rows[row] == 0 {
            let reason = format!("row {row} is empty, and at least one pin must be taken");
            return Err(MoveError::Illegal(reason));
        }
        Ok(row)
    }
}

/// Refuses a comma that may well mark thousands, as in `1,000` or `1,200 5`. In `100,200` commas
/// are all that parts the numbers, and so that is what they do.
fn refuse_thousands(text: &str) -> Result<(), String> {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let has_spaces = text.trim().contains(char::is_whitespace);
    let is_doubtful = |word: &&str| {
        let groups: Vec<_> = word.split(',').collect();
        let follows = |pair: &[&str]| pair[1].len() == 3 && is_digits(pair[1]);
        let is_grouped = groups.len() > 1 && groups[0].len() <= 3 && groups.windows(2).all(follows);
        is_grouped && has_spaces
            || groups.windows(2).any(|it| follows(it) && it[1].starts_with('0'))
    };
    let mut words = text.split_whitespace().map(|word| word.trim_matches([',', ';', '(', ')']));
    words.find(is_doubtful).map_or(Ok(()), |word| {
        let advice = "leave out a comma that marks thousands, and put spaces between numbers";
        Err(format!("{} could be one number or several: {advice}", quote(word)))
    })
}

fn read_rows(text: &str) -> Result<Box<[u64]>, String> {
    refuse_thousands(text)?;
    let pins = |word: &str| {
        word.parse().map_err(|_| match word.bytes().all(|byte| byte.is_ascii_digit()) {
            true => format!("{} is too many pins: a row holds fewer than 2^64", quote(word)),
            false => format!("{} is not a number of pins", quote(word)),
        })
    };
    let rows: Box<[u64]> = words(text).map(pins).collect::<Result<_, _>>()?;
    if rows.is_empty() {
        return Err("no rows were given; write the pins in each row, such as 3,4,5".into());
    }
    Ok(rows)
}

impl Rules for Nim {
    type Move = Take;

    fn start(setup: &Setup, random: &mut Random) -> Result<Self, SetupError> {
        let rows = setup.value(&ROWS, |text| {
            let rows = read_rows(text)?;
            let has_pin = rows.iter().any(|&pins| pins > 0);
            if has_pin { Ok(rows) } else { Err("there must be at least one pin".into()) }
        })?;
        let at_random =
            || (0..random.random_range(3..=5)).map(|_| random.random_range(3..=8)).collect();
        Self::new(rows.unwrap_or_else(at_random), setup)
    }

    fn from_position(text: &str, setup: &Setup) -> Result<Self, SetupError> {
        Self::new(read_rows(text).map_err(SetupError::Position)?, setup)
    }

    fn position(&self) -> String {
        join(&self.rows, " ")
    }

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn status(&self) -> Status {
        if self.rows.iter().any(|&pins| pins > 0) {
            Status::Turn(self.to_move)
        } else {
            Status::Won(if self.misere { self.to_move } else { !self.to_move })
        }
    }

    fn moves(&self) -> impl Iterator<Item = Take> {
        (0..self.rows.len())
            .flat_map(|row| (1..=self.most(row)).map(move |pins| Take { row, pins }))
    }

    fn read_move(&self, text: &str) -> Result<Take, MoveError> {
        let Some(&[row, pins]) = numbers(text).as_deref() else {
            return Err(MoveError::unreadable(text, "a row and a number of pins"));
        };
        let row = self.playable_row(row)?;
        let most = self.most(row);
        match u64::try_from(pins) {
            Ok(pins) if (1..=most).contains(&pins) => Ok(Take { row, pins }),
            _ if pins < 1 => Err(MoveError::Illegal("at least one pin must be taken".into())),
            _ => {
                let most = plural(most, "pin");
                Err(MoveError::Illegal(format!("at most {most} can be taken from row {row}")))
            }
        }
    }

    fn play(&mut self, take: Take) {
        self.rows[take.row] -= take.pins;
        self.to_move = !self.to_move;
    }

    fn split_moves(&self, text: &str) -> Result<Vec<String>, SetupError> {
        refuse_thousands(text).map_err(SetupError::Position)?;
        let words: Vec<_> = text.split(';').flat_map(words).collect();
        Ok(words.chunks(2).map(|pair| pair.join(" ")).collect())
    }

    /// Each row with pins is equally likely, however many it has.
    fn random_move(&self, random: &mut Random) -> Option<Take> {
        let row = (0..self.rows.len()).filter(|&row| self.rows[row] > 0).choose(random)?;
        Some(Take { row, pins: random.random_range(1..=self.most(row)) })
    }

    fn check_size(&self) -> Result<(), SetupError> {
        let (rows, longest) = (self.rows.len(), self.rows.iter().copied().max().unwrap_or(0));
        Err(SetupError::Position(if rows > MAX_ROWS {
            format!("{rows} rows are too many: the limit is {MAX_ROWS}")
        } else if longest > MAX_PINS {
            format!("{longest} pins in a row are too many: the limit is {MAX_PINS}")
        } else {
            return Ok(());
        }))
    }
}
