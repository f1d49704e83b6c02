//! Scoresheets, as people write them and miswrite them.

use parlour_formats::{Format, Options, ReadError, Reader, Scoresheet};
use parlour_games::Game;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

const MOVES: &str = "f5d6c3d3c4f4f6g5c6e3d7b3c2b4c5d2d1e6b5g6f7f8e2f3a3e7f2a4a5e1f1c8e8c1b1b2g8b7g4b6a8c7a7a6d8h8b8h3h6h4g7g3h5h7g2g1h1h2a2a1";

fn read(text: &str) -> Result<Vec<Game>, ReadError> {
    Reader::of_text(text, &Options::default())?.map(|it| Ok(it?.game)).collect()
}

fn moves(text: &str) -> Result<String, ReadError> {
    Ok(read(text)?.iter().map(|it| Format::Transcript.write(it).unwrap()).collect())
}

fn grid(moves: &str) -> String {
    Format::Grid.write(&read(moves).unwrap()[0]).unwrap()
}

#[test]
fn a_scoresheet_reads_the_same_however_it_is_typed() {
    for game in [MOVES, &MOVES[..80], &MOVES[..10]] {
        let text = grid(game);
        let rows = || text.lines().skip(1).map(|it| it.split_whitespace().collect::<Vec<_>>());
        let joined = |skipped, delimiter: &str| {
            let line = |row: Vec<&str>| {
                row[skipped..].join(delimiter).replace(['.', 'X', 'O'], "") + "\r\n"
            };
            rows().map(line).collect::<String>()
        };
        let table: String = rows().map(|row| format!("| {} |\n", row.join(" | "))).collect();
        for text in [
            text.clone(),
            text.replace(['X', 'O', '.'], " "),
            text.replace('X', "●").replace('O', "○").to_uppercase(),
            text.lines().skip(1).map(|it| format!("{}\n", &it[1..])).collect(),
            text.replace('\n', "\n \n"),
            format!(
                ",a,b,c,d,e,f,g,h,Notes\n,,,,,,,,\n{}",
                joined(0, ",").replace('\r', ",a note\r")
            ),
            joined(1, ",").replace('2', "２").replace("5,", "5.0,"),
            text.replace(" X", "00").replace(" O", "00"),
            joined(1, ","),
            joined(1, "\t"),
            format!(";a;b;c;d;e;f;g;h\n{}", joined(0, ";")),
            format!("| |a|b|c|d|e|f|g|h|\n|---|---|\n{table}"),
        ] {
            assert_eq!(moves(&text).map_err(|it| it.to_string()).as_deref(), Ok(game), "{text}");
        }
    }
}

#[test]
fn the_names_and_several_games_are_written_and_read_back() {
    let named = read(&format!("[Black \"Ann Lee\"]\n[White \"Bo\"]\n\n{MOVES}")).unwrap();
    let text = Format::Grid.write(&named[0]).unwrap();
    let typed = format!("Black: Ann Lee\nWhite: Bo\n{}", grid(MOVES));
    let games = read(&format!("{text}\n\n{}\n\n{typed}", grid("f5d6c3"))).unwrap();
    let names: Vec<_> = games.iter().map(|it| it.tags.names[0].as_deref()).collect();
    assert_eq!(names, [Some("Ann Lee"), None, Some("Ann Lee")]);
}

