//! WTHOR, the French Othello Federation's binary database.

use std::io::{BufReader, Read};

use parlour_reversi::{Move, Position, Square};

use crate::error::{Choice, Fault, Next};
use crate::record::Record;
use crate::source::Input;
use crate::strings::known;
use crate::{Entry, outcome};

pub(crate) const HEADER_LEN: usize = 16;
const GAME_LEN: usize = 68;
/// What Edax pads a short game with, where the format has 0.
const EDAX_PADDING: u8 = 92;
const PLAYER_LEN: usize = 20;
const TOURNAMENT_LEN: usize = 26;

pub(crate) struct Wthor<'a> {
    input: BufReader<Input<'a>>,
    bytes: Vec<u8>,
    stated_games: u32,
    games: u32,
    year: u16,
    by_edax: bool,
    players: Vec<Option<String>>,
    tournaments: Vec<Option<String>>,
}

impl<'a> Wthor<'a> {
    pub fn new(input: Input<'a>) -> Result<Self, Fault> {
        let (mut input, mut bytes) = (BufReader::with_capacity(1 << 16, input), Vec::new());
        input.by_ref().take(HEADER_LEN as u64).read_to_end(&mut bytes)?;
        let header = &bytes[..];
        // The header starts with the century, year, month and day on which the file was made.
        let (
            &[_, ..=99, ..=12, ..=31, a, b, c, d, ..],
            Some(&[size @ (0 | 8 | 10), kind @ ..=1, _, _]),
        ) = (header, header.get(12..))
        else {
            return Err(not_wthor(header));
        };
        let stated_games = u32::from_le_bytes([a, b, c, d]);
        if header.iter().all(|&byte| byte == 0) {
            Err(Fault::new("the file is damaged: it begins with zeros"))
        } else if size == 10 {
            Err(Fault::new("this WTHOR file is for a 10x10 board, and only 8x8 is supported"))
        } else if kind == 1 {
            Err(Fault::new("this WTHOR file holds solitaires, which are not supported"))
        } else if stated_games == 0 && u16_at(header, 8) != 0 {
            Err(Fault::new("this WTHOR file holds only names; the games are in the .wtb files"))
        } else {
            let year = u16_at(header, 10);
            // Only Edax claims that its perfect scores are from one empty square.
            let (by_edax, players, tournaments) = (header[14] == 1, Vec::new(), Vec::new());
            Ok(Self { input, bytes, stated_games, games: 0, year, by_edax, players, tournaments })
        }
    }

    pub fn set_names(&mut self, players: &[u8], tournaments: &[u8]) {
        self.players = names(players, PLAYER_LEN);
        self.tournaments = names(tournaments, TOURNAMENT_LEN);
    }

    pub fn next(&mut self) -> Next<Entry> {
        self.bytes.clear();
        self.input.by_ref().take(GAME_LEN as u64).read_to_end(&mut self.bytes)?;
        let (games, stated) = (self.games, self.stated_games);
        let game = match (self.bytes.first_chunk(), games < stated) {
            (Some(bytes), true) => self.game(bytes),
            (None, true) => {
                return Err(Fault::new(format!(
                    "the file ends after {games} of its {stated} games"
                )));
            }
            (_, false) if self.bytes.is_empty() => return Ok(None),
            (_, false) => {
                return Err(Fault::new(format!(
                    "the file goes on after its stated {stated} games"
                )));
            }
        };
        self.games += 1;
        Ok(Some((game, 0)))
    }

    fn game(&self, bytes: &[u8; GAME_LEN]) -> Result<Entry, Fault> {
        let mut record = Record::new(Position::START);
        let codes = &bytes[8..];
        let padding = if codes.ends_with(&[EDAX_PADDING]) { EDAX_PADDING } else { 0 };
        let len = codes.iter().rposition(|&code| code != padding).map_or(0, |last| last + 1);
        for &code in &codes[..len] {
            let index = |digit: u8| usize::from(digit).wrapping_sub(1);
            let square = Square::new(index(code / 10), index(code % 10))
                .ok_or_else(|| record.fault(format!("{code} is not the number of a square")))?;
            record.play(Move::Place(square))?;
        }
        let name =
            |names: &[Option<String>], at| names.get(usize::from(u16_at(bytes, at)))?.clone();
        let tags = &mut record.about.tags;
        tags.event = name(&self.tournaments, 0);
        tags.names = [2, 4].map(|at| name(&self.players, at));
        tags.date = (self.year != 0).then(|| self.year.to_string());
        // Edax's score is not always Black's.
        if !self.by_edax && padding == 0 {
            record.about.stated.known = outcome::of_margin(2.0 * f32::from(bytes[6]) - 64.0);
        }
        record.finish()
    }
}

/// UTF-16 has a zero in every other byte of most text.
fn not_wthor(header: &[u8]) -> Fault {
    let has_zeros_from = |at: usize| header.iter().skip(at).step_by(2).all(|&byte| byte == 0);
    let name = match (has_zeros_from(0), has_zeros_from(1)) {
        (true, false) => "utf-16be",
        (false, true) => "utf-16le",
        _ if header.starts_with(b"PK") => {
            return Fault::new(
                "this is a spreadsheet's own file or an archive: save it as CSV, or unpack it",
            );
        }
        _ => return Fault::new("this is a binary file, but not one of WTHOR games"),
    };
    let cause = format!(
        "line 1 looks like UTF-16 without a byte order mark: if it is, add --encoding {name}"
    );
    Fault::new(cause).for_want_of(Choice::Encoding)
}

fn names(file: &[u8], len: usize) -> Vec<Option<String>> {
    let entries = file.get(HEADER_LEN..).unwrap_or_default().chunks_exact(len);
    let decode = |name| encoding_rs::WINDOWS_1252.decode_without_bom_handling(name).0;
    entries.map(|entry| known(&decode(entry.split(|&byte| byte == 0).next()?))).collect()
}

fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}
