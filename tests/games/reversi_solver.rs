//! Exact Reversi endgames.
