//! What each column of a table holds, going by its name and its first few cells.

use parlour_games::Side;
use parlour_reversi::{Move, Position};

use crate::about::{Field, key};
use crate::moves::{Fit, fit, legal, one_move, opens, squares_in};
use crate::stated::Part;
use crate::strings::has_figures;
use crate::text::turn;
use crate::text::words::{self, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// A whole game, or where several columns are such, a part of one.
    Moves,
    /// One move of a game that has many rows.
    Move,
    /// What tells such a game from the next.
    Game,
    /// The number of the move.
    Number,
    Start,
    /// Whose move it is on that board.
    Turn,
    Field(Field),
    Other,
}

const BLACK: Column = Column::Field(Field::Name(Side::First));
const WHITE: Column = Column::Field(Field::Name(Side::Second));
pub const RESULT: Column = Column::Field(Field::Stated(Part::Result));
pub const SCORE: Column = Column::Field(Field::Stated(Part::Score));

impl Column {
    /// Whether its name alone suggests a table of games.
    pub fn is_telling(self) -> bool {
        !matches!(
            self,
            Self::Other | Self::Turn | Self::Field(Field::Comment | Field::Title | Field::Extra(_))
        )
    }
}

pub fn named(name: &str) -> Column {
    match key(name).as_str() {
        "moves" | "transcript" | "gamemoves" | "movelist" | "sequence" | "kifu" | "棋譜" => {
            Column::Moves
        }
        "move" | "square" | "played" => Column::Move,
        "game" | "gameid" | "gameno" | "gamenumber" => Column::Game,
        "no" | "n" | "number" | "ply" | "moveno" | "movenumber" => Column::Number,
        "start" | "position" | "board" | "startposition" => Column::Start,
        key if turn::is_key(key) => Column::Turn,
        key => Field::named(key).map_or(Column::Other, Column::Field),
    }
}

/// Whether a cell starts as a game does, but for one typo at most.
pub fn is_game(cell: &str) -> bool {
    let squares: Vec<_> = squares_in(cell).take(8).collect();
    match fit(Position::START, &squares) {
        Fit::Whole => squares.len() >= 2,
        Fit::ButForOne => squares.len() >= 4,
        Fit::Poor => false,
    }
}

fn is_square(cell: &str) -> bool {
    matches!(one_move(cell), Some(Move::Place(_)))
}

/// Whether a row is a game with a move in each cell, which reads as any transcript does.
fn is_transcript(row: &[String]) -> bool {
    let squares = row.iter().filter(|cell| is_square(cell)).flat_map(squares_in);
    legal(Position::START, squares) >= 3
}

/// Whether a cell is several moves and nothing else, be they legal or not.
fn is_only_moves(cell: &str) -> bool {
    let words = words::of(cell);
    words.len() > 1 && words.iter().all(Word::is_move)
}

/// The columns that a game is spread over, with a move in each.
fn spread(header: &[String], rows: &[Vec<String>]) -> Option<Vec<usize>> {
    let has_square =
        |at: &usize| rows.iter().filter_map(|row| row.get(*at)).any(|it| is_square(it));
    let is_moves = |at: &usize| matches!(named(&header[*at]), Column::Move | Column::Moves);
    let (numbered, others): (Vec<_>, Vec<_>) =
        (0..header.len()).partition(|&at| has_figures(&header[at]));
    let numbered: Vec<_> = numbered.into_iter().skip_while(|at| !has_square(at)).collect();
    // Two may be the players, and any beside the move that was played may be better ones.
    let is_enough = numbered.len() > 2 || numbered.len() == 2 && numbered.iter().all(is_moves);
    if is_enough && !others.iter().any(|at| is_moves(at) && has_square(at)) {
        return Some(numbered);
    }
    let row = rows.first().filter(|row| is_transcript(row) && !row.iter().any(|it| is_game(it)))?;
    let first = row.iter().position(|it| is_square(it))?;
    let is_free = |at: &usize| is_moves(at) || named(&header[*at]) == Column::Other;
    // The moves may spill from the last column. Any other header that is too short is a title.
    let fits = match first + 1 == header.len() {
        true => named(&header[first]) == Column::Moves,
        false => first > 0 && row.len() <= header.len() && is_free(&first),
    };
    fits.then(|| (first..header.len()).filter(is_free).collect())
}

