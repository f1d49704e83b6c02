//! Connect Four, Tic-tac-toe and Nim.

use parlour_formats::{Choice, read_game, read_position};
use parlour_games::{GAMES, Player};

use crate::trees::random_game;
use crate::*;

const PEOPLE: [Player; 2] = [Player::Human; 2];
/// The board after `444553`.
const ROWS: [&str; 6] = [".......", ".......", ".......", "...X...", "...OX..", "..OXO.."];

fn typed(game: &str, text: &str) -> Result<Game, ReadError> {
    read_game(&setup(game), text, PEOPLE, 0)
}

fn drawn(row: impl Fn(usize, &str) -> String) -> String {
    ROWS.iter().enumerate().map(|(at, it)| row(6 - at, it) + "\n").collect()
}

fn spaced(row: &str, gap: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

fn numbers(row: &str) -> String {
    spaced(&row.replace('.', "0").replace('X', "1").replace('O', "2"), ", ")
}

fn uci() -> String {
    let column = |col| ROWS.iter().rev().map(move |row| row.as_bytes()[col] as char);
    spaced(&(0..7).flat_map(column).collect::<String>().to_lowercase().replace('.', "b"), ",")
}

#[test]
fn every_form_of_connect_four_reads_the_same() {
    let kaggle = format!("[{}]", numbers(&ROWS.concat()));
    for text in [
        "1. d1 d2 2. d3 e1 3. e2 c1".into(),
        "1.D1 d2\n2.D3 e1!\n3.E2 c1".into(),
        "1) d1 d2 2) d3 e1\n3) e2 c1".into(),
        "d1 d2 d3 e1 e2 c1".into(),
        "D1d2D3e1E2c1".into(),
        "d1, d2, d3, e1, e2, c1".into(),
        "https://example.org/?pos=444553".into(),
        "[Event \"Club\"]\n[Result \"*\"]\n\n1. 4 4 2. 4 5 3. 5 3 *".into(),
        "Here it is:\n\n[Variant \"Connect Four\"]\n1. d1 d2 2. d3 e1 3. e2 c1 *\n\nThanks, Ann"
            .into(),
        drawn(|_, row| row.into()),
        drawn(|_, row| spaced(row, " ").to_lowercase()) + "1 2 3 4 5 6 7\nRed to move",
        "A puzzle\nX to play\n\n".to_owned()
            + &drawn(|n, row| format!("{n} {}", spaced(row, " ")))
            + "  a b c d e f g",
        drawn(|_, row| format!("|{}|", spaced(&row.replace('.', " "), "|"))) + "---------------",
        drawn(|_, row| row.replace('.', "-")),
        drawn(|_, row| row.replace('.', "⚪").replace('X', "🔴").replace('O', "🟡")),
        drawn(|_, row| numbers(row).replace(',', "")),
        "    1  2  3  4  5  6  7\n".to_owned()
            + &drawn(|_, row| {
                format!("  | {} |", spaced(&row.replace('X', "R").replace('O', "Y"), "  "))
            })
            + "  +---------------------+",
        format!("{{\"board\": {kaggle}, \"mark\": 1}}"),
        format!("{{\"observation\": {{\n\"board\": {kaggle},\n\"mark\": 1}}}}"),
        format!("{{\"board\": [{}]}}", ROWS.map(|row| format!("[{}]", numbers(row))).join(",\n")),
        format!("{{\"board\": {ROWS:?}}}"),
        kaggle.clone(),
        uci() + ",win",
        uci(),
        uci().to_uppercase() + ",WIN",
        kaggle.replace(',', ".0,"),
    ] {
        let wanted = setup("connect4").read_position("444553").unwrap();
        let bare = text.trim_end();
        let in_message = format!("Look at this\n\n```text\n{bare}\n```\nWho is winning?\n");
        for text in [format!("```\n{bare}\n```"), in_message, text] {
            assert_eq!(read_position(&setup("connect4"), &text).as_ref(), Ok(&wanted), "{text}");
            assert_eq!(typed("connect4", &text).expect(&text).state(), &wanted, "{text}");
            assert_eq!(text.one_game().expect(&text).state(), &wanted, "{text}");
        }
    }
}

#[test]
fn a_file_may_have_many_boards_or_numbered_games() {
    let board = drawn(|_, row| row.into());
    for (text, count) in [
        (format!("{board}\n{board}{board}"), 3),
        (format!("{0},win\n,,,,\n{0},loss\n", uci()), 2),
        ("1. d1 d2\n2. d3\n1. a1\n\n1. 4 4 1-0\n44".into(), 4),
        ("1212121\n2121212\n1122112\n1212121\n2121212\n1122112\n".into(), 6),
    ] {
        let games = read_with(&text, &Options::of(setup("connect4")));
        assert!(games.len() == count && games.iter().all(Result::is_ok), "{text}: {games:?}");
    }
}

#[test]
fn a_row_with_a_word_in_it_is_not_passed_over() {
    let text = format!("{0},win\n{0},maybe\n", uci());
    let games = read_with(&text, &Options::of(setup("connect4")));
    assert!(matches!(games[..], [Ok(_), Err(_)]), "{games:?}");
    let games = read_with("```\n4453\nmaybe\n```", &Options::of(setup("connect4")));
    assert!(matches!(games[..], [Ok(_), Err(_)]), "{games:?}");
}

#[test]
fn what_is_no_game_says_why() {
    let board = drawn(|_, row| row.into());
    let kaggle = format!("{{\"board\": [{}], \"mark\": 2}}", numbers(&ROWS.concat()));
    for (game, text, cause) in [
        (
            "connect4",
            "1. d1 d3",
            "move 2: d3 is not the lowest free cell of its column, which is d2",
        ),
        ("connect4", "d1 d2 3", "move 3: \"3\" is not a cell"),
        ("connect4", "d1 h1", "move 2: \"h1\" is not a cell"),
        ("connect4", &board[8..], "a board has 6 rows, but this one has 5"),
        ("connect4", &board.replacen("X...", "X..", 1), "row 4 of the board has 6 cells"),
        ("connect4", &board.replacen('X', "Q", 1), "row 4 of the board has 'Q'"),
        ("connect4", &board.replacen('.', "X", 1), "the counter on a6 has nothing below it"),
        ("connect4", &board.replacen('O', "X", 1), "Red has 4 counters and Yellow has 2"),
        ("connect4", &kaggle, "Yellow is said to move"),
        ("connect4", &uci()[2..], "this one has 41"),
        ("connect4", "{\"moves\": [3, 3]}", "\"moves\" as text"),
        ("connect4", "[Variant \"nim\"]\n1. 4", "a game of Nim, not of Connect Four"),
        ("connect4", "[Imposed \"six\"]\n1. 4 4", "\"six\""),
        ("connect4", "[Result \"1-O\"]\n1. 4 4", "\"1-O\""),
        ("connect4", "[Result \"1-0\"]\n1. 4 4 0-1", "1-0 before the moves"),
        ("connect4", "{\"moves\": [4,4,5,3]}", "\"[4,4,5,3]\" could count from 0 or from 1"),
        ("connect4", "1 4 4\n2 5 5\n3 6", "could be 3 games, or the numbered moves of one"),
        ("connect4", "Red,Yellow,Moves\nAnn,Bob,4455", "tables are read only for Reversi"),
        ("tictactoe", "X|O|.\n-+-+-\n.|X|.\n-+-+-\n.|.|O", "diagrams of Tic-tac-toe"),
        ("connect4", "445 -3", "move 4: \"-3\" is not a column"),
        ("tictactoe", "52; 1", "move 3: \";\" is not a cell"),
        ("nim", "3 4 5; 1: 0 2", "\"5;\" is not a number of pins"),
        ("nim", "0 2, 1 1", "looks like moves"),
        ("nim", "1. 0:2", "no Position tag"),
        ("nim", "1,000", "\"1,000\" could be one number or several"),
        ("nim", "2 1,200: 0 1", "\"1,200\" could be one number or several"),
        ("nim", "5 5: 0 1,001 2", "\"1,001\" could be one number or several"),
    ] {
        let error = typed(game, text).expect_err(text).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_result_is_kept_as_its_record_states_it() {
    for (result, moves, words) in [
        ("1/2-1/2", "4 4", "Drawn by the record"),
        ("Red resigns", "4 4", "Yellow won by resignation"),
        ("*", "4 4 0-1", "Yellow won by the record"),
        ("*", "4 4 Red wins on time", "Red won on time"),
        ("*", "1. 4 4 2. resigns", "Yellow won by resignation"),
        ("0-1", "4 4 3 3 2 2 1", "Yellow won by the record (on the board: Red won)"),
        ("1-0", "4 4 3 3 2 2 1", "Red won"),
    ] {
        let text = format!("[Variant \"connect4\"]\n[Result \"{result}\"]\n\n{moves}");
        assert_eq!(text.one_game().unwrap().result(), words);
    }
    let timed =
        r#"{"start":"","moves":["4","4"],"first":"a","second":"b","winner":2,"lost_on_time":true}"#;
    assert_eq!(timed.one_game().unwrap().result(), "Yellow won on time");
}

#[test]
fn a_file_that_two_games_can_read_names_both() {
    let mut reader = Reader::of_text("5 1", &Options::default()).unwrap();
    assert_eq!(
        reader.kinds().iter().map(|it| it.id).collect::<Vec<_>>(),
        ["nim", "connect4", "tictactoe"]
    );
    let error = reader.next().unwrap().unwrap_err();
    assert!(matches!(error.choice(), Some(Choice::Game(..))));
    assert!(error.to_string().contains("Connect Four or of Tic-tac-toe"), "{error}");
    for (text, kind) in [
        ("4 4 5", "connect4"),
        ("59", "tictactoe"),
        ("3 4: 0 1", "nim"),
        ("1\nf5d6", "reversi"),
        ("1 (;GM[Othello]B[f5];)", "reversi"),
        ("1;f5d6c3;Ann", "reversi"),
        ("12 Tiger f5d6c3d3c4", "reversi"),
    ] {
        assert_eq!(text.one_game().unwrap().kind().id, kind);
    }
}

#[test]
fn every_export_can_be_typed_again() {
    for (kind, seed) in GAMES.iter().flat_map(|kind| (0..40).map(move |seed| (kind, seed))) {
        let game = random_game(kind, seed).main_line();
        // A scoresheet alone can't hold every game of its kind.
        let fits = |it: &Format| {
            it.check(kind).is_ok() && (*it != Format::Grid || it.write(&game).is_ok())
        };
        for format in Format::ALL.into_iter().filter(fits) {
            let text = write(std::slice::from_ref(&game), format);
            let again = typed(kind.id, &text).expect(&text);
            assert_eq!(again.state().view(), game.state().view(), "{text}");
            assert!(format == Format::Board || again.start() == game.start(), "{text}");
        }
    }
}

#[test]
fn typed_moves_go_on_from_a_position_and_none_is_an_answer() {
    let end =
        |setup: &Setup, text: &str| read_game(setup, text, PEOPLE, 0).unwrap().state().position();
    let after = |game, text| setup(game).read_position(text).unwrap().position();
    let board = after("reversi", "f5d6");
    assert_eq!(end(&setup("nim").with_option("rows", "3,4").unwrap(), "0 2, 1 1"), "1 3");
    assert_eq!(
        end(&setup("reversi").with_position(Some(&board)), "1. C3"),
        after("reversi", "f5d6c3")
    );
    assert_eq!(end(&setup("reversi"), &format!("{board}: c3")), after("reversi", "f5d6c3"));
    for (text, moves) in
        [("445 3", "4453"), ("4-4 - 5", "445"), ("445 3: 2", "44532"), ("44\n53", "4453")]
    {
        assert_eq!(end(&setup("connect4"), text), moves);
    }
    let text = "3 4 --max-take 2 --misere: 0 2, 1 1";
    assert_eq!(moves(&typed("nim", text).unwrap()), text);
}

#[test]
fn names_and_results_around_the_moves_are_kept() {
    let told = |game: Game| (moves(&game), game.tags.names.clone(), game.result());
    let names = [Some("Ann".into()), Some("Bob".into())];
    let wanted = ("4445".to_owned(), names, "Yellow won by the record".to_owned());
    for text in [
        "Red: Ann\nYellow: Bob\nDate: 2024-03-15\nResult: 0-1\n1. d1 d2 2. d3 e1\n",
        "Red: Ann\nYellow: Bob\n\n1. d1 d2 2. d3 e1\nResult: 0-1\n",
        "Red: Ann\nYellow: Bob\n4445\n\nResult: Bob wins\n\n",
        "Red: Ann\nYellow: Bob\n```\n4445\n```\nResult: 0-1\n",
        "4445 0-1\nRed: Ann\nYellow: Bob\n",
        "Red: Ann\nYellow: Bob\n4445\nYellow wins\n",
        "Red: Ann\nYellow: Bob\n4445\n0-1\nBob won\n",
        "Red: Ann\nYellow: Bob\nYellow wins\n4445\n",
        "Red: Ann\nYellow: Bob\n4 4 4 5 Bob wins\n",
        "- **Red:** Ann\n- **Yellow:** Bob\n4445\n\n**Yellow wins**\n\n",
        "{\"game\":\"connect4\",\"moves\":\"4445\",\"red\":\"Ann\",\"yellow\":\"Bob\",\"result\":\"0-1\"}\n",
        "[White \"Ann\"]\n[Black \"Bob\"]\n1. d1 d2 2. d3 e1 0-1\n",
    ] {
        assert_eq!(moves(&typed("connect4", text).expect(text)), "4445", "{text}");
        let twice = read_with(text.repeat(2), &Options::default());
        let twice: Vec<_> = twice.into_iter().map(|it| told(it.expect(text))).collect();
        assert_eq!(twice, [wanted.clone(), wanted.clone()], "{text}");
    }
    let untold = r#"{"game":"connect4","moves":["4"],"winner":null,"ending":"time"}"#;
    assert_eq!(untold.one_game().unwrap().outcome(), None);
}

#[test]
fn a_fault_of_connect_four_is_named_with_no_game_named() {
    let kaggle = format!("{{\"board\": [{}], \"mark\": 2}}", numbers(&ROWS.concat()));
    for (text, cause) in [
        ("d1 d3".into(), "as Connect Four, move 2: d3 is not the lowest free cell"),
        ("f1 d6 c3".into(), "as Reversi, move 1: f1 flips nothing"),
        (ROWS.iter().rev().flat_map(|row| [row, "\n"]).collect(), "has nothing below it"),
        (kaggle, "Yellow is said to move"),
    ] {
        let error = text.one_game().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_number_beside_one_square_could_be_either_game() {
    for (text, as_reversi, as_connect_four) in [
        ("45366;Ann;Bob;f5", "f5", "45366"),
        ("45366; Ann; Bob; f5", "f5", "45366"),
        ("45366;f5;Ann;Bob", "f5", "45366"),
        ("45366\tAnn\tBob\tf5", "f5", "45366"),
        ("4453; d3", "d3", "4453"),
    ] {
        let error = text.one_game().expect_err(text);
        assert_eq!(error.to_string(), "it could be a game of Reversi or of Connect Four");
        assert!(matches!(error.choice(), Some(Choice::Game(..))));
        assert_eq!(outline(text), [as_reversi]);
        let games = read_with(text, &Options::of(setup("connect4")));
        assert_eq!(moves(games[0].as_ref().unwrap()), as_connect_four);
    }
    for text in ["45366; a quick win", "45366 # and then d3", "45366;-2"] {
        assert_eq!(moves(&text.one_game().expect(text)), "45366");
    }
    let error = "1 (;GM[Othello]TY[10];)".one_game().unwrap_err();
    assert!(error.cause().contains("10x10"), "{error}");
}

#[test]
fn rows_that_count_up_from_one_are_refused_unless_said_to_be_games() {
    let mut options = Options::of(setup("connect4"));
    for text in ["1\t4\t4\n2\t5\t5\n3\t6\t6", "Red: Ann\n1,4\n2,4\n3,5"] {
        assert!(text.one_game().is_err(), "{text}");
        options.format = None;
        assert!(matches!(&read_with(text, &options)[..], [Err(it)] if it.contains("3 games")));
        options.format = Some(Format::Transcript);
        assert_eq!(read_with(text, &options).iter().flatten().count(), 3);
    }
}

#[test]
fn every_result_below_a_game_is_its_own() {
    let games = read_with("4453\nYellow resigns\nRed wins\n4455", &Options::default());
    let outcomes: Vec<_> =
        games.iter().flatten().map(|it| it.outcome().map(|_| it.result())).collect();
    assert_eq!(outcomes, [Some("Red won by resignation".into()), None]);
}
