//! `games tui`, in a pseudo-terminal.
