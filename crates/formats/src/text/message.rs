//! Finding where the moves begin in a line that may also hold a title, a name or a remark.

use parlour_reversi::Position;

use super::Line;
use super::ahead::Ahead;
use super::draft::Draft;
use super::words::{self, Kind, Word};
use crate::moves::{SURELY_MOVES, all_legal, legal, opens};

/// The words from the first that is meant as a move. `game` is the one that they may go on with.
pub fn find_moves<'w>(
    words: &'w [Word],
    line: &Line,
    game: Option<&Draft>,
    after_gap: bool,
) -> Option<&'w [Word]> {
    let has_prose = words.iter().any(Word::is_prose);
    let has_square = words::squares(words, line.text).next().is_some();
    if has_square && !has_prose {
        return Some(without_labels(words, line, game));
    }
    let game = game.filter(|game| !game.is_over());
    // The game that a line with nothing between them would be a part of.
    let adjoining = game.filter(|game| {
        game.lines > 0 && (!after_gap || game.spaced || game.lines == 1 && game.widest == 1)
    });
    // Under tags, what has a number is meant as a move, if perhaps of another game.
    let is_meant = matches!(
        words,
        [Word { kind: Kind::Label(1), .. }, Word { kind: Kind::Number(_) | Kind::Short, .. }, ..]
    );
    if is_meant && game.is_some_and(|game| game.strict && game.lines == 0) {
        return Some(words);
    } else if !has_prose {
        // A line break in the place of a square's letter leaves a gap too.
        let adjoining = adjoining
            .or(game
                .filter(|game| game.widest <= game.lines.min(2) && !game.headed && is_row(words)));
        return is_damaged_move(words, line, adjoining).then_some(words);
    }
    if adjoining.is_some() && words::is_resignation(words, line.text) {
        return Some(words);
    }
    let is_numbered = matches!(words[0].kind, Kind::Label(_));
    if game.is_some_and(|game| {
        game.strict && game.record.is_ok() && (game.lines > 0 && has_square || is_numbered)
    }) {
        return Some(words);
    }
    // Where each line is a move or two, such a line may have a remark.
    let leads = matches!(words[usize::from(is_numbered)].kind, Kind::Move(_) | Kind::Broken);
    let fits_layout = match adjoining {
        Some(game) => {
            game.widest <= 2
                && (leads && (game.lines > 1 || game.widest == 1)
                    || game.sides > 0 && has_square && words.len() <= 4)
        }
        None => leads && Ahead::new(line.rest).lacks_a_start(),
    };
    if fits_layout {
        return Some(words);
    }
    // As in `f5 hello d6`: a game with a bad word after its first move is no remark.
    let legal_moves = legal(Position::START, words::squares(words, line.text));
    if words[0].square().is_some_and(opens) && legal_moves >= 2 {
        return Some(words);
    }
    let current = game.and_then(Draft::position);
    let mut at = 0;
    for run in words.split(Word::is_prose) {
        let squares = || words::squares(run, line.text);
        let count = squares().count();
        let run_on = without_labels(run, line, game);
        let starts = words::squares(run_on, line.text).next().is_some_and(opens);
        if count >= SURELY_MOVES
            || count >= 2 && (starts || at == 0)
            || count == 1 && is_numbered && at == 0
        {
            return Some(&words[at + run.len() - run_on.len()..]);
        } else if (count >= 2 || is_numbered) && current.is_some_and(|it| legal(it, squares()) > 0)
        {
            // Either the game goes on after a bad word or this is a remark: don't guess.
            return Some(words);
        }
        at += run.len() + 1;
    }
    let at = square_in_a_cell(words, line.text)?;
    let goes_on = game.is_some_and(|game| game.widest == 1);
    (goes_on || words[at].square().is_some_and(opens)).then_some(&words[at..])
}

