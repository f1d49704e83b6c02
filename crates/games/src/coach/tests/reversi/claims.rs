//! All that Reversi's motifs can say, each with its check.

use super::super::{Claim, number};
use super::board::{Board, CORNERS, Line, at, name};
use super::case::{Case, edge, has_five};

pub fn all() -> Vec<Claim<Case>> {
    [CORNERS_AND_EDGES, TRAPS, SQUARES, MOVES, ENDINGS].concat()
}

const CORNERS_AND_EDGES: &[Claim<Case>] = &[
    ("x-square c-square", "{P} is {}-square, and lets {O} take the corner {}. {}", |it, said| {
        it.is_beside(said[0], said[1]) && it.opens(said[1], it.squares()[0], said[2])
    }),
    ("corner-given", "{P} flips {}, which opens the corner {} to {O}. {}", |it, said| {
        it.flips(said[0]) && it.opens(said[1], at(said[0]), said[2])
    }),
    ("corner-given", "The new disk on {P} opens the corner {} to {O}. {}", |it, said| {
        it.opens(said[0], it.squares()[0], said[1])
    }),
    ("corner-given", "{P} leaves {O} the corner {}. {}", |it, said| {
        it.gives(said[0], said[1]) && it.reply_is(said[0])
    }),
    (
        "corner-given",
        "{P} lets {O} answer with {}, and go on to win the corner {}. {}",
        |it, said| it.reply_is(said[0]) && it.gives(said[1], said[2]),
    ),
    (
        "corner-missed",
        "{P} passes up a corner, which {M} then doesn't get. {B} takes it while it is there.",
        |it, _| it.missed().corner_for_good(&it.best_name()) && !CORNERS.contains(&it.squares()[0]),
    ),
    (
        "corner-missed",
        "{P} misses a way to win a corner. {B} opens the corner {} to {M}, and best play doesn't save it.",
        |it, said| {
            let is_open =
                [it.start(), it.best.after(1)].map(|board| board.can_play(at(said[0]), it.mover()));
            is_open == [false, true] && it.missed().corner_for_good(said[0])
        },
    ),
    (
        "corner-missed",
        "{P} misses a way to win a corner. {B} leads to {M} taking {}.",
        |it, said| it.missed().corner_for_good(said[0]),
    ),
    (
        "corner-too-soon",
        "{P} takes a corner that would have kept{} {M} should play {B} first, and save the corner as a spare move.",
        |it, said| {
            let price = said[0].trim_end_matches('.').rsplit_once(' ').map(|it| it.1);
            it.squares().map(|square| CORNERS.contains(&square)) == [true, false]
                && it.best.when(it.mover(), it.squares()[0]) > Some(2)
                && price.is_none_or(|reply| {
                    it.reply_is(reply) && !it.start().can_play(at(reply), it.other())
                })
        },
    ),
    ("x-square c-square", "{P} is {}-square: {O} {} the corner {} beside it. {}", |it, said| {
        let first = said[1].split(' ').nth(1).map(|square| it.played.when(it.other(), at(square)));
        it.is_beside(said[0], said[2])
            && it.gives(said[2], said[3])
            && first.is_none_or(|first| {
                first.is_some() && first < it.played.when(it.other(), at(said[2]))
            })
    }),
    (
        "x-square",
        "{P} is an X-square, and {O} has the rest of the game to reach the corner {} over it. {B} keeps off such squares.",
        |it, said| {
            it.is_beside("an X", said[0])
                && !it.start().is_x_square(it.squares()[1])
                && it.start().all(b'-').len() >= 30
        },
    ),
    (
        "x-square",
        "{P} soon leaves {M} nothing better than the X-square {}. In the line after {B}, {M} needs no such move.",
        |it, said| {
            let x_squares = |line: &Line| {
                let placed = line.placed(it.mover());
                placed.filter(|&(index, at)| line.after(index).is_x_square(at)).collect::<Vec<_>>()
            };
            let (index, square) = x_squares(&it.played)[0];
            square == at(said[0]) && (2..=6).contains(&index) && x_squares(&it.best).is_empty()
        },
    ),
    (
        "c-square",
        "{P} is a lone C-square, which {O} can attack along the edge to reach the corner {}. {B} keeps away from the empty corners.",
        |it, said| {
            let ([square, best], corner) = (it.squares(), at(said[0]));
            let next = (2 * square.0 - corner.0, 2 * square.1 - corner.1);
            it.is_beside("a C", said[0])
                && it.played.after(1).get(next) != Some(it.mover())
                && it.start().empty_corner_by(best).is_none()
        },
    ),
    (
        "wedge",
        "{P} lets {O} wedge at {}, and go on to take the corner {}. In the line after {B}, {O} gets neither.",
        |it, said| it.allowed().wedge(said[0], said[1]),
    ),
    (
        "wedge",
        "{P} misses a wedge that wins a corner. With {B}, {M} can wedge at {}, and go on to take the corner {}.",
        |it, said| it.missed().wedge(said[0], said[1]),
    ),
    (
        "wedge",
        "{P} misses a wedge that wins a corner. {B} is that wedge, and {M} goes on to take {}.",
        |it, said| it.missed().wedge(&it.best_name(), said[0]),
    ),
    (
        "unbalanced-edge",
        "After {P}, {O} attacks {M}'s unbalanced {} edge with {}, and wins the corner {}. {}",
        |it, said| {
            is_attacked(&it.played, it.other(), said)
                && it.allowed().corner(said[2])
                && said[3] == it.how_best_keeps(said[2])
        },
    ),
    (
        "unbalanced-edge",
        "{P} misses an attack on {O}'s unbalanced {} edge. {}, and wins the corner {}.",
        |it, said| {
            let attack = if said[1].starts_with("With") {
                &said[1][said[1].len() - 2..]
            } else {
                &said[1][..2]
            };
            is_attacked(&it.best, it.mover(), &[said[0], attack, said[2]])
                && it.missed().corner(said[2])
        },
    ),
    (
        "stable-disks",
        "{P} loses the fight for the {} edge: once it is full, {M} has {} of its 8 disks. With {B}, {M} gets {} of them for good.",
        |it, said| {
            let edge = edge(said[0]);
            let held = |line: &Line| {
                let stable =
                    [it.mover(), it.other()].map(|side| line.after(usize::MAX).stable(side));
                stable.map(|disks| edge.iter().filter(|at| disks.contains(at)).count())
            };
            let [own, better] = [number(said[1]), number(said[2])];
            [held(&it.played), held(&it.best)] == [[own, 8 - own], [better, 8 - better]]
                && own < better
        },
    ),
];

