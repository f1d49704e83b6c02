//! The menu as the page wants it. It leads with what to do next, whatever was picked last.

use std::time::Duration;

use parlour_app::activity::{Activity, Command, Context, Effect, Link, Message};
use parlour_app::home::Home;
use parlour_app::screen::{Block, Verb, View};

const GO: Verb = Verb::new(&["go"], "take the next step").label("continue");

#[derive(Default)]
pub struct Menu {
    home: Home,
    /// A heading, the advice below it, and where that leads.
    next: Option<(String, String, Link)>,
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

    fn obey(&mut self, command: Command, now: Duration, cx: &mut Context) {
        match command {
            Command::Pick(_) | Command::Point(_) => Home::default().obey(command, now, cx),
            Command::Do(GO, _) => cx.effects.extend(self.next.clone().map(|it| Effect::Go(it.2))),
            Command::Enter => {
                self.next = next(cx);
                self.home.obey(command, now, cx);
                // The page has a welcome of its own.
                cx.effects.retain(|it| !matches!(it, Effect::Tell(Message::Note(_))));
            }
            _ => self.home.obey(command, now, cx),
        }
    }
}

fn next(cx: &mut Context) -> Option<(String, String, Link)> {
    if cx.store.is_unused() {
        let advice = "New here? Learn a game from its rules, or just pick one and play.";
        return Some(("Your first lesson".into(), advice.into(), Link::to(["learn"])));
    }
    // If the last game is unfinished, the menu's own choice is to resume it.
    let last = cx.store.games().ok()?.flatten().next().filter(|it| it.outcome.is_some())?;
    let step = cx.ok(cx.store.reports(&[last.game]))?.pop()?.next_step();
    Some((format!("Get better at {}", last.game.name), step.advice, step.link))
}
