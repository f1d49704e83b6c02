//! A study: all of a game, with its side lines and notes.

use std::collections::HashMap;
use std::time::Duration;

use parlour_games::{
    Extra, Game, Id, Manner, Note, Outcome, ROOT, Setup, Side, Tags, Token, quote, reversi,
};
use serde::{Deserialize, Serialize};

use super::{Winner, check, control, damaged, decode, encode, kind_named};
use crate::error::Fault;
use crate::pgn::is_name;
use crate::pgn::movetext::with_commands;
use crate::{ReadError, others};

const VERSION: u32 = 2;

/// The file. No name here may change. Version 1 had those as far as `moves`.
#[derive(Serialize, Deserialize)]
struct Study {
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
    /// The length of a main line that has no result, if side lines go on from its end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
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

    /// Version 1 left PGN's commands, such as `[%clk 0:14:58]`, in the comment.
    fn take_out_commands(&mut self) {
        if self.comment.contains("[%") {
            let read = Self::of(&with_commands(&self.comment));
            *self = Self { mark: self.mark.clone(), value: self.value.or(read.value), ..read };
        }
    }

    fn write_to(self, note: &mut Note) -> Result<(), Fault> {
        let is_mark = self.mark.is_empty() || note.set_mark(&self.mark);
        check(is_mark, &format!("{} is not a mark", quote(&self.mark)))?;
        check_names(&self.extras)?;
        if let Some(value) = self.value {
            note.set_lead(Side::First, value);
        }
        note.add_comment(&self.comment);
        (note.time, note.extras) = (self.time.map(Duration::from_millis), self.extras);
        Ok(())
    }
}

impl Study {
    fn of(game: &Game, tried: bool) -> Self {
        let (tree, mut places, mut moves) = (game.tree(), HashMap::from([(ROOT, 0)]), Vec::new());
        for token in tree.nested() {
            let Token::Move(id) = token else { continue };
            let (after, note) = (places[&tree.parent(id)], StoredNote::of(tree.note(id)));
            moves.push(StoredMove { after, mv: tree.mv(id).into(), note });
            places.insert(id, moves.len());
        }
        let Tags { names, event, date, title, extras } = game.tags.clone();
        let end = tree.end(ROOT);
        let ending = |it: Outcome| {
            Some(Ending {
                after: tree.number(end),
                winner: Winner::of(it.status())?,
                manner: it.manner,
            })
        };
        Self {
            version: VERSION,
            study: game.kind().id.into(),
            start: match game.kind() == reversi::kind() {
                true => game.start().position(),
                false => others::start_text(game),
            },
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
            length: Some(tree.number(end))
                .filter(|_| game.declared().is_none() && tree.children(end).next().is_some()),
        }
    }

    fn into_game(self) -> Result<Game, Fault> {
        let Self { names, event, date, title, tags: extras, .. } = self;
        let usual = Setup::new(kind_named(&self.study)?);
        let is_usual =
            self.start.is_empty() || self.start == parlour_reversi::Position::START.to_string();
        let mut game =
            Game::of(if is_usual { usual } else { others::starting(&usual, &self.start)? })?;
        check_names(&extras)?;
        (game.tags, game.imposed) = (Tags { names, event, date, title, extras }, self.imposed);
        game.control = control(self.clock.as_deref())?;
        self.note.write_to(game.note_mut(ROOT))?;

        let (mut ids, mut moves) = (vec![ROOT], self.moves.into_iter());
        let length = self.ending.map(|it| it.after).or(self.length).unwrap_or(usize::MAX);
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
        if self.length.is_some() {
            game.end_main_line();
        }
        moves.try_for_each(|it| add(&mut game, &mut ids, it))?;
        Ok(game.main_line())
    }
}

fn add(game: &mut Game, ids: &mut Vec<Id>, stored: StoredMove) -> Result<(), Fault> {
    let before =
        ids.get(stored.after).ok_or_else(|| Fault::new("a move follows one that isn't there"))?;
    game.go_to(*before);
    let played = game.state().read_move(&stored.mv).and_then(|mv| game.play(&mv));
    played.map_err(|error| Fault::new(format!("move {}: {error}", game.length() + 1)))?;
    ids.push(game.at());
    stored.note.write_to(game.note_mut(game.at()))
}

/// The other formats write these names as they are.
fn check_names(extras: &[Extra]) -> Result<(), Fault> {
    let bad = extras.iter().find(|it| !is_name(&it.name));
    bad.map_or(Ok(()), |it| {
        Err(Fault::new(format!("{} is not the name of a tag", quote(&it.name))))
    })
}

/// Reads a study's file, and whether it holds only lines that were tried.
pub fn read_study(bytes: &[u8]) -> Result<(Game, bool), ReadError> {
    let mut study: Study = decode(bytes, VERSION)?;
    if study.version == 1 {
        study.note.take_out_commands();
        study.moves.iter_mut().for_each(|it| it.note.take_out_commands());
    }
    let is_tried = study.tried;
    Ok((study.into_game().map_err(damaged)?, is_tried))
}

/// The bytes of a study's file, unless they are past the limit and so could never be opened again.
pub fn write_study(game: &Game, is_tried: bool) -> Result<Vec<u8>, ReadError> {
    let bytes = encode(&Study::of(game, is_tried));
    decode::<serde::de::IgnoredAny>(&bytes, VERSION).map(|_| bytes)
}
