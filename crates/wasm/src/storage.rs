//! The store, as one SQLite database. `site/store.js` chooses where that is kept.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use parlour_app::features::schema;
use parlour_app::store::{Claim, DATABASE, Disk, Packed, Refused};
use rusqlite::{Connection, MAIN_DB};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};
use wasm_bindgen::prelude::*;

/// People's data is there, so this never changes.
const FOLDER: &str = "parlour";

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    #[wasm_bindgen(js_name = claimFile)]
    fn claim_file(file: &str) -> bool;
    #[wasm_bindgen(js_name = releaseFile)]
    fn release_file(file: &str);
}

struct Claimed(String);

impl Drop for Claimed {
    fn drop(&mut self) {
        release_file(&self.0);
    }
}

fn claim(file: &str) -> Result<Claim, Refused> {
    if claim_file(file) { Ok(Arc::new(Claimed(file.into()))) } else { Err(Refused::Taken) }
}

/// Only one tab at a time can have it open, so they take turns.
#[wasm_bindgen]
pub struct Storage {
    packed: Arc<Packed>,
    pool: OnceCell<OpfsSAHPoolUtil>,
    /// How many rows had changed when the last image was taken.
    changes: Cell<u64>,
}

#[wasm_bindgen]
impl Storage {
    /// It is closed at first.
    #[wasm_bindgen(constructor)]
    pub fn closed() -> Self {
        let packed = Packed::new("this browser's storage").shared(claim).into();
        Self { packed, pool: OnceCell::new(), changes: Cell::new(0) }
    }

    /// Begins a turn with the database in the file system.
    pub async fn open(&self) -> Result<(), JsError> {
        self.connect().await.inspect_err(|_| self.close()).map_err(thrown)
    }

    /// Begins a turn with one in memory, from its image. With none, it is blank.
    pub fn load(&self, image: Option<Vec<u8>>) -> Result<(), JsError> {
        let mut db = Connection::open_in_memory()?;
        if let Some(image) = image {
            db.deserialize_read_exact(MAIN_DB, &*image, image.len(), false)?;
        }
        self.changes.set(0);
        self.packed.open(db, &schema()).map_err(thrown)
    }

    /// The image of that, if it has changed since the last.
    pub fn image(&self) -> Result<Option<Vec<u8>>, JsError> {
        self.packed.with(|db| {
            let has_changed = self.changes.replace(db.total_changes()) != db.total_changes();
            Ok(has_changed.then(|| db.serialize(MAIN_DB)).transpose()?.map(|it| it.to_vec()))
        })
    }

    /// Ends a turn.
    pub fn close(&self) {
        self.packed.close();
        // It fails only while the database is open.
        let _ = self.pool.get().map(OpfsSAHPoolUtil::pause);
    }
}

impl Storage {
    async fn connect(&self) -> Result<()> {
        // The database and its journal take a file each, and the spare is for a statement's.
        let config = OpfsSAHPoolCfgBuilder::new().directory(FOLDER).initial_capacity(3).build();
        let pool = install::<WasmOsCallback>(&config, true).await.map_err(|it| anyhow!("{it}"))?;
        self.pool.get_or_init(|| pool).resume().await.map_err(|it| anyhow!("{it}"))?;
        let db = Connection::open(DATABASE)?;
        db.execute_batch("PRAGMA synchronous = FULL; PRAGMA journal_mode = TRUNCATE")?;
        self.packed.open(db, &schema())
    }

    pub(crate) fn disk(&self) -> Arc<dyn Disk> {
        self.packed.clone()
    }
}

fn thrown(error: anyhow::Error) -> JsError {
    JsError::new(&error.to_string())
}
