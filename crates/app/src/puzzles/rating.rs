//! A player's rating in one game's puzzles, and the puzzle that suits it.

use std::collections::HashMap;

use rand::{Rng, RngExt};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Puzzle;

/// Low, since a puzzle that is too easy costs an expert less than one too hard costs a newcomer.
const FIRST_RATING: f64 = 700.0;
/// With Glicko's usual 350, one slip in the first puzzle would cost a third of the rating. With this
/// it costs about 60 points, and the puzzles still find their level quickly by [`LEAN`].
const FIRST_DEVIATION: f64 = 135.0;
/// A long run of failures would otherwise go on to below 0.
const LOWEST_RATING: f64 = 100.0;
/// How unsure a puzzle's rating is.
const PUZZLE_DEVIATION: f64 = 100.0;
/// A puzzle this far below the player's rating is solved two times in three.
const EASIER: f64 = 130.0;
/// Puzzles about this near to the aim are as likely as each other.
const SPREAD: f64 = 100.0;
/// Each earlier try makes a puzzle as unwelcome as being this far from the aim.
const STALENESS: f64 = 200.0;
/// How far the aim moves for each recent answer above or below two in three. A rating follows too
/// slowly to end a run of failures, or of puzzles that are too easy.
const LEAN: f64 = 60.0;

/// How a player has fared in one game's puzzles.
#[derive(Clone, Debug)]
pub struct Record {
    pub rating: Glicko2Rating,
    /// By the puzzle's id.
    pub puzzles: HashMap<String, Tally>,
    /// Whether each of the [`RECENT`](Self::RECENT) answers was right, the latest first.
    pub recent: Vec<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub tried: u32,
    pub solved: u32,
}

impl Default for Record {
    fn default() -> Self {
        let rating = Glicko2Rating {
            rating: FIRST_RATING,
            deviation: FIRST_DEVIATION,
            ..Glicko2Rating::default()
        };
        Self { rating, puzzles: HashMap::new(), recent: Vec::new() }
    }
}

impl Record {
    pub const RECENT: u8 = 20;

    /// Counts an answer, and says whether it was rated. Only the first to each puzzle is.
    pub fn add(&mut self, puzzle: &Puzzle, is_solved: bool) -> bool {
        self.recent.insert(0, is_solved);
        self.recent.truncate(Self::RECENT.into());
        let tally = self.puzzles.entry(puzzle.id.into()).or_default();
        *tally = Tally::sum([*tally, Tally { tried: 1, solved: is_solved.into() }]);
        if tally.tried == 1 {
            let (rating, deviation) = (puzzle.rating.into(), PUZZLE_DEVIATION);
            let other = Glicko2Rating { rating, deviation, ..Glicko2Rating::default() };
            let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
            self.rating = glicko2(&self.rating, &other, &outcome, &Glicko2Config::new()).0;
            self.rating.rating = self.rating.rating.max(LOWEST_RATING);
        }
        tally.tried == 1
    }

    /// The rating as it is shown.
    pub fn points(&self) -> i32 {
        self.rating.rating.round() as i32
    }

    /// The same in a table, where it may be missing.
    pub fn cell(&self) -> String {
        if self.puzzles.is_empty() { "-".into() } else { self.points().to_string() }
    }

    pub fn of(&self, puzzle: &Puzzle) -> Tally {
        self.puzzles.get(puzzle.id).copied().unwrap_or_default()
    }

    pub fn total(&self) -> Tally {
        Tally::sum(self.puzzles.values().copied())
    }

    /// One of these puzzles that is a little below the rating, and if it can be, new.
    pub fn pick(
        &self,
        among: impl Iterator<Item = Puzzle>,
        random: &mut impl Rng,
    ) -> Option<Puzzle> {
        let surplus: f64 = self.recent.iter().map(|&it| f64::from(u8::from(it)) - 2.0 / 3.0).sum();
        let aim = self.rating.rating - EASIER + LEAN * surplus;
        among.min_by_key(|puzzle| {
            let distance = (f64::from(puzzle.rating) - aim).abs();
            let cost = distance.max(SPREAD) + STALENESS * f64::from(self.of(puzzle).tried);
            (cost as u64, random.random::<u32>())
        })
    }
}

impl Tally {
    pub fn sum(all: impl IntoIterator<Item = Self>) -> Self {
        all.into_iter().fold(Self::default(), |sum, it| Self {
            tried: sum.tried.saturating_add(it.tried),
            solved: sum.solved.saturating_add(it.solved),
        })
    }
}
