//! Where a game left the person's repertoire.

use anyhow::Result;
use itertools::Itertools;
use parlour_games::{Game, Side};

use super::graph::{Graph, settled};
use crate::store::Store;

impl Store {
    /// Who left it and where, in sentences. If the game doesn't say which side was the person's, each
    /// side's repertoire is looked at.
    pub fn departure(&self, played: &Game) -> Result<Option<String>> {
        let (own, all) = (self.own_side(played)?, self.repertoires()?);
        let mut sentences = Vec::new();
        for side in Side::BOTH.into_iter().filter(|&it| own.is_none_or(|own| own == it)) {
            let fitting = all.iter().filter(|it| (it.game, it.side) == (played.kind(), side));
            let studies: Vec<_> = fitting.map(|it| it.studies()).flatten_ok().try_collect()?;
            sentences.extend(departure(played, &Graph::new(&studies, side), own.is_some()));
        }
        Ok(Some(sentences.join(" ")).filter(|it| !it.is_empty()))
    }
}

fn departure(played: &Game, graph: &Graph, is_own: bool) -> Option<String> {
    let steps: Vec<_> = played.steps().iter().filter(|it| !it.mv.is_pass()).collect();
    // A game may leave the lines, and come back by another order of moves.
    let kept =
        steps.iter().rposition(|it| graph.has(&settled(it.after.clone()))).map_or(0, |it| it + 1);
    let step = steps.get(kept).filter(|it| graph.has(&it.before))?;
    let whose = if is_own {
        "your repertoire".into()
    } else {
        format!("your repertoire for {}", played.side_name(graph.side))
    };
    let who =
        if is_own && step.side() == graph.side { "You" } else { played.side_name(step.side()) };
    let (number, mv) = (kept + 1, step.before.name(&step.mv));
    Some(match graph.moves(&step.before).iter().map(|it| step.before.name(it)).join(" or ") {
        moves if moves.is_empty() => {
            format!("The game kept to {whose} until that ended, at move {kept}.")
        }
        moves => format!("{who} left {whose} at move {number}, with {mv}. It has {moves}."),
    })
}
