//! What the coach says of one move.

use super::{Grade, Motif, ReviewedMove};
use crate::{Move, Proof, Prose, RankedMove};

/// How many moves of a line are shown where no motif says how many it takes.
const LINE_SHOWN: usize = 3;

impl ReviewedMove {
    /// Why the move is worse than the best, if it is, and a [motif](Self::motifs) shows it.
    pub fn reason(&self) -> Option<Prose> {
        self.motifs().first().map(|it| self.say(it.text()))
    }

    /// The move in sentences: its value, and unless it was the best, why it wasn't and what was.
    pub fn explanation(&self) -> Prose {
        match self.why() {
            Some(why) => Prose::join([self.worth(), why, self.answer()], " "),
            None if self.is_lost_anyway() => "Every move loses against best play.".into(),
            None => self.worth(),
        }
    }

    /// The played line and the best one, each as far as it takes to see what is said of it.
    pub fn lines(&self) -> [&[Move]; 2] {
        let lines = [&self.played.line, &self.best.line].map(|it| &it[..it.len().min(LINE_SHOWN)]);
        self.motifs().first().map_or(lines, Motif::lines)
    }

    /// The best move and its value, in a sentence.
    pub fn answer(&self) -> Prose {
        let best = Prose::of_move(&self.before, &self.best.mv);
        Prose::from("Best was ") + best + ", " + self.verdict(&self.best) + "."
    }

    /// The [reason](Self::reason), or that there is none, and whether the player could have known.
    /// A move that is graded best has no such words.
    pub fn why(&self) -> Option<Prose> {
        (self.grade > Grade::Best).then(|| match (self.reason(), self.is_hard_to_see()) {
            (Some(reason), false) => reason,
            (Some(reason), true) => reason + " Few players of this strength would find that.",
            (None, false) => "No one disk or square explains it, so compare the two lines.".into(),
            (None, true) => "The difference lies too deep for a person to see.".into(),
        })
    }

    /// What the move is worth, and what is wrong with it, without the best move.
    pub fn fault(&self) -> Prose {
        Prose::join([self.shortfall()].into_iter().chain(self.cause()), " ")
    }

    /// What is wrong with the move, if a motif shows it, without the best move.
    pub fn cause(&self) -> Option<Prose> {
        self.motifs().first().map(|it| self.say(it.fault()))
    }

    /// What the move is worth, and where that sounds well enough, that it isn't.
    pub fn shortfall(&self) -> Prose {
        let sounds_well = self.scale().standing(&self.played).is_ge();
        (self.worth_clause() + if sounds_well { ", but another move does better." } else { "." })
            .into()
    }

    /// The grade in a word or three, with the cases that a [`Grade`] can't tell apart.
    pub fn verdict_word(&self) -> &'static str {
        match self.grade {
            _ if self.is_imposed() => "not graded",
            Grade::Best if self.is_forced() => "the only move",
            Grade::Best if self.is_lost_anyway() => "already lost",
            Grade::Best if self.is_in_doubt() => "not solved",
            Grade::Best if self.loss > 0.0 => "nearly best",
            _ if self.is_hard_to_see() => "hard to see",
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
}
