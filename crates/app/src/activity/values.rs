//! The switch that shows every move's value, as a search in the background deepens.

use itertools::Itertools;
use parlour_games::coach::Lead;
use parlour_games::{Move, Proof, RankedMove, Ranking, State};

use super::{Context, Search};
use crate::screen::{Block, Choice, Figure, Role, Verb, line_of, plural};

pub const VALUES: Verb = Verb::new(&["values"], "show or hide the value of every legal move")
    .key('v')
    .role(Role::Common);

/// How many of the best moves are listed, and how many moves of each one's line.
const LINES: usize = 4;
const LINE_LENGTH: usize = 6;
/// How many more are named. Nim may have 100,000.
const OTHERS: usize = 100;

#[derive(Default)]
pub struct Values {
    is_on: bool,
    /// The position that is being searched, or was.
    state: Option<State>,
    found: Option<(Ranking, bool)>,
    /// By the last search that found anything, so that a bar stays still between two.
    lead: Option<Lead>,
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
        if let Some((state, best)) = self.state.as_ref().zip(ranking.best()) {
            self.lead = Some(state.lead(best.score, best.proof));
        }
        self.found = self.state.is_some().then_some((ranking, is_last));
    }

    pub fn lead(&self) -> Option<Lead> {
        self.lead.clone().filter(|_| self.state.is_some())
    }

    pub fn ranking(&self) -> Option<Ranking> {
        self.found.as_ref().map(|found| found.0.clone())
    }

    /// The moves with their values, and the play that is expected after the best.
    pub fn block(&self) -> Option<Block> {
        let state = self.state.as_ref()?;
        let (moves, basis, in_full) = match &self.found {
            None => (&[][..], "searching...".into(), "Searching…".into()),
            Some((Ranking { moves, depth, .. }, is_last)) => {
                let is_exact = moves.iter().all(|it| it.proof == Proof::Exact);
                let basis = if is_exact { "exact".into() } else { format!("depth {depth}") };
                let in_full = match is_exact {
                    true => "These are exact.".into(),
                    false => format!("It has looked {} ahead.", plural(*depth, "move")),
                };
                (&moves[..], basis + if *is_last { "" } else { "..." }, in_full)
            }
        };
        let (best, others) = moves.split_at(moves.len().min(LINES));
        let label = |it: &RankedMove| state.label(it.score, it.proof);
        let row = |it| format!("  {:>4}  {}", label(it), line_of(shown(it)));
        let mut text = vec![Block::heading("Best lines", &basis)];
        text.extend((!best.is_empty()).then(|| Block::text(best.iter().map(row).join("\n"))));
        if !others.is_empty() {
            let named = others.iter().take(OTHERS).map(|it| format!("{} ({})", it.mv, label(it)));
            let rest = others.len().checked_sub(OTHERS).filter(|&rest| rest > 0);
            let rest = rest.map(|rest| format!("and {rest} more, none of them better"));
            text.push(Block::text(format!("The other moves: {}.", named.chain(rest).join(", "))));
        }
        let choices = best.iter().map(|it| Choice::new(state, it, shown(it))).collect();
        Some(Block::figure(Figure::BestLines { basis: in_full, choices }, text))
    }
}

fn shown(ranked: &RankedMove) -> &[Move] {
    &ranked.line[..ranked.line.len().min(LINE_LENGTH)]
}
