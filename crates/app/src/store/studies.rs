//! Studies, each in a file of its own.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use parlour_games::{Extra, Game, Id, Kind, Manner, Note, Outcome, ROOT, Side, Tags, Token, quote};
use serde::{Deserialize, Serialize};

use super::{Shelf, Slot, Store, Winner, json};
use crate::study;

const VERSION: u32 = 2;

/// The file. No name here may change. Version 1 had those as far as `moves`.
#[derive(Serialize, Deserialize)]
struct Contents {
    version: u32,
    /// The id of its game. A saved game calls this `game`, which tells the two apart.
    study: String,
    start: String,
    names: [Option<String>; 2],
    event: Option<String>,
    date: Option<String>,
    /// Each side's points, as a record gave them.
    result: Option<[u8; 2]>,
    imposed: usize,
    #[serde(flatten)]
    note: StoredNote,
    /// The main line comes first, and of the moves that follow the same one, the main one does.
    moves: Vec<StoredMove>,
    title: Option<String>,
    #[serde(default)]
    tags: Vec<Extra>,
    ending: Option<Ending>,
    clock: Option<String>,
    #[serde(default)]
    tried: bool,
}

/// A result that was declared.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Ending {
    /// The length of the main line.
    after: usize,
    winner: Winner,
    manner: Manner,
}

#[derive(Serialize, Deserialize)]
struct StoredMove {
    /// The place in the list of the move before it, from 1, or 0 at the start.
    after: usize,
    #[serde(rename = "move")]
    mv: String,
    #[serde(flatten)]
    note: StoredNote,
}

#[derive(Serialize, Deserialize)]
struct StoredNote {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    mark: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f32>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    /// In milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    extras: Vec<Extra>,
}

impl StoredNote {
    fn of(note: &Note) -> Self {
        let Note { comment, value, mark, time, extras } = note.clone();
        Self {
            mark: mark.into(),
            value,
            comment,
            time: time.map(|it| it.as_millis() as u64),
            extras,
        }
    }

    fn write_to(self, note: &mut Note) -> Result<()> {
        let is_mark = self.mark.is_empty() || note.set_mark(&self.mark);
        ensure!(is_mark, "{} is not a mark", quote(&self.mark));
        if let Some(value) = self.value {
            note.set_lead(Side::First, value);
        }
        note.add_comment(&self.comment);
        (note.time, note.extras) = (self.time.map(Duration::from_millis), self.extras);
        Ok(())
    }
}

impl Contents {
    fn of(game: &Game, tried: bool) -> Self {
        let (tree, mut places, mut moves) = (game.tree(), HashMap::from([(ROOT, 0)]), Vec::new());
        for token in tree.nested() {
            let Token::Move(id) = token else { continue };
            let (after, note) = (places[&tree.parent(id)], StoredNote::of(tree.note(id)));
            moves.push(StoredMove { after, mv: tree.mv(id).into(), note });
            places.insert(id, moves.len());
        }
        let Tags { names, event, date, title, extras } = game.tags.clone();
        let ending = |it: Outcome| {
            let after = tree.main_line().count();
            Some(Ending { after, winner: Winner::of(it.status())?, manner: it.manner })
        };
        Self {
            version: VERSION,
            study: game.kind().id.into(),
            start: study::start_text(game),
            names,
            event,
            date,
            result: game.declared().and_then(|it| it.points),
            imposed: game.imposed,
            note: StoredNote::of(tree.note(ROOT)),
            moves,
            title,
            tags: extras,
            ending: game.declared().and_then(ending),
            clock: game.control.map(|it| it.to_string()),
            tried,
        }
    }

    fn into_game(self) -> Result<Game> {
        let Self { names, event, date, title, tags: extras, .. } = self;
        let unknown = || format!("its game, {}, is unknown", quote(&self.study));
        let mut game =
            study::starting(Kind::named(&self.study).with_context(unknown)?, &self.start)?;
        (game.tags, game.imposed) = (Tags { names, event, date, title, extras }, self.imposed);
        let control = self.clock.as_deref().map(str::parse).transpose();
        game.control = control.map_err(|cause| anyhow!("its clock: {cause}"))?;
        self.note.write_to(game.note_mut(ROOT))?;

        let (mut ids, mut moves) = (vec![ROOT], self.moves.into_iter());
        let length = self.ending.map_or(usize::MAX, |it| it.after);
        moves.by_ref().take(length).try_for_each(|it| add(&mut game, &mut ids, it))?;
        game.declare(match self.ending {
            Some(Ending { winner, manner, .. }) => {
                Some(Outcome { winner: winner.winner(), manner, points: self.result })
            }
            // Version 1 gave points in every game, also in those that count none.
            None => self.result.map(|points| Outcome {
                points: game.start().tally().map(|_| points),
                ..Outcome::by_points(points)
            }),
        });
        moves.try_for_each(|it| add(&mut game, &mut ids, it))?;
        Ok(game.main_line())
    }
}

