//! The one square that a move gives, leaves or loses, and the flipped disk that does it.

use parlour_reversi::{Position, Square, Squares};

use super::corners::within_reach;
use super::line::{Line, Turn};
use super::measures::{
    CORNERS, RIM, around, for_turn_of, moves, outer_flips, safe_moves, size, turned_over,
};
use super::{Contrast, ENDGAME, Finding, Way};
use crate::games::reversi::themes;

/// With no more empty squares than this, it matters little which disks touch them.
pub(super) const CROWDED: usize = 14;

/// How a cause must be borne out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Proof {
    /// The loss goes when that one thing is changed.
    WhatIf,
    /// The loss lies too deep for that, but the played line looks worse from there on.
    Looks,
}

/// The other side's turn, within so many moves, on a square that the played move opens to it.
pub(super) fn given(it: &Contrast, within: usize, proof: Proof) -> Option<Finding> {
    let (played, best, _, other) = it.cast();
    let opened = it.played.after(1).moves().0 & !moves(it.before, other) & !best.bit();
    let opened = opened & !it.best.after(1).moves().0 & !it.best.squares_of(other, 4);
    let turn = it.played.takes(other, opened & !CORNERS, within)?;
    let (square, through) = (turn.square, it.played.after(1).flips(turn.square).0);
    let flips = through & it.before.flips(played).0 & !it.before.flips(best).0;
    let disk = it.what_if.costliest(needed(it.played.after(1), flips, square));
    let is_the_cause = proof == Proof::Looks && it.looks_worse
        || turn.number == 2 && it.what_if.without_replies(opened)
        || disk.is_some_and(|disk| it.what_if.without_flips(disk.bit()));
    let prize = format!("gives {other} {}", a_move(it, &it.played, turn.number)?);
    let fault = match disk {
        Some(disk) => format!("{played} flips {disk}, which {prize}."),
        None if through & played.bit() != 0 => format!("The new disk on {played} {prize}."),
        None => return None,
    };
    (is_the_cause && it.what_if.helps(|_, after| !after.moves().contains(square))).then(|| {
        Finding {
            theme: themes::ACCESS,
            marked: square.bit() | disk.unwrap_or(played).bit(),
            shown: it.first(Way::Allowed, turn.number),
            words: [fault, format!("After {best}, {other} can't play there.")],
        }
    })
}

/// A reply that the other side had already, and that the best move takes away.
pub(super) fn left(it: &Contrast, proof: Proof) -> Option<Finding> {
    let (played, best, _, other) = it.cast();
    let shut = moves(it.before, other) & !it.best.after(1).moves().0 & !best.bit();
    let turn = it.played.takes(other, shut & !it.best.squares_of(other, 6), 2)?;
    let (square, flips) = (turn.square, it.before.flips(best).0 & !it.before.flips(played).0);
    let is_needed = |disk: &Square| {
        is_playable_with(it.best.after(1), disk.bit(), square)
            && !is_playable_with(it.played.after(1), disk.bit(), square)
    };
    let disk = Squares(flips).find(is_needed)?;
    let is_the_cause = proof == Proof::Looks && it.looks_worse
        || it.what_if.without_replies(shut)
        || it.what_if.best_needs(disk.bit());
    (is_the_cause && it.what_if.helps(|_, after| !after.moves().contains(square))).then_some(
        Finding {
            theme: themes::ACCESS,
            marked: square.bit() | disk.bit(),
            shown: it.first(Way::Allowed, turn.number),
            words: [
                format!("{played} leaves {other} {}.", a_move(it, &it.played, turn.number)?),
                format!("{best} flips {disk}, the disk that {other} needs to play there."),
            ],
        },
    )
}

