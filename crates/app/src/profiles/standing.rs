//! How one person is getting on, in one row.

use anyhow::Result;
use jiff::civil::Date;
use parlour_games::coach::Theme;
use parlour_games::{GAMES, Kind};

use crate::progress::Report;
use crate::puzzles::Tally;
use crate::screen::safe;
use crate::store::{Profile, Store};

pub struct Standing {
    pub profile: Profile,
    /// The games against the computer that count, and how many of them were won.
    pub games: [usize; 2],
    pub lessons: usize,
    pub puzzles: Tally,
    pub streak: usize,
    /// What their reviews name most, in the game that they last worked at.
    pub theme: Option<Theme>,
    pub last_day: Option<Date>,
}

impl Standing {
    pub const COLUMNS: [&str; 7] =
        ["Name", "Won", "Lessons", "Puzzles", "Streak", "Last seen", "To work on"];

    /// That of each profile. One whose data can't be read is passed to `failed`, and has no figures.
    pub fn all(store: &Store, mut failed: impl FnMut(anyhow::Error)) -> Result<Vec<Self>> {
        let standing = |profile: Profile| {
            let (games, lessons, puzzles, streak, theme, last_day) = Default::default();
            let mut it = Self { profile, games, lessons, puzzles, streak, theme, last_day };
            it.gather(&store.of(it.profile.number)).unwrap_or_else(&mut failed);
            it
        };
        Ok(store.profiles()?.into_iter().map(standing).collect())
    }

    fn gather(&mut self, store: &Store) -> Result<()> {
        let (finished, last) = (store.finished_games()?, store.games()?.flatten().next());
        let finished: Vec<_> = finished.into_iter().filter(|it| it.help.is_empty()).collect();
        let won = finished
            .iter()
            .filter(|it| it.outcome.and_then(|it| it.winner()) == it.against().map(|it| it.0));
        self.games = [finished.len(), won.count()];
        self.lessons = store.lessons()?.0.len();
        let totals = GAMES.iter().map(|game| Ok(store.record(game)?.total()));
        self.puzzles = Tally::sum(totals.collect::<Result<Vec<_>>>()?);
        self.streak = store.streak()?.0;
        let played = last.as_ref().map(|it| store.clock.zone().to_datetime(it.started).date());
        self.last_day = store.last_day()?.max(played);
        let costs = |game: &Kind| store.costs(game, Report::GAMES_FOR_THEMES);
        let game = store.last_learnt()?.or(last.map(|it| it.game));
        self.theme = game.map(costs).transpose()?.and_then(|it| Some(it.first()?.theme));
        Ok(())
    }

    /// One for each of the [`COLUMNS`](Self::COLUMNS). What there is none of is empty.
    pub fn cells(&self) -> [String; 7] {
        let count = |count: usize| if count > 0 { count.to_string() } else { String::new() };
        let share = |part: usize, whole: usize| {
            if whole > 0 { format!("{part} of {whole}") } else { String::new() }
        };
        [
            safe(&self.profile.name),
            share(self.games[1], self.games[0]),
            count(self.lessons),
            share(self.puzzles.solved as usize, self.puzzles.tried as usize),
            count(self.streak),
            self.last_day.map(|it| it.strftime("%-d %b %Y").to_string()).unwrap_or_default(),
            self.theme.map_or("", Theme::name).into(),
        ]
    }
}
