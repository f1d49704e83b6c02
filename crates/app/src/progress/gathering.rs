//! Gathering what progress is told from.

use anyhow::Result;
use parlour_games::Kind;

use super::Report;
use crate::history::Strength;
use crate::store::{Saved, Store};

/// How many graded games are plotted.
const PLOTTED: u32 = 300;

impl Store {
    /// A report for each of these games.
    pub fn reports(&self, games: &[&'static Kind]) -> Result<Vec<Report>> {
        let saves = self.finished_games()?;
        games.iter().map(|game| self.report(game, &saves)).collect()
    }

    fn report(&self, game: &'static Kind, saves: &[Saved]) -> Result<Report> {
        let saves = saves.iter().filter(|it| it.game == game);
        let counts = self.card_counts(game)?;
        Ok(Report {
            game,
            record: self.record(game)?,
            ratings: self.ratings(game)?,
            cards: counts.all,
            due: counts.due,
            figures: self.figures(game, PLOTTED)?,
            costs: self.costs(game, Report::GAMES_FOR_THEMES)?,
            strength: Strength::from_games(game, saves.clone()),
            unreviewed: self.ungraded(saves)?,
            lessons: self.lessons()?,
            names: self.names()?,
        })
    }
}
