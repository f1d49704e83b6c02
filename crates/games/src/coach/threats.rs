//! Motifs in the games where a line wins: wins, blocks, forks, and threats that lead to a fork.

use super::{Cast, Cause, SHORT_WIN, Theme, Way};
use crate::interface::rules::Rules;
use crate::interface::text::list;
use crate::{Move, Side, Spot, Status};

/// The most threats that are followed before a fork.
const LONGEST_RUN: usize = 6;

/// A game that is won by making a line.
pub(crate) trait Threats: Rules<Move: Send + Sync> {
    /// What the number of a move stands for, such as `column`.
    const PLACE: &'static str;
    /// What a move that makes two threats is called, such as `a fork`.
    const FORK: &'static str;

    /// Whether a legal move would make a line, if it were `side` that made it.
    fn completes(&self, mv: Self::Move, side: Side) -> bool;

    /// The cell that a legal move fills.
    fn spot(&self, mv: Self::Move) -> Spot;

    fn theme(tactic: &Tactic<Self>) -> Theme;

    /// The moves that would win at once for `side`.
    fn wins(&self, side: Side) -> Vec<Self::Move> {
        self.moves().filter(|&mv| self.completes(mv, side)).collect()
    }
}

/// A win by force that a move misses or allows.
#[derive(Debug)]
pub(crate) enum Tactic<G: Threats> {
    /// The best move wins at once, in this cell.
    WinMissed(Spot),
    /// The other side was about to win with this move, and still is.
    BlockMissed(G::Move, Spot),
    /// The other side wins in this cell, on top of the move.
    Underneath(Spot),
    Allowed(Attack<G>),
    Missed(Attack<G>),
}

impl<G: Threats> Tactic<G> {
    /// The first that holds, in the order of the variants.
    pub(crate) fn find(game: &G, played: &[G::Move], best: &[G::Move]) -> Option<Self> {
        let mover = game.to_move();
        let (after, after_best) = (game.after(played[0]), game.after(best[0]));
        if game.completes(played[0], mover) {
            return None;
        } else if game.completes(best[0], mover) {
            return Some(Self::WinMissed(game.spot(best[0])));
        }
        let wins = after.wins(!mover);
        let win = wins.iter().find(|&win| played.get(1) == Some(win)).or(wins.first());
        if let Some(&win) = win {
            return after_best.wins(!mover).is_empty().then(|| match win == played[0] {
                true => Self::Underneath(after.spot(win)),
                false => Self::BlockMissed(win, after.spot(win)),
            });
        }
        let attack = |after: &G, line: &[G::Move]| Attack::find(after, &line[1..], |_| true);
        if let Some(allowed) = attack(&after, played) {
            let is_lost_anyway =
                !after_best.wins(!mover).is_empty() || attack(&after_best, best).is_some();
            return (!is_lost_anyway).then_some(Self::Allowed(allowed));
        }
        let begun_by = |line: &[G::Move]| Attack::find(game, line, |mv| mv == line[0]);
        begun_by(best).filter(|_| begun_by(played).is_none()).map(Self::Missed)
    }

    /// A quick win in one line alone, which quiet moves prepare.
    pub(crate) fn prepared(game: &G, played: &[G::Move], best: &[G::Move]) -> Option<Self> {
        let (mover, after) = (game.to_move(), game.after(played[0]));
        let wins_within = |line: &[G::Move], side, moves: i32| {
            let end = line.iter().fold(game.clone(), |game, &mv| game.after(mv));
            end.status() == Status::Won(side) && line.len() <= 2 * moves as usize
        };
        let is_quick = |with, without, side| {
            wins_within(with, side, SHORT_WIN) && !wins_within(without, side, SHORT_WIN + 1)
        };
        match is_quick(played, best, !mover) {
            true => Attack::prepared(&after, &played[1..]).map(Self::Allowed),
            false => Attack::prepared(game, best)
                .filter(|_| is_quick(best, played, mover))
                .map(Self::Missed),
        }
    }
}

impl<G: Threats> Cause for Tactic<G> {
    fn theme(&self) -> Theme {
        G::theme(self)
    }

    fn spots(&self) -> Vec<Spot> {
        match self {
            Self::WinMissed(spot) | Self::BlockMissed(_, spot) | Self::Underneath(spot) => {
                vec![*spot]
            }
            Self::Allowed(attack) | Self::Missed(attack) => attack.spots.clone(),
        }
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let place = G::PLACE;
        match self {
            Self::WinMissed(_) => {
                [format!("{played} misses a win at once."), format!("{best} completes a line.")]
            }
            Self::BlockMissed(win, _) => [
                format!("{played} doesn't block {other}, who wins at once in {place} {win}."),
                format!("{best} blocks it."),
            ],
            Self::Underneath(_) => [
                format!("{played} lets {other} win at once on top of it."),
                format!("{best} gives {other} no such win."),
            ],
            Self::Allowed(attack) => [
                format!(
                    "{played} allows {}: {other}'s move in {place} {} {}.",
                    attack.name(),
                    attack.moves[0],
                    attack.aim()
                ),
                format!("{best} leaves {other} no such attack."),
            ],
            Self::Missed(attack) => [
                format!("{played} misses a win by {}{}.", attack.name(), attack.gloss()),
                format!("{mover}'s move in {} {}.", best.to_lowercase(), attack.aim()),
            ],
        }
    }

