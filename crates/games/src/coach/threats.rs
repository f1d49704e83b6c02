//! Reasons in the games where a line wins: wins, blocks, forks, and threats that lead to a fork.

use crate::interface::rules::Rules;
use crate::interface::text::{join, list};
use crate::{Game, RankedMove, Side, Status};

/// The most threats that are followed before a fork.
const LONGEST_RUN: usize = 4;

/// A game that is won by making a line.
pub(crate) trait Threats: Rules {
    const GAME: &'static Game;
    /// What the number of a move stands for, such as `column`.
    const PLACE: &'static str;

    /// Whether a legal move would make a line, if it were `side` that made it.
    fn completes(&self, mv: Self::Move, side: Side) -> bool;

    /// The moves that would win at once for `side`.
    fn wins(&self, side: Side) -> Vec<Self::Move> {
        self.moves().filter(|&mv| self.completes(mv, side)).collect()
    }
}

/// The first of these that holds: a win missed, a win allowed, a fork allowed, a fork missed.
pub(crate) fn reason<G: Threats>(
    game: &G,
    played: &RankedMove<G::Move>,
    best: &RankedMove<G::Move>,
) -> Option<String> {
    let (mover, place) = (game.to_move(), G::PLACE);
    let other = G::GAME.side(!mover).name;
    let (after, after_best) = (game.after(played.mv), game.after(best.mv));
    if game.completes(best.mv, mover) {
        return Some("It misses a move that wins at once.".into());
    }
    if let Some(win) = after.wins(!mover).first().filter(|_| after_best.wins(!mover).is_empty()) {
        return Some(if game.wins(!mover).contains(win) {
            format!("It doesn't block {other}, who wins at once in {place} {win}.")
        } else {
            format!("It lets {other} win at once on top of it, in {place} {win}.")
        });
    }
    if let Some(attack) = Attack::find(&after).filter(|_| Attack::find(&after_best).is_none()) {
        return Some(attack.describe(other));
    }
    let missed = Attack::find(game).filter(|_| best.score > 0.0)?;
    Some(match missed.forcing[..] {
        [] => "It misses a fork: a move that makes two threats.".into(),
        _ => "It misses a win by force: a run of threats that ends in a fork.".into(),
    })
}

/// A forced win: threats that must each be blocked, and then a move that makes two.
struct Attack<G: Threats> {
    /// Each threat, and its block.
    forcing: Vec<[G::Move; 2]>,
    fork: G::Move,
    /// Where it threatens to win. In one place, the block lets the second threat in.
    threats: Vec<G::Move>,
}

impl<G: Threats> Attack<G> {
    /// The shortest that the side to move has.
    fn find(game: &G) -> Option<Self> {
        (0..=LONGEST_RUN).find_map(|length| Self::within(game, length))
    }

    fn within(game: &G, length: usize) -> Option<Self> {
        let side = game.to_move();
        game.moves().find_map(|mv| {
            let after = game.after(mv);
            let threats = after.wins(side);
            let &block = threats.first().filter(|_| after.wins(!side).is_empty())?;
            let blocked = after.after(block);
            if !blocked.wins(side).is_empty() {
                return Some(Self { forcing: Vec::new(), fork: mv, threats });
            }
            let goes_on = length > 0 && blocked.status() == Status::Turn(side);
            let mut attack = goes_on.then(|| Self::within(&blocked, length - 1))??;
            attack.forcing.insert(0, [mv, block]);
            Some(attack)
        })
    }

    fn describe(&self, attacker: &str) -> String {
        let (fork, place) = (self.fork, G::PLACE);
        let threats = match &self.threats[..] {
            [only] => format!("twice in {place} {only}, one above the other"),
            several => format!("in {place}s {}", list(several)),
        };
        if self.forcing.is_empty() {
            return format!("It lets {attacker} fork: {fork} threatens to win {threats}.");
        }
        let forcing = self.forcing.iter().map(|[threat, block]| format!("{threat} forces {block}"));
        let forcing = join(forcing, ", ");
        format!("It lets {attacker} attack: {forcing}, and then {fork} threatens to win {threats}.")
    }
}
