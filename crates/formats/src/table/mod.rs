//! CSV, TSV and other tables, with a game, a move or a pair of moves in each row.

pub(crate) mod cells;
mod columns;
mod write;

use parlour_games::{Side, quote};
use parlour_reversi::{Move, Position, Square};
pub(crate) use write::{HEADER, write};

use self::cells::Cells;
use self::columns::{Column, RESULT, SCORE, is_game};
use crate::about::Field;
use crate::error::Fault;
use crate::moves::{one_move, opens, squares_in};
use crate::outcome::figures;
use crate::record::Record;
use crate::source::first_line;
use crate::stated::Part;
use crate::strings::{head, unquoted};
use crate::text::games::Games;
use crate::text::{board, turn, words};
use crate::transcript;

/// Where two are as common in a line, the later one divides it.
const DELIMITERS: [u8; 4] = *b",;|\t";

pub(crate) struct Table {
    cells: Cells,
    columns: Vec<Column>,
    header: Vec<String>,
    /// The row before this one, where a game has many.
    last_row: Vec<String>,
    /// What to say with the first game.
    warning: Option<String>,
}

/// Why a table of any other game is refused.
pub(crate) const ONLY_REVERSI: &str = "tables are read only for Reversi";

/// Whether a line is a header with a column of games.
pub(crate) fn is_header(line: &str) -> bool {
    let delimiters = DELIMITERS.map(char::from);
    line.contains(delimiters)
        && line.split(delimiters).any(|it| columns::named(it) == Column::Moves)
}

impl Table {
    /// If a table starts at `line`, the first of `text`, that table and the length of its header.
    pub fn detect(line: &str, text: &str) -> Option<(Self, usize)> {
        let count = |delimiter: u8| line.bytes().filter(|&byte| byte == delimiter).count();
        let delimiter =
            DELIMITERS.into_iter().max_by_key(|&it| count(it)).filter(|&it| count(it) > 0)?;
        let parts = || line.split(char::from(delimiter));
        let is_header = parts().any(|name| columns::named(name).is_telling())
            && !parts().any(|cell| {
                is_game(cell) || one_move(cell.trim()).is_some_and(|it| it != Move::Pass)
            });
        let has_squares = |text: &str| squares_in(text).next().is_some();
        // Words that we don't know are a header too, if a row with a game fits them.
        let is_foreign = !is_header && !has_squares(line) && count(delimiter) > 1;
        let is_header = is_header || is_foreign;
        if !is_header && (!has_squares(line) || parts().all(|cell| cell.trim().len() == 2)) {
            return None;
        }
        let mut cells = Cells::new(delimiter);
        let (first, len) = cells.row(text);
        if is_foreign {
            let row = cells.row(head(&text[len..], 1 << 12)).0;
            let moves: Vec<_> = row.iter().filter(|cell| has_squares(cell)).collect();
            let is_words = first.iter().all(|name| name.contains(char::is_alphabetic));
            (is_words && row.len() == first.len() && matches!(moves[..], [it] if is_game(it)))
                .then_some(())?;
        }
        let (mut rows, mut at) = (Vec::new(), len);
        for _ in 0..if is_header { 12 } else { 2 } {
            let (row, len) = cells.row(head(&text[at..], 1 << 16));
            at += len;
            if row.len() > 1 && row.iter().any(|cell| cell.contains(char::is_alphanumeric)) {
                rows.push(row);
            }
        }
        let (columns, header, len) = match is_header {
            true => (columns::under_header(&first, &rows)?, first, len),
            false => {
                (rows.iter().find_map(|row| columns::without_header(&first, row))?, Vec::new(), 0)
            }
        };
        let is_unread = is_foreign && header.iter().all(|it| columns::named(it) == Column::Other);
        let warning = is_unread
            .then(|| format!("no heading in {} is known, so only the moves are read", quote(line)));
        Some((Self { cells, columns, header, last_row: Vec::new(), warning }, len))
    }

    pub fn divides(&self, line: &str) -> bool {
        line.as_bytes().contains(&self.cells.delimiter)
    }

