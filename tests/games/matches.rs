//! `games match`.
