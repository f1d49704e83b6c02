//! Which games are wanted.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use parlour_formats::Date;
use parlour_games::reversi::opening_of;
use parlour_games::{Game, Side, quote};
use parlour_reversi::book::OPENINGS;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub player: Option<Name>,
    /// The side that the player had.
    pub side: Option<Side>,
    pub event: Option<Name>,
    pub year: Option<Years>,
    pub opening: Option<Name>,
}

/// A name that is looked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    typed: String,
    folded: String,
    words: Vec<String>,
    /// The opening that has exactly this name, if there is one.
    opening: Option<&'static str>,
}

/// A way to tell whether a name that is looked for fits one that a game has.
pub type Matcher = fn(&Name, &str) -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Years {
    pub first: u16,
    pub last: u16,
}

impl Filter {
    pub fn colour(text: &str) -> Result<Side, String> {
        match text.to_lowercase().as_str() {
            "black" | "first" => Ok(Side::First),
            "white" | "second" => Ok(Side::Second),
            _ => Err(format!("{} is neither black nor white", quote(text))),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it takes one player's games on both sides, and so their opponents' moves too.
    pub fn mixes_colours(&self) -> bool {
        self.player.is_some() && self.side.is_none()
    }

    /// The sides on which the player is looked for.
    pub fn sides(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.side.is_none_or(|only| only == side))
    }

    pub fn allows(&self, game: &Game) -> bool {
        let fits = |wanted: &Option<Name>, name: Option<&str>, matches: Matcher| {
            wanted.as_ref().is_none_or(|wanted| name.is_some_and(|name| matches(wanted, name)))
        };
        let year = || year_of(game);
        self.sides()
            .any(|side| fits(&self.player, game.tags.names[side.index()].as_deref(), Name::is_in))
            && fits(&self.event, game.tags.event.as_deref(), Name::is_in)
            && (self.opening.is_none() || fits(&self.opening, opening_of(game), Name::leads_to))
            && self
                .year
                .is_none_or(|it| year().is_some_and(|year| (it.first..=it.last).contains(&year)))
    }
}

/// Such as `Tastet as Black, 2020`.
impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = self.side.map_or("", |side| [" as Black", " as White"][side.index()]);
        let typed = |name: &Option<Name>| name.as_ref().map(|name| name.typed.clone());
        let years = self.year.map(|Years { first, last }| match first == last {
            true => first.to_string(),
            false => format!("{first}-{last}"),
        });
        let player = typed(&self.player).map(|name| name + side);
        let parts = [player, typed(&self.event), years, typed(&self.opening)];
        f.write_str(&parts.iter().flatten().join(", "))
    }
}

impl Name {
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Whether it is a part of this name, or is its words in another order, or is the whole of a
    /// name that was cut short.
    pub fn is_in(&self, name: &str) -> bool {
        /// Where WTHOR cuts off the names of players, and those of events.
        const CUTS: [usize; 2] = [19, 25];
        let is_cut = CUTS.contains(&name.chars().count()) || CUTS.contains(&name.len());
        let name = fold(name);
        if name.contains(&self.folded) {
            return true;
        }
        let (wanted, own) = (&self.words, words(&name));
        let goes_on_with = |word: &str| match name.ends_with('-') {
            true => wanted.len() > own.len(),
            false => wanted.len() > 1 && own.last().is_some_and(|stump| word.starts_with(stump)),
        };
        let mut missing = wanted.iter().filter(|word| !own.contains(word));
        match (missing.next(), missing.next()) {
            (None, _) => !wanted.is_empty(),
            (Some(word), None) => is_cut && goes_on_with(word),
            _ => false,
        }
    }

    /// Whether it is the whole of this name, but for capitals and accents.
    pub fn is_all_of(&self, name: &str) -> bool {
        fold(name) == self.folded
    }

