//! What is said of single squares, and of having moves.

use super::super::board::{Board, Line, at, name};
use super::super::case::{Case, edge};
use crate::coach::tests::{Claim, number};

pub const SQUARES: &[Claim<Case>] = &[
    ("access", "{P} flips {}, which gives {O} {}. After {B}, {O} can't play there.", |it, said| {
        it.flips(said[0])
            && !it.best.flips(0).contains(&at(said[0]))
            && it.hands_over(at(said[0]), said[1])
    }),
    ("access", "The new disk on {P} gives {O} {}. After {B}, {O} can't play there.", |it, said| {
        it.hands_over(it.squares()[0], said[0])
    }),
    (
        "access",
        "{P} lets {O} get first to a square that both sides could play. {M} should get there first, with {}.",
        |it, said| {
            it.is_beaten(true) && it.best.makes(it.mover(), said[0]) == Some(it.squares()[1])
        },
    ),
    (
        "access",
        "{P} leaves {O} {}. {B} flips {}, the disk that {O} needs to play there.",
        |it, said| {
            let (disk, after) = (at(said[1]), it.best.after(1));
            it.played.makes(it.other(), said[0]).is_some_and(|reply| {
                [it.start(), after, after.turned(disk)]
                    .map(|board| board.can_play(reply, it.other()))
                    == [true, false, true]
            }) && !it.flips(said[1])
                && after.get(disk) != it.start().get(disk)
        },
    ),
    (
        "access",
        "{P} flips {}, which lets {O} into a square that only {M} could play. {M} should get there first, with {}.",
        |it, said| {
            let best = it.squares()[1];
            it.flips(said[0])
                && it.is_beaten(false)
                && it.played.after(1).flips(best, it.other()).contains(&at(said[0]))
                && it.best.makes(it.mover(), said[1]) == Some(best)
        },
    ),
    (
        "access",
        "The new disk on {P} lets {O} into a square that only {M} could play. {}",
        |it, _| it.is_beaten(false) && it.reply_is(&it.best_name()),
    ),
    (
        "tempo",
        "{P} could have waited, {}. The urgent square is {B}: both sides want it, and now {O} gets it first.",
        |it, said| it.could_wait(said[0]) && it.is_beaten(true),
    ),
    (
        "tempo",
        "{P} could have waited, {}. {M} should play {B} while it is good, and keep {P} as a spare move.",
        |it, said| it.could_wait(said[0]),
    ),
    (
        "tempo",
        "{P} comes too soon, while {O} can answer it with {}. {M} should play {B} first, and {P} later.",
        |it, said| {
            let (reply, later) =
                (it.played.makes(it.other(), said[0]), it.best.when(it.mover(), it.squares()[0]));
            reply == it.played.moves[1]
                && later.is_some_and(|later| it.best.moves.get(later + 1) != Some(&reply))
        },
    ),
    (
        "access",
        "{P} gives {O} time for {}, which shuts {M} out of a square that it needs. {M} should take it now, with {}.",
        |it, said| {
            let is_open =
                [1, 2].map(|moves| it.played.after(moves).can_play(it.squares()[1], it.mover()));
            it.reply_is(said[0])
                && is_open == [true, false]
                && it.best.makes(it.mover(), said[1]).is_some()
        },
    ),
    (
        "quiet-move",
        "The flips of {P} make {} a quieter move for {O}, which no longer has to flip {}. After {B}, it still would.",
        |it, said| it.is_poisoned(said[0], said[1], true),
    ),
    (
        "quiet-move",
        "{P} lets {O} answer with {}. After {B}, that move would have to flip {}, on the frontier.",
        |it, said| {
            it.played
                .makes(it.other(), said[0])
                .is_some_and(|reply| it.is_poisoned(&name(reply), said[1], false))
        },
    ),
    (
        "access",
        "{P} lets {O} play {}, and {M} then has no way to answer at {}. After {B}, {M} has that answer ready.",
        |it, said| {
            let can_answer = |line: &Line| {
                line.after(1).after(at(said[0]), it.other()).can_play(at(said[1]), it.mover())
            };
            it.reply_is(said[0]) && [&it.played, &it.best].map(can_answer) == [false, true]
        },
    ),
    (
        "access",
        "{P} lets {O} play {} safely. After {B}, that move would give {M} the corner {}.",
        |it, said| {
            let after_reply = |line: &Line| line.after(1).after(at(said[0]), it.other());
            let boards = [after_reply(&it.played), it.best.after(1), after_reply(&it.best)];
            it.reply_is(said[0])
                && boards.map(|board| board.can_play(at(said[1]), it.mover()))
                    == [false, false, true]
        },
    ),
    (
        "tempo",
        "{P} uses up {M}'s own answer to {}, which {O} now plays. {B} keeps that answer in hand.",
        |it, said| {
            it.reply_is(said[0])
                && it
                    .best
                    .after(1)
                    .after(at(said[0]), it.other())
                    .can_play(it.squares()[0], it.mover())
        },
    ),
    (
        "access",
        "{P} flips {}, the disk that {M} needed for {}. After {B}, {M} still gets that move.",
        |it, said| {
            it.best.makes(it.mover(), said[1]).is_some_and(|square| it.costs(square, said[0]))
        },
    ),
    (
        "quiet-move",
        "{P} spoils {M}'s own quiet move at {}, which would now flip {} too. After {B}, {M} still gets that move.",
        |it, said| {
            let flips = |board: Board| board.flips(at(said[0]), it.mover()).contains(&at(said[1]));
            it.best.makes(it.mover(), &format!("a quiet move at {}", said[0])).is_some()
                && [it.start(), it.played.after(1), it.best.after(2)].map(flips)
                    == [false, true, false]
        },
    ),
    (
        "access",
        "{P} leaves {M} with no way to play {}, where it wants to go next. {} gives {M} {}.",
        |it, said| it.prepares(said),
    ),
    ("access", "{P} lets {O} get to {} first. {} gives {M} {}.", |it, said| {
        it.prepares(said) && it.played.takes(it.other(), at(said[0]))
    }),
    (
        "access",
        "{P} flips {}, which {O} then flips back with {}. {B} leaves that disk alone.",
        |it, said| {
            let turn = it
                .played
                .makes(it.other(), said[1])
                .and_then(|square| it.played.when(it.other(), square));
            it.flips(said[0])
                && it.best.after(1).get(at(said[0])) == Some(it.other())
                && turn.is_some_and(|index| it.played.flips(index).contains(&at(said[0])))
        },
    ),
];

