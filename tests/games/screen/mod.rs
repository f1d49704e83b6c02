//! `games tui`, in a pseudo-terminal. The tests wait for what the screen shows, never for a time.

#![cfg(unix)]

mod looks;
mod playing;
mod restoring;
mod reviewing;
mod starting;
mod window;

/// The shortest game of Reversi: Black wins it 13 - 0.
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";
/// After these moves Black must pass, and White has e3 and f6.
const PASS: &str = "d3c3b3b2f5a3a1c1";
/// A game of Tic-tac-toe that O throws away with its first move.
const THROWN: &str = "5219734";

const ESC: &str = "\x1b";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
