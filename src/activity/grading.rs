//! Grading finished games that were never reviewed, so that practice and progress know of them.

use parlour_games::Game;
use std::time::Duration;

use super::view::{Block, Board, Role};
use super::{Activity, Answer, Command, Effect, Effects, Place, Request, Search, View};

pub struct Grading {
    games: Vec<Game>,
    done: usize,
    /// Where to go afterwards.
    sequel: Option<Place>,
}

impl Grading {
    pub fn new(games: Vec<Game>, sequel: Option<Place>) -> Self {
        Self { games, done: 0, sequel }
    }

    fn go_on(&mut self, out: &mut Effects) {
        let Some(played) = self.games.get(self.done) else {
            out.push(Effect::Close);
            if let Some(place) = self.sequel.take() {
                out.push(Effect::Go(place));
            }
            return;
        };
        let (number, all) = (self.done + 1, self.games.len());
        out.note(format!("Looking for your mistakes in game {number} of {all}."));
        let (steps, imposed) = (played.steps().to_vec(), played.imposed);
        out.search(Search::Review { steps, imposed, deep: false });
    }
}

impl Activity for Grading {
    fn view(&self, _: Duration) -> View {
        let played = self.games.get(self.done);
        let heading = Block::heading(format!("Game {} of {}", self.done + 1, self.games.len()), "");
        View {
            title: vec!["Grading".into()],
            board: played.map(|it| Board::new(it.clone(), Role::Picture)),
            body: [heading].into_iter().chain(played.map(|it| Block::text(it.heading()))).collect(),
            busy: Some("Grading the moves"),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        match command {
            Command::Enter => {}
            Command::Answer(Answer::Reviewed(Some(review))) => {
                out.store(Request::KeepReview(Box::new(self.games[self.done].clone()), review));
                self.done += 1;
            }
            // Whoever stops one search doesn't want the next.
            Command::Answer(Answer::Reviewed(None)) => self.done = self.games.len(),
            _ => return,
        }
        self.go_on(out);
    }
}
