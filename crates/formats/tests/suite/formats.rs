use parlour_games::Side;

use crate::*;

fn ggf(moves: &str) -> String {
    format!("(;GM[Othello]TY[8]{moves};)")
}

/// A WTHOR file of 1999 in which player 1 beats player 2 by 40-24 in each game.
pub fn wthor(games: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 1, 1, 1, games.len() as u8, 0, 0, 0, 0, 0, 0xcf, 0x07, 8, 0, 24, 0];
    for moves in games {
        let mut game = [[0, 0, 1, 0, 2, 0, 40, 40].as_slice(), moves].concat();
        game.resize(68, 0);
        file.extend(game);
    }
    file
}

#[test]
fn each_format_is_written_as_documented() {
    let mut record = WIPE_OUT.one_game().unwrap();
    record.tags.names[0] = Some("A".into());
    let expected = [
        WIPE_OUT,
        "(;GM[Othello]PB[A]TY[8]RE[+64.000]BO[8 -------- -------- -------- ---O*--- ---*O--- \
         -------- -------- -------- *]B[D3]W[C3]B[B3]W[D2]B[E1]W[D6]B[D7]W[E3]B[F4];)",
        "[Event \"?\"]\n[Date \"????.??.??\"]\n[Black \"A\"]\n[White \"?\"]\n[Result \"64-0\"]\n\
         1. D3 C3\n2. B3 D2\n3. E1 D6\n4. D7 E3\n5. F4",
        r#"{"moves":"d3c3b3d2e1d6d7e3f4","black":13,"white":0,"finished":true,"result":"64-0","black_name":"A"}"#,
        "(;FF[4]GM[2]CA[UTF-8]SZ[8]PB[A]RE[B+64]AB[e4][d5]AW[d4][e5]PL[B]\
         ;B[d3];W[c3];B[b3];W[d2];B[e1];W[d6];B[d7];W[e3];B[f4])",
        "d3c3b3d2e1d6d7e3f4,13,0,true,,0,64-0,A,,,,",
    ];
    assert_eq!(FORMATS.map(|format| format.write(&record).unwrap()), expected);
}

#[test]
fn names_are_escaped_and_hold_no_control_codes() {
    let mut record = "f5".one_game().unwrap();
    record.tags.names[0] = Some("a\"] ”] ];) (;GM[x] \\".into());
    for format in FORMATS {
        assert_reads_back(&[record.clone(), record.clone()], format);
    }
    record.tags.names[1] = Some("\x1b[2J\n\u{9b}".into());
    for format in FORMATS {
        let text = crate::write(std::slice::from_ref(&record), format);
        assert!(!text.contains(['\x1b', '\u{9b}']));
        assert_eq!(outline(text), ["f5"]);
    }
    let record = read("[Black \"\x1b[1mé\"]\n1. f5").remove(0).unwrap();
    assert_eq!(record.tags.names[0].as_deref().unwrap(), "[1mé");
}

#[test]
fn ggf_keeps_a_pass_at_its_end() {
    let text = ggf("B[d3//1]W[c3]B[b3/2.5]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA]");
    let entry = Reader::of_text(&text, &reversi()).unwrap().next().unwrap().unwrap();
    assert_eq!((moves(&entry.game).as_str(), entry.end().to_move()), (PASS, Side::Second));
    assert!(Format::Ggf.write(&entry.game).unwrap().ends_with("W[C1]B[PA];)"));
}

#[test]
fn bad_ggf_is_named_and_the_rest_is_read() {
    let long = ggf(&format!("CO[{}]", "x".repeat(MAX_RECORD_BYTES)));
    for (game, error) in [
        (ggf("B[f5]B[d6]").as_str(), "move 2: Black plays d6, but it is White's turn"),
        (&ggf("B[f5]W[z]"), "move 2: \"z\" is not a move"),
        ("(;GM[Othello]B[f5]W[d", "the record breaks off before its closing \";)\""),
        ("GM[Othello]B[f5];)", "the record lacks its opening \"(;\""),
        ("(;GM[Othello]TY[10];)", "the board is 10x10, and only 8x8 is supported"),
        ("(;GM[Othello]TY[s8a];)", "\"anti-Reversi\" is not supported, only standard Reversi"),
        ("(;GM[Chess];)", "\"Chess\" is not supported, only standard Reversi"),
        ("(;GM[2]SZ[10];B[f5])", "the board is 10x10, and only 8x8 is supported"),
        (&long, "it is longer than the limit of 1 MiB"),
    ] {
        let file = format!("1 {}\n{game}\n2 {}", ggf("B[f5]"), ggf("B[d3]"));
        assert_eq!(outline(file), ["f5", &format!("line 2: game 2: {error}"), "d3"]);
    }
}

