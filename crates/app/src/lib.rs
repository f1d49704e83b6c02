//! All that a person can do in parlour, written once for every front end and every platform.
//!
//! Each feature is a folder with its activities, its queries, its words and its tests, and a line
//! in [`features`]. A front end shows the [`screen`] of a [`session`], and passes commands back;
//! a page does both by [`frame`]s.
//! A host supplies the rest: a [`Disk`](store::Disk), a [`Clock`](store::Clock) and a
//! [`Searcher`](session::Searcher).

#![allow(
    missing_docs,
    reason = "only parlour's own hosts use it, so a plain name needs no comment"
)]

// What the features share.
pub mod activity;
pub mod cards;
pub mod exercise;
mod export;
pub mod input;
mod paper;
pub mod screen;
pub mod session;
mod share;
pub mod store;

// The features.
pub mod analysis;
pub mod backup;
pub mod friends;
pub mod history;
pub mod lessons;
pub mod library;
pub mod openings;
pub mod opponent;
pub mod play;
mod practice;
pub mod profiles;
pub mod progress;
pub mod puzzles;
pub mod repertoire;
pub mod review;
mod scoresheet;
mod today;

pub mod features;
pub mod frame;
pub mod home;

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
