//! SGF, GGF and JSON as other programs write them, and files that mix formats.

use crate::cases::case;
use crate::*;

#[test]
fn trees_read_as_their_main_line() {
    let game: &[&str] = &["f5d6c3"];
    assert_outlines(
        &[
            "(;FF[4]SZ[8];B[fd];W[dc];B[cf])",
            "(\n;GaMe[2]SZ[8]\n;B[fe]C[see \\] (;GM[2\\]) ;B[d3\\]]\n;W[df]TR[cc]BM[1]\n;B[cc]V[2.5]\n)",
            "(;GM[2];B[f5](;W[d6](;B[c3])(;B[c5];W[f4]))(;W[f6]C[or])\n)",
            "(;GM[2]AB[ed][de]AW[dd][ee];B[F5?!];W[D6];B[C3])",
            "(;GM[Othello]TY[0]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]B[f5]W[d6]B[c3];)",
            "(;GM[Othello]B[f5?!/-1.5/2]CO[c4 (or d3) is the same]W[d6]C[best]B[c3];)",
            "(;GM[Othello]B[f5](;W[d6]B[c3];)(;W[f6];);)",
            "(;GM[Othello]TY[r4]B[f5]W[d6]B[c3];)",
            "set game (;GM[Othello]PB[a\\]PW[b]B[f5]W[d6]B[c3];)",
        ]
        .map(|text| (text, game)),
    );
}

#[test]
fn sgf_has_passes_set_ups_and_other_games() {
    let passed = "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[];W[e3])";
    let handicap = "X--------------------------OX------XO--------------------------- O;e3";
    assert_outlines(&[
        (passed, &[&format!("{PASS}e3")]),
        (&passed.replace("[]", "[tt]"), &[&format!("{PASS}e3")]),
        ("(;GM[2]AB[aa];W[ec])", &[handicap]),
        ("(;GM[2];B[f5];AB[a1];W[d6])", &["error: in the middle of the game"]),
        ("(;GM[2]AB[aa]PL[White])", &[handicap.trim_end_matches("e3")]),
        ("(;GM[2]PL[Q])", &["error: \"Q\" in PL"]),
        ("(;GM[2]AB[ba:aa];W[ec])", &[&handicap.replacen("X-", "XX", 1)]),
        ("(;GM[1]SZ[19];B[pd])", &["error: \"Go\" is not supported"]),
        ("(;GM[2];B[fe];W[dz])", &["error: move 2: \"dz\""]),
    ]);
}

#[test]
fn edaxs_wrong_winner_is_overruled_by_the_board() {
    for name in ["edax.sgf", "edax.wtb"] {
        let results: Vec<_> = read(case(name)).into_iter().map(|it| it.unwrap().score()).collect();
        assert_eq!(results, [None, Some("64-0".into())], "{name}");
    }
}

#[test]
fn ggf_has_round_brackets_for_square_ones_but_reads_escapes() {
    let record: Game = "(;GM[Othello]PB[\\[JP\\] Taro]B[f5];)".one_game().unwrap();
    assert_eq!(record.tags.names[0].as_deref(), Some("[JP] Taro"));
    assert!(Format::Ggf.write(&record).unwrap().contains("PB[(JP) Taro]"));
}

