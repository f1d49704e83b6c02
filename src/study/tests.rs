//! Random studies of every game, written and read back.

use parlour_games::{GAMES, Kind, Player, Playthrough, Setup};
use parlour_reversi::record::Record;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::tree::{MARKS, Note, ROOT, Token};
use super::{Format, Study, Tags, read_other_game, split};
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

impl Study {
    pub fn random(game: &'static Kind, seed: u64) -> Self {
        let random = &mut StdRng::seed_from_u64(seed);
        let mut start = Playthrough::new(Setup::new(game), [Player::Human; 2], seed).unwrap();
        if seed.is_multiple_of(3) {
            start.play(&start.state().moves().choose(random).unwrap()).unwrap();
            let mut setup = Setup::new(game).with_position(Some(&start.state().position()));
            setup = setup.clone().with_option("misere", "true").unwrap_or(setup);
            start = Playthrough::new(setup, [Player::Human; 2], seed).unwrap();
        }
        let names = [Some("O'Neil \"Al\" 100%".into()), Some("Lévy <b>".into())];
        let (event, date) = (Some("Club; night".into()), Some("2024.05.01".into()));
        let mut study = Self::new(&start, Tags { names, event, date, ..Tags::default() });
        let (tree, mut nodes) = (&mut study.tree, vec![ROOT]);
        for _ in 0..random.random_range(0..6) {
            let mut at = *nodes.choose(random).unwrap();
            for _ in 0..random.random_range(0..90) {
                let Some(mv) = tree[at].state.moves().choose(random) else { break };
                at = tree.add(at, &mv).unwrap();
                nodes.push(at);
            }
        }
        for id in nodes {
            let note = &mut tree[id].note;
            if random.random_bool(0.2) {
                note.add_comment(
                    &(0..6).map(|_| *AWKWARD.choose(random).unwrap()).collect::<String>(),
                );
            }
            if id != ROOT && random.random_bool(0.3) {
                note.set_value(random.random_range(-64.0..64.0));
                note.set_mark(MARKS.choose(random).unwrap());
            }
        }
        study
    }

    /// All that it holds, in a form that can be compared.
    pub fn contents(&self) -> (String, Tags, Vec<(String, Note)>) {
        let token = |token| match token {
            Token::Move(id) => (self.tree.mv(id).to_string(), self.tree[id].note.clone()),
            bracket => (format!("{bracket:?}"), Note::default()),
        };
        let root = (String::new(), self.tree[ROOT].note.clone());
        let tokens = [root].into_iter().chain(self.tree.nested().into_iter().map(token));
        (self.start_text(), self.tags.clone(), tokens.collect())
    }
}

fn read(game: &Kind, text: &str) -> Study {
    if !game.has_records() {
        return read_other_game(text).expect(text);
    }
    let mut study = Study::of_record(&text.parse::<Record>().expect(text)).unwrap();
    study.read_notes(text).expect(text);
    study
}

#[test]
fn a_study_reads_back_the_same_from_each_format_that_can_hold_it() {
    for (game, seed) in GAMES.iter().flat_map(|game| (0..60).map(move |seed| (game, seed))) {
        let study = Study::random(game, seed);
        for format in [Format::Pgn, Format::Sgf].into_iter().filter(|it| it.check(game).is_ok()) {
            let text = study.write(format).unwrap();
            assert_eq!(read(game, &text).contents(), study.contents(), "{text}");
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
        assert_eq!(read_other_game(&study.write(Format::Pgn).unwrap()).unwrap().tags, study.tags);
    }
    assert!(read_other_game("[Variant \"connect4\"]\n[Result \"1-0\"]\n\n4 4 0-1").is_err());
}

#[test]
fn a_side_line_that_is_promoted_was_not_imposed() {
    let text = "[Variant \"connect4\"]\n[Imposed \"4\"]\n\n4 4 3 (5 5 2) 3 2";
    let mut study = read_other_game(text).unwrap();
    let fork = study.tree.path(study.tree.end(ROOT))[1];
    let side_line = study.tree.children(fork)[1];
    study.change(|_| ());
    assert_eq!(study.tags.imposed, 4);
    study.change(|study| study.tree.promote(side_line));
    assert_eq!(study.tags.imposed, 2);
}

#[test]
fn ggf_keeps_the_main_line_and_its_values() {
    let values = |study: &Study| -> Vec<_> {
        let tree = &study.tree;
        let value = |id| (tree.mv(id).clone(), tree[id].note.value);
        tree.path(tree.end(ROOT)).into_iter().map(value).collect()
    };
    for seed in 0..40 {
        let study = Study::random(reversi(), seed);
        let back = read(reversi(), &study.write(Format::Ggf).unwrap());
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
        let written = read(reversi(), text).write(Format::Pgn).unwrap();
        assert!(written.ends_with(wanted), "{written}");
    }
}

#[test]
fn a_bad_side_line_is_named() {
    let text = "[Event \"x\"]\n1. f5 d6 (1... a1) *";
    let error = Study::of_record(&text.parse().unwrap()).unwrap().read_notes(text).unwrap_err();
    assert!(error.to_string().starts_with("move 2: a1"), "{error}");
}
