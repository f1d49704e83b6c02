//! Corners that are given, missed or taken too soon, and the squares next to them.

use parlour_reversi::{Color, Move, Position, Square, Squares};

use super::line::{Line, Turn};
use super::measures::{self, CORNERS, EDGES, RIM, around, corner_beside, size, x_squares};
use super::tally::{SMALL_GAIN, tally};
use super::{Contrast, ENDGAME, Finding, MIDGAME, SOON, Way};
use crate::coach::Theme;
use crate::games::reversi::themes;

/// With at least this many empty squares, there is time to attack a disk beside a corner.
const EARLY: usize = 30;

/// A corner that the other side can take at once, though it may prefer to keep it in hand.
pub(super) fn opened(it: &Contrast) -> Option<Finding> {
    let (played, best, _, other) = it.cast();
    let after = it.played.after(1);
    let open = after.moves().0 & CORNERS & !it.best.after(1).moves().0;
    let lost = within_reach(&it.played, other) & !it.best.squares_of(other, SOON);
    let corner = Squares(open & lost & !measures::moves(it.before, other)).next()?;
    // Where the best line soon makes the same move and loses the same corner, the fault is the order.
    let is_only_later = it.best.takes(it.mover, played.bit(), 5).is_some();
    // Near the end, taking a corner that the best play leaves for long may throw the gain away.
    let is_left = it.empties() <= ENDGAME && it.played.takes(other, corner.bit(), 4).is_none();
    if is_only_later && it.best.all_of(other) & corner.bit() != 0 || is_left {
        return None;
    }
    let (theme, disk, fault) = if around(corner.bit()) & played.bit() & after.flips(corner).0 != 0 {
        let (theme, kind) = kind_of(played);
        (theme, played, format!("{played} is {kind}, and lets {other} take the corner {corner}."))
    } else {
        let flips = after.flips(corner).0 & it.before.flips(played).0;
        let disk = Squares(flips & around(corner.bit())).chain(Squares(flips)).next();
        let fault = match disk {
            Some(disk) => {
                format!("{played} flips {disk}, which opens the corner {corner} to {other}.")
            }
            None if within_reach(&it.best, other) & corner.bit() != 0 => return None,
            None => format!("The new disk on {played} opens the corner {corner} to {other}."),
        };
        (themes::CORNER_GIVEN, disk.unwrap_or(played), fault)
    };
    let remedy = match it.best.after(1).moves().0 & CORNERS & !measures::moves(it.before, other) {
        0 => format!("After {best}, {other} can't play there."),
        _ => format!("{best} gives up a corner too, but one that costs less."),
    };
    let shut = CORNERS & !measures::moves(it.before, other);
    let is_shut = |_, after: Position| after.moves().0 & shut == 0;
    let is_a_loss = it.gains_little && corner_gap(it, it.horizon) >= 0
        || disk != played && it.what_if.without_flips(disk.bit());
    (is_a_loss && it.what_if.helps(is_shut)).then(|| Finding {
        theme,
        marked: corner.bit() | disk.bit(),
        shown: (Way::Allowed, [played, corner].map(Move::Place).into()),
        words: [fault, remedy],
    })
}

/// The other side takes a corner within so many moves of the played line, and not in the best.
pub(super) fn given(it: &Contrast, moves: usize) -> Option<Finding> {
    let (played, _, _, other) = it.cast();
    let turn = taken_from_mover(it, CORNERS, moves).filter(|_| costs_a_corner(it))?;
    let (corner, first) = (turn.square, it.played.reply()?.square);
    // A corner that the best line leaves on offer too is not what tells them apart.
    let is_on_offer =
        it.best.turns_of(other, SOON).any(|turn| turn.before.moves().contains(corner));
    if turn.number > 2 && is_on_offer {
        return None;
    }
    let fault = match turn.number {
        2 => format!("{played} leaves {other} the corner {corner}."),
        _ => format!(
            "{played} lets {other} answer with {first}, and go on to win the corner {corner}."
        ),
    };
    Some(Finding {
        theme: themes::CORNER_GIVEN,
        marked: corner.bit(),
        shown: it.first(Way::Allowed, turn.number),
        words: [fault, keeps(it, corner)],
    })
}

/// The mover takes a corner within so many moves of the best line, and not in the played one.
pub(super) fn missed(it: &Contrast, moves: usize) -> Option<Finding> {
    let (played, best, mover, _) = it.cast();
    let turn = won_in_one_line(mover, [&it.best, &it.played], CORNERS, moves)?;
    let corner = turn.square;
    let words = match turn.number {
        // A move that takes one corner can't be said to pass up another.
        1 if played.bit() & CORNERS != 0 => return None,
        1 => [
            format!("{played} passes up a corner, which {mover} then doesn't get."),
            format!("{best} takes it while it is there."),
        ],
        _ if measures::moves(it.best.after(1), mover) & !it.before.moves().0 & corner.bit()
            != 0 =>
        {
            [
                format!("{played} misses a way to win a corner."),
                format!(
                    "{best} opens the corner {corner} to {mover}, and best play doesn't save it."
                ),
            ]
        }
        // What else there is to say of the next move comes first.
        _ if moves < SOON => return None,
        _ => [
            format!("{played} misses a way to win a corner."),
            format!("{best} leads to {mover} taking {corner}."),
        ],
    };
    let (theme, shown) = (themes::CORNER_MISSED, it.first(Way::Missed, turn.number));
    costs_a_corner(it).then_some(Finding { theme, marked: corner.bit(), shown, words })
}

