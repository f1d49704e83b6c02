use std::collections::HashMap;

use super::{KIND, Nim};
use crate::coach::Advice;
use crate::interface::rules::Rules;
use crate::interface::text::join;
use crate::opponents::strategy::Strategy;
use crate::{Limits, Setup, Watch};

fn nim(rows: &[u64], misere: bool, max_take: Option<u64>) -> Nim {
    let mut setup = Setup::new(&KIND).with_option("misere", &misere.to_string()).unwrap();
    if let Some(most) = max_take {
        setup = setup.with_option("max-take", &most.to_string()).unwrap();
    }
    Nim::from_position(&join(rows, " "), &setup).unwrap()
}

fn hint(game: &Nim) -> String {
    game.hint(&game.rank(&mut (), Nim::HINT, Watch::none()))
}

#[test]
fn theory_equals_brute_force_on_four_rows_of_seven_under_every_rule() {
    let limits = [None].into_iter().chain((1..=6).map(Some));
    for (misere, max_take) in limits.flat_map(|most| [(false, most), (true, most)]) {
        // A move makes the number of a position smaller, so its result is always known by then.
        let mut mover_wins = HashMap::from([(vec![0; 4], misere)]);
        for number in 1..8u64.pow(4) {
            let rows: Vec<_> = (0..4).map(|row| number >> (3 * row) & 7).collect();
            let game = nim(&rows, misere, max_take);
            let score = |take| if mover_wins[game.after(take).rows()] { -1.0 } else { 1.0 };
            let mut expected: Vec<_> = game.moves().map(|take| (take, score(take))).collect();
            let wins = expected.iter().any(|&(_, score)| score > 0.0);

            let ranking = game.rank(&mut (), Limits::NONE.all_moves(), Watch::none());
            let mut found: Vec<_> = ranking.moves.iter().map(|it| (it.mv, it.score)).collect();
            assert_eq!(found[0].1 > 0.0, wins, "{game:?}");
            for moves in [&mut expected, &mut found] {
                moves.sort_by_key(|(take, _)| (take.row, take.pins));
            }
            assert_eq!(found, expected, "{game:?}");
            mover_wins.insert(rows, wins);
        }
    }
}

#[test]
fn rows_and_limits_may_fill_64_bits() {
    let best = |rows: &[u64], misere, max_take| {
        let best =
            nim(rows, misere, max_take).rank(&mut (), Limits::NONE, Watch::none()).moves.remove(0);
        (best.mv.row, best.mv.pins, best.score)
    };
    let most = u64::MAX;
    assert_eq!(best(&[most, 5], false, None), (0, most - 5, 1.0));
    assert_eq!(best(&[most, most], true, None), (0, 1, -1.0));
    assert_eq!(best(&[most], true, Some(most)), (0, most - 1, 1.0));
    assert_eq!(best(&[most], false, Some(most - 1)), (0, 1, -1.0));
    assert_eq!(best(&[most], true, Some(most - 1)), (0, most - 1, 1.0));
}

#[test]
fn the_hint_shows_its_working() {
    let text = hint(&nim(&[3, 4, 5], false, None));
    let rows: Vec<_> = text.lines().map(|line| join(line.split_whitespace(), " ")).collect();
    assert_eq!(rows[..5], ["row pins binary", "0 3 011 <-", "1 4 100", "2 5 101", "nim-sum 010"]);
    assert!(text.contains("take 2 pins from row 0") && text.contains("3 xor 2 = 1"), "{text}");

    let text = hint(&nim(&[9, 6], false, Some(3)));
    assert!(text.contains("dividing its pins by 4") && text.contains("2 xor 3 = 1"), "{text}");
    let text = hint(&nim(&[1, 1, 5], true, None));
    assert!(
        text.contains("take 4 pins from row 2") && text.contains("odd number of 1s, and your"),
        "{text}"
    );
}

#[test]
fn the_hint_admits_a_loss() {
    assert!(
        hint(&nim(&[1, 2, 3], false, None))
            .contains("lost against perfect play.\nThe nim-sum is 0")
    );
    assert!(hint(&nim(&[1], true, None)).ends_with("and the last pin loses."));
    assert!(hint(&nim(&[1], false, None)).ends_with("That takes the last pin."));
}
