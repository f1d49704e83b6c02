//! What can be asked for in a review.

use crate::screen::{Key, Role, Verb};

pub const BACK: Verb = Verb::new(&["back", "previous"], "go to the move before")
    .on(Key::Left)
    .label("step")
    .role(Role::StepBack);
pub const NEXT: Verb =
    Verb::new(&["next"], "go to the next move").on(Key::Right).label("step").role(Role::StepOn);
pub const EARLIER: Verb = Verb::new(&["earlier"], "go to the mistake before")
    .on(Key::Up)
    .label("mistakes")
    .role(Role::LeapBack);
pub const LATER: Verb = Verb::new(&["later"], "go to the next mistake")
    .on(Key::Down)
    .label("mistakes")
    .role(Role::LeapOn);
pub const SUMMARY: Verb = Verb::new(&["summary"], "go back to the moments that decided the game")
    .on(Key::Home)
    .role(Role::ToStart);
pub const END: Verb =
    Verb::new(&["end"], "go to the final position").on(Key::End).role(Role::ToEnd);
pub const ALL: Verb = Verb::new(&["all"], "show or hide the table of every move's value").key('a');
pub const RETRY: Verb =
    Verb::new(&["retry", "t"], "try to do better than your mistakes").key('r').role(Role::Common);
pub const LEARN: Verb =
    Verb::new(&["learn", "lesson"], "take the lesson on this mistake, or the main one").key('n');
pub const PUZZLES: Verb =
    Verb::new(&["puzzles"], "solve puzzles on this mistake's theme, or the main one").key('z');
pub const LINE: Verb =
    Verb::new(&["line"], "try moves of your own from here, on the analysis board")
        .on(Key::Enter)
        .label("side line");
pub const BEST: Verb =
    Verb::new(&["best"], "try the best move in place of this one").key('b').label("best line");
pub const DEEPER: Verb =
    Verb::new(&["deeper"], "grade the game again, more slowly and surely").key('d');