/// A reply that both moves allow, and that flips a frontier disk only after the best one.
pub(super) fn poisoned(it: &Contrast) -> Option<Finding> {
    let (played, best, _, other) = it.cast();
    let (Turn { square, before: spared, .. }, after) = (it.played.reply()?, it.best.after(1));
    let extra = outer_flips(after, square) & !spared.flips(square).0 & !best.bit();
    let is_quieter = size(outer_flips(spared, square)) < size(outer_flips(after, square));
    let disk = Squares(extra).next().filter(|_| it.empties() > ENDGAME && is_quieter)?;
    let words = match for_turn_of(it.before, other).flips(square).contains(disk) {
        true => [
            format!(
                "The flips of {played} make {square} a quieter move for {other}, which no longer has to flip {disk}."
            ),
            format!("After {best}, it still would."),
        ],
        false => [
            format!("{played} lets {other} answer with {}.", a_move(it, &it.played, 2)?),
            format!("After {best}, that move would have to flip {disk}, on the frontier."),
        ],
    };
    let is_spoilt =
        |_, after: Position| !after.moves().contains(square) || after.flips(square).contains(disk);
    let holds = it.what_if.without_replies(square.bit()) && it.what_if.is_poor_after_best(square);
    let (marked, shown) = (square.bit() | disk.bit(), it.first(Way::Allowed, 2));
    (holds && it.what_if.helps(is_spoilt)).then_some(Finding {
        theme: themes::QUIET_MOVE,
        marked,
        shown,
        words,
    })
}

/// A reply that both moves allow, and that the mover has an answer to only after the best one.
pub(super) fn unanswered(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let reply = it.played.reply().filter(|turn| it.best.after(1).moves().contains(turn.square))?;
    let square = reply.square;
    let holds = it.what_if.without_replies(square.bit()) && it.what_if.is_poor_after_best(square);
    let answer = holds.then(|| it.what_if.answer_after_best(square))??;
    let is_lacking =
        reply.after.empties().contains(answer) && !reply.after.moves().contains(answer);
    let is_given = moves(it.best.after(1), mover) & answer.bit() == 0;
    let words = match is_lacking {
        true if answer.bit() & CORNERS != 0 && is_given => [
            format!("{played} lets {other} play {square} safely."),
            format!("After {best}, that move would give {mover} the corner {answer}."),
        ],
        // Otherwise a corner is a prize of its own, and no answer to anything.
        _ if answer.bit() & CORNERS != 0 => return None,
        true => [
            format!(
                "{played} lets {other} play {square}, and {mover} then has no way to answer at {answer}."
            ),
            format!("After {best}, {mover} has that answer ready."),
        ],
        false if answer == played => [
            format!("{played} uses up {mover}'s own answer to {square}, which {other} now plays."),
            format!("{best} keeps that answer in hand."),
        ],
        false => return None,
    };
    let (marked, shown) = (square.bit() | answer.bit(), it.first(Way::Allowed, 2));
    Some(Finding {
        theme: if is_lacking { themes::ACCESS } else { themes::TEMPO },
        marked,
        shown,
        words,
    })
}

/// The mover's next move in the best line, which the played move's own flips take away or make loud.
pub(super) fn own_move_lost(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, _) = it.cast();
    let (after, flips) = (for_turn_of(it.played.after(1), mover), it.before.flips(played).0);
    let wanted =
        it.before.moves().0 & !played.bit() & !best.bit() & !it.played.squares_of(mover, 5);
    let Turn { square, number, before, .. } = it.best.takes(mover, wanted, 3)?;
    let (theme, disk, fault) = if !after.moves().contains(square) {
        let disk = Squares(flips & it.before.flips(square).0 & !it.before.flips(best).0).next()?;
        let fault = format!(
            "{played} flips {disk}, the disk that {mover} needed for {}.",
            a_move(it, &it.best, number)?
        );
        (themes::ACCESS, disk, fault)
    } else {
        let extra =
            outer_flips(after, square) & !it.before.flips(square).0 & !before.flips(square).0;
        let is_quiet = size(outer_flips(before, square)) <= 1 && it.empties() > CROWDED;
        let disk = Squares(extra).next().filter(|_| is_quiet)?;
        let fault = format!(
            "{played} spoils {mover}'s own quiet move at {square}, which would now flip {disk} too."
        );
        (themes::QUIET_MOVE, disk, fault)
    };
    it.looks_worse.then(|| Finding {
        theme,
        marked: square.bit() | disk.bit(),
        shown: it.first(Way::Missed, number),
        words: [fault, format!("After {best}, {mover} still gets that move.")],
    })
}

