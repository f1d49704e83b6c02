//! Playing by keys and by mouse, and what the computer does meanwhile.

use super::window::{Window, saved_moves};
use super::{DOWN, ESC, LEFT, PASS, RIGHT, UP, WIPE_OUT};
use crate::support::Home;

#[test]
fn a_whole_game_of_reversi_is_typed_and_its_last_move_taken_back() {
    let home = Home::new();
    let mut window = Window::open(&home, "reversi --white human");
    for mv in WIPE_OUT.as_bytes().chunks(2) {
        window.press(str::from_utf8(mv).unwrap()).press("\r");
    }
    window.wait_for("Black won, 13 - 0");
    assert_eq!(saved_moves(&home).replace(' ', ""), WIPE_OUT);
    window.press("u").wait_for("Black's turn");
    window.press("r").wait_for("Black won, 13 - 0");
}

#[test]
fn a_whole_game_of_connect_four_is_played_with_the_arrows() {
    let home = Home::new();
    let mut window = Window::open(&home, "connect4 --second human");
    window.press(&format!("\r{RIGHT}\r{LEFT}").repeat(3)).press("\r");
    window.wait_for("Red won").wait_for("=RRR=");
    assert_eq!(saved_moves(&home), "4 5 4 5 4 5 4");
}

#[test]
fn a_whole_game_of_tic_tac_toe_is_played_with_hjkl() {
    let home = Home::new();
    let mut window = Window::open(&home, "tictactoe --second human");
    window.press("\rk\rh\rj\rjll\r").wait_for("X won");
    assert_eq!(saved_moves(&home), "5 2 1 4 9");
}

#[test]
fn a_whole_game_of_nim_is_won_against_the_computer() {
    let home = Home::new();
    let mut window = Window::open(&home, "nim --rows 1,4 --level 10");
    window.press(&format!("{DOWN}{LEFT}{LEFT}")).wait_for("Enter ▸ You take 3 pins from row 1");
    window.press("\r").wait_for("I take 1 pin");
    window.press("\r").wait_for("You won");
}

#[test]
fn clicks_make_moves_and_press_keys() {
    let home = Home::new();
    let mut window = Window::open(&home, "reversi --white human");
    let ((d, _), (_, three)) = (window.find("d   e"), window.find(" 3 "));
    window.click((d, three)).wait_for("White's turn");
    assert_eq!(saved_moves(&home), "d3");
    window.click((d, three)).wait_for("Invalid move: d3 is occupied");
    window.click_on("u undo").wait_for("Black's turn");
}

#[test]
fn h_moves_left_unless_a_digit_makes_it_a_column() {
    let home = Home::new();
    let mut window = Window::open(&home, "reversi --white human --moves f5f6e6f4g5");
    window.press("e7").wait_for("Enter ▸ White plays e7");
    window.press("h").wait_for("d7 flips nothing");
    window.press(UP).wait_for("Enter ▸ White plays d6");
    window.press("h6\r").wait_for("Black's turn");
    assert!(saved_moves(&home).ends_with("g5 h6"));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    for (args, keys, reason) in [
        ("reversi --white human", "a1\r", "Invalid move: a1 flips nothing"),
        ("reversi", "d\r", "Invalid move: \"d\" is not"),
        ("connect4 --position 444444", "4\r", "full"),
        ("nim --rows 5 --max-take 2", "hh\r", "Invalid move: at most 2 pins"),
    ] {
        let home = Home::new();
        Window::open(&home, args).press(keys).wait_for("Invalid move").wait_for(reason);
        assert!(home.run(&["history", "--json"], "").json().is_empty());
    }
}

#[test]
fn a_move_is_drawn_before_the_reply_and_can_be_undone_while_the_computer_thinks() {
    let home = Home::new();
    let mut window = Window::open(&home, "reversi --level 10 --moves f5d6c3d3c4f4");
    window.press("f6\r").wait_for("7. f6");
    assert!(window.text().contains("Thinking") && window.text().contains("(B)"));
    window.press("u").wait_for("Move taken back.").wait_for("Your turn");

    // The reply to the move that was taken back must not arrive.
    window.press("c5\r").wait_for("Thinking").press(" ").wait_for("8. ");
    assert!(saved_moves(&home).starts_with("f5 d6 c3 d3 c4 f4 c5 "));
}

#[test]
fn passes_are_told_and_undone_in_turn() {
    let home = Home::new();
    let mut window = Window::open(&home, &format!("reversi --white human --moves {PASS}"));
    window.wait_for("Black has no valid move and passes").wait_for("White's turn");
    window.press("e3\r").wait_for("Black's turn");
    window.press("u").wait_for("White's turn");

    let mut window = Window::open(&home, &format!("reversi --black 3 --moves {PASS}"));
    window.wait_for("I have no valid move and pass").wait_for("Your turn");
}

