//! Tests that drive the real program, one module to a topic.

mod coach;
mod matches;
mod protocols;
mod records;
mod reversi_solver;
mod screen;
mod solved_games;
mod support;
