//! Games as text.

use parlour_games::{Game, Setup};

use crate::conformance::random_games;
use crate::{PEOPLE, moves, setup};

fn read(game: &str, text: &str) -> Game {
    setup(game).read_game(text, PEOPLE, 1).unwrap()
}

#[test]
fn every_export_reads_back_the_same() {
    for game in random_games(2) {
        for played in (0..=game.steps().len()).map(|made| game.after(made).bare()) {
            for form in played.written() {
                let back = Setup::new(game.kind()).read_game(&form.text, PEOPLE, 99);
                assert_eq!(back.unwrap().steps(), played.steps(), "{}", form.text);
            }
        }
    }
}

#[test]
fn a_position_alone_or_with_a_colon_and_moves_is_a_game() {
    for game in random_games(2) {
        let (usual, step) = (Setup::new(game.kind()), &game.steps()[2]);
        let position = step.before.position();
        let alone = usual.read_game(&position, PEOPLE, 0).unwrap();
        assert_eq!(alone.state().view(), step.before.view());
        let both = usual.read_game(&format!("{position}: {}", step.mv), PEOPLE, 0).unwrap();
        assert_eq!(both.start().view(), step.before.view());
        assert_eq!(both.state().view(), step.after.view());
    }
}

#[test]
fn an_export_keeps_the_rules() {
    let text = "3 4 --max-take 2 --misere: 0 2, 1 1";
    let game = read("nim", text);
    assert!(game.setup().options().eq([("max-take", "2"), ("misere", "true")]));
    assert_eq!(game.written()[0].text, text);
}

#[test]
fn moves_follow_from_a_start_that_is_set() {
    let rows = setup("nim").with_option("rows", "3,4").unwrap();
    assert_eq!(rows.read_game("0 2, 1 1", PEOPLE, 0).unwrap().state().position(), "1 3");
    let opened = setup("reversi").with_position(Some("f5d6"));
    assert_eq!(moves(&opened.read_game("c3", PEOPLE, 0).unwrap()), "c3");
}

#[test]
fn a_known_answer_is_dropped_only_from_a_position() {
    assert_eq!(moves(&read("tictactoe", "521 9")), "5 2 1 9");
    assert_eq!(moves(&read("connect4", "445 3")), "4 4 5 3");
    assert_eq!(moves(&read("connect4", "4-4 - 5")), "4 4 5");
    assert_eq!(read("connect4", "445 3: 2").state().position(), "44532");
    for text in ["445 +3", "445 -3", "445; 3", "445 8", "445 1 2 3 0 3 2 1"] {
        assert_eq!(setup("connect4").read_position(text).unwrap().position(), "445");
    }
    for text in ["44 5 3", "4 4 5 3", "4, 4, 5, 3", "44 53", "445, 3", "4453 # a note"] {
        assert_eq!(setup("connect4").read_position(text).unwrap().position(), "4453", "{text}");
    }
}

#[test]
fn what_could_be_read_in_two_ways_is_an_error_that_names_it() {
    for (game, text, cause) in [
        ("connect4", "445 -3", "move 4: \"-3\" is not a column"),
        ("tictactoe", "52; 1", "move 3: \";\" is not a cell"),
        ("nim", "3 4 5; 1: 0 2", "\"5;\" is not a number of pins"),
        ("nim", "0 2, 1 1", "looks like moves"),
        ("nim", "1,000", "\"1,000\" could be one number or several"),
        ("nim", "2 1,200: 0 1", "\"1,200\" could be one number or several"),
        ("nim", "5 5: 0 1,001 2", "\"1,001\" could be one number or several"),
    ] {
        let error = setup(game).read_game(text, PEOPLE, 0).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let rows = |text| setup("nim").read_position(text).map(|state| state.position()).ok();
    for text in ["1,000 2", "2, 1,000,000", "(1,200, 5)", "3,1,000"] {
        assert_eq!(rows(text), None, "{text}");
    }
    for text in ["1,200,5", "1, 200, 5", "1 200 5; 1,000", "(1,200,5)"] {
        assert_eq!(rows(text).as_deref(), Some("1 200 5"), "{text}");
    }
}
