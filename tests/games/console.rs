//! What holds at every prompt of every game.

use std::io::Write;
use std::process::Stdio;

use crate::support::{Home, Run, assert_in_order, games};

pub const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

/// Each prompt in a game: the arguments and the input that reach it, and its last line.
const PROMPTS: &[(&[&str], &str, &str)] = &[
    (&["nim", "--rows", "3,4", "--seed", "1"], "", "Your move (row and number of pins): "),
    (&["nim", "--rows", "3,4", "--seed", "1"], "1\n", "How many pins from row 1? "),
    (&["reversi", "--moves", "f5"], "", "Black played f5). Choice or help: "),
    (&["reversi"], "1\n", "for d3 (0-7 each): "),
    (&["reversi"], "1\n2\n", "Column (0-7): "),
    (&["reversi", "--moves", WIPE_OUT], "", "Do you want to play again? (y/n): "),
    (&["connect4"], "", "Your move (column 1-7): "),
    (&["tictactoe"], "", "Your move (cell 1-9): "),
];

/// What the program says after `line` is typed at each prompt, with that prompt.
fn answers(line: &[u8]) -> impl Iterator<Item = (String, &'static str)> {
    PROMPTS.iter().map(move |&(args, lead, prompt)| {
        let before = games(args, lead).ok();
        assert!(before.ends_with(&format!("{prompt}\n")), "{before}");
        let after = games(args, [lead.as_bytes(), line, b"\n"].concat()).ok();
        (after.strip_prefix(&before).unwrap().to_owned(), prompt)
    })
}

#[test]
fn the_words_work_at_every_prompt_and_leave_it_standing() {
    for (word, answer) in [
        ("HELP", "level N"),
        ("\trules ", "take turns"),
        ("describe", "."),
        ("redo\r", "There is no move to redo."),
        ("Level  7", "at level 7."),
        ("level 11", "\"11\" is not a level from 0 to 10."),
    ] {
        for (said, prompt) in answers(word.as_bytes()) {
            assert_in_order(&said, &[answer, prompt]);
        }
    }
}

#[test]
fn a_hint_leaves_the_prompt_standing() {
    let out = games(&["nim", "--rows", "1,2", "--second", "human"], "1\nhint\n1\n").ok();
    assert_in_order(&out, &["from row 1? ", "from row 1? ", "Player 1 takes 1 pin from row 1"]);
}

#[test]
fn menu_and_quit_leave_at_every_prompt() {
    for word in ["menu\nhelp", "QUIT\nhelp"] {
        assert!(answers(word.as_bytes()).all(|(said, _)| said.is_empty()));
    }
}

#[test]
fn junk_gets_one_line_that_names_it_and_then_a_prompt() {
    let overlong = vec![b'7'; 1_000_001];
    for (junk, named) in [
        (&b"what"[..], "what\""),
        (b"\x07\0", "\\u{7}\\0"),
        (b"\x1b[A", "Arrow keys and the like don't work here. Type your answer"),
        (&[b'z'; 70], "zzzzzzzz\"..."),
        (b"\xff\xfe", "not UTF-8"),
        (&overlong, "the limit is 1000000 bytes"),
    ] {
        for (said, prompt) in answers(junk) {
            let (complaint, rest) = said.split_once('\n').unwrap();
            assert!(complaint.contains(named), "{said}");
            let is_prompt = rest.lines().count() == 1 && rest.ends_with(&format!("{prompt}\n"));
            // Reversi's board comes again if the line has pushed it out of a small window.
            let is_board = rest.starts_with("    a   b   c") && rest.lines().count() <= 24;
            assert!(is_prompt || is_board, "{said}");
        }
    }
}