fn add(game: &mut Game, ids: &mut Vec<Id>, stored: StoredMove) -> Result<()> {
    let before = ids.get(stored.after).context("a move follows one that isn't there")?;
    let id = study::add(game, *before, &stored.mv)?;
    ids.push(id);
    stored.note.write_to(game.note_mut(id))
}

/// Whether a file that begins with this text is a study.
pub fn is_study(head: &str) -> bool {
    json::has_keys(head, &["study", "imposed"])
}

/// Reads a study's file, wherever it came from.
pub fn decode_study(bytes: &[u8]) -> Result<Game> {
    Ok(decode(bytes)?.0)
}

/// The same, and whether it holds only lines that were tried.
pub(super) fn decode(bytes: &[u8]) -> Result<(Game, bool)> {
    let contents: Contents = json::decode(bytes, VERSION)?;
    let is_tried = contents.tried;
    Ok((contents.into_game().context("it is damaged")?, is_tried))
}

pub(super) fn encode(game: &Game, is_tried: bool) -> Result<Vec<u8>> {
    let bytes = json::encode(&Contents::of(game, is_tried));
    // A file that is past the limit could never be opened again.
    json::decode::<serde::de::IgnoredAny>(&bytes, VERSION)?;
    Ok(bytes)
}

impl Store {
    /// Every study, the last changed first. A file that can't be read keeps its place.
    pub fn studies(&self) -> Result<Vec<Result<(Game, Slot)>>> {
        let names = self.disk()?.list(Shelf::Studies.folder())?;
        Ok(names.into_iter().map(|name| self.read_study(name)).collect())
    }

    /// The study with this name.
    pub fn study(&self, name: &str) -> Result<(Game, Slot)> {
        let is_there = self.disk()?.list(Shelf::Studies.folder())?.iter().any(|it| it == name);
        ensure!(is_there, "there is no study {}", quote(name));
        self.read_study(name.into())
    }

    fn read_study(&self, name: String) -> Result<(Game, Slot)> {
        let slot = Slot::named(Shelf::Studies, name);
        let bytes = self.bytes(&slot.file())?;
        let (game, is_tried) = decode(&bytes).with_context(|| self.left_alone(&slot.file()))?;
        Ok((game, Slot { seen: Some(bytes.into()), is_tried, ..slot }))
    }

    pub fn delete_study(&self, slot: &Slot) -> Result<()> {
        let (disk, mut slot) = (self.disk()?, slot.clone());
        self.owed.lock().remove(&slot.name);
        ensure!(self.claim(&mut slot)?.is_none(), "the study has changed meanwhile, and was kept");
        let failure = || format!("can't delete {}", disk.describe(&slot.file()));
        disk.remove(&slot.file()).with_context(failure)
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
            let study = study::tests::random(game, seed);
            assert_eq!(decode(&encode(&study, true).unwrap()).unwrap(), (study, true));
        }
    }

    #[test]
    fn a_file_of_the_first_version_opens_whole() {
        let study = decode_study(include_bytes!("studies/version-1.json")).unwrap();
        assert_eq!(
            study::write(&study, Format::Pgn).unwrap(),
            "[Event \"Club night\"]\n[Date \"2026.12.25\"]\n[Black \"Ann\"]\n[White \"Zoë\"]\n\
             [Result \"0-64\"]\n\n{Black resigned.}\n1. f5 d6! {[%eval -0.5] The usual reply.}\n\
             (1... f6 2. e6)\n2. c3\n0-64"
        );
    }

    #[test]
    fn two_copies_that_change_one_study_without_a_claim_both_keep_their_work() {
        let store = crate::testing::store();
        let save = |seed, mut slot: Slot| {
            store.save(&study::tests::random(GAMES[1], seed), &mut slot).unwrap();
            slot.claim = None;
            slot
        };
        let first = save(1, Slot::named(Shelf::Studies, "first".into()));
        save(2, first.clone());
        assert_eq!(store.studies().unwrap().len(), 1);
        save(4, first.clone());
        assert_eq!(store.studies().unwrap().len(), 2);
        assert!(store.delete_study(&first).is_err());
    }
}
