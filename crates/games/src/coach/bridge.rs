//! The coach's part of the [bridge](crate::interface::bridge).

use super::{Advice, AnyCause, Area, Odds, Reasons, ReviewedMove, Scale, Searches};
use crate::interface::rules::Rules;
use crate::opponents::bridge::{erase, search};
use crate::{Engine, Move, Proof, Ranking, Watch};

/// The twin of [`Advice`] and [`Reasons`].
pub(crate) trait AnyCoach {
    /// The hint, with its paragraphs unbroken.
    fn hint(&self, engine: &mut Engine, watch: Watch<'_>) -> (String, Ranking);
    fn verdict(&self, score: f32, proof: Proof) -> String;
    fn label(&self, score: f32, proof: Proof) -> String;
    fn winners_moves(&self, score: f32) -> Option<i32>;
    fn scale(&self) -> Scale;
    fn searches(&self, deep: bool) -> Searches;
    fn causes(&self, played: &[Move], best: &[Move]) -> Vec<AnyCause>;
    fn odds(&self, reviewed: &ReviewedMove) -> Option<Odds>;
    fn area(&self, mv: &Move) -> Option<Area>;
    fn is_glaring(&self, played: &Move, best: &Move) -> bool;
    fn lures(&self, best: &Move) -> Vec<Move>;
    fn feature(&self, best: &Move) -> Option<String>;
    fn subject(&self, mv: &Move) -> String;
    fn phase(&self) -> Option<usize>;
}

impl<G: Advice + Reasons> AnyCoach for G {
    fn hint(&self, engine: &mut Engine, watch: Watch<'_>) -> (String, Ranking) {
        let ranking = search(self, engine, G::HINT, watch);
        (Advice::hint(self, &ranking), erase(&ranking))
    }

    fn verdict(&self, score: f32, proof: Proof) -> String {
        Advice::verdict(self, score, proof)
    }

    fn label(&self, score: f32, proof: Proof) -> String {
        Advice::label(self, score, proof)
    }

    fn winners_moves(&self, score: f32) -> Option<i32> {
        Advice::winners_moves(self, score)
    }

    fn scale(&self) -> Scale {
        G::SCALE
    }

    fn searches(&self, deep: bool) -> Searches {
        Reasons::searches(self, deep)
    }

    fn causes(&self, played: &[Move], best: &[Move]) -> Vec<AnyCause> {
        let lines = restore(self, played).zip(restore(self, best));
        lines.map(|(played, best)| Reasons::causes(self, &played, &best)).unwrap_or_default()
    }

    fn odds(&self, reviewed: &ReviewedMove) -> Option<Odds> {
        <G as Reasons>::odds(reviewed)
    }

    fn area(&self, mv: &Move) -> Option<Area> {
        Reasons::area(self, self.legal_move(mv.as_str()).ok()?)
    }

    fn is_glaring(&self, played: &Move, best: &Move) -> bool {
        let [played, best] =
            [played, best].map(|it| self.legal_move(it.as_str()).into_iter().next());
        played.zip(best).is_some_and(|(played, best)| Reasons::is_glaring(self, played, best))
    }

    fn lures(&self, best: &Move) -> Vec<Move> {
        let lures = self.legal_move(best.as_str()).map(|best| Reasons::lures(self, best));
        lures.into_iter().flatten().map(Move::new).collect()
    }

    fn feature(&self, best: &Move) -> Option<String> {
        Reasons::feature(self, self.legal_move(best.as_str()).ok()?)
    }

    fn subject(&self, mv: &Move) -> String {
        self.legal_move(mv.as_str()).map_or_else(|_| mv.to_string(), <G as Reasons>::subject)
    }

    fn phase(&self) -> Option<usize> {
        Reasons::phase(self)
    }
}

/// A line in the game's own type, if it has a move and can be played from here.
fn restore<G: Rules>(start: &G, line: &[Move]) -> Option<Vec<G::Move>> {
    let mut game = start.clone();
    let moves = line.iter().map(|mv| {
        let mv = game.legal_move(mv.as_str()).ok()?;
        game.play(mv);
        Some(mv)
    });
    moves.collect::<Option<_>>().filter(|_| !line.is_empty())
}
