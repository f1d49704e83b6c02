//! The coach's part of the [bridge](crate::interface::bridge).

use super::{Advice, AnyCause, Area, Reasons, Scale, Searches};
use crate::interface::rules::Rules;
use crate::interface::text::join;
use crate::interface::wording::Wording;
use crate::opponents::bridge::{erase, search};
use crate::{Engine, Hint, Move, Proof, Spot, Watch};

/// The width that a plain hint's paragraphs are broken to.
const WIDTH: usize = 79;
/// How far into two lines a difference is looked for.
const PARTING: usize = 16;

/// The twin of [`Advice`] and [`Reasons`].
pub(crate) trait AnyCoach {
    /// The hint, with its paragraphs unbroken.
    fn advise(&self, engine: &mut Engine, watch: Watch<'_>) -> Hint;
    fn verdict(&self, score: f32, proof: Proof) -> String;
    fn label(&self, score: f32, proof: Proof) -> String;
    fn scale(&self) -> Scale;
    fn searches(&self, deep: bool) -> Searches;
    fn causes(&self, played: &[Move], best: &[Move]) -> Vec<AnyCause>;
    /// After how many moves two lines first show a [difference](Reasons::difference), and which.
    fn parting(&self, played: &[Move], best: &[Move]) -> Option<(usize, String)>;
    fn area(&self, mv: &Move) -> Option<Area>;
    fn square(&self, spot: Spot) -> String;
    fn subject(&self, mv: &Move) -> String;
    fn phase(&self) -> Option<usize>;
    fn opening(&self) -> Option<&'static str>;
    fn diagram(&self) -> String;
    fn are_mirrored(&self, moves: [&Move; 2]) -> bool;

    fn hint(&self, engine: &mut Engine, watch: Watch<'_>) -> Hint {
        let hint = self.advise(engine, watch);
        let broken = hint.text.lines().map(|line| match line.starts_with(' ') {
            true => line.into(),
            false => textwrap::fill(line, WIDTH),
        });
        Hint { text: join(broken, "\n"), ..hint }
    }
}

impl<G: Advice + Reasons + Wording> AnyCoach for G {
    fn advise(&self, engine: &mut Engine, watch: Watch<'_>) -> Hint {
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

    fn searches(&self, deep: bool) -> Searches {
        Reasons::searches(self, deep)
    }

    fn causes(&self, played: &[Move], best: &[Move]) -> Vec<AnyCause> {
        let lines = restore(self, played).zip(restore(self, best));
        lines.map(|(played, best)| Reasons::causes(self, &played, &best)).unwrap_or_default()
    }

    fn parting(&self, played: &[Move], best: &[Move]) -> Option<(usize, String)> {
        let mut moves =
            restore(self, played)?.into_iter().zip(restore(self, best)?).zip(1..=PARTING);
        let (mut played, mut best) = (self.clone(), self.clone());
        moves.find_map(|((one, other), number)| {
            (played, best) = (played.after(one), best.after(other));
            Some((number, played.difference(&best, self.to_move())?))
        })
    }

    fn area(&self, mv: &Move) -> Option<Area> {
        Reasons::area(self, self.legal_move(mv.as_str()).ok()?)
    }

    fn square(&self, spot: Spot) -> String {
        <G as Reasons>::square(spot)
    }

    fn subject(&self, mv: &Move) -> String {
        self.legal_move(mv.as_str()).map_or_else(|_| mv.to_string(), <G as Reasons>::subject)
    }

    fn phase(&self) -> Option<usize> {
        Reasons::phase(self)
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
