//! The results that records state.

use crate::*;

fn result(text: &str) -> Option<String> {
    let [game] = &read(text)[..] else { panic!("{text:?} is not one game") };
    game.as_ref().unwrap().score()
}

#[test]
fn a_result_reads_the_same_in_a_tag_a_cell_and_a_field() {
    for (written, meant) in [
        ("20-44", "20-44"),
        ("0-1", "0-64"),
        ("B+4", "34-30"),
        ("W+R", "0-64"),
        ("0.5-0.5", "32-32"),
        ("Draw", "32-32"),
    ] {
        for text in [
            format!("[Result \"{written}\"]\n1. f5 d6"),
            format!("result,moves\n{written},f5d6c3"),
            format!(r#"{{"moves": "f5d6", "result": "{written}"}}"#),
        ] {
            assert_eq!(result(&text).as_deref(), Some(meant), "{text}");
        }
    }
}

#[test]
fn a_result_after_the_last_move_counts_unless_it_could_be_something_else() {
    for (text, meant) in [
        ("[Black \"Ann\"]\n\n1. f5 d6 2. c3 d3 0-64", Some("0-64")),
        ("[Black \"Ann\"]\n\n1. f5 d6 2. c3 d3\n1/2-1/2\n", Some("32-32")),
        ("[Result \"40-24\"]\n\n1. f5 d6 2. c3 d3 1-0", Some("40-24")),
        ("f5d6c3d3c4 0-1 (time)", Some("0-64")),
        ("f5d6c3d3c4\n0-1\n", Some("0-64")),
        ("no,move,result\n1,f5,\n2,d6,0-1", Some("0-64")),
        ("f5d6c3d3c4 W+R", Some("0-64")),
        ("f5 d6 c3 B+12", Some("38-26")),
        ("f5d6c3d3c4 ½-½", Some("32-32")),
        ("f5d6c3d3c4 White resigns", Some("64-0")),
        ("f5d6c3d3c4\nWhite won 40-24\n", Some("24-40")),
        ("f5d6c3d3c4 Black wins a corner", None),
        ("f5d6c3d3c4 6-3", None),
        ("f5d6c3d3c4 0:01", None),
        ("no,move,score\n1,f5,4-1\n2,d6,3-3", None),
        ("no,move,result\n1,f5,0-1\n2,d6,0-1", Some("0-64")),
        (&format!("{WIPE_OUT} 0-1"), Some("0-64")),
        (&format!("[Event \"x\"]\n{WIPE_OUT}\n0-1"), Some("0-64")),
        (&format!("{WIPE_OUT} 0-13"), Some("64-0")),
        ("f5d6c3 I resigned", None),
    ] {
        assert_eq!(result(text).as_deref(), meant, "{text}");
    }
}

/// A game with a result, in each format that states one as text.
fn with_result(moves: &str, result: &str) -> [String; 3] {
    [
        format!("[Result \"{result}\"]\n{moves}"),
        format!(r#"{{"moves":"{moves}","result":"{result}"}}"#),
        format!("moves,result\n{moves},{result}\n"),
    ]
}

#[test]
fn a_mistyped_result_is_an_error_unless_the_board_gives_one() {
    let assert_names = |text: &str, value: &str| {
        let error = text.one_game().expect_err(text).to_string();
        assert!(error.contains(&format!("{value:?} can't be read as a result")), "{error}");
    };
    for result in [
        "21-4x",
        "40-40",
        "1-O",
        "W+2x",
        "B+NaN",
        "3-Jan",
        "Whte wins",
        "40-24 (White wins)",
        "1-0 to White",
        "draw refused White won",
        "White wins 32-32",
    ] {
        with_result("f5d6", result).iter().for_each(|text| assert_names(text, result));
        assert_names(&format!("(;GM[2]RE[{result}];B[f5];W[d6])"), result);
        for text in with_result(WIPE_OUT, result) {
            let record = text.one_game().unwrap();
            assert_eq!(record, WIPE_OUT.one_game().unwrap(), "{text}");
        }
    }
    assert_names("(;GM[Othello]RE[+4x]B[f5]W[d6];)", "+4x");
    assert_names("(;GM[Othello]RE[21:43]B[f5]W[d6];)", "21:43");
    assert_names("(;GM[Othello]KM[1,5]RE[+4]B[f5]W[d6];)", "1,5");
    assert_names("f5d6\nBlack: Ann\nBlack disks: 3x\n", "3x");
    assert_names("f5d6\nResult: 21-4x\n", "21-4x");
}

#[test]
fn a_bare_number_is_refused_as_a_result_and_is_an_evaluation_in_a_table() {
    for number in ["12", "-12", "40", "1"] {
        let games = |moves| {
            let json = format!(r#"{{"moves":"{moves}","result":{number}}}"#);
            [format!("[Result \"{number}\"]\n{moves}"), json]
        };
        for text in games("f5d6") {
            let error = text.one_game().expect_err(&text).to_string();
            assert!(error.contains(&format!("{number:?} can't be read as a result")), "{error}");
        }
        for text in games(WIPE_OUT) {
            assert_eq!(result(&text), result(WIPE_OUT), "{text}");
        }
        assert_eq!(result(&format!("moves,score\nf5d6,{number}\n")), None);
    }
}

#[test]
fn words_give_a_winner_or_no_result() {
    for (result, expected) in [
        ("White wins", Some("0-64")),
        ("black", Some("64-0")),
        ("B+", Some("64-0")),
        ("0-1", Some("0-64")),
        ("21-43", Some("21-43")),
        ("White wins by resignation", Some("0-64")),
        ("White wins by 10", Some("27-37")),
        ("White wins 43-21", Some("21-43")),
        ("White won (21-43)", Some("21-43")),
        ("Black resigns.", Some("0-64")),
        ("White lost on time", Some("64-0")),
        ("w+r", Some("0-64")),
        ("0-1 (resign)", Some("0-64")),
        ("33-31 (time)", Some("33-31")),
        ("Draw by agreement", Some("32-32")),
        ("40-24 (White resigns)", Some("40-24")),
        ("Black 24 - White 40", Some("24-40")),
        ("draw offered", None),
        ("0-0", None),
        ("-1", None),
        ("won", None),
        ("*", None),
        ("?-?", None),
        ("-", None),
        ("W+127", None),
        ("adjourned", None),
    ] {
        let sgf = format!("(;GM[2]RE[{result}];B[f5];W[d6])");
        for text in with_result("f5d6", result).into_iter().chain([sgf]) {
            let read = text.one_game().expect(&text).score();
            assert_eq!(read.as_deref(), expected, "{text}");
        }
    }
}

#[test]
fn a_line_that_states_a_result_goes_with_its_own_game() {
    let (white, black) = (Some("0-64"), Some("64-0"));
    for (text, meant) in [
        ("f5d6\nResult: 0-1\nf5f6\nResult: 1-0", [white, black]),
        ("f5d6\n\nResult: 0-1\n\nf5f6\n\nResult: 1-0\n", [white, black]),
        ("Result: 0-1\nf5d6\nResult: 1-0\nf5f6", [white, black]),
        ("Result: *\nf5d6\nResult: 1-0\nf5f6", [None, black]),
        ("f5d6\n\nf5f6\n\nFinal standings\nResult: 2-0\n", [None, None]),
        ("f5d6\n0-1\nf5f6\n1-0", [white, black]),
        ("0-1\nf5d6\n1-0\nf5f6", [None, None]),
        ("f5d6\n\nResult: 1-0\nf5f6", [None, black]),
        ("Black: Ann\nResult: 0-1\nf5d6\n\nBlack: Bob\nf5f6", [white, None]),
        ("Black: Ann\nf5d6\nResult: 0-1\n\nBlack: Bob\nf5f6\nResult: 1-0", [white, black]),
        ("f5d6\nBlack: Ann\nResult: 0-1\nWhite: Bob\n\nf5f6", [white, None]),
        // A message may put the reader's own disks first, so a finished board overrules it.
        (&format!("{WIPE_OUT}\nResult: 0-13\n\nf5f6"), [black, None]),
    ] {
        let results = read(text).into_iter().map(|game| game.expect(text).score());
        let results: Vec<_> = results.map(|it| it.map(|score| score.to_string())).collect();
        assert_eq!(results, meant.map(|it| it.map(String::from)), "{text}");
    }
}

#[test]
fn a_result_that_would_be_lost_or_contradicted_is_an_error() {
    assert_outlines(&[
        ("[Result \"1-0\"]\n1. f5 d6 0-1", &["error: 1-0 before the moves, and 0-1 after"]),
        (
            "black,result,moves\nAnn,1-0,f5d6\nSmith,John,0-1,f5d6c3",
            &["f5d6", "error: the row has 4 cells, not 3"],
        ),
    ]);
}

#[test]
fn every_format_with_results_keeps_one_that_the_board_contradicts() {
    for (written, meant) in [("1/2-1/2", "32-32"), ("0-1", "0-64")] {
        let record = format!("[Result \"{written}\"]\n{WIPE_OUT}").one_game().unwrap();
        for format in [Format::Ggf, Format::Pgn, Format::Json, Format::Sgf, Format::Csv] {
            let text = crate::write(std::slice::from_ref(&record), format);
            assert_eq!(result(&text).as_deref(), Some(meant), "{text}");
        }
    }
}

#[test]
fn a_result_may_name_the_players() {
    for (written, meant) in [
        ("Ann wins", "64-0"),
        ("Anna wins", "0-64"),
        ("Anna resigned", "64-0"),
        ("Ann 24-40 Anna", "24-40"),
    ] {
        let text = format!("Result: {written}\nBlack: Ann\nWhite: Anna\nf5d6");
        assert_eq!(result(&text).as_deref(), Some(meant), "{text}");
    }
}

#[test]
fn a_name_in_a_result_reads_as_its_side_does() {
    let outcome = |moves: &str, written: &str| {
        let games = [
            format!("[Result \"{written}\"][Black \"Ann\"][White \"Bea Lo\"]\n{moves}"),
            format!("black,white,result,moves\nAnn,Bea Lo,{written},{moves}"),
            format!("Black: Ann\nWhite: Bea Lo\nResult: {written}\n{moves}"),
        ];
        games.map(|text| text.one_game().ok().map(|it| it.score().unwrap()))
    };
    for (written, unfinished, finished) in [
        ("Ann lost on time", Some("0-64"), "0-64"),
        ("Bea Lo wins", Some("0-64"), "0-64"),
        ("0-1 (Ann resigns)", Some("0-64"), "0-64"),
        ("1-0 (Ann resigns)", None, "64-0"),
        ("40-24 Bea Lo wins", None, "64-0"),
        ("40-24 for Bea Lo", None, "64-0"),
        ("Bea Lo beat Ann", None, "64-0"),
    ] {
        for written in [written, &written.replace("Ann", "Black").replace("Bea Lo", "White")] {
            for (moves, meant) in [("f5d6", unfinished), (WIPE_OUT, Some(finished))] {
                assert_eq!(
                    outcome(moves, written),
                    [meant; 3].map(|it| it.map(String::from)),
                    "{written}"
                );
            }
        }
    }
    assert_eq!(outcome("f5d6", "40-24 Bea wins"), [None, None, None]);
}

#[test]
fn a_result_in_words_is_read_in_ggf_and_sgf() {
    assert_eq!(result("(;GM[Othello]RE[W+R]B[f5]W[d6];)").as_deref(), Some("0-64"));
    let sgf = crate::write(&[WIPE_OUT.one_game().unwrap()], Format::Sgf);
    assert_eq!(result(&sgf.replace("B+64", "Black lost on time")).as_deref(), Some("0-64"));
}

#[test]
fn a_result_keeps_its_manner_and_its_count() {
    let names = "[Black \"Ann Lo\"][White \"Bea\"]\n";
    for (text, meant) in [
        ("(;GM[2];B[f5];W[resign])", "RE[B+R]"),
        ("(;GM[2]RE[W+Resign];B[f5])", "RE[W+R]"),
        ("(;GM[2];B[f5]RE[B+Time];W[d6])", "RE[B+T]"),
        ("(;GM[2]RE[W+F])", "RE[W+F]"),
        ("(;GM[Othello]RE[-64.00:t]B[f5];)", "RE[W+T]A"),
        ("(;GM[Othello]KM[2.5]RE[-0.50:r]B[f5];)", "RE[W+R]"),
        ("[Result \"0-1\"][Termination \"Time forfeit\"]\nf5", "RE[W+T]"),
        ("[Result \"0-1\"]\nf5", "RE[W+]"),
        ("(;GM[2]RE[W+0.5];B[f5])", "RE[W+0.5]A"),
        ("(;GM[2]RE[Void];B[f5])", "RE[Void]A"),
        ("[Result \"+:-\"]\nf5", "RE[B+F]"),
        ("[Result \"-/+\"]\nf5", "RE[W+F]"),
        ("[Result \"W+0.25\"]\nf5", "RE[W+]"),
        ("f5d6c3 resigns", "RE[B+R]"),
        ("f5\nd6\nc3\nresign", "RE[B+R]"),
        ("1. f5 d6\n2. resign", "RE[W+R]"),
        ("black,moves\nAnn,f5 d6 c3 resign", "RE[B+R]"),
        ("1. f5 d6 2. resigns", "RE[W+R]"),
        ("1. f5 d6 2. c3 resigns 0-1", "RE[W+R]"),
        ("f5d6c3 0-1 (time)", "RE[W+T]"),
        ("f5d6c3\nWhite ran out of time.", "RE[B+T]"),
        (&format!("{WIPE_OUT}\nWhite wins on time"), "RE[W+T]"),
        (&format!("{WIPE_OUT}\n\nBlack lost on time\n"), "RE[W+T]"),
        (&format!("{WIPE_OUT} W+T"), "RE[W+T]"),
        (&format!("{WIPE_OUT} 0-1 {{Black lost on time}}"), "RE[W+T]"),
        (&format!("White wins on time\n{WIPE_OUT}"), "RE[W+T]"),
        (&format!("{WIPE_OUT}\n\nWhite won on time.\n\nThanks"), "RE[W+T]"),
        ("f5 d6 c3 resign", "RE[B+R]"),
        ("[Winner \"White\"]\nf5", "RE[W+]"),
        (&format!("{names}{WIPE_OUT}\nAnn Lo lost on time"), "RE[W+T]"),
        (
            &format!("{names}[Result \"13-0\"]\n{WIPE_OUT} White wins on time"),
            "RE[W+T]XT[Score:13-0]",
        ),
        (&format!("{WIPE_OUT}\nResult: 13-0 (Black lost on time)"), "RE[W+T]XT[Score:13-0]"),
        (&format!("{WIPE_OUT} 13-0"), "RE[B+64]XT[Score:13-0]"),
        ("black,white,winner,moves\nAnn,Bea,bea,f5d6", "RE[W+]"),
        ("Winner;Moves;Termination\nB;f5d6;resignation", "RE[B+R]"),
        ("winner,moves\ndraw,f5d6", "RE[Draw]"),
        (&format!("winner,game_moves\n1,{WIPE_OUT}"), "RE[B+64]"),
        (r#"{"moves":"f5","white":"Bea","winner":"Bea"}"#, "RE[W+]"),
        (r#"["f5","d6","resign"]"#, "RE[W+R]"),
        (r#"{"position":{"moves":[{"m":"f5"},{"s":"LOSE:TIMEUP"}]}}"#, "RE[B+T]"),
    ] {
        let sgf = Format::Sgf.write(&text.one_game().expect(text)).unwrap();
        assert!(sgf.contains(meant), "{text} gives {sgf}");
    }
    assert_outlines(&[
        ("black,white,winner,moves\nAnn,Bea,Cy,f5d6", &["error: \"Cy\" can't be read"]),
        ("winner,result,moves\nblack,0-1,f5d6", &["error: both as 0-1 and as 1-0"]),
        ("[Event \"x\"]\n1. 4 4 2. 5 *", &["error: move 1: \"4\" is not a move"]),
        ("f5\nd6\nresign\nf5\nf6", &["f5d6", "f5f6"]),
        ("(;GM[2];B[f5];W[resign];W[d6])", &["error: d6 comes after the end"]),
    ]);
}

#[test]
fn each_side_may_have_its_own_count() {
    for (moves, black, white, meant) in [
        ("f5d6", "21", "43", Some("21-43")),
        ("f5d6", "21.0", "43.0", Some("21-43")),
        ("f5d6", "21", "", Some("21-43")),
        ("f5d6", "", "64", Some("0-64")),
        ("f5d6", "1", "0", Some("64-0")),
        ("f5d6", "0.5", "0.5", Some("32-32")),
        ("f5d6", "0", "0", None),
        ("f5d6", "-1", "-1", None),
        ("f5d6", "12", "-12", None),
        ("f5d6", "3", "3", None),
        (WIPE_OUT, "13", "0", Some("13-0")),
        (WIPE_OUT, "13", "", Some("13-0")),
        (WIPE_OUT, "0", "64", Some("0-64")),
    ] {
        for text in [
            format!("moves,black_score,white_score\n{moves},{black},{white}"),
            format!("White Discs;Black Discs;Moves\n{white};{black};{moves}"),
            format!(r#"{{"moves":"{moves}","blackScore":"{black}","whiteScore":"{white}"}}"#),
            format!("{moves}\nBlack disks: {black}\nWhite disks: {white}"),
        ] {
            assert_eq!(result(&text).as_deref(), meant, "{text}");
        }
    }
    let json = r#"{"moves":"f5","black_score":21,"white_score":40,"winner":"white"}"#;
    assert_eq!(result(json).as_deref(), Some("21-40"));
    assert_eq!(result("move,black_score,white_score\nf5,2,2\nd6,4,1"), None);
    assert_outlines(&[
        ("moves,black_score,white_score\nf5d6,21,4x", &["error: \"4x\" can't be read"]),
        ("moves,black_score,white_score\nf5d6,40,40", &["error: \"40-40\" can't be read"]),
        ("moves,black_score\nf5d6,70", &["error: \"70\" can't be read"]),
    ]);
}

#[test]
fn a_result_must_agree_with_the_counts_beside_it() {
    let row = |cells| format!("moves,result,black_score,white_score,ending\nf5d6,{cells}");
    assert_outlines(&[
        (&row("0-1,40,24,"), &["error: both as 0-1 and as 40-24"]),
        (&row("33-31,40,24,"), &["error: both as 33-31 and as 40-24"]),
    ]);
    assert_eq!(result(&row("0-1,40,24,time")).as_deref(), Some("0-64"));
    assert_eq!(result(&row("1-0,40,24,")).as_deref(), Some("40-24"));
}
