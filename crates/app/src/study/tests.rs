//! Random studies of every game, written and read back.

use parlour_games::{GAMES, Game, Kind, MARKS, Player, ROOT, Setup, Side};
use parlour_reversi::record::Record;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{Format, read_other_game, split, with_notes, write};
use crate::records::reversi;

/// Text that some format gives a meaning.
const AWKWARD: [&str; 26] = [
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\\",
    ";",
    "\"",
    "&#10;",
    "&",
    "\n",
    "\n\n",
    " ",
    ", ",
    "é",
    "将",
    "%",
    "[%eval 3]",
    "f5 d6 c3 d3 c4",
    "(;GM[2]",
    "[Event \"x\"]",
    "B[f5]",
    "1-0",
    "\u{1b}",
    "good",
];

pub fn random(kind: &'static Kind, seed: u64) -> Game {
    let random = &mut StdRng::seed_from_u64(seed);
    let mut game = Game::new(Setup::new(kind), [Player::Human; 2], seed).unwrap();
    if seed.is_multiple_of(3) {
        game.play(&game.state().moves().choose(random).unwrap()).unwrap();
        let setup = Setup::new(kind).with_position(Some(&game.state().position()));
        game = Game::of(setup.clone().with_option("misere", "true").unwrap_or(setup)).unwrap();
    }
    game.tags.names = [Some("O'Neil \"Al\" 100%".into()), Some("Lévy <b>".into())];
    (game.tags.event, game.tags.date) = (Some("Club; night".into()), Some("2024.05.01".into()));
    let mut nodes = vec![ROOT];
    for _ in 0..random.random_range(0..6) {
        game.go_to(*nodes.choose(random).unwrap());
        for _ in 0..random.random_range(0..90) {
            let Some(mv) = game.state().moves().choose(random) else { break };
            game.play(&mv).unwrap();
            nodes.push(game.at());
        }
    }
    for id in nodes {
        let note = game.note_mut(id);
        if random.random_bool(0.2) {
            note.add_comment(&(0..6).map(|_| *AWKWARD.choose(random).unwrap()).collect::<String>());
        }
        if id != ROOT && random.random_bool(0.3) {
            note.set_lead(Side::First, random.random_range(-64.0..64.0));
            note.set_mark(MARKS.choose(random).unwrap());
        }
    }
    game.main_line()
}

fn read(game: &Kind, text: &str) -> Game {
    if !game.has_records() {
        return read_other_game(text).expect(text);
    }
    with_notes(&Game::from_record(&text.parse::<Record>().expect(text)), text).expect(text)
}

#[test]
fn a_study_reads_back_the_same_from_each_format_that_can_hold_it() {
    for (game, seed) in GAMES.iter().flat_map(|game| (0..60).map(move |seed| (game, seed))) {
        let study = random(game, seed);
        for format in [Format::Pgn, Format::Sgf].into_iter().filter(|it| it.check(game).is_ok()) {
            let text = write(&study, format).unwrap();
            let back = read(game, &text);
            assert!((back.tree(), &back.tags) == (study.tree(), &study.tags), "{text}");
            let file = format!("{text}\n\n{text}\n");
            assert_eq!(split(&file).iter().map(|it| it.trim()).collect::<Vec<_>>(), [&text; 2]);
        }
    }
}

#[test]
fn a_mistyped_tag_of_another_game_is_named() {
    for (name, value) in [("Imposed", "six"), ("Result", "1-O")] {
        let text = format!("[Variant \"connect4\"]\n[{name} \"{value}\"]\n\n1. 4 4");
        let error = read_other_game(&text).expect_err(&text).to_string();
        assert!(error.contains(value), "{error}");
    }
}

#[test]
fn another_game_keeps_the_result_that_its_record_states() {
    for (result, moves, words) in [
        ("1/2-1/2", "4 4", "Drawn by the record"),
        ("Red resigns", "4 4", "Yellow won by the record"),
        ("*", "4 4 0-1", "Yellow won by the record"),
        ("0-1", "4 4 3 3 2 2 1", "Yellow won by the record (on the board: Red won)"),
        ("1-0", "4 4 3 3 2 2 1", "Red won"),
    ] {
        let text = format!("[Variant \"connect4\"]\n[Result \"{result}\"]\n\n{moves}");
        let study = read_other_game(&text).unwrap();
        assert_eq!(study.main_line().result(), words);
        assert_eq!(read_other_game(&write(&study, Format::Pgn).unwrap()).unwrap(), study);
    }
    assert!(read_other_game("[Variant \"connect4\"]\n[Result \"1-0\"]\n\n4 4 0-1").is_err());
}

#[test]
fn ggf_keeps_the_main_line_and_its_values() {
    let values = |study: &Game| -> Vec<_> {
        let tree = study.tree();
        tree.main_line().map(|id| (tree.mv(id).to_owned(), tree.note(id).value)).collect()
    };
    for seed in 0..40 {
        let study = random(reversi(), seed);
        let back = read(reversi(), &write(&study, Format::Ggf).unwrap());
        assert_eq!((values(&back), &back.tags), (values(&study), &study.tags));
    }
}

#[test]
fn other_programs_notes_are_read() {
    let wanted = "\n1. f5! {[%eval +1] one line} 1... d6\n(1... f6?! {why} 2. e6)\n2. c3\n*";
    for text in [
        "[Event \"?\"]\r\n1.F5 $1 {one\r\nline [%eval 1.0]} D6 ({why} 1...F6 $6 2.E6) 2.C3 *",
        "(;GM[2]FF[4];C[one \\\nline]B[fe]TE[1]V[1](;W[df];B[cc])(;W[ff]DO[]C[why];B[ef]))",
        "(;FF[4]SZ[8];B[fd]C[one line]TE[1]V[1](;W[dc];B[cf])(;W[fc]DO[]C[why];B[ec]))",
    ] {
        let written = write(&read(reversi(), text), Format::Pgn).unwrap();
        assert!(written.ends_with(wanted), "{written}");
    }
}

#[test]
fn a_bad_side_line_is_named() {
    let text = "[Event \"x\"]\n1. f5 d6 (1... a1) *";
    let error = with_notes(&Game::from_record(&text.parse().unwrap()), text).unwrap_err();
    assert!(error.to_string().starts_with("move 2: a1"), "{error}");
}
