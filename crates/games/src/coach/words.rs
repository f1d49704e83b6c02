//! What the coach says of one move.

use super::{Grade, Motif, ReviewedMove};
use crate::interface::text::join;
use crate::{Move, RankedMove, State};

/// How many moves of a line are shown, unless a reason rests on more.
const LINE_SHOWN: usize = 6;
/// How many moves of a line are given with the names of their sides.
const LINE_NAMED: usize = 12;

impl ReviewedMove {
    /// Why the move is worse than the best, if it is, and a [motif](Self::motifs) shows it.
    pub fn reason(&self) -> Option<String> {
        let told = Motif::told(self.motifs());
        (!told.is_empty()).then(|| join(told.iter().map(Motif::text), " "))
    }

    /// The best play after the move, in a sentence, if any is known.
    pub fn sequel(&self) -> Option<String> {
        let line = self.tell(&self.played, self.reach()[0])?;
        Some(format!("After {}, best play is {line}.", self.name(&self.played.mv)))
    }

    /// The move in sentences: its value, and unless it was the best, why it wasn't and what was.
    pub fn explanation(&self) -> String {
        let parts = match self.why() {
            Some(why) => vec![Some(self.worth()), Some(why), self.sequel(), Some(self.answer())],
            None if self.is_lost_anyway() => return "Every move loses against best play.".into(),
            None => vec![Some(self.worth())],
        };
        join(parts.into_iter().flatten(), " ")
    }

    /// What is wrong with the move, and what there is to find, without the answer.
    pub fn hint(&self) -> String {
        format!("{} The best move is {}.", self.fault(), self.verdict(&self.best))
    }

    /// The best move, its value and its line, in sentences.
    pub fn answer(&self) -> String {
        let (mv, verdict) = (self.name(&self.best.mv), self.verdict(&self.best));
        match self.tell(&self.best, self.reach()[1]) {
            Some(line) => format!("Best was {mv}, {verdict}, followed by {line}."),
            None => format!("Best was {mv}, {verdict}."),
        }
    }

    /// The [reason](Self::reason), or failing that, that it is a matter of calculation and where
    /// the lines part. A move that is graded best has neither.
    pub(super) fn why(&self) -> Option<String> {
        let calculation = || match self.parting() {
            Some((1, difference)) => {
                format!("It is a matter of calculation. The first sign is that {difference}.")
            }
            Some((moves, difference)) => format!(
                "It is a matter of calculation. The difference first shows {moves} moves into the \
                 line, when {difference}."
            ),
            None => "It is a matter of calculation.".into(),
        };
        (self.grade > Grade::Best).then(|| self.reason().unwrap_or_else(calculation))
    }

    /// What the move is worth, what is wrong with it and the line that answers it, without the
    /// best move.
    pub fn fault(&self) -> String {
        let faults = Motif::told(self.motifs()).into_iter().map(|motif| motif.fault());
        join([self.worth()].into_iter().chain(faults).chain(self.sequel()), " ")
    }

    /// The grade in a word or three, with the cases that a [`Grade`] can't tell apart.
    pub fn verdict_word(&self) -> &'static str {
        match self.grade {
            _ if self.is_imposed() => "not graded",
            Grade::Best if self.is_forced() => "the only move",
            Grade::Best if self.is_lost_anyway() => "already lost",
            Grade::Best if self.is_in_doubt() => "not solved",
            Grade::Best if self.loss > 0.0 => "nearly best",
            grade => grade.name(),
        }
    }

    pub(super) fn verdict(&self, ranked: &RankedMove) -> String {
        self.before.verdict(ranked.score, ranked.proof)
    }

    fn worth(&self) -> String {
        format!("That is {}.", self.verdict(&self.played))
    }

    /// How many moves of each line must be shown, for all that is said of them to be seen.
    fn reach(&self) -> [usize; 2] {
        let reaches = Motif::told(self.motifs()).into_iter().map(|motif| motif.reach());
        match reaches.reduce(|a, b| [a[0].max(b[0]), a[1].max(b[1])]) {
            Some(reach) => reach,
            None if self.grade == Grade::Best => [0; 2],
            None => [self.parting().map_or(0, |(moves, _)| moves); 2],
        }
    }

    /// After how many moves the two lines first differ visibly, and how.
    fn parting(&self) -> Option<(usize, String)> {
        self.before.erased().parting(&self.played.line, &self.best.line)
    }

    /// The moves that follow one, as far as a reason needs them.
    fn tell(&self, ranked: &RankedMove, reach: usize) -> Option<String> {
        tell_line(&self.before, &ranked.line, reach.max(LINE_SHOWN + 1))
    }
}

/// What follows the first move of a line, if anything does, as far as its move number `most`. Each
/// move has its side: `White h1, Black g1, White passes, and so on`.
pub fn tell_line(before: &State, line: &[Move], most: usize) -> Option<String> {
    let shown = line.get(1..most.min(line.len())).filter(|shown| !shown.is_empty())?;
    let (named, rest) =
        shown.split_at(if shown.len() > LINE_NAMED + 1 { LINE_NAMED } else { shown.len() });
    let mut text = with_sides(before.play(&line[0]).ok()?, named);
    if !rest.is_empty() {
        text += &format!(", and then by turns {}", join(rest, ", "));
    }
    Some(if most < line.len() { format!("{text}, and so on") } else { text })
}

/// Moves from `state` on, each with its side. Bare numbers after a side's own number would blur.
fn with_sides(mut state: State, moves: &[Move]) -> String {
    let named = moves.iter().map_while(|mv| {
        let side = state.kind().side(state.to_move()).name;
        let words = match mv.as_str() {
            "pass" => format!("{side} passes"),
            pair if pair.contains(' ') => format!("{} by {side}", state.name(mv)),
            mv => format!("{side} {mv}"),
        };
        state = state.play(mv).ok()?;
        Some(words)
    });
    join(named, ", ")
}