#[test]
fn values_and_hints_are_shown_on_the_board() {
    let home = Home::new();
    // X wins at 3, blocks at 6 for a draw, and loses anywhere else.
    let mut window = Window::open(&home, "tictactoe --second human --moves 1425");
    window
        .press("v")
        .wait_until("values", |it| it.text().contains("exact") && it.text().contains("draw"));
    let (win, draw, loss) = (window.find("win"), window.find("draw"), window.find("loss"));
    assert!(win.1 < draw.1 && draw.1 < loss.1, "{}", window.text());

    window.press("vi").wait_for("Hint 1 of 3").press("ii").wait_for("Enter ▸ X marks cell 3");
    window.press(ESC).wait_for("Moves");
}

#[test]
fn a_long_hint_scrolls() {
    let mut window = Window::open(&Home::new(), &format!("nim --rows {}", ["3"; 21].join(",")));
    window.press("i").wait_for("Hint 1").press("ii").wait_for("↓ PgDn");
    assert!(!window.text().contains("  20  "));
    window.click_on("↓ PgDn").wait_until("a scroll", |it| !it.text().contains("Hint 3"));
    window.press("\x1b[6~").wait_for("  20  ");
}

#[test]
fn levels_and_sides_change_during_a_game() {
    let home = Home::new();
    let mut window = Window::open(&home, "tictactoe --level 9");
    window.press("++").wait_for("The computer plays O at level 10.");
    window.press("s").wait_for("I mark cell");
    window.press("n").wait_for("A new game.");
}

#[test]
fn caps_lock_changes_no_key() {
    let mut window = Window::open(&Home::new(), "reversi --white human");
    window.press("D3\r").wait_for("White's turn").press("U").wait_for("Move taken back.");
    assert!(window.press("Q").wait_for_exit().success());
}

#[test]
fn reversi_is_against_the_computer_and_is_lost_by_resigning_or_on_time() {
    let mut window = Window::open(&Home::new(), "reversi --clock 90");
    window.wait_for("level 3").wait_for(":00").press("!y").wait_for("You lost by resignation");
    Window::open(&Home::new(), "reversi --clock 0.005").wait_for("You lost on time");
}

#[test]
fn resigning_takes_a_yes_which_no_held_key_or_double_click_gives() {
    let mut window = Window::open(&Home::new(), "tictactoe --second human");
    window.press("!!!\r").wait_for("Give the game up? (y/n)");
    let yes = window.find("y yes");
    window.press("n5\r").wait_for("O's turn");
    // The first click falls where the yes is about to be.
    window.click(yes).press("!").wait_for("(y/n)").click(yes);
    window.press("n1\r").wait_for("2. 1");
    window.press("!").wait_for("(y/n)").click_on("yes").wait_for("won by resignation");
}

#[test]
fn two_computers_can_be_paused() {
    let home = Home::new();
    let mut window = Window::open(&home, "reversi --first 0 --second 0");
    window.press("p").wait_for("Paused").press("p").wait_for("Thinking");
}

#[test]
fn play_goes_on_when_saving_fails() {
    let home = Home::new();
    home.file("games", "a file where the folder should be");
    let mut window = Window::open(&home, "reversi --white human");
    window.press("d3\r").wait_for("The game can't be saved");
    window.press("c3\r").wait_for("2. c3");
}

#[test]
fn the_largest_nim_scrolls_with_the_cursor() {
    let rows = ["1000"; 100].join(",");
    let mut window = Window::open(&Home::new(), &format!("nim --rows {rows} --second human"));
    window.wait_for("more ←↓").press("99 1000").wait_for("more ↑→");
}

#[test]
fn help_that_would_make_a_game_assisted_asks_first_and_only_once() {
    let mut window = Window::open(&Home::new(), "tictactoe --level 9");
    window.press("i").wait_for("The game will be assisted").press("n5\r").wait_for("2. ");
    window.press("u").wait_for("(y/n)").press("y").wait_for("Move taken back.");
    window.press("i").wait_for("Hint 1 of");
}

#[test]
fn an_earlier_position_can_be_looked_at_and_no_move_is_made_in_it() {
    let home = Home::new();
    let mut window = Window::open(&home, "tictactoe --second human");
    window.press("5\r1\r[").wait_for("Looking back at move 1 of 2");
    window.press("9\r]").wait_for("X's turn").press("3\r").wait_for("3. 3");
    assert_eq!(saved_moves(&home), "5 1 3");
}