/// Whether a side plays a square while the other has a row of five on an edge, and then its corner.
fn is_attacked(line: &Line, side: u8, said: &[&str]) -> bool {
    let (attack, corner) = (line.when(side, at(said[1])), at(said[2]));
    attack.is_some_and(|index| has_five(line.after(index), line.side(index + 1), said[0]))
        && edge(said[0]).contains(&corner)
        && attack < line.when(side, corner)
        && line
            .when(side, corner)
            .is_some_and(|index| line.flips(index).iter().any(|it| edge(said[0]).contains(it)))
}

const TRAPS: &[Claim<Case>] = &[
    (
        "wipe-out",
        "{P} lets {O} flip every disk with {}. In the line after {B}, {M} survives.",
        |it, said| it.allowed().wipe_out(at(said[0])) && it.played.moves.len() == 2,
    ),
    (
        "wipe-out",
        "{P} leads to a wipe-out: {O} flips the last disk with {}. In the line after {B}, {M} survives.",
        |it, said| it.allowed().wipe_out(at(said[0])),
    ),
    ("wipe-out", "{P} misses a wipe-out. {B} flips every one of {O}'s disks.", |it, _| {
        it.missed().wipe_out(it.squares()[1])
    }),
    (
        "wipe-out",
        "{P} misses a wipe-out. After {B}, {M} flips {O}'s last disk with {}.",
        |it, said| it.missed().wipe_out(at(said[0])),
    ),
    (
        "diagonal",
        "{P} lets {O} play the X-square {} safely: {M} is then left with no disk on that long diagonal to reach the corner from. In the line after {B}, {O} gets no such move.",
        |it, said| it.allowed().diagonal(said[0]),
    ),
    (
        "diagonal",
        "{P} misses a chance to take over a long diagonal. {} can play the X-square {} safely: {O} is then left with no disk on that long diagonal to reach the corner from.",
        |it, said| it.missed().diagonal(said[1]),
    ),
    (
        "stoner-trap",
        "{P} allows a Stoner trap: {O}'s attack at {} wins a corner, since taking it would flip the X-square {}. {}",
        |it, said| it.allowed().stoner(said[1], said[0]),
    ),
    (
        "stoner-trap",
        "{P} misses a Stoner trap. After {B}, {M}'s attack at {} wins a corner, since taking it would flip the X-square{}",
        |it, said| {
            let x_square = Some(said[1].trim_matches([' ', '.'])).filter(|it| !it.is_empty());
            it.missed().stoner(x_square.unwrap_or(&it.best_name()), said[0])
        },
    ),
];