pub const MOVES: &[Claim<Case>] = &[
    (
        "frontier",
        "{P} breaks through {O}'s wall at {}, and opens {} to {O}. {B} leaves the wall standing, and opens {}.",
        |it, said| {
            let (start, disk) = (it.start(), at(said[0]));
            let is_wall = |(along, facing): ((i32, i32), (i32, i32))| {
                let is_brick = |step: i32| {
                    let brick = (disk.0 + step * along.0, disk.1 + step * along.1);
                    [brick, (brick.0 + facing.0, brick.1 + facing.1)].map(|it| start.get(it))
                        == [Some(it.other()), Some(b'-')]
                };
                (-3..=0).any(|first| (first..first + 4).all(is_brick))
            };
            it.is_loud(said)
                && [((0, 1), (1, 0)), ((0, 1), (-1, 0)), ((1, 0), (0, 1)), ((1, 0), (0, -1))]
                    .into_iter()
                    .any(is_wall)
        },
    ),
    (
        "quiet-move",
        "{P} flips {} on the frontier, and opens {} to {O}. {B} leaves that disk alone, and opens {}.",
        |it, said| it.is_loud(said),
    ),
    (
        "frontier",
        "{P} flips {} and more of {O}'s frontier, and opens {} to {O}. {B} leaves those disks alone, and opens {}.",
        |it, said| it.is_loud(said) && it.played.outer_flips(0).len() > 1,
    ),
    (
        "mobility",
        "{P} flips {}, and so costs {M} a safe move at {} that it will soon need. After {B}, {M} still has it.",
        |it, said| {
            it.costs(at(said[1]), said[0])
                && it.best.after(1).safe_moves(it.mover()).contains(&at(said[1]))
                && it.best.takes(it.mover(), at(said[1]))
        },
    ),
    (
        "mobility",
        "{P} leaves {O} {} safe moves, when it could have been nearly out of them. {B} leaves it only {}.",
        |it, said| {
            let [many, few] =
                [&it.played, &it.best].map(|line| line.after(1).safe_moves(it.other()));
            let left = said[1]
                .strip_prefix("one, at ")
                .map_or_else(|| few.len() == number(said[1]), |only| few == [at(only)]);
            many.len() == number(said[0]) && left && few.len() < many.len()
        },
    ),
    (
        "mobility",
        "{P} runs {M} out of moves: {M} must pass {}. In the line after {B}, {M} never has to.",
        |it, said| it.allowed().pass(said[0]),
    ),
    (
        "mobility",
        "{P} misses a way to run {O} out of moves, and so move twice. With {B}, {O} must pass {}.",
        |it, said| it.missed().pass(said[0]),
    ),
    (
        "mobility",
        "{P} runs {M} out of safe moves: {}, every move risks a corner. In the line after {B}, {M} still has a safe one then.",
        |it, said| it.allowed().no_safe_move(said[0]),
    ),
    (
        "mobility",
        "{P} misses a way to run {O} out of safe moves. With {B}, all of {O}'s moves risk a corner {}.",
        |it, said| it.missed().no_safe_move(said[0]),
    ),
    (
        "tempo",
        "{P} starts an exchange on the {} edge in which {O} gets the last move, and so gains a tempo. {}",
        |it, said| {
            let [lost, won] = [&it.played, &it.best].map(|line| run_on(line, said[0]));
            lost > 0
                && lost % 2 == 0
                && if said[1].contains("alone") { won == 0 } else { won % 2 == 1 }
        },
    ),
    (
        "tempo",
        "{P} misses a way to gain a tempo on an edge. {B} starts an exchange on the {} edge in which {M} gets the last move.",
        |it, said| run_on(&it.played, said[0]) == 0 && [3, 5].contains(&run_on(&it.best, said[0])),
    ),
];

/// How many of a line's first moves are on an edge, between its corners.
fn run_on(line: &Line, name: &str) -> usize {
    line.moves.iter().take_while(|mv| mv.is_some_and(|at| edge(name)[1..7].contains(&at))).count()
}
