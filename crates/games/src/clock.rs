//! Game clocks, and how the computer shares its time among its moves.
//!
//! All of it is plain data: whoever owns the clocks measures the time and charges it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::{Layout, Side, State, quote};

const MINUTES: RangeInclusive<f64> = 0.001..=1440.0;
const INCREMENT_SECONDS: RangeInclusive<f64> = 0.0..=3600.0;

/// Never planned for, so that one long stall of a busy machine doesn't lose the game.
const RESERVE: Duration = Duration::from_millis(400);
/// What each move may cost beyond its search.
const LAG: Duration = Duration::from_millis(20);
/// Enough for a search to find a sensible move.
const LEAST: Duration = Duration::from_millis(1);
/// A side's last moves take next to no time, since the game is solved by then.
const QUICK_MOVES: u32 = 8;
/// Time is shared as if there were this many more slow moves, so the last of them isn't starved.
const SPARE_MOVES: u32 = 3;

/// The time that each side has. As text, `MIN[+SEC]`: `5`, `5:00`, `3+2`, `0.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// What each side starts with.
    pub main: Duration,
    /// What a side gains with each move that it makes in time.
    pub increment: Duration,
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (main, increment) = text.split_once('+').unwrap_or((text, "0"));
        let read = |number: Option<f64>, unit, range: RangeInclusive<f64>, milliseconds: f64| {
            let number = number.ok_or_else(|| {
                let wanted = "give minutes, and any seconds to add a move, as in 5, 3+2 or 0:30";
                format!("{} is not a clock: {wanted}", quote(text))
            })?;
            if range.contains(&number) {
                return Ok(Duration::from_millis((number * milliseconds).round() as u64));
            }
            let (least, most) = range.into_inner();
            Err(format!("the {unit} of the clock {} must be from {least} to {most}", quote(text)))
        };
        Ok(Self {
            main: read(minutes(main.trim()), "minutes", MINUTES, 60_000.0)?,
            increment: read(decimal(increment.trim()), "added seconds", INCREMENT_SECONDS, 1000.0)?,
        })
    }
}

/// A number of minutes, or a time as a clock shows it: `5:30`, `1:05:00`.
fn minutes(text: &str) -> Option<f64> {
    let Some((first, rest)) = text.split_once(':') else { return decimal(text) };
    let whole = |part: &str| decimal(part).filter(|_| !part.contains('.'));
    let sixtieths = |part: &str| whole(part).filter(|&it| part.len() == 2 && it < 60.0);
    match rest.split_once(':') {
        None => Some(whole(first)? + sixtieths(rest)? / 60.0),
        Some((minutes, seconds)) => {
            Some(whole(first)? * 60.0 + sixtieths(minutes)? + sixtieths(seconds)? / 60.0)
        }
    }
}

/// A number without the signs, exponents and words that `f64` would also take.
fn decimal(text: &str) -> Option<f64> {
    text.parse().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'))
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.main.as_millis() as f64 / 60_000.0;
        match self.increment.as_millis() {
            0 => f.pad(&minutes.to_string()),
            added => f.pad(&format!("{minutes}+{}", added as f64 / 1000.0)),
        }
    }
}

/// The time that each side has left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clocks {
    control: TimeControl,
    left: [Duration; 2],
}

impl Clocks {
    /// The clocks at the start of a game.
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [control.main; 2] }
    }

    /// What a side has left.
    pub fn left(&self, side: Side) -> Duration {
        self.left[side.index()]
    }

    /// Takes a move's time and adds the increment, or says that the move came too late.
    pub fn charge(&mut self, side: Side, spent: Duration) -> bool {
        let left = &mut self.left[side.index()];
        let in_time = spent < *left;
        *left = if in_time { *left - spent + self.control.increment } else { Duration::ZERO };
        in_time
    }

    /// What the computer should spend on its move from this state.
    pub fn allowance(&self, state: &State) -> Duration {
        allowance(state, self.left(state.to_move()), self.control.increment)
    }
}

/// What to spend on a move from `state`, when `left` and the increments must last for the game.
pub fn allowance(state: &State, left: Duration, increment: Duration) -> Duration {
    let moves = moves_ahead(state);
    let free = free_time(left, moves, increment);
    let share = free / (moves.saturating_sub(QUICK_MOVES) + SPARE_MOVES);
    // The increment comes only after the move, so it can't be spent before it is on the clock.
    (share + increment.saturating_sub(LAG)).min(free / 2).max(LEAST)
}

/// What to spend on each move, when `left` must last for just so many and is then renewed.
pub fn even_share(left: Duration, moves: u32) -> Duration {
    (free_time(left, moves, Duration::ZERO) / moves.max(1)).max(LEAST)
}

