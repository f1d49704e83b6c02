//! Results in words, such as `Ann wins on time`.

use parlour_games::{Game, Manner, Outcome, Side};

use crate::moves::squares_in;
use crate::outcome::{DRAW, figures, manner_in, of_margin};
use crate::strings::{has_figures, head, words};

/// What stands for each side in a result whose names have been [replaced](with_sides).
const SIDES: [&str; 2] = ["<first>", "<second>"];
const WINS: [&str; 3] = ["wins", "won", "win"];
const LOSES: [&str; 8] =
    ["loses", "lost", "resigns", "resigned", "forfeits", "forfeited", "timed", "ran"];
const DRAWS: [&str; 4] = ["draw", "drawn", "tie", "="];
const SMALL_WORDS: [&str; 9] = ["on", "by", "out", "of", "the", "game", "disks", "discs", "points"];

/// A result in small letters, with a sign in place of each name of a side or its player.
pub(crate) fn with_sides(text: &str, game: &Game) -> String {
    let spaced =
        |text: &str| format!(" {} ", words(text).collect::<Vec<_>>().join(" ").to_lowercase());
    let sides = Side::BOTH.map(|side| (spaced(game.side_name(side)), side));
    // A player called `White` or `1` must not change what the other words mean.
    let is_a_name = |name: &String| {
        name.contains(char::is_alphabetic)
            && !is_verb(name.trim())
            && sides.iter().all(|it| it.0 != *name)
    };
    let [first, second] =
        game.tags.names.each_ref().map(|it| it.as_deref().map(spaced).filter(is_a_name));
    let players = if first == second { [None, None] } else { [first, second] };
    let players =
        players.into_iter().zip(Side::BOTH).filter_map(|(name, side)| Some((name?, side)));
    let mut names: Vec<_> = players.chain(sides.clone()).collect();
    // One name may be a part of another.
    names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    let replace = |text: String, (name, side): &(String, Side)| {
        text.replace(name, &spaced(SIDES[side.index()]))
    };
    names.iter().fold(spaced(text), replace).trim().into()
}

/// Reads a result [with its sides](with_sides), such as `0-1 (time)`, `Black resigns`,
/// `White wins by 10` or `Black 21 - White 43`.
pub(crate) fn read(text: &str) -> Option<Outcome> {
    let words: Vec<_> = words(text).filter(|&word| word != "-").collect();
    let manner = manner_in(text);
    let outcome = match *words.as_slice() {
        _ if let Some(outcome) = figures(text) => outcome,
        ["+:-" | "+/-"] => Outcome::lost_by(Side::Second, Manner::Forfeit),
        ["-:+" | "-/+"] => Outcome::lost_by(Side::First, Manner::Forfeit),
        [draw, ref rest @ ..] if DRAWS.contains(&draw) => {
            (rest.is_empty() || rest[0] == "by" || rest[0] == "agreed").then_some(DRAW)?
        }
        [first, score, second] if [first, second] == SIDES => figures(score)?,
        [first, black, second, white] | [second, white, first, black]
            if [first, second] == SIDES =>
        {
            figures(&format!("{black}-{white}"))?
        }
        [score, ref remark @ ..] if let Some(outcome) = figures(score) => {
            // Some put the winner's disks first, so a remark that names a side must agree.
            let names_someone = remark.iter().any(|word| side(word).is_some())
                || outcome.points.is_some() && remark.iter().skip(1).any(|word| is_verb(word));
            match win(remark) {
                _ if !names_someone && !remark.iter().any(|word| has_figures(word)) => outcome,
                Some(said) if said.winner == outcome.winner => outcome,
                // The side that is ahead may still lose on time.
                Some(said) if manner.is_some() && outcome.points.is_some() => {
                    Outcome { points: outcome.points, ..said }
                }
                _ => return None,
            }
        }
        _ => win(&words)?,
    };
    Some(Outcome { manner: manner.unwrap_or(outcome.manner), ..outcome })
}

