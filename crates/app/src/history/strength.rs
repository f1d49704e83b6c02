//! A person's rating from their games against the levels, and whom they should play next.

use anyhow::Result;
use parlour_games::{Kind, Level};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use crate::store::{Saved, Store};

pub const SCALE: &str = "Ratings are on parlour's own scale.";

/// A newcomer starts with the rating of this level.
pub const FIRST_LEVEL: Level = Level::new(3).unwrap();
/// How unsure a level's rating is, against a person.
const LEVEL_DEVIATION: f64 = 50.0;
/// How much less sure a rating grows with each game, so that it follows a person who improves.
const DRIFT: f64 = 25.0;
/// A rating that is less sure than this is still settling.
const SETTLED: f64 = 130.0;
/// A long run of losses would otherwise go on to below 0.
const LOWEST: f64 = 100.0;

#[derive(Clone, Debug)]
pub struct Strength {
    /// The rating at the start, and after each game.
    pub ratings: Vec<f32>,
    pub is_settled: bool,
    /// The level to play next, and whether it is the one nearest to the rating.
    pub next: Level,
    is_even: bool,
}

impl Strength {
    /// From those of these games that count, if any does. The last played is first.
    pub fn from_games<'a>(game: &Kind, saves: impl IntoIterator<Item = &'a Saved>) -> Option<Self> {
        let result = |saved: &Saved| {
            let ((side, level), winner) = (saved.against()?, saved.outcome?.winner());
            let end = |winner| if winner == side { Outcomes::WIN } else { Outcomes::LOSS };
            Some((level, winner.map_or(Outcomes::DRAW, end)))
        };
        let earned = saves.into_iter().filter(|it| it.game == game && it.help.is_empty());
        let mut results: Vec<_> = earned.filter_map(result).collect();
        results.reverse();
        Self::after(game, &results)
    }

    fn after(game: &Kind, results: &[(Level, Outcomes)]) -> Option<Self> {
        let rating = |level: Level| f64::from(level.rating(game));
        let mut own = GlickoRating { rating: rating(FIRST_LEVEL), ..GlickoRating::new() };
        let mut ratings = vec![own.rating as f32];
        for (level, outcome) in results {
            let other = GlickoRating { rating: rating(*level), deviation: LEVEL_DEVIATION };
            own = glicko(&own, &other, outcome, &GlickoConfig { c: DRIFT }).0;
            own.rating = own.rating.max(LOWEST);
            ratings.push(own.rating.round() as f32);
        }
        let nearest = Level::all().min_by_key(|&it| (rating(it) - own.rating).abs() as u32)?;
        // A rating lags behind, but a win should never lead to a weaker opponent, nor a loss to a
        // stronger one.
        let next = match *results.last()? {
            (last, Outcomes::WIN) => nearest.max(last),
            (last, Outcomes::LOSS) => nearest.min(last),
            (_, Outcomes::DRAW) => nearest,
        };
        Some(Self { ratings, is_settled: own.deviation < SETTLED, next, is_even: next == nearest })
    }

    pub fn points(&self) -> i32 {
        self.ratings[self.games()] as i32
    }

    pub fn games(&self) -> usize {
        self.ratings.len() - 1
    }

    /// Such as `Your rating is 1130, and still settling. Level 4 would be an even match.`
    pub fn summary(&self) -> String {
        let settling = if self.is_settled { "" } else { ", and still settling" };
        format!("Your rating is {}{settling}. {}", self.points(), self.advice())
    }

    /// The same, with what the last game did to it.
    pub fn news(&self) -> String {
        let change = self.points() - self.ratings[self.games() - 1] as i32;
        format!("Your rating is now {} ({change:+}). {}", self.points(), self.advice())
    }

    fn advice(&self) -> String {
        match self.is_even {
            true => format!("Level {} would be an even match.", self.next),
            false => format!("Try level {} again.", self.next),
        }
    }
}

impl Store {
    pub fn strength(&self, game: &Kind) -> Result<Option<Strength>> {
        Ok(Strength::from_games(game, &self.finished_games()?))
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::{GAMES, reversi};
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_win_never_lowers_the_rating_or_the_next_level_and_a_loss_never_raises_them() {
        for &game in GAMES {
            assert!(Strength::after(game, &[]).is_none());
            for level in Level::all() {
                let [won, lost] = [Outcomes::WIN, Outcomes::LOSS]
                    .map(|outcome| Strength::after(game, &[(level, outcome)]).unwrap());
                assert!(won.ratings.is_sorted() && won.next >= level, "{won:?}");
                assert!(lost.ratings.iter().rev().is_sorted() && lost.next <= level, "{lost:?}");
                assert!(won.points() > lost.points() && !won.is_settled);
            }
        }
    }

    #[test]
    fn a_player_who_takes_the_advice_finds_their_own_level() {
        let (game, mut random) = (reversi::kind(), StdRng::seed_from_u64(1));
        for own in Level::all().skip(1) {
            let (mut results, mut next) = (Vec::new(), FIRST_LEVEL);
            for _ in 0..40 {
                let gap = f64::from(next.rating(game)) - f64::from(own.rating(game));
                let wins = random.random_bool(1.0 / (1.0 + 10_f64.powf(gap / 400.0)));
                results.push((next, if wins { Outcomes::WIN } else { Outcomes::LOSS }));
                next = Strength::after(game, &results).unwrap().next;
            }
            assert!(next.number().abs_diff(own.number()) <= 1, "{next} for {own}");
            assert!(Strength::after(game, &results).unwrap().is_settled);
        }
    }
}
