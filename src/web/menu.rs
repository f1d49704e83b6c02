//! The menu as the page wants it: its choice stays on what to do next, and not on what was picked.

use std::time::Duration;

use crate::activity::home::Home;
use crate::activity::{Activity, Command, Effects, View};

#[derive(Default)]
pub struct Menu(Home);

impl Activity for Menu {
    fn view(&self, now: Duration) -> View {
        self.0.view(now)
    }

    fn obey(&mut self, command: Command, now: Duration, out: &mut Effects) {
        match command {
            Command::Pick(_) | Command::Point(_) => Home::default().obey(command, now, out),
            _ => self.0.obey(command, now, out),
        }
    }
}