    /// Reads the row that `text` starts with, and returns its length, if it is of this table.
    pub fn read(&mut self, games: &mut Games, text: &str, after_gap: bool) -> Option<usize> {
        let line = first_line(text).0;
        if !self.divides(line) && !line.starts_with('"') {
            return None;
        }
        let (mut row, len) = self.cells.row(text);
        if row.is_empty() {
            let fault = Fault::new("a quote is never closed, or the row has too many cells");
            let is_in_game = self.columns.contains(&Column::Move)
                && games.open.as_ref().is_some_and(|game| !game.is_over());
            if is_in_game {
                games.update(|_| Err(fault));
            } else {
                games.begin(Err(fault)).lines = 1;
            }
            return Some(len);
        } else if row == self.header || !row.iter().any(|cell| cell.contains(char::is_alphanumeric))
        {
            return Some(len);
        }
        if self.header.first().is_some_and(|name| name.starts_with('>')) {
            row[0] = unquoted(&row[0]).into();
        }
        let has_squares = row.iter().any(|cell| squares_in(cell).next().is_some());
        let is_header =
            row.iter().any(|name| matches!(columns::named(name), Column::Moves | Column::Move));
        let is_over = self.columns.contains(&Column::Move) && games.is_over();
        if !has_squares && (after_gap || is_header || is_over) {
            return None;
        }
        match self.columns.iter().position(|&column| column == Column::Moves) {
            None if !self.columns.contains(&Column::Move) => {
                games.push(self.start(&row)?.and_then(|record| self.with_fields(record, &row)));
            }
            Some(at) => {
                let row = self
                    .gathered(&row, at)
                    .or_else(|| self.rejoined(line, &row, at))
                    .unwrap_or(row);
                self.read_game(games, &row, at, &text[len..])?
            }
            None => self.read_moves(games, row, &text[len..])?,
        }
        Some(len)
    }

    /// If a game is spread over several columns, the row with all its moves in the first of them.
    fn gathered(&self, row: &[String], moves_at: usize) -> Option<Vec<String>> {
        self.columns[moves_at + 1..].contains(&Column::Moves).then_some(())?;
        let mut row = row.to_vec();
        row.resize(row.len().max(self.columns.len()), String::new());
        let cells = self.columns.iter().zip(&mut row).filter(|it| *it.0 == Column::Moves);
        let moves: Vec<_> = cells.map(|it| std::mem::take(it.1)).collect();
        row[moves_at] = moves.join(" ").trim().into();
        Some(row)
    }

    /// The cells of a row that has too many only because text such as `Li, Wei` lacks quotes.
    fn rejoined(&self, line: &str, row: &[String], moves_at: usize) -> Option<Vec<String>> {
        let extra = row.get(self.columns.len()..).filter(|extra| !extra.is_empty())?;
        if self.cells.delimiter != b',' || line.contains('"') {
            return None;
        }
        let is_last = moves_at + 1 == self.columns.len();
        if is_last && row[moves_at..].iter().all(|cell| one_move(cell).is_some()) {
            return Some([&row[..moves_at], &[row[moves_at..].join(" ")]].concat());
        }
        let (mut cells, mut is_spaced) = (Vec::<String>::new(), false);
        for (text, cell) in line.split(',').zip(row) {
            let column = self.columns.get(cells.len().wrapping_sub(1));
            let is_text = column.is_some_and(|it| !matches!(*it, Column::Moves | RESULT | SCORE));
            match cells.last_mut() {
                Some(last) if is_text && text.starts_with(' ') => last.extend([", ", cell]),
                _ => {
                    is_spaced |= text.starts_with(' ');
                    cells.push(cell.clone());
                }
            }
        }
        if cells.len() != self.columns.len() {
            return None;
        }
        // A row that ends with a comma may be whole as it stands, and only have spaces in it.
        let may_be_whole = extra.iter().all(String::is_empty) && is_game(&row[moves_at]);
        let has_score =
            |row| self.cell(row, RESULT).or(self.cell(row, SCORE)).and_then(figures).is_some();
        let is_worse =
            is_spaced || !is_game(&cells[moves_at]) || has_score(row) && !has_score(&cells);
        (!(may_be_whole && is_worse)).then_some(cells)
    }

