//! What is urgent and what can wait, and who gets the last move of an exchange.

use parlour_reversi::{Square, Squares};

use super::access::{CROWDED, a_move};
use super::line::Line;
use super::measures::{CORNERS, EDGES, free_moves, moves};
use super::{Contrast, Finding, SOON, Way};
use crate::games::reversi::themes;

/// The other side takes the best move's square, within so many moves.
pub(super) fn beaten_to_it(it: &Contrast, within: usize) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let taken = it.played.takes(other, best.bit(), within)?;
    let can_wait = it.best.takes(mover, played.bit(), SOON + 1).is_some();
    // If each move is answered on the other's square, the squares are shared either way.
    let is_swap = it.best.takes(other, played.bit(), taken.number).is_some();
    let is_the_cause = match taken.number {
        2 if within == 2 => it.what_if.without_replies(best.bit()) || can_wait && it.looks_worse,
        2 => it.gains_little,
        _ => it.looks_worse,
    };
    let was_open = moves(it.before, other) & best.bit() != 0;
    let through = it.played.after(1).flips(best).0 & it.before.flips(played).0;
    let remedy = format!("{mover} should get there first, with {}.", a_move(it, &it.best, 1)?);
    let (theme, words) = match (was_open, Squares(through).next()) {
        (true, _) if can_wait => (
            themes::TEMPO,
            [
                could_wait(it),
                format!(
                    "The urgent square is {best}: both sides want it, and now {other} gets it first."
                ),
            ],
        ),
        (true, _) => (
            themes::ACCESS,
            [
                format!("{played} lets {other} get first to a square that both sides could play."),
                remedy,
            ],
        ),
        (false, Some(disk)) => (
            themes::ACCESS,
            [
                format!(
                    "{played} flips {disk}, which lets {other} into a square that only {mover} could play."
                ),
                remedy,
            ],
        ),
        (false, None) if taken.number == 2 => (
            themes::ACCESS,
            [
                format!(
                    "The new disk on {played} lets {other} into a square that only {mover} could play."
                ),
                remedy,
            ],
        ),
        (false, None) => return None,
    };
    let shown = it.first(Way::Allowed, taken.number);
    (is_the_cause && !is_swap).then_some(Finding { theme, marked: best.bit(), shown, words })
}

/// The reply takes away the mover's access to the best move's square.
pub(super) fn shut_out(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let reply = it.played.reply().filter(|turn| turn.square != best)?;
    let was_open = moves(reply.before, mover) & best.bit() != 0;
    let is_lost =
        !reply.after.moves().contains(best) && it.played.takes(mover, best.bit(), SOON).is_none();
    (was_open && is_lost && it.gains_little).then_some(Finding {
        theme: themes::ACCESS,
        marked: best.bit() | reply.square.bit(),
        shown: it.first(Way::Allowed, 2),
        words: [
            format!("{played} gives {other} time for {}, which shuts {mover} out of a square that it needs.", reply.square),
            format!("{mover} should take it now, with {}.", a_move(it, &it.best, 1)?),
        ],
    })
}

/// A move that the best line keeps for later, when it no longer allows the same reply.
pub(super) fn too_early(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let (later, reply) = (it.best.takes(mover, played.bit(), SOON + 1)?, it.played.reply()?.square);
    // Waiting must take the reply away, or change what it flips.
    let is_changed = |moves| it.best.after(moves).flips(reply) != it.played.after(1).flips(reply);
    let is_avoided = it.best.takes(other, reply.bit(), later.number + 1).is_none()
        && is_changed(1)
        && is_changed(later.number);
    let words = if is_avoided && reply != best {
        [
            format!(
                "{played} comes too soon, while {other} can answer it with {}.",
                a_move(it, &it.played, 2)?
            ),
            format!("{mover} should play {best} first, and {played} later."),
        ]
    } else if is_spare(it) && it.played.takes(mover, best.bit(), later.number).is_none() {
        [
            could_wait(it),
            format!(
                "{mover} should play {best} while it is good, and keep {played} as a spare move."
            ),
        ]
    } else {
        return None;
    };
    let shown = if later.number < SOON {
        it.first(Way::Missed, later.number)
    } else {
        it.first(Way::Allowed, 2)
    };
    (it.gains_little || it.what_if.without_replies(reply.bit())).then_some(Finding {
        theme: themes::TEMPO,
        marked: played.bit(),
        shown,
        words,
    })
}

/// Whether the other side has no access to the played square, before the best move or after it.
fn is_spare(it: &Contrast) -> bool {
    let (played, _, mover, other) = it.cast();
    free_moves(it.before, mover) & !moves(it.best.after(1), other) & played.bit() != 0
}

fn could_wait(it: &Contrast) -> String {
    let (played, _, _, other) = it.cast();
    match is_spare(it) {
        false => format!("{played} could have waited, and loses a tempo."),
        true => format!("{played} could have waited, since {other} can't play there."),
    }
}

/// Moves by turns on one edge. Whoever makes the last leaves the other side to open new ground.
pub(super) fn edge_exchange(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let edges = EDGES.into_iter().filter(|_| it.empties() > CROWDED && it.gains_little);
    edges.map(|(name, edge)| (name, edge & !CORNERS)).find_map(|(name, edge)| {
        let run = |line: &Line| -> Vec<Square> {
            let turns = line.turns().zip(1..);
            let turns = turns.take_while(|(turn, number)| turn.number == *number && turn.square.bit() & edge != 0);
            turns.map(|it| it.0.square).collect()
        };
        let (lost, won) = (run(&it.played), run(&it.best));
        // An exchange that the line takes up again has not had its last move.
        let goes_on = |line: &Line, run: &[Square]| line.turns().any(|turn| (run.len() + 1..=SOON).contains(&turn.number) && turn.square.bit() & edge != 0);
        if !lost.is_empty() && goes_on(&it.played, &lost) || !won.is_empty() && goes_on(&it.best, &won) {
            return None;
        }
        let is_shunned = it.best.takes(mover, played.bit(), SOON).is_none();
        let (way, run, words) = match (lost.len(), won.len()) {
            (2 | 4, 0 | 1 | 3 | 5) if is_shunned && it.what_if.without_replies(edge) => (Way::Allowed, &lost, [
                format!("{played} starts an exchange on the {name} edge in which {other} gets the last move, and so gains a tempo."),
                match won.len() {
                    0 => format!("{best} leaves that edge alone."),
                    _ => format!("With {best}, the last move there is {mover}'s."),
                },
            ]),
            (0, 3 | 5) if it.played.takes(mover, best.bit(), SOON).is_none() => (Way::Missed, &won, [
                format!("{played} misses a way to gain a tempo on an edge."),
                format!("{best} starts an exchange on the {name} edge in which {mover} gets the last move."),
            ]),
            _ => return None,
        };
        let (marked, shown) = (run.last()?.bit(), it.first(way, run.len()));
        Some(Finding { theme: themes::TEMPO, marked, shown, words })
    })
}
