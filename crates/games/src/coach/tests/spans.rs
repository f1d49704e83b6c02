//! Each span of the coach's words stands for what its text says.

use super::{ending, review, setup};
use crate::{GAMES, Place, Prose, Spot, State, Target};

/// What a reader takes a name for, worked out without the games' own lists.
fn place_named(name: &str) -> Place {
    let number = |word: &str| word.trim_end_matches(',').parse::<usize>().unwrap();
    let cell = |row, col| Place::Cell(Spot { row, col });
    match name.to_lowercase().split(' ').collect::<Vec<_>>()[..] {
        ["column", col, "row", row] => cell(6 - number(row), number(col) - 1),
        ["column", col] => Place::Column(number(col) - 1),
        ["row", row] => Place::Row(number(row)),
        ["cell", it] => cell((number(it) - 1) / 3, (number(it) - 1) % 3),
        [square] => cell(number(&square[1..]) - 1, usize::from(square.as_bytes()[0] - b'a')),
        _ => panic!("{name} is no place"),
    }
}

/// Checks words about a position, and counts their places and their moves.
fn check(prose: &Prose, before: &State, counts: &mut [usize; 2]) {
    let spans: Vec<_> = prose.paragraphs().into_iter().flat_map(|it| it.spans).collect();
    let whole: String = spans.iter().map(|it| it.0).collect();
    assert_eq!(whole.replace('\n', ""), prose.replace('\n', ""));
    for (text, target) in spans {
        match target {
            Some(Target::Place(place)) => {
                assert_eq!(*place, place_named(text), "{prose}");
                counts[0] += 1;
            }
            Some(Target::Line { from, moves, made }) => {
                assert_eq!(from, before);
                let (mut state, mut rest) = (from.clone(), text);
                for (index, mv) in moves.iter().enumerate() {
                    if index >= *made {
                        let names = [state.name(mv), mv.to_string()];
                        let found = names.iter().find_map(|name| rest.split_once(name));
                        rest = found.unwrap_or_else(|| panic!("{mv} in {text}")).1;
                    }
                    state = state.play(mv).unwrap();
                }
                counts[1] += 1;
            }
            None => {
                let is_square = |it: &[u8]| matches!(it, [b'a'..=b'h', b'1'..=b'8']);
                assert!(!text.as_bytes().windows(2).any(is_square), "{text} in {prose}");
            }
        }
    }
}

#[test]
fn each_span_of_a_review_stands_for_what_it_says() {
    for kind in GAMES {
        let mut counts = [0; 2];
        for seed in 0..4 {
            for it in review(&ending(kind.id, 16, seed)).mistakes() {
                let clues = it.clues().into_iter().map(|clue| clue.text);
                for prose in clues.chain([it.explanation(), it.fault()]) {
                    check(&prose, &it.before, &mut counts);
                }
            }
        }
        assert!(counts.iter().all(|&count| count >= 5), "{}: {counts:?}", kind.id);
    }
}

#[test]
fn nothing_is_read_into_a_string_and_rows_make_one_table() {
    let (state, text) = (setup("reversi").start(0).unwrap(), "é d3, ad3 d33\n  a1\n  b2\n\nc4");
    let shape = |prose: Prose| -> Vec<_> {
        let targets = |spans: Vec<(_, Option<_>)>| spans.iter().filter(|it| it.1.is_some()).count();
        prose.paragraphs().into_iter().map(|it| (it.is_table, targets(it.spans))).collect()
    };
    assert_eq!(shape(Prose::from(text)), [(false, 0); 4]);
    let own = Prose::from("h8 ") + Prose::about(&state, text);
    assert_eq!(shape(own), [(false, 1), (true, 2), (false, 1)]);
}