/// Which word of a row such as `45366;Ann;Bob;f5` is a square with a cell to itself.
fn square_in_a_cell(words: &[Word], line: &str) -> Option<usize> {
    let is_numbered = words[0].start == 0 && matches!(words[0].kind, Kind::Number(_) | Kind::Value);
    let is_cell =
        |word: &Word| line.split([';', ',', '\t']).any(|cell| cell.trim() == word.text(line));
    let at = words.iter().position(|word| word.square().is_some())?;
    (is_numbered && is_cell(&words[at])).then_some(at)
}

/// Whether a line with neither squares nor prose stands where a move should.
fn is_damaged_move(words: &[Word], line: &Line, game: Option<&Draft>) -> bool {
    let has = |test: fn(Kind) -> bool| words.iter().any(|word| test(word.kind));
    let is_broken = has(|kind| kind == Kind::Broken);
    let is_letters = has(|kind| matches!(kind, Kind::Short | Kind::Side(_)));
    let is_digits =
        has(|kind| matches!(kind, Kind::Number(_) | Kind::Signed | Kind::Decimal(_) | Kind::Grade));
    if has(|kind| matches!(kind, Kind::Move(_))) {
        return game.is_some() || words.len() == 1 && line.rest.is_empty();
    } else if has(|kind| kind == Kind::MaybePass)
        && game.and_then(Draft::position).is_some_and(Position::must_pass)
    {
        return true;
    } else if words.len() > 4 || !(is_broken || is_letters || is_digits) {
        return false;
    }
    let ahead = Ahead::new(line.rest);
    let is_greeting = words.iter().all(|word| {
        word.end - word.start > 1
            && (words::is_short_word(word.text(line.text)) || matches!(word.kind, Kind::Side(_)))
    });
    match game {
        None => {
            ahead.lacks_a_start()
                || is_broken && ahead.lines == 0 && line.rest.trim_ascii().is_empty()
        }
        Some(game) if game.widest <= 2 && game.lines > 1 => true,
        // In a list of games, this is the heading of the next.
        Some(game) if game.lines == 1 && ahead.lines > 0 && ahead.is_list() => {
            is_broken || is_row(words) && !game.headed && game.widest > SURELY_MOVES
        }
        Some(game) => words.len() <= 2 && !is_greeting || game.widest == 1 || game.number > 0,
    }
}

fn is_row(words: &[Word]) -> bool {
    matches!(words, [Word { kind: Kind::Number(1..=8), .. }])
}

/// Leaves out names such as `A1` before a game that is run together, as in `A1,f5d6c3`.
fn without_labels<'w>(words: &'w [Word], line: &Line, game: Option<&Draft>) -> &'w [Word] {
    let is_run = |at: usize| {
        words
            .get(at..at + 3)
            .is_some_and(|it| words::ends_with_run(&it[..2]) && words::ends_with_run(it))
    };
    let Some(at) = (0..words.len().min(4)).find(|&at| is_run(at)).filter(|&at| at > 0) else {
        return words;
    };
    let fits = |position, words| {
        let squares: Vec<_> = words::squares(words, line.text).take(SURELY_MOVES + 1).collect();
        all_legal(position, &squares)
    };
    let labels = &words[..at];
    let are_labels = labels.iter().any(Word::is_move)
        && !labels.windows(2).any(words::ends_with_run)
        && fits(Position::START, &words[at..])
        && !fits(Position::START, words)
        && !game.and_then(Draft::position).is_some_and(|position| fits(position, words));
    if are_labels { &words[at..] } else { words }
}

/// Leaves out what comes before a game's first move, such as `12`, `R2` or `Al`. None of it can be
/// a lost move, for no second move is legal as a first.
pub fn from_first_move<'w>(words: &'w [Word], line: &str) -> &'w [Word] {
    let first =
        words.iter().position(|it| it.is_move() || words::squares(&[*it], line).next().is_some());
    let Some(at) = first.filter(|&at| words[at].square().is_some_and(opens)) else { return words };
    let is_layout =
        |word: &&Word| matches!(word.kind, Kind::Label(_) | Kind::Number(1) | Kind::Side(_));
    let kept = words[..at].iter().rev().take(2).take_while(is_layout).count();
    let kept = if words.get(at..at + 3).is_some_and(words::ends_with_run) { 0 } else { kept };
    &words[at - kept..]
}
