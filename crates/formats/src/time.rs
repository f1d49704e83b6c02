//! The time that a move took, or that a clock shows.

use std::time::Duration;

/// Reads `12.5`, `1:30` or `0:01:30`, to the millisecond.
pub fn duration(text: &str) -> Option<Duration> {
    let add =
        |sum: f64, part: &str| Some(60.0 * sum + part.parse::<f64>().ok().filter(|&it| it >= 0.0)?);
    let seconds = text.trim().split(':').try_fold(0.0, add).filter(|&it| it < 1e9)?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// A time as `0:01:30`.
pub fn clock(time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    let seconds = seconds(time - Duration::from_secs(60 * minutes));
    let zero = if seconds < 10.0 { "0" } else { "" };
    format!("{}:{:02}:{zero}{seconds}", minutes / 60, minutes % 60)
}

/// A time in seconds, which is written with no more than three decimals.
pub fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
