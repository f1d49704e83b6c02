//! `games backup` and `games restore`: all that is stored, as one file.

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use parlour_app::backup::{Backup, MAX_BACKUP, scope};

use crate::export::NamedFile;
use crate::output::{Batch, print};
use crate::{host, input};

/// Write all your games, studies and progress to one file
#[derive(clap::Args)]
pub struct BackupArgs {
    /// The file to write
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

/// Add what a backup holds to what you have, and lose nothing
#[derive(clap::Args)]
pub struct RestoreArgs {
    /// A file from games backup or from the browser, or -
    file: PathBuf,
}

pub fn backup(BackupArgs { file: path, force }: BackupArgs) -> Result<()> {
    let mut file = NamedFile::new(&path, force)?.private();
    let backup = Backup::of(&host::store())?;
    file.append(&backup.to_bytes()?)?;
    // The backup may itself be going to standard output.
    let is_stream = file.is_stream();
    file.finish()?;
    let scope = scope(&host::store()).map(|it| format!("\n{it}")).unwrap_or_default();
    if is_stream { Ok(()) } else { print(format_args!("Backed up {}.{scope}", backup.counts()?)) }
}

/// Unless a profile `is_named`, a backup goes to the one that it was made of.
pub fn restore(RestoreArgs { file }: RestoreArgs, is_named: bool) -> Result<()> {
    let (store, name, mut bytes) = (host::store(), input::name(&file), Vec::new());
    let read = input::open(&file)?.take(MAX_BACKUP as u64 + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("can't read {name}"))?;
    ensure!(
        bytes.len() <= MAX_BACKUP,
        "{name} is larger than the limit of {} MB",
        MAX_BACKUP >> 20
    );
    let backup = Backup::read(&bytes, &store).with_context(|| format!("can't restore {name}"))?;
    let batch = Batch::spinner();
    batch.status(|| "Restoring".into());
    let store = if is_named { store } else { backup.home(&store)? };
    batch.print(parlour_app::backup::restore(&backup, &store)?)?;
    batch.finish()
}
