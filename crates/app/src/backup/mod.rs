//! All that a person has stored as one file, to keep safe or to take to another device.

mod counts;
mod file;
mod files;
#[cfg(test)]
mod tests;

use anyhow::{Context as _, Result};
use parlour_games::quote;

pub use self::counts::Counts;
pub use self::file::{Backup, MAX_BACKUP};
use crate::activity::{Activity, Command, Context, Feature, Message, opened};
use crate::screen::{Block, Role, Verb, View};
use crate::store::{DELETED, Shelf, Store, Tables};

/// Only a browser leads here. A terminal has the two commands.
pub const ADDRESS: &str = "/backup";

pub const FEATURE: Feature = Feature {
    entries: &[],
    tables: Tables::NONE,
    open: |link, cx| {
        if link.address == ADDRESS { opened(Page(scope(&cx.store))) } else { Ok(None) }
    },
};

const FOLDERS: [&str; 3] = [Shelf::Games.folder(), Shelf::Studies.folder(), DELETED];

const SAVE: Verb = Verb::new(&["export"], "put all your games and progress in one file")
    .label("save a backup")
    .role(Role::Primary);
const CHOOSE: Verb =
    Verb::new(&["file"], "choose the file of a backup").label("restore a backup").role(Role::Files);
const RESTORE: Verb =
    Verb::new(&["done"], "add what the backup holds").label("restore").role(Role::Primary);

const MERGES: &str = "Restoring adds what is missing here, and takes nothing away.";

/// What must be said of a backup where there are several profiles.
pub fn scope(store: &Store) -> Option<String> {
    Some(format!(
        "A backup holds one profile, and this is for {}. Each of the others needs its own.",
        store.owner()?
    ))
}

/// Restores a backup, and says what that added, and to whom.
pub fn restore(backup: &Backup, store: &Store) -> Result<String> {
    let added = backup.restore(store)?.restored();
    Ok(added
        + &store
            .owner()
            .map(|name| format!(" That is in the profile {}.", quote(&name)))
            .unwrap_or_default())
}

struct Page(Option<String>);

impl Activity for Page {
    fn view(&self) -> View {
        let words = [
            Block::heading("Keep a copy", ""),
            Block::text(
                "Your games, studies and progress are kept on this device alone. A backup puts \
                 them all in one file, in case the device is lost or its browser is cleared.",
            ),
            Block::heading("Move to another device", ""),
            Block::text(format!("Save a backup here, and restore it there. {MERGES}")),
        ];
        View {
            offers: vec![CHOOSE.open(), SAVE.open()],
            ..View::page(&["Backup"], self.0.iter().map(Block::text).chain(words))
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if let Command::Do(SAVE, _) = command
            && let Some(bytes) = cx.ok(Backup::of(&cx.store).and_then(|it| it.to_bytes()))
        {
            let mut owner = cx.store.owner().unwrap_or("parlour".into());
            owner.retain(char::is_alphanumeric);
            cx.tell(Message::File(format!("{owner}-{}.backup", cx.store.today()), bytes));
        }
    }
}

/// A backup that has been opened: what it holds, and then what it added.
pub struct Restoring {
    backup: Option<Backup>,
    words: String,
}

impl Restoring {
    pub fn new(name: &str, bytes: &[u8], store: &Store) -> Result<Self> {
        let read = || Backup::read(bytes, store).and_then(|it| Ok((it.counts()?, it)));
        let (counts, backup) =
            read().with_context(|| format!("the file {name} can't be restored"))?;
        let whose = backup
            .owner()
            .or_else(|| store.owner())
            .map(|it| format!(" It goes into the profile {}.", quote(&it)))
            .unwrap_or_default();
        Ok(Self {
            backup: Some(backup),
            words: format!("This backup holds {counts}.{whose} {MERGES}"),
        })
    }
}

impl Activity for Restoring {
    fn view(&self) -> View {
        let offers = self.backup.iter().map(|_| RESTORE.open()).collect();
        View { offers, ..View::page(&["Backup", "Restore"], [Block::text(&self.words)]) }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if let (Command::Do(RESTORE, _), Some(backup)) = (command, &self.backup)
            && let Some(news) = cx.ok(backup.home(&cx.store).and_then(|it| restore(backup, &it)))
        {
            (self.backup, self.words) = (None, news);
        }
    }
}