/// The played move takes a corner that the best line leaves until later.
pub(super) fn too_soon(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let later =
        it.best.takes(mover, played.bit() & CORNERS, usize::MAX).filter(|it| it.number > 3)?;
    // Until both lines have the corner, the one that has it first would look better for that alone.
    let pays = it.mean_gap(tally(it.before), later.number, later.number + SOON) > SMALL_GAIN;
    let reply = it.played.reply().filter(|turn| {
        turn.square != best && measures::moves(it.before, other) & turn.square.bit() == 0
    });
    let reply =
        reply.filter(|turn| it.best.takes(other, turn.square.bit(), later.number).is_none());
    let price =
        reply.map_or(String::new(), |turn| format!(", and lets {other} in at {}", turn.square));
    (pays && best.bit() & CORNERS == 0).then(|| Finding {
        theme: themes::CORNER_TOO_SOON,
        marked: played.bit(),
        shown: it.first(Way::Missed, later.number.min(SOON)),
        words: [
            format!("{played} takes a corner that would have kept{price}."),
            format!("{mover} should play {best} first, and save the corner as a spare move."),
        ],
    })
}

pub(super) fn beside_a_lost_corner(it: &Contrast) -> Option<Finding> {
    let (played, corner) = beside(it)?;
    let taken = taken_from_mover(it, corner.bit(), SOON).filter(|_| costs_a_corner(it))?;
    let (other, (theme, kind)) = (!it.mover, kind_of(played));
    let how = match it.played.turns_of(other, taken.number - 1).last() {
        Some(attack) if attack.number > 2 => {
            format!("later {other} plays {} and then wins", attack.square)
        }
        Some(attack) => format!("{other} plays {} and then wins", attack.square),
        None => format!("{other} takes"),
    };
    keeps_away(it).then(|| Finding {
        theme,
        marked: played.bit() | corner.bit(),
        shown: it.first(Way::Allowed, taken.number),
        words: [
            format!("{played} is {kind}: {how} the corner {corner} beside it."),
            keeps(it, corner),
        ],
    })
}

pub(super) fn early_x_square(it: &Contrast) -> Option<Finding> {
    let ((played, corner), (_, best, _, other)) = (beside(it)?, it.cast());
    // In the opening it is never a sacrifice, whatever the next few moves look like.
    let is_rash = it.empties() > MIDGAME && it.best.takes(it.mover, played.bit(), SOON).is_none();
    let holds = !is_on_edge(played) && it.empties() >= EARLY && (is_rash || is_shunned(it));
    (holds && keeps_away(it)).then(|| Finding {
        theme: themes::X_SQUARE,
        marked: played.bit() | corner.bit(),
        shown: it.first(Way::Allowed, 1),
        words: [
            format!("{played} is an X-square, and {other} has the rest of the game to reach the corner {corner} over it."),
            format!("{best} keeps off such squares."),
        ],
    })
}

/// A C-square with no disk of its own colour next to it on the edge.
pub(super) fn lone_c_square(it: &Contrast) -> Option<Finding> {
    let ((played, corner), (_, best, mover, other)) = (beside(it)?, it.cast());
    let next = around(played.bit()) & RIM & !around(corner.bit());
    let is_alone = it.played.after(1).discs(mover).0 & next == 0;
    let edge = EDGES.into_iter().find(|it| it.1 & played.bit() != 0)?.1;
    let is_attacked = it.played.takes(other, edge, 4).is_some()
        && it.best.takes(mover, played.bit(), usize::MAX).is_none();
    (is_alone && is_attacked && it.empties() > ENDGAME && is_shunned(it) && keeps_away(it)).then(|| Finding {
        theme: themes::C_SQUARE,
        marked: played.bit() | corner.bit(),
        shown: it.first(Way::Allowed, 1),
        words: [
            format!("{played} is a lone C-square, which {other} can attack along the edge to reach the corner {corner}."),
            format!("{best} keeps away from the empty corners."),
        ],
    })
}

fn kind_of(square: Square) -> (Theme, &'static str) {
    if is_on_edge(square) {
        (themes::C_SQUARE, "a C-square")
    } else {
        (themes::X_SQUARE, "an X-square")
    }
}

/// Whether it helps to stay off squares like the played one.
fn keeps_away(it: &Contrast) -> bool {
    it.what_if.helps(|square, _| !is_as_near(it, square))
}

