//! Pages to print. They use little ink, and need neither colour nor a network.

use parlour_formats::disks_of;
use parlour_games::{Game, Layout, Piece, Side, Spot, State, View};

use crate::screen::{document, escape};

const STYLE: &str = include_str!("style.css");

/// A whole page. `body` is HTML.
pub fn page(title: &str, body: &str) -> String {
    document(title, STYLE, body)
}

/// A game's main line as a page to print. The game must begin as usual.
pub fn scoresheet(game: &Game) -> String {
    let (played, tags) = (game.main_line(), &game.tags);
    let spots: Vec<_> = played.steps().iter().filter_map(|it| it.before.spot_of(&it.mv)).collect();
    let grid = board(game.start(), |spot| Some(1 + spots.iter().position(|&it| it == spot)?));
    let [black, white] = Side::BOTH.map(|side| game.public_name(side).unwrap_or_default());
    let score = disks_of(game).map(|[black, white]| format!("Black {black}, White {white}"));
    let facts = [
        ("Black", Some(black)),
        ("White", Some(white)),
        ("Event", tags.event.clone()),
        ("Date", tags.date.clone()),
        ("Result", score),
    ];
    let facts = facts.map(|(label, value)| blank(label, &value.unwrap_or_default())).concat();
    let body = format!(
        "<h1>Reversi</h1>\n<div class=\"blanks\">{facts}</div>\n<div class=\"sheet\">{grid}</div>\n"
    );
    page("A scoresheet of Reversi", &body)
}

/// A line to write on, with what is known of it already.
pub fn blank(label: &str, value: &str) -> String {
    format!("<p class=\"blank\"><span>{label}</span> {}</p>", escape(value))
}

/// A position. `written` gives any number that stands in a cell.
pub fn board(state: &State, written: impl Fn(Spot) -> Option<usize>) -> String {
    let view = state.view();
    let cell = |spot: Spot| {
        let piece = view.cell(spot).and_then(|it| it.piece);
        match (piece, view.layout, written(spot)) {
            (Some(Piece::Of(side)), Layout::Marks, _) => {
                format!("<td>{}</td>", state.kind().side(side).name)
            }
            (Some(Piece::Of(Side::Second)), ..) => "<td><i></i></td>".into(),
            (Some(_), ..) => "<td><i class=\"dark\"></i></td>".into(),
            (None, Layout::Marks, _) => {
                format!("<td class=\"free\">{}</td>", 3 * spot.row + spot.col + 1)
            }
            (None, _, number) => {
                format!("<td>{}</td>", number.map(|it| it.to_string()).unwrap_or_default())
            }
        }
    };
    let row = |row: usize| {
        let cells: String = (0..view.rows[row].len()).map(|col| cell(Spot { row, col })).collect();
        format!("<tr><th>{}</th>{cells}</tr>", view.row_labels.get(row).map_or("", |it| it))
    };
    let rows: String = (0..view.rows.len()).map(row).collect();
    format!(
        "<table class=\"{}\">{}{rows}</table>",
        format!("{:?}", view.layout).to_lowercase(),
        header(&view)
    )
}

fn header(view: &View) -> String {
    let labels: String = view.column_labels.iter().map(|it| format!("<th>{it}</th>")).collect();
    if labels.is_empty() { labels } else { format!("<tr class=\"head\"><th></th>{labels}</tr>") }
}

/// How a side's pieces are drawn, where its name doesn't say.
pub fn hue(state: &State) -> &'static str {
    match state.view().layout {
        Layout::Drop => [" (filled)", " (hollow)"][state.to_move().index()],
        _ => "",
    }
}
