//! The one result that all the parts of a record come to, in whichever format.

use parlour_games::{Game, Manner, Outcome, quote};

use crate::error::Fault;
use crate::outcome::{self, MANNERS, figures, manner_in};

/// Where a record says how its game ended. Words may name the players, and so can be read only
/// once the whole record has been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// A tag or a cell.
    Result,
    /// A column that names the winner.
    Winner,
    /// SGF's `RE`. Edax and Cassio can name the wrong winner, so a finished board overrules a margin.
    Margin,
    /// A line such as `Result: 0-1`. A message may put its reader's disks first, so a finished board
    /// overrules a count.
    Line,
    /// What follows the last move. A finished board overrules a count here too.
    Closing,
    /// The points alone.
    Score,
    /// The manner, and perhaps the winner too.
    Ending,
    /// A value that was meant to give the result, and doesn't.
    Mistyped,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Stated {
    /// A result that needed no reading.
    pub known: Option<Outcome>,
    /// One that counts only where nothing else names the winner, such as a bare `resigns`.
    pub likely: Option<Outcome>,
    parts: Vec<(Part, String)>,
}

impl Stated {
    /// Notes what one part says, in place of anything that it said before.
    pub fn set(&mut self, part: Part, text: &str) {
        let text = text.trim();
        if !text.is_empty() {
            self.parts.retain(|it| it.0 != part);
            self.parts.push((part, text.into()));
        }
    }

    pub fn is_only_closing(&self) -> bool {
        matches!(self.parts[..], [(Part::Closing, _)])
    }

    fn get(&self, part: Part) -> Option<&str> {
        self.parts.iter().find(|it| it.0 == part).map(|it| it.1.as_str())
    }

    /// The result to declare, unless there is none or the board says it all.
    pub fn settle(&self, game: &Game) -> Result<Option<Outcome>, Fault> {
        let board = outcome::of_board(game.standing());
        let mut found = self.known;
        for part in
            [Part::Result, Part::Winner, Part::Margin, Part::Line, Part::Closing, Part::Mistyped]
        {
            let Some(text) = self.get(part) else { continue };
            found = match (found, read(part, text, game, board)?) {
                (Some(one), Some(other)) => {
                    Some(joined(one, other, board).ok_or_else(|| conflict(one, other, part))?)
                }
                (one, other) => one.or(other),
            };
        }
        let (score, ending) = (self.get(Part::Score).and_then(figures), self.get(Part::Ending));
        let in_ending = ending.and_then(|text| outcome::read(&outcome::with_sides(text, game)));
        let Some(mut outcome) = found.or(self.likely).or(in_ending).or(score) else {
            return Ok(None);
        };
        if let Some(points) = score.and_then(|it| it.points)
            && (outcome.points.is_none() || self.get(Part::Margin).is_some())
        {
            outcome.points = Some(points);
        }
        if outcome.manner == Manner::Record {
            let manner = ending.and_then(manner_in).or(self.likely.map(|it| it.manner));
            outcome.manner = manner.unwrap_or(Manner::Record);
        }
        // All the disks are how some formats name the winner of a game that wasn't played out.
        let is_token = outcome.manner != Manner::Record || ending == Some("record");
        if is_token && outcome.points == Some(outcome::whole(outcome.winner))
            || game.standing().tally.is_none()
        {
            outcome.points = None;
        }
        Ok(Some(outcome).filter(|&it| !outcome::adds_nothing(it, board)))
    }

    /// SGF's result if it is none, such as `Void`, or has a part of a disk, as after komi.
    pub fn other_margin(&self, game: &Game) -> Option<&str> {
        self.get(Part::Margin).filter(|&text| match figures(text) {
            Some(outcome) => outcome.points.is_none() && text.contains('.'),
            None => text == "Void" || outcome::of(game).is_none(),
        })
    }

    /// The words of the ending, if writing this result wouldn't bring them back.
    pub fn other_ending(&self, outcome: Option<Outcome>) -> Option<&str> {
        let own = MANNERS.iter().find(|it| Some(it.0) == outcome.map(|it| it.manner));
        self.get(Part::Ending)
            .filter(|&text| text != "board" && own.is_none_or(|it| text != it.1 && text != it.2))
    }
}

/// What one part says. A finished board gives a result, so nothing is lost where it can't be read.
fn read(
    part: Part,
    text: &str,
    game: &Game,
    board: Option<Outcome>,
) -> Result<Option<Outcome>, Fault> {
    let (outcome, is_meant) = match figures(text) {
        _ if part == Part::Mistyped => (None, true),
        None if text == "0" && part == Part::Margin => (outcome::of_margin(0.0), true),
        None => {
            let text = outcome::with_sides(text, game);
            let is_blank = matches!(
                text.as_str(),
                "" | "-" | "*" | "?" | "none" | "n/a" | "null" | "unfinished"
            );
            (
                outcome::read(&text),
                if part == Part::Winner { !is_blank } else { outcome::was_meant(&text) },
            )
        }
        outcome => (outcome, true),
    };
    let Some(outcome) = outcome else {
        let cause = "can't be read as a result, and the game is unfinished";
        let is_lost = is_meant && board.is_none() && part != Part::Closing;
        return if is_lost {
            Err(Fault::new(format!("{} {cause}", quote(text))))
        } else {
            Ok(None)
        };
    };
    let is_bare = outcome.manner == Manner::Record && text.starts_with(char::is_numeric);
    let is_tally = outcome.points.map(|it| it.map(u32::from)) == game.standing().tally;
    let is_overruled = match part {
        Part::Margin => outcome.points.is_some() && !text.contains(' '),
        Part::Line | Part::Closing => is_bare && outcome.points.is_some() && !is_tally,
        _ => false,
    };
    Ok(Some(outcome).filter(|_| board.is_none() || !is_overruled))
}

/// What two parts say together, unless they name different winners and nothing settles it.
fn joined(one: Outcome, other: Outcome, board: Option<Outcome>) -> Option<Outcome> {
    let has_manner = |it: Outcome| it.manner != Manner::Record;
    let (main, lesser) =
        if has_manner(other) && !has_manner(one) { (other, one) } else { (one, other) };
    // The side that is ahead may still lose on time.
    if main.winner == lesser.winner
        || has_manner(main) && !has_manner(lesser) && lesser.points.is_some()
    {
        return Some(Outcome { points: one.points.or(other.points), ..main });
    }
    board
        .map(|board| if !has_manner(main) && lesser.winner == board.winner { lesser } else { main })
}

fn conflict(one: Outcome, other: Outcome, part: Part) -> Fault {
    let [one, other] = [one, other].map(|it| outcome::in_figures(Some(it)));
    Fault::new(match part {
        Part::Closing => format!("the result is {one} before the moves, and {other} after them"),
        _ => format!("the result is given both as {one} and as {other}"),
    })
}