/// The columns under a header, if one of them holds moves.
pub fn under_header(header: &[String], rows: &[Vec<String>]) -> Option<Vec<Column>> {
    let mut columns: Vec<_> = header.iter().map(|name| named(name)).collect();
    let names = columns.clone();
    let count = |at: usize, test: fn(&str) -> bool| {
        rows.iter().filter(|row| row.get(at).is_some_and(|it| test(it))).count()
    };
    let find = |wanted: &[Column], test| {
        (0..names.len()).find(|&at| wanted.contains(&names[at]) && count(at, test) > 0)
    };
    for (at, column) in columns.iter_mut().enumerate() {
        let is_count = count(at, |cell| cell.parse::<u8>().is_ok()) > 0;
        *column = match *column {
            Column::Move if is_count => Column::Number,
            Column::Moves | Column::Move => Column::Other,
            // Our own `black` and `white` count disks.
            BLACK | WHITE
                if header[at].len() == 5 && count(at, |cell| cell.parse::<u8>().is_err()) == 0 =>
            {
                Column::Other
            }
            other => other,
        };
    }
    let longest =
        |at: &usize| rows.iter().filter_map(|row| row.get(*at)).map(String::len).sum::<usize>();
    let has_start = find(&[Column::Start], |cell| cell.len() >= 64).is_some();
    // Unless it only counts the moves, a column with their name has them, however bad they are.
    let by_name = find(&[Column::Moves], |cell| squares_in(cell).next().is_some()).or_else(|| {
        let is_count = |at| count(at, |cell| cell.parse::<u8>().is_ok()) > 0;
        (0..names.len()).find(|&at| names[at] == Column::Moves && !rows.is_empty() && !is_count(at))
    });
    // A game with a typo must not give way to the column of its opening.
    let holds_games = |at: usize| {
        count(at, is_game) > 0
            || !matches!(names[at], Column::Field(_)) && count(at, is_only_moves) > 0
    };
    if let Some(at) =
        find(&[Column::Moves, Column::Move], is_game)
            .or(find(&[Column::Moves], |_| true).filter(|_| has_start))
    {
        columns[at] = Column::Moves;
    } else if let Some(spread) = spread(header, rows) {
        spread.into_iter().for_each(|at| columns[at] = Column::Moves);
    } else if rows.first().is_some_and(|row| is_transcript(row)) {
        return None;
    } else if let Some(at) = find(&[Column::Move], is_square) {
        columns[at] = Column::Move;
    } else if let Some(at) =
        (0..names.len()).filter(|&at| by_name.is_none() && holds_games(at)).max_by_key(longest)
    {
        columns[at] = Column::Moves;
    } else if let (Some(black), Some(white)) =
        (find(&[BLACK], is_square), find(&[WHITE], is_square))
    {
        (columns[black], columns[white]) = (Column::Move, Column::Move);
    } else if !has_start || !names.contains(&Column::Turn) && !names.contains(&Column::Moves) {
        let at = by_name?;
        let is_one_game =
            rows.iter().skip(1).filter_map(|row| row.get(at)?.parse().ok()).any(|it| !opens(it));
        columns[at] = if is_one_game { Column::Move } else { Column::Moves };
    }
    // Beside one move, a score is how things stand then, and not the result.
    if columns.contains(&Column::Move) {
        let is_score =
            |it: Column| matches!(it, Column::Field(Field::Stated(Part::Score | Part::Disks(_))));
        columns.iter_mut().filter(|it| is_score(**it)).for_each(|it| *it = Column::Other);
    }
    Some(columns)
}

/// The columns of a table without a header, if its first two rows agree on where the moves are.
pub fn without_header(first: &[String], second: &[String]) -> Option<Vec<Column>> {
    let only = |row: &[String], test: fn(&str) -> bool| {
        let mut found = (0..row.len()).filter(|&at| test(&row[at]));
        found.next().filter(|_| found.next().is_none())
    };
    let is_run = |cell: &str| squares_in(cell).nth(1).is_some();
    let mut columns = vec![Column::Other; first.len()];
    if first.len() != second.len() {
        return None;
    } else if let Some(at) = only(first, is_run).filter(|&at| only(second, is_run) == Some(at)) {
        (is_game(&first[at]) && is_game(&second[at])).then_some(())?;
        // Two columns may only be a numbered game with a pair of moves in each row.
        (first[at].len() > 5 || first[0] != "1").then_some(())?;
        columns[at] = Column::Moves;
    } else {
        let at = only(first, is_square).filter(|&at| only(second, is_square) == Some(at))?;
        let has_names = first.iter().any(|cell| words::of(cell).iter().any(Word::is_prose));
        (has_names && first[0] == "1" && second[0] == "2").then_some(())?;
        (columns[0], columns[at]) = (Column::Number, Column::Move);
    }
    Some(columns)
}
