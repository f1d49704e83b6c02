use std::io::{Read, Write};

use flate2::{Compression, GzBuilder};
use parlour_games::{GAMES, Game, Kind, reversi};
use rusqlite::Connection;

use super::*;
use crate::cards::Recall;
use crate::lessons::{Bookmark, Lesson};
use crate::puzzles::Puzzle;
use crate::store::Slot;
use crate::testing::{Bench, random_study};

fn nim() -> &'static Kind {
    Kind::named("nim").unwrap()
}

fn file(from: &Bench) -> Vec<u8> {
    Backup::of(&from.store).unwrap().to_bytes().unwrap()
}

fn carry(from: &Bench, to: &Bench) -> String {
    Backup::read(&file(from), &to.store).unwrap().restore(&to.store).unwrap().restored()
}

/// Every table's rows as text, and every file.
fn contents(bench: &Bench) -> Vec<(String, Vec<String>)> {
    let rows = |db: &Connection, query: &str| -> Result<Vec<String>> {
        let mut query = db.prepare(query)?;
        let columns = query.column_count();
        let row = |row: &rusqlite::Row| {
            Ok((0..columns)
                .map(|at| format!("{:?}", row.get_unwrap::<_, rusqlite::types::Value>(at)))
                .collect())
        };
        Ok(query.query_map([], row)?.collect::<Result<_, _>>()?)
    };
    let tables = bench.store.read(|db| {
        let mut names = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")?;
        let names: Vec<String> =
            names.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        // The numbers of removals say only in which order they are undone.
        let columns = |name: &str| if name == "library_removed" { "id, moves, black" } else { "*" };
        let table = |name: String| {
            Ok((name.clone(), rows(db, &format!("SELECT {} FROM {name}", columns(&name)))?))
        };
        names.into_iter().map(table).collect::<Result<Vec<_>>>()
    });
    let disk = bench.store.disk().unwrap();
    let text =
        |file: &str| String::from_utf8(disk.read(file).unwrap().unwrap_or_default()).unwrap();
    let files = FOLDERS.map(|folder| {
        let names = disk.list(folder).unwrap();
        (folder.into(), names.iter().map(|it| text(&format!("{folder}/{it}.json")) + it).collect())
    });
    [tables.unwrap(), files.into(), vec![("settings".into(), vec![text("settings.json")])]].concat()
}

fn save(bench: &Bench, shelf: Shelf, name: &str, game: &Game) {
    let mut slot = Slot::named(shelf, name.into());
    bench.store.take_up(&mut slot, game.kind()).unwrap();
    bench.store.save(game, &mut slot).unwrap();
}

fn game(moves: &str) -> Game {
    Game::usual(reversi::kind(), 0).with_moves(moves).unwrap()
}

fn games(bench: &Bench) -> Vec<String> {
    bench.store.games().unwrap().map(|it| it.unwrap().moves().collect()).collect()
}

fn answer(bench: &Bench, number: usize, recall: Recall) {
    bench.store.answer(&Puzzle::of(nim(), None)[number], recall).unwrap();
}

/// A person who has used every feature.
fn used() -> Bench {
    let mut bench = Bench::new();
    bench.go("/play/tictactoe").say("2").say("resign").say("review").back().back();
    bench.go("/play/connect4").say("4").back();
    let last = bench.store.games().unwrap().next().unwrap().unwrap();
    bench.store.delete_game(&last).unwrap();
    let mut blunder = Game::usual(GAMES[3], 0).with_moves("12539").unwrap();
    blunder.tags.names = ["Bo", "Ann"].map(|it| Some(it.into()));
    bench.store.set_name("Ann", true).unwrap();
    bench.session.go(crate::activity::Link::to_review(blunder));
    bench.wait(0).back();
    save(&bench, Shelf::Studies, "study", &random_study(reversi::kind(), 1));
    answer(&bench, 0, Recall::Forgot);
    answer(&bench, 1, Recall::Knew);
    let course = Lesson::course(nim());
    bench.store.finish_lesson(course[0]).unwrap();
    bench.store.put_bookmark(Bookmark { lesson: course[1], page: 2, answered: 2 }).unwrap();
    bench.store.remember_clock(nim(), "5").unwrap();
    let mut named = [game("f5d6"), game("f5f6")];
    named.iter_mut().for_each(|it| it.tags.names[0] = Some("Cy".into()));
    bench.store.add_games(&named).unwrap();
    bench.store.remove_games(&[2]).unwrap();
    crate::repertoire::exercise(Some("Mine"), &named, parlour_games::Side::First, &bench.store)
        .unwrap();
    bench
}

