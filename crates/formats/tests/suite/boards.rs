//! Boards, on one line and as diagrams.

use crate::*;

/// The board after f5 and d6, and the record of it with Black to move.
const BOARD: &str = "---------------------------OX------OXX-----O--------------------";

fn drawn(row: impl Fn(usize, &str) -> String) -> String {
    (0..8).map(|at| row(at + 1, &BOARD[8 * at..][..8]) + "\n").collect()
}

fn spaced(row: &str) -> String {
    row.chars().flat_map(|mark| [mark, ' ']).collect()
}

#[test]
fn every_drawing_of_a_board_reads_the_same() {
    let rule = "  +---+---+---+---+---+---+---+---+";
    let console = drawn(|n, row| {
        let cells = row.replace('X', " b |").replace('O', " w |").replace('-', "   |");
        format!("{rule}\n{} |{}", n - 1, cells.replacen("   ", " x ", usize::from(n == 3)))
    });
    let upside_down: Vec<_> =
        drawn(|n, row| format!("{n} {row}")).lines().rev().map(String::from).collect();
    let texts = [
        BOARD.to_owned(),
        format!("{BOARD}X"),
        format!("{BOARD} Black"),
        format!("{BOARD} black to move"),
        format!("Position 3: \"{BOARD} X\""),
        format!("{BOARD}0").replace('X', "0").replace('O', "1"),
        format!("BO[8 {} *]", drawn(|_, row| row.replace('X', "*")).replace('\n', " ")),
        drawn(|_, row| row.into()).trim().replace('\n', "/") + " X",
        "8/8/3P4/3Ppp2/3Pp3/8/8/8 b - - 0 1".to_owned(),
        drawn(|_, row| row.into()),
        drawn(|_, row| row.replace('X', "\x1b[32mX\x1b[0m")),
        drawn(|_, row| spaced(row).replace('-', ".")) + "\nX to play",
        drawn(|_, row| row.replace('X', "⚫").replace('O', "⚪").replace('-', "🟩")),
        drawn(|n, row| {
            format!("{n}{}", row.replace('X', "●").replace('O', "○").replace('-', "・"))
        }) + "黒番",
        format!(
            "Black's turn\nScore: Black 3, White 3\n    0   1   2   3   4   5   6   7\n{console}{rule}"
        ),
        "  A B C D E F G H\n".to_owned()
            + &drawn(|n, row| {
                format!(
                    "{n} {}{n}  {}",
                    spaced(&row.replace('X', "*")),
                    if n == 2 { "* to move" } else { "" }
                )
            })
            + "  A B C D E F G H",
        drawn(|n, row| format!("{n} {}", spaced(row))) + "Black (X) 3, White (O) 3, Black to move",
        upside_down.join("\n"),
    ];
    let record = format!("{BOARD} X;");
    let expected = [record.as_str()];
    assert_outlines(&texts.each_ref().map(|text| (text.as_str(), &expected[..])));
}

#[test]
fn a_board_may_have_a_side_moves_or_a_game_beside_it() {
    let (diagram, white) = (drawn(|_, row| row.into()), format!("{BOARD} O;"));
    let black = format!("{BOARD} X;");
    assert_outlines(&[
        (&format!("White to move\n{diagram}"), &[&white]),
        (&format!("White to move: {BOARD}"), &[&white]),
        (&format!("O {BOARD}"), &[&white]),
        (&format!("{BOARD} White, level 3"), &[&white]),
        (&format!("White moves\n{diagram}"), &[&white]),
        (&format!("# White to move\n{diagram}"), &[&white]),
        (&format!("% White to move\n{BOARD}\n% Black to move\n{BOARD}"), &[&white, &black]),
        (&format!("{BOARD}\n% White to move\n{BOARD}"), &[&white, &black]),
        (&format!("Where to move?\n{diagram}"), &[&black]),
        (&format!("{BOARD}\nO\n\nWhite to play\n{BOARD}"), &[&white, &white]),
        (&format!("{diagram}Turn: O\n\n{diagram}O"), &[&white, &white]),
        (&format!("Black to move\n{diagram}White to move\n{diagram}"), &[&black, &white]),
        (&format!("{diagram}X\nc3 d3"), &[&format!("{BOARD} X;c3d3")]),
        (&format!("{BOARD} X; c3; d3; % Tiger"), &[&format!("{BOARD} X;c3d3")]),
        (&format!("{BOARD} X; C3:+0; C5:-2; best: c3"), &[&black]),
        (
            &format!("{BOARD} O; +18; C3;\n{BOARD} O 18\n{BOARD} O; id 40"),
            &[&white, &white, &white],
        ),
        (&format!("f5d6c3\n{diagram}"), &["f5d6c3"]),
        (&format!("{diagram}\nf5d6c3"), &["f5d6c3"]),
    ]);
}

#[test]
fn a_board_that_is_no_board_says_why() {
    let diagram = drawn(|_, row| row.into());
    assert_outlines(&[
        (&format!("{} X", &BOARD[1..]), &["error: has 64 marks"]),
        (&format!("-{BOARD} X"), &["error: has 66 marks"]),
        (&format!("{} X", BOARD.replacen('O', "Q", 1)), &["error: mark 28 is 'Q'"]),
        (&format!("{BOARD} Z"), &["error: the side to move is \"Z\""]),
        (&format!("{BOARD} X; c3 zz"), &["error: \"zz\""]),
        ("XXOO--", &["error: has 6 marks"]),
        (&diagram[9..], &["error: this one has 7"]),
        (&diagram[1..], &["error: row 1 of the board has 7 squares"]),
        (&diagram.replacen('O', "Q", 1), &["error: row 4 of the board has 'Q'"]),
        (&format!("{diagram}Whte to move"), &["error: \"Whte to move\""]),
        (&format!("Whte to move\n{diagram}"), &["error: \"Whte to move\""]),
        (&format!("Whtie to move\n{BOARD}"), &["error: \"Whtie to move\""]),
        (&format!("{BOARD}\nBlak to play"), &["error: \"Blak to play\""]),
        (&format!("{BOARD} Whit"), &["error: the side to move is \"Whit\""]),
        (&format!("{diagram}Whitte"), &["error: the side to move is \"Whitte\""]),
        (&format!("White to move\n{BOARD}\nBlack to move\n"), &["error: both sides"]),
    ]);
}

#[test]
fn a_board_in_json_or_a_table_is_the_start_unless_the_moves_lead_to_it() {
    // c4 is legal from the usual start too.
    let (board, game) = (format!("{BOARD} X"), format!("{BOARD} X;c4"));
    assert_outlines(&[
        (&format!(r#"{{"board":"{board}","moves":"c4"}}"#), &[&game]),
        (&format!(r#"{{"position":"{board}","moves":[]}}"#), &[&format!("{board};")]),
        (&format!(r#"{{"board":"{board}","moves":"f5d6"}}"#), &["f5d6"]),
        (r#"{"board":"3","position":"first","moves":"f5"}"#, &["f5"]),
        (&format!("start,move\n{board},c4"), &[&game]),
        (&format!("no,start,move\n1,,f5\n2,,d6\n1,{board},c5"), &["f5d6", &format!("{board};c5")]),
        (&format!("board,black,white\n{board},f5,d6"), &["f5d6"]),
        ("start,moves\nXXOO,f5d6", &["error: has 4 marks"]),
    ]);
}
