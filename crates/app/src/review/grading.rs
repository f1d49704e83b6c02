//! Grading finished games that were never reviewed, so that practice and progress know of them.

use parlour_games::Game;

use crate::activity::{Activity, Answer, Command, Context, Effect, Link, Search};
use crate::screen::{Block, Board, View};

pub struct Grading {
    games: Vec<Game>,
    done: usize,
    /// Where to go afterwards.
    sequel: Option<Link>,
}

impl Grading {
    pub fn new(games: Vec<Game>, sequel: Option<Link>) -> Self {
        Self { games, done: 0, sequel }
    }

    fn go_on(&mut self, cx: &mut Context) {
        let Some(played) = self.games.get(self.done) else {
            cx.push(Effect::Close);
            return cx.effects.extend(self.sequel.take().map(Effect::Go));
        };
        let (number, all) = (self.done + 1, self.games.len());
        cx.note(format!("Looking for your mistakes in game {number} of {all}."));
        let (steps, imposed) = (played.steps().to_vec(), played.imposed);
        cx.search(Search::Review { steps, imposed, deep: false });
    }
}

impl Activity for Grading {
    fn view(&self) -> View {
        let played = self.games.get(self.done);
        let heading = Block::heading(format!("Game {} of {}", self.done + 1, self.games.len()), "");
        let words = [heading].into_iter().chain(played.map(|it| Block::text(it.heading())));
        View {
            board: played.map(|it| Board::picture(it.clone())),
            busy: Some("Grading the moves"),
            ..View::page(&["Grading"], words)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter => {}
            Command::Answer(Answer::Reviewed(Some(review))) => {
                cx.ok(cx.store.keep_review(&self.games[self.done], &review));
                self.done += 1;
            }
            // Whoever stops one search doesn't want the next.
            Command::Answer(Answer::Reviewed(None)) => self.done = self.games.len(),
            _ => return,
        }
        self.go_on(cx);
    }
}