/// The part of `left` that is for thinking.
fn free_time(left: Duration, moves: u32, increment: Duration) -> Duration {
    left.saturating_sub(RESERVE + LAG.saturating_sub(increment) * moves)
}

/// About how many moves the side to move has yet to make, at the most.
fn moves_ahead(state: &State) -> u32 {
    if state.check_size().is_err() {
        return u16::MAX.into();
    }
    let view = state.view();
    // Each move fills a cell, or else takes at least one pin.
    let takes = view.layout == Layout::Pins;
    view.cells().filter(|(_, cell)| cell.piece.is_some() == takes).count().div_ceil(2) as u32
}

/// A time as a clock shows it: `1:05:00`, `4:59`, and under ten seconds `0:07.3`. It rounds down.
pub fn show(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match (minutes, seconds) {
        (0, ..10) => format!("0:{seconds:02}.{}", time.subsec_millis() / 100),
        (..60, _) => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

#[cfg(test)]
mod tests {
    use crate::{GAMES, Kind, Setup};

    use super::*;

    fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    fn clocks(control: &str) -> Clocks {
        Clocks::new(control.parse().unwrap())
    }

    #[test]
    fn a_control_is_read_and_written_back() {
        for (text, main, increment, written) in [
            ("5", 300_000, 0, "5"),
            ("5:00", 300_000, 0, "5"),
            ("1:30+2", 90_000, 2000, "1.5+2"),
            ("1:05:00", 3_900_000, 0, "65"),
            ("3+2", 180_000, 2000, "3+2"),
            ("0.05", 3000, 0, "0.05"),
            (" .5 + 0.1 ", 30_000, 100, "0.5+0.1"),
            ("1440+0", 86_400_000, 0, "1440"),
        ] {
            let control = TimeControl { main: ms(main), increment: ms(increment) };
            assert_eq!((text.parse(), control.to_string().as_str()), (Ok(control), written));
        }
    }

    #[test]
    fn a_bad_control_is_named_with_its_cause() {
        let unread = ["", "5+", "+2", "-1", "1e2", "nan", "5:0", "5:60", "1:2:3:4", "0,5", "3+2+1"];
        let causes = [("0+2", "0.001 to 1440"), ("1441", "0.001 to 1440"), ("1+3601", "0 to 3600")];
        for (text, cause) in unread.map(|text| (text, "is not a clock")).into_iter().chain(causes) {
            let error = text.parse::<TimeControl>().unwrap_err();
            assert!(error.contains(&format!("\"{text}\"")) && error.contains(cause), "{error}");
        }
    }

    #[test]
    fn the_increment_comes_only_after_a_move_in_time() {
        let mut clocks = clocks("1+2");
        assert!(clocks.charge(Side::First, ms(59_999)));
        assert_eq!(Side::BOTH.map(|side| clocks.left(side)), [ms(2001), ms(60_000)]);
        assert!(!clocks.charge(Side::First, ms(2001)) && !clocks.charge(Side::First, ms(0)));
        assert_eq!(clocks.left(Side::First), Duration::ZERO);
    }

    /// What the first side has left after a game in which each move overruns by `late`.
    fn play_out(game: &'static Kind, control: &str, late: impl Fn(usize) -> Duration) -> Duration {
        let (mut clocks, mut state) = (clocks(control), Setup::new(game).start(1).unwrap());
        for ply in 0.. {
            let Some(mv) = state.moves().next() else { break };
            let spent = clocks.allowance(&state) + late(ply);
            assert!(clocks.charge(state.to_move(), spent), "{} at {control}: {ply}", game.id);
            state = state.play(&mv).unwrap();
        }
        clocks.left(Side::First)
    }

    #[test]
    fn the_computer_survives_slow_moves_and_a_stall_at_any_point() {
        for game in GAMES {
            for control in ["0.05", "0.02+0.1", "0.02+60", "3+2"] {
                for stall in (0..64).step_by(3) {
                    play_out(game, control, |ply| ms(if ply == stall { 300 } else { 20 }));
                }
            }
        }
    }

    #[test]
    fn the_computer_uses_most_of_its_time() {
        let reversi = Kind::named("reversi").unwrap();
        for control in ["1", "1+2"] {
            assert!(play_out(reversi, control, |_| Duration::ZERO) < ms(6000), "{control}");
        }
        assert_eq!([even_share(ms(10_500), 5), even_share(ms(0), 0)], [ms(2000), LEAST]);
    }

    #[test]
    fn a_time_is_shown_rounded_down() {
        let times = [0, 7399, 9999, 10_000, 299_999, 3_900_000].map(|time| show(ms(time)));
        assert_eq!(times, ["0:00.0", "0:07.3", "0:09.9", "0:10", "4:59", "1:05:00"]);
    }
}
