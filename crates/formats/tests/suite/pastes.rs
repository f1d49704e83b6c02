//! What people paste: messages, links, annotated lines, and lists with a typo in them.

use crate::cases::case;
use crate::*;

#[test]
fn what_is_clearly_no_move_is_skipped() {
    let game: &[&str] = &["f5d6c3d3"];
    assert_outlines(
        &[
            "f5d6c3d3 gg",
            "f5d6c3d3 is my opening",
            "f5 d6 c3 d3 White resigned",
            "f5d6c3d3 +2",
            "f5 d6 c3 d3 33 - 31",
            "f5 d6 c3 d3 by me",
            "f5d6c3d3   X-square Opening",
            "\x1b[1;32mf5\x1b[0m d6 c3 d3",
            "f5d6c3d3 (Tiger) 33-31",
            "f5d6c3d3 2nd game",
            "f5d6c3d3\t12",
            "12 f5d6c3d3",
            "A1,f5d6c3d3",
            "R2\nf5d6c3d3",
            "Al v Bo f5d6c3d3",
            "f5d6c3d3\n\nthanks,\nAl",
            "1 f5 d6 2 c3 d3",
            "1\nf5\nd6\n2\nc3\nd3",
            "1f5 2d6 3c3 4d3",
            "1. f5 d6\n2. c3 d3\n3.\n4.",
            "f5 +2 d6 -1 c3 +0 d3 -12",
            "1 f5 12\n2 d6 7\n3 c3 2\n4 d3 5",
            "f5 good\nd6 fine\nc3\nd3 usual",
            "Bf5 Wd6 Bc3 Wd3",
            "黒f5 白d6 黒c3 白d3",
            "> f5d6c\n> 3d3",
            "f5 d\n6 c3 d3",
            "f5d6\u{200b}c3d3",
            "1. f5?! d6 $2 2. c3! {+1.5} d3 (2... g5 3. c6) *",
            "1. f5 d6\n(1... f6\n2. e6)\n2. c3 {long\nc4} d3",
            "[Event \"\"]\n1. f5 $1 $14 {[%eval 2]} 1... d6 (1... f6 $2 {(} 2. e6 (2. c4)) 2. c3\n{\"c4\" too}\nd3 *",
            "[Event \"\"]\n1. f5 d6 {see\n# c4\n(;GM[Othello]B[c4];)} 2. c3 d3 3. resigns 0-1",
        ]
        .map(|text| (text, game)),
    );
}

#[test]
fn what_may_be_a_move_is_named() {
    assert_outlines(&[
        ("f5d6 zz", &["error: move 3: \"zz\" is not a move"]),
        ("c4e3\n\nf5 hello d6", &["c4e3", "error: \"hello\""]),
        ("pass", &["error: Black has a move"]),
        ("f5 d6 c", &["error: \"c\""]),
        ("f5 d6 3", &["error: \"3\""]),
        ("f5d6 3", &["error: \"3\""]),
        ("f5 d6 +3", &["error: \"+3\""]),
        ("f5 d6 cc good game", &["error: \"cc\""]),
        ("f5 d6 с3", &["error: \"с3\""]),
        ("f5 d6 3 d3", &["error: move 3: \"3\""]),
        ("1. B f5\n2. B d6", &["error: Black plays d6, but it is White's turn"]),
        ("ff\nd6\nc3", &["error: line 1: game 1: move 1: \"ff\""]),
        ("[Event \"\"]\n1. f5 {d6 2. c3 {good}", &["error: never closed"]),
        ("[Event \"\"]\n1. f5;d6", &["error: \";\""]),
        ("c5e6f5c4", &["error: mirrored"]),
    ]);
    assert_eq!("f5d6 zz".one_game().unwrap_err().cause(), "move 3: \"zz\" is not a move");
}

