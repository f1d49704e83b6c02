//! In a lost game, level 10 leaves the opponent as many ways to go wrong as it can.

use parlour_games::{Engine, Level, Limits, Move, Ranking, Resources, State, Watch};

use crate::setup;

fn solve(engine: &mut Engine, state: &State) -> Ranking {
    engine.rank(state, Limits::NONE.all_moves(), Watch::none())
}

/// How many replies to a move fail to win, and how many there are.
fn slips(engine: &mut Engine, state: &State, mv: &Move) -> (usize, usize) {
    let replies = solve(engine, &state.play(mv).unwrap()).moves;
    (replies.iter().filter(|reply| reply.score <= 0.0).count(), replies.len())
}

fn choice(engine: &mut Engine, state: &State, level: u8, seed: u64) -> Move {
    engine.choose(state, Level::new(level).unwrap(), seed, Watch::none()).unwrap().mv
}

/// Checks lost positions after so many moves between middling levels. Only the moves that `counts`
/// are compared, beside the best. Returns how often level 10 gave up some score for its chances.
fn check(game: &str, moves: usize, games: u64, counts: impl Fn(&[Move], f32) -> bool) -> usize {
    let (mut engine, mut sacrifices) = (Engine::new(Resources::default().hash_mb(4)), 0);
    for seed in 0..games {
        let mut state = setup(game).start(seed).unwrap();
        for _ in 0..moves {
            if !state.is_over() {
                state = state.play(&choice(&mut engine, &state, 5, seed)).unwrap();
            }
        }
        let ranked = solve(&mut engine, &state).moves;
        if ranked.first().is_none_or(|best| best.score >= 0.0) {
            continue;
        }
        let played = choice(&mut engine, &state, 10, seed);
        let mut share = |mv| {
            let (slips, replies) = slips(&mut engine, &state, mv);
            slips as f32 / replies.max(1) as f32
        };
        let ours = share(&played);
        for rival in ranked.iter().filter(|it| counts(&it.line, it.score)) {
            assert!(ours >= share(&rival.mv), "{}: {played}, not {}", state.position(), rival.mv);
        }
        let score = ranked.iter().find(|it| it.mv == played).unwrap().score;
        assert!(ours > 0.0 || score == ranked[0].score, "{}: {played}", state.position());
        sacrifices += usize::from(score < ranked[0].score);
    }
    sacrifices
}

#[test]
fn reversi_gives_up_disks_only_for_a_better_chance() {
    assert!(check("reversi", 49, 150, |_, score| score > -64.0) > 0);
}

#[test]
fn connect_four_loses_sooner_only_for_a_better_chance() {
    assert!(check("connect4", 19, 150, |line, _| line.len() > 4) > 0);
}

#[test]
fn nim_leaves_the_most_losing_replies() {
    let (mut engine, mut lost) = (Engine::new(Resources::default()), 0);
    for rows in (0..7 * 7 * 7).map(|i| format!("{} {} {}", i / 49 + 1, i / 7 % 7 + 1, i % 7 + 1)) {
        let state = setup("nim").read_position(&rows).unwrap();
        if solve(&mut engine, &state).moves[0].score < 0.0 {
            let played = choice(&mut engine, &state, 10, 0);
            let most = state.moves().map(|mv| slips(&mut engine, &state, &mv).0).max();
            assert_eq!(Some(slips(&mut engine, &state, &played).0), most, "{rows}");
            lost += 1;
        }
    }
    assert_eq!(lost, 42);
}
