//! The score of a match, from A's side.

use std::time::Duration;

use parlour_games::clock::TimeControl;
use parlour_games::{Kind, Side};
use serde_json::json;

use super::Seat;
use super::game::Played;

/// The time that a player has spent on its moves. Passes take none and aren't counted.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    time: Duration,
    moves: u64,
    pub losses_on_time: u32,
}

impl Effort {
    pub fn add_move(&mut self, time: Duration) {
        self.time += time;
        self.moves += 1;
    }

    fn milliseconds_a_move(self) -> f64 {
        1e3 * self.time.as_secs_f64() / self.moves.max(1) as f64
    }
}

pub struct Standing {
    game: &'static Kind,
    clock: Option<TimeControl>,
    seed: u64,
    wins: u32,
    draws: u32,
    losses: u32,
    /// The sum of the final margins, in a game that counts disks.
    discs: Option<f64>,
}

impl Standing {
    pub fn new(game: &'static Kind, clock: Option<TimeControl>, seed: u64) -> Self {
        Self { game, clock, seed, wins: 0, draws: 0, losses: 0, discs: None }
    }

    pub fn add(&mut self, played: &Played, a_side: Side) {
        match played.outcome.winner {
            Some(side) if side == a_side => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
        let end = &played.line.end;
        if end.tally().is_some() {
            // Whoever resigns or runs out of time is to move, and gives up every disk.
            let margin = f64::from(end.final_score().unwrap_or(-64.0));
            *self.discs.get_or_insert(0.0) +=
                if end.to_move() == a_side { margin } else { -margin };
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    fn mean_discs(&self) -> Option<f64> {
        self.discs.map(|discs| discs / f64::from(self.games()))
    }

    /// Wilson's 95% interval, which holds up for few games and one-sided scores. It takes no
    /// credit for draws or for pairing, both of which lessen chance, so it errs on the wide side.
    fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (score, weight) = (self.score(), Z * Z / f64::from(self.games()));
        let reach = (weight * (score * (1.0 - score) + weight / 4.0)).sqrt();
        [-reach, reach]
            .map(|reach| ((score + weight / 2.0 + reach) / (1.0 + weight)).clamp(0.0, 1.0))
    }

    pub fn brief(&self) -> String {
        format!("A: +{} ={} -{}, {:.1}%", self.wins, self.draws, self.losses, 100.0 * self.score())
    }

    pub fn text(&self, [a, b]: &[Seat; 2]) -> String {
        let Self { game, seed, wins, draws, losses, .. } = self;
        let (score, [low, high]) = (100.0 * self.score(), self.interval().map(|end| 100.0 * end));
        let clock = self.clock.map(|clock| format!(", clock {clock}")).unwrap_or_default();
        let mut lines = vec![
            format!("{}: {} (A) against {} (B){clock}, seed {seed}", game.name, a.name, b.name),
            format!("Games: {}; A won {wins}, drew {draws} and lost {losses}", self.games()),
            format!("A's score: {score:.1}% (95% confidence: {low:.1}% to {high:.1}%)"),
        ];
        lines.extend(self.mean_discs().map(|discs| format!("A's mean margin: {discs:+.2} disks")));
        if self.clock.is_some() {
            let [a, b] = [a, b].map(|seat| seat.effort.losses_on_time);
            lines.push(format!("Losses on time: {a} by A and {b} by B"));
        }
        lines.extend([("A", a.effort), ("B", b.effort)].map(|(name, effort)| {
            let (all, each) = (effort.time.as_secs_f64(), effort.milliseconds_a_move());
            format!("{name}'s time: {all:.2} s, {each:.2} ms a move")
        }));
        lines.join("\n")
    }

    pub fn json(&self, [a, b]: &[Seat; 2]) -> String {
        let round = |number: f64| (number * 1e4).round() / 1e4;
        let player = |Seat { name, effort, .. }: &Seat| {
            json!({
                "name": name,
                "moves": effort.moves,
                "seconds": round(effort.time.as_secs_f64()),
                "ms_per_move": round(effort.milliseconds_a_move()),
                "losses_on_time": effort.losses_on_time,
            })
        };
        let object = json!({
            "game": self.game.id,
            "games": self.games(),
            "wins": self.wins,
            "draws": self.draws,
            "losses": self.losses,
            "score": round(self.score()),
            "interval": self.interval().map(round),
            "mean_discs": self.mean_discs().map(round),
            "a": player(a),
            "b": player(b),
            "seed": self.seed,
            "clock": self.clock.map(|clock| clock.to_string()),
        });
        object.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        for (wins, games, expected) in [(81, 263, [0.2553, 0.3662]), (0, 20, [0.0, 0.1611])] {
            let standing = Standing {
                wins,
                losses: games - wins,
                ..Standing::new(parlour_games::GAMES[0], None, 0)
            };
            assert_eq!(standing.interval().map(|end| (end * 1e4).round() / 1e4), expected);
        }
    }
}
