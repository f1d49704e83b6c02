//! Files written by other programs, from the reference folder beside the repository.

use std::path::Path;

use parlour_reversi::Color;
use parlour_reversi::record::{Reader, Record};

use crate::{FORMATS, assert_reads_back, moves, outline, read};

fn data(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    std::fs::read(folder.join(name)).unwrap()
}

fn games(name: &str) -> Vec<Record> {
    let file = data(name);
    let mut reader = Reader::new(file.as_slice()).unwrap();
    reader.set_wthor_names(&data("wthor/WTHOR.JOU"), &data("wthor/WTHOR.TRN"));
    let games: Vec<_> = reader.map(Result::unwrap).collect();
    for format in FORMATS {
        assert_reads_back(&games, format);
    }
    games
}

#[test]
#[ignore = "reads ../shared"]
fn wthor_and_pgn_of_one_year_agree() {
    for (year, pgn, len) in
        [(1980, "WTH_1980", 160), (1981, "WTHOR-1981", 153), (2025, "WTH_2025", 2010)]
    {
        let (wthor, pgn) =
            (games(&format!("wthor/WTH_{year}.wtb")), games(&format!("pgn/{pgn}.pgn")));
        assert_eq!((wthor.len(), pgn.len()), (len, len));
        for (wthor, pgn) in wthor.iter().zip(&pgn) {
            assert_eq!((wthor.moves(), wthor.result()), (pgn.moves(), pgn.result()));
            assert_eq!(wthor.tags.date, pgn.tags.date);
            if wthor.position().is_over() {
                assert_eq!(moves(wthor).parse::<Record>().unwrap().result(), wthor.result());
            }
        }
        assert_eq!(wthor[0].tags.white, pgn[0].tags.white);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn transcripts_end_as_their_sites_say() {
    for (name, squares, black, white) in [
        ("dashes-for-passes.txt", 57, 3, 58),
        ("reversiwars.txt", 57, 3, 58),
        ("othello-quest.json", 11, 10, 5),
        ("playok-passes.txt", 59, 62, 1),
        ("playok-wipeout.txt", 13, 17, 0),
        ("share-message.txt", 59, 32, 31),
    ] {
        let [game] = &games(&format!("transcripts/{name}"))[..] else { panic!("{name}") };
        let disks = |color| game.position().discs(color).len();
        assert_eq!(
            (moves(game).len() / 2, disks(Color::Black), disks(Color::White)),
            (squares, black, white),
            "{name}"
        );
    }
}

#[test]
#[ignore = "reads ../shared"]
fn ggf_results_are_those_of_the_boards() {
    let (mut all, mixed) = (games("ggf/ntest-TestGames.ggf"), data("ggf/nboard-test2.ggf"));
    all.extend(games("ggf/nboard-test.ggf"));
    assert_eq!(outline(&mixed)[0], "line 1: game 1: the board is 4x4, and only 8x8 is supported");
    all.extend(read(mixed).into_iter().flatten());
    assert_eq!(all.len(), 15);
    for game in all {
        assert!(game.position().is_over());
        assert_eq!(game.tags.result, moves(&game).parse::<Record>().unwrap().result());
    }
}

#[test]
#[ignore = "reads ../shared"]
fn lists_give_a_record_a_line() {
    let openings = games("openings/xot.txt");
    assert_eq!(openings.len(), 10_784);
    assert!(openings.iter().all(|opening| opening.moves().len() == 8));
    for (name, len) in
        [("fforum-1-19", 19), ("fforum-20-39", 20), ("fforum-40-59", 20), ("hard-20", 276)]
    {
        let positions = games(&format!("endgames/{name}.obf"));
        assert_eq!(positions.len(), len);
        assert!(positions.iter().all(|position| position.moves().is_empty()));
    }
}
