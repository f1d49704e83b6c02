//! WTHOR, the French Othello Federation's binary database.

use std::io;

use super::error::{Fault, bad_file};
use super::reader::Next;
use super::source::Source;
use super::strings::{decode, known};
use super::{Record, Score};
use crate::{Move, Position, Square};

pub(super) const HEADER_LEN: usize = 16;
const GAME_LEN: usize = 68;
/// What Edax pads a short game with, where the format has 0.
const EDAX_PADDING: u8 = 92;
const PLAYER_LEN: usize = 20;
const TOURNAMENT_LEN: usize = 26;

pub(super) struct Wthor {
    stated_games: u32,
    games: u32,
    year: u16,
    by_edax: bool,
    players: Vec<Option<String>>,
    tournaments: Vec<Option<String>>,
}

impl Wthor {
    pub fn new(header: &[u8]) -> io::Result<Self> {
        // The header starts with the century, year, month and day on which the file was made.
        let (
            &[_, ..=99, ..=12, ..=31, a, b, c, d, ..],
            Some(&[size @ (0 | 8 | 10), kind @ ..=1, _, _]),
        ) = (header, header.get(12..))
        else {
            return Err(bad_file("this is a binary file, but not one of WTHOR games"));
        };
        let stated_games = u32::from_le_bytes([a, b, c, d]);
        if header.iter().all(|&byte| byte == 0) {
            Err(bad_file("the file is damaged: it begins with zeros"))
        } else if size == 10 {
            Err(bad_file("this WTHOR file is for a 10x10 board, and only 8x8 is supported"))
        } else if kind == 1 {
            Err(bad_file("this WTHOR file holds solitaires, which are not supported"))
        } else if stated_games == 0 && u16_at(header, 8) != 0 {
            Err(bad_file("this WTHOR file holds only names; the games are in the .wtb files"))
        } else {
            let year = u16_at(header, 10);
            // Only Edax claims that its perfect scores are from one empty square.
            let (by_edax, players, tournaments) = (header[14] == 1, Vec::new(), Vec::new());
            Ok(Self { stated_games, games: 0, year, by_edax, players, tournaments })
        }
    }

    pub fn set_names(&mut self, players: &[u8], tournaments: &[u8]) {
        self.players = names(players, PLAYER_LEN);
        self.tournaments = names(tournaments, TOURNAMENT_LEN);
    }

    pub fn next(&mut self, source: &mut Source) -> Next {
        let window = source.window()?;
        let (games, stated) = (self.games, self.stated_games);
        let game = match (window.first_chunk(), games < stated) {
            (Some(bytes), true) => self.game(bytes),
            (None, true) => {
                return Err(bad_file(format!("the file ends after {games} of its {stated} games")));
            }
            (_, false) if window.is_empty() => return Ok(None),
            (_, false) => {
                return Err(bad_file(format!("the file goes on after its stated {stated} games")));
            }
        };
        source.consume(GAME_LEN);
        self.games += 1;
        Ok(Some(game))
    }

    fn game(&self, bytes: &[u8; GAME_LEN]) -> Result<Record, Fault> {
        let mut record = Record::new(Position::START);
        let codes = &bytes[8..];
        let padding = if codes.ends_with(&[EDAX_PADDING]) { EDAX_PADDING } else { 0 };
        let len = codes.iter().rposition(|&code| code != padding).map_or(0, |last| last + 1);
        for &code in &codes[..len] {
            let index = |digit: u8| usize::from(digit).wrapping_sub(1);
            let square = Square::new(index(code / 10), index(code % 10))
                .ok_or_else(|| record.fault(format!("{code} is not the number of a square")))?;
            record.read_move(Move::Place(square))?;
        }
        let name =
            |names: &[Option<String>], at| names.get(usize::from(u16_at(bytes, at)))?.clone();
        record.tags.event = name(&self.tournaments, 0);
        record.tags.black = name(&self.players, 2);
        record.tags.white = name(&self.players, 4);
        record.tags.date = (self.year != 0).then(|| self.year.to_string());
        // Edax's score is not always Black's.
        if !self.by_edax && padding == 0 {
            record.tags.result = Score::from_margin(2 * i32::from(bytes[6]) - 64);
        }
        Ok(record)
    }
}

fn names(file: &[u8], len: usize) -> Vec<Option<String>> {
    let entries = file.get(HEADER_LEN..).unwrap_or_default().chunks_exact(len);
    entries.map(|entry| known(&decode(entry.split(|&byte| byte == 0).next()?))).collect()
}

fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}
