//! Opening the activities that begin from what is stored.

use anyhow::{Context, Result};
use parlour_games::{Kind, Player, quote};

use super::Host;
use crate::activity::course::{Class, Contents, Courses, Lesson, Origin};
use crate::activity::history::History;
use crate::activity::new_game::NewGame;
use crate::activity::play::Play;
use crate::activity::review::Review;
use crate::activity::{Activity, Place, Played};
use crate::puzzles::Puzzle;

impl Host {
    /// The activity at a place. Files that had to be passed over on the way go to `damaged`.
    pub fn open(
        &self,
        place: &Place,
        damaged: &mut dyn FnMut(anyhow::Error),
    ) -> Result<Box<dyn Activity>> {
        Ok(match *place {
            Place::Learn => Box::new(Courses::default()),
            Place::Study(ref room) => self.open_room(room)?,
            Place::Course(game, None) => Box::new(Contents::new(game)),
            Place::Course(game, Some(id)) => class(game, id, Origin::Command)?,
            Place::Lesson(game, id) => class(game, id, Origin::Link)?,
            Place::History => Box::new(History::default()),
            Place::NewGame(game) => {
                let settings = self.store.settings().map_err(damaged).unwrap_or_default();
                Box::new(NewGame::new(game, settings.players_on_screen(game), rand::random()))
            }
            Place::Match(game, level) => {
                let players = [Player::Human, Player::Computer(level)];
                Box::new(NewGame::new(game, players, rand::random()))
            }
            Place::PuzzleGames => self.puzzle_games(damaged),
            Place::PuzzleThemes(game) => self.puzzle_themes(game, damaged),
            Place::Puzzles(game, theme) => {
                self.puzzles(Puzzle::of(game, theme), theme, rand::random(), damaged)?
            }
            Place::Practice(game) => self.practice(game, damaged)?,
            Place::Cards(game) => self.cards(game, damaged)?,
            Place::Progress(game) => self.progress(game)?,
            Place::Resume(kind) => {
                let found = self.store.latest(kind, |saved| saved.outcome.is_none(), damaged)?;
                let (played, slot) = found.context("there is no unfinished game to resume")?;
                Box::new(Play::resume(played, slot))
            }
            Place::Saved { ref name, wants_review } => {
                let mut games = self.store.games()?.flatten();
                let saved = games.find(|saved| saved.name() == *name);
                let saved = saved.with_context(|| format!("there is no game {}", quote(name)))?;
                let played = saved.replay()?;
                if (wants_review || played.is_over()) && played.length() > 0 {
                    self.store.note_review(&played, &saved.slot());
                    Box::new(Review::new(played))
                } else {
                    Box::new(Play::resume(played, saved.slot()))
                }
            }
            Place::Review => Box::new(Review::new(self.last_played(None, damaged)?)),
            Place::Retry => {
                Box::new(Review::for_retry(self.last_played(None, damaged)?, None, None))
            }
        })
    }

    /// The last game that has a move in it, to be reviewed.
    pub fn last_played(
        &self,
        kind: Option<&'static Kind>,
        damaged: &mut dyn FnMut(anyhow::Error),
    ) -> Result<Played> {
        let found = self.store.latest(kind, |saved| saved.moves().next().is_some(), damaged)?;
        let of_kind = kind.map(|kind| format!(" of {}", kind.name)).unwrap_or_default();
        let (played, slot) =
            found.with_context(|| format!("no game{of_kind} has been played yet"))?;
        self.store.note_review(&played, &slot);
        Ok(played)
    }
}

fn class(game: &Kind, id: &str, origin: Origin) -> Result<Box<dyn Activity>> {
    let lesson = Lesson::named(game, id).context("there is no such lesson")?;
    Ok(Box::new(Class::open(lesson, origin)))
}
