//! What the coach says of one move.

use super::{Grade, Motif, ReviewedMove};
use crate::interface::text::join;
use crate::{Move, Proof, Prose, RankedMove, State};

/// How many moves of a line are shown, unless a reason rests on more.
const LINE_SHOWN: usize = 6;
/// How many moves of a line are given with the names of their sides.
const LINE_NAMED: usize = 12;

impl ReviewedMove {
    /// Why the move is worse than the best, if it is, and a [motif](Self::motifs) shows it.
    pub fn reason(&self) -> Option<Prose> {
        let told = Motif::told(self.motifs());
        (!told.is_empty()).then(|| self.say(join(told.iter().map(Motif::text), " ")))
    }

    /// The move in sentences: its value, and unless it was the best, why it wasn't and what was.
    pub fn explanation(&self) -> Prose {
        match self.why() {
            Some(why) => Prose::join([self.worth(), why, self.sequel(), self.answer()], " "),
            None if self.is_lost_anyway() => "Every move loses against best play.".into(),
            None => self.worth(),
        }
    }

    /// The played line and the best one, each as far as it takes to see what is said of it.
    pub fn lines(&self) -> [&[Move]; 2] {
        let ([played, best], lines) = (self.reach(), [&self.played.line, &self.best.line]);
        [&lines[0][..played.min(lines[0].len())], &lines[1][..best.min(lines[1].len())]]
    }

    /// The best move, its value and its line, in sentences.
    pub fn answer(&self) -> Prose {
        let best = Prose::from("Best was ") + Prose::of_move(&self.before, &self.best.mv);
        let best = best + ", " + self.verdict(&self.best);
        match tell_line(&self.before, &self.best.line, self.reach()[1]) {
            Some(line) => best + ", followed by " + line + ".",
            None => best + ".",
        }
    }

    /// The best play after the move, in a sentence. It is empty if none is known.
    fn sequel(&self) -> Prose {
        tell_sequel(&self.before, &self.played.line, self.reach()[0])
    }

    /// The [reason](Self::reason), or failing that, that it is a matter of calculation and where
    /// the lines part. A move that is graded best has neither.
    pub fn why(&self) -> Option<Prose> {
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
        (self.grade > Grade::Best).then(|| self.reason().unwrap_or_else(|| self.say(calculation())))
    }

    /// What the move is worth, what is wrong with it and the line that answers it, without the
    /// best move.
    pub fn fault(&self) -> Prose {
        let faults = Motif::told(self.motifs()).into_iter().map(|it| self.say(it.fault()));
        Prose::join([self.worth()].into_iter().chain(faults).chain([self.sequel()]), " ")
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
        self.before.outlook(ranked.score, ranked.proof)
    }

    fn say(&self, words: String) -> Prose {
        Prose::about(&self.before, words)
    }

    fn worth(&self) -> Prose {
        (self.worth_clause() + ".").into()
    }

    /// Such as `That is a draw`, or `That leaves White about 6 disks behind`.
    pub(super) fn worth_clause(&self) -> String {
        let (side, outlook) =
            (self.before.kind().side(self.side()).name, self.verdict(&self.played));
        match self.played.proof {
            Proof::Estimate => format!("That leaves {side} {outlook}"),
            _ => format!("That is {outlook}"),
        }
    }

    /// How many moves of each line must be shown, for all that is said of them to be seen.
    fn reach(&self) -> [usize; 2] {
        let reaches = Motif::told(self.motifs()).into_iter().map(|motif| motif.reach());
        let reach = match reaches.reduce(|a, b| [a[0].max(b[0]), a[1].max(b[1])]) {
            Some(reach) => reach,
            None if self.grade == Grade::Best => [0; 2],
            None => [self.parting().map_or(0, |(moves, _)| moves); 2],
        };
        reach.map(|moves| moves.max(LINE_SHOWN + 1))
    }

    /// After how many moves the two lines first differ visibly, and how.
    fn parting(&self) -> Option<(usize, String)> {
        self.before.erased().parting(&self.played.line, &self.best.line)
    }
}

/// The best play after the first move of a line, in a sentence. It is empty if there is none.
pub fn tell_sequel(before: &State, line: &[Move], most: usize) -> Prose {
    let Some(later) = tell_line(before, line, most) else { return Prose::default() };
    Prose::from("After ") + Prose::of_move(before, &line[0]) + ", best play is " + later + "."
}

/// What follows the first move of a line, if anything does, as far as its move number `most`. Each
/// move has its side: `White h1, Black g1, White passes, and so on`.
fn tell_line(before: &State, line: &[Move], most: usize) -> Option<Prose> {
    let shown = line.get(1..most.min(line.len())).filter(|shown| !shown.is_empty())?;
    let named = if shown.len() > LINE_NAMED + 1 { LINE_NAMED } else { shown.len() };
    let (mut state, mut text) = (before.play(&line[0]).ok()?, String::new());
    for (index, mv) in shown.iter().enumerate() {
        text += match index {
            0 => "",
            _ if index == named => ", and then by turns ",
            _ => ", ",
        };
        text += &if index < named { with_side(&state, mv) } else { mv.to_string() };
        state = state.play(mv).ok()?;
    }
    text += if most < line.len() { ", and so on" } else { "" };
    Some(Prose::line(before, &line[..=shown.len()], 1, text))
}

/// A move with its side. Bare numbers after a side's own number would blur.
fn with_side(state: &State, mv: &Move) -> String {
    let side = state.kind().side(state.to_move()).name;
    match mv.as_str() {
        _ if mv.is_pass() => format!("{side} passes"),
        pair if pair.contains(' ') => format!("{} by {side}", state.name(mv)),
        mv => format!("{side} {mv}"),
    }
}
