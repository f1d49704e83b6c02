//! Getting files onto the disk in the background, so that no key waits for that.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

#[derive(Default)]
pub struct Syncing {
    queue: Mutex<Queue>,
    done: Condvar,
}

#[derive(Default)]
struct Queue {
    /// A file that is saved again while it waits is synced once.
    files: BTreeSet<PathBuf>,
    has_thread: bool,
}

impl Syncing {
    pub fn add(self: &Arc<Self>, file: PathBuf) {
        let mut queue = self.queue();
        queue.files.insert(file);
        if !std::mem::replace(&mut queue.has_thread, true) {
            drop(queue);
            let syncing = Arc::clone(self);
            if thread::Builder::new().spawn(move || syncing.work()).is_err() {
                self.work();
            }
        }
    }

    pub fn wait(&self) {
        drop(self.done.wait_while(self.queue(), |queue| queue.has_thread));
    }

    fn work(&self) {
        loop {
            let mut queue = self.queue();
            let Some(file) = queue.files.pop_first() else {
                queue.has_thread = false;
                return self.done.notify_all();
            };
            drop(queue);
            sync(&file);
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Syncs a file, the folder that names it, and the one that names that, which may be new too.
/// Since nobody is waiting, it is also the time to tidy that folder.
///
/// Some file systems can't, nor can Windows for a folder. The file is then as safe as it can be.
fn sync(file: &Path) {
    let _ = File::options().write(true).open(file).and_then(|file| file.sync_all());
    if let Some(folder) = file.parent() {
        super::files::tidy(folder);
    }
    for folder in file.ancestors().skip(1).take(2) {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
}
