//! What a game implements so that its rankings can be explained.

use std::time::Duration;

use crate::opponents::strategy::Strategy;
use crate::{Limits, Proof, Ranking};

/// How a game explains a ranking.
pub(crate) trait Advice: Strategy {
    /// The search behind a hint.
    const HINT: Limits = Limits::NONE.all_moves().time(Duration::from_millis(1500));

    /// The hint, as lines of text, from a ranking made under [`HINT`](Self::HINT) or cut short.
    fn hint(&self, ranking: &Ranking<Self::Move>) -> String;

    /// The score of a move from this position in a few words, such as `a win` or `about +3.5`.
    fn verdict(&self, score: f32, proof: Proof) -> String {
        match proof {
            Proof::Estimate => format!("about {score:+.1}"),
            _ if score > 0.0 => "a win".into(),
            _ if score < 0.0 => "a loss".into(),
            _ => "a draw".into(),
        }
    }

    /// How many more moves the winner needs, in a game whose exact scores tell that.
    fn winners_moves(&self, _score: f32) -> Option<i32> {
        None
    }

    /// The verdict in at most four characters, to be drawn on a cell.
    fn label(&self, score: f32, proof: Proof) -> String {
        match proof {
            Proof::Estimate => format!("{:+}", score.round() as i32),
            _ if score > 0.0 => "win".into(),
            _ if score < 0.0 => "loss".into(),
            _ => "draw".into(),
        }
    }
}
