//! Files of which a part is no text.

use std::fs;
use std::path::Path;

use parlour_formats::{read_game, read_position};
use parlour_games::{GAMES as KINDS, Player};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::trees::random_game;
use crate::*;

const NO_TEXT: &str = "this is not text: the file is damaged here, or changes its encoding";
const GAMES: &str = "f5d6c3d3c4f4c5b3c2\r\nf5f6e6\r\n";

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn zeros_or_another_encoding_are_one_error_among_the_games() {
    let (plain, marked) = (GAMES.as_bytes(), utf16(&format!("\u{feff}{GAMES}")));
    for bytes in [
        [plain, &utf16(GAMES)].concat(),
        [plain, &[0; 5000]].concat(),
        [&marked, plain].concat(),
        [&marked, "[Black \"山田 Lévy\"]\n1. F5 D6\n".as_bytes()].concat(),
    ] {
        let error = format!("line 3: game 3: {NO_TEXT}");
        assert_eq!(outline(bytes), ["f5d6c3d3c4f4c5b3c2", "f5f6e6", &error]);
    }
    let holed = outline([plain, &[0; 99], b"\n", plain].concat());
    assert!(holed.len() == 5 && holed[2].ends_with(NO_TEXT) && holed[..2] == holed[3..]);
}

#[test]
fn one_closing_zero_and_asian_words_are_text() {
    for end in ["\0", "きょうのたいきょくはとてもたのしかったです。棋譜は上の通り"]
    {
        assert_eq!(outline(format!("{GAMES}{end}")), outline(GAMES));
    }
}

#[test]
fn a_closing_zero_changes_nothing_before_it() {
    let board = "---------------------------OX------OXX-----O--------------------";
    let rows: Vec<_> = (0..8).map(|row| &board[8 * row..][..8]).collect();
    for text in [
        format!("{WIPE_OUT}\nWhite wins on time"),
        format!("{WIPE_OUT} W+T"),
        "1. f5 d6 2. c3 d3 3. resigns".into(),
        "f5d6c3d3c4\nResult: 0-1".into(),
        "result,moves\n0-1,f5d6c3".into(),
        format!("{board}\nWhite to move"),
        format!("{board}\nO"),
        rows.join("\n"),
        rows.join("\n") + "\nO",
        "1. d1 d2 2. d3 e1 Red wins on time".into(),
        "[Event \"Club\"] 1. d1 d2 2. d3 e1".into(),
        "Red: Ann\nYellow: Bob\n4445 0-1".into(),
    ] {
        let wanted = Ok(text.one_game().expect(&text));
        for end in ["\0", "\0\n", "\r\n\0"] {
            assert_eq!(format!("{text}{end}").one_game(), wanted, "{text}{end:?}");
        }
    }
}

/// Whatever is done to a file, reading it gives games that can be written, or printable errors.
#[test]
fn no_change_to_a_sample_makes_a_reader_panic() {
    const PIECES: &str = "é|将|\u{feff}|🔴|…|½|(|)|(;|;|[|]|{|}|\"|\\|,|:|\n|\r| |\t|$|$1|!|%|#|-|--|+|=|.|1.|0|8|f5|d1|\u{1b}|://";
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite");
    let files = ["cases", "faults"].map(|it| fs::read_dir(folder.join(it)).unwrap());
    let mut paths: Vec<_> = files.into_iter().flatten().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let mut samples: Vec<_> = paths
        .iter()
        .filter_map(|it| fs::read_to_string(it).ok())
        .filter(|it| it.len() < 2000)
        .collect();
    for (kind, seed) in KINDS.iter().flat_map(|kind| (1..4).map(move |seed| (kind, seed))) {
        samples.extend(Format::ALL.iter().filter_map(|it| it.write(&random_game(kind, seed)).ok()));
    }
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    // Set CHANGES to try more.
    for _ in 0..std::env::var("CHANGES").map_or(5000, |rounds| rounds.parse().unwrap()) {
        let mut text = samples.choose(random).unwrap().clone();
        for _ in 0..random.random_range(1..5) {
            let at = text.floor_char_boundary(random.random_range(0..=text.len()));
            let end = text.floor_char_boundary(at + [0, 0, 1, 9].choose(random).unwrap());
            text.replace_range(at..end, PIECES.split('|').choose(random).unwrap());
        }
        let setup = Setup::new(KINDS.choose(random).unwrap());
        let read = std::panic::catch_unwind(|| {
            for game in read_with(&text, &Options::default()) {
                match game {
                    Ok(game) => Format::ALL.iter().for_each(|it| _ = it.write(&game)),
                    Err(error) => assert!(!error.contains(char::is_control)),
                }
            }
            _ = (read_position(&setup, &text), read_game(&setup, &text, [Player::Human; 2], 0));
        });
        assert!(read.is_ok(), "{text:?}");
    }
}