fn win(words: &[&str]) -> Option<Outcome> {
    let (winner, rest) = match *words {
        ["b" | "first"] => (Side::First, &[][..]),
        ["w" | "second"] => (Side::Second, &[][..]),
        [name] => (side(name)?, &[][..]),
        [name, verb, ref rest @ ..] if WINS.contains(&verb) => (side(name)?, rest),
        [name, verb, ref rest @ ..] if LOSES.contains(&verb) => (!side(name)?, rest),
        _ => return None,
    };
    let [more, fewer] = match *rest {
        ["by", margin, ..] if has_figures(margin) => {
            of_margin(margin.parse::<u8>().ok()?.into())?.points?
        }
        // The winner is named, so the disks may come in either order.
        [score, ..]
            if has_figures(score)
                && let Some([one, other]) = figures(score)?.points =>
        {
            (one != other).then_some([one.max(other), one.min(other)])?
        }
        _ => return Some(Outcome::lost_by(!winner, Manner::Record)),
    };
    Some(Outcome::by_points(if winner == Side::First { [more, fewer] } else { [fewer, more] }))
}

/// Whether text that can't be [read] was meant to give a result, unlike `*` or `adjourned`.
pub(crate) fn was_meant(text: &str) -> bool {
    // Edax gives an unfinished game a margin of 127.
    let is_margin = matches!(text.split_once('+'), Some(("b" | "w", by)) if by != "127");
    // A bare number may be disks or a margin, for either side. 0 and -1 often mean "unknown".
    let is_number = matches!(text.parse(), Ok(-64.0..-1.0 | 1.0..=64.0f32));
    let sides = text.split_once(['-', ':', '–']).filter(|(black, _)| !black.is_empty());
    let is_turn = text.ends_with("to move") || text.ends_with("to play");
    let names_a_side = words(text).any(|word| side(word).is_some()) && !is_turn;
    let is_score = sides.is_some() && has_figures(text) && text != "0-0";
    is_margin || is_number || is_score || names_a_side || words(text).skip(1).any(is_verb)
}

/// Whether the end of a line is a result and nothing else, unlike `Black wins a corner`. Figures
/// aren't if they may be a time, the disks on the board, or a mistyped square such as `B+4`.
pub(crate) fn is_closing(text: &str) -> bool {
    let is_sure = |word: &str| match (figures(word), word.as_bytes()) {
        (None, _) | (_, [b'B', b'+', b'1'..=b'8']) => false,
        (Some(_), [b'B' | b'W', ..]) => true,
        (Some(it), _) => {
            word.contains('-') && it.points.is_none_or(|[black, white]| black + white == 64)
        }
    };
    let Some(first) = words(text).next() else { return false };
    let lower = text.to_ascii_lowercase();
    let words: Vec<_> = words(&lower).collect();
    let is_plain = |word: &&str| {
        SMALL_WORDS.contains(word)
            || is_verb(word)
            || manner_in(word).is_some()
            || word.starts_with(char::is_numeric)
    };
    // A name may have several words.
    let is_no_move = |word: &&&str| {
        figures(word).is_some()
            || !word.starts_with(char::is_numeric) && squares_in(head(word, 2)).next().is_none()
    };
    let verb = words
        .iter()
        .take(5)
        .take_while(is_no_move)
        .position(|word| is_verb(word))
        .filter(|&at| at > 0);
    let is_whole = is_sure(first)
        || DRAWS[..2].contains(&words[0])
        || figures(first).is_some() && manner_in(text).is_some();
    is_sure(text)
        || verb.or(is_whole.then_some(1)).is_some_and(|at| words[at..].iter().all(is_plain))
}

fn side(word: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| SIDES[side.index()] == word)
}

fn is_verb(word: &str) -> bool {
    WINS.contains(&word) || LOSES.contains(&word)
}
