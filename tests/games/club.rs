//! A club player's and a teacher's commands.

use serde_json::json;

use crate::support::{Home, assert_in_order, games};

#[test]
fn a_profile_keeps_its_games_apart_and_its_name_is_never_a_path() {
    let home = Home::new();
    home.run(&["tictactoe"], "5\nresign\n").ok();
    for name in ["../Ann", "../ANN"] {
        home.run(&["tictactoe", "--profile", name], "1\nresign\n");
    }
    let rows = home.run(&["profiles", "--json"], "").json();
    let counts: Vec<_> = rows.iter().map(|it| json!([it["name"], it["games"]])).collect();
    assert_eq!(counts, [json!(["Me", 1]), json!(["../Ann", 2])]);
    assert!(home.path().join("profiles/2/games").is_dir() && !home.path().join("../Ann").exists());

    assert_eq!(home.run(&["history", "--json"], "").json().len(), 1);
    let menu = home.run(&[], "i\n2\nq\n").ok();
    assert_in_order(&menu, &["playing as Me", "../Ann", "playing as ../Ann"]);
    assert_eq!(home.run(&["history", "--json"], "").json().len(), 2);
    assert!(home.run(&["profiles", "remove", "me"], "").fails(1).contains("can't be removed"));
}

#[test]
fn the_first_version_of_the_profiles_opens_whole() {
    let home = Home::new();
    home.file("profiles.json", include_bytes!("data/profiles-v1.json"));
    let rows = home.run(&["profiles", "--json"], "").json();
    let names: Vec<_> = rows.iter().map(|it| json!([it["name"], it["current"]])).collect();
    assert_eq!(names, [json!(["Ms Lee", false]), json!(["Zoë", true])]);
    assert!(home.run(&["profiles", "add", "bo"], "").ok().contains("is back"));
}

#[test]
fn a_repertoire_lists_every_line_and_the_moves_of_a_drill_may_branch() {
    let tree = "1. f5 d6 (1... f6 2. e6) 2. c3";
    let lines = games(&["drill", "-", "--list", "--json"], tree).json();
    assert_eq!(lines.iter().map(|it| &it["moves"]).collect::<Vec<_>>(), ["f5d6c3", "f5f6e6"]);
    let said = games(&["drill", "--moves", tree, "--side", "black"], "f5\nc3\nf5\ne6\n").ok();
    assert!(said.contains("You knew 2 of 2 lines"), "{said}");
}

#[test]
fn a_report_gives_each_colours_score_and_never_merges_two_people() {
    let home = Home::new();
    let rows =
        "black,white,result,moves\nAnn Lee,Bo,1-0,f5d6\nAnn Lee,Bo,0-1,f5f6\nBo,Cy Lee,0-1,f5f4\n";
    home.run(&["library", "add", "-"], rows).ok();
    let report = &home.run(&["library", "report", "ann", "--json"], "").json()[0];
    assert_eq!(report["as_black"], json!({"games": 2, "score": 0.5}));
    assert_eq!(report["as_white"], json!({"games": 0, "score": null}));
    assert_in_order(&home.run(&["library", "report", "lee"], "").fails(2), &["Ann Lee", "Cy Lee"]);
}

#[test]
fn a_worksheet_has_as_many_answers_as_puzzles_and_all_are_of_its_ratings() {
    let args = ["puzzle", "reversi", "--to", "html", "--count", "8", "--rating", "900-1000"];
    let page = games(&args, "").ok();
    assert_eq!([page.matches("<table").count(), page.matches("<li>").count()], [8, 8]);
    let mut ratings = page.split("rated ").skip(1).map(|it| it.split('.').next().unwrap());
    assert!(ratings.all(|it| (900..=1000).contains(&it.parse().unwrap())));
}

#[test]
fn each_backup_goes_back_to_its_own_profile_unless_another_is_named() {
    let (old, new) = (Home::new(), Home::new());
    old.run(&["tictactoe", "--profile", "Ann"], "1\nresign\n");
    let file = old.path().join("ann.backup").display().to_string();
    old.run(&["backup", &file, "--profile", "Ann"], "").ok();
    assert!(new.run(&["restore", &file], "").ok().contains("in the profile \"Ann\""));
    new.run(&["restore", &file, "--profile", "Bo"], "");
    let rows = new.run(&["profiles", "--json"], "").json();
    assert_eq!(rows.iter().map(|it| &it["games"]).collect::<Vec<_>>(), [0, 1, 1]);
}
