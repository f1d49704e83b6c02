//! The one result that all the parts of a record come to, in whichever format.

use parlour_games::{Game, Manner, Outcome, Side, quote};

use crate::error::Fault;
use crate::outcome::{self, as_ending, as_termination, figures, manner_in};
use crate::strings::{EMPHASIS, has_figures};
use crate::transcript::has_moves;
use crate::verdict;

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
    /// A cell such as `1`, which doesn't say whose it is, and so is never read.
    Number,
    /// The points alone.
    Score,
    /// Those of one side.
    Disks(Side),
    /// The manner, and perhaps the winner too.
    Ending,
    /// A value that was meant to give the result, and doesn't.
    Mistyped,
}

/// Words which say that there is no result.
const NO_RESULT: [&str; 10] =
    ["", "-", "*", "?", "0-0", "none", "n/a", "null", "unfinished", "adjourned"];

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
        let disks = self.by_disks(game, board)?;
        let score = self.get(Part::Score).and_then(figures).or(disks);
        let ending = self.get(Part::Ending);
        let in_ending = ending.and_then(|text| verdict::read(&verdict::with_sides(text, game)));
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
        // The side that is ahead may still lose on time, and a finished board settles any doubt.
        if let Some(disks) = disks.filter(|_| outcome.manner == Manner::Record && board.is_none()) {
            let count =
                |it: Outcome| it.points.filter(|&points| points != outcome::whole(it.winner));
            let counts = count(outcome).zip(count(disks));
            if outcome.winner != disks.winner || counts.is_some_and(|(one, other)| one != other) {
                return Err(conflict(found.unwrap_or(outcome), disks, Part::Score));
            }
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

    /// The result that the sides' own counts give. Where only one has a count, the other has the rest.
    fn by_disks(&self, game: &Game, board: Option<Outcome>) -> Result<Option<Outcome>, Fault> {
        let texts = Side::BOTH.map(|side| self.get(Part::Disks(side)).filter(|it| has_figures(it)));
        let given = || texts.into_iter().flatten();
        // A number with a sign is an evaluation, or stands for no count.
        if given().next().is_none() || given().any(|it| it.starts_with(['+', '-'])) {
            return Ok(None);
        }
        let Some(tally) = game.standing().tally else { return Ok(None) };
        let unread = |text: &str| read(Part::Mistyped, text, game, board);
        let mut counts = [None; 2];
        for (count, text) in counts.iter_mut().zip(texts) {
            let Some(text) = text else { continue };
            let Ok(number) = text.parse::<f32>() else { return unread(text) };
            *count = Some(number);
        }
        // What is on the board says nothing of how an unfinished game would end.
        if counts.iter().zip(tally).all(|(count, disks)| count.is_none_or(|it| it == disks as f32))
        {
            return Ok(board.map(|_| Outcome::by_points(tally.map(|disks| disks as u8))));
        }
        let rest = 64.0 - counts.iter().flatten().sum::<f32>();
        let [black, white] = counts.map(|count| count.unwrap_or(rest));
        match figures(&format!("{black}-{white}")) {
            None if black + white != 0.0 => unread(&given().collect::<Vec<_>>().join("-")),
            outcome => Ok(outcome),
        }
    }

    /// A warning, if a game has been left with no result although its record says something of one.
    pub fn unread(&self, game: &Game) -> Option<String> {
        // Beside a board with no moves, words such as `Red to play and win` are a task.
        let closing = self.get(Part::Closing).filter(|_| has_moves(game));
        let text = [Part::Result, Part::Number, Part::Line].into_iter().find_map(|it| self.get(it));
        let text = text.or(closing).filter(|_| outcome::of(game).is_none())?;
        let is_said = text.contains(char::is_alphanumeric)
            && !NO_RESULT.iter().any(|it| text.eq_ignore_ascii_case(it));
        is_said.then(|| format!("{} doesn't say who won, so the game has no result", quote(text)))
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
        let manner = outcome.map(|it| it.manner);
        let own = [Some("board"), manner.and_then(as_ending), manner.and_then(as_termination)];
        self.get(Part::Ending).filter(|&text| !own.contains(&Some(text)))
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
            let text = verdict::with_sides(text, game);
            let is_blank = NO_RESULT.contains(&text.as_str());
            (
                verdict::read(&text),
                if part == Part::Winner { !is_blank } else { verdict::was_meant(&text) },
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
    let is_bare = outcome.manner == Manner::Record
        && text.trim_start_matches(EMPHASIS).starts_with(char::is_numeric);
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