/// Whether a square is as near to an empty corner as the played one.
fn is_as_near(it: &Contrast, square: Square) -> bool {
    match is_on_edge(it.played.square) {
        true => corner_beside(it.before, square).is_some(),
        false => x_squares(it.before) & square.bit() != 0,
    }
}

/// Whether the played square is bad in itself. It isn't if the best line soon plays it too.
fn is_shunned(it: &Contrast) -> bool {
    it.is_no_sacrifice && it.best.takes(it.mover, it.played.square.bit(), SOON).is_none()
}

/// The played square and the empty corner next to it, unless the best move is as near to one.
fn beside(it: &Contrast) -> Option<(Square, Square)> {
    let corner = corner_beside(it.before, it.played.square)?;
    (!is_as_near(it, it.best.square)).then_some((it.played.square, corner))
}

fn is_on_edge(square: Square) -> bool {
    square.bit() & RIM != 0
}

/// The other side's turn on one of `corners` in the played line, if it never takes it in the best.
fn taken_from_mover(it: &Contrast, corners: u64, moves: usize) -> Option<Turn> {
    won_in_one_line(!it.mover, [&it.played, &it.best], corners, moves)
}

/// A side's turn on one of `corners` in one line, if the other line never gives it that corner, nor
/// as soon another in its place. That would only be a choice between two corners.
fn won_in_one_line(
    color: Color,
    [with, without]: [&Line; 2],
    corners: u64,
    moves: usize,
) -> Option<Turn> {
    let turn = with.takes(color, corners & !within_reach(without, color), moves)?;
    // A corner that both lines give is still in its place, if this one gives it only much later.
    let is_instead = |other: Turn| {
        let corner = other.square.bit() & CORNERS;
        let same = with.takes(color, corner, usize::MAX);
        corner & !within_reach(with, color) != 0
            || same.is_some_and(|same| same.number > other.number + SOON)
    };
    (!without.turns_of(color, turn.number).any(is_instead)).then_some(turn)
}

/// The corners that a side takes in a line, or is likely to take after the line breaks off.
pub(super) fn within_reach(line: &Line, color: Color) -> u64 {
    let last = line.after(usize::MAX);
    let offered = around(line.all_of(!color) & x_squares(last));
    CORNERS & (line.all_of(color) | measures::moves(last, color) | offered)
}

/// One corner for another is no loss, and nor is one that is paid for in some other way.
pub(super) fn costs_a_corner(it: &Contrast) -> bool {
    let (soon, in_the_end) = (corner_gap(it, SOON.min(it.horizon)), corner_gap(it, it.horizon));
    it.is_no_sacrifice && (in_the_end > 0 || in_the_end == 0 && soon > 0 && it.empties() > 2 * SOON)
}

fn corner_gap(it: &Contrast, moves: usize) -> i32 {
    it.gap(|position: Position, color: Color| size(position.discs(color).0 & CORNERS), moves)
}

/// How the best move keeps a corner from the other side.
pub(super) fn keeps(it: &Contrast, corner: Square) -> String {
    let (_, best, _, other) = it.cast();
    match corner == best {
        true => format!("{best} takes that corner first."),
        false => format!("In the line after {best}, {other} doesn't get it."),
    }
}

/// What is said of the best move, with the corner that it gives up, if it does and that is unsaid.
pub(super) fn with_any_price(it: &Contrast, remedy: &str) -> String {
    let opened = CORNERS & !measures::moves(it.before, !it.mover) & !it.played.after(1).moves().0;
    match it.best.takes(!it.mover, opened & it.best.after(1).moves().0, 4) {
        Some(_) if !remedy.contains("corner") => {
            remedy.replace('.', ", and that is worth giving up a corner for.")
        }
        _ => remedy.into(),
    }
}

/// A corner that the played move puts on offer, where the best move puts none.
pub(in super::super) fn offered(before: Position, played: Move, best: Move) -> Option<Square> {
    let shut = CORNERS & !measures::moves(before, !before.to_move());
    let opened = |mv| before.play(mv).map_or(0, |after| after.moves().0 & shut);
    Squares(opened(played)).next().filter(|_| opened(best) == 0)
}

/// What is said of the played move, with any such corner. Whatever the cause, a player looks for that.
pub(super) fn with_any_offer(it: &Contrast, [fault, remedy]: &[String; 2]) -> String {
    let (played, best, ..) = it.cast();
    let words = [fault, remedy].into_iter().flat_map(|it| it.split([' ', ',', '.', ':']));
    let named = words.filter_map(|it| it.parse::<Square>().ok()).fold(0, |set, it| set | it.bit());
    match offered(it.before, Move::Place(played), Move::Place(best))
        .filter(|_| !fault.contains("corner"))
    {
        Some(corner) if corner != best && measures::size(named) < 4 => {
            fault.replace('.', &format!(", and it opens the corner {corner}."))
        }
        Some(_) => fault.replace('.', ", and it opens a corner."),
        None => fault.clone(),
    }
}