const SQUARES: &[Claim<Case>] = &[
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

const MOVES: &[Claim<Case>] = &[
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

const ENDINGS: &[Claim<Case>] = &[
    (
        "swindle",
        "{P} allows a swindle: {O} plays {}, {M} can't answer at {}, and {O} gets both. In the line after {B}, {O} doesn't.",
        |it, said| it.allowed().swindle(said[0], said[1]),
    ),
    (
        "swindle",
        "{P} misses a swindle, which wins both of a region's last two squares. With {B}, {M} goes on to play {}, {O} can't answer at {}, and {M} gets both.",
        |it, said| it.missed().swindle(said[0], said[1]),
    ),
    (
        "swindle",
        "{P} misses a swindle, which wins both of a region's last two squares. After {B}, {O} can't answer at {}, and {M} gets both squares.",
        |it, said| it.missed().swindle(&it.best_name(), said[0]),
    ),
    (
        "parity",
        "{P} opens the {} region of {}, and {O} gets the last move there. {}",
        |it, said| it.loses_parity(said, true),
    ),
    (
        "parity",
        "{P} is the wrong way into the {} region of {}: {O} gets the last move there. {}",
        |it, said| it.loses_parity(said, true),
    ),
    ("parity", "{P} leaves {O} the last move in the {} region of {}. {}", |it, said| {
        it.loses_parity(said, false)
    }),
    (
        "counting",
        "{P} is a right move in the wrong order. With {B} first and then {P}, {M} {} {}.",
        |it, said| {
            let ([played, best], lost) = (it.squares(), it.lost_disks());
            let own = |line: &Line| {
                [line.flips(0), line.flips(if line.moves[2].is_some() { 2 } else { 0 })].concat()
            };
            let count = lost.iter().filter(|disk| match said[0] {
                "keeps" => it.played.flips(1).contains(disk),
                _ => own(&it.best).contains(disk) && !own(&it.played).contains(disk),
            });
            [it.played.moves[2], it.best.moves[2]] == [Some(best), Some(played)]
                && count.count() == number(said[1])
        },
    ),
    (
        "counting",
        "{P} flips {}, and {O}'s {} flips back {}. {B} flips {}, and {O} then {}.",
        |it, said| {
            let counts =
                [&it.played, &it.best].map(|line| [0, 1].map(|index| line.flips(index).len()));
            let back = said[4].strip_prefix("flips back ").map_or(0, number);
            counts == [[number(said[0]), number(said[2])], [number(said[3]), back]]
                && !it.lost_disks().is_empty()
        },
    ),
    (
        "stable-disks",
        "{P} lets {O} flip {} for good, with {}. In the line after {B}, they end as {M}'s.",
        |it, said| {
            let square = if said[1] == "its answer" { it.squares()[1] } else { at(said[1]) };
            it.settles(&it.played, it.played.when(it.other(), square), said[0])
        },
    ),
    (
        "stable-disks",
        "{P} misses a way to win {} for good. {B} flips them, and {O} never gets them back.",
        |it, said| it.settles(&it.best, Some(0), said[0]),
    ),
    (
        "stable-disks",
        "{P} misses a way to win {} for good. After {B}, {M} flips them with {}.",
        |it, said| it.settles(&it.best, it.best.when(it.mover(), at(said[1])), said[0]),
    ),
];
