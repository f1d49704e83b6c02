use std::collections::{HashMap, HashSet};

use parlour_games::{Engine, GAMES, Level, Limits, Proof, Resources, State, Watch};
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;

fn game(id: &str) -> &'static Kind {
    Kind::named(id).unwrap()
}

fn sign(score: f32) -> i8 {
    i8::from(score > 0.0) - i8::from(score < 0.0)
}

/// The result for the side to move, from the rules alone.
fn brute_force(state: &State, known: &mut HashMap<String, i8>) -> i8 {
    if let Some(result) = state.final_score().map(sign).or_else(|| known.get(&state.key()).copied())
    {
        return result;
    }
    let mut best = -1;
    for mv in state.moves() {
        best = best.max(-brute_force(&state.play(&mv).unwrap(), known));
        if best == 1 {
            break;
        }
    }
    known.insert(state.key(), best);
    best
}

/// The same from the solver.
fn solve(state: &State, engine: &mut Engine) -> i8 {
    let ranking = engine.rank(state, Limits::NONE.outcome_only(), Watch::none());
    assert!(ranking.moves.iter().all(|it| it.proof > Proof::Estimate));
    sign(state.final_score().unwrap_or_else(|| ranking.moves[0].score))
}

/// The answer reaches the goal and no other move does, and the line keeps that result to the end.
fn prove(puzzle: &Puzzle, mut result: impl FnMut(&State) -> i8) {
    let (mut state, [line, _]) = (puzzle.start().state().clone(), puzzle.lines());
    let mut goal = i8::from(puzzle.goal == Goal::Win);
    let answers = state.moves().filter(|mv| -result(&state.play(mv).unwrap()) >= goal);
    assert_eq!(answers.collect::<Vec<_>>(), line[..1], "{}", puzzle.id);
    for mv in &line {
        (state, goal) = (state.play(mv).unwrap(), -goal);
        assert_eq!(result(&state), goal, "{}", puzzle.id);
    }
    assert!(state.is_over(), "{}", puzzle.id);
}

fn sample(puzzles: impl Iterator<Item = Puzzle>, amount: usize) -> Vec<Puzzle> {
    let exact = puzzles.filter(Puzzle::is_exact).sample(&mut StdRng::seed_from_u64(1), amount);
    assert_eq!(exact.len(), amount);
    exact
}

#[test]
fn every_puzzle_reads_and_no_two_are_alike() {
    for (id, least) in [("reversi", 3000), ("connect4", 1000), ("nim", 300), ("tictactoe", 1)] {
        let all = Puzzle::of(game(id), None);
        let keys: HashSet<_> = all.iter().map(|it| it.start().state().key()).collect();
        let ids: HashSet<_> = all.iter().map(|it| it.id).collect();
        assert!(all.len() >= least && keys.len() == all.len() && ids.len() == all.len(), "{id}");
        assert!(all.is_sorted_by_key(|it| it.rating), "{id}");
        for puzzle in &all {
            let [line, mistake] = puzzle.lines();
            assert!(line[0] != mistake[0] && line.len() >= 2 * puzzle.turns - 1, "{}", puzzle.id);
            assert!(
                puzzle.themes().all(|it| Theme::named(game(id), it).is_some()),
                "{}",
                puzzle.id
            );
        }
    }
}

#[test]
fn each_theme_has_thirty_puzzles() {
    let count = |game, theme| Puzzle::of(game, Some(theme)).len();
    // Tic-tac-toe has no more than it has, as another test shows.
    for game in GAMES.iter().filter(|game| game.id != "tictactoe") {
        let rare = Theme::of(game).iter().filter(|&&theme| count(game, theme) < 30);
        let rare: Vec<_> = rare.map(|theme| theme.id()).collect();
        assert!(rare.is_empty(), "{}: {rare:?}", game.id);
    }
}

#[test]
fn brute_force_agrees_with_the_small_puzzles() {
    let pins =
        |it: &Puzzle| it.position.split(' ').map(|it| it.parse::<u32>().unwrap()).sum::<u32>();
    let mut puzzles = Puzzle::of(game("tictactoe"), None);
    puzzles.extend(Puzzle::all(game("nim")).filter(|it| pins(it) <= 20));
    puzzles.extend(sample(Puzzle::all(game("connect4")).filter(|it| it.position.len() >= 30), 15));
    let is_small = |it: &Puzzle| it.position.matches('-').count() <= 7;
    puzzles.extend(sample(Puzzle::all(game("reversi")).filter(is_small), 30));
    let mut known = HashMap::new();
    puzzles.iter().for_each(|it| prove(it, |state| brute_force(state, &mut known)));
}

#[test]
fn the_solvers_prove_all_of_nim_and_a_sample_of_the_slow_puzzles() {
    let mut engine = Engine::new(Resources::default().hash_mb(4));
    let samples = ["reversi", "connect4"].map(|id| sample(Puzzle::all(game(id)), 100));
    for puzzle in Puzzle::all(game("nim")).chain(samples.concat()) {
        prove(&puzzle, |state| solve(state, &mut engine));
    }
}

