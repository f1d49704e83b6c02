//! What a player's games in the library say of them.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use parlour_games::coach::{Review, Theme};
use parlour_games::reversi::opening_of;
use parlour_games::{Game, Level, Side, plural};
use parlour_reversi::Color;

use super::slips;
use crate::library::index::{Results, result_of};
use crate::library::year_of;
use crate::screen::{Block, Tone, percent};
use crate::store::Store;

/// How many rows a table has.
const ROWS: usize = 5;
/// How many of their latest games stand for what they play now.
const RECENT: usize = 400;
/// How many of those are graded.
pub const GRADED: usize = 10;
/// The level of the average player at a tournament.
const USUAL: Level = Level::new(6).unwrap();

pub struct Report {
    pub name: String,
    /// The latest first, each with the side that they had.
    pub games: Vec<(Game, Side)>,
    /// Those of the first games, as far as they have been graded.
    pub reviews: Vec<Review>,
    /// All that needs no grading.
    pub outline: Vec<Block>,
}

impl Report {
    pub fn new(name: String, ids: &[(i64, Side)], store: &Store) -> Result<Self> {
        let sides: HashMap<_, _> = ids.iter().copied().collect();
        let mut games = store.library_games(&ids.iter().map(|it| it.0).collect_vec())?;
        games.sort_by_cached_key(|(id, game)| std::cmp::Reverse((year_of(game), *id)));
        let games = games.into_iter().map(|(id, game)| (game, sides[&id])).collect();
        let mut it = Self { name, games, reviews: Vec::new(), outline: Vec::new() };
        it.outline =
            [it.overview(), it.openings(Side::First), it.openings(Side::Second), it.book()]
                .concat();
        Ok(it)
    }

    fn on(&self, side: Side) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(move |it| it.1 == side).map(|it| &it.0)
    }

    /// Those whose first moves were the players' own.
    fn chosen_on(&self, side: Side) -> impl Iterator<Item = &Game> {
        self.on(side).filter(|it| it.imposed == 0)
    }

    /// Their latest such games with a colour.
    pub fn recent(&self, side: Side) -> Vec<Game> {
        self.chosen_on(side).take(RECENT).cloned().collect()
    }

    /// How many games they had with a colour, and their share of the points from 0 to 100.
    pub fn score(&self, side: Side) -> (usize, Option<f32>) {
        (self.on(side).count(), share(self.on(side), side))
    }

    /// The next game to grade, if any is left.
    pub fn ungraded(&self) -> Option<Game> {
        Some(self.games[..self.games.len().min(GRADED)].get(self.reviews.len())?.0.main_line())
    }

    /// The level that plays most like them.
    pub fn level(&self) -> Level {
        let levels =
            self.graded().filter_map(|(review, side)| review.level(side)).sorted().collect_vec();
        levels.get(levels.len() / 2).copied().unwrap_or(USUAL)
    }

    fn graded(&self) -> impl Iterator<Item = (&Review, Side)> {
        self.reviews.iter().zip(self.games.iter().map(|it| it.1))
    }

    fn overview(&self) -> Vec<Block> {
        let years = match self.games.iter().filter_map(|it| year_of(&it.0)).minmax().into_option() {
            Some((first, last)) if first < last => format!(", from {first} to {last}"),
            Some((year, _)) => format!(", in {year}"),
            None => String::new(),
        };
        vec![Block::heading(&self.name, plural(self.games.len(), "game") + &years)]
    }

    fn openings(&self, side: Side) -> Vec<Block> {
        let (colour, (count, score)) = (["As Black", "As White"][side.index()], self.score(side));
        let named = self
            .chosen_on(side)
            .into_group_map_by(|it| opening_of(it).unwrap_or("No named opening"));
        let rows =
            named.into_iter().sorted_by_key(|it| (std::cmp::Reverse(it.1.len()), it.0)).take(ROWS);
        let rows = rows.map(|(name, games)| {
            let last = games.iter().filter_map(|it| year_of(it)).max().map(|it| it.to_string());
            let score = share(games.iter().copied(), side).map_or("-".into(), percent);
            vec![name.into(), games.len().to_string(), score, last.unwrap_or_default()]
        });
        let header = ["Opening", "Games", "Score", "Last"].map(String::from).into();
        let note = plural(count, "game")
            + &score.map(|it| format!(", scoring {}", percent(it))).unwrap_or_default();
        let drawn = count - self.chosen_on(side).count();
        let aside = (drawn > 0).then(|| {
            Block::toned(
                Tone::Quiet,
                format!("A given opening, such as XOT, began {drawn} of them."),
            )
        });
        let table =
            (count > drawn).then(|| Block::Table([header].into_iter().chain(rows).collect()));
        [Block::heading(colour, note)].into_iter().chain(table).chain(aside).collect()
    }

    fn book(&self) -> Vec<Block> {
        let recent = &self.games[..self.games.len().min(RECENT)];
        let mut blocks = vec![Block::heading("Where they leave the book", in_last(recent.len()))];
        blocks.extend(slips::commonest(recent).take(ROWS).map(Block::text));
        if blocks.len() == 1 {
            blocks.push(Block::text("They made no move that the opening book faults."));
        }
        blocks
    }

    /// What the graded games show.
    pub fn weaknesses(&self) -> Vec<Block> {
        let (done, all) = (self.reviews.len(), self.games.len().min(GRADED));
        let mut blocks = vec![Block::heading("Where they lose most", in_last(all))];
        if done < all {
            blocks.push(Block::toned(Tone::Quiet, format!("Grading game {} of {all}.", done + 1)));
            return blocks;
        }
        let lost = |phase: usize| {
            let losses = self.graded().filter_map(|(review, side)| review.losses_by_phase(side));
            losses.fold(0.0, |sum, it| sum + it[phase]) / all as f32
        };
        let [opening, midgame, endgame] = [0, 1, 2].map(lost);
        blocks.push(Block::text(format!(
            "In a game, their moves give away this many disks: {opening:.0} in the opening, {midgame:.0} in the midgame and \
             {endgame:.0} in the endgame. They choose most like level {}.",
            self.level()
        )));
        let mistakes = self
            .graded()
            .flat_map(|(review, side)| review.mistakes().filter(move |it| it.side() == side));
        let themes = mistakes.filter_map(|it| it.theme().map(Theme::name)).counts();
        let rows = themes.into_iter().sorted_by_key(|it| (std::cmp::Reverse(it.1), it.0)).take(3);
        let rows = rows.map(|(name, count)| vec![name.into(), count.to_string()]).collect_vec();
        let header = vec!["Theme".into(), "Mistakes".into()];
        blocks.extend((!rows.is_empty()).then(|| Block::Table([vec![header], rows].concat())));
        blocks
    }
}

fn share<'a>(games: impl Iterator<Item = &'a Game>, side: Side) -> Option<f32> {
    let mut results = Results::default();
    games
        .for_each(|game| results.ends.get_mut(result_of(game)).into_iter().for_each(|it| *it += 1));
    results.share([Color::Black, Color::White][side.index()])
}

fn in_last(games: usize) -> String {
    if games == 1 { "in their last game".into() } else { format!("in their last {games} games") }
}
