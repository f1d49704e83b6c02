//! Comments, side lines and tags as other programs and people write them.

use crate::*;

/// The moves and notes of a game, as our PGN has them, on one line.
fn movetext(text: &str) -> String {
    let pgn = Format::Pgn.write(&text.one_game().expect(text)).unwrap();
    let lines: Vec<_> =
        pgn.lines().filter(|line| !line.is_empty() && !line.starts_with('[')).collect();
    lines.join(" ")
}

#[test]
fn every_dialect_has_the_same_notes() {
    for text in [
        "[Event \"?\"]\r\n1.F5 $1 {one\r\nline [%eval 1.0]} D6 (1...F6 $6 {why} 2.E6) 2.C3 *",
        "Here it is:\n\n[Event \"?\"]\n\n1. f5$1{[%eval +1] one line}d6(1...f6?!{why}2.e6)2.c3\n\nThanks",
        "[Event \"?\"]\n%skipped\n1. f5! ; [%eval 1] one line\n1... d6\n(\n1... f6?! {why}\n2. e6\n)\n2. c3",
        "My game\n1. f5! {[%eval 1]} {one line} d6 (f6?! {why} e6) 2. c3",
        "(;GM[2]FF[4];C[one \\\nline]B[fe]TE[1]V[1](;W[df];B[cc])(;W[ff]DO[]C[why];B[ef]))",
        "(;FF[4]SZ[8];B[fd]C[one line]TE[1]V[1](;W[dc];B[cf])(;W[fc]DO[]C[why];B[ec]))",
        "(;GM[Othello]B[f5!/1]C[one line](;W[d6]B[c3];)(;W[f6?!]C[why]B[e6];);)",
    ] {
        let wanted = "1. f5! {[%eval +1] one line} 1... d6 (1... f6?! {why} 2. e6) 2. c3 *";
        assert_eq!(movetext(text), wanted, "{text}");
    }
}

