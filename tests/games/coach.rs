//! `games review` and `games retry`.
