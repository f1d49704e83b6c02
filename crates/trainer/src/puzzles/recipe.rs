//! What is wanted for each game, and the games that its puzzles come from.

use std::ops::RangeInclusive;

use parlour_games::{Game, Kind, Level, Limits, Setup, Watch};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

#[derive(Clone)]
pub struct Recipe {
    /// How many puzzles are wanted that are proven, and how many that aren't. After that, only
    /// those of a rare theme are taken.
    pub exact: usize,
    pub midgame: usize,
    /// The most games to play in search of them.
    pub games: u64,
    /// Both sides of a game have one of these levels.
    levels: RangeInclusive<u8>,
    /// The level that takes over whichever side is behind. Only a close game has puzzles.
    rescuer: Option<Level>,
    /// How many empty cells a proven puzzle may have.
    pub empties: RangeInclusive<usize>,
    /// The most work that scoring all its moves may take, so that any answer is judged at once.
    pub nodes: u64,
    /// The fewest moves to choose from.
    pub choices: usize,
    /// The fewest moves between two puzzles from one game.
    pub apart: usize,
}

const REVERSI: Recipe = Recipe {
    exact: 2700,
    midgame: 300,
    games: 20_000,
    levels: 3..=5,
    rescuer: Level::new(6),
    empties: 4..=14,
    nodes: 500_000,
    choices: 3,
    apart: 4,
};

const CONNECT_FOUR: Recipe = Recipe {
    exact: 1020,
    midgame: 0,
    levels: 1..=6,
    rescuer: None,
    empties: 6..=34,
    nodes: 25_000,
    ..REVERSI
};

const NIM: Recipe = Recipe {
    exact: 400,
    midgame: 0,
    games: 30_000,
    levels: 1..=7,
    rescuer: None,
    empties: 0..=usize::MAX,
    choices: 2,
    ..REVERSI
};

/// Random players reach every position in the end.
const TIC_TAC_TOE: Recipe =
    Recipe { exact: usize::MAX, games: 5000, levels: 0..=0, apart: 1, ..NIM };

impl Recipe {
    pub fn of(game: &Kind) -> Option<&'static Self> {
        match game.id {
            "reversi" => Some(&REVERSI),
            "connect4" => Some(&CONNECT_FOUR),
            "nim" => Some(&NIM),
            "tictactoe" => Some(&TIC_TAC_TOE),
            _ => None,
        }
    }

    /// The same for players who move at random, and so miss even a win in one move.
    pub fn at_random(&self) -> Self {
        Self { levels: 0..=0, rescuer: None, ..self.clone() }
    }

    pub fn play(&self, game: &'static Kind, random: &mut ChaCha8Rng) -> Game {
        let setup = if game.id == "nim" { nim(game, random) } else { Setup::new(game) };
        let game = Game::of(setup);
        self.play_on(game.expect("the setup is a small one"), random)
    }

    /// Other endings of a long game, which cost less than whole games do. They part from it well
    /// before any puzzle, so that those don't look alike.
    pub fn endings(&self, game: &Game, random: &mut ChaCha8Rng) -> Vec<Game> {
        const PARTING: usize = 36;
        let endings = if game.steps().len() > PARTING && self.midgame > 0 { 3 } else { 0 };
        (0..endings).map(|_| self.play_on(game.after(PARTING), random)).collect()
    }

    pub fn play_on(&self, mut game: Game, random: &mut ChaCha8Rng) -> Game {
        let level = Level::new(random.random_range(self.levels.clone())).expect("it is a level");
        let (seed, mut engine) = (random.random(), super::engine());
        while !game.state().is_over() {
            let mut best = || engine.rank(game.state(), Limits::NONE.depth(1), Watch::none());
            let level = self.rescuer.filter(|_| best().moves[0].score < 0.0).unwrap_or(level);
            let choice = engine.choose(game.state(), level, seed, Watch::none());
            let choice = choice.expect("the game goes on");
            game.play(&choice.mv).expect("a level's move is legal");
        }
        game
    }
}

/// Up to six rows. One game in six has the last pin lose, and one has a limit on the take.
fn nim(game: &'static Kind, random: &mut ChaCha8Rng) -> Setup {
    let rows = random.random_range(1..=6);
    let longest = if rows == 1 { 30 } else { random.random_range(5..=15) };
    let rows: Vec<_> = (0..rows).map(|_| random.random_range(1..=longest).to_string()).collect();
    let setup = Setup::new(game).with_option("rows", &rows.join(","));
    let setup = setup.and_then(|setup| match random.random_range(0..6) {
        0 => setup.with_option("misere", "true"),
        1 => setup.with_option("max-take", &random.random_range(2..=4).to_string()),
        _ => Ok(setup),
    });
    setup.expect("Nim has these options")
}
