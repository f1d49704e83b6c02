//! The built-in puzzles, and which of them suits a player. `parlour-trainer puzzles` makes them.

mod answers;
mod menus;
mod merging;
mod rating;
mod run;
#[cfg(test)]
mod tests;
mod worksheet;

use anyhow::{Context as _, Result, bail};
use parlour_games::coach::Theme;
use parlour_games::{Game, Kind, Move, Setup, quote};

pub use self::rating::{Record, Tally};
use self::run::Puzzles;
pub use self::run::task;
pub use self::worksheet::{USUAL_COUNT, worksheet};
use crate::activity::{Context, Entry, Feature, Link, Opened, opened};
use crate::cards::{Card, Subject};
use crate::exercise::{Exercise, Goal};
use crate::store::Tables;

/// Each game's puzzles: two lines of heading, and then a puzzle a line, the easiest first.
const FILES: [(&str, &str); 4] = [
    ("nim", include_str!("data/nim.tsv")),
    ("reversi", include_str!("data/reversi.tsv")),
    ("connect4", include_str!("data/connect4.tsv")),
    ("tictactoe", include_str!("data/tictactoe.tsv")),
];
const WELL_FORMED: &str = "the tests read every built-in puzzle";

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'p',
        word: "puzzle",
        label: "Puzzles",
        about: "Find the one good move, in positions that suit your rating.",
        group: "Learn",
    }],
    tables: Tables { steps: &[(1, answers::TABLES)], merge: merging::merge },
    open,
};

fn open(link: &Link, cx: &mut Context) -> Opened {
    let parts = link.parts();
    let Some(kind) = parts.get(1).and_then(|it| Kind::named(it)) else {
        return if parts == ["puzzle"] { opened(menus::games(cx)) } else { Ok(None) };
    };
    let named = |theme| Theme::named(kind, theme);
    let (theme, first) = match parts[..] {
        ["themes", _] => return opened(menus::themes(kind, cx)),
        ["puzzle", _] => (None, None),
        ["puzzle", _, theme] if let Some(theme) = named(theme) => (Some(theme), None),
        ["puzzle", _, id] => (None, Some(id)),
        ["puzzle", _, theme, id] if let Some(theme) = named(theme) => (Some(theme), Some(id)),
        _ => return Ok(None),
    };
    let puzzles = Puzzle::of(kind, theme);
    if let Some(id) = first.filter(|&id| puzzles.iter().all(|it| it.id != id)) {
        bail!("{} has no puzzle {}", kind.name, quote(id));
    }
    opened(exercise(puzzles, theme, first, cx.store.clock.seed(), cx)?)
}

/// The way to a game's puzzles of a theme, or with `None`, of any.
pub fn link(kind: &Kind, theme: Option<Theme>) -> Link {
    Link::to(["puzzle", kind.id].into_iter().chain(theme.map(Theme::id)))
}

/// A run of these puzzles. They can be solved even where no record can be kept.
pub fn exercise(
    puzzles: Vec<Puzzle>,
    theme: Option<Theme>,
    first: Option<&str>,
    seed: u64,
    cx: &mut Context,
) -> Result<Exercise> {
    let record = puzzles.first().map(|it| cx.ok(cx.store.record(it.game)).unwrap_or_default());
    let source = record.and_then(|record| Puzzles::new(puzzles, theme, first, record, seed));
    Ok(Exercise::new(source.context("there is no such puzzle")?))
}

/// A run of no more than so many.
pub fn few(
    kind: &'static Kind,
    theme: Option<Theme>,
    most: usize,
    cx: &mut Context,
) -> Result<Exercise> {
    let (record, seed) = (cx.store.record(kind)?, cx.store.clock.seed());
    let source = Puzzles::new(Puzzle::of(kind, theme), theme, None, record, seed);
    let mut source = source.context("there is no such puzzle")?;
    source.most = most;
    Ok(Exercise::new(source))
}

/// A puzzle's position and moves stay text until they are wanted, so that listing is quick.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub game: &'static Kind,
    pub id: &'static str,
    pub rating: u16,
    pub goal: Goal,
    /// Whether the best move is only a little ahead of the rest.
    is_close: bool,
    /// How many moves the player has to find.
    pub turns: usize,
    pub position: &'static str,
    themes: &'static str,
    options: &'static str,
    line: &'static str,
    mistake: &'static str,
}

impl Puzzle {
    /// A game's puzzles, the easiest first.
    pub fn all(game: &'static Kind) -> impl Iterator<Item = Self> {
        let file = FILES.iter().find(|it| it.0 == game.id).map_or("", |it| it.1);
        file.lines().skip(2).map(move |line| Self::read(game, line).expect(WELL_FORMED))
    }

    /// Those of a theme, or with `None`, all.
    pub fn of(game: &'static Kind, theme: Option<Theme>) -> Vec<Self> {
        Self::all(game).filter(|it| theme.is_none_or(|theme| it.has(theme))).collect()
    }

    pub fn named(game: &'static Kind, id: &str) -> Option<Self> {
        Self::all(game).find(|it| it.id.eq_ignore_ascii_case(id.trim()))
    }

    fn read(game: &'static Kind, line: &'static str) -> Option<Self> {
        let mut fields = line.split('\t');
        let mut next = || fields.next();
        let (id, rating, goal) = (next()?, next()?, next()?);
        Some(Self {
            game,
            id,
            rating: rating.parse().ok()?,
            is_close: goal == "close",
            goal: match goal {
                "win" => Goal::Win,
                "draw" => Goal::Draw,
                "best" | "close" => Goal::Best,
                _ => return None,
            },
            turns: next()?.parse().ok()?,
            themes: next()?,
            options: next()?,
            position: next()?,
            line: next()?,
            mistake: next()?,
        })
    }

    /// Whether a solver proved its answer.
    pub fn is_exact(&self) -> bool {
        self.goal != Goal::Best
    }

    /// The ids of its themes, the main one first.
    pub fn themes(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.themes.split_terminator(',')
    }

    pub fn has(&self, theme: Theme) -> bool {
        self.themes().any(|id| id == theme.id())
    }

    /// The names and values of the options that it is played under.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.options.split_terminator(',').map(|it| it.split_once('=').expect(WELL_FORMED))
    }

    /// The answer, and the best play after it, passes included.
    pub fn line(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.line.split(',')
    }

    pub fn start(&self) -> Game {
        let setup = Setup::new(self.game).with_position(Some(self.position));
        let setup = self.options().try_fold(setup, |it, (name, value)| it.with_option(name, value));
        setup.and_then(Game::of).expect(WELL_FORMED)
    }

    pub fn card(&self) -> Card {
        let (game, subject) = (self.start(), Subject::Puzzle { id: self.id.into() });
        Card::new(game.setup(), game.start(), format!("puzzle {}", game.start().key()), subject)
    }

    /// Its line, and that of the mistake that it came from.
    pub fn lines(&self) -> [Vec<Move>; 2] {
        let start = self.start();
        [self.line, self.mistake].map(|it| start.state().read_moves(it).expect(WELL_FORMED))
    }
}
