//! `games convert`, and the formats of Reversi records.
