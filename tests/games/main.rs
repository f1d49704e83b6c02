//! Tests that drive the real program, one module to a topic.

mod coach;
mod command_line;
mod console;
mod courses;
mod docs;
mod keeping;
mod library;
mod master;
mod matches;
mod nim;
mod promises;
mod protocols;
mod pty;
mod records;
mod reversi;
mod reversi_solver;
mod saves;
mod screen;
mod searching;
mod solved_games;
mod study;
mod support;
mod terminal;
mod training;
mod transcripts;
mod web;
