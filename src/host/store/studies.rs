//! Studies, each in a file of its own.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_games::{Kind, quote};
use serde::{Deserialize, Serialize};

use super::{Slot, Store, files};
use crate::study::tree::{ROOT, Token};
use crate::study::{Study, Tags};

const VERSION: u32 = 1;

/// The file. No name here may change.
#[derive(Serialize, Deserialize)]
struct Contents {
    version: u32,
    /// The id of its game. A saved game calls this `game`, which tells the two apart.
    study: String,
    start: String,
    names: [Option<String>; 2],
    event: Option<String>,
    date: Option<String>,
    result: Option<[u8; 2]>,
    imposed: usize,
    comment: String,
    /// Of the moves that follow the same one, the first is the main one.
    moves: Vec<StoredMove>,
}

#[derive(Serialize, Deserialize)]
struct StoredMove {
    /// The place in the list of the move before it, from 1, or 0 at the start.
    after: usize,
    #[serde(rename = "move")]
    mv: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    mark: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    value: Option<f32>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
}

impl Contents {
    fn of(study: &Study) -> Self {
        let (tree, mut places, mut moves) = (&study.tree, HashMap::from([(ROOT, 0)]), Vec::new());
        for token in tree.nested() {
            let Token::Move(id) = token else { continue };
            let note = tree[id].note.clone();
            moves.push(StoredMove {
                after: places[&tree.parent(id)],
                mv: tree.mv(id).to_string(),
                mark: note.mark.into(),
                value: note.value,
                comment: note.comment,
            });
            places.insert(id, moves.len());
        }
        let Tags { names, event, date, result, imposed } = study.tags.clone();
        let (start, comment) = (study.start_text(), tree[ROOT].note.comment.clone());
        let study = study.kind().id.into();
        Self { version: VERSION, study, start, names, event, date, result, imposed, comment, moves }
    }

    fn into_study(self) -> Result<Study> {
        let Self { names, event, date, result, imposed, .. } = self;
        let unknown = || format!("its game, {}, is unknown", quote(&self.study));
        let mut study =
            Study::starting(Kind::named(&self.study).with_context(unknown)?, &self.start)?;
        study.tags = Tags { names, event, date, result, imposed };
        let (tree, mut ids) = (&mut study.tree, vec![ROOT]);
        tree[ROOT].note.add_comment(&self.comment);
        for stored in self.moves {
            let before = ids.get(stored.after).context("a move follows one that isn't there")?;
            let id = tree.read(*before, &stored.mv)?;
            let note = &mut tree[id].note;
            let is_mark = stored.mark.is_empty() || note.set_mark(&stored.mark);
            ensure!(is_mark, "{} is not a mark", quote(&stored.mark));
            if let Some(value) = stored.value {
                note.set_value(value);
            }
            note.add_comment(&stored.comment);
            ids.push(id);
        }
        Ok(study)
    }
}

/// Whether a file that begins with this text is a study.
pub fn is_study(head: &str) -> bool {
    files::has_keys(head, &["study", "imposed"])
}

/// Reads a study's file, wherever it came from.
pub fn decode_study(bytes: &[u8]) -> Result<Study> {
    files::decode::<Contents>(bytes, VERSION)?.into_study().context("it is damaged")
}

impl Store {
    /// Every study, the last changed first. A file that can't be read keeps its place.
    pub fn studies(&self) -> Result<Vec<Result<(Study, Slot)>>> {
        let read = |path: &Path| -> Result<_> {
            let bytes = files::read(path)?;
            Ok((decode_study(&bytes)?, Slot::holding(path.into(), bytes)))
        };
        let paths = files::newest_first(&self.studies_folder()?)?;
        Ok(paths.iter().map(|path| read(path).with_context(|| files::left_alone(path))).collect())
    }

    /// Saves a study, and returns its slot from now on.
    pub fn save_study(&self, study: &Study, old: &Slot) -> Result<Slot> {
        let (folder, bytes) = (self.studies_folder()?, files::encode(&Contents::of(study)));
        // A file that is past the limit could never be opened again.
        files::decode::<serde::de::IgnoredAny>(&bytes, VERSION)
            .context("the study can't be saved")?;
        self.write_file(&folder, study.kind(), bytes, old)
            .with_context(|| format!("the study can't be saved in {}", folder.display()))
    }

    pub fn delete_study(&self, slot: &Slot) -> Result<()> {
        let path =
            slot.unchanged_file().context("the study has changed meanwhile, and was kept")?;
        fs::remove_file(path).with_context(|| format!("can't delete {}", path.display()))
    }

    fn studies_folder(&self) -> Result<PathBuf> {
        Ok(self.home()?.join("studies"))
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::GAMES;

    use super::*;
    use crate::study::Format;

    #[test]
    fn a_study_opens_as_it_was_saved() {
        for (game, seed) in GAMES.iter().flat_map(|game| (0..6).map(move |seed| (game, seed))) {
            let study = Study::random(game, seed);
            let bytes = files::encode(&Contents::of(&study));
            assert_eq!(decode_study(&bytes).unwrap().contents(), study.contents());
        }
    }

    #[test]
    fn a_file_of_the_first_version_opens_whole() {
        let study = decode_study(include_bytes!("studies/version-1.json")).unwrap();
        assert_eq!(
            study.write(Format::Pgn).unwrap(),
            "[Event \"Club night\"]\n[Date \"2026.12.25\"]\n[Black \"Ann\"]\n[White \"Zoë\"]\n\
             [Result \"0-64\"]\n\n{Black resigned.}\n1. f5 d6! {[%eval -0.5] The usual reply.}\n\
             (1... f6 2. e6)\n2. c3\n0-64"
        );
    }

    #[test]
    fn two_copies_that_change_one_study_both_keep_their_work() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(Some(home.path().into()));
        let save =
            |seed, slot: &Slot| store.save_study(&Study::random(GAMES[1], seed), slot).unwrap();
        let first = save(1, &Slot::default());
        save(2, &first);
        assert_eq!(store.studies().unwrap().len(), 1);
        save(3, &first);
        assert_eq!(store.studies().unwrap().len(), 2);
        assert!(store.delete_study(&first).is_err());
    }
}
