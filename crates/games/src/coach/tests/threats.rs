//! The reasons of Connect Four and Tic-tac-toe, checked by playing them out.

use super::{Claim, after, after_line, check_claims, seeded_game, setup};
use crate::{Engine, Limits, Move, Resources, State, Status, Watch};

#[derive(Debug)]
struct Case {
    before: State,
    played: Move,
    after: State,
    line: Vec<Move>,
}

impl Case {
    fn is_other(&self, name: &str) -> bool {
        self.before.game().side(self.after.to_move()).name == name
    }

    /// Whether the other side wins at once with this move.
    fn loses_to(&self, other: &str, mv: &str) -> bool {
        self.is_other(other) && wins(&self.after).contains(&mv.into())
    }
}

fn successors(state: &State) -> impl Iterator<Item = (Move, State)> {
    state.moves().map(|mv| (mv.clone(), state.play(&mv).unwrap()))
}

/// The moves that win at once.
fn wins(state: &State) -> Vec<String> {
    let winning =
        successors(state).filter(|(_, next)| next.status() == Status::Won(state.to_move()));
    winning.map(|(mv, _)| mv.to_string()).collect()
}

/// The moves that don't lose at once.
fn defences(state: &State) -> Vec<(Move, State)> {
    successors(state).filter(|(_, next)| wins(next).is_empty()).collect()
}

/// Whether every answer to a move loses at once to one of the places that are named.
fn is_fork(state: &State, mv: &str, places: &str) -> bool {
    let forked = after(state, mv);
    let is_named = |win: &String| places.contains(win.as_str());
    !forked.is_over() && successors(&forked).all(|(_, next)| wins(&next).iter().any(is_named))
}

/// Whether the side to move wins with at most this many moves that leave one defence, and a fork.
fn wins_by_force(state: &State, threats: usize) -> bool {
    successors(state).filter(|(_, next)| !next.is_over()).any(|(_, next)| {
        match &defences(&next)[..] {
            [] => true,
            [(_, blocked)] => threats > 0 && wins_by_force(blocked, threats - 1),
            _ => false,
        }
    })
}

const CLAIMS: &[Claim<Case>] = &[
    ("It misses a move that wins at once.", |case, _| {
        !wins(&case.before).is_empty() && !wins(&case.before).contains(&case.played.to_string())
    }),
    ("It doesn't block {}, who wins at once in {} {}.", |case, said| {
        case.loses_to(said[0], said[2]) && case.played.as_str() != said[2]
    }),
    ("It lets {} fork: {} threatens to win {}.", |case, said| {
        case.is_other(said[0]) && is_fork(&case.after, said[1], said[2])
    }),
    ("It lets {} attack: {}, and then {} threatens to win {}.", |case, said| {
        let mut state = case.after.clone();
        for (threat, block) in said[1].split(", ").map(|it| it.split_once(" forces ").unwrap()) {
            let threatened = after(&state, threat);
            assert!(defences(&threatened).iter().all(|(mv, _)| mv.as_str() == block));
            state = after(&threatened, block);
        }
        case.is_other(said[0]) && is_fork(&state, said[2], said[3])
    }),
    ("It misses a fork: a move that makes two threats.", |case, _| {
        wins_by_force(&case.before, 0) && !defences(&case.after).is_empty()
    }),
    ("It misses a win by force: a run of threats that ends in a fork.", |case, _| {
        wins_by_force(&case.before, 4)
    }),
    // The rest need gravity.
    ("It lets {} win at once on top of it, in column {}.", |case, said| {
        case.loses_to(said[0], said[1]) && case.played.as_str() == said[1]
    }),
    (
        "With best play, {} ends up playing under a threat of {}'s in column {}, row {} from the bottom.",
        |case, said| {
            let (end, last_two) =
                (after_line(&case.before, &case.line), &case.line[case.line.len() - 2..]);
            let height = end.position().matches(said[2]).count().to_string();
            let is_lost = end.status() == Status::Won(case.after.to_move());
            case.is_other(said[1])
                && is_lost
                && last_two.iter().all(|mv| mv.as_str() == said[2])
                && height == said[3]
        },
    ),
    ("It wastes {}'s threat in column {}: {} can now block it.", |case, said| {
        let ignored =
            successors(&case.after).filter(|(mv, it)| *mv != case.played && !it.is_over());
        let threatens = ignored.into_iter().all(|(_, next)| wins(&next).contains(&said[1].into()));
        case.is_other(said[2]) && case.played.as_str() == said[1] && threatens
    }),
];

/// The reason for each move that is worse than the best, in each position of some random games.
fn reasons(game: &str, games: u64, limits: Limits) -> Vec<(Case, String)> {
    let (mut engine, mut reasons) = (Engine::new(Resources::default()), Vec::new());
    for seed in 0..games {
        for step in seeded_game(&setup(game), 0, seed).steps() {
            let moves = engine.rank(&step.before, limits.all_moves(), Watch::none()).moves;
            for played in moves.iter().filter(|it| it.score < moves[0].score) {
                let (before, after) = (step.before.clone(), step.before.play(&played.mv).unwrap());
                let reason = before.erased().reason(played, &moves[0]);
                reasons.extend(reason.map(|it| {
                    (
                        Case {
                            before,
                            played: played.mv.clone(),
                            after,
                            line: played.line.clone(),
                        },
                        it,
                    )
                }));
            }
        }
    }
    reasons
}

#[test]
fn every_reason_in_connect_four_is_true() {
    check_claims(CLAIMS, reasons("connect4", 20, Limits::NONE.nodes(20_000)));
}

#[test]
fn every_reason_in_tictactoe_is_true() {
    check_claims(&CLAIMS[..6], reasons("tictactoe", 60, Limits::NONE));
}
