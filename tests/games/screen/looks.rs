//! How the screens look, in windows of any size and on terminals of any kind.

use insta::assert_snapshot;
use vt100::Color;

use super::ESC;
use super::window::{COLORFUL, PLAIN, Window};
use crate::support::Home;

const OPENING: &str = "reversi --moves f5d6c3d3c4f4";
const FELT: [Color; 2] = [Color::Rgb(0x23, 0x85, 0x51), Color::Rgb(0x1d, 0x77, 0x46)];

#[test]
fn snapshots_of_the_menus() {
    let home = Home::new();
    let mut window = Window::open(&home, "");
    assert_snapshot!("menu", window.press("j").wait_for("▸ 2").text());
    assert_snapshot!("new_game", window.press("\r").wait_for("New game").text());
    assert_snapshot!("help", window.press("?").wait_for("Rules of Reversi").text());
}

#[test]
fn snapshots_of_each_game() {
    for (name, args) in [
        ("reversi", OPENING),
        ("reversi_ascii", &format!("{OPENING} --ascii")),
        ("connect_four", "connect4 --moves 443526"),
        ("tic_tac_toe", "tictactoe --moves 5139"),
        ("nim", "nim --rows 3,5,7 --moves 2,2,0,1"),
    ] {
        assert_snapshot!(name, Window::open(&Home::new(), args).text());
    }
}

#[test]
fn snapshot_of_the_review() {
    let home = Home::new();
    assert_snapshot!("review", super::reviewing::review(&home).text());
}

/// The characters of the board, beside their foregrounds and backgrounds, a letter to a colour.
#[test]
fn snapshot_of_a_painted_board() {
    let window = Window::open_with(&Home::new(), OPENING, (80, 24), COLORFUL);
    let mut palette = Vec::new();
    let mut letter = |color: Color| {
        if !palette.contains(&color) {
            palette.push(color);
        }
        ('a'..='z').nth(palette.iter().position(|&it| it == color).unwrap()).unwrap()
    };
    let mut picture = String::new();
    for (text, colors) in window.text().lines().zip(window.colors()).skip(2).take(18) {
        let [fore, back] =
            [0, 1].map(|layer| String::from_iter(colors[1..37].iter().map(|it| letter(it[layer]))));
        picture += &format!("{text:38.38}{fore}  {back}\n");
    }
    let key = ('a'..='z').zip(palette).map(|(letter, color)| format!("{letter} {color:?}\n"));
    assert_snapshot!("painted", picture + &String::from_iter(key));
}

/// The columns and rows of the Reversi board's top left square.
fn corner_square(window: &Window) -> Option<(usize, usize)> {
    let colors = window.colors();
    let top = colors.iter().position(|row| row.iter().any(|cell| cell[1] == FELT[1]))?;
    let left = colors[top].iter().position(|cell| cell[1] == FELT[0])?;
    let width = colors[top][left..].iter().take_while(|cell| cell[1] == FELT[0]).count();
    Some((width, colors[top..].iter().take_while(|row| row[left][1] == FELT[0]).count()))
}

#[test]
fn squares_grow_with_the_window_and_stay_square() {
    let home = Home::new();
    let mut window = Window::open_with(&home, "reversi", (80, 24), COLORFUL);
    assert_eq!(corner_square(&window), Some((4, 2)));
    for (columns, rows, side) in [(200, 24, 2), (160, 48, 5), (80, 60, 4), (72, 22, 2)] {
        window.resize(columns, rows).wait_for("q quit");
        assert_eq!(corner_square(&window), Some((2 * side, side)), "at {columns}x{rows}");
    }
}

#[test]
fn a_window_that_is_too_small_is_told_so_and_takes_no_move() {
    let home = Home::new();
    let mut window = Window::open(&home, "reversi --white human");
    window.resize(71, 22).wait_for("It is 71x22, and needs 72x22.");
    window.resize(1, 1).wait_for("T");
    window.resize(72, 21).wait_for("The window is too small.");
    assert!(window.press("d3\rq").wait_for_exit().success());
    assert!(home.run(&["history", "--json"], "").json().is_empty());
}

/// Opens each screen in turn, and checks it.
fn tour(mut window: Window, check: impl Fn(&Window)) {
    for (keys, text) in [
        ("5\r2\r1\r9\rv", "exact"),
        ("i", "Hint"),
        ("?", "Rules of"),
        (ESC, "Hint"),
        ("x", "Export"),
        (ESC, "Best lines"),
        ("w", "What decided"),
        ("j", "turning point"),
        ("r", "Find a better move"),
        ("/", "Glossary"),
        (ESC, "Find a better move"),
        (ESC, "turning point"),
        (ESC, "Best lines"),
        (ESC, "Resume"),
        ("h", "unfinished"),
        (ESC, "Resume"),
        ("1", "New game"),
    ] {
        check(window.press(keys).wait_for(text));
    }
}

const UNFINISHED: &str = "tictactoe --second human";

#[test]
fn ascii_and_no_colour_hold_on_every_screen() {
    let (home, variables) = (Home::new(), [PLAIN[0], ("LANG", "C")]);
    tour(Window::open_with(&home, UNFINISHED, (72, 22), &variables), |window| {
        assert!(window.written.is_ascii());
        assert!(window.colors().concat().concat().iter().all(|&color| color == Color::Default));
    });
}

#[test]
fn sixteen_colours_hold_on_every_screen() {
    let home = Home::new();
    tour(Window::open_with(&home, UNFINISHED, (80, 60), &[]), |window| {
        let written = String::from_utf8_lossy(&window.written);
        assert!(!written.contains("38;5;") && !written.contains("48;5;"));
        assert!(window.colors().concat().concat().contains(&Color::Idx(4)));
    });
}

/// Nothing on a board is left to the terminal's own colours, so dark and light show the same.
#[test]
fn a_board_brings_its_own_colours() {
    for variables in [COLORFUL, &[("TERM", "xterm-256color")], &[]] {
        let window = Window::open_with(&Home::new(), OPENING, (80, 24), variables);
        for row in &window.colors()[2..20] {
            assert!(!row[1..37].concat().contains(&Color::Default), "{variables:?}");
        }
    }
}
