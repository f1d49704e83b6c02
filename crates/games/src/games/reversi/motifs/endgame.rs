//! The last moves: parity, swindles, their order, and the disks that they win for good.

use parlour_reversi::{Color, Position, Squares};

use super::access::CROWDED;
use super::line::{Line, Turn};
use super::measures::{LEFT, RIM, TOP, joined, regions, size};
use super::{Contrast, ENDGAME, Finding, SOON, Way};
use crate::games::reversi::themes;
use crate::interface::text::plural;

/// With no more empty squares than this, a person can count a move and its reply.
const COUNTABLE: usize = 8;

/// One side gets both of the last two squares of a region, beginning within so many `moves`.
pub(super) fn swindle(it: &Contrast, moves: usize) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    it.ways().into_iter().find_map(|(way, color, with, without)| {
        let (had, has) = (swindles(without, color), swindles(with, color));
        let pair = |turns: &[Turn; 2]| turns[0].square.bit() | turns[1].square.bit();
        let is_new = |turns: &&[Turn; 2]| without.all_of(color) & pair(turns) != pair(turns);
        let turns = has.iter().find(is_new).filter(|turns| turns[0].number <= moves)?;
        let is_repaid = swindles(with, !color).len() > swindles(without, !color).len();
        let [first, second] = turns.map(|turn| turn.square);
        let trick = format!("{} can't answer at {second}, and {color} gets both", !color);
        let missed =
            format!("{played} misses a swindle, which wins both of a region's last two squares.");
        let words = match way {
            Way::Allowed => [
                format!("{played} allows a swindle: {other} plays {first}, {trick}."),
                format!("In the line after {best}, {other} doesn't."),
            ],
            Way::Missed if first == best => [missed, format!("After {best}, {trick} squares.")],
            Way::Missed => {
                [missed, format!("With {best}, {mover} goes on to play {first}, {trick}.")]
            }
        };
        let (marked, shown) = (pair(turns), it.first(way, turns[0].number));
        // Two moves running at the very end of the other line are as good as one.
        let is_had_anyway = without.turns().rev().take(2).all(|turn| turn.by == color)
            && with.turns().next_back()?.square == second;
        let holds =
            has.len() > had.len() && !is_had_anyway && !is_repaid && it.empties() <= ENDGAME;
        holds.then_some(Finding { theme: themes::SWINDLE, marked, shown, words })
    })
}

fn swindles(line: &Line, color: Color) -> Vec<[Turn; 2]> {
    let swindle = |first: Turn| {
        let rest = joined(first.square.bit(), first.after.empties().0) & !first.square.bit();
        let second = line.takes(color, rest, usize::MAX)?;
        (size(rest) == 1 && first.after.moves().0 & rest == 0).then_some([first, second])
    };
    line.turns_of(color, usize::MAX).filter_map(swindle).collect()
}

/// A small region that one of the two moves is in.
pub(super) fn parity_of_a_small_region(it: &Contrast) -> Option<Finding> {
    parity(it, it.played.square.bit() | it.best.square.bit(), 4)
}

pub(super) fn parity_of_a_region(it: &Contrast) -> Option<Finding> {
    let reply = it.played.reply().map_or(0, |reply| reply.square.bit());
    parity(it, it.played.square.bit() | it.best.square.bit() | reply, 6)
}

/// The other side has the last move in a region in the played line, and the mover in the best.
fn parity(it: &Contrast, scene: u64, largest: i32) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    ends(it).filter(|_| it.looks_worse)?;
    let changes = regions(it.before).filter_map(|region| {
        let last = |line: &Line| line.turns().rfind(|turn| turn.square.bit() & region != 0);
        let lasts = [last(&it.played)?, last(&it.best)?];
        (lasts[0].by != lasts[1].by).then_some((region, lasts[0]))
    });
    let (lost, won): (Vec<_>, Vec<_>) = changes.partition(|(_, last)| last.by == other);
    let is_wanted = |it: &&(u64, Turn)| it.0 & scene != 0 && (2..=largest).contains(&size(it.0));
    // A last move that is won elsewhere makes up for it.
    let &(marked, last) = lost.iter().find(is_wanted).filter(|_| lost.len() > won.len())?;
    // It must bear out the rule that a pupil takes from it: go first into an odd region, and leave an
    // even one to the other side.
    let is_odd = size(marked) % 2 == 1;
    let keeps_the_rule = match (marked & played.bit() != 0, marked & best.bit() != 0) {
        (true, false) => !is_odd && it.what_if.helps(|square, _| square.bit() & marked == 0),
        (false, true) => is_odd,
        _ => true,
    };
    let first = |line: &Line| {
        line.turns().find(|turn| turn.square.bit() & marked != 0).map(|turn| (turn.by, turn.square))
    };
    if !keeps_the_rule || first(&it.played) == first(&it.best) {
        return None;
    }
    let (kind, squares) = (["even", "odd"][size(marked) as usize % 2], size(marked));
    let region = format!("the {kind} region of {squares} squares");
    let fault = match (marked & played.bit() != 0, marked & best.bit() != 0) {
        (true, false) => format!("{played} opens {region}, and {other} gets the last move there."),
        (true, true) => {
            format!("{played} is the wrong way into {region}: {other} gets the last move there.")
        }
        (false, _) => format!("{played} leaves {other} the last move in {region}."),
    };
    let remedy = match marked & best.bit() != 0 {
        true => format!("If {mover} goes in with {best}, that last move is {mover}'s."),
        false => format!("{best} stays out of it, and keeps that last move for {mover}."),
    };
    // A last move that comes much later is better seen from the region than from a long line.
    let shown = it.first(Way::Allowed, if last.number <= SOON { last.number } else { 1 });
    Some(Finding { theme: themes::PARITY, marked, shown, words: [fault, remedy] })
}

