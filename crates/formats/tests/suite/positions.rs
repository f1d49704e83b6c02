//! Files of positions, which may have known answers, and may come a line at a time.

use std::io::{self, ErrorKind, Read};

use parlour_formats::{Positions, read_position};

use crate::*;

const ENDING: &str = "-XXXXX---OOOXX--XOOOOXOOXOXXXXXOXOXXXXXXOXOXXXXXXXXOOXX-XXOOOOOO";

fn positions<'a>(game: &str, input: impl Read + Send + 'a) -> impl Iterator<Item = String> + 'a {
    let found = Positions::from(Reader::new(input, &Options::of(setup(game))).unwrap());
    found.map(|it| {
        it.map_or_else(|error| format!("error: {}", error.cause()), |it| it.state.position())
    })
}

fn position(game: &str, text: &str) -> String {
    read_position(&setup(game), text)
        .map_or_else(|error| format!("error: {error}"), |it| it.position())
}

#[test]
fn a_known_answer_is_skipped() {
    for text in [
        "445 +3",
        "445 -3",
        "445; 3",
        "445 8",
        "445 1 2 3 0 3 2 1",
        "445;3;12",
        "44: 5",
        "d1 d2 e1; 3",
    ] {
        assert_eq!(position("connect4", text), "445", "{text}");
    }
    for text in ["44 5 3", "4 4 5 3", "4, 4, 5, 3", "44 53", "445, 3", "4453 # a note"] {
        assert_eq!(position("connect4", text), "4453", "{text}");
    }
    for text in ["1,200,5", "1, 200, 5", "1 200 5; 1,000", "(1,200,5)", "3 200 5 --misere: 0 2; -1"]
    {
        assert_eq!(position("nim", text), "1 200 5", "{text}");
    }
    for (game, text) in
        [("nim", "1,000 2"), ("nim", "(1,200, 5)"), ("nim", "3;4;5"), ("tictactoe", "1;4;2;5")]
    {
        assert!(position(game, text).starts_with("error"), "{text}");
    }
    assert_eq!(position("nim", "2000 5 --misere"), "2000 5");
    for answer in [" 4", " 0", "\t-4", ",4", " +4", " 12", " O 4", " O; 4"] {
        assert_eq!(
            position("reversi", &format!("{ENDING}{answer}")),
            format!("{ENDING} O"),
            "{answer}"
        );
    }
}

#[test]
fn the_rest_of_a_file_shows_whether_a_number_is_a_move_or_a_score() {
    let first = |text: &str| positions("connect4", text.as_bytes()).next().unwrap();
    assert_eq!([first("3344 5\n44 -2"), first("3344 5\n4 4 5")], ["3344", "33445"]);
    assert!(first("3344 5\n44 2").contains("write 3344,5 for the column, or 3344;5 for the score"));
    let only_moves = Options { format: Some(Format::Transcript), ..Options::of(setup("connect4")) };
    assert_eq!(moves(read_with("3344 5", &only_moves)[0].as_ref().unwrap()), "33445");
}

#[test]
fn a_board_has_the_side_that_its_json_or_its_table_gives() {
    let rows: Vec<_> = (0..8).map(|row| &ENDING[8 * row..][..8]).collect();
    let cells: Vec<Vec<_>> =
        rows.iter().map(|row| row.chars().map(String::from).collect()).collect();
    let coded: Vec<_> = ENDING.chars().map(|mark| "-XO".find(mark).unwrap()).collect();
    for text in [
        format!(r#"{{"board": "{ENDING}", "side_to_move": "black", "moves": []}}"#),
        format!(r#"{{"board": "{ENDING}", "toMove": "X"}}"#),
        format!(r#"{{"start": "{ENDING}", "turn": "B", "moves": ""}}"#),
        format!(r#"{{"position": {rows:?}, "currentPlayer": "black", "player": "Ann"}}"#),
        format!(r#"{{"position": {{"board": {cells:?}, "player": "Black"}}}}"#),
        format!(r#"{{"board": {coded:?}, "turn": 1}}"#),
        format!("turn,board\nblack,{ENDING}"),
        format!("board,score,to move,moves\n{ENDING},4,X,"),
    ] {
        assert_eq!(position("reversi", &text), format!("{ENDING} X"), "{text}");
    }
    for (text, cause) in [
        (format!(r#"{{"board": "{ENDING}", "turn": "blakc"}}"#), "\"blakc\" doesn't say"),
        (format!(r#"{{"board": "{ENDING}", "turn": 1}}"#), "\"1\" doesn't say"),
        (format!(r#"{{"board": "{ENDING} O", "turn": "black"}}"#), "both sides"),
        (format!(r#"{{"board": {:?}, "moves": []}}"#, &rows[1..]), "56 marks"),
        (format!(r#"{{"board": {coded:?}, "moves": []}}"#), "which side is which"),
    ] {
        let found = position("reversi", &text);
        assert!(found.contains(cause), "{text}: {found}");
    }
}

#[test]
fn words_in_a_list_of_positions_are_one_gone_wrong() {
    let board = format!("{ENDING} X");
    let errors = |text: &str| {
        positions("reversi", text.as_bytes()).filter(|it| it.starts_with("error")).count()
    };
    assert_eq!(errors("f5d6\nhello\nf5f6\n"), 1);
    assert_eq!(errors(&format!("{board}\nhello\n{board}\n# a comment\nstart")), 1);
    assert_eq!(errors("Sent from my phone\n\nf5d6\n\nSee you"), 0);
    assert_eq!(errors(&format!("White to move\n{ENDING}\nBlack to move\n{ENDING}")), 0);
}

/// A program that sends some text, and then nothing more until it has had an answer.
struct Waiting<'a> {
    text: &'a [u8],
    pauses: usize,
}

impl Read for Waiting<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.text.is_empty() {
            return self.text.read(buffer);
        }
        self.pauses = self.pauses.checked_sub(1).expect("the reader waits too long");
        Err(ErrorKind::WouldBlock.into())
    }
}

#[test]
fn a_position_is_handed_out_as_soon_as_it_is_known_to_be_whole() {
    for (game, text, pauses) in [
        ("reversi", &*format!("{ENDING} X\n"), 0),
        ("reversi", "start\n", 0),
        ("reversi", "f5d6\n", 1),
        ("connect4", "4453\n", 0),
        ("connect4", "1. d1 d2\n", 1),
        ("nim", "3\n", 0),
    ] {
        let first = positions(game, Waiting { text: text.as_bytes(), pauses }).next();
        assert_eq!(first, Some(position(game, text)), "{text}");
    }
    let doubt = positions("connect4", Waiting { text: b"3344 5\n", pauses: 20 }).next();
    assert!(doubt.unwrap().contains("known score"));
}