#[test]
fn nothing_that_a_person_wrote_is_dropped() {
    for (text, wanted) in [
        (
            "1. f5 d6 += 2. c3 ± d3 $14 {x} 3. c4+- *",
            "1. f5 d6 $14 2. c3 $16 d3 $14 {x} 3. c4 $18 *",
        ),
        ("1. f5 d6 (1... d6 2. c5 {x}) 2. c3 *", "1. f5 d6 2. c3 (2. c5 {x}) *"),
        ("1. f5 d6 (1... d6 2. c5 {x}) *", "1. f5 d6 (1... d6 2. c5 {x}) *"),
        ("1. f5 d6 (1... f6e6f4) 2. c3", "1. f5 d6 (1... f6 2. e6 f4) 2. c3 *"),
        ("1. f5 d6 (the usual, and best) 2. c3", "1. f5 d6 {the usual, and best} 2. c3 *"),
        ("{Before}\n\n1. f5 {[%clk 0:09:58]} d6", "{Before} 1. f5 {[%clk 0:09:58]} 1... d6 *"),
        ("1. f5 d6\n\n{After\n\nall}\n*", "1. f5 d6 {After&#10;&#10;all} *"),
        ("1. f5 (2:03) d6 (5:05) 2. c3", "1. f5 {2:03} 1... d6 {5:05} 2. c3 *"),
        ("1. f5 (+2) d6 (12s) 2. c3 (-1.5)", "1. f5 {+2} 1... d6 {12s} 2. c3 {-1.5} *"),
        ("1. f5 d6 (1... f6 (0:03) 2. e6) 2. c3", "1. f5 d6 (1... f6 {0:03} 2. e6) 2. c3 *"),
        ("1. f5 {x} 1… d6", "1. f5 {x} 1... d6 *"),
        ("1. f5 {１０–０ （ｘ）} d6", "1. f5 {１０–０ （ｘ）} 1... d6 *"),
    ] {
        assert_eq!(movetext(&format!("[Event \"x\"]\n\n{text}")), wanted, "{text}");
        assert_eq!(movetext(text), wanted, "{text}");
    }
    for (text, wanted) in [
        ("f5 d6 {usual} c3", "1. f5 d6 {usual} 2. c3 *"),
        ("f5 d6?! c3 # so far", "1. f5 d6?! 2. c3 {so far} *"),
        ("f5d6\nBlack: Ann\nNotes: a close\ngame indeed", "{a close game indeed} 1. f5 d6 *"),
        ("f5 d6? c3 d3!", "1. f5 d6? 2. c3 d3! *"),
        ("f5\nd6?\nc3", "1. f5 d6? 2. c3 *"),
        ("black,moves\nAnn,f5 d6 c3 d3??", "1. f5 d6 2. c3 d3?? *"),
        (r#"{"moves":"f5 d6? c3!"}"#, "1. f5 d6? 2. c3! *"),
        ("Have you seen f5 d6 c3?", "1. F5 D6 2. C3"),
        ("no,move\n1,f5\n2,d6!", "1. f5 d6! *"),
        ("1. d1 (0:03) d2 (3)", "1. 4 {0:03} 1... 4 (1... 3) *"),
        ("moves,notes\nf5d6,close", "{close} 1. f5 d6 *"),
        ("no,move,comment\n1,f5,\n2,d6,usual", "1. f5 d6 {usual} *"),
    ] {
        assert_eq!(movetext(text), wanted, "{text}");
    }
}

#[test]
fn a_side_line_that_cant_be_played_is_kept_as_a_comment_and_named() {
    for text in [
        "1. f5 d6 (1... f6 2. a1! {bad} b2) 2. c3",
        "(;GM[2];B[f5](;W[d6];B[c3])(;W[f6];B[a1]TE[1]C[bad];W[b2]))",
    ] {
        let entry = Reader::of_text(text, &reversi()).unwrap().next().unwrap().unwrap();
        assert!(entry.warning.unwrap().contains("move 3: a1"), "{text}");
        assert_eq!(movetext(text), "1. f5 d6 (1... f6 {(a1! bad b2)}) 2. c3 *");
    }
}

#[test]
fn the_tags_that_formats_share_go_from_each_to_the_others() {
    let forms = [
        (
            Format::Pgn,
            "[BlackElo \"1510\"]\n[WhiteElo \"1320\"]\n[TimeControl \"600\"]\n",
            "",
            "1. f5",
        ),
        (Format::Sgf, "BR[1510]WR[1320]TM[600]", "(;GM[2]", ";B[f5])"),
        (Format::Ggf, "RB[1510]RW[1320]TI[10:00]", "(;GM[Othello]", "B[f5];)"),
    ];
    for (_, tags, before, after) in forms {
        let game = format!("{before}{tags}{after}").one_game().unwrap();
        for (format, tags, ..) in forms {
            assert!(format.write(&game).unwrap().contains(tags), "{format}: {:?}", game.tags);
        }
    }
}

#[test]
fn what_only_one_format_knows_comes_back_to_it() {
    for (format, text, kept) in [
        (
            Format::Sgf,
            "(;GM[2]AP[Quarry:0.2];B[fe]BL[599.9]TR[aa][bb]PB[Al]RO[3])",
            &["AP[Quarry:0.2]", "BL[599.9]TR[aa][bb]", "PB[Al]", "RO[3]"][..],
        ),
        (Format::Sgf, "(;GM[2]C[b]GC[a]RE[W+0.5];B[f5])", &["GC[a]C[b]", "RE[W+0.5]"]),
        (
            Format::Ggf,
            "(;GM[Othello]TI[05:00//02:00]TY[8k]KM[-3.5]RE[+7.500]B[f5/1.50/2.25];)",
            &["TI[05:00//02:00]", "TY[8k]", "KM[-3.5]", "RE[+7.500]", "B[F5/1.50/2.25]"],
        ),
        (
            Format::Pgn,
            "[Site \"PlayOK\"][Time \"01:04\"][Termination \"Normal\"]\n1. f5",
            &["[Site \"PlayOK\"]", "[Time \"01:04\"]", "[Termination \"Normal\"]"],
        ),
    ] {
        for between in [Format::Pgn, Format::Sgf, format] {
            let game = between.write(&text.one_game().unwrap()).unwrap().one_game().unwrap();
            let again = format.write(&game).unwrap();
            assert!(kept.iter().all(|it| again.contains(it)), "through {between}: {again}");
        }
    }
}

#[test]
fn our_sgf_has_no_name_that_edax_would_stop_at() {
    let text =
        format!("[Variant \"xot\"][Coach \"Ann\"][Result \"13-0\"]\n{WIPE_OUT} {{[%emt 3]}}");
    let sgf = Format::Sgf.write(&text.one_game().unwrap()).unwrap();
    let names = sgf
        .split(']')
        .filter_map(|part| Some(part.split_once('[')?.0.trim_start_matches(['(', ';'])));
    assert!(names.into_iter().all(|name| name.len() <= 2), "{sgf}");
    assert_eq!(sgf.one_game().unwrap().imposed, 8);
}

#[test]
fn a_comment_before_a_side_line_stays_there() {
    let pgn = "1. f5 d6 ({Better is} 1... f6 {with equality}) *";
    let sgf = Format::Sgf.write(&pgn.one_game().unwrap()).unwrap();
    assert!(sgf.ends_with("(;C[Better is];W[f6]C[with equality]))"), "{sgf}");
    assert_eq!([movetext(pgn), movetext(&sgf)], [pgn; 2]);
}

#[test]
fn a_note_on_a_pass_is_no_other_moves() {
    let as_ggf = |text: &str| Format::Ggf.write(&text.one_game().unwrap()).unwrap();
    let before = "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 {[%emt 7]}";
    for gap in [" ", "\n"] {
        let pgn = format!("{before} 5. pass!{gap}{{[%emt 2] [%eval -5] [%clk 9] forced}} e3 *");
        let kept =
            "c1 {[%emt 0:00:07] [%pass_mark !] [%pass_eval -5] [%pass_emt 2] [%pass_clk 9] forced}";
        assert!(movetext(&pgn).contains(kept), "{}", movetext(&pgn));
        let ggf = as_ggf(&pgn);
        assert!(ggf.contains("W[C1//7]B[PA/-5.00/2]W[E3]"), "{ggf}");
        assert_eq!(as_ggf(&ggf), ggf);
    }
}

#[test]
fn clocks_go_under_each_formats_own_names() {
    let pgn = "[TimeControl \"900+5\"]\n1. f5 {[%clk 0:14:58]} d6 {[%clk 0:15:01.5]}";
    let sgf = Format::Sgf.write(&pgn.one_game().unwrap()).unwrap();
    assert!(sgf.contains("TM[900]OT[5 fischer]"), "{sgf}");
    assert!(sgf.ends_with(";B[f5]BL[898];W[d6]WL[901.5])"), "{sgf}");
    assert_eq!(sgf.one_game(), pgn.one_game());
}

#[test]
fn a_round_survives_json() {
    for moves in ["f5", "d1 d2"] {
        let game = format!("[Round \"3.1\"]\n1. {moves}").one_game().unwrap();
        assert_eq!(
            write(std::slice::from_ref(&game), Format::Json).one_game().unwrap().tags,
            game.tags
        );
    }
}