/// The mover plays both squares in both lines, one straight after the other.
pub(super) fn order(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let lost = lost_disks(it)?;
    it.best.takes(mover, played.bit(), 3).and(it.played.takes(mover, best.bit(), 3))?;
    let reply = it.played.reply()?;
    let won = |line: &Line| line.turns_of(mover, 3).fold(0, |set, turn| set | flips(&turn));
    let gained = lost & won(&it.best) & !won(&it.played);
    let taken = lost & flips(&reply);
    let (marked, way, outcome) = match size(taken) > size(gained) {
        true => (
            taken,
            Way::Allowed,
            format!("keeps {} that {other}'s {} takes", plural(size(taken), "disk"), reply.square),
        ),
        false => {
            (gained, Way::Missed, format!("flips {} more, for good", plural(size(gained), "disk")))
        }
    };
    (marked != 0).then(|| Finding {
        theme: themes::COUNTING,
        marked,
        shown: it.first(way, 3),
        words: [
            format!("{played} is a right move in the wrong order."),
            format!("With {best} first and then {played}, {mover} {outcome}."),
        ],
    })
}

/// A move and its reply, which between them make most of the difference.
pub(super) fn counting(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let [end, better] = ends(it).filter(|_| it.empties() <= COUNTABLE)?;
    let own = |position: Position| size(position.discs(mover).0);
    let [[wins, loses], [gains, returns]] = [&it.played, &it.best].map(|line| {
        [own(line.after(1)) - own(it.before) - 1, own(line.after(1)) - own(line.after(2))]
    });
    let (reply, short) = (it.played.reply()?.square, gains - returns - (wins - loses));
    let answer =
        it.best.reply().map_or("has no answer".into(), |_| format!("flips back {returns}"));
    let theirs = if reply == best { "answer".into() } else { reply.to_string() };
    (short > 0 && 2 * short >= own(better) - own(end) && own(better) > own(end)).then(|| Finding {
        theme: themes::COUNTING,
        marked: it.played.after(1).flips(reply).0,
        shown: it.first(Way::Allowed, 2),
        words: [
            format!(
                "{played} flips {}, and {other}'s {theirs} flips back {loses}.",
                plural(wins, "disk")
            ),
            format!("{best} flips {gains}, and {other} then {answer}."),
        ],
    })
}

/// The early turn that settles most of the disks on which the two lines' ends differ.
pub(super) fn for_good(it: &Contrast) -> Option<Finding> {
    const LEAST: i32 = 2;
    let (played, best, mover, other) = it.cast();
    let (lost, [end, better]) = (lost_disks(it)?, ends(it)?);
    let turns = it.ways().into_iter().flat_map(|(way, color, with, _)| {
        with.turns_of(color, 5).map(move |turn| {
            let later = with.turns().skip_while(|it| it.number <= turn.number);
            (way, turn, later.fold(lost & flips(&turn), |set, it| set & !flips(&it)))
        })
    });
    let (way, turn, marked) = turns.min_by_key(|(_, turn, disks)| (-size(*disks), turn.number))?;
    let (square, disks) = (turn.square, disks_at(marked));
    let at = if square == best { "its answer".into() } else { square.to_string() };
    let missed = format!("{played} misses a way to win {disks} for good.");
    let words = match way {
        Way::Allowed => [
            format!("{played} lets {other} flip {disks} for good, with {at}."),
            format!("In the line after {best}, they end as {mover}'s."),
        ],
        Way::Missed if square == best => {
            [missed, format!("{best} flips them, and {other} never gets them back.")]
        }
        Way::Missed => [missed, format!("After {best}, {mover} flips them with {square}.")],
    };
    let loss = size(better.discs(mover).0) - size(end.discs(mover).0);
    let shown = it.first(way, turn.number);
    // With many squares left, only those of an edge are worth counting.
    ((it.empties() <= CROWDED || size(marked & RIM) >= 3)
        && loss > 0
        && size(marked) >= LEAST
        && 2 * size(marked) >= loss)
        .then_some(Finding { theme: themes::STABLE_DISKS, marked, shown, words })
}

/// Such as `3 disks of row 4`, if they lie in one row or column.
fn disks_at(set: u64) -> String {
    let (disks, first) = (plural(size(set), "disk"), Squares(set).next());
    match first.map(|it| (it.row(), it.col())) {
        Some((row, _)) if set & !(TOP << (8 * row)) == 0 => format!("{disks} of row {}", row + 1),
        Some((_, col)) if set & !(LEFT << col) == 0 => {
            format!("{disks} of column {}", char::from(b'a' + col as u8))
        }
        _ => disks,
    }
}

/// The last positions of both lines, in an endgame that they play out.
fn ends(it: &Contrast) -> Option<[Position; 2]> {
    Some([it.played.end()?, it.best.end()?]).filter(|_| it.empties() <= ENDGAME)
}

/// The disks that end as the mover's in the best line, and as the other side's in the played one.
fn lost_disks(it: &Contrast) -> Option<u64> {
    ends(it).map(|[end, better]| better.discs(it.mover).0 & end.discs(!it.mover).0)
}

fn flips(turn: &Turn) -> u64 {
    turn.before.flips(turn.square).0
}
