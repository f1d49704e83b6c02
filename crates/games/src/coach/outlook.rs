//! What a score means, as a person would say it.

use crate::interface::text::plural;
use crate::{Proof, Side, State};

/// In a game with no margin to play for, an estimate nearer to 0 than this favours neither side.
const LEAST_LEANING: f32 = 0.2;

/// Who is ahead.
#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    /// The first side's share of a bar, from 0 to 1.
    pub share: f32,
    /// Such as `White is about 6 disks ahead`.
    pub words: String,
}

/// Each takes the score of a move from here, which is for the side that makes it.
impl State {
    /// Such as `about 6 disks behind`, `likely to win` or `a win in 3 moves`.
    pub fn outlook(&self, score: f32, proof: Proof) -> String {
        let has_margins = self.erased().scale().margins.is_some();
        let either = |good, bad| if score > 0.0 { good } else { bad };
        let (result, disks) =
            (either("a win", "a loss"), plural(score.abs().round() as u32, "disk"));
        match proof {
            _ if self.is_level(score, proof) && proof == Proof::Estimate => "about even".into(),
            _ if self.is_level(score, proof) => "a draw".into(),
            Proof::Estimate if has_margins => {
                format!("about {disks} {}", either("ahead", "behind"))
            }
            Proof::Estimate => either("likely to win", "likely to lose").into(),
            Proof::Exact if has_margins => format!("{result} by {disks}"),
            Proof::Exact if let Some(moves) = self.erased().winners_moves(score) => {
                format!("{result} in {}", plural(moves, "move"))
            }
            _ => result.into(),
        }
    }

    /// The same for a cell: a figure or a word, and perhaps a smaller line below it.
    pub fn badge(&self, score: f32, proof: Proof) -> [String; 2] {
        let word = match proof {
            _ if self.erased().scale().margins.is_some() && score.round() == 0.0 => "0",
            _ if self.erased().scale().margins.is_some() => &self.label(score, proof),
            Proof::Estimate if self.is_level(score, proof) => "even",
            Proof::Estimate if score > 0.0 => "good",
            Proof::Estimate => "bad",
            _ if score == 0.0 => "draw",
            _ if score > 0.0 => "win",
            _ => "loss",
        };
        let is_decided = proof == Proof::Exact && score != 0.0;
        let moves = self.erased().winners_moves(score).filter(|_| is_decided);
        [word.into(), moves.map(|moves| format!("in {moves}")).unwrap_or_default()]
    }

    /// The same from the side of whoever is ahead.
    pub fn lead(&self, score: f32, proof: Proof) -> Lead {
        let (scale, mover) = (self.erased().scale(), self.to_move());
        let leader = self.kind().side(if score > 0.0 { mover } else { !mover }).name;
        let words = match proof {
            Proof::Estimate if self.is_level(score, proof) => "The game is about even".into(),
            Proof::Estimate => format!("{leader} is {}", self.outlook(score.abs(), proof)),
            _ if score == 0.0 => "Best play leads to a draw".into(),
            _ if scale.margins.is_none() => format!("{leader} has a win"),
            _ => format!("{leader} has {}", self.outlook(score.abs(), proof)),
        };
        let for_first = if mover == Side::First { score } else { -score };
        Lead { share: (1.0 + scale.leaning(for_first)) / 2.0, words }
    }

    fn is_level(&self, score: f32, proof: Proof) -> bool {
        match (proof, self.erased().scale().margins) {
            (Proof::Estimate, Some(_)) => score.abs() < 0.5,
            (Proof::Estimate, None) => score.abs() < LEAST_LEANING,
            _ => score == 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Game, Kind, Proof, Setup, State};

    fn after(game: &str, moves: &str) -> State {
        let game = Game::of(Setup::new(Kind::named(game).unwrap())).unwrap();
        game.with_moves(moves).unwrap().state().clone()
    }

    #[test]
    fn a_score_is_said_in_words() {
        let (reversi, four) = (after("reversi", "f5"), after("connect4", "445566"));
        for (state, score, proof, outlook, badge, lead) in [
            (
                &reversi,
                -13.4,
                Proof::Estimate,
                "about 13 disks behind",
                "-13 ",
                "Black is about 13 disks ahead",
            ),
            (
                &reversi,
                0.6,
                Proof::Estimate,
                "about 1 disk ahead",
                "+1 ",
                "White is about 1 disk ahead",
            ),
            (&reversi, 0.4, Proof::Estimate, "about even", "0 ", "The game is about even"),
            (
                &reversi,
                -2.0,
                Proof::Exact,
                "a loss by 2 disks",
                "-2 ",
                "Black has a win by 2 disks",
            ),
            (&four, 18.0, Proof::Exact, "a win in 1 move", "win in 1", "Red has a win"),
            (&four, -1.0, Proof::Outcome, "a loss", "loss ", "Yellow has a win"),
            (&four, -0.5, Proof::Estimate, "likely to lose", "bad ", "Yellow is likely to win"),
            (&four, 0.0, Proof::Exact, "a draw", "draw ", "Best play leads to a draw"),
        ] {
            assert_eq!(state.outlook(score, proof), outlook);
            assert_eq!(state.badge(score, proof).join(" "), badge);
            assert_eq!(state.lead(score, proof).words, lead);
        }
        assert!(reversi.lead(-13.4, Proof::Estimate).share > 0.75);
        assert_eq!(four.lead(-3.0, Proof::Exact).share, 0.0);
    }
}
