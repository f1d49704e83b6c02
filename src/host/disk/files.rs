//! Files that are replaced whole or not at all, and that only their owner can read.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};

/// Where a file is written before it is renamed into place. Only the holder of the folder's lock
/// uses it, so one that a kill left behind goes with the next save.
pub const STAGE: &str = ".saving.tmp";

/// The right to replace files in a folder, which other running copies wait for.
pub struct Lock {
    _file: File,
    stage: PathBuf,
}

pub fn lock(folder: &Path) -> io::Result<Lock> {
    make_folder(folder)?;
    let file = open_private(&folder.join(".lock"))?;
    // Some network file systems have no locks, and a small risk is better than no saves.
    let stage = match file.lock() {
        Ok(()) => STAGE.into(),
        Err(_) => format!(".tmp{:08x}", rand::random::<u32>()),
    };
    tidy(folder);
    Ok(Lock { _file: file, stage: folder.join(stage) })
}

impl Lock {
    pub fn folder(&self) -> &Path {
        self.stage.parent().expect("it is in the folder")
    }

    /// Replaces a file whole or not at all, and returns once that is on the disk.
    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let replace = || {
            // One that a kill left may be open to others.
            let _ = fs::remove_file(&self.stage);
            let mut file = open_private(&self.stage)?;
            file.write_all(bytes)?;
            // Otherwise a power cut could leave the new name on a file with nothing in it.
            file.sync_all()?;
            fs::rename(&self.stage, self.folder().join(name))
        };
        replace().inspect_err(|_| drop(fs::remove_file(&self.stage)))?;
        sync_folder(self.folder());
        Ok(())
    }
}

/// Makes a folder that only its owner can look into, and any that lead to it.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let new = folder.ancestors().take_while(|it| !it.exists()).count();
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)?;
    folder.ancestors().skip(1).take(new).for_each(sync_folder);
    Ok(())
}

/// Opens a file for writing. A new one is for its owner alone.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true).create(true).truncate(false).open(path)
}

/// Some file systems can't, nor can Windows. The names in it are then as safe as they can be.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Removes, once a run, the locks and the half-written files that a kill left.
fn tidy(folder: &Path) {
    /// No save takes this long, so an older file is not one that is being written.
    const AGE: Duration = Duration::from_secs(60);
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        super::claim::Claim::tidy(folder);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for entry in entries.filter(|it| it.file_name().as_encoded_bytes().starts_with(b".tmp")) {
            let modified = entry.metadata().and_then(|it| it.modified());
            if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > AGE)) {
                let _ = fs::remove_file(entry.path());
            }
        }
    });
}