#[test]
fn all_that_was_stored_comes_back_and_only_once() {
    let (old, new) = (used(), Bench::new());
    let before = contents(&old);
    let unused: Vec<_> = before.iter().filter(|it| it.1.is_empty()).collect();
    assert!(unused.is_empty(), "this test must fill {unused:?}");
    assert!(carry(&old, &new).starts_with("Restored 1 game, 1 study, 1 finished lesson, 2 puzzle"));
    assert_eq!(contents(&new), before);
    for (from, to) in [(&old, &new), (&new, &old)] {
        assert_eq!(carry(from, to), "The backup had nothing new to add.");
        assert_eq!(contents(to), before);
    }
}

#[test]
fn a_game_that_went_on_replaces_its_start_and_one_that_went_two_ways_is_kept_twice() {
    let (phone, desk) = (Bench::new(), Bench::new());
    save(&phone, Shelf::Games, "1", &game("f5"));
    save(&desk, Shelf::Games, "2", &game("c4"));
    carry(&phone, &desk);
    assert_eq!(games(&desk), ["c4", "f5"]);
    save(&desk, Shelf::Games, "1", &game("f5d6"));
    carry(&phone, &desk);
    carry(&desk, &phone);
    assert_eq!(games(&phone), ["f5d6", "c4"]);

    save(&desk, Shelf::Games, "1", &game("f5d6c3"));
    for moves in ["f5d6c5", "f5d6c5f4"] {
        save(&phone, Shelf::Games, "1", &game(moves));
        carry(&phone, &desk);
        carry(&desk, &phone);
        for bench in [&phone, &desk] {
            let mut all = games(bench);
            all.sort();
            assert_eq!(all, ["c4", "f5d6c3", moves]);
        }
    }
}

#[test]
fn a_game_that_is_open_is_not_split_by_a_backup_that_goes_on_with_it() {
    let (phone, mut desk) = (Bench::new(), Bench::new());
    save(&desk, Shelf::Games, "1", &game("f5"));
    save(&phone, Shelf::Games, "1", &game("f5d6"));
    answer(&phone, 0, Recall::Knew);
    let (backup, before) = (Backup::of(&phone.store).unwrap(), contents(desk.go("/game/1")));
    assert!(backup.restore(&desk.store).unwrap_err().to_string().contains("another window"));
    assert_eq!(contents(desk.back()), before);
    carry(&phone, &desk);
    assert_eq!(games(&desk), ["f5d6"]);
}

#[test]
fn a_comment_that_was_rewritten_is_not_lost() {
    let (phone, desk) = (Bench::new(), Bench::new());
    for (bench, comment) in [(&phone, "Good."), (&desk, "Bad.")] {
        let mut study = game("f5");
        study.note_mut(study.at()).add_comment(comment);
        save(bench, Shelf::Studies, "1", &study);
    }
    assert!(
        carry(&phone, &desk).starts_with("Restored 1 study. One game or study had gone on diff")
    );
    assert_eq!(desk.store.studies().unwrap().len(), 2);
}

