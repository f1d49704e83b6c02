//! What is said of corners, edges and traps.

use super::super::board::{CORNERS, Line, at};
use super::super::case::{Case, edge, has_five};
use crate::coach::tests::{Claim, number};

pub const CORNERS_AND_EDGES: &[Claim<Case>] = &[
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

pub const TRAPS: &[Claim<Case>] = &[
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
