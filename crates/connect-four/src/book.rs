//! The opening book, which the trainer computes.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::Position;

/// A position a line: its moves, its score and a best column. Mirror images are left out.
const TEXT: &str = include_str!("../data/book.txt");

static ENTRIES: LazyLock<HashMap<Position, Entry>> = LazyLock::new(|| {
    TEXT.lines().map(|line| read(line).expect("the book is well formed")).collect()
});

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) score: i32,
    pub(crate) column: u8,
}

fn read(line: &str) -> Option<(Position, Entry)> {
    let (moves, rest) = line.split_once(' ')?;
    let (score, column) = rest.split_once(' ')?;
    Some((moves.parse().ok()?, Entry { score: score.parse().ok()?, column: column.parse().ok()? }))
}

pub(crate) fn get(position: Position) -> Option<Entry> {
    let mirrored = || {
        ENTRIES.get(&position.mirror()).map(|&entry| Entry { column: 8 - entry.column, ..entry })
    };
    ENTRIES.get(&position).copied().or_else(mirrored)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::{Limits, Proof, Solver};

    #[test]
    fn the_first_moves_have_their_known_scores() {
        let after = |column| get(Position::default().play(column).unwrap()).unwrap();
        assert_eq!(
            [1, 2, 3, 4, 5, 6, 7].map(|column| -after(column).score),
            [-2, -1, 0, 1, 0, -1, -2]
        );
    }

    #[test]
    fn each_entry_agrees_with_those_that_follow_it() {
        assert_eq!(ENTRIES.len(), TEXT.lines().count());
        for (position, entry) in &*ENTRIES {
            for (column, after) in position.moves() {
                match get(after).map(|reply| -reply.score) {
                    Some(score) if column == entry.column => assert_eq!(score, entry.score),
                    Some(score) => assert!(score <= entry.score, "{position:?}"),
                    None => assert!(after.stones() > 5, "{after:?} is missing"),
                }
            }
        }
    }

    #[test]
    fn a_sample_of_entries_solves_the_same_again() {
        let entries = TEXT.lines().filter_map(read).filter(|(position, _)| position.stones() > 8);
        for (position, entry) in entries.step_by(100) {
            let after = position.play(entry.column).unwrap();
            let reply = &Solver::new(64).without_book().search(after, Limits::default()).moves[0];
            assert_eq!(-reply.score, entry.score as f32, "{position:?}");
        }
    }

    /// The opponent picks among its moves that look best, since those keep the game hard.
    #[test]
    fn perfect_play_from_the_start_never_needs_a_long_search() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        for game in 0..40 {
            let (mut position, mut solver, mut promised) =
                (Position::default(), Solver::new(64), -1.0);
            while !position.is_over() {
                let column = if position.stones() % 2 == game % 2 {
                    let best =
                        &solver.search(position, Limits::default().nodes(2_000_000)).moves[0];
                    assert!(best.proof == Proof::Exact && best.score >= promised, "{position:?}");
                    promised = best.score;
                    best.mv
                } else {
                    let limits = Limits::default().depth(4).lines(1 + game as usize % 5);
                    Solver::new(0).search(position, limits).moves.iter().choose(rng).unwrap().mv
                };
                position = position.play(column).unwrap();
            }
        }
    }
}
