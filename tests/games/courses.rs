//! `games learn`.

use serde_json::json;

use crate::support::{Home, assert_in_order, games};

/// The first lesson of Tic-tac-toe: Enter after its page, and each answer.
const FIRST_LESSON: &str = "\n3\n\n8\n\n9\n";

#[test]
fn a_finished_lesson_is_remembered_and_the_next_one_follows() {
    let home = Home::new();
    let text = home.run(&["learn", "tictactoe"], "\n9\nhint\n3\nquit\n").ok();
    assert_in_order(&text, &["lesson 1 of", "Press Enter", "Not that one.", "Why:", "Correct!"]);
    home.run(&["learn", "tictactoe"], FIRST_LESSON).ok();
    assert_in_order(&home.run(&["learn"], "").ok(), &["Tic-tac-toe, lesson 2 of", "Win and block"]);
    let list = home.run(&["learn", "tictactoe", "--list"], "").ok();
    assert_in_order(&list, &["1 of", "rules", "finished", "win-and-block", "next"]);
}

#[test]
fn the_list_gives_each_exercise_as_the_solver_reads_it() {
    let lessons = games(&["learn", "--list", "--json"], "").json();
    for (game, least) in [("reversi", 18), ("connect4", 8), ("nim", 7), ("tictactoe", 4)] {
        assert!(lessons.iter().filter(|it| it["game"] == game).count() >= least, "{game}");
    }
    let find = |id: &str| &lessons.iter().find(|it| it["lesson"] == id).unwrap()["exercises"];
    let exercise = &find("nim-sum")[1];
    assert_eq!((&exercise["answers"], &exercise["exact"]), (&json!(["0 2"]), &json!(true)));
    let position = exercise["position"].as_str().unwrap();
    assert!(games(&["solve", "nim", "-"], position).ok().contains("0 2"));
    assert_eq!(find("misere-ending")[0]["options"], json!({"misere": "true"}));
    assert_eq!(find("centre")[0]["position"], "start");
}

#[test]
fn an_unknown_lesson_is_named() {
    let error = games(&["learn", "nim", "castling"], "").fails(2);
    assert_in_order(&error, &["\"castling\"", "games learn nim --list"]);
}

#[test]
fn a_lesson_that_cannot_be_recorded_is_still_taught_and_not_called_finished() {
    let home = Home::new();
    let path = home.file("parlour.sqlite", "ruined");
    let run = home.run(&["learn", "tictactoe"], format!("{FIRST_LESSON}\n"));
    assert_in_order(&run.stdout, &["Correct!", "parlour.sqlite", "answered every exercise"]);
    assert_eq!(std::fs::read_to_string(path).unwrap(), "ruined");
}

#[test]
fn a_review_names_the_lesson_of_its_main_mistake_and_opens_it() {
    let home = Home::new();
    home.run(&["tictactoe", "--first", "human", "--second", "human"], "1\n5\n2\n9\n3\n").ok();
    let review = home.run(&["review", "tictactoe"], "").ok();
    assert!(review.contains("games learn tictactoe win-and-block"), "{review}");
    let text = home.run(&[], "v\nlearn\n").ok();
    assert_in_order(&text, &["To take away", "Win and block (1 of"]);
}
