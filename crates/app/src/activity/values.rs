//! The switch that shows every move's value, as a search in the background deepens.

use parlour_games::{Proof, Prose, RankedMove, Ranking, State};

use super::{Context, Search};
use crate::screen::{Block, Role, Verb, separator};

pub const VALUES: Verb = Verb::new(&["values"], "show or hide the value of every legal move")
    .key('v')
    .role(Role::Common);

/// How many of the best moves are listed, and how many moves of each one's line.
const LINES: usize = 4;
const LINE_LENGTH: usize = 6;
/// How many more are named. Nim may have 100,000, and a browser takes seconds to lay them out.
const OTHERS: usize = 100;

#[derive(Default)]
pub struct Values {
    is_on: bool,
    /// The position that is being searched, or was.
    state: Option<State>,
    found: Option<(Ranking, bool)>,
}

impl Values {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn toggle(&mut self) {
        self.is_on = !self.is_on;
    }

    /// Searches this position anew if the switch is on, and forgets any other.
    pub fn follow(&mut self, state: Option<&State>, cx: &mut Context) {
        self.state = state.filter(|state| self.is_on && !state.is_over()).cloned();
        self.found = None;
        if let Some(state) = &self.state {
            cx.search(Search::Values(state.clone()));
        }
    }

    pub fn hear(&mut self, ranking: Ranking, is_last: bool) {
        self.found = self.state.is_some().then_some((ranking, is_last));
    }

    pub fn ranking(&self) -> Option<Ranking> {
        self.found.as_ref().map(|found| found.0.clone())
    }

    /// The moves with their values, and the play that is expected after the best.
    pub fn blocks(&self) -> Vec<Block> {
        let Some(state) = &self.state else { return Vec::new() };
        let Some((ranking, is_last)) = &self.found else {
            return vec![Block::heading("Best lines", "searching...")];
        };
        let basis = match ranking.moves.iter().all(|it| it.proof == Proof::Exact) {
            true => "exact".into(),
            false => format!("depth {}", ranking.depth),
        };
        let label = |it: &RankedMove| state.label(it.score, it.proof);
        let lines = ranking.moves.iter().take(LINES).map(|it| {
            let line = it.line.iter().zip(1..=LINE_LENGTH);
            let line = line.map(|(mv, length)| Prose::line(state, &it.line[..length], mv.as_str()));
            let line = Prose::join(line, separator(it.mv.as_str()));
            (Prose::from(format!("  {:>4}  ", label(it))) + line).into_row()
        });
        let mut blocks = vec![
            Block::heading("Best lines", basis + if *is_last { "" } else { "..." }),
            Block::text(Prose::join(lines, "\n")),
        ];
        let others = ranking.moves.iter().skip(LINES).take(OTHERS).map(|it| {
            Prose::line(state, std::slice::from_ref(&it.mv), it.mv.as_str())
                + format!(" ({})", label(it))
        });
        let mut others = Prose::join(others, ", ");
        if let unnamed @ 1.. = ranking.moves.len().saturating_sub(LINES + OTHERS) {
            others += format!(", and {unnamed} more, none of them better");
        }
        if !others.is_empty() {
            blocks.push(Block::text(Prose::from("The other moves: ") + others + "."));
        }
        blocks
    }
}
