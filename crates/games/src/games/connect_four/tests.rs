use super::rules::Column;
use super::{ConnectFour, motifs, themes};
use crate::coach::{Advice, AnyCause, Reasons};
use crate::interface::rules::Rules;
use crate::opponents::strategy::Strategy;
use crate::{Limits, Resources, Watch};

fn position(moves: &str) -> ConnectFour {
    ConnectFour::default().after_moves(moves).unwrap()
}

fn hint(moves: &str, limits: Limits) -> String {
    let (game, solver) = (position(moves), &mut ConnectFour::engine(Resources::default()));
    game.hint(&game.rank(solver, limits.all_moves(), Watch::none()))
}

#[test]
fn the_hint_counts_the_winners_moves_and_names_threats() {
    for (moves, expected) in [
        ("4455", "column 3: a win in 2    a double threat, in columns 2 and 6\n"),
        ("44553", "column 2: a loss in 1   blocks Red's four; lets Red win in column 6\n"),
        ("44553", "Red threatens four at column 2, row 1; column 6, row 1 "),
        ("445536", "column 2: a win in 1    makes four now\n"),
        ("44551616", "lets Yellow win on top of it"),
    ] {
        let hint = hint(moves, Limits::NONE.depth(4));
        assert!(hint.contains(expected), "{moves}:\n{hint}");
    }
}

#[test]
fn an_estimate_is_called_one() {
    let game = position("44444326");
    let solver = &mut ConnectFour::engine(Resources::default().without_book());
    let mut remark = |limits| game.remark(&game.rank(solver, limits, Watch::none()).moves[0]);
    assert!(remark(Limits::NONE.nodes(1000)).unwrap().contains("best estimate"));
    assert_eq!(remark(Limits::NONE), None);
    assert!(hint("44444326", Limits::NONE.nodes(1000)).contains("Not all were solved in time"));
}

#[test]
fn a_quick_loss_is_not_put_down_to_odd_and_even_rows() {
    let game = position("446555342144");
    let line =
        |moves: &str| -> Vec<_> { moves.bytes().map(|it| Column((it - b'1').into())).collect() };
    let (played, best) = (line("71334232"), line("5514522211221176666633"));
    let is_blamed =
        |causes: Vec<AnyCause>| causes.iter().any(|it| it.theme() == themes::ODD_AND_EVEN);
    assert!(is_blamed(motifs::find(&game, &played, &best)));
    assert!(!is_blamed(game.causes(&played, &best)));
    // The same threat is named while the line has not ended.
    assert!(is_blamed(game.causes(&played[..6], &best)));
}