    fn shown(&self, lines: [&[Move]; 2]) -> (Way, Vec<Move>) {
        let after_played = |moves: &[G::Move]| {
            lines[0][..1].iter().cloned().chain(moves.iter().map(Move::new)).collect()
        };
        match self {
            Self::WinMissed(_) => Way::Missed.first(lines, 1),
            Self::BlockMissed(win, _) => (Way::Allowed, after_played(&[*win])),
            Self::Underneath(_) => (Way::Allowed, vec![lines[0][0].clone(); 2]),
            Self::Allowed(attack) => (Way::Allowed, after_played(&attack.moves)),
            Self::Missed(attack) => (Way::Missed, attack.moves.iter().map(Move::new).collect()),
        }
    }
}

/// A forced win: threats that must each be blocked, and then a move that makes two.
#[derive(Debug)]
pub(crate) struct Attack<G: Threats> {
    /// Both sides' moves, up to the one that makes two.
    pub(crate) moves: Vec<G::Move>,
    /// How many of the attacker's first moves threaten nothing yet.
    quiet: usize,
    /// Where it threatens to win. In one place, the block lets the second threat in.
    pub(crate) threats: Vec<G::Move>,
    /// The cells of those threats.
    spots: Vec<Spot>,
}

impl<G: Threats> Attack<G> {
    /// The shortest that the side to move has, with a first move that `may_begin` it. Of equals,
    /// it is the one that follows `line`.
    fn find(game: &G, line: &[G::Move], may_begin: impl Fn(G::Move) -> bool) -> Option<Self> {
        (0..=LONGEST_RUN).find_map(|length| Self::within(game, line, &may_begin, length))
    }

    /// The first that comes up along a line, in which the side to move wins.
    fn prepared(game: &G, line: &[G::Move]) -> Option<Self> {
        Self::find(game, line, |mv| line.first() == Some(&mv)).or_else(|| {
            let &[own, reply, ref rest @ ..] = line else { return None };
            let mut attack = Self::prepared(&game.after(own).after(reply), rest)?;
            attack.moves.splice(..0, [own, reply]);
            Some(Self { quiet: attack.quiet + 1, ..attack })
        })
    }

    /// Whether its last move is led up to by threats that must be blocked.
    pub(crate) fn is_a_run(&self) -> bool {
        self.moves.len() > 2 * self.quiet + 1
    }

    fn within(
        game: &G,
        line: &[G::Move],
        may_begin: &dyn Fn(G::Move) -> bool,
        length: usize,
    ) -> Option<Self> {
        let side = game.to_move();
        let mut moves: Vec<_> = game.moves().filter(|&mv| may_begin(mv)).collect();
        moves.sort_by_key(|mv| line.first() != Some(mv));
        moves.into_iter().find_map(|mv| {
            let after = game.after(mv);
            let threats = after.wins(side);
            let &block = threats.first().filter(|_| after.wins(!side).is_empty())?;
            let blocked = after.after(block);
            if let Some(&second) = blocked.wins(side).first() {
                let mut spots = vec![blocked.spot(second)];
                spots.extend(threats.iter().map(|&threat| after.spot(threat)));
                return Some(Self { moves: vec![mv], quiet: 0, threats, spots });
            }
            let goes_on = length > 0 && blocked.status() == Status::Turn(side);
            let rest = line.get(2..).unwrap_or_default();
            let mut attack =
                goes_on.then(|| Self::within(&blocked, rest, &|_| true, length - 1))??;
            attack.moves.splice(..0, [mv, block]);
            Some(attack)
        })
    }

    fn name(&self) -> &'static str {
        match self.moves.len() {
            1 => G::FORK,
            _ if self.quiet > 0 => "a trap",
            _ => "a run of threats",
        }
    }

    /// What its name means, for a player who isn't yet told where it is.
    fn gloss(&self) -> &'static str {
        match self.moves.len() {
            1 => ", which can't be stopped with one move",
            _ if self.quiet > 0 => ", which a quiet move sets",
            _ => " that must each be blocked",
        }
    }

    /// What its first move does.
    fn aim(&self) -> String {
        let threats = match &self.threats[..] {
            [only] => format!("one above the other in {} {only}", G::PLACE),
            several => format!("in {}s {}", G::PLACE, list(several)),
        };
        let count = if self.threats.len() > 2 { "several" } else { "two" };
        match self.moves.len() {
            1 if self.threats.len() == 1 => format!("brings into play two threats, {threats}"),
            1 => format!("makes {count} threats, {threats}"),
            _ if self.quiet > 0 => format!("leads by force to {count} threats, {threats}"),
            _ => format!("forces every answer, until there are {count} threats, {threats}"),
        }
    }
}
