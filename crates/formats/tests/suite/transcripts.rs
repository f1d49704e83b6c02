use std::io;

use parlour_formats::{read_game, read_position};
use parlour_games::{Player, Side};
use parlour_reversi::Move;

use crate::*;

const STUCK: &str = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";

#[test]
fn pasted_forms_read_as_the_clean_one() {
    for text in [
        "F5D6C3D3C4",
        "f5 d6 c3 d3 c4",
        "f5, d6, c3, d3, c4.",
        "f5-d6-c3-d3-c4",
        "f5_d6_c3_d3_c4",
        "1. f5 {not c4} d6 2. c3 d3 3. c4",
        "Black: A\n1. Black F5\n2. White D6\nBlack: C3\nWhite: D3\nBlack: C4",
        "F5 d6 2. C3 d3 3. C4",
        "1.f5 2.d6 3.c3 4.d3 5.c4",
        "1. f5 d6\n2. c3\nd3 3. c4 *",
        "f5\nd6\nc3\nd3\nc4\n",
        "f5\n\nd6\n\nc3\n\nd3\n\nc4\n",
        "f5 d6\r\nc3 d3\r\nc4\r\n",
        "f5d6\rc3d3\rc4",
        "\u{feff}\"f5d6c3d3c4\"\u{a0}",
        "Round 3, table B2\n==========\nf5d6c3d3c4\n--\nPS: see you",
        "Team A1 played (f5d6c3d3c4) -- what a game! https://example.org/?id=a1b2c3d4e5f6",
        "棋譜：ｆ５ｄ６ｃ３ｄ３ｃ４",
        &format!("Title\n{}\nf5d6c3d3c4", "-".repeat(65)),
    ] {
        assert_eq!(outline(text), ["f5d6c3d3c4"], "{text:?}");
    }
}

#[test]
fn a_pass_may_be_spelt_in_any_way_or_left_out() {
    for pass in ["", "--", " -- ", "PA", "ps", " P ", " pass ", "@@@@", " - ", "\nPass\n", "\n--\n"]
    {
        let record = format!("{PASS}{pass}e3").one_game().unwrap();
        assert_eq!(
            (record.transcript().moves().len(), record.transcript().moves()[8]),
            (10, Move::Pass),
            "{pass:?}"
        );
    }
    let to_move = |text: &str| read_position(&setup("reversi"), text).unwrap().to_move();
    assert_eq!(to_move(PASS), Side::First);
    assert_eq!(to_move(&format!("{PASS}--")), Side::Second);
    assert_eq!(outline(format!("{WIPE_OUT} pass pass 13-0")), [WIPE_OUT]);
}

#[test]
fn a_fault_is_named_and_never_cuts_a_game_short() {
    for (text, error) in [
        ("f5d6a1c3", "move 3: a1 flips nothing"),
        ("f5 d6\nf5 d3", "move 3: f5 is occupied"),
        ("f5pad6", "move 2: White has a move, and so can't pass"),
        ("f5d6i9c3", "move 3: \"i9c3\" is not a square of the 8x8 board, a1 to h8"),
        ("f5 d6 d10", "move 3: \"d10\" is not a square of the 8x8 board, a1 to h8"),
        ("f5d6c", "move 3: \"c\" is not a move"),
        ("f5 d6 oops c3", "move 3: \"oops\" is not a move"),
        ("1. f5 d6\n2. oops c3", "move 3: \"oops\" is not a move"),
        ("Moves: xxd6c3d3c4f4f6", "move 1: \"xxd6c3d3c4f4f6\" is not a move"),
        (&format!("{WIPE_OUT}a1"), "move 10: a1 comes after the end"),
        ("[Event \"\"]\n1. f5 d6\nzz d3", "move 3: \"zz\" is not a move"),
        ("[Event \"\"]\n\n[Event \"\"]\n1. f5", "this holds several games, and only one is wanted"),
        ("hello", "no Reversi game was found: line 1, \"hello\", holds no moves, board or tags"),
        ("f5d6\nf5f6", "this holds several games, and only one is wanted"),
    ] {
        let found = read_game(&setup("reversi"), text, [Player::Human; 2], 0)
            .map(|record| crate::moves(&record));
        assert_eq!(found.map_err(|error| error.to_string()), Err(error.to_owned()), "{text:?}");
    }
}

#[test]
fn a_bad_game_leaves_the_others() {
    let text = format!("f5d6c3\na1a2\nf5f6\nf5d6d6c3\n{WIPE_OUT}\nh8\nGame 7: c4 e3");
    let expected = [
        "f5d6c3",
        "line 2: game 2: move 1: a1 flips nothing",
        "f5f6",
        "line 4: game 4: move 3: d6 is occupied",
        WIPE_OUT,
        "line 6: game 6: move 1: h8 flips nothing",
        "c4e3",
    ];
    assert_eq!(outline(text), expected);
}

#[test]
fn obf_answers_are_not_moves() {
    let text = format!(
        "% comment\n{STUCK}; G5:+2; --:-127;\n{STUCK};g5\n{STUCK} g5\n{}",
        STUCK.replace(' ', "")
    );
    assert_eq!(outline(text), [";", ";g5", ";g5", ";"].map(|rest| format!("{STUCK}{rest}")));
    let short =
        "line 1: game 1: a position is 64 squares and the side to move, but this has 64 marks";
    assert_eq!(outline(&STUCK[1..]), [short]);
}

#[test]
fn a_line_is_read_up_to_the_limit() {
    let file = |len: usize| format!("f5d6\nf5f6{}\nf5f4", " ".repeat(len - 4));
    assert_eq!(outline(file(MAX_RECORD_BYTES)), ["f5d6", "f5f6", "f5f4"]);
    let error = "line 2: game 2: it is longer than the limit of 1 MiB";
    assert_eq!(outline(file(MAX_RECORD_BYTES + 1)), ["f5d6", error, "f5f4"]);
}

#[test]
fn endless_input_is_refused() {
    assert!(Reader::new(io::repeat(b'x'), &reversi()).unwrap().all(|game| game.is_err()));
    assert!(
        Reader::new(io::repeat(0), &reversi()).is_err_and(|it| it.to_string().contains("zeros"))
    );
}
