use parlour_reversi::{Color, Move, Position, Squares};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::*;

fn play_out(start: Position, choices: Vec<Index>) -> Game {
    let mut record = Transcript::new(start);
    for choice in choices {
        let squares: Vec<_> = record.position().after_forced_pass().moves().collect();
        if !squares.is_empty() {
            record.play(Move::Place(*choice.get(&squares))).unwrap();
        }
    }
    record.to_game()
}

fn game(len: std::ops::Range<usize>) -> impl Strategy<Value = Game> {
    prop::collection::vec(any::<Index>(), len)
        .prop_map(|choices| play_out(Position::START, choices))
}

/// A named game from the usual start or from any board.
fn any_game() -> impl Strategy<Value = Game> {
    let set_up = any::<(u64, u64, bool)>().prop_map(|(black, white, first)| {
        let to_move = if first { Color::Black } else { Color::White };
        Position::new(Squares(black & !white), Squares(white & !black), to_move).unwrap()
    });
    let start = prop_oneof![Just(Position::START), set_up];
    let choices = prop::collection::vec(any::<Index>(), 5..70);
    (start, choices, r#"A[ -~é“”\\"\[\]]{0,8}[!-~]"#).prop_map(|(start, choices, name)| {
        let mut record = play_out(start, choices);
        record.tags.names[0] = Some(name);
        record
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_export_reads_back(records in prop::collection::vec(any_game(), 1..4)) {
        for format in FORMATS {
            assert_reads_back(&records, format);
        }
    }

    #[test]
    fn a_wrapped_game_stays_one_game(record in game(60..61), per_line in 1..30usize, gap in select(vec!["", " ", ", "])) {
        let text = moves(&record);
        let squares: Vec<_> = (0..text.len()).step_by(2).map(|at| &text[at..at + 2]).collect();
        let lines: Vec<_> = squares.chunks(per_line).map(|line| line.join(gap)).collect();
        prop_assert_eq!(outline(lines.join("\n")), [text]);
    }

    #[test]
    fn damaged_files_give_games_or_printable_errors(
        record in any_game(),
        damage in prop::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), select(b"[](){};\"\\\n-".to_vec())]), 1..6),
        cut: Index,
    ) {
        let texts = FORMATS.map(|format| write(&[record.clone(), record.clone()], format).into_bytes());
        for mut file in texts.into_iter().chain([formats::wthor(&[&[56, 64, 33], &[56, 66]])]) {
            for (at, byte) in &damage {
                *at.get_mut(&mut file) = *byte;
            }
            for file in [&file[..], &file[..cut.index(file.len())]] {
                let games = read(file);
                prop_assert!(!games.is_empty());
                for game in games {
                    let text = game.map_or_else(|error| error, |game| game.tags.names[0].clone().unwrap_or_default());
                    prop_assert!(!text.contains(char::is_control), "{text:?}");
                }
            }
        }
    }
}
