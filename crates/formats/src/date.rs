//! Dates as sites, programs and spreadsheets write them.

use jiff::fmt::strtime;
use jiff::tz::Offset;
use jiff::{Span, Timestamp, civil};

use crate::strings::has_figures;
use crate::text::words::plain;

/// Words that only say what the number before them is.
const AFTER_YEAR: [&str; 5] = ["年", "년", "г", "года", "r"];
const AFTER_MONTH_OR_DAY: [&str; 8] = ["月", "日", "월", "일", "st", "nd", "rd", "th"];

/// As much of a day as its text makes certain. Of `1/12/2024`, that is the year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// The year.
    pub year: u16,
    /// The month, from 1.
    pub month: Option<u8>,
    /// The day of that month.
    pub day: Option<u8>,
    /// Whether the text is certain, and says nothing else, such as the time.
    pub is_all: bool,
}

impl Date {
    /// Reads a date, if it has a year. It may be in words, a spreadsheet's count of days, or the
    /// seconds since 1970 that GGF gives.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() == 4
            && let Some(year) = Self::alone(text)
        {
            return Some(year);
        }
        // A spreadsheet may write a date as it does any number.
        let is_number = text.len() <= "45,366".len() && text.contains(',');
        let text = if is_number { &text.replace(',', "") } else { text };
        let text = &plain(text);
        let is_figure = |byte: &u8| byte.is_ascii_digit() || *byte == b'?';
        let runs = text.as_bytes().chunk_by(|one, next| is_figure(one) == is_figure(next));
        let parts = runs.flat_map(str::from_utf8).flat_map(|run| run.split(is_gap));
        let mut parts: Vec<_> = parts.filter(|it| !it.is_empty()).collect();
        parts.dedup_by(|unit, number| match number.len() {
            4 => AFTER_YEAR.contains(unit),
            _ => AFTER_MONTH_OR_DAY.contains(unit),
        });
        let later = || {
            (1..parts.len()).find_map(|at| Self::alone(parts[at]).filter(|_| parts[at].len() != 5))
        };
        Self::of_parts(&parts, text.contains('.')).or_else(|| later().map(Self::and_more))
    }

    fn of_parts(parts: &[&str], has_dots: bool) -> Option<Self> {
        let (date, len) = match *parts {
            [year, month, ref rest @ ..]
                if year.len() == 4
                    && let Ok(year) = year.parse() =>
            {
                let month = number(month).or(month_named(month));
                (Self::new(year, month, rest.first().and_then(|it| number(it))), 3)
            }
            [month, year]
                if year.len() == 4
                    && let Some(month) = month_named(month).or(number(month)) =>
            {
                (Self::new(year.parse().ok()?, Some(month), None), 2)
            }
            [one, two, year, ..] if let Some(date) = Self::year_last(one, two, year, has_dots) => {
                (date, 3)
            }
            [first, ..] => (Self::alone(first)?, 1),
            [] => return None,
        };
        let known = 1 + usize::from(date.month.is_some()) + usize::from(date.day.is_some());
        let is_read = |part: &&str| !part.starts_with('?') && part.len() <= 9;
        let is_all = parts.len() <= len && parts.iter().copied().filter(is_read).count() <= known;
        Some(Self { is_all: is_all && date.is_all, ..date })
    }

    fn year_last(one: &str, two: &str, year: &str, has_dots: bool) -> Option<Self> {
        let (month, day) = match (number(one), number(two)) {
            (None, day) => (Some(month_named(one)?), day),
            (day, None) => (Some(month_named(two)?), day),
            (Some(year @ 32..), month) if two.len() <= 2 => {
                return Some(Self::new(century(year), month, None).and_more());
            }
            (Some(day), Some(month @ 13..)) => (Some(day), Some(month)),
            // Only where the day comes first are dots used.
            (Some(day), Some(month)) if day > 12 || day == month || has_dots => {
                (Some(month), Some(day))
            }
            _ => (None, None),
        };
        match year.len() {
            4 => Some(Self::new(year.parse().ok()?, month, day)),
            2 => Some(Self::new(century(year.parse().ok()?), month, day).and_more()),
            _ => None,
        }
    }

    fn alone(digits: &str) -> Option<Self> {
        let number: i64 = digits.parse().ok().filter(|_| digits.starts_with(char::is_numeric))?;
        let at = |time: Timestamp| Self::of(Offset::UTC.to_datetime(time).date()).and_more();
        match digits.len() {
            4 => Some(Self::new(number as u16, None, None)),
            5 => civil::date(1899, 12, 30).checked_add(Span::new().days(number)).ok().map(Self::of),
            8 => {
                let [month, day] = [number / 100, number].map(|it| Some((it % 100) as u8));
                Some(Self::new((number / 10_000) as u16, month, day))
            }
            9 | 10 => Timestamp::from_second(number).ok().map(at),
            13 => Timestamp::from_millisecond(number).ok().map(at),
            _ => None,
        }
    }

    fn of(date: civil::Date) -> Self {
        Self::new(date.year() as u16, Some(date.month() as u8), Some(date.day() as u8))
    }

    fn new(year: u16, month: Option<u8>, day: Option<u8>) -> Self {
        let is_day =
            |day: u8| civil::Date::new(year as i16, month.unwrap_or(0) as i8, day as i8).is_ok();
        match month.is_none_or(|month| (1..=12).contains(&month)) && day.is_none_or(is_day) {
            true => Self { year, month, day, is_all: true },
            false => Self { year, month: None, day: None, is_all: false },
        }
    }

    fn and_more(self) -> Self {
        Self { is_all: false, ..self }
    }

    /// `2024.03.??`.
    pub(crate) fn for_pgn(self) -> String {
        let [month, day] =
            [self.month, self.day].map(|it| it.map_or("??".into(), |it| format!("{it:02}")));
        format!("{:04}.{month}.{day}", self.year)
    }

    /// As SGF and ISO 8601 write it: `2024-03`.
    pub fn for_sgf(self) -> String {
        self.for_pgn().replace(".??", "").replace('.', "-")
    }
}

fn is_gap(c: char) -> bool {
    !c.is_alphanumeric() && c != '?'
}

/// A day or a month.
fn number(part: &str) -> Option<u8> {
    part.parse().ok().filter(|_| part.len() <= 2)
}

/// The month whose English name begins with these three or more letters.
fn month_named(part: &str) -> Option<u8> {
    let time = strtime::parse("%b", part.get(..3).filter(|_| !has_figures(part))?).ok()?;
    let name = time.to_string("%B").ok()?;
    name.get(..part.len())?.eq_ignore_ascii_case(part).then_some(time.month()? as u8)
}

/// The year that two digits stand for, as in POSIX.
fn century(year: u8) -> u16 {
    u16::from(year) + if year < 69 { 2000 } else { 1900 }
}