#[test]
fn lines_are_grouped_by_the_rules_and_the_layout() {
    assert_outlines(&[
        ("f5\nd3\nc4\ne6", &["f5", "d3", "c4", "e6"]),
        ("f5f6\ne6f4", &["f5f6", "e6f4"]),
        ("f5f6\ne6f4\ne3c5", &["f5f6e6f4e3c5"]),
        ("f5\nd6\nc3\n\nd3\nc5\nd6", &["f5d6c3", "d3c5d6"]),
        ("f5\ne6\nc4\nd3\nc3\nf4", &["error: move 2: e6"]),
        ("1\nf5d6c3\n2\nf5f6e6", &["f5d6c3", "f5f6e6"]),
        ("#1\nf5d6c3\n#2\nf5f6e6", &["f5d6c3", "f5f6e6"]),
        ("1. f5d6c3\n2. f5f6e6", &["f5d6c3", "f5f6e6"]),
        ("f5 d6 c3\n5f d6 c4\nf5 f6 e6", &["f5d6c3", "error: 5f", "f5f6e6"]),
        ("f5d6c3d3c4\n4ff6f3e6e7", &["error: 4ff6"]),
        (&format!("{WIPE_OUT} and then f5d6c3d3c4"), &["error: f5 comes after the end"]),
    ]);
}

#[test]
fn a_link_is_a_game_if_it_spells_one() {
    let start = "---------------------------OX------XO---------------------------";
    assert_outlines(&[
        ("https://example.org/view?id=a1b2c3&moves=F5D6C3.", &["f5d6c3"]),
        ("see (https://example.org/g/f5%20d6%2Cc3)", &["f5d6c3"]),
        (&format!("https://example.org/?board={start}&turn=black&moves=f5"), &["f5"]),
        ("f5d6c3 https://example.org/#f5d6c3", &["f5d6c3"]),
        ("https://example.org/#f5d6c3\nMoves: f5d6c3", &["f5d6c3"]),
        ("https://example.org/#f5d6c3d3c4x4", &["error: \"x4\""]),
        ("https://example.org/game/1234", &["error: the link doesn't hold the moves"]),
    ]);
}

#[test]
fn fields_name_the_game_that_they_stand_by() {
    let sensei = read(case("sensei-save.txt")).remove(0).unwrap();
    assert_eq!(
        (sensei.tags.names[0].as_deref(), sensei.tags.event.as_deref()),
        (Some("d3c4"), Some("Club"))
    );
    assert_eq!(sensei.score(), Some("64-0".into()));
    for text in [
        "Black: A\nWhite: B\nf5d6\n\nBlack: C\nWhite: D\nf5f6",
        "Black: A\nWhite: B\nf5d6\nBlack: C\nWhite: D\nf5f6",
        "f5d6\nBlack: A\nNotes: c4 e3 is new,\nand so is d3 c5\nf5f6\nBlack: C",
    ] {
        let names: Vec<_> =
            read(text).into_iter().map(|game| game.unwrap().tags.names[0].clone()).collect();
        assert_eq!(names, [Some("A".into()), Some("C".into())], "{text:?}");
    }
}

#[test]
fn markdown_and_quoting_hide_no_name_or_result() {
    let wanted = read("Black: Ann_\nWhite: Bob\nResult: 0-1\nf5d6c3");
    for text in [
        "**Black:** Ann_\n**White:** Bob\n**Result:** 0-1\n\nf5d6c3",
        "**Black**: Ann_\n_White: Bob_\nResult: **0-1**\n\nf5d6c3",
        "- Black: Ann_\n* **White:** Bob\n- Result: 0-1\n\nf5d6c3",
        "> Black,White,Result,Moves\n> Ann_,Bob,0-1,f5d6c3",
        "> Black: Ann_\n> White: Bob\n> f5d6c3\n> **0-1**",
        "> [Black \"Ann_\"]\n> [White \"Bob\"]\n> [Result \"0-1\"]\n>\n> 1. f5 d6 2. c3 0-1",
    ] {
        assert_eq!(read(text), wanted, "{text}");
    }
    for end in ["\n**Black resigns**", " *Black resigns.*", "\n> Black resigns"] {
        assert_eq!(read(format!("f5d6c3{end}")), read("f5d6c3\nBlack resigns"), "{end}");
    }
    let two = "f5d6\n\nResult: 0-1\n\nf5f6";
    assert_eq!(read(format!("> {}", two.replace('\n', "\n> "))), read(two));
}