#[test]
fn tic_tac_toe_has_every_puzzle_that_there_is() {
    let (mut known, mut seen, mut wanted) = (HashMap::new(), HashSet::new(), HashSet::new());
    let mut states = vec![Setup::new(game("tictactoe")).start(0).unwrap()];
    while let Some(state) = states.pop() {
        if seen.insert(state.key()) {
            let later: Vec<_> = state.moves().map(|mv| state.play(&mv).unwrap()).collect();
            let best = brute_force(&state, &mut known);
            let answers = later.iter().filter(|it| -brute_force(it, &mut known) == best).count();
            wanted.extend((answers == 1 && later.len() > 1).then(|| state.key()));
            states.extend(later);
        }
    }
    let keys = Puzzle::all(game("tictactoe")).map(|it| it.start().state().key());
    assert_eq!(keys.collect::<HashSet<_>>(), wanted);
}

/// Whether a level finds the answer, and then keeps the goal against the best defence.
fn solves(puzzle: &Puzzle, level: Level, seed: u64, engine: &mut Engine) -> bool {
    let (mut game, [line, _]) = (puzzle.start(), puzzle.lines());
    let (side, goal) = (game.state().to_move(), i8::from(puzzle.goal == Goal::Win));
    for turn in 0..puzzle.turns {
        let Some(choice) = engine.choose(game.state(), level, seed, Watch::none()) else { break };
        let is_right = match turn {
            0 => choice.mv == line[0],
            _ => -solve(&game.state().play(&choice.mv).unwrap(), engine) >= goal,
        };
        if !is_right || turn + 1 == puzzle.turns {
            return is_right;
        }
        game.play(&choice.mv).unwrap();
        while !game.state().is_over() && game.state().to_move() != side {
            let defence = engine.rank(game.state(), Limits::NONE, Watch::none());
            game.play(&defence.moves[0].mv).unwrap();
        }
    }
    true
}

/// Players of levels 2, 5 and 8 each settle over 40 puzzles, and are then watched for 100.
fn simulate(id: &str) {
    let mut engine = Engine::new(Resources::default().hash_mb(4));
    let results = [2, 5, 8].map(|level| {
        let (mut record, mut random) = (Record::default(), StdRng::seed_from_u64(level.into()));
        let (all, level) = (Puzzle::of(game(id), None), Level::new(level).unwrap());
        let mut attempt = || {
            let puzzle = record.pick(all.iter().copied(), &mut random).unwrap();
            let is_solved = solves(&puzzle, level, random.random(), &mut engine);
            record.add(&puzzle, is_solved);
            is_solved
        };
        let solved = (0..140).filter(|&number| attempt() && number >= 40).count();
        (record.points(), solved)
    });
    println!("{id}: the rating and the share solved, for levels 2, 5 and 8: {results:?}");
    assert!(results.is_sorted_by(|a, b| a.0 + 100 < b.0), "{id}: {results:?}");
    assert!(results.iter().all(|it| (50..=85).contains(&it.1)), "{id}: {results:?}");
}

#[test]
fn simulated_players_settle_in_order_and_then_solve_most_of_what_they_get() {
    ["reversi", "connect4", "nim"].into_iter().for_each(simulate);
}

#[test]
fn only_the_first_answer_is_rated_and_a_new_puzzle_is_preferred() {
    let (mut record, random) = (Record::default(), &mut StdRng::seed_from_u64(1));
    let first = record.pick(Puzzle::all(game("reversi")), random).unwrap();
    assert!(record.add(&first, false) && record.points() < Record::default().points());
    let points = record.points();
    assert!(!record.add(&first, true) && record.points() == points);
    assert_eq!(record.total(), Tally { tried: 2, solved: 1 });
    let twin = Puzzle { id: "twin", ..first };
    assert!((0..20).all(|_| record.pick([first, twin].into_iter(), random).unwrap().id == "twin"));
}

#[test]
fn a_first_miss_costs_a_newcomer_little() {
    let (mut record, mut random) = (Record::default(), StdRng::seed_from_u64(1));
    let puzzle = record.pick(Puzzle::all(game("reversi")), &mut random).unwrap();
    record.add(&puzzle, false);
    assert!((620..670).contains(&record.points()), "{}", record.points());
}

#[test]
fn no_run_of_failures_takes_a_rating_below_100() {
    let mut record = Record::default();
    for puzzle in Puzzle::all(GAMES[0]).take(100) {
        record.add(&puzzle, false);
    }
    assert_eq!(record.points(), 100);
}

#[test]
fn a_puzzle_has_an_address_and_keeps_the_change_of_rating_that_it_earned() {
    let mut bench = crate::testing::Bench::new();
    let heading = bench.go("/puzzle/nim/one-row").screen()["heading"].clone();
    let address = bench.session.addresses().next().unwrap();
    assert_eq!(bench.back().go(&address).screen()["heading"], heading);
    let missed = bench.say("hint").say("answer").screen()["rating"].clone();
    assert!(missed["change"].as_i64() < Some(0));
    let next = &bench.say("next").screen()["rating"];
    assert_eq!((&next["points"], next["change"].is_null()), (&missed["points"], true));
    assert!(format!("{:?}", bench.go("/puzzle/nim/absent").session.news()).contains("no puzzle"));
}
