//! Advice in Nim: the rows in binary, and what their nim-sum says to do.

use super::{Nim, Take};
use crate::Ranking;
use crate::coach::Advice;
use crate::interface::rules::Rules;
use crate::interface::text::plural;

impl Advice for Nim {
    fn hint(&self, ranking: &Ranking<Take>) -> String {
        let win = ranking.best().filter(|best| best.score > 0.0).map(|best| best.mv);
        let ends = win.is_some_and(|take| self.after(take).moves().next().is_none());
        let mut lines = if ends { Vec::new() } else { self.table(win) };
        lines.extend(match win {
            Some(take) => self.why_it_wins(take),
            None => self.why_it_is_lost(),
        });
        lines.join("\n")
    }
}

impl Nim {
    fn table(&self, win: Option<Take>) -> Vec<String> {
        let largest = self.rows().iter().map(|&pins| self.value(pins)).max().unwrap_or(0);
        let digits = largest.max(1).ilog2() as usize + 1;
        let line = |name: &str, pins: &str, value: &str, binary: &str| match self.cycle_in_use() {
            Some(_) => format!("  {name:>7}  {pins:>4}  {value:>5}  {binary:>10}"),
            None => format!("  {name:>7}  {pins:>4}  {binary:>10}"),
        };
        let mut lines = Vec::new();
        if let Some(cycle) = self.cycle_in_use() {
            lines.push(format!(
                "Any move can be answered so that the two take {cycle} pins together. So a row's \
                 value is what is left after dividing its pins by {cycle}."
            ));
        }
        lines.push(line("row", "pins", "value", "binary"));
        for (row, &pins) in self.rows().iter().enumerate() {
            let value = self.value(pins);
            let binary = format!("{value:0digits$b}");
            let mark = if win.is_some_and(|take| take.row == row) { "  <-" } else { "" };
            lines.push(
                line(&row.to_string(), &pins.to_string(), &value.to_string(), &binary) + mark,
            );
        }
        lines.push(line("nim-sum", "", "", &format!("{:0digits$b}", self.theory().nim_sum)));
        lines.push(
            "The nim-sum has a 1 in each place where the rows have an odd number of 1s.".into(),
        );
        lines
    }

    fn why_it_wins(&self, take: Take) -> Vec<String> {
        let (Take { row, pins }, after) = (take, self.after(take));
        let advice = format!("To win, take {} from row {row}.", plural(pins, "pin"));
        if after.moves().next().is_none() {
            return vec![advice, "That takes the last pin.".into()];
        } else if after.theory().is_reversed() {
            let why = "The last pin loses, so the rule changes once no row counts for more than 1. \
                       This leaves an odd number of 1s, and your opponent will take the last.";
            return vec![advice, why.into()];
        }
        let [from, to] = [self, &after].map(|game| game.value(game.rows()[row]));
        let sum = self.theory().nim_sum;
        let end =
            if self.misere() { "can leave only 1s, an odd number" } else { "take the last pin" };
        let why = format!(
            "Going from {from} to {to} flips just the places where the nim-sum has a 1 \
             ({from} xor {sum} = {to}), so the nim-sum becomes 0. Any reply must break that, \
             and you can always restore it, until you {end}."
        );
        vec![advice, why]
    }

    fn why_it_is_lost(&self) -> Vec<String> {
        let why = if self.theory().is_reversed() {
            "No row counts for more than 1, the number of 1s is odd, and the last pin loses."
        } else {
            "The nim-sum is 0. Every move breaks that, and gives your opponent a winning reply."
        };
        let mut lines = vec!["This position is lost against perfect play.".into(), why.into()];
        if self.moves().nth(1).is_some() {
            lines.push("Take 1 pin from the longest row, and hope for a mistake.".into());
        }
        lines
    }
}
