use std::sync::Barrier;
use std::thread;

use anyhow::anyhow;
use parlour_app::cards::{Card, Recall};
use parlour_app::store::{DATABASE, Store};
use parlour_games::{Game, Kind, Setup, Side};
use tempfile::TempDir;

use super::*;
use crate::host::tests::store_at;

fn store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = store_at(&folder.path().join("home"));
    (folder, store)
}

fn reversi() -> &'static Kind {
    Kind::named("reversi").unwrap()
}

fn line(moves: &str) -> Card {
    let game = Game::of(Setup::new(reversi())).unwrap();
    Card::line("Tiger", &game.with_moves(moves).unwrap(), Side::First)
}

/// How often the one card has been asked.
fn times(store: &Store) -> Option<u32> {
    store
        .read(|db| Ok(db.query_row("SELECT max(times) FROM cards", [], |row| row.get(0))?))
        .unwrap()
}

#[test]
fn reading_makes_nothing() {
    let (folder, store) = store();
    assert_eq!(times(&store), None);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn copies_that_make_the_file_at_once_all_keep_their_answers() {
    const COPIES: usize = 4;
    let (folder, store) = store();
    let start = Barrier::new(COPIES);
    thread::scope(|scope| {
        for _ in 0..COPIES {
            scope.spawn(|| {
                let copy = store_at(&folder.path().join("home"));
                start.wait();
                (0..3).for_each(|_| copy.rehearse(&line("f5"), Recall::Forgot).unwrap());
            });
        }
    });
    assert_eq!(times(&store), Some(3 * COPIES as u32));
}

#[test]
fn work_that_fails_changes_nothing() {
    let (_folder, store) = store();
    store.rehearse(&line("f5"), Recall::Forgot).unwrap();
    let failed =
        store.write(|db| Err::<(), _>(anyhow!("{}", db.execute("DELETE FROM cards", [])?)));
    assert_eq!(format!("{:#}", failed.unwrap_err()), "1");
    assert_eq!(times(&store), Some(1));
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    let (folder, store) = store();
    store.rehearse(&line("f5"), Recall::Knew).unwrap();
    let path = folder.path().join("home").join(DATABASE);
    let good = fs::read(&path).unwrap();
    let with = |offset: usize, bytes: &[u8]| {
        let mut changed = good.clone();
        changed[offset..][..bytes.len()].copy_from_slice(bytes);
        changed
    };
    let cases = [
        (Vec::new(), "it is empty. Put back a copy of it, or delete it to start afresh"),
        (b"x".to_vec(), "it is damaged"),
        (vec![b'x'; 5000], "it is damaged"),
        (good[..good.len() / 2].to_vec(), "it is damaged"),
        (with(4096, &vec![0xff; good.len() - 4096]), "it is damaged"),
        (with(60, &[0, 0, 0, 99]), "it is from a newer release (format version 99)"),
        (with(68, b"else"), "it is damaged, or is another program's"),
    ];
    for (bytes, cause) in cases {
        fs::write(&path, &bytes).unwrap();
        let read = store.due_cards(reversi(), 1).unwrap_err();
        for error in [read, store.rehearse(&line("f5"), Recall::Knew).unwrap_err()] {
            assert_eq!(format!("{error:#}"), format!("{} was left alone: {cause}", path.display()));
        }
        assert!(fs::read(&path).unwrap() == bytes, "{cause}");
    }
}

#[cfg(unix)]
#[test]
fn a_new_file_is_its_owner_s_and_is_flushed_in_full() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, store) = store();
    let pragmas = store.write(|db| {
        let value = |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        Ok([value("synchronous")?, value("fullfsync")?])
    });
    assert_eq!(pragmas.unwrap(), [3, 1]);
    let home = folder.path().join("home");
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!([mode(&home), mode(&home.join(DATABASE))], [0o700, 0o600]);
}

#[test]
fn an_old_file_that_cannot_be_written_is_read_as_a_new_one_is() {
    let old = include_bytes!("../../../../tests/games/data/store-v1.sqlite");
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(DATABASE);
    fs::write(&path, old).unwrap();
    let count = "SELECT (SELECT count(*) FROM library_games), count(*) FROM library_removed";
    let connection = connect(&path, OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap();
    let mut counts = None;
    let mut read = |db: &mut Connection| {
        counts = Some(db.query_row(count, [], |it| <(i64, i64)>::try_from(it))?);
        Ok(())
    };
    run_on(connection, &parlour_app::features::schema(), false, &mut read).unwrap();
    assert_eq!(counts, Some((1, 0)));
    assert!(fs::read(&path).unwrap() == old);
}
