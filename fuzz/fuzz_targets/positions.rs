//! Any text as a position, as a list of moves and as a line typed at the prompt, in every game.

#![no_main]

use parlour_games::{GAMES, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &game in GAMES {
        let setup = Setup::new(game);
        if let Ok(state) = parlour_formats::read_position(&setup, text) {
            assert_eq!(setup.read_position(&state.position()).unwrap(), state);
        }
        let start = setup.start(0).unwrap();
        let _ = start.respond(&[], text);
        if let Ok(moves) = start.read_moves(text) {
            moves.iter().try_fold(start, |state, mv| state.play(mv)).unwrap();
        }
    }
});
