//! An exact Connect Four solver with a built-in opening book.