    fn cell<'a>(&self, row: &'a [String], wanted: Column) -> Option<&'a str> {
        let mut cells = self.columns.iter().zip(row).rev();
        cells.find(|(column, cell)| **column == wanted && !cell.is_empty()).map(|it| it.1.as_str())
    }

    /// The number of the row's move if it gives one, and within that if it can be read.
    fn number(&self, row: &[String]) -> Option<Option<u8>> {
        self.cell(row, Column::Number).map(|it| it.trim_end_matches('.').parse().ok())
    }

    /// The game that starts on the row's board, if it has one.
    fn start(&self, row: &[String]) -> Option<Result<Record, Fault>> {
        let cell = self.cell(row, Column::Start)?;
        // A single letter may be the name of a board in a match.
        let too_short = || board::too_few_marks(cell).filter(|_| cell.len() > 1).map(Fault::new);
        let side = self
            .cell(row, Column::Turn)
            .map(|it| turn::stated(it).unwrap_or_else(|| Err(turn::unknown(it))));
        board::with_side(cell, side).or_else(|| too_short().map(Err))
    }

    fn read_game(
        &mut self,
        games: &mut Games,
        row: &[String],
        at: usize,
        rest: &str,
    ) -> Option<()> {
        let moves = row.get(at)?;
        let width = self.columns.len();
        let could_be_moves =
            |cell: &&String| matches!(cell.len(), 1 | 2) || squares_in(cell).next().is_some();
        if let Some(next) = row.get(at + 1).filter(could_be_moves)
            && row.len() > width
            && is_game(moves)
            && row[at + 1..].iter().filter(|it| one_move(it).is_some()).count() < 2
        {
            let cause =
                format!("{}, so {} may be more of the moves", self.misfit(row), quote(next));
            games.push(Err(Fault::new(cause)));
            return Some(());
        }
        if row.len() == at + 1
            && row.len() < width
            && self.is_end_of_row(first_line(rest).0, width - at)
        {
            games.push(Err(Fault::new("the row is broken over two lines")));
            return Some(());
        }
        // With cells too many or too few, the moves are found as in any line of text, unless the
        // game's names or result would be lost.
        let is_shifted = row.iter().skip(width).any(|cell| !cell.is_empty())
            || row.len() != width && !is_game(moves);
        let is_tag = |it: &Column| matches!(it, Column::Field(Field::Name(_) | Field::Stated(_)));
        if is_shifted && self.columns.iter().any(is_tag) && row.iter().any(|cell| is_game(cell)) {
            games.push(Err(Fault::new(self.misfit(row))));
            return Some(());
        }
        if is_shifted {
            return None;
        }
        let record = match self.start(row) {
            Some(start) => start.and_then(|record| transcript::play_text(record, moves)),
            None if moves.is_empty() => {
                let is_forfeit = self.is_forfeit(row);
                let is_note = |column| is_forfeit && column == Column::Field(Field::Comment);
                match self.columns.iter().zip(row).find(|it| !is_note(*it.0) && is_game(it.1)) {
                    Some((_, cell)) => Err(Fault::new(format!(
                        "the row's cell for the moves is empty, and {} is in another column",
                        quote(cell)
                    ))),
                    None if is_forfeit => Ok(Record::new(Position::START)),
                    None => return Some(()),
                }
            }
            None if moves.len() > 2 && moves.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(Fault::new(format!("{} has no squares, and {ONLY_REVERSI}", quote(moves))))
            }
            None => transcript::read_field(moves),
        };
        let mut record = record.and_then(|record| self.with_fields(record, row));
        record.iter_mut().for_each(|it| it.about.warning = self.warning.take());
        let game = games.begin(record);
        game.lines = 1;
        game.named.0 = squares_in(moves).fold(0, |all, square| all | square.bit());
        Some(())
    }

    /// Whether a row without moves has a result. Counts with no players beside them are totals.
    fn is_forfeit(&self, row: &[String]) -> bool {
        let is_named = |side| self.cell(row, Column::Field(Field::Name(side))).is_some();
        self.fields(row).any(|(field, text)| match field {
            Field::Stated(Part::Disks(_)) => text.len() > 1 && Side::BOTH.into_iter().all(is_named),
            Field::Stated(part) => text.len() > 1 && part != Part::Number,
            _ => false,
        })
    }

    fn misfit(&self, row: &[String]) -> String {
        format!("the row has {} cells, not {}", row.len(), self.columns.len())
    }

    /// Whether a line is the end of some moves, and then the other cells of their row.
    fn is_end_of_row(&self, line: &str, cells: usize) -> bool {
        let parts = || line.split(char::from(self.cells.delimiter));
        let first = words::of(parts().next().unwrap_or_default());
        parts().count() == cells
            && !parts().any(is_game)
            && first.first().is_some_and(|word| !word.is_prose())
    }

    fn read_moves(&mut self, games: &mut Games, row: Vec<String>, rest: &str) -> Option<()> {
        let cells = self.columns.iter().zip(&row).filter(|(column, _)| **column == Column::Move);
        let moves: Vec<_> =
            cells.map(|(_, cell)| words::plain(cell)).filter(|it| !it.is_empty()).collect();
        let first = moves.first().and_then(|cell| cell.parse::<Square>().ok());
        // The board in a row may be the one after its move.
        let set_up = self.start(&row).filter(|board| match (board, first) {
            (Ok(board), Some(first)) => board.position().empties().contains(first),
            _ => true,
        });
        let starts = first.is_some_and(opens) || set_up.is_some();
        let changed = self
            .cell(&row, Column::Game)
            .map(|id| Some(id) != self.cell(&self.last_row, Column::Game));
        let mut restarts = self.number(&row).map(|number| number == Some(1));
        // A number that has lost a digit begins no game.
        if restarts == Some(true) && changed != Some(true) {
            let next = self.cells.row(rest).0;
            restarts = Some(self.number(&next).flatten().is_none_or(|number| number <= 3));
        }
        let is_marked =
            changed.or(restarts).is_some() && changed != Some(false) && restarts != Some(false);
        let last = self.columns.iter().rposition(|&column| column == Column::Move)?;
        let is_ragged = row.iter().skip(self.columns.len()).any(|cell| !cell.is_empty())
            || row.len() < self.columns.len() && (moves.is_empty() || row.len() < last);
        let begins = games.open.as_ref().is_none_or(|game| {
            let is_over = game.is_over()
                && (is_ragged || moves.iter().any(|it| one_move(it) != Some(Move::Pass)));
            is_over || is_marked && (starts || changed.and(restarts).is_some())
        });
        if begins {
            let start = set_up.unwrap_or_else(|| Ok(Record::new(Position::START)));
            games.begin(start).lines = 1;
        }
        games.update(|record| {
            if is_ragged {
                return Err(record.fault(self.misfit(&row)));
            }
            moves.iter().try_for_each(|cell| record.play_word(cell))?;
            self.fields(&row).try_for_each(|(field, text)| match field {
                Field::Comment => {
                    record.about.comment(record.length(), text);
                    Ok(())
                }
                // Any row of a game may hold its result.
                _ if begins || matches!(field, Field::Stated(_)) => record.about.set(field, text),
                _ => Ok(()),
            })
        });
        let game = games.open.as_mut()?;
        (game.lines, game.widest) = (game.lines + 1, 1);
        self.last_row = row;
        Some(())
    }

    /// A bare number may be an evaluation, as in a list of openings, and so is no result.
    fn fields<'a>(&self, row: &'a [String]) -> impl Iterator<Item = (Field, &'a str)> {
        self.columns.iter().zip(row).filter_map(|(&column, cell)| match column {
            RESULT if cell.parse::<f32>().is_ok() => {
                Some((Field::Stated(Part::Number), cell.as_str()))
            }
            SCORE if cell.parse::<f32>().is_ok() => None,
            SCORE if !self.columns.contains(&RESULT) && figures(cell).is_none() => {
                Some((Field::Stated(Part::Result), cell.as_str()))
            }
            Column::Field(field) => Some((field, cell.as_str())),
            _ => None,
        })
    }

    fn with_fields(&self, mut record: Record, row: &[String]) -> Result<Record, Fault> {
        self.fields(row)
            .try_for_each(|(field, text)| record.about.set(field, text))
            .map(|()| record)
    }
}