    /// Whether it names this opening, or one on the way to it: a Stephenson is a Tiger too.
    pub fn leads_to(&self, opening: &str) -> bool {
        let moves = OPENINGS.iter().find(|it| it.1 == opening).map_or("", |it| it.0);
        let mut on_the_way = OPENINGS.iter().filter(|it| moves.starts_with(it.0));
        match self.opening {
            // One name may hold another, as No-Kung does Kung, without growing out of it.
            Some(exact) => on_the_way.any(|it| it.1 == exact),
            None => on_the_way.any(|it| self.is_in(it.1)),
        }
    }
}

/// The words of a name, without their punctuation.
fn words(name: &str) -> Vec<String> {
    let bare = |word: &str| word.replace(['.', '\'', '"', '(', ')'], "");
    name.split([' ', ',', '-']).map(bare).filter(|word| !word.is_empty()).collect()
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let folded = fold(text);
        if folded.is_empty() {
            return Err("a name can't be blank".into());
        }
        let own = words(&folded);
        let opening = OPENINGS.iter().map(|it| it.1).find(|it| words(&fold(it)) == own);
        Ok(Self { typed: text.trim().into(), folded, words: own, opening })
    }
}

impl FromStr for Years {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match [first, last].map(|year| year.trim().parse()) {
            [Ok(first @ 1000..), Ok(last @ ..=9999)] if first <= last => Ok(Self { first, last }),
            _ => Err(format!(
                "{} is not a year such as 2020, or years such as 2015-2020",
                quote(text)
            )),
        }
    }
}

/// A name in small letters, with no accents and single spaces.
pub fn fold(name: &str) -> String {
    /// What Unicode doesn't see as a plain letter with an accent.
    const OTHERS: [(char, &str); 10] = [
        ('ø', "o"),
        ('ł', "l"),
        ('đ', "d"),
        ('ð', "d"),
        ('ı', "i"),
        ('ß', "ss"),
        ('æ', "ae"),
        ('œ', "oe"),
        ('ς', "σ"),
        ('’', "'"),
    ];
    let plain = if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        let letters: String = name.nfkd().filter(|&c| !is_combining_mark(c)).collect();
        OTHERS.iter().fold(letters.to_lowercase(), |text, it| text.replace(it.0, it.1))
    };
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn year_of(game: &Game) -> Option<u16> {
    Some(Date::read(game.tags.date.as_deref()?)?.year)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_matches_in_part_whatever_its_case_and_accents() {
        let is_in = |wanted: &str, name| wanted.parse::<Name>().unwrap().is_in(name);
        for wanted in ["LEVY", "évy", "le\u{301}vy  s", "Soren Levy"] {
            assert!(is_in(wanted, "Lévy Søren"), "{wanted}");
        }
        for wanted in ["%", "l_vy", "so lev", "-", "Levy Sorensen"] {
            assert!(!is_in(wanted, "Lévy Søren"), "{wanted}");
        }
        assert!(is_in("Levy, Soren", "Lévy Søren"));
        assert!(is_in("Jean Francois Puget", "Puget Jean-François"));
        assert!(is_in("Bruno de la Boisserie", "de la Boisserie Bru"));
        assert!(is_in("Ulziidelger Delger-Erdene", "Ulziidelger Delger-"));
        assert!(
            is_in("Villeneuve d'Ascq", "Préqualif Villeneuve d'A") && is_in("US Open", "U.S. Open")
        );
        assert!(!is_in("Bruno", "de la Boisserie Bru"));
    }

    #[test]
    fn an_opening_s_exact_name_stands_for_no_other() {
        let leads_to = |wanted: &str, name| wanted.parse::<Name>().unwrap().leads_to(name);
        for (_, name) in OPENINGS {
            for (moves, other) in OPENINGS {
                let grows = OPENINGS.iter().any(|it| it.1 == *name && moves.starts_with(it.0));
                assert_eq!(leads_to(name, other), grows, "{name}, {other}");
            }
        }
        assert!(leads_to("steph", "No-Kung") && !leads_to("rose", "Rose-Bill"));
    }
}