#[test]
fn no_line_is_wider_than_80_columns() {
    let junk = "z".repeat(70);
    let words = format!(
        "help\nrules\ndescribe\nhint\nhint\nhint\nvalues\nvalues\nglossary\n\n{junk}\n\
         level {junk}\nlevel\n99 99\n1 {junk}\n3\n4\n"
    );
    let mut texts = vec![games(&[], format!("{junk}\no\n{junk}\n1\n{junk}\n")).ok()];
    texts.push(games(&["connect4", "--moves", "121212"], "1\n").ok());
    for game in ["nim", "reversi", "connect4", "tictactoe"] {
        for players in [["human", "human"], ["human", "9"], ["1", "0"], ["0", "1"]] {
            let args = [game, "--first", players[0], "--second", players[1], "--seed", "1"];
            texts.push(games(&args, format!("{words}swap\nundo\nresign\n{junk}\n")).ok());
        }
        texts.push(games(&[game, "--clock", "1440"], &words).ok());
    }
    let crowded = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5";
    texts.push(games(&["reversi", "--moves", crowded, "--clock", "90"], &words).ok());
    texts.push(
        games(&["nim", "--misere", "--max-take", "2", "--rows", &["3"; 10].join(",")], &words).ok(),
    );
    let wide: Vec<_> =
        texts.iter().flat_map(|it| it.lines()).filter(|it| it.chars().count() > 80).collect();
    assert_eq!(wide, [""; 0]);
}

#[test]
fn an_empty_line_is_told_what_to_type_without_being_quoted() {
    for (said, prompt) in answers(b"") {
        let complaint = said.lines().next().unwrap();
        assert!(
            complaint.starts_with("Type a")
                || complaint.starts_with("An empty line")
                || complaint.contains(" is not "),
            "{prompt}{said}"
        );
        assert!(!complaint.contains("\"\""), "{said}");
    }
}

#[test]
fn the_end_of_the_input_ends_the_program_at_the_masters_prompts_too() {
    for input in ["", "o\n", "o\n2\n", "2\n1\n"] {
        assert!(games(&[], input).ok().ends_with(": \n"));
    }
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    let home = Home::new();
    for args in [
        &[][..],
        &["reversi"],
        &["solve", "nim", "-"],
        &["history"],
        &["man"],
        &["--help"],
        &["completions", "zsh"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = home.command(args);
        let command = command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // The program may have ended already.
        let _ = child.stdin.take().unwrap().write_all(b"1\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args:?}");
    }
}

#[test]
fn colour_adds_nothing_but_colour() {
    let (home, args) = (Home::new(), ["reversi", "--moves", "f5"]);
    let mut forced = home.command(&args);
    forced.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
    let colored = Run::of(forced, "").ok();
    assert!(colored.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&colored).to_string(), home.run(&args, "").ok());
}

#[test]
fn undo_goes_back_across_the_computers_reply_and_redo_returns() {
    let out = games(&["connect4", "--seed", "1"], "4\nundo\nundo\nredo\n").ok();
    let turns: Vec<_> = out.split("\n\n").map(|turn| turn.split("Your move").next()).collect();
    assert_eq!((turns[1], turns[3]), (turns[4], turns[5]), "{out}");
    assert_in_order(&out, &["Move taken back.", "There is no move to undo.", "Move made again."]);
}

#[test]
fn the_computer_plays_either_side_or_both() {
    let out = games(&["tictactoe", "--first", "1"], "").ok();
    assert_in_order(&out, &["X is the computer at level 1, and O is you", "I mark", "Your move"]);
    let out = games(&["tictactoe", "--first", "10", "--second", "10"], "").ok();
    assert!(out.ends_with("It's a draw.\n"), "{out}");
}

#[test]
fn four_in_a_line_wins_in_each_direction() {
    for (moves, line) in [
        ("1122334", "column 1, row 1 to column 4, row 1"),
        ("7172737", "column 7, row 4 to column 7, row 1"),
        ("12234334544", "column 1, row 1 to column 4, row 4"),
        ("76654554344", "column 4, row 4 to column 7, row 1"),
        ("11223355667 7 4", "column 1, row 1 to column 7, row 1"),
    ] {
        let out = games(&["connect4", "--moves", moves], "").ok();
        assert_in_order(&out, &["[R]", line, "You win!"]);
    }
}

#[test]
fn a_full_board_of_connect_four_is_a_draw() {
    let moves = "121212212121343434434343565656656565777777";
    assert!(games(&["connect4", "--moves", moves], "").ok().ends_with("It's a draw.\n"));
}