/// A square that the best move opens for the mover's own next turn.
pub(super) fn unprepared(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, _) = it.cast();
    let after = for_turn_of(it.best.after(1), mover);
    let lacking = !it.before.moves().0 & !moves(it.played.after(1), mover);
    let gained = after.moves().0 & lacking & !it.played.squares_of(mover, 5);
    let turn = it.best.takes(mover, gained, 3)?;
    let is_needed = |disk: &Square| !is_playable_with(after, disk.bit(), turn.square);
    let disk = Squares(it.before.flips(best).0).find(is_needed);
    let prize = format!("gives {mover} {}", a_move(it, &it.best, 3)?);
    let (is_the_cause, remedy) = match disk {
        Some(disk) => {
            (it.what_if.best_needs(disk.bit()), format!("{best} flips {disk}, which {prize}."))
        }
        None => (it.looks_worse, format!("A disk on {best} {prize}.")),
    };
    let fault = match it.played.takes(!mover, turn.square.bit(), 4) {
        Some(_) => format!("{played} lets {} get to {} first.", !mover, turn.square),
        None => format!(
            "{played} leaves {mover} with no way to play {}, where it wants to go next.",
            turn.square
        ),
    };
    (is_the_cause && it.empties() > CROWDED).then(|| Finding {
        theme: themes::ACCESS,
        marked: turn.square.bit() | disk.unwrap_or(best).bit(),
        shown: it.first(Way::Missed, 3),
        words: [fault, remedy],
    })
}

/// Whether the side to move could play a square, if a disk had the other colour.
fn is_playable_with(position: Position, disk: u64, square: Square) -> bool {
    turned_over(position, disk).moves().contains(square)
}

/// A turn of a line, with what is good about it: `a quiet move at c4`.
pub(super) fn a_move(it: &Contrast, line: &Line, number: usize) -> Option<String> {
    let Turn { square, by, before, after, .. } = line.turns().find(|it| it.number == number)?;
    let is_roomy = it.empties() > CROWDED;
    let is_last = around(square.bit()) & after.empties().0 == 0;
    let is_quiet = is_roomy && size(outer_flips(before, square)) <= 1;
    let otherwise = if line.square == it.best.square { &it.played } else { &it.best };
    let won = line.squares_of(by, number + 4) & CORNERS & !within_reach(otherwise, by);
    let opens_corner = moves(after, by) & !before.moves().0 & won != 0;
    Some(match square {
        _ if square.bit() & CORNERS != 0 => format!("the corner {square}"),
        _ if opens_corner => format!("a move at {square} that wins a corner"),
        _ if is_last && !is_roomy => format!("a last move at {square}, with no reply beside it"),
        _ if is_roomy && safe_moves(before, by) == square.bit() => {
            format!("its only safe move, at {square}")
        }
        _ if is_quiet => format!("a quiet move at {square}"),
        _ if is_roomy && safe_moves(after, !by) == 0 => {
            format!("a move at {square} that leaves {} no safe one", !by)
        }
        _ if square.bit() & RIM != 0 => format!("a good edge move at {square}"),
        _ => format!("a good move at {square}"),
    })
}

/// Those of some disks without which a square couldn't be played.
pub(super) fn needed(position: Position, disks: u64, square: Square) -> u64 {
    let is_needed = |disk: &Square| !is_playable_with(position, disk.bit(), square);
    Squares(disks).filter(is_needed).fold(0, |set, disk| set | disk.bit())
}