#[test]
fn results_are_kept() {
    let result = |text: &str| text.one_game().unwrap().score();
    for (text, expected) in [
        (ggf("RE[-12.00:r]B[f5]"), Some("26-38")),
        (ggf("KM[-3.133]RE[-22.87]B[f5]"), Some("19-45")),
        (ggf("KM[2.5]RE[+64.00:r]B[f5]"), Some("64-0")),
        (ggf("RE[+0.00:l]B[f5]"), None),
        (r#"{"moves":"f5","result":"1/2-1/2"}"#.into(), Some("32-32")),
        ("moves,result\nf5d6,½-½".into(), Some("32-32")),
        ("f5d6\nBlack disks: 17".into(), Some("17-47")),
        ("f5d6\nBlack disks: 17\nWhite disks: 0".into(), Some("17-0")),
        ("f5d6\nWhite disks: 0\nBlack disks: 17".into(), Some("17-0")),
        (ggf("RE[-127.000]B[f5]"), None),
        (format!("[Result \"13-0\"]\n{WIPE_OUT}"), Some("13-0")),
        (format!("[Result \"1-0\"]\n{WIPE_OUT}"), Some("64-0")),
        ("[Result \"0-1\"]\nf5".into(), Some("0-64")),
        ("[Result \"1/2-1/2\"]\nf5".into(), Some("32-32")),
    ] {
        assert_eq!(result(&text).as_deref(), expected, "{text}");
    }
}

#[test]
fn pgn_skips_comments_and_keeps_games_apart() {
    let text = "[Event \"a1 b2\"]\n\n1. f5 {not\nd3} d6 (1... f6 (f4)) 2. c3 ; or c5\n*\n\
                [Event \"\"]\n1. f5 a1\n2. c4 c3\n\
                [Event \"\"]\n1. f5 {\n\
                [Variant \"Anti\"]\n1. f5\n\
                [Event \"\"] [Round \"1\"] 1. d3";
    let expected = [
        "f5d6c3",
        "line 7: game 2: move 2: a1 flips nothing",
        "line 10: game 3: move 2: a comment or a side line is never closed",
        "line 11: game 4: \"Anti\" is not supported, only standard Reversi",
        "d3",
    ];
    assert_eq!(outline(text), expected);
}

#[test]
fn json_reads_as_lines_or_as_a_list() {
    let quest =
        r#"{"players":[{"name":"A"},{"name":"B"}],"position":{"moves":[{"m":"f5"},{"s":"LOSE"}]}}"#;
    assert_eq!(quest.one_game().unwrap().tags.names[1].as_deref().unwrap(), "B");
    assert_eq!(outline(format!("[\n {quest},\n [\"d3\", \"c3\"]\n]")), ["f5", "d3c3"]);
    assert_eq!(outline(format!("```json\n{quest}\n```")), ["f5"]);
    let long = format!("[\"{}\"]", "x".repeat(MAX_RECORD_BYTES));
    let lines = ["{\"moves\":\"f5\",", r#"{"moves":"f5"}"#, r#"["f5","d10"]"#, &long, r#"["c4"]"#];
    let games = outline(lines.join("\n"));
    assert!(games[0].starts_with("line 1: game 1: bad JSON"));
    let off_board = "line 3: game 3: move 2: \"d10\" is not a square of the 8x8 board, a1 to h8";
    assert_eq!(
        games[1..],
        ["f5", off_board, "line 4: game 4: it is longer than the limit of 1 MiB", "c4"]
    );
}

#[test]
fn wthor_takes_names_from_files_that_may_be_too_short() {
    let file = wthor(&[&[56, 64]]);
    let mut players = vec![0; 56];
    players[36..38].copy_from_slice(b"A\xe9");
    let mut reader = Reader::new(file.as_slice(), &reversi()).unwrap();
    reader.set_wthor_names(&players, &[]);
    let record = reader.next().unwrap().unwrap().game;
    assert_eq!(Format::Transcript.write(&record).unwrap(), "f5d6");
    assert_eq!(record.score(), Some("40-24".into()));
    let tags = record.tags;
    assert_eq!(
        (tags.names[0].as_deref(), tags.names[1].as_deref(), tags.date.as_deref()),
        (Some("Aé"), None, Some("1999"))
    );
}

#[test]
fn damaged_wthor_is_named() {
    let mut file = wthor(&[&[56, 0, 64], &[56], &[56]]);
    file.pop();
    let gap = "game 1: move 2: 0 is not the number of a square";
    assert_eq!(outline(&file), [gap, "f5", "the file ends after 2 of its 3 games"]);
    file[12] = 10;
    assert_eq!(outline(&file), ["this WTHOR file is for a 10x10 board, and only 8x8 is supported"]);
    assert_eq!(outline(b"\x7fELF\0\0\0"), ["this is a binary file, but not one of WTHOR games"]);
}

/// A reader that looked through its whole window for each of these would take minutes.
#[test]
fn a_flood_of_fragments_is_read_in_one_pass() {
    for (first, fragment) in [
        ("(;GM[Othello];)", "];)"),
        ("[\"f5\"]\n", "{\"\n"),
        ("", "(;GM["),
        ("", "[A \"\n"),
        ("[", ",{\"moves\":["),
        ("", "1(;GM[2])"),
    ] {
        let games =
            read(first.to_owned() + &fragment.repeat(MAX_RECORD_BYTES / 2 / fragment.len()));
        assert_eq!(games.last().unwrap().is_err(), !fragment.ends_with("[2])"), "{fragment}");
    }
}

#[test]
fn text_without_a_game_says_why() {
    for (text, cause) in [
        ("", "nothing but blank lines"),
        ("# f5d6\n", "nothing but blank lines and comments"),
        ("\nHello\nthere", "line 2, \"Hello\", holds no moves"),
        ("Partie\nZug 1: Schwarz f5\nZug 2: Weiß d6", "line 2: f5 stands among other words"),
    ] {
        assert!(matches!(&outline(text)[..], [it] if it.contains(cause)), "{:?}", outline(text));
    }
}

#[test]
fn a_format_that_is_named_is_the_only_one_looked_for() {
    let from = |format, text: &str| read_with(text, &Options { format: Some(format), ..reversi() });
    for format in FORMATS {
        let text = crate::write(&["f5d6".one_game().unwrap()], format);
        assert_eq!(moves(from(format, &text)[0].as_ref().unwrap()), "f5d6");
    }
    let pairs = "f5d6,c3d3\nf5f6,e6f4\n".to_owned();
    assert!(from(Format::Json, &pairs)[0].as_ref().unwrap_err().contains("in the format json"));
    // Without its game's number, one node could be of either.
    assert!(from(Format::Ggf, "(;B[fe])")[0].is_err() && from(Format::Sgf, "(;B[fe])")[0].is_ok());
}
