//! A theme as it is found in one position.

use std::fmt::Debug;
use std::sync::Arc;

use super::Theme;
use crate::{Move, Spot, State};

/// What a game's detector found: the squares and figures that show why one move is worse than
/// another. Each claim in its words must hold for the one move's line, and fail for the other's.
pub(crate) trait Cause: Debug + Send + Sync {
    fn theme(&self) -> Theme;

    /// The cells that show it, on the board before the move.
    fn spots(&self) -> Vec<Spot>;

    /// What is wrong with the played move, which must not name the best one as such, and then
    /// what the best move does instead. Each is one or more whole sentences.
    fn words(&self, cast: &Cast) -> [String; 2];

    /// How many moves of the played line and of the best line its claims rest on.
    fn reach(&self) -> [usize; 2] {
        [0; 2]
    }

    /// Whether it says only how harm is done, and so counts only beside a cause that shows the harm.
    fn is_only_a_means(&self) -> bool {
        false
    }

    /// Whether a reason that begins with it should go on to a cause that shows the harm.
    fn wants_an_effect(&self) -> bool {
        self.is_only_a_means()
    }
}

/// A cause of any game.
pub(crate) type AnyCause = Arc<dyn Cause>;

/// The names that the sentences about one move need.
#[derive(Clone, Debug)]
pub(crate) struct Cast {
    /// The side that moved.
    pub(crate) mover: &'static str,
    pub(crate) other: &'static str,
    /// The move, as the subject of a sentence: `d3`, `Column 4`.
    pub(crate) played: String,
    pub(crate) best: String,
}

impl Cast {
    fn new(before: &State, moves: [&Move; 2]) -> Self {
        let (game, side) = (before.game(), before.to_move());
        let [played, best] = moves.map(|mv| before.erased().subject(mv));
        Self { mover: game.side(side).name, other: game.side(!side).name, played, best }
    }
}

/// A [`Theme`] found in one position, which tells a worse move from a better one.
#[derive(Clone, Debug)]
pub struct Motif {
    cause: AnyCause,
    before: State,
    /// The worse move and the better.
    moves: [Move; 2],
}

impl Motif {
    /// All that makes the first move of `played` look worse than that of `best`, with the main one
    /// first. Each line is a move and the best play after it. An illegal line has no motif.
    pub fn between(before: &State, played: &[Move], best: &[Move]) -> Vec<Self> {
        let moves = || [played[0].clone(), best[0].clone()];
        let motif = |cause| Self { cause, before: before.clone(), moves: moves() };
        before.erased().causes(played, best).into_iter().map(motif).collect()
    }

    /// The idea that it is a case of.
    pub fn theme(&self) -> Theme {
        self.cause.theme()
    }

    /// The cells to mark on the board before the move. The best move's may be among them.
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots = self.cause.spots();
        spots.sort_by_key(|spot| (spot.row, spot.col));
        spots.dedup();
        spots
    }

    /// The same by name: squares in Reversi (`d3`), cells in Connect Four (`d1` is the foot of
    /// column 4) and in Tic-tac-toe (`5`), and rows in Nim (`0`).
    pub fn squares(&self) -> Vec<String> {
        let name = |spot| self.before.erased().square(spot);
        let mut squares: Vec<_> = self.spots().into_iter().map(name).collect();
        squares.dedup();
        squares
    }

    /// What is wrong with the move, and what the best one does instead.
    pub fn text(&self) -> String {
        self.words().join(" ")
    }

    /// What is wrong with the move, without saying which is best.
    pub fn fault(&self) -> String {
        let [fault, _] = self.words();
        fault
    }

    /// Those of a move's motifs that its reason is made of: the main one, and what comes of it.
    pub fn told(mut motifs: Vec<Self>) -> Vec<Self> {
        let wants_an_effect = motifs.first().is_some_and(|main| main.cause.wants_an_effect());
        let effect =
            motifs.iter().find(|it| wants_an_effect && !it.cause.wants_an_effect()).cloned();
        motifs.truncate(1);
        motifs.extend(effect);
        motifs
    }

    pub(super) fn reach(&self) -> [usize; 2] {
        self.cause.reach()
    }

    fn words(&self) -> [String; 2] {
        self.cause.words(&Cast::new(&self.before, self.moves.each_ref()))
    }
}
