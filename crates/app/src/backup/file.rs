//! A backup's file: a [`Packed`] store in gzip, whose checksum tells of any damage.

use std::io::{Read, Write};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::GzDecoder;
use flate2::{Compression, GzBuilder};
use rusqlite::types::Value;
use rusqlite::{Connection, MAIN_DB, params_from_iter};

use super::{Counts, FOLDERS, files};
use crate::store::{Disk, MAX_BYTES, Packed, SETTINGS, Store};

/// The comment in gzip's header is this, and then the version.
const LABEL: &str = "parlour backup ";
const VERSION: u32 = 1;
/// The most bytes in a backup, packed or not. All of WTHOR takes a twentieth of it.
pub const MAX_BACKUP: usize = 512 << 20;
/// The files are copied by themselves, and the library's index is made again from its games.
const LEFT_OUT: [&str; 2] = ["files", "library_positions"];

/// The file with the name of its profile, where that has to be told from others.
const OWNER: &str = "profile.txt";

/// All that a person has stored, held in memory.
pub struct Backup(Packed);

impl Backup {
    pub fn of(store: &Store) -> Result<Self> {
        let (backup, disk) =
            (Self::in_database(Connection::open_in_memory()?, store)?, store.disk()?);
        let mut names = vec![SETTINGS.to_owned()];
        for folder in FOLDERS {
            names.extend(
                disk.list(folder)?.iter().rev().map(|name| format!("{folder}/{name}.json")),
            );
        }
        for name in names {
            let failure = || format!("can't read {}", disk.describe(&name));
            let Some(bytes) = disk.read(&name).with_context(failure)? else { continue };
            let limit = MAX_BYTES >> 20;
            ensure!(bytes.len() as u64 <= MAX_BYTES, "{}: it has over {limit} MB", failure());
            backup.0.replace(&name, None, &bytes)?;
        }
        if let Some(name) = store.given_name() {
            backup.0.replace(OWNER, None, name.as_bytes())?;
        }
        backup.0.with(|into| {
            let into = into.transaction()?;
            store.read(|db| tables(db)?.iter().try_for_each(|it| copy(db, it, &into, it)))?;
            anyhow::Ok(into.commit()?)
        })?;
        Ok(backup)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let header = GzBuilder::new().comment(format!("{LABEL}{VERSION}"));
        let mut packer = header.write(Vec::new(), Compression::default());
        self.0.with(|db| anyhow::Ok(packer.write_all(&db.serialize(MAIN_DB)?)?))?;
        Ok(packer.finish()?)
    }

    /// Whether a file begins as a backup does.
    pub fn is_one(bytes: &[u8]) -> bool {
        version(&GzDecoder::new(bytes)).is_some()
    }

    /// Checks a whole file. An error says what is wrong with "it".
    pub fn read(bytes: &[u8], store: &Store) -> Result<Self> {
        let (unpacker, mut unpacked) = (GzDecoder::new(bytes), Vec::new());
        match version(&unpacker) {
            None if bytes.is_empty() => bail!("it is empty"),
            None => bail!("it is not a backup of parlour, or its start is damaged"),
            Some(VERSION) => {}
            Some(newer) => bail!("it is from a newer release (format version {newer})"),
        }
        let read = unpacker.take(MAX_BACKUP as u64 + 1).read_to_end(&mut unpacked);
        read.ok().context("it is damaged, or was cut short")?;
        ensure!(unpacked.len() <= MAX_BACKUP, "it holds more than {} MB", MAX_BACKUP >> 20);
        let mut db = Connection::open_in_memory()?;
        let is_loaded =
            db.deserialize_read_exact(MAIN_DB, &*unpacked, unpacked.len(), false).is_ok();
        ensure!(is_loaded && is_sound(&db).unwrap_or(false), "it is damaged");
        store.schema.upgrade(&mut db)?;
        Self::in_database(db, store)
    }

