//! The coach's part of the [bridge](crate::interface::bridge).

use super::{Advice, Reasons, Scale};
use crate::interface::rules::Rules;
use crate::interface::wording::Wording;
use crate::opponents::bridge::{erase, search};
use crate::{Engine, Hint, Limits, Move, Proof, RankedMove, Watch};

/// The twin of [`Advice`] and [`Reasons`].
pub(crate) trait AnyCoach {
    fn hint(&self, engine: &mut Engine, watch: Watch<'_>) -> Hint;
    fn verdict(&self, score: f32, proof: Proof) -> String;
    fn label(&self, score: f32, proof: Proof) -> String;
    fn scale(&self) -> Scale;
    fn solving(&self) -> Option<Limits>;
    fn estimating(&self) -> Limits;
    fn reason(&self, played: &RankedMove, best: &RankedMove) -> Option<String>;
    fn opening(&self) -> Option<&'static str>;
    fn diagram(&self) -> String;
    fn are_mirrored(&self, moves: [&Move; 2]) -> bool;
}

impl<G: Advice + Reasons + Wording> AnyCoach for G {
    fn hint(&self, engine: &mut Engine, watch: Watch<'_>) -> Hint {
        let ranking = search(self, engine, G::HINT, watch);
        Hint { text: Advice::hint(self, &ranking), ranking: erase(&ranking) }
    }

    fn verdict(&self, score: f32, proof: Proof) -> String {
        Advice::verdict(self, score, proof)
    }

    fn label(&self, score: f32, proof: Proof) -> String {
        Advice::label(self, score, proof)
    }

    fn scale(&self) -> Scale {
        G::SCALE
    }

    fn solving(&self) -> Option<Limits> {
        Reasons::solving(self)
    }

    fn estimating(&self) -> Limits {
        G::ESTIMATING
    }

    fn reason(&self, played: &RankedMove, best: &RankedMove) -> Option<String> {
        Reasons::reason(self, &restore(self, played)?, &restore(self, best)?)
    }

    fn opening(&self) -> Option<&'static str> {
        Reasons::opening(self)
    }

    fn diagram(&self) -> String {
        Reasons::diagram(self, self.board())
    }

    fn are_mirrored(&self, moves: [&Move; 2]) -> bool {
        let moves = moves.map(|mv| self.legal_move(mv.as_str()));
        matches!(moves, [Ok(one), Ok(other)] if Reasons::are_mirrored(self, [one, other]))
    }
}

/// A ranked move in the game's own type, if its line can be played from here.
fn restore<G: Rules>(start: &G, ranked: &RankedMove) -> Option<RankedMove<G::Move>> {
    let mut game = start.clone();
    let line = ranked.line.iter().map(|mv| {
        let mv = game.legal_move(mv.as_str()).ok()?;
        game.play(mv);
        Some(mv)
    });
    let line = line.collect::<Option<_>>()?;
    let mv = start.legal_move(ranked.mv.as_str()).ok()?;
    Some(RankedMove { mv, score: ranked.score, proof: ranked.proof, line })
}
