//! Waiting for the computer at the console.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use parlour_games::{Player, Playthrough, Ranking, Task, Thought};

use crate::interrupt::Interrupt;

/// How long thinking goes on between two lines of progress, and before the first.
const PROGRESS_EVERY: Duration = Duration::from_millis(500);
/// How long Ctrl-C may go unnoticed.
const POLL_EVERY: Duration = Duration::from_millis(20);

/// Thinks about an unfinished game, and returns the answer. Ctrl-C brings it at once.
pub fn think(game: &mut Playthrough, task: Task) -> Thought {
    // With no person in the game there is no prompt to quit at, so Ctrl-C must go on quitting.
    let interrupt = game.players().contains(&Player::Human).then(Interrupt::catch);
    let (mut known, mut last_said) = (None::<Ranking>, Instant::now());
    game.think(task);
    let interrupted = || interrupt.as_ref().is_some_and(Interrupt::happened);
    let answer = loop {
        match game.poll(POLL_EVERY) {
            Some(Thought::Progress(ranking)) => known = Some(ranking),
            Some(answer) => break answer,
            None => {}
        }
        if interrupted() {
            game.hurry();
        } else if last_said.elapsed() >= PROGRESS_EVERY {
            last_said = Instant::now();
            let depth = known.as_ref().map(|ranking| format!(" {} moves ahead", ranking.depth));
            aside(&format!("Thinking{}... (Ctrl-C stops)", depth.unwrap_or_default()));
        }
    };
    if interrupted() {
        // Ends the line on which the terminal has echoed ^C.
        aside("");
    }
    answer
}

/// A line for the terminal only. A bar would be redrawn, which a screen reader can't follow.
fn aside(line: &str) {
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "{line}");
    }
}
