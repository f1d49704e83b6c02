//! What the book and some games say of each move of a position.

use parlour_games::reversi::tournaments;
use parlour_games::{Game, Move, Side, State};
use parlour_reversi::{Color, Position};

use super::index::{Probe, Results, Tally};

pub const MIRRORS: &str = "Moves that mirror each other share a row.";
pub const CREDIT: &str =
    "Tournament games are those up to 2020 in WTHOR, the French Othello Federation's database.";

pub struct Row {
    pub mv: Move,
    /// The book's value, for the side that moves.
    pub score: Option<f32>,
    /// The opening that the move makes.
    pub opening: Option<&'static str>,
    pub results: Results,
    /// In a symmetrical position: the mirror image of this move that has the games of both.
    pub same_as: Option<Move>,
}

impl Tally {
    /// What these games played in a position.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Game>, position: Position) -> Self {
        let probe = Probe::of(position);
        probe.tally(games.into_iter().filter_map(|game| probe.find_in(game)))
    }

    /// What was played there in tournaments, by the counts that are built in.
    pub fn of_tournaments(position: Position) -> Self {
        let results =
            |(square, ends): (_, [u32; 3])| (square, Results { games: ends.iter().sum(), ends });
        let moves: Vec<_> = tournaments::played(position).into_iter().map(results).collect();
        let mut all = Results::default();
        moves.iter().for_each(|it| all.add(it.1));
        Self { all, moves }
    }

    /// How the games went that made this move.
    pub fn after(&self, mv: &Move) -> Results {
        let played = self.moves.iter().find(|it| it.0.to_string() == mv.as_str());
        played.map(|it| it.1).unwrap_or_default()
    }
}

/// Every legal move: the most played first, and then the best by the book.
pub fn rows(state: &State, tally: &Tally) -> Vec<Row> {
    let book = state.book_moves();
    let row = |mv: Move| {
        let after = state.play(&mv).expect("a listed move is legal");
        let score = book.iter().find(|it| it.mv == mv).map(|it| it.score);
        Row { results: tally.after(&mv), mv, score, opening: after.opening(), same_as: None }
    };
    let mut rows: Vec<_> = state.moves().map(row).collect();
    // Of equals, that furthest right is the one that books print: f5, and after f5 f6 e6, f4.
    rows.sort_by(|a, b| (b.results.games, b.mv.as_str()).cmp(&(a.results.games, a.mv.as_str())));
    let mirrors: Vec<_> =
        (1..state.orientations()).filter(|&it| state.turned(it) == *state).collect();
    for index in 1..rows.len() {
        let (earlier, [row, ..]) = rows.split_at_mut(index) else { break };
        let is_twin =
            |twin: &&mut Row| mirrors.iter().any(|&it| state.turn_move(&row.mv, it) == twin.mv);
        if let Some(twin) = earlier.iter_mut().find(is_twin) {
            twin.results.add(std::mem::take(&mut row.results));
            row.same_as = Some(twin.mv.clone());
        }
    }
    let value = |row: &Row| row.score.unwrap_or(f32::MIN);
    rows.sort_by(|a, b| b.results.games.cmp(&a.results.games).then(value(b).total_cmp(&value(a))));
    rows
}

/// The rows as a table. Without games it has only the book's columns.
pub fn table(state: &State, rows: &[Row]) -> Vec<Vec<String>> {
    let color = if state.to_move() == Side::First { Color::Black } else { Color::White };
    let has_games = rows.iter().any(|row| row.results.games > 0);
    let line = |mv: &str, book: &str, games: &str, share: &str, opening: &str| {
        let counts = has_games.then(|| [format!("{games:>6}"), format!("{share:>4}")]);
        let first = [mv.to_owned(), format!("{book:>5}")].into_iter();
        first.chain(counts.into_iter().flatten()).chain([opening.into()]).collect()
    };
    let row = |row: &Row| {
        let book =
            row.score.map_or("-".into(), |it| format!("{:+.1}", (it * 10.0).round() / 10.0 + 0.0));
        let share = row.results.share(color).map_or("-".into(), |it| format!("{it:.0}%"));
        let games = row.results.games.to_string();
        line(row.mv.as_str(), &book, &games, &share, row.opening.unwrap_or(""))
    };
    let names = if rows.iter().any(|row| row.opening.is_some()) { "Opening" } else { "" };
    let header = line("", "Book", "Games", "Won", names);
    [header].into_iter().chain(rows.iter().filter(|it| it.same_as.is_none()).map(row)).collect()
}

/// What the table means, in sentences.
pub fn legend(state: &State, rows: &[Row], mixes_colours: bool) -> String {
    let side = state.kind().side(state.to_move()).name;
    let mut sentences = vec![match rows.iter().any(|row| row.score.is_some()) {
        true => format!("Book is {side}'s lead in disks."),
        false => "The book doesn't reach this position.".into(),
    }];
    if rows.iter().any(|row| row.results.games > 0) {
        sentences.push(format!("Won is {side}'s share, with a draw as half."));
        if mixes_colours {
            sentences.push("The opponents' moves count too, until you choose a colour.".into());
        }
    }
    if rows.iter().any(|row| row.same_as.is_some()) {
        sentences.push(MIRRORS.into());
    }
    sentences.join(" ")
}
