//! Sharing a side's time among its moves.

use std::time::Duration;

use parlour_reversi::Position;

/// Moves with fewer empty squares than this take next to no time.
const QUICK_EMPTIES: u32 = 16;
/// Kept back from each move for the way to the client.
const LAG: Duration = Duration::from_millis(20);

/// One side's time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    pub left: Duration,
    /// How many moves the time must last for, if not for the whole game.
    pub moves: Option<u32>,
    /// What each move may take besides: an increment, or its share of overtime.
    pub extra: Duration,
}

impl Clock {
    /// The time to spend on a move from this position.
    pub fn allowance(self, position: Position) -> Duration {
        let slow_moves = (position.empties().len() as u32).saturating_sub(QUICK_EMPTIES) / 2;
        let share = self.left / self.moves.unwrap_or(slow_moves + 3).max(1);
        share
            .saturating_add(self.extra)
            .mul_f64(0.9)
            .saturating_sub(LAG)
            .max(Duration::from_millis(1))
    }

    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.saturating_sub(time);
    }
}

/// Reads seconds, `minutes:seconds` or `hours:minutes:seconds`. Less than none is none.
pub fn read_time(text: &str) -> Option<Duration> {
    const YEAR: f64 = 365.0 * 86_400.0;
    let add = |seconds: f64, part: &str| Some(60.0 * seconds + part.trim().parse::<f64>().ok()?);
    Duration::try_from_secs_f64(text.split(':').try_fold(0.0, add)?.clamp(0.0, YEAR)).ok()
}

#[cfg(test)]
mod tests {
    use parlour_reversi::Move;

    use super::*;

    #[test]
    fn a_game_uses_most_of_its_time_and_never_all() {
        let mut clock = Clock { left: read_time("1:00").unwrap(), ..Clock::default() };
        let mut position = Position::START;
        while let Some(square) = position.moves().next() {
            if position.to_move() == Position::START.to_move() {
                clock.spend(clock.allowance(position));
            }
            position = position.play(Move::Place(square)).unwrap().after_forced_pass();
        }
        assert!((LAG..Duration::from_secs(10)).contains(&clock.left), "{clock:?}");
    }
}
