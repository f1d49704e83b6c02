//! Joining a backup's games and studies to a person's own. Of two versions of one, the further
//! takes the other's place if it holds all of that. Otherwise both are kept.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use parlour_formats::own::{Save, read_study};
use parlour_games::{Game, ROOT};

use crate::store::{Disk, Refused, Store};

/// What follows the name of a second version, with a number.
const COPY: &str = "-copy";

/// What merging one folder comes to.
pub struct Plan {
    /// In the order in which they are to be written.
    changes: Vec<Change>,
    /// How many files are new or go further.
    pub added: usize,
    /// How many of those are second versions.
    pub copies: usize,
}

/// Changes nothing yet.
pub fn plan(backup: &dyn Disk, store: &Store, folder: &str) -> Result<Plan> {
    let disk = store.disk()?;
    let (ours, file) = (disk.list(folder)?, |name: &str| format!("{folder}/{name}.json"));
    let mut versions = ours.iter().cloned().into_group_map_by(|name| original(name));
    let (mut news, mut copies) = (Vec::<Change>::new(), 0);
    for name in backup.list(folder)?.iter().rev() {
        let Some(theirs) = backup.read(&file(name))? else { continue };
        let (name, mut known) = (plain(name), HashMap::new());
        let versions = versions.entry(original(&name)).or_default();
        for name in &*versions {
            known.extend(disk.read(&file(name))?.map(|bytes| (name.clone(), bytes)));
        }
        if known.values().any(|ours| holds(ours, &theirs, store)) {
            continue;
        }
        let is_untouched = |name: &str| news.iter().all(|it| it.name != name);
        let outgrown =
            known.into_iter().find(|it| holds(&theirs, &it.1, store) && is_untouched(&it.0));
        let is_open = |name| matches!(disk.claim(&file(name), false), Err(Refused::Taken));
        ensure!(
            !outgrown.as_ref().is_some_and(|it| is_open(&it.0)),
            "the backup goes on with a game or a study that is open in another window, so close that first"
        );
        news.push(match outgrown {
            Some((name, old)) => Change { name, old: Some(old), new: theirs },
            None => {
                copies += usize::from(!versions.is_empty());
                let numbered = (2..).map(|number| format!("{}{COPY}{number}", original(&name)));
                let mut names = [name.clone()].into_iter().chain(numbered);
                let name = names.find(|it| !versions.contains(it)).expect("the numbers never end");
                versions.push(name.clone());
                Change { name, old: None, new: theirs }
            }
        });
    }

    // What is written last counts as played last, so ours that were begun later are written again.
    let changed: BTreeSet<_> = news.iter().map(|it| &it.name).collect();
    let mut later = Vec::new();
    for name in ours.iter().rev().filter(|it| !changed.contains(it)) {
        if !later.is_empty() || changed.first().is_some_and(|&first| first < name) {
            let same = |it: Vec<u8>| Change { name: name.clone(), old: Some(it.clone()), new: it };
            later.extend(disk.read(&file(name))?.map(same));
        }
    }
    let added = news.len();
    let changes = news.into_iter().merge_by(later, |a, b| a.name < b.name);
    let changes = changes.map(|it| Change { name: file(&it.name), ..it }).collect();
    Ok(Plan { changes, added, copies })
}

impl Plan {
    pub fn carry_out(&self, disk: &dyn Disk) -> Result<()> {
        for Change { name, old, new } in &self.changes {
            let (old, failure) =
                (old.as_deref(), || format!("can't write {}", disk.describe(name)));
            let is_done = disk.replace(name, old, new).with_context(failure)? || old == Some(new);
            ensure!(is_done, "{}: it has just been changed, so try again", failure());
        }
        Ok(())
    }
}

struct Change {
    name: String,
    old: Option<Vec<u8>>,
    new: Vec<u8>,
}

/// A name that is only that, on any system, and never a path.
fn plain(name: &str) -> String {
    let letter = |it: char| if it.is_alphanumeric() || "-~ ()".contains(it) { it } else { '_' };
    let mut name: String = name.chars().map(letter).collect();
    name.truncate(name.floor_char_boundary(200));
    if name.is_empty() { "_".into() } else { name }
}

/// What all the versions of a file are named after.
fn original(name: &str) -> String {
    plain(name.rsplit_once(COPY).map_or(name, |it| it.0))
}

/// Whether one file has all that another has.
fn holds(one: &[u8], other: &[u8], store: &Store) -> bool {
    let read = |bytes| match Save::decode(bytes) {
        Ok(save) => save.replay(&store.clock.zone()).ok(),
        Err(_) => read_study(bytes).ok().map(|it| it.0),
    };
    one == other || read(one).zip(read(other)).is_some_and(|(one, other)| grew_from(&one, &other))
}

fn grew_from(game: &Game, earlier: &Game) -> bool {
    let (tree, old) = (game.tree(), earlier.tree());
    let mut pairs = vec![(ROOT, ROOT)];
    while let Some((id, was)) = pairs.pop() {
        let (note, said) = (tree.note(id), old.note(was));
        let keeps_note = note.comment.contains(&said.comment)
            && (said.mark.is_empty() || said.mark == note.mark)
            && (said.extras.is_empty() || said.extras == note.extras);
        let children = old.children(was).map(|it| Some((tree.child(id, old.mv(it))?, it)));
        match children.collect::<Option<Vec<_>>>() {
            Some(children) if keeps_note => pairs.extend(children),
            _ => return false,
        }
    }
    let mut tags = earlier.tags.clone();
    tags.title = tags.title.or(game.tags.title.clone());
    (game.start(), &game.tags) == (earlier.start(), &tags)
        && game.help.is_superset(&earlier.help)
        && earlier.declared().is_none_or(|it| game.declared() == Some(it))
}
