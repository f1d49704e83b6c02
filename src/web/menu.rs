//! The menu as the page wants it. It leads with what to do next, whatever was picked last.

use std::time::Duration;

use crate::activity::home::Home;
use crate::activity::view::Block;
use crate::activity::{Activity, Answer, Command, Effect, Effects, Place, Request, Verb, View};

const GO: Verb = Verb::new(&["go"], "take the next step").label("continue");

#[derive(Default)]
pub struct Menu {
    home: Home,
    /// A heading, the advice below it, and where that leads.
    next: Option<(String, String, Place)>,
}

impl Activity for Menu {
    fn view(&self, now: Duration) -> View {
        let mut view = self.home.view(now);
        if let Some((heading, advice, _)) = &self.next {
            view.header = vec![Block::heading(heading, advice)];
            view.offers.push(GO.open());
        }
        view
    }

    fn obey(&mut self, command: Command, now: Duration, out: &mut Effects) {
        match command {
            Command::Pick(_) | Command::Point(_) => Home::default().obey(command, now, out),
            Command::Do(GO, _) => out.list.extend(self.next.clone().map(|it| Effect::Go(it.2))),
            Command::Answer(Answer::Unused) => {
                let advice = "New here? Learn a game from its rules, or just pick one and play.";
                self.next = Some(("Your first lesson".into(), advice.into(), Place::Learn));
            }
            Command::Answer(Answer::Report(report)) => {
                let (heading, step) =
                    (format!("Get better at {}", report.game.name), report.next_step());
                self.next = Some((heading, step.advice, step.place));
            }
            Command::Answer(Answer::Games(ref games)) => {
                // If the last game is unfinished, the menu's own choice is to resume it.
                let last = games.iter().flatten().next().filter(|it| it.outcome.is_some());
                if let Some(saved) = last {
                    out.store(Request::Report(saved.game));
                }
                self.next = None;
                self.home.obey(command, now, out);
            }
            _ => self.home.obey(command, now, out),
        }
    }
}
