//! Writing results, progress and errors.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_app::screen::safe;
use parlour_games::Move;
use serde_json::Value;
use textwrap::core::display_width;

/// A text with spaces after it, so that it takes at least this many columns of a terminal.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{:1$}", "", columns.saturating_sub(display_width(text)))
}

/// Rows of cells as lines, in columns that are as wide as their cells need.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    let rows: Vec<Vec<_>> =
        rows.iter().map(|row| row.iter().map(|it| safe(it)).collect()).collect();
    let widest =
        |col: usize| rows.iter().filter_map(|row| Some(display_width(row.get(col)?))).max();
    let widths: Vec<_> = (0..).map_while(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| padded(cell, width + 2));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// Writes a result and a line break. A `serde_json::Value` makes one line of JSON.
pub fn print(result: impl Display) -> Result<()> {
    Ok(io::stdout().write_all(format!("{result}\n").as_bytes())?)
}

/// Standard output for many short results. It must be flushed, or a failure would go unnoticed.
pub fn buffered() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Writes one line to standard error. An error comes with its causes.
pub fn warn(message: impl Display) {
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "games: {}", safe(&format!("{message:#}")));
}

/// Whether an error only means that whoever read our output has stopped reading.
///
/// So an error from any other pipe must be turned into a message, and not passed on as a cause.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// A score for JSON: a whole number as an integer, and any other to two places.
pub fn json_number(score: f32) -> Value {
    let rounded = (f64::from(score) * 100.0).round() / 100.0;
    if rounded.fract() == 0.0 { (rounded as i64).into() } else { rounded.into() }
}

/// Moves for JSON: an array of their names.
pub fn json_moves(moves: &[Move]) -> Value {
    moves.iter().map(Move::as_str).collect()
}

/// The output of a command that works through many records. Threads may share it.
///
/// Results go to standard output. Progress goes to standard error, and only on a terminal. A bad
/// record is reported at once, and fails the command at the end.
pub struct Batch {
    bar: ProgressBar,
    failures: AtomicUsize,
}

impl Batch {
    /// A batch that shows no progress.
    pub fn quiet() -> Self {
        Self { bar: ProgressBar::hidden(), failures: AtomicUsize::new(0) }
    }

    /// A batch of unknown length, which shows the time and its [`status`](Self::status).
    pub fn spinner() -> Self {
        Self::showing(ProgressBar::no_length(), "{spinner} {elapsed} {wide_msg}")
    }

    /// A batch with a bar of this many steps.
    pub fn bar(steps: u64) -> Self {
        Self::showing(ProgressBar::new(steps), "{bar:30} {pos}/{len}, {eta} left {wide_msg}")
    }

    fn showing(bar: ProgressBar, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Self { bar, ..Self::quiet() }
    }

    /// Moves the bar on by one step.
    pub fn step(&self) {
        self.bar.inc(1);
    }

    /// Says what is going on. The text is made only if it will be seen.
    pub fn status(&self, text: impl FnOnce() -> String) {
        if !self.bar.is_hidden() {
            self.bar.set_message(text());
        }
    }

    /// Writes a result, clear of the progress.
    pub fn print(&self, result: impl Display) -> Result<()> {
        self.bar.suspend(|| print(result))
    }

    /// Reports a bad record. The message should give its place and the cause.
    pub fn fail(&self, message: impl Display) {
        self.failures.fetch_add(1, Ordering::Relaxed);
        self.warn(message);
    }

    /// Writes a warning, clear of the progress.
    pub fn warn(&self, message: impl Display) {
        self.bar.suspend(|| warn(message));
    }

    /// Ends the batch: with an error if a record was bad.
    pub fn finish(self) -> Result<()> {
        match self.failures.into_inner() {
            0 => Ok(()),
            1 => bail!("1 bad record was skipped"),
            failures => bail!("{failures} bad records were skipped"),
        }
    }
}
