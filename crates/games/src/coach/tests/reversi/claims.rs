//! All that Reversi's motifs can say, each with its check.

use super::super::{Claim, number};
use super::board::{At, Board, CORNERS, Line, at, between, name, touch};
use super::case::{Case, edge, has_five, is_sum, moments, squares};

pub const CLAIMS: &[Claim<Case>] = &[
    ("corner-given", "{P} lets {O} take the corner {} at once. {}", |it, said| {
        it.gives(said[0], said[1]) && it.played.moves[1] == Some(at(said[0]))
    }),
    ("corner-given", "{P} leads to {O} taking the corner {}. {}", |it, said| {
        it.gives(said[0], said[1])
    }),
    (
        "corner-missed",
        "{P} passes up a corner, which {M} then doesn't get. {B} takes it while it is there.",
        |it, _| {
            let [played, best] = it.squares();
            it.missed().corner_for_good(&name(best)) && !CORNERS.contains(&played)
        },
    ),
    (
        "corner-missed",
        "{P} misses a way to win a corner. {B} leads to {M} taking {}.",
        |it, said| it.missed().corner_for_good(said[0]),
    ),
    (
        "corner-too-soon",
        "{P} takes the corner too soon, when it would have kept. {B} comes first, and {M} still \
         gets {P} later.",
        |it, _| {
            it.squares().map(|square| CORNERS.contains(&square)) == [true, false]
                && it.best.takes(it.mover(), it.squares()[0])
        },
    ),
    (
        "x-square c-square",
        "{P} is {}-square, next to the empty corner {}, which {O} goes on to take. {}",
        |it, said| it.is_beside(said[0], said[1]) && it.gives(said[1], said[2]),
    ),
    (
        "x-square",
        "{P} is an X-square, next to the empty corner {}, with much of the game still to play. \
         {B} keeps off such squares.",
        |it, said| it.is_beside("an X", said[0]) && it.start().all(b'-').len() >= 30,
    ),
    (
        "x-square",
        "{P} soon leaves {M} nothing better than the X-square {}. In the line after {B}, {M} \
         needs no such move.",
        |it, said| {
            let x_squares = |line: &Line| {
                let placed = line.placed(it.mover());
                placed.filter(|&(index, at)| line.after(index).is_x_square(at)).collect::<Vec<_>>()
            };
            let (index, square) = x_squares(&it.played)[0];
            square == at(said[0]) && (2..=8).contains(&index) && x_squares(&it.best).is_empty()
        },
    ),
    (
        "c-square",
        "{P} is a C-square, next to the empty corner {}, and has no disk of its colour beside \
         it on the edge. {B} keeps away from the empty corners.",
        |it, said| {
            let (square, corner) = (it.squares()[0], at(said[0]));
            let next = (2 * square.0 - corner.0, 2 * square.1 - corner.1);
            it.is_beside("a C", said[0]) && it.played.after(1).get(next) != Some(it.mover())
        },
    ),
    (
        "wipe-out",
        "{P} lets {O} flip every disk with {}. In the line after {B}, {M} survives.",
        |it, said| it.allowed().wipe_out(at(said[0])) && it.played.moves.len() == 2,
    ),
    (
        "wipe-out",
        "{P} leads to a wipe-out: {O} flips the last disk with {}. In the line after {B}, {M} \
         survives.",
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
        "wedge",
        "{P} lets {O} wedge at {} and go on to take the corner {}. In the line after {B}, {O} \
         gets neither that wedge nor that corner.",
        |it, said| it.allowed().wedge(said[0], said[1]),
    ),
    (
        "wedge",
        "{P} misses a wedge that wins a corner. With {B}, {M} can wedge at {} and go on to take \
         the corner {}.",
        |it, said| it.missed().wedge(said[0], said[1]),
    ),
    (
        "wedge",
        "{P} misses a wedge that wins a corner. {B} is that wedge, and {M} goes on to take {}.",
        |it, said| it.missed().wedge(&it.best_name(), said[0]),
    ),
    (
        "unbalanced-edge",
        "{P} gives {M} an unbalanced {} edge {}, which {O} attacks with {} to win the corner {}. \
         In the line after {B}, {M} never has that row of five.",
        |it, said| {
            let (attack, has) = (it.played.when(it.other(), at(said[2])), |board| {
                has_five(board, it.mover(), said[0])
            });
            let stands = |moves| {
                Some(moves) <= attack
                    && has(it.played.after(moves))
                    && has(it.played.after(attack.unwrap()))
            };
            let corner = at(said[3]);
            it.allowed().corner(said[3])
                && edge(said[0]).contains(&corner)
                && attack < it.played.when(it.other(), corner)
                && moments(&it.played, said[1]).any(stands)
                && !it.best.boards.iter().copied().any(has)
        },
    ),
    (
        "diagonal",
        "{P} lets {O} play the X-square {} with control of the {} diagonal. In the line after \
         {B}, {O} gets no such move.",
        |it, said| it.allowed().diagonal(said[0], said[1]),
    ),
    (
        "diagonal",
        "{P} misses a chance to use a long diagonal. With {B}, {M} gets the X-square {} with \
         control of the {} diagonal.",
        |it, said| it.missed().diagonal(said[0], said[1]),
    ),
    (
        "diagonal",
        "{P} misses a chance to use a long diagonal. {B} is an X-square, but {M} controls the {} \
         diagonal.",
        |it, said| it.missed().diagonal(&it.best_name(), said[0]),
    ),
    (
        "stoner-trap",
        "{P} allows a Stoner trap: {O} plays {}, attacks the edge with {}, and wins the corner \
         {}, since taking {} would flip {}. {}",
        |it, said| it.allowed().stoner(said) && said[5] == it.how_best_keeps(said[2]),
    ),
    (
        "stoner-trap",
        "{P} misses a Stoner trap. With {B}, {M} plays {}, attacks the edge with {}, and wins \
         the corner {}, since taking {} would flip {}.",
        |it, said| it.missed().stoner(said),
    ),
    (
        "stoner-trap",
        "{P} misses a Stoner trap. {B} sets it: {M} attacks the edge with {}, and wins the corner \
         {}, since taking {} would flip the X-square.",
        |it, said| {
            let best = it.best_name();
            it.missed().stoner(&[&best, said[0], said[1], said[2], &best])
        },
    ),
    (
        "tempo",
        "{P} spends a free move, which could have waited. {B} gets there before {O} does, and \
         {M} plays {P} later.",
        |it, _| it.takes_first() && it.start().free_moves(it.mover()).contains(&it.squares()[0]),
    ),
    (
        "tempo",
        "{P} could have waited, and loses a tempo. {B} gets there before {O} does, and {M} \
         plays {P} later.",
        |it, _| it.takes_first(),
    ),
    (
        "access",
        "{P} leaves {O} a square that both sides want. That is {B}, which {O} takes at once.",
        |it, _| it.played.moves[1] == it.best.moves[0],
    ),
    (
        "access",
        "{P} gives {O} access to {}, which is the best reply. After {B}, {O} can't play there.",
        |it, said| it.is_shut_by_best(said[0], false),
    ),
    (
        "access",
        "{P} leaves {O} a good move at {}. {B} takes away {O}'s access to that square.",
        |it, said| it.is_shut_by_best(said[0], true),
    ),
    (
        "quiet-move",
        "{P} allows the quiet reply {}, which flips only inner disks. After {B}, the best reply \
         is {}, which flips {}.",
        |it, said| {
            [it.played.moves[1], it.best.moves[1]] == [Some(at(said[0])), Some(at(said[1]))]
                && [it.played.outer_flips(1).len(), it.best.outer_flips(1).len()]
                    == [0, number(said[2])]
                && !it.best.after(1).quiet_moves(it.other()).contains(&at(said[0]))
        },
    ),
    (
        "quiet-move",
        "{P} is a loud move: it flips {}, next to {}. {B} is quiet: it flips only inner disks.",
        |it, said| it.is_loud(said[0], [number(said[1]), 0]),
    ),
    (
        "quiet-move",
        "{P} is a loud move: it flips {}, next to {}. {B} is quieter: what it flips is next to \
         only {}.",
        |it, said| it.is_loud(said[0], [number(said[1]), number(said[2])]),
    ),
    (
        "frontier",
        "{P} breaks through {O}'s wall from {} to {}. {B} leaves it standing.",
        |it, said| {
            let wall = between(at(said[0]), at(said[1]));
            let stands =
                |board: Board| wall.iter().all(|&disk| board.get(disk) == Some(it.other()));
            let faces = |(down, right): At| {
                wall.iter()
                    .all(|disk| it.start().get((disk.0 + down, disk.1 + right)) == Some(b'-'))
            };
            [it.start(), it.played.after(1), it.best.after(1)].map(stands) == [true, false, true]
                && wall.len() >= 4
                && [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(faces)
        },
    ),
    (
        "frontier",
        "{P} leaves a worse frontier: {}, {M} has {} to {O}'s {}. With {B}, it would be {} to \
         {} at that point.",
        |it, said| it.counts(said, -1, |board, side| board.next_to(side, &board.all(b'-'))),
    ),
    (
        "frontier",
        "{P} leaves a worse frontier: {}, {M}'s disks touch {} to {O}'s {}. With {B}, it would \
         be {} to {} at that point.",
        |it, said| it.counts(said, -1, |board, side| board.next_to(b'-', &board.all(side))),
    ),
    (
        "mobility",
        "{P} costs mobility: {}, {M} has {} to {O}'s {}. With {B}, it would be {} to {} at that \
         point.",
        |it, said| {
            it.counts(said, 1, |board, side| {
                if said[1].contains("safe") { board.safe_moves(side) } else { board.moves(side) }
            })
        },
    ),
    (
        "tempo",
        "{P} loses ground in free moves: {}, {M} has {} to {O}'s {}. With {B}, it would be {} \
         to {} at that point.",
        |it, said| it.counts(said, 1, |board, side| board.free_moves(side)),
    ),
    (
        "quiet-move",
        "{P} loses ground in quiet moves: {}, {M} has {} to {O}'s {}. With {B}, it would be {} \
         to {} at that point.",
        |it, said| it.counts(said, 1, |board, side| board.quiet_moves(side)),
    ),
    (
        "stable-disks",
        "{P} loses the fight for the {} edge: when it is full, {M} has {} there. With {B}, {M} \
         gets {} of the 8.",
        |it, said| {
            let edge = edge(said[0]);
            let held = |line: &Line| {
                let end = line.after(usize::MAX);
                let stable = [it.mover(), it.other()].map(|side| end.stable(side));
                stable.map(|disks| edge.iter().filter(|at| disks.contains(at)).count())
            };
            let [own, better] = [number(said[1]), number(said[2])];
            [held(&it.played), held(&it.best)] == [[own, 8 - own], [better, 8 - better]]
                && own < better
                && it.squares().iter().any(|square| edge.contains(square))
        },
    ),
    (
        "stable-disks",
        "{P} loses ground in stable disks: {}, {M} has {} to {O}'s {}. With {B}, it would be {} \
         to {} at that point.",
        |it, said| {
            let stay = |moves, side| {
                it.played
                    .after(moves)
                    .stable(side)
                    .iter()
                    .all(|&disk| it.played.after(usize::MAX).get(disk) == Some(side))
            };
            it.counts(said, 1, |board, side| board.stable(side))
                && moments(&it.played, said[0]).all(|moves| stay(moves, b'X') && stay(moves, b'O'))
        },
    ),
    (
        "mobility",
        "{P} runs {M} out of moves: {}, {M} must pass. In the line after {B}, {M} never has to.",
        |it, said| it.allowed().pass(said[0]),
    ),
    (
        "mobility",
        "{P} misses a chance to run {O} out of moves. With {B}, {O} must pass {}.",
        |it, said| it.missed().pass(said[0]),
    ),
    (
        "mobility",
        "{P} runs {M} out of safe moves: {}, {M} has none left. In the line after {B}, {M} \
         still has one then.",
        |it, said| it.allowed().no_safe_move(said[0]),
    ),
    (
        "mobility",
        "{P} misses a chance to run {O} out of safe moves. With {B}, {O} has none left {}.",
        |it, said| it.missed().no_safe_move(said[0]),
    ),
    (
        "swindle",
        "{P} allows a swindle: {O} plays {}, {M} can't answer at {}, and {O} gets both. In the \
         line after {B}, {O} doesn't get both.",
        |it, said| it.allowed().swindle(said[0], said[1]),
    ),
    (
        "swindle",
        "{P} misses a swindle. With {B}, {M} plays {}, {O} can't answer at {}, and {M} gets \
         both.",
        |it, said| it.missed().swindle(said[0], said[1]),
    ),
    (
        "swindle",
        "{P} misses a swindle. After {B}, {O} can't answer at {}, and {M} gets both.",
        |it, said| it.missed().swindle(&it.best_name(), said[0]),
    ),
    (
        "parity",
        "{P} loses parity: {O} gets the last move in the {} region of {}. {B} keeps that last \
         move for {M}.",
        |it, said| {
            let region = squares(said[1]);
            let last = |line: &Line| {
                line.moves
                    .iter()
                    .rposition(|mv| mv.is_some_and(|at| region.contains(&at)))
                    .map(|index| line.side(index))
            };
            it.start().region(region[0]) == region
                && said[0] == ["even", "odd"][region.len() % 2]
                && [last(&it.played), last(&it.best)] == [Some(it.other()), Some(it.mover())]
        },
    ),
    (
        "parity",
        "{P} loses parity: as the regions split and fill, {M} gets the last move in {} of them \
         and {O} in {}. With {B}, it would be {} to {}.",
        |it, said| {
            let lasts = |line: &Line, side| {
                line.placed(side)
                    .filter(|&(index, at)| {
                        !line.after(index).all(b'-').iter().any(|&it| touch(it, at))
                    })
                    .count()
            };
            let counts = [&it.played, &it.best]
                .map(|line| [it.mover(), it.other()].map(|side| lasts(line, side)))
                .concat();
            counts == said.iter().map(|it| number(it)).collect::<Vec<_>>()
                && counts[2] + counts[1] > counts[0] + counts[3]
        },
    ),
    (
        "counting",
        "{P} comes up {} short when {M}'s disks are counted: {}, which makes {}. {B} keeps more: \
         {}, which makes {}.",
        |it, said| {
            let [short, played, best] = [0, 2, 4].map(|at| said[at].parse::<i32>().unwrap());
            is_sum(&it.played, said[1], said[2])
                && is_sum(&it.best, said[3], said[4])
                && short > 0
                && played + short == best
        },
    ),
];
