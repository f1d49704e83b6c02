//! The names and the result that a spreadsheet has in cells around a grid.

use crate::table::cells::Cells;

const LABELS: [&str; 6] = ["Black", "White", "Event", "Date", "Round", "Result"];

pub struct Fact {
    /// The index of the label's line, and that of the value's.
    pub line: usize,
    pub value_line: usize,
    pub label: &'static str,
    pub value: String,
}

fn label(cell: &str) -> Option<&'static str> {
    LABELS.into_iter().find(|it| it.eq_ignore_ascii_case(cell.trim_end_matches(':')))
}

/// A label's value is the next cell that isn't empty. In a row of labels alone, it is the cell below.
pub fn find(lines: &[&str], delimiter: u8) -> Vec<Fact> {
    let (mut cells, mut facts) = (Cells::new(delimiter), Vec::new());
    let rows: Vec<_> = lines.iter().map(|it| cells.row(it).0).collect();
    for (line, row) in rows.iter().enumerate() {
        let filled: Vec<_> = row.iter().enumerate().filter(|it| !it.1.is_empty()).collect();
        let is_heading = filled.len() > 1 && filled.iter().all(|it| label(it.1).is_some());
        for (place, &(column, cell)) in filled.iter().enumerate() {
            let value = match is_heading {
                true => rows.get(line + 1).and_then(|below| below.get(column)),
                false => filled.get(place + 1).map(|it| it.1),
            };
            let value = value.filter(|it| !it.is_empty() && label(it).is_none());
            facts.extend(label(cell).zip(value).map(|(label, value)| Fact {
                line,
                value_line: line + usize::from(is_heading),
                label,
                value: value.clone(),
            }));
        }
    }
    facts
}
