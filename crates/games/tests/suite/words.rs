//! The words for the console, and those for every front end.

use parlour_games::{GAMES, Passage, Reply, Setup, Spot, Voice};

use crate::conformance::states;
use crate::{BLACK_MUST_PASS, at, setup};

#[test]
fn words_for_every_front_end_are_one_line_with_none_of_the_consoles_notation() {
    for state in states(1) {
        let view = state.view();
        let refusals = view.cells().filter_map(|(spot, _)| state.move_at(spot).err());
        let mut words: Vec<_> = refusals.take(8).map(|error| error.to_string()).collect();
        words.push(state.rules_in_brief());
        for mv in state.moves() {
            let told = state.tell(&mv, Voice::You).unwrap();
            assert!(told.contains(&state.name(&mv)) && told.ends_with('.'), "{told}");
            assert!(!state.announce(&mv, Voice::You).unwrap().contains('\n'));
            words.push(told);
        }
        let words = words.join(" ");
        assert!(!words.contains('\n') && !words.contains(" ("), "{words}");
    }
}

#[test]
fn a_move_is_named_and_told_as_a_sentence_would() {
    for (game, position, mv, name, told) in [
        ("reversi", "start", "2 3", "d3", "You play d3 and flip 1 disk."),
        ("connect4", "start", "4", "column 4", "You drop a counter in column 4."),
        ("tictactoe", "start", "5", "cell 5", "You mark cell 5."),
        ("nim", "3 4", "1 2", "2 pins from row 1", "You take 2 pins from row 1."),
    ] {
        let state = at(game, position);
        let mv = state.read_move(mv).unwrap();
        assert_eq!([state.name(&mv), state.tell(&mv, Voice::You).unwrap()], [name, told]);
        assert_eq!(state.menu().is_some(), game == "reversi");
    }
}

#[test]
fn reversi_gives_rows_and_columns_only_at_the_console() {
    let (start, black) = (at("reversi", "start"), Voice::Named("Black"));
    let d3 = start.read_move("d3").unwrap();
    assert_eq!(start.tell(&d3, black).unwrap(), "Black plays d3 and flips 1 disk.");
    assert_eq!(start.announce(&d3, black).unwrap(), "Black plays 2, 3 (d3) and flips 1 disk.");
    assert_eq!(start.move_at(Spot { row: 3, col: 3 }).unwrap_err().to_string(), "d4 is occupied");
    let refusal = Passage::Words("Invalid Move: 3, 3 (d4) is occupied.".into());
    assert_eq!(start.respond(&[], "d4"), Reply::Say(vec![refusal]));

    let stuck = at("reversi", BLACK_MUST_PASS);
    let pass = stuck.read_move("pass").unwrap();
    assert_eq!(stuck.tell(&pass, black).unwrap(), "Black has no valid move and passes.");
    assert_eq!(stuck.tell(&pass, Voice::I).unwrap(), "I have no valid move and pass.");
    assert_eq!(stuck.spot_of(&pass), None);
}

#[test]
fn an_empty_line_or_position_is_told_what_is_wanted() {
    for &game in GAMES {
        let start = Setup::new(game).start(0).unwrap();
        assert_eq!(start.respond(&[], " "), Reply::Refuse(game.move_help.into()));
        let error = start.read_move("").unwrap_err().to_string();
        assert!(error.starts_with("an empty line is not "), "{error}");
    }
    let refusal = Reply::Refuse("An empty line is not a number of pins.".into());
    assert_eq!(at("nim", "3 4").respond(&["1".into()], ""), refusal);
    assert_eq!(
        setup("nim").read_position("").unwrap_err().to_string(),
        "no rows were given; write the pins in each row, such as 3,4,5"
    );
}
