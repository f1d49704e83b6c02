//! Gathering what progress is told from.

use anyhow::Result;
use parlour_games::{Game, Kind};

use super::{Saved, Store};
use crate::activity::progress::Report;

/// How many of the latest saves are read, so that a long history slows nothing.
const SAVES: usize = 1000;
/// How many of a game's latest results, or games still to be graded, are looked at.
const RECENT: usize = 30;
/// How many graded games are plotted.
const PLOTTED: u32 = 300;

impl Store {
    /// A report for each of these games.
    pub fn reports(&self, games: &[&'static Kind]) -> Result<Vec<Report>> {
        let saves = self.finished()?;
        games.iter().map(|game| self.report(game, &saves)).collect()
    }

    /// The person's latest finished games of these kinds that were never reviewed.
    pub fn to_grade(&self, games: &[&'static Kind], most: usize) -> Result<Vec<Game>> {
        let saves = self.finished()?.into_iter().filter(|it| games.contains(&it.game));
        let mut waiting = self.waiting(saves.collect::<Vec<_>>().iter())?;
        waiting.truncate(most);
        Ok(waiting)
    }

    /// The latest finished games against the computer. It is the history that names damaged files.
    fn finished(&self) -> Result<Vec<Saved>> {
        let saves = self.games()?.take(SAVES).flatten();
        Ok(saves.filter(|it| it.outcome.is_some() && it.against().is_some()).collect())
    }

    fn waiting<'a>(&self, saves: impl Iterator<Item = &'a Saved>) -> Result<Vec<Game>> {
        let games = saves.take(RECENT).filter_map(|it| it.replay().ok());
        self.unreviewed(games.filter(Game::has_begun).collect())
    }

    fn report(&self, game: &'static Kind, saves: &[Saved]) -> Result<Report> {
        let saves = saves.iter().filter(|it| it.game == game);
        let result = |saved: &Saved| {
            let ((side, level), winner) = (saved.against()?, saved.outcome?.winner());
            Some((level, winner.map_or(0.5, |winner| f64::from(u8::from(winner == side)))))
        };
        let earned = saves.clone().filter(|it| it.help.is_empty());
        let counts = self.card_counts(game)?;
        Ok(Report {
            game,
            record: self.record(game)?,
            ratings: self.ratings(game)?,
            cards: counts.all,
            due: counts.due,
            figures: self.figures(game, PLOTTED)?,
            costs: self.costs(game, Report::GAMES_FOR_THEMES)?,
            results: earned.filter_map(result).take(RECENT).collect(),
            unreviewed: self.waiting(saves)?,
            lessons: self.lessons()?,
            names: self.names()?,
        })
    }
}
