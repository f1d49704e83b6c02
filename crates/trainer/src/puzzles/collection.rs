//! The puzzles of one game, and what they still lack.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result};
use parlour_games::Kind;
use parlour_games::coach::Theme;

use super::puzzle::COLUMNS;
use super::{Puzzle, Recipe};
use crate::files;

/// A theme with fewer puzzles than this is rare.
const FOR_A_THEME: usize = 30;
/// How many puzzles a newcomer needs, and the rating that they stay under.
const FOR_A_NEWCOMER: usize = 90;
pub const EASY: u32 = 650;
const HEADING: &str = "# Made by parlour-trainer. Games played: ";

pub struct Collection {
    pub game: &'static Kind,
    /// How many games have been played for it.
    pub games: u64,
    /// By id, so no two are images of each other.
    pub puzzles: BTreeMap<String, Puzzle>,
    midgames: usize,
    by_theme: HashMap<Theme, usize>,
}

impl Collection {
    /// Where there is no file, it is empty.
    pub fn read(game: &'static Kind, file: &Path) -> Result<Self> {
        let (puzzles, by_theme) = Default::default();
        let mut all = Self { game, games: 0, puzzles, midgames: 0, by_theme };
        if file.exists() {
            let text = String::from_utf8(files::read(file)?)?;
            let games = text.lines().next().and_then(|it| it.strip_prefix(HEADING)?.parse().ok());
            all.games = games.with_context(|| format!("{file:?} has no heading"))?;
            for (line, number) in text.lines().zip(1..).skip(2) {
                all.add(Puzzle::read(game, line).with_context(|| format!("{file:?}:{number}"))?);
            }
        }
        Ok(all)
    }

    /// The easiest come first.
    pub fn write(&self, file: &Path) -> Result<()> {
        let mut puzzles: Vec<_> = self.puzzles.values().collect();
        puzzles.sort_by_key(|it| it.rating);
        let lines: String = puzzles.iter().map(|it| it.write() + "\n").collect();
        files::write(file, format!("{HEADING}{}\n{COLUMNS}\n{lines}", self.games).as_bytes())
    }

    pub fn add(&mut self, puzzle: Puzzle) {
        if self.puzzles.contains_key(&puzzle.id()) {
            return;
        }
        self.midgames += usize::from(!puzzle.goal.is_exact());
        puzzle.themes.iter().for_each(|&theme| *self.by_theme.entry(theme).or_default() += 1);
        self.puzzles.insert(puzzle.id(), puzzle);
    }

    /// Tags every puzzle as the coach now would.
    pub fn tag(&mut self) {
        (self.midgames, self.by_theme) = Default::default();
        for mut puzzle in std::mem::take(&mut self.puzzles).into_values() {
            puzzle.tag();
            self.add(puzzle);
        }
    }

    pub fn wants(&self, puzzle: &Puzzle, recipe: &Recipe) -> bool {
        let has_room = match puzzle.goal.is_exact() {
            true => self.exact() < recipe.exact,
            false => self.midgames < recipe.midgame,
        };
        let is_rare = puzzle.themes.iter().any(|&theme| self.is_rare(theme));
        (has_room || is_rare) && !self.puzzles.contains_key(&puzzle.id())
    }

    pub fn is_complete(&self, recipe: &Recipe) -> bool {
        let has_themes = Theme::of(self.game).iter().all(|&it| !self.is_rare(it));
        has_themes
            && !self.lacks_easy_ones()
            && self.midgames >= recipe.midgame
            && self.exact() >= recipe.exact
    }

    pub fn lacks_easy_ones(&self) -> bool {
        self.puzzles.values().filter(|it| it.rating < EASY).count() < FOR_A_NEWCOMER
    }

    pub fn is_rare(&self, theme: Theme) -> bool {
        self.count(theme) < FOR_A_THEME
    }

    pub fn summary(&self) -> String {
        let (name, games, all, exact) =
            (self.game.name, self.games, self.puzzles.len(), self.exact());
        let count = |&theme: &Theme| format!("\n{:>6} {}", self.count(theme), theme.id());
        let themes: String = Theme::of(self.game).iter().map(count).collect();
        format!("{name}: {all} puzzles from {games} games, of which {exact} are exact{themes}")
    }

    fn exact(&self) -> usize {
        self.puzzles.len() - self.midgames
    }

    fn count(&self, theme: Theme) -> usize {
        self.by_theme.get(&theme).copied().unwrap_or_default()
    }
}