#[test]
fn answers_on_two_devices_give_the_rating_that_they_would_have_on_one() {
    let [phone, desk, one] = [(); 3].map(|()| Bench::new());
    for number in 0..12 {
        let recall = if number % 3 == 0 { Recall::Forgot } else { Recall::Knew };
        [&phone, &desk, &one].iter().for_each(|it| it.skip(100_000));
        answer(if number % 4 < 2 { &phone } else { &desk }, number % 10, recall);
        answer(&one, number % 10, recall);
    }
    carry(&phone, &desk);
    carry(&desk, &phone);
    let record =
        |it: &Bench| (it.store.ratings(nim()).unwrap(), it.store.record(nim()).unwrap().puzzles);
    assert_eq!([record(&phone), record(&desk)], [record(&one), record(&one)]);
}

#[test]
fn a_damaged_backup_is_refused() {
    let (bytes, store) = (file(&used()), Bench::new().store);
    let read = |bytes: &[u8]| Backup::read(bytes, &store).map(|it| it.to_bytes().unwrap()).ok();
    for at in (0..bytes.len()).step_by(37).chain(bytes.len() - 8..bytes.len()) {
        let mut changed = bytes.clone();
        changed[at] ^= 0x10;
        // Some changes only say the same in another way.
        assert!(read(&changed).is_none_or(|it| Some(it) == read(&bytes)), "byte {at}");
        assert!(read(&bytes[..at]).is_none(), "{at} bytes");
    }
}

/// A backup after some SQL, with a true checksum.
fn altered(bytes: &[u8], sql: &str, label: &str) -> Vec<u8> {
    let (mut db, mut plain) = (Connection::open_in_memory().unwrap(), Vec::new());
    flate2::read::GzDecoder::new(bytes).read_to_end(&mut plain).unwrap();
    db.deserialize_read_exact("main", &*plain, plain.len(), false).unwrap();
    db.execute_batch(sql).unwrap();
    let mut packer = GzBuilder::new().comment(label).write(Vec::new(), Compression::fast());
    packer.write_all(&db.serialize("main").unwrap()).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_backup_that_makes_no_sense_says_why_and_changes_nothing() {
    let (bytes, bench) = (file(&used()), Bench::new());
    answer(&bench, 5, Recall::Knew);
    let before = contents(&bench);
    for (sql, version, cause) in [
        ("", 2, "newer release"),
        ("PRAGMA user_version = 99", 1, "newer release"),
        ("CREATE VIEW loop AS SELECT 1", 1, "damaged"),
        ("DROP TABLE names", 1, "names is damaged"),
        ("UPDATE library_games SET moves = x'00'", 1, "damaged"),
    ] {
        let bytes = altered(&bytes, sql, &format!("parlour backup {version}"));
        let restored = Backup::read(&bytes, &bench.store).and_then(|it| it.restore(&bench.store));
        let error = format!("{:#}", restored.unwrap_err());
        assert!(error.contains(cause), "{sql}: {error}");
        assert_eq!(contents(&bench), before, "{sql}");
    }
}

#[test]
fn a_name_in_a_backup_is_never_a_path() {
    let sql = "UPDATE files SET name = 'games/../../a\\b:c.json' WHERE name LIKE 'games/%'";
    let (bytes, bench) = (altered(&file(&used()), sql, "parlour backup 1"), Bench::new());
    Backup::read(&bytes, &bench.store).unwrap().restore(&bench.store).unwrap();
    assert_eq!(bench.store.disk().unwrap().list("games").unwrap(), ["______a_b_c"]);
}

#[test]
fn two_repertoires_of_one_name_are_both_kept() {
    let [old, new] = ["f5d6c3", "f5d6c5"].map(|moves| {
        let bench = Bench::new();
        let side = parlour_games::Side::First;
        crate::repertoire::exercise(Some("Mine"), &[game(moves)], side, &bench.store).unwrap();
        bench
    });
    (0..2).for_each(|_| _ = carry(&old, &new));
    let names: Vec<_> = new.store.repertoires().unwrap().into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["Mine (restored)", "Mine"]);
}
