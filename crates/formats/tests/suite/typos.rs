//! One character of a real game is changed, in any layout. The result must be the same game, an
//! error that names the place, or a legal game that the text now really spells.

use parlour_reversi::{Color, Move, Position};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::*;

/// Tournament games, with and without passes.
const GAMES: [&str; 5] = [
    "f5d6c5f4e3d3e6g5c6f3d2c4c3e7f7c7f6d7c8b5g6g4e2f2b6f8h4h3h6g3h5b4h2b3f1c1a5e1d1g1a4a3a2a7b2d8e8b8a6a1b1c2h1g2b7h7h8a8g7g8",
    "f5d6c5f4e3d3e6g5c6f3g4f6c4c3d2c2f2e2g3e7h6f1b3h3h4d7d1e1c1b1c7b4a4a5a6b6b5d8h2a2a3a7g6h5g2b2f7f8e8h1g1g7a1h7a8b7c8b8g8h8",
    "f5f6e6f4g3f3g4h3e3h4g5d7g6f2e2d3f1d1e1g1h5h6e7d2f7f8c8e8c3b3c4b4g2c6a4d6a3h1g8c2c1b2d8c7b6a6c5a5b5a2h2g7a1b1h8h7a7b7b8",
    "f5d6c4d3c3f4f3e3e6c5f6g5h4e7c6f7g8f2g1e2f8h6f1d1d2d8d7c8c7b8g4c1c2h3g6h5g3h2g2b5a5h1b6h7b7a8a7a6g7e8h8a4b4e1b3a3b1",
    "f5d6c3d3c4f4e3f3g4e2d2g3e6b4f2c2c5f1c6g6f6d7e1d1h3g1a3a5a4a2b3e7e8g7h8g2h7d8f8g8f7h6c1b1h1h2a1b2h5h4g5b6a7b5b7c7c8b8a6a8",
];
const TYPED: &str = "abcdefghABFHiloprswxzW0123456789  ,,..--+;:/()[]{}\"#$?!\n\té";

type Layout = fn(&Game) -> String;

/// The moves in lines of `per_line`, each written by `cell` from its number, side and square.
fn lay_out(record: &Game, per_line: usize, cell: fn(usize, Color, Move) -> String) -> String {
    let sides = [Color::Black, Color::White].into_iter().cycle();
    let line = record.transcript();
    let played = sides.zip(line.moves()).filter(|(_, mv)| **mv != Move::Pass);
    let cells: Vec<_> = (1..).zip(played).map(|(n, (side, mv))| cell(n, side, *mv)).collect();
    let lines = cells.chunks(per_line).map(|line| line.concat().trim_end().to_owned() + "\n");
    lines.collect()
}

fn paired(number: usize, _: Color, mv: Move) -> String {
    if number % 2 == 1 { format!("{}. {mv} ", number / 2 + 1) } else { format!("{mv} ") }
}

fn as_file(record: &Game, format: Format) -> String {
    write(std::slice::from_ref(record), format)
}

const LAYOUTS: &[(&str, Layout)] = &[
    ("unbroken", |it| moves(it) + "\n"),
    ("capitals", |it| moves(it).to_uppercase() + "\n"),
    ("spaces", |it| lay_out(it, 60, |_, _, mv| format!("{mv} "))),
    ("commas", |it| lay_out(it, 60, |_, _, mv| format!("{mv}, "))),
    ("bare commas", |it| {
        lay_out(it, 60, |n, _, mv| format!("{}{mv}", if n > 1 { "," } else { "" }))
    }),
    ("dashes", |it| lay_out(it, 60, |n, _, mv| format!("{}{mv}", if n > 1 { "-" } else { "" }))),
    ("a move a line", |it| lay_out(it, 1, |_, _, mv| mv.to_string()) + "\n"),
    ("a pair a line", |it| lay_out(it, 2, |_, _, mv| format!("{mv} ")) + "\n"),
    ("a run of two a line", |it| lay_out(it, 2, |_, _, mv| mv.to_string()) + "\n"),
    ("ten a line", |it| lay_out(it, 10, |_, _, mv| format!("{mv} ")) + "\n"),
    ("wrapped", |it| lay_out(it, 40, |_, _, mv| mv.to_string()) + "\n"),
    ("numbered pairs", |it| lay_out(it, 2, paired)),
    ("numbered pairs, wrapped", |it| lay_out(it, 15, paired)),
    ("numbered moves", |it| lay_out(it, 1, |n, _, mv| format!("{n}. {mv}"))),
    ("tight numbers", |it| lay_out(it, 60, |n, _, mv| format!("{n}.{mv} "))),
    ("bare numbers", |it| lay_out(it, 1, |n, _, mv| format!("{n} {mv}")) + "\n"),
    ("sides", |it| lay_out(it, 1, |n, side, mv| format!("{n}. {side} {mv}"))),
    ("message", |it| format!("Sent from my phone\n\nMoves: {}\n\nAnn v Bea\n", moves(it))),
    ("link", |it| format!("https://example.org/?moves={}\n", moves(it))),
    ("PGN", |it| as_file(it, Format::Pgn)),
    ("GGF", |it| as_file(it, Format::Ggf)),
    ("SGF", |it| as_file(it, Format::Sgf)),
    ("JSON", |it| as_file(it, Format::Json)),
    ("JSON moves", |it| {
        format!(
            "[{}]\n",
            lay_out(it, 60, |_, _, mv| format!("\"{mv}\",")).trim_end_matches([',', '\n'])
        )
    }),
    ("CSV", |it| format!("black,moves,white\nAnn,{},Bea\n", moves(it))),
    ("CSV, a move a row", |it| {
        "no,player,move\n".to_owned() + &lay_out(it, 1, |n, _, mv| format!("{n},Ann,{mv}"))
    }),
];

