//! Opening puzzles, practice and progress.

use anyhow::{Context, Error, Result, anyhow};
use parlour_games::coach::Theme;
use parlour_games::{GAMES, Kind, quote};

use super::Host;
use crate::activity::exercise::{Exercise, Practice, Puzzles};
use crate::activity::grading::Grading;
use crate::activity::progress::Standing;
use crate::activity::signpost::Signpost;
use crate::activity::{Activity, Card, Place, percent, plural};
use crate::puzzles::{Puzzle, Record, Tally};

/// The most cards in one sitting.
const CARDS: usize = 20;
/// The most games that are graded before it.
const GRADED: usize = 3;

type Damaged<'a> = &'a mut dyn FnMut(Error);

/// One game, or with `None`, all.
pub fn kinds(game: Option<&'static Kind>) -> Vec<&'static Kind> {
    game.map_or(GAMES.into(), |game| vec![game])
}

fn solved(Tally { tried, solved }: Tally) -> String {
    if tried == 0 { "-".into() } else { format!("{solved} of {tried}") }
}

fn rating(record: &Record) -> String {
    if record.puzzles.is_empty() { "-".into() } else { record.points().to_string() }
}

impl Host {
    /// A run of these puzzles. They can be solved even where no record can be kept.
    pub fn puzzles(
        &self,
        puzzles: Vec<Puzzle>,
        theme: Option<Theme>,
        seed: u64,
        damaged: Damaged,
    ) -> Result<Box<dyn Activity>> {
        let record = puzzles.first().map(|it| self.record(it.game, damaged));
        let source = record.and_then(|record| Puzzles::new(puzzles, theme, record, seed));
        Ok(Box::new(Exercise::new(source.context("there is no such puzzle")?)))
    }

    pub(super) fn puzzle_games(&self, damaged: Damaged) -> Box<dyn Activity> {
        let words = "Each puzzle comes from a game between two of the computer's levels, and has \
                     one good move. Its rating is an estimate, from which levels solve it.";
        let columns = ["Game", "Puzzles", "Solved", "Your rating"];
        let mut page = Signpost::new(&["Puzzles"], words, &columns);
        let records = GAMES.iter().map(|game| self.store.record(game)).collect::<Result<Vec<_>>>();
        let mut records = records.map_err(damaged).unwrap_or_default().into_iter();
        for &game in GAMES {
            let (record, all) = (records.next().unwrap_or_default(), Puzzle::all(game).count());
            let cells =
                [game.name.into(), all.to_string(), solved(record.total()), rating(&record)];
            page.add(cells.into(), "", Place::Puzzles(game, None));
        }
        Box::new(page)
    }

    pub(super) fn puzzle_themes(&self, game: &'static Kind, damaged: Damaged) -> Box<dyn Activity> {
        let title = [game.name, "Puzzles", "Themes"];
        let mut page = Signpost::new(&title, "Choose a theme.", &["Theme", "Puzzles", "Solved"]);
        let (record, all) = (self.record(game, damaged), Puzzle::all(game).collect::<Vec<_>>());
        for theme in [None].into_iter().chain(Theme::of(game).iter().copied().map(Some)) {
            let puzzles = all.iter().filter(|it| theme.is_none_or(|theme| it.has(theme)));
            let (count, tally) =
                (puzzles.clone().count(), Tally::sum(puzzles.map(|it| record.of(it))));
            if count > 0 {
                let name = theme.map_or("Any theme", Theme::name);
                let cells = vec![name.into(), count.to_string(), solved(tally)];
                page.add(cells, theme.map_or("", Theme::advice), Place::Puzzles(game, theme));
            }
        }
        Box::new(page)
    }

    /// The cards that are due, once the mistakes of the latest games are among them.
    pub(super) fn practice(
        &self,
        game: Option<&'static Kind>,
        damaged: Damaged,
    ) -> Result<Box<dyn Activity>> {
        match self.store.to_grade(&kinds(game), GRADED)? {
            games if games.is_empty() => self.cards(game, damaged),
            games => Ok(Box::new(Grading::new(games, Some(Place::Cards(game))))),
        }
    }

    pub(super) fn cards(
        &self,
        game: Option<&'static Kind>,
        damaged: Damaged,
    ) -> Result<Box<dyn Activity>> {
        let (mut cards, mut due, mut waits) = (Vec::new(), 0, Vec::new());
        for game in kinds(game) {
            cards.extend(self.store.due_cards(game, (CARDS - cards.len()) as u32)?);
            let counts = self.store.card_counts(game)?;
            due += counts.due;
            waits.extend(counts.wait);
        }
        let mut unreadable = |card: &Card| {
            damaged(anyhow!("the card {} can't be read, and was passed over", quote(&card.key)));
        };
        if let Some(practice) = Practice::new(cards, due, &mut unreadable) {
            return Ok(Box::new(Exercise::new(practice)));
        }
        let sequel = match waits.into_iter().min() {
            Some(seconds) => format!("The next card comes back in {}.", roughly(seconds)),
            None => "Your mistakes against the computer, the puzzles that you miss and the \
                     openings that you drill become cards, which come back here."
                .into(),
        };
        Ok(Box::new(Signpost::new(&["Practice"], format!("Nothing is due. {sequel}"), &[])))
    }

    pub(super) fn progress(&self, game: Option<&'static Kind>) -> Result<Box<dyn Activity>> {
        let mut reports = self.store.reports(&kinds(game))?;
        if let Some(report) = reports.pop_if(|_| game.is_some()) {
            return Ok(Box::new(Standing::new(report)));
        }
        let columns = ["Game", "Puzzle rating", "Accuracy", "Even level", "Cards due"];
        let words = "Choose a game, to see its plots and your next step.";
        let mut page = Signpost::new(&["Progress"], words, &columns);
        for it in reports {
            let accuracy = it.accuracy().map_or("-".into(), percent);
            let level = it.even_level().map_or("-".into(), |it| it.to_string());
            let cells =
                [it.game.name.into(), rating(&it.record), accuracy, level, it.due.to_string()];
            page.add(cells.into(), it.next_step().advice, Place::Progress(Some(it.game)));
        }
        Ok(Box::new(page))
    }

    fn record(&self, game: &Kind, damaged: Damaged) -> Record {
        self.store.record(game).map_err(damaged).unwrap_or_default()
    }
}

/// A wait, in the largest unit that it fills.
fn roughly(seconds: u64) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let (length, unit) = units.into_iter().find(|it| seconds >= it.0).unwrap_or(units[2]);
    plural(((seconds + length / 2) / length).max(1) as usize, unit)
}
