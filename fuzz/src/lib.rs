//! The binary's protocol readers, compiled from its own source files.

#![allow(dead_code, reason = "the targets use only a part of each file")]

#[path = "../../src/commands"]
mod commands {
    pub mod computer;
    pub mod engine {
        pub mod clock;
        pub mod gtp;
        pub mod inbox;
        pub mod nboard;
        pub mod thinker;
    }
}

use std::io::{self, Cursor};

use parlour_games::{Level, Limits, Resources};

use crate::commands::computer::Computer;
use crate::commands::engine::inbox::Inbox;
use crate::commands::engine::thinker::Thinker;
pub use crate::commands::engine::{gtp, nboard};

/// Lets an engine answer `input`, and checks that it says nothing unprintable.
pub fn converse(input: &[u8], serve: impl Fn(Thinker, Inbox, &mut Vec<u8>) -> io::Result<()>) {
    let computer =
        Computer::new(Level::BEST, Limits::NONE.depth(1), Resources::default().hash_mb(1), true);
    let thinker = Thinker { computer, seed: 0 };
    let mut output = Vec::new();
    serve(thinker, Inbox::new(Cursor::new(input.to_vec())), &mut output).unwrap();
    assert!(!String::from_utf8(output).unwrap().contains(|c: char| c.is_control() && c != '\n'));
}
