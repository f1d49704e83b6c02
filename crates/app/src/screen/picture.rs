//! A position as letters, which is how a page gets one, since it knows no rules.

use std::sync::LazyLock;

use parlour_games::{
    Cell, Engine, GAMES, Game, Kind, Layout, Level, Piece, Resources, Side, State,
};
use parlour_games::{Setup, Spot, View, Watch};
use serde::Serialize;

/// How much of a large game of Nim a picture shows.
const MOST_ROWS: usize = 8;
const LONGEST_ROW: usize = 12;

/// A small board that stands for a game, a lesson or the like.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    sides: [Colors; 2],
    rows: Vec<String>,
}

/// How a side's pieces look. The names of layouts and hues are those that the style sheets have.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Colors {
    name: &'static str,
    hue: String,
    pub(super) layout: &'static str,
}

impl Picture {
    pub fn of(state: &State) -> Self {
        let mut view = state.view();
        view.rows.truncate(MOST_ROWS);
        view.rows.iter_mut().for_each(|row| row.truncate(LONGEST_ROW));
        Self { sides: Colors::of(state.kind(), view.layout), rows: rows(&view) }
    }

    pub fn of_kind(kind: &Kind) -> Self {
        Self::of(sample(kind).state())
    }
}

impl Colors {
    pub fn of(kind: &Kind, layout: Layout) -> [Self; 2] {
        let layout = match layout {
            Layout::Discs => "disks",
            Layout::Drop => "drop",
            Layout::Marks => "marks",
            Layout::Pins => "pins",
        };
        let hue = |hue| format!("{hue:?}").to_lowercase();
        kind.sides.map(|it| Self { name: it.name, hue: hue(it.hue), layout })
    }
}

/// A game that is under way: the first third of one between two random players, or a few pins.
pub fn sample(kind: &Kind) -> &'static Game {
    const SEED: u64 = 1;
    static SAMPLES: LazyLock<Vec<Game>> = LazyLock::new(|| {
        let mut engine = Engine::new(Resources::default());
        let play = |&kind| {
            let mut game = Game::usual(kind, SEED);
            if game.state().view().layout == Layout::Pins {
                return Game::of(Setup::new(kind).with_position(Some("3 4 5"))).expect("it is Nim");
            }
            while let Some(it) = engine.choose(game.state(), Level::RANDOM, SEED, Watch::none()) {
                game.play(&it.mv).expect("a level's move is legal");
            }
            game.after(game.steps().len() / 3)
        };
        GAMES.iter().map(play).collect()
    });
    SAMPLES.iter().find(|it| it.kind() == kind).expect("every kind is in the registry")
}

/// `a` and `b` are the two sides' pieces, and `o` is nobody's. A capital is in a winning line.
pub(super) fn rows(view: &View) -> Vec<String> {
    let letter = |cell: &Cell| {
        let letter = match cell.piece {
            None => '.',
            Some(Piece::Of(Side::First)) => 'a',
            Some(Piece::Of(Side::Second)) => 'b',
            Some(Piece::Neutral) => 'o',
        };
        if cell.winning { letter.to_ascii_uppercase() } else { letter }
    };
    view.rows.iter().map(|row| row.iter().map(letter).collect()).collect()
}

/// A cell's name, such as `2,3`.
pub(super) fn at(spot: &Spot) -> String {
    format!("{},{}", spot.row, spot.col)
}

/// Whether each of its moves can be given a look at the whole board.
pub(super) fn is_small(view: &View) -> bool {
    const MOST_CELLS: usize = 400;
    view.rows.iter().map(Vec::len).sum::<usize>() <= MOST_CELLS
}
