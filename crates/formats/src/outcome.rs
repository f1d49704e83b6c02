//! Results as figures, and the names of the manners in which a game ends.

use parlour_games::{Game, Manner, Outcome, Side, Standing};

use crate::strings::words;

pub(crate) const DRAW: Outcome = Outcome { winner: None, manner: Manner::Record, points: None };

/// A game's result as a record gives it: the one that was declared, or else that of a finished board.
pub(crate) fn of(game: &Game) -> Option<Outcome> {
    let board = of_board(game.standing());
    let is_news = |it: &Outcome| !adds_nothing(*it, board);
    game.declared().filter(is_news).or(board)
}

/// The disks that each side gets for a game of Reversi, if it has a result. Where a record names
/// only the winner, that is all 64.
pub fn disks_of(game: &Game) -> Option<[u8; 2]> {
    let outcome = of(game)?;
    Some(fitting_points(outcome).unwrap_or_else(|| whole(outcome.winner)))
}

/// The points of a result, unless they favour its loser.
pub(crate) fn fitting_points(outcome: Outcome) -> Option<[u8; 2]> {
    outcome.points.filter(|&points| Outcome::by_points(points).winner == outcome.winner)
}

/// What a tournament scores for a game that wasn't played out.
pub(crate) fn whole(winner: Option<Side>) -> [u8; 2] {
    Side::BOTH.map(|side| winner.map_or(32, |winner| 64 * u8::from(winner == side)))
}

/// The result of a finished board, with any empty squares going to the winner.
pub(crate) fn of_board(board: Standing) -> Option<Outcome> {
    let outcome = Outcome { manner: Manner::Record, ..Outcome::of_board(board.status)? };
    let Some([black, white]) = board.tally.map(|it| it.map(|disks| disks as f32)) else {
        return Some(outcome);
    };
    let empties = if black == white { 0.0 } else { (64.0 - black - white).copysign(black - white) };
    of_margin(black - white + empties)
}

/// Whether a result says only what the board's does.
pub(crate) fn adds_nothing(outcome: Outcome, board: Option<Outcome>) -> bool {
    let is_plain = matches!(outcome.manner, Manner::Board | Manner::Record);
    board.is_some_and(|board| {
        is_plain
            && outcome.winner == board.winner
            && outcome.points.or(board.points) == board.points
    })
}

pub(crate) fn of_margin(margin: f32) -> Option<Outcome> {
    let margin = Some(margin.round()).filter(|it| it.abs() <= 64.0)? as i32;
    let black = (64 + margin) / 2;
    Some(Outcome::by_points([black as u8, (black - margin) as u8]))
}

pub(crate) fn margin([black, white]: [u8; 2]) -> i32 {
    i32::from(black) - i32::from(white)
}

/// A result as PGN gives it: `21-43`, `0-1`, `1/2-1/2`, or `*` for none.
pub(crate) fn in_figures(outcome: Option<Outcome>) -> String {
    match (outcome.and_then(fitting_points), outcome.map(|it| it.winner)) {
        (Some([black, white]), _) => format!("{black}-{white}"),
        (_, Some(winner)) => winner.map_or("1/2-1/2", |side| ["1-0", "0-1"][side.index()]).into(),
        (_, None) => "*".into(),
    }
}

/// Reads `21-43`, `0-1`, `1/2-1/2`, `W+22` or `W+R`.
pub(crate) fn figures(text: &str) -> Option<Outcome> {
    if matches!(text, "1/2-1/2" | "½-½" | "0.5-0.5") {
        return Some(DRAW);
    } else if let Some((letter @ ("B" | "b" | "W" | "w"), how)) = text.split_once('+') {
        let winner = if letter.eq_ignore_ascii_case("b") { Side::First } else { Side::Second };
        let manner = match how.to_ascii_lowercase().as_str() {
            // Komi is in such a margin, so it doesn't give the disks.
            _ if how.parse::<f32>().is_ok_and(|it| it.fract() > 0.0) => Manner::Record,
            _ if let Ok(margin) = how.parse::<f32>() => {
                return of_margin(if winner == Side::First { margin } else { -margin });
            }
            "" => Manner::Record,
            "r" | "res" => Manner::Resignation,
            "t" => Manner::Time,
            "f" => Manner::Forfeit,
            word => manner_in(word)?,
        };
        return Some(Outcome::lost_by(!winner, manner));
    }
    let (black, white) = text.split_once(['-', ':', '–'])?;
    let points: [u8; 2] = [black.trim().parse().ok()?, white.trim().parse().ok()?];
    match points[0].saturating_add(points[1]) {
        1 => Some(Outcome { points: None, ..Outcome::by_points(points) }),
        2..=64 => Some(Outcome::by_points(points)),
        // Where both sides forfeited, it is no draw.
        _ => None,
    }
}

/// The manner that some words name, if any.
pub(crate) fn manner_in(text: &str) -> Option<Manner> {
    let has = |test: fn(&str) -> bool| words(text).any(|word| test(&word.to_ascii_lowercase()));
    let named = [
        (
            Manner::Time,
            has(|word| matches!(word, "time" | "timed" | "timeout" | "timeup" | "time-out")),
        ),
        (Manner::Resignation, has(|word| word.starts_with("resign"))),
        (Manner::Forfeit, has(|word| word.starts_with("forfeit"))),
        (Manner::Agreement, has(|word| word.starts_with("agree"))),
    ];
    named.into_iter().find(|it| it.1).map(|it| it.0)
}

/// A manner as `ending` spells it in our JSON and CSV.
pub(crate) fn as_ending(manner: Manner) -> Option<&'static str> {
    match manner {
        Manner::Time => Some("time"),
        Manner::Resignation => Some("resignation"),
        Manner::Forfeit => Some("forfeit"),
        Manner::Agreement => Some("agreement"),
        Manner::Record => Some("record"),
        Manner::Board => None,
    }
}

/// The same for PGN's `Termination`.
pub(crate) fn as_termination(manner: Manner) -> Option<&'static str> {
    match manner {
        Manner::Time => Some("time forfeit"),
        Manner::Record => None,
        _ => as_ending(manner),
    }
}