/// Every letter and digit that is a square, in order.
fn spelt(text: &str) -> String {
    let text = text.to_ascii_lowercase();
    let squares = text.as_bytes().windows(2).filter(|it| matches!(it, [b'a'..=b'h', b'1'..=b'8']));
    String::from_utf8(squares.flatten().copied().collect()).unwrap()
}

/// Changes, adds, drops or swaps a character, and returns the text and the line of the change.
fn mistype(text: &str, random: &mut ChaCha8Rng) -> (String, usize) {
    let mut chars: Vec<_> = text.chars().collect();
    let typed = *TYPED.chars().collect::<Vec<_>>().choose(random).unwrap();
    // The first moves and the last are where a game is most easily split or cut short.
    let len = text.trim_end().len();
    let at = match random.random_range(0..4) {
        0 => random.random_range(0..12),
        1 => len - random.random_range(1..12),
        _ => random.random_range(0..len),
    };
    let line = 1 + chars[..at].iter().filter(|&&c| c == '\n').count();
    match random.random_range(0..6) {
        0 => _ = chars.remove(at),
        1 => chars.insert(at, typed),
        2 if chars[at..=at + 1].iter().all(char::is_ascii_alphanumeric) => chars.swap(at, at + 1),
        _ => chars[at] = typed,
    }
    (chars.into_iter().collect(), line)
}

/// Whether a change made a comment or a grade of the last moves, which the text then really says.
fn is_annotation(text: &str) -> bool {
    text.lines().any(|line| line.starts_with('#') && !line[1..].starts_with(char::is_numeric))
        || text.contains(" $") && text.starts_with(['1', '['])
}

#[test]
fn one_typo_never_gives_a_shorter_a_merged_or_an_extra_game() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // Set TYPOS to try more changes in each layout.
    let rounds = std::env::var("TYPOS").map_or(500, |rounds| rounds.parse().unwrap());
    let mut wrong = Vec::new();
    for (name, layout) in LAYOUTS {
        let before = wrong.len();
        for _ in 0..rounds {
            let [first, game, last] = GAMES.sample_array(&mut random).unwrap();
            let clean = layout(&game.one_game().unwrap());
            let (text, line) = mistype(&clean, &mut random);
            if is_annotation(&text) {
                continue;
            }
            let has_neighbours = random.random_bool(0.5);
            let [above, below] = [first, last].map(|it| {
                if has_neighbours { layout(&it.one_game().unwrap()) } else { String::new() }
            });
            let mut games = read(format!("{above}{text}{below}"));
            let is = |found: Option<&Result<Game, String>>, game: &str| matches!(found, Some(Ok(it)) if moves(it) == game);
            let mut is_right = !has_neighbours
                || games.len() >= 3 && is(games.first(), first) && is(games.last(), last);
            if has_neighbours && is_right {
                games = games[1..games.len() - 1].to_vec();
            }
            let line = line + above.lines().count();
            // A wrong square may be legal, so that only a later move fails.
            let is_legal_typo = spelt(&text).len() >= spelt(&clean).len();
            let names_the_place = |error: &String| {
                let named =
                    error.strip_prefix("line ").and_then(|it| it.split(':').next()?.parse().ok());
                named.is_some_and(|named: usize| {
                    named.abs_diff(line) <= 1 || is_legal_typo && named > line
                })
            };
            let found: Vec<_> = games.iter().flatten().collect();
            is_right &= match found[..] {
                [] => games[0].as_ref().is_err_and(names_the_place),
                [record] => {
                    let is_spelt =
                        moves(record).len() >= game.len() && spelt(&text).contains(&moves(record));
                    let is_set_up = record.transcript().start() != Position::START
                        && record.transcript().moves().len() >= game.len() / 2;
                    moves(record) == game || is_spelt || is_set_up
                }
                _ => false,
            };
            if !is_right && wrong.len() < before + 3 {
                let outline: Vec<_> =
                    games.iter().map(|it| it.as_ref().map(|it| moves(it).len() / 2)).collect();
                let at = text.bytes().zip(clean.bytes()).take_while(|(a, b)| a == b).count();
                let near: String = text.chars().skip(at.saturating_sub(12)).take(24).collect();
                wrong.push(format!("{name}, line {line}: {near:?} gives {outline:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