#[test]
fn a_fault_is_named_with_its_repairs_and_none_is_made() {
    let text = grid(MOVES);
    for (faulty, words) in [
        (
            text.replace("31", "13"),
            "has 13 twice, on f1 and c2, and lacks 31; it is a legal game if f1 is 31",
        ),
        (text.replace("31", " ."), "lacks 31; it is a legal game if f1 is 31"),
        (text.replace("31", " ?"), "lacks 31; it is a legal game if f1 is 31"),
        (text.replace(" 31", ""), "f1 is 31 and the rest of its row moves right"),
        (
            text.replace("31", " .").replace("44", " ."),
            "lacks 31 and 44; it is a legal game if f1 is 31 and a6 is 44",
        ),
        (text.replace("31", "81"), "lacks 31; it is a legal game if f1 is 31"),
        (text.replace("31", "3l"), "\"3l\" on f1 is not a move's number"),
        (text.replace("17", "??").replace("31", "17").replace("??", "31"), "f1 is 31 and d1 is 17"),
        (text.replace(" 31 56", " 31 . 56"), "row 1 of the scoresheet doesn't have 8 squares"),
    ] {
        let error = moves(&faulty).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.repairs().iter().any(|it| it.moves == MOVES), words.contains(" is 31"));
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_true_game_is_among_the_repairs_of_real_games() {
    let file = std::fs::File::open("../../../shared/data/wthor/WTH_2025.wtb").unwrap();
    let (mut random, [mut found, mut unnoticed, mut repairs]) = (StdRng::seed_from_u64(1), [0; 3]);
    for (number, entry) in Reader::new(file, &Options::default()).unwrap().take(1000).enumerate() {
        let moves = Format::Transcript.write(&entry.unwrap().game).unwrap();
        let square = |at: usize| (moves[2 * at..][..2].parse().unwrap(), at + 1);
        let mut sheet = Scoresheet((0..moves.len() / 2).map(square).collect());
        let one = random.random_range(0..sheet.0.len());
        let other = (one + random.random_range(1..sheet.0.len())) % sheet.0.len();
        match number % 2 {
            0 => _ = sheet.0.remove(one),
            _ => (sheet.0[one].1, sheet.0[other].1) = (other + 1, one + 1),
        }
        // A slip that leaves a legal game can't be seen.
        if sheet.moves().is_ok() {
            unnoticed += 1;
        } else {
            found += usize::from(sheet.repairs().iter().any(|it| it.moves == moves));
            repairs += sheet.repairs().len();
        }
    }
    println!("{found} found, {unnoticed} unnoticed, {repairs} repairs offered");
    assert!(found + unnoticed == 1000 && unnoticed < 30, "{found} {unnoticed}");
}

#[test]
fn a_spreadsheets_names_are_read_from_above_the_grid_or_beside_it() {
    let rows: Vec<_> =
        grid(MOVES).lines().map(|it| it.split_whitespace().collect::<Vec<_>>().join(",")).collect();
    let (header, first, others) = (&rows[0], &rows[1], rows[2..].join("\n"));
    for text in [
        format!("Black,Ann Lee,,,,,,,\nWhite,Bo,,,,,,,\n,,,,,,,,\n,{header}\n{first}\n{others}"),
        format!("Black,White,,,,,,,\nAnn Lee,Bo,,,,,,,\n,{header}\n{first}\n{others}"),
        format!("Black:,\"Ann Lee\",,White:,Bo,14\n,{header}\n{first}\n{others}"),
        format!(",{header}\n{first}\n{others}\nBlack,Ann Lee\nWhite,Bo"),
        format!(",{header},,Black,Ann Lee\n{first},,White,Bo\n{others}"),
    ] {
        let names = read(&text).unwrap().remove(0).tags.names;
        assert_eq!(names, ["Ann Lee", "Bo"].map(|it| Some(it.into())), "{text}");
    }
}

#[test]
fn a_faulty_sheet_spoils_no_other_and_takes_its_names_with_it() {
    let (good, bad) = (grid(MOVES), grid(MOVES).replace("31", "13"));
    let text = format!("Black: Ann\n{good}\n\nBlack: Bo\n{bad}\n\n{good}");
    let games = Reader::of_text(&text, &Options::default()).unwrap();
    let games: Vec<_> = games
        .map(|it| it.map(|it| it.game.tags.names[0].clone()).map_err(|it| it.to_string()))
        .collect();
    assert_eq!([&games[0], &games[2]], [&Ok(Some("Ann".into())), &Ok(None)]);
    assert!(games[1].as_ref().unwrap_err().starts_with("line 13: game 2"), "{games:?}");
}

#[test]
fn other_lines_that_have_a_sheets_delimiter_are_still_read() {
    let rows = grid(MOVES)
        .lines()
        .skip(1)
        .map(|it| it.split_whitespace().collect::<Vec<_>>().join(",") + "\n")
        .collect::<String>();
    let games = read(&format!("Club night,,,,,,,,\nBlack: Lee, Ann\n{rows}\nf5,d6,c3\n")).unwrap();
    assert_eq!(games.iter().map(|it| it.length()).collect::<Vec<_>>(), [60, 3]);
    assert_eq!(games[0].tags.names[0].as_deref(), Some("Lee, Ann"));
}
