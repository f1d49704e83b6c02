//! A side's clock, as a client tells of it.

use std::time::Duration;

use parlour_games::State;
use parlour_games::clock::{allowance, even_share};

/// One side's time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// What is left of the main time.
    pub main: Duration,
    /// What each move adds to it.
    pub increment: Duration,
    pub overtime: Option<Period>,
}

/// Time that must last for some moves, and is then given anew.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub time: Duration,
    pub moves: u32,
}

impl Clock {
    /// The time to spend on a move from this state.
    pub fn allowance(self, state: &State) -> Duration {
        let overtime = self.overtime.map(|period| even_share(period.time, period.moves));
        allowance(state, self.main, self.increment) + overtime.unwrap_or_default()
    }

    /// Charges a move. After the last one of a period, `renewed` is the next.
    pub fn spend(&mut self, time: Duration, renewed: Option<Period>) {
        let over = time.saturating_sub(self.main);
        self.main = self.main.saturating_sub(time).saturating_add(self.increment);
        if let Some(Period { time, moves }) = self.overtime.filter(|_| !over.is_zero()) {
            let rest = Period { time: time.saturating_sub(over), moves: moves - 1 };
            self.overtime = if rest.moves > 0 { Some(rest) } else { renewed };
        }
    }

    /// The clocks of Black and White at the end of a GGF game.
    pub fn of_ggf(ggf: &str) -> [Option<Self>; 2] {
        let values = |tag: &'static str| {
            let items = ggf.split(']').filter_map(|item| item.split_once('['));
            items.filter(move |item| item.0.trim() == tag).map(|item| item.1)
        };
        [("TB", "B"), ("TW", "W")].map(|(own, side)| {
            // A clock is `main/increment/grace`, and each part may have options after a comma.
            let parts = values(own).chain(values("TI")).next()?.split('/');
            let mut times = parts.map(|part| part.split(',').next().and_then(read_time));
            let main = times.next().flatten().filter(|main| !main.is_zero())?;
            let increment = times.next().flatten().unwrap_or_default();
            let mut clock = Self { main, increment, overtime: None };
            values(side).for_each(|mv| clock.spend_on(mv));
            Some(clock)
        })
    }

    /// Charges the time in `F5/eval/time`. A move without one wasn't made on the clock.
    pub fn spend_on(&mut self, mv: &str) {
        if let Some(time) = mv.split('/').nth(2).and_then(read_time) {
            self.spend(time, None);
        }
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
    use super::*;

    #[test]
    fn a_ggf_game_gives_each_side_its_time_less_its_moves() {
        let left = |ggf| Clock::of_ggf(ggf).map(|clock| clock.map(|it| it.main.as_secs_f64()));
        let moves = "(;GM[Othello]TI[1:00,N0/5/02:00] B[F5//1] W[D6/2.0/10.5]B[C3//2]W[D3];)";
        assert_eq!(left(moves), [Some(67.0), Some(54.5)]);
        assert_eq!(left("(;GM[Othello]PB[x]TI[0]TW[30]B[F5//9];)"), [None, Some(30.0)]);
    }

    #[test]
    fn overtime_begins_when_the_main_time_ends_and_is_renewed() {
        let seconds = Duration::from_secs;
        let period = |time, moves| Some(Period { time: seconds(time), moves });
        let mut clock = Clock { main: seconds(5), overtime: period(10, 2), ..Clock::default() };
        for (spent, overtime) in [(4, period(10, 2)), (4, period(7, 1)), (6, period(10, 2))] {
            clock.spend(seconds(spent), period(10, 2));
            assert_eq!(clock.overtime, overtime);
        }
    }
}
