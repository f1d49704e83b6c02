//! `games engine`: GTP and NBoard.
