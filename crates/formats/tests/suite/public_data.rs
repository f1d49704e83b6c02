//! Files written by other programs, from the reference folder beside the repository.

use std::path::Path;

use parlour_reversi::Color;

use crate::*;

fn data(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    std::fs::read(folder.join(name)).unwrap()
}

fn games(name: &str) -> Vec<Game> {
    let file = data(name);
    let mut reader = Reader::new(file.as_slice(), &Options::default()).unwrap();
    reader.set_wthor_names(&data("wthor/WTHOR.JOU"), &data("wthor/WTHOR.TRN"));
    let games: Vec<_> = reader.map(|it| it.unwrap().game).collect();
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
            assert_eq!((wthor.tree(), wthor.score()), (pgn.tree(), pgn.score()));
            assert_eq!(wthor.tags.date, pgn.tags.date);
            if wthor.transcript().position().is_over() {
                assert_eq!(moves(wthor).one_game().unwrap().score(), wthor.score());
            }
        }
        assert_eq!(wthor[0].tags.names[1], pgn[0].tags.names[1]);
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
        let disks = |color| game.transcript().position().discs(color).len();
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
        assert!(game.transcript().position().is_over());
        assert_eq!(game.score(), moves(&game).one_game().unwrap().score());
    }
}

#[test]
#[ignore = "reads ../shared"]
fn lists_give_a_record_a_line() {
    let openings = games("openings/xot.txt");
    assert_eq!(openings.len(), 10_784);
    assert!(openings.iter().all(|opening| opening.transcript().moves().len() == 8));
    for (name, len) in
        [("fforum-1-19", 19), ("fforum-20-39", 20), ("fforum-40-59", 20), ("hard-20", 276)]
    {
        let positions = games(&format!("endgames/{name}.obf"));
        assert_eq!(positions.len(), len);
        assert!(positions.iter().all(|position| position.length() == 0));
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_file_of_reversi_reads_the_same_with_no_game_named() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let of_another_game = ["c4-", "cells-with-commas", "column", "one-digit-score"];
    for folder in ["cases", "endgames", "faults", "ggf", "openings", "pgn", "transcripts", "wthor"]
    {
        for file in std::fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            if name != "expected.jsonl" && !of_another_game.iter().any(|it| name.starts_with(it)) {
                let bytes = std::fs::read(file.path()).unwrap();
                assert!(read_with(&bytes, &Options::default()) == read(&bytes), "{folder}/{name}");
            }
        }
    }
}
