//! SGF and GGF: a game in round brackets, made of properties such as `B[f5]`.
//!
//! A property that means nothing to us is kept as `SGF_AP` or the like, which PGN can hold too. In
//! turn, what SGF has no property for goes in one of our own: `XT[Name:value]` for the game, and
//! `XN[name:value]` for a move. Edax reads no further than a name of more than two letters.

mod ggf;
mod read;
mod scan;
mod write;

use parlour_games::{Note, quote};
use parlour_reversi::{Color, Move};

pub(crate) use self::ggf::write as write_ggf;
use self::scan::{Property, extent, properties};
pub(crate) use self::scan::{find, remains};
pub(crate) use self::write::write;
use crate::asides::{Aside, of_pass};
use crate::error::Fault;
use crate::record::Record;
use crate::text::Wishes;
use crate::{Encoding, Format, MAX_RECORD_BYTES};

/// The tags of PGN that SGF or GGF has a property for.
const SHARED: [(&str, &str, &str); 10] = [
    ("BlackElo", "BR", "RB"),
    ("WhiteElo", "WR", "RW"),
    ("Site", "PC", ""),
    ("Round", "RO", ""),
    ("TimeControl", "TM", ""),
    ("Annotator", "AN", ""),
    ("Source", "SO", ""),
    ("Opening", "ON", ""),
    ("BlackTeam", "BT", ""),
    ("WhiteTeam", "WT", ""),
];

/// SGF's other properties of the whole game.
const OF_THE_GAME: [&str; 8] = ["AP", "CP", "HA", "KM", "OT", "RU", "ST", "US"];

const LATE_BOARD: &str = "a board is set up in the middle of the game";

/// What follows the increment of a clock in `OT`.
const FISCHER: &str = " fischer";

/// The property and the value for each of [`MARKS`](parlour_games::MARKS).
const MARKS: [(&str, &str); 6] =
    [("TE", "1"), ("BM", "1"), ("TE", "2"), ("BM", "2"), ("IT", ""), ("DO", "")];

/// The game that `text` starts with, and its length.
pub(crate) fn read(text: &str, wishes: Wishes) -> (Result<Record, Fault>, usize) {
    let Wishes { format, in_force, skips_values } = wishes;
    let (len, closed) = extent(text, 1);
    if !closed || len > MAX_RECORD_BYTES {
        return (Err(Fault::new("the record breaks off before its closing \";)\"")), len);
    }
    let game = properties(&text[1..len - 1]).and_then(|properties| {
        let is_ggf = format.map_or_else(|| is_ggf(&properties), |format| format == Format::Ggf);
        if is_ggf {
            return ggf::read(&properties, skips_values);
        }
        let own = properties
            .iter()
            .find(|it| it.name == "CA")
            .and_then(|it| Encoding::labelled(it.value.as_bytes()));
        match own.zip(in_force) {
            Some((own, file)) if own != file && !text[..len].is_ascii() => {
                let [own, file] = [own, file].map(|it| it.0.name());
                let advice = "put it in a file of its own, or name one encoding with --encoding";
                Err(Fault::new(format!("it is in {own}, but the file began in {file}: {advice}")))
            }
            _ => read::read(&properties),
        }
    });
    (game, len)
}

fn is_ggf(properties: &[Property]) -> bool {
    let has = |test: fn(&Property) -> bool| properties.iter().any(test);
    let is_sgf = || {
        has(|it| match &*it.name {
            "GM" => it.value.parse::<u32>().is_ok(),
            name => it.node == 1 && matches!(name, "FF" | "SZ" | "AB" | "AW"),
        })
    };
    has(|it| it.name == "BO")
        || !is_sgf() && (has(|it| it.name == "GM" || it.name == "TY") || !has(|it| it.node > 1))
}

/// A way through a game's properties. Of several continuations, the first is the main one.
struct Walk {
    record: Record,
    /// What has been said of the last move.
    note: Note,
    /// Whether that was a pass.
    is_pass: bool,
    is_main: bool,
}

impl Walk {
    fn new(record: Record) -> Self {
        Self { record, note: Note::default(), is_pass: false, is_main: true }
    }

    fn end_note(&mut self) {
        if std::mem::take(&mut self.is_pass) {
            self.note = of_pass(std::mem::take(&mut self.note));
        }
        if self.note != Note::default() {
            let (note, number) = (std::mem::take(&mut self.note), self.record.length());
            self.record.about.asides.push(if self.is_main {
                Aside::NoteOn(number, note)
            } else {
                Aside::Note(note)
            });
        }
    }

    fn bracket(&mut self, name: &str) {
        self.end_note();
        let here = self.is_main.then(|| Aside::At(self.record.length()));
        self.is_main &= name == "(";
        let bracket = if name == "(" { Aside::Open } else { Aside::Close };
        self.record.about.asides.extend(here.into_iter().chain([bracket]));
    }

    /// Plays what a property `B` or `W` holds: a move, or else only a word. Either may have a mark.
    fn play(&mut self, property: &Property, word: &str, mv: Option<Move>) -> Result<(), Fault> {
        let color = if property.name == "B" { Color::Black } else { Color::White };
        self.is_pass = mv == Some(Move::Pass);
        if word.ends_with(['?', '!']) {
            self.note.set_mark(&word[word.trim_end_matches(['?', '!']).len()..]);
        }
        match mv {
            Some(Move::Pass) if !self.is_main => {}
            _ if !self.is_main => {
                self.record
                    .about
                    .asides
                    .push(Aside::Move(mv.map_or(word.into(), |mv| mv.to_string())));
            }
            Some(mv) => self.record.check_turn(color, mv).and_then(|()| self.record.play(mv))?,
            None => self.record.give_up(Some(color), word)?,
        }
        Ok(())
    }

    /// The fault of a value that follows a move's, as in `B[f5][d6]`.
    fn lacks_tag(&self, value: &str) -> Fault {
        self.record.fault(format!("{} has no tag", quote(value)))
    }

    /// Refuses a property that holds a move that could be played now, since its name is a typo.
    fn check_is_no_move(&self, property: &Property, mv: Option<Move>) -> Result<(), Fault> {
        let is_markup =
            matches!(&*property.name, "TR" | "CR" | "SQ" | "MA" | "SL" | "DD" | "VW" | "TB" | "TW");
        let position = self.record.position().after_forced_pass();
        let is_playable =
            matches!(mv, Some(Move::Place(square)) if !position.flips(square).is_empty());
        if self.is_main && self.record.length() > 0 && !is_markup && is_playable {
            let text = quote(&format!("{}[{}]", property.name, property.value));
            return Err(self.record.fault(format!("{text} is a move of neither B nor W")));
        }
        Ok(())
    }

    fn finish(mut self) -> Record {
        self.end_note();
        self.record
    }
}
