//! Whether a line of moves goes on with the game before it, or begins another.
//!
//! The rules mostly tell, since few runs of moves are legal both from the start and after the
//! line before. A typo spoils that, so the evidence that survives one counts too: which reading
//! one change would mend, whether squares come twice, and how the next lines are laid out.

use arrayvec::ArrayVec;
use parlour_reversi::{Position, Square};

use super::Line;
use super::ahead::Ahead;
use super::draft::Draft;
use super::words::{self, Kind, Word};
use crate::moves::{Fit, SURELY_MOVES, fit, legal, opens};

/// `words` are the line's from its first move on. `after_gap` is whether a blank line or a title
/// came before them.
pub fn begins_game(game: &Draft, words: &[Word], line: &Line, after_gap: bool) -> bool {
    let run = words.split(Word::is_prose).next().unwrap_or(words);
    let is_titled = line.text[..words[0].start].contains(char::is_alphabetic);
    let number = match words[0].kind {
        Kind::Label(number) if !is_titled => number,
        Kind::Number(number) if !is_titled && game.number > 0 => number,
        _ => 0,
    };
    let is_next = number.wrapping_sub(game.number) <= 2;
    let opens_again =
        || run.iter().find_map(Word::square).is_some_and(|it| game.named.contains(it) && opens(it));
    let counts_on = number > 1 && (is_next && !opens_again() || !game.is_over());
    let is_pair = run.len() <= 3 && !(game.number == 0 && game.widest > 2);
    // `1... d6` takes a game up again after a comment or a side line.
    let resumes = line.text.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with("...");
    if game.lines == 0 || counts_on && is_pair || resumes && number > 0 && game.strict {
        return false;
    }
    let is_over = game.is_over();
    if is_over
        && game.lines == 1
        && !game.strict
        && number <= 1
        && run.first().is_some_and(|word| word.square().is_some())
    {
        return true;
    }
    let own: ArrayVec<Square, 10> = words::squares(run, line.text).take(10).collect();
    if own.is_empty() && !run.iter().any(|word| matches!(word.kind, Kind::Broken | Kind::Short)) {
        return is_over && !run.iter().any(Word::is_move);
    }
    let repeats =
        |squares: &[Square]| squares.iter().filter(|&&it| game.named.contains(it)).count();
    let playable = |from: Option<Position>, squares: &[Square]| {
        from.map_or(0, |position| legal(position, squares.iter().copied()))
    };
    let (as_new, as_more) =
        (playable(Some(Position::START), &own), playable(game.position(), &own));
    let apart = number == 1 || after_gap && !game.spaced;
    let alone = game.lines == 1 && !game.strict;
    if as_new > as_more
        && (as_new >= SURELY_MOVES && (alone || apart)
            || as_new >= 2 && alone && repeats(&own[..as_new]) >= 2)
    {
        return true;
    }
    let numbered_on =
        counts_on && (own.len() <= 2 || run[1..].iter().any(|it| it.number().is_some()));
    if numbered_on || as_more == own.len() && as_more > as_new {
        return false;
    }
    if is_over {
        return alone || apart || repeats(&own) > 0 || as_new > 0;
    }

    let ahead = Ahead::new(line.rest);
    let listed = alone && ahead.is_list();
    if own.is_empty() {
        return listed && ahead.lines > 0 || apart && ahead.lacks_a_start();
    }
    let far = ahead.after(&own);
    if far.len() > own.len() && number != 1 && playable(game.position(), &far) == far.len() {
        return false;
    }
    let squares = if listed { &own[..] } else { &far[..] };
    // One typo makes at most one square come twice.
    let starts_over = repeats(squares) >= 2;
    if !listed && !apart {
        return starts_over && playable(Some(Position::START), squares) >= SURELY_MOVES;
    }
    let new = fit(Position::START, squares);
    let more = game.position().map_or(Fit::Poor, |position| fit(position, squares));
    let unbroken =
        line.text.len() > 2 && line.text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if new != more {
        new < more
            && (new == Fit::Whole
                || starts_over
                || game.named.len() < 20
                || squares.len() >= SURELY_MOVES)
    } else if new == Fit::Whole {
        number == 1
            || apart && (alone || own.len() > 2 || unbroken && game.number > 0)
            || listed && unbroken
    } else {
        // Many squares that are all still free are the rest of the game.
        let is_short = squares.len() < SURELY_MOVES && game.named.len() < 10;
        starts_over || is_short && listed && (apart || unbroken || ahead.lines > 0)
    }
}
