//! Opening the activities that begin from what is stored.

use anyhow::{Context, Result};
use parlour_games::{Game, Kind, Player, quote};

use super::{Host, Saved};
use crate::activity::course::{Class, Contents, Courses, Lesson, Origin};
use crate::activity::history::History;
use crate::activity::new_game::NewGame;
use crate::activity::play::Play;
use crate::activity::review::Review;
use crate::activity::{Activity, Place};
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
                self.resume(&found.context("there is no unfinished game to resume")?)?
            }
            Place::Saved { ref name, wants_review } => {
                let mut games = self.store.games()?.flatten();
                let saved = games.find(|saved| saved.name() == *name);
                let saved = saved.with_context(|| format!("there is no game {}", quote(name)))?;
                if (wants_review || saved.outcome.is_some()) && saved.moves().next().is_some() {
                    Box::new(Review::new(self.store.to_review(&saved)?))
                } else {
                    self.resume(&saved)?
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
    ) -> Result<Game> {
        let found = self.store.latest(kind, |saved| saved.moves().next().is_some(), damaged)?;
        let of_kind = kind.map(|kind| format!(" of {}", kind.name)).unwrap_or_default();
        let saved = found.with_context(|| format!("no game{of_kind} has been played yet"))?;
        self.store.to_review(&saved)
    }

    /// A game that is open elsewhere is refused here, so that the command fails.
    fn resume(&self, saved: &Saved) -> Result<Box<dyn Activity>> {
        self.store.take_up(&mut saved.slot())?;
        Ok(Box::new(Play::resume(saved.replay()?, saved.slot())))
    }
}

fn class(game: &Kind, id: &str, origin: Origin) -> Result<Box<dyn Activity>> {
    let lesson = Lesson::named(game, id).context("there is no such lesson")?;
    Ok(Box::new(Class::open(lesson, origin)))
}
