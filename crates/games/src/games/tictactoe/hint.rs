//! Advice in Tic-tac-toe: what each cell leads to, and the wins, blocks and forks.

use super::{KIND, TicTacToe};
use crate::Ranking;
use crate::coach::Advice;
use crate::coach::threats::Threats;
use crate::interface::rules::Rules;
use crate::interface::text::list;

impl Advice for TicTacToe {
    fn hint(&self, ranking: &Ranking<u8>) -> String {
        let mut lines = vec![format!(
            "{}'s moves, best first, with perfect play:",
            KIND.side(self.to_move()).name
        )];
        lines.extend(ranking.moves.iter().map(|ranked| {
            let verdict = self.verdict(ranked.score, ranked.proof);
            format!("  cell {}: {verdict:<6}  {}", ranked.mv, self.ideas(ranked.mv).join("; "))
                .trim_end()
                .to_owned()
        }));
        lines.join("\n")
    }
}

impl TicTacToe {
    /// What a move does, and what it allows.
    fn ideas(&self, cell: u8) -> Vec<String> {
        let (mover, after) = (self.to_move(), self.after(cell));
        let other = KIND.side(!mover).name;
        if let Some([a, b, c]) = after.winning_line() {
            return vec![format!("wins now, with {a}-{b}-{c}")];
        }
        let mut ideas = Vec::new();
        if self.wins(!mover).contains(&cell) {
            ideas.push(format!("blocks {other}'s line"));
        }
        if let [win, ..] = after.wins(!mover)[..] {
            ideas.push(format!("lets {other} win at {win}"));
            return ideas;
        }
        let threats = after.wins(mover);
        match threats[..] {
            [] => {}
            [block] => ideas.push(format!("forces a block at {block}")),
            _ => ideas.push(format!("forks: threatens {} at once", list(&threats))),
        }
        let forks: Vec<_> = after.moves().filter(|&reply| after.is_fork(reply)).collect();
        if let [fork, ..] = forks[..] {
            ideas.push(format!("lets {other} fork at {fork}"));
        }
        ideas
    }
}