#[test]
fn imposed_moves_are_counted_and_kept() {
    let mut games = [read(case("playok-xot.pgn")).remove(0).unwrap()];
    assert_eq!((games[0].imposed, "f5d6".one_game().unwrap().imposed), (8, 0));
    let json = format!(r#"{{"variant":"XOT","moves":"{PASS}e3"}}"#);
    assert_eq!(json.one_game().unwrap().imposed, 8);
    for moves in [0, 6, 8, 12] {
        games[0].imposed = moves;
        for format in [Format::Pgn, Format::Sgf, Format::Json, Format::Csv] {
            assert_eq!(read(write(&games, format)).remove(0).unwrap().imposed, moves, "{format:?}");
        }
    }
}

#[test]
fn a_count_of_imposed_moves_is_read_or_refused() {
    for (value, expected) in [("2", Some(2)), ("2.0", Some(2)), ("six", None), ("-1", None)] {
        for text in [
            format!("[Imposed \"{value}\"]\nf5d6c3"),
            format!("(;GM[2]IMPOSED[{value}];B[f5];W[d6];B[c3])"),
            format!(r#"{{"moves":"f5d6c3","imposed":"{value}"}}"#),
            format!("moves,imposed\nf5d6c3,{value}\n"),
        ] {
            match text.one_game() {
                Ok(record) => assert_eq!(Some(record.imposed), expected, "{text}"),
                Err(error) => {
                    assert_eq!(expected, None, "{error}");
                    assert!(error.to_string().contains(&format!("{value:?} is not a number")));
                }
            }
        }
    }
}

#[test]
fn a_broken_game_in_a_json_list_spoils_no_other() {
    for broken in [
        r#"{"moves":"d3}"#,
        r#"{"moves":"d3""#,
        r#"{moves":"d3"}"#,
        r#"{"moves":["d3"}"#,
        r#"{"moves" "d3"}"#,
    ] {
        for comma in [",", ", ", ",\n  "] {
            let list = [r#"[{"moves":"f5"}"#, broken, r#"{"moves":"c4"}"#, r#"{"moves":"e6"}]"#];
            assert_outlines(&[(&list.join(comma), &["f5", "error: bad JSON", "c4", "e6"])]);
        }
    }
    assert_outlines(&[
        (r#"[["f5"],["d3,"c3"],["c4"]]"#, &["f5", "error: bad JSON", "c4"]),
        (r#"["f5d6","d3c3,"c4e3"]"#, &["f5d6", "error: bad JSON", "c4e3"]),
        (r#"["f5d6",d3c3","c4e3"]"#, &["f5d6", "error: bad JSON", "c4e3"]),
        (
            r#"[{"a":1 "moves":"f5"},{"b":2,"moves":"d3"}]"#,
            &["error: the rest of the list was not read"],
        ),
        (r#"[{"t":1,"m":"f5"},{"m":"d6"}] [{"t":1,"moves":"d3"}]"#, &["f5d6", "d3"]),
        (r#"[{"variant":"anti","moves":"f5"},{"moves":"d3"}]"#, &["error: \"anti\"", "d3"]),
        (r#"{"games": [{"transcript":"f5"}, "1. d3 c3"]}"#, &["f5", "d3c3"]),
    ]);
}

#[test]
fn an_egaroucid_save_must_agree_with_itself() {
    let save = String::from_utf8(case("egaroucid-save.json")).unwrap();
    assert_eq!(save.one_game().unwrap().tags.names[1].as_deref(), Some("Bea"));
    assert_outlines(&[(
        &save.replace("269484032", "269484033"),
        &["error: move 3: the saved board"],
    )]);
}

#[test]
fn every_format_may_follow_every_other() {
    let games = ["f5d6c3", "d3c5"].map(|text| [text.one_game().unwrap()]);
    for first in crate::FORMATS {
        for second in crate::FORMATS {
            let text = write(&games[0], first) + "\n" + &write(&games[1], second);
            assert_outlines(&[(&text, &["f5d6c3", "d3c5"])]);
        }
    }
}

#[test]
fn a_comment_neither_begins_a_table_nor_ends_its_game() {
    let fen = "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n";
    assert_outlines(&[
        ("[Black \"A\"]\n\n1. f5\n{a, moves, y} 1... d6 2. c3 *\n", &["f5d6c3"]),
        ("1. f5 {a, moves, y} d6 2. c3\n", &["f5d6c3"]),
        (&format!("{fen}\n1. f5 {{a note}}\n1... d6 2. c3 d3 3. c4 *\n"), &["f5d6c3d3c4"]),
    ]);
}

#[test]
fn a_move_in_a_remark_is_never_played() {
    let board = ["--------"; 3].join("\n");
    let board = format!("{board}\n---OX---\n---XO---\n{board}");
    assert_outlines(&[
        ("f5 d6 c3 d3 # c4 is next", &["f5d6c3d3"]),
        ("f5 d6 c3 d3 // c4 is next", &["f5d6c3d3"]),
        ("f5 d6 c3 d3 % c4", &["error: look like moves"]),
        ("f5 d6 c3 d3 c4 (b3)", &["error: side line"]),
        ("f5 d6 c3 d3 c4 f4 c5?! (f6)", &["error: side line"]),
        ("f5d6c3d3c4 # f4 is next", &["f5d6c3d3c4"]),
        ("I played (f5d6c3d3c4)", &["f5d6c3d3c4"]),
        (&format!("Black to move\n{board}\nWhite to move\n"), &["error: both sides"]),
    ]);
}

#[test]
fn an_event_of_xot_imposes_the_first_moves() {
    for (event, imposed) in [
        ("Oslo (XOT)", 8),
        ("Open (after the XOT side event)", 0),
        ("XOT Players' Standard Cup", 0),
        ("Xotica", 0),
        ("Oslo [XOT]", 8),
        ("Oslo (xot) - 2024", 8),
        ("Club (no XOT)", 0),
    ] {
        let record = format!("[Event \"{event}\"]\n{}", crate::WIPE_OUT).one_game().unwrap();
        assert_eq!(record.imposed, imposed);
    }
}

#[test]
fn a_stated_count_of_imposed_moves_overrules_what_xot_implies() {
    for moves in [0, 6] {
        for xot in [r#"[Event "Oslo (XOT)"]"#, r#"[Variant "xot"]"#] {
            let count = format!("[Imposed \"{moves}\"]");
            for tags in [format!("{xot}\n{count}"), format!("{count}\n{xot}")] {
                let games = [format!("{tags}\n{}", crate::WIPE_OUT).one_game().unwrap()];
                assert_eq!(games[0].imposed, moves, "{tags}");
                for format in [Format::Pgn, Format::Sgf, Format::Json, Format::Csv] {
                    let again = read(write(&games, format)).remove(0).unwrap();
                    assert_eq!(again.imposed, moves, "{tags} in {format:?}");
                }
            }
        }
    }
}

#[test]
fn a_variant_may_name_both_the_game_and_xot() {
    let game = |variant| read(format!("[Variant \"{variant}\"]\n{}", crate::WIPE_OUT)).remove(0);
    assert_eq!(game("Othello XOT").unwrap().imposed, 8);
    assert!(game("anti XOT").unwrap_err().contains("anti XOT"));
}

#[test]
fn a_tag_that_lists_quoted_words_reads_back() {
    let mut record = "f5d6c3".one_game().unwrap();
    record.tags.event = Some(r#"Groups "A", "B", "C", "D""#.into());
    assert_eq!(read(write(std::slice::from_ref(&record), Format::Pgn)), [Ok(record)]);
}
