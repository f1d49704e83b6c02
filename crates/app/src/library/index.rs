//! Finding the games that reached a position, in any orientation and by any order of moves.
//!
//! A game has at most one position with each number of disks, so it has one [`Entry`] for each,
//! and only the entries for one number need be looked at. Entries are stored, so nothing here may
//! change what they are.

use parlour_games::reversi::{moves_of, position_of};
use parlour_games::{Game, Outcome, Side, Status};
use parlour_reversi::book::Symmetry;
use parlour_reversi::{Color, Move, Position, Square, Squares};

/// A position of a game, and what came of it. From the top: 52 bits of the position's hash, 3 for
/// its orientation, 2 for the result, and 7 for the next move. No entry is 0.
pub type Entry = u64;

const HASH_SHIFT: u32 = 12;
const TURN_SHIFT: u32 = 9;
const RESULT_SHIFT: u32 = 7;
/// In place of a square, where a game has no more moves.
const NO_MOVE: usize = 64;

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// It also counts those that have no result.
    pub games: u32,
    /// Black's wins, the draws, and White's wins.
    pub ends: [u32; 3],
}

/// What was played in one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub all: Results,
    /// Each move that was made, as the position that was asked about lies.
    pub moves: Vec<(Square, Results)>,
}

/// A position that is looked for.
#[derive(Clone, Copy)]
pub struct Probe {
    pub disks: usize,
    hash: u64,
    /// Which of the symmetries gives its least image.
    turn: usize,
}

/// A hash that never changes, unlike the standard library's: one step of SplitMix64.
pub fn mix(hash: u64, next: u64) -> u64 {
    let x = (hash ^ next).wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

impl Results {
    pub fn add(&mut self, other: Self) {
        self.games += other.games;
        self.ends.iter_mut().zip(other.ends).for_each(|(own, more)| *own += more);
    }

    /// A side's share of the points, from 0 to 100, if any game has a result.
    pub fn share(self, color: Color) -> Option<f32> {
        let [black, draws, white] = self.ends.map(|games| games as f32);
        let (wins, all) =
            (if color == Color::Black { black } else { white }, black + draws + white);
        (all > 0.0).then(|| 100.0 * (wins + draws / 2.0) / all)
    }
}

impl Probe {
    /// A forced pass must have been made.
    pub fn of(position: Position) -> Self {
        let [black, white] = [Color::Black, Color::White].map(|color| position.discs(color).0);
        let (blacks, whites) = (Symmetry::images(black), Symmetry::images(white));
        let image = |turn: &usize| u128::from(blacks[*turn]) << 64 | u128::from(whites[*turn]);
        let turn = (0..8).min_by_key(image).expect("there are eight");
        let side = u64::from(position.to_move() == Color::White);
        let hash = (mix(mix(mix(0, blacks[turn]), whites[turn]), side) >> HASH_SHIFT).max(1);
        Self { disks: (black | white).count_ones() as usize, hash, turn }
    }

    /// Whether the two positions are the same, or are images of each other.
    pub fn is_like(self, other: Self) -> bool {
        self.hash == other.hash
    }

    pub fn matches(self, entry: Entry) -> bool {
        entry >> HASH_SHIFT == self.hash
    }

    /// A game's entry for this position, if it reached it and the next move was not imposed.
    pub fn find_in(self, game: &Game) -> Option<Entry> {
        let imposed = moves_of(game).take(game.imposed).filter(|&mv| mv != Move::Pass);
        let mut positions = positions(game).skip(imposed.count());
        let (position, next) = positions.find(|it| 64 - it.0.empties().len() == self.disks)?;
        Some(entry(position, next, result_of(game)).1).filter(|&it| self.matches(it))
    }

    /// Adds up entries that match.
    pub fn tally(self, entries: impl IntoIterator<Item = Entry>) -> Tally {
        let mut counts = vec![0; 1 << HASH_SHIFT];
        entries.into_iter().for_each(|entry| counts[entry as usize % (1 << HASH_SHIFT)] += 1);
        let (mut all, mut by_square) = (Results::default(), [Results::default(); 64]);
        for (bits, games) in counts.into_iter().enumerate().filter(|it| it.1 > 0) {
            let ends = [0, 1, 2].map(|end| if bits >> RESULT_SHIFT & 3 == end { games } else { 0 });
            all.add(Results { games, ends });
            let played = bits % (1 << RESULT_SHIFT);
            if played < NO_MOVE {
                let image = Symmetry::ALL[bits >> TURN_SHIFT].apply(1 << played);
                let square = (0..64).find(|at| Symmetry::ALL[self.turn].apply(1 << at) == image);
                by_square[square.expect("a symmetry loses no square")].add(Results { games, ends });
            }
        }
        Tally { all, moves: Squares(u64::MAX).zip(by_square).filter(|it| it.1.games > 0).collect() }
    }
}

/// The entry of each position of a game, with its number of disks.
pub fn entries(game: &Game) -> Vec<(usize, Entry)> {
    let result = result_of(game);
    positions(game).map(|(position, next)| entry(position, next, result)).collect()
}

fn entry(position: Position, next: usize, result: usize) -> (usize, Entry) {
    let Probe { disks, hash, turn } = Probe::of(position);
    (disks, hash << HASH_SHIFT | (turn << TURN_SHIFT | result << RESULT_SHIFT | next) as u64)
}

pub fn result_of(game: &Game) -> usize {
    match game.declared().map_or(game.standing().status, Outcome::status) {
        Status::Won(Side::First) => 0,
        Status::Drawn => 1,
        Status::Won(Side::Second) => 2,
        Status::Turn(_) => 3,
    }
}

/// Each position of a game in which a move is wanted, with the move that came next, and the last.
fn positions(game: &Game) -> impl Iterator<Item = (Position, usize)> {
    let start = position_of(game.start()).expect("the game is Reversi");
    let moves = moves_of(game).map(Some).chain([None]);
    let step = |position: &mut Position, mv| {
        Some(match mv {
            Some(Move::Place(square)) => {
                let after = position.place(square).expect("a game's moves are legal");
                Some((std::mem::replace(position, after), square.bit().trailing_zeros() as usize))
            }
            Some(Move::Pass) => {
                *position = position.after_forced_pass();
                None
            }
            None => Some((position.after_forced_pass(), NO_MOVE)),
        })
    };
    moves.scan(start, step).flatten()
}
