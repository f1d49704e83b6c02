//! Nim at the console.

use crate::support::{assert_in_order, games};

/// The moves that win against level 2 with seed 1.
pub const BEATS_LEVEL_2: &str = "0 2\n0 3\n3 2\n2 2\n2 2\n2 1\n";

fn nim(rows: &str, input: &str) -> String {
    games(&["nim", "--rows", rows, "--seed", "1"], input).ok()
}

#[test]
fn the_state_shows_before_each_sides_move_and_an_empty_row_keeps_its_line() {
    let parts = [
        "\n     0: |||\n     1: |||||||\n     2: ||||||\nYour move",
        "\nYou take 7 pins from row 1\n",
        "\n     0: |||\n     1:\n     2: ||||||\nI take ",
    ];
    assert_in_order(&nim("3,7,6", "1 7\n"), &parts);
}

#[test]
fn too_few_pins_mean_1_and_too_many_mean_all() {
    let (huge, one, all) =
        ("9".repeat(5000), "You take 1 pin from row 1\n", "You take 7 pins from row 1\n");
    for (pins, made) in
        [("0", one), ("-3", one), (&format!("-{huge}"), one), ("8", all), (&huge, all)]
    {
        assert!(nim("3,7", &format!("1 {pins}\n")).contains(made), "{pins}");
    }
}

#[test]
fn two_numbers_may_be_typed_in_any_usual_way() {
    for typed in ["1 2", "1,2", "1, 2", "(1, 2)", "\t1\t2 \r", "1\n2", "1\nmany\n2"] {
        assert!(nim("3,7", &format!("{typed}\n")).contains("You take 2 pins from row 1\n"));
    }
}

#[test]
fn a_bad_row_is_refused_with_its_reason() {
    let (empty, rows) = ("at least one pin must be taken", "the rows are 0, 1 and 2.");
    for (typed, reason) in
        [("1 1", empty), ("1", empty), ("3 1", rows), ("-1 1", rows), ("3", rows)]
    {
        let out = nim("3,0,6", &format!("{typed}\n"));
        assert_in_order(&out, &["Your move", reason, "Your move"]);
        assert!(!out.contains("You take"), "{out}");
    }
}

#[test]
fn the_words_and_the_result_agree_on_who_wins_one_pin() {
    assert_in_order(&nim("1", "0 1\n"), &["last pin wins", "You win!\n"]);
    let misere = games(&["nim", "--rows", "1", "--misere"], "0 1\n").ok();
    assert_in_order(&misere, &["last pin loses", "I win!\n"]);
    assert!(nim("1,1", "0 1\n").ends_with("I take 1 pin from row 1\nI win!\n"));
}

#[test]
fn max_take_caps_a_move() {
    let out = games(&["nim", "--rows", "9", "--max-take", "2"], "0 5\n").ok();
    assert_in_order(&out, &["at most 2 pins", "You take 2 pins from row 0"]);
}
