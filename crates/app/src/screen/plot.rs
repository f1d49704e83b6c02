//! A series of figures as a plot, and that in plain text for a terminal.

use super::{Block, Plot, mean};

const ROWS: usize = 5;
const COLUMNS: usize = 60;
/// The most columns for one figure.
const WIDEST: usize = 4;

/// One figure makes no plot.
pub fn plot(values: &[f32], unit: f32, caption: &str) -> Option<Block> {
    let plot = || Plot { values: values.into(), unit, caption: caption.into() };
    (values.len() > 1).then(|| Block::Plot(plot()))
}

impl Plot {
    pub fn text(&self) -> String {
        lines(&self.values, self.unit, &self.caption).unwrap_or_default()
    }
}

/// Indented lines, with the scale at the left. In a long series, a point is the mean of a run.
/// `unit` is the least that a row can stand for.
fn lines(values: &[f32], unit: f32, caption: &str) -> Option<String> {
    let runs = values.rchunks(values.len().div_ceil(COLUMNS)).rev();
    let points: Vec<_> = runs.filter_map(|run| mean(run.iter().copied())).collect();
    let least = (points.iter().copied().reduce(f32::min)? / unit).floor() * unit;
    let most = (points.iter().copied().reduce(f32::max)? / unit).ceil() * unit;
    let step = ((most - least) / (ROWS - 1) as f32 / unit).ceil().max(1.0) * unit;
    let top = ((most - least) / step).ceil();
    // The scale hangs from its top, so that no accuracy goes past 100, and stops at 0.
    let low = (most - top * step).max(least.min(0.0));
    let row_of = |point: f32| ((point - low) / step).round() as usize;
    let width = (COLUMNS / points.len()).min(WIDEST);
    let line = |row| {
        let mark = |&point| format!("{:>width$}", if row_of(point) == row { '*' } else { ' ' });
        let marks: String = points.iter().map(mark).collect();
        format!(" {:>5.0} |{}\n", low + step * row as f32, marks.trim_end())
    };
    let lines: String = (0..=top as usize).rev().map(line).collect();
    let axis = format!("-- {caption} ");
    Some(format!("{lines}       +{axis:-<0$}", width * points.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_figure_is_drawn_at_its_height() {
        let lines =
            ["    30 |           *", "    20 |   *", "    10 |       *", "       +-- games ---"];
        assert_eq!(super::lines(&[21.0, 10.0, 30.0], 10.0, "games"), Some(lines.join("\n")));
        assert_eq!(plot(&[21.0], 10.0, "games"), None);
    }

    #[test]
    fn a_scale_of_percentages_stays_between_0_and_100() {
        for least in 0..100 {
            let text = lines(&[least as f32, 100.0], 5.0, "games").unwrap();
            let mut scale =
                text.lines().filter_map(|it| it.split_once('|')?.0.trim().parse::<i32>().ok());
            assert!(scale.all(|it| (0..=100).contains(&it)), "{text}");
            assert_eq!(text.matches('*').count(), 2, "{text}");
        }
    }

    #[test]
    fn a_series_of_any_length_fits() {
        for length in [2, 59, 60, 61, 121, 5000] {
            let values: Vec<_> = (0..length).map(|it| it as f32 * 1.7).collect();
            let text = lines(&values, 10.0, "games").unwrap();
            assert!(
                text.lines().count() <= ROWS + 1 && text.lines().all(|it| it.len() <= 70),
                "{text}"
            );
        }
    }
}