    fn in_database(db: Connection, store: &Store) -> Result<Self> {
        let packed = Packed::new("the backup");
        packed.open(db, &store.schema).map(|()| Self(packed))
    }

    /// The name of the profile that it was made of, if it has one.
    pub fn owner(&self) -> Option<String> {
        String::from_utf8(self.0.read(OWNER).ok()??).ok()
    }

    /// The store of that profile, which is added if there is none. With no name, it is `store`.
    pub fn home(&self, store: &Store) -> Result<Store> {
        let Some(name) = self.owner() else { return Ok(store.clone()) };
        Ok(store.of_name(&name)?.0)
    }

    pub fn counts(&self) -> Result<Counts> {
        let rows = self.0.with(|db| Counts::of_tables(db))?;
        rows.with_files(&self.0)
    }

    /// Adds to a store whatever that lacks, and counts it. Doing so again adds nothing.
    pub fn restore(&self, store: &Store) -> Result<Counts> {
        let [games, studies, deleted] = FOLDERS.map(|folder| files::plan(&self.0, store, folder));
        let (games, studies, deleted) = (games?, studies?, deleted?);
        let added = store.write(|db| {
            let (before, tables) = (Counts::of_tables(db)?, tables(db)?);
            for table in &tables {
                let theirs = format!("their_{table}");
                db.execute_batch(&format!(
                    "CREATE TEMP TABLE {theirs} AS SELECT * FROM {table} WHERE 0"
                ))?;
                let copied = self.0.with(|from| copy(from, table, db, &theirs));
                copied.ok().with_context(|| format!("the backup's table {table} is damaged"))?;
            }
            store.schema.merge(db)?;
            tables.iter().try_for_each(|it| db.execute_batch(&format!("DROP TABLE their_{it}")))?;
            Ok(Counts::of_tables(db)?.since(before))
        })?;
        [&games, &studies, &deleted].iter().try_for_each(|plan| plan.carry_out(store.disk()?))?;
        // Settings that can't be read, here or there, are left as they are.
        let _ = self.0.read(SETTINGS)?.map(|bytes| store.merge_settings(&bytes));
        let copies = games.copies + studies.copies;
        Ok(Counts { games: games.added, studies: studies.added, copies, ..added })
    }
}

fn version(unpacker: &GzDecoder<&[u8]>) -> Option<u32> {
    str::from_utf8(unpacker.header()?.comment()?).ok()?.strip_prefix(LABEL)?.parse().ok()
}

/// Ours hold only plain tables. A view or a trigger could run for ever.
fn is_sound(db: &Connection) -> rusqlite::Result<bool> {
    let others =
        "SELECT 1 FROM sqlite_schema WHERE type != 'index' AND sql NOT LIKE 'CREATE TABLE%'";
    Ok(!db.prepare(others)?.exists([])?
        && db.table_exists(None, "files")?
        && db.query_row("PRAGMA quick_check", [], |row| row.get::<_, String>(0))? == "ok")
}

fn tables(db: &Connection) -> Result<Vec<String>> {
    let mut query = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")?;
    let mut names: Vec<String> =
        query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    names.retain(|name| !LEFT_OUT.contains(&&**name) && !name.starts_with("sqlite_"));
    Ok(names)
}

fn copy(from: &Connection, table: &str, into: &Connection, name: &str) -> Result<()> {
    let mut select = from.prepare(&format!("SELECT * FROM \"{table}\""))?;
    let (columns, mut rows) = (select.column_count(), select.query([])?);
    let mut insert =
        into.prepare(&format!("INSERT INTO \"{name}\" VALUES ({})", vec!["?"; columns].join(",")))?;
    while let Some(row) = rows.next()? {
        let values = (0..columns).map(|column| row.get::<_, Value>(column));
        insert.execute(params_from_iter(values.collect::<Result<Vec<_>, _>>()?))?;
    }
    Ok(())
}
