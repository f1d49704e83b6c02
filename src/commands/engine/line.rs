//! The line that a controller has sent, as the states that our engine ranks.

use parlour_games::State;
use parlour_games::reversi::{Transcript, state_of};

/// The state before each move of a line, and after the last.
pub fn states_of(line: &Transcript) -> Vec<State> {
    let mut states = vec![state_of(line.start())];
    for (at, mv) in line.moves().iter().enumerate() {
        let after = states[at].read_move(&mv.to_string()).and_then(|mv| states[at].play(&mv));
        states.push(after.expect("a line's moves are legal"));
    }
    states
}

pub fn end_of(line: &Transcript) -> State {
    states_of(line).pop().expect("there is at least the start")
}
