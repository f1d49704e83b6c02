//! The sub-commands, one to a file.

pub mod analyze;
pub mod backup;
pub mod bench;
mod computer;
pub mod convert;
pub mod drill;
pub mod engine;
pub mod explore;
pub mod history;
pub mod learn;
pub mod levels;
pub mod library;
pub mod manual;
pub mod matches;
pub mod play;
mod positions;
pub mod practice;
pub mod profiles;
pub mod progress;
pub mod puzzle;
pub mod resume;
pub mod retry;
pub mod review;
pub mod solve;
pub mod today;
