//! A small board with marks on it, which leaves room in the window for the words about it.

use parlour_app::screen::{Board, Mark};
use parlour_games::{Kind, Layout, Piece, Side, Spot, View};

use super::style;

pub fn draw(board: &Board, colored: bool) -> String {
    let view = board.cells();
    let mut lines = match view.layout {
        Layout::Pins => pins(board, &view),
        _ => grid(board, &view, colored),
    };
    lines.extend(key(board, &view).into_iter().chain(line_key(board)));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// A side's piece, as the game's own board writes it.
fn letter(game: &Kind, side: Side) -> char {
    let initial = game.side(side).name.chars().next().unwrap_or('?');
    let mut own = game.colors.iter().map(|&(letter, _)| letter);
    own.find(|letter| letter.eq_ignore_ascii_case(&initial)).unwrap_or(initial)
}

fn grid(board: &Board, view: &View, colored: bool) -> Vec<String> {
    let state = board.game.state();
    let cell = |spot: Spot| {
        if let Some((number, side)) = board.number_at(spot) {
            return format!("{number:>2}{}", letter(state.kind(), side));
        }
        let mv = state.move_at(spot).ok();
        let content = match (view.cell(spot).and_then(|cell| cell.piece), board.mark_at(spot)) {
            (Some(Piece::Of(side)), _) => {
                let (letter, style) =
                    (letter(state.kind(), side), style(state.kind().side(side).hue));
                if colored { format!("{style}{letter}{style:#}") } else { letter.into() }
            }
            (_, Some(Mark::Played)) => "@".into(),
            (_, Some(Mark::Best)) => "*".into(),
            _ => match (view.layout, mv) {
                (Layout::Marks, Some(mv)) => mv.to_string(),
                (Layout::Discs, Some(_)) if board.mover.is_some() => "x".into(),
                _ => ".".into(),
            },
        };
        let is_idea = board.marks.contains(&(spot, Mark::Idea));
        if is_idea { format!("({content})") } else { format!(" {content} ") }
    };
    // Where rows have names, the console also numbers rows and columns from 0.
    let numbers = |count: usize| -> Vec<_> {
        (0..count).filter(|_| !view.row_labels.is_empty()).map(|it| it.to_string()).collect()
    };
    let columns = [view.column_labels.clone(), numbers(view.column_labels.len())];
    let rows = [view.row_labels.clone(), numbers(view.rows.len())];
    let [top, bottom] = columns.map(|labels| {
        let line: String = labels.iter().map(|label| format!(" {label} ")).collect();
        (!line.is_empty()).then(|| format!("   {line}"))
    });
    let line = |row: usize| {
        let [left, right] = rows.each_ref().map(|it| it.get(row).map_or("", String::as_str));
        let cells: String = (0..view.rows[row].len()).map(|col| cell(Spot { row, col })).collect();
        format!("{left:>2} {cells} {right}")
    };
    top.into_iter().chain((0..view.rows.len()).map(line)).chain(bottom).collect()
}

/// A move is marked on each pin that it takes.
fn pins(board: &Board, view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    for (row, cells) in view.rows.iter().enumerate() {
        let in_row = || board.marks.iter().filter(move |(spot, _)| spot.row == row);
        let pointer = if in_row().any(|it| it.1 == Mark::Idea) { "  <-" } else { "" };
        lines.push(format!("{row:>6}: {}{pointer}", "|".repeat(cells.len())));
        for (spot, mark) in in_row().filter(|it| it.1 != Mark::Idea) {
            let (sign, name) = if *mark == Mark::Best { ("*", "best") } else { ("@", "played") };
            let signs = sign.repeat(cells.len().saturating_sub(spot.col));
            lines.push(format!("{:1$}{signs} {name}", "", 8 + spot.col));
        }
    }
    lines
}

/// What the marks mean, if there are any.
fn key(board: &Board, view: &View) -> Option<String> {
    let meanings = [
        (Mark::Played, "@ is the move played"),
        (Mark::Best, "* is the best move"),
        (Mark::Idea, "( ) marks what the words are about"),
    ];
    let used = meanings.into_iter().filter(|(mark, _)| board.marks.iter().any(|it| it.1 == *mark));
    let used: Vec<_> = used.map(|it| it.1).collect();
    (!used.is_empty() && view.layout != Layout::Pins).then(|| used.join("; ") + ".")
}

/// What the numbers mean, if there are any.
fn line_key(board: &Board) -> Option<String> {
    let (game, &[(first, _), (_, side), ..]) = (board.game.kind(), &board.line[..]) else {
        return None;
    };
    let after = match board.mark_at(first) {
        Some(Mark::Best) => " after *",
        Some(_) => " after @",
        None => "",
    };
    let (letter, name) = (letter(game, side), game.side(side).name);
    Some(format!("Numbers show how play goes on{after}: 2{letter} is the second move, by {name}."))
}

#[cfg(test)]
mod tests {
    use parlour_games::{Game, Setup};

    use super::*;

    #[test]
    fn an_idea_s_mark_hides_no_move_s() {
        let game = Game::of(Setup::new(parlour_games::reversi::kind()));
        let mut board = Board::new(game.unwrap());
        let spots = [Spot { row: 2, col: 3 }, Spot { row: 3, col: 2 }];
        board.mark_ideas(spots);
        board.marks.extend(spots.into_iter().zip([Mark::Best, Mark::Played]));
        let text = draw(&board, false);
        assert!(text.contains("(*)") && text.contains("(@)"), "{text}");
    }
}
