//! Random games of every kind, with all that one can hold, written and read back.

use std::time::Duration;

use parlour_formats::own::{read_study, write_study};
use parlour_games::{Extra, GAMES, MARKS, Manner, Outcome, Player, ROOT, Side, Status};
use rand::rngs::ChaCha8Rng as Random;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::*;

/// Text that some format gives a meaning.
const AWKWARD: &str = "{|}|(|)|[|]|\\|;|\"|&#10;|&#93;|&|\n|\n\n| |, |:|é|将|（Ａ）|–|%|#|$1|?!|[%eval 3]|[%clk 1]|\
    f5 d6 c3 d3 c4|(;GM[2]|CA[GBK]|[Event \"x\"]|B[f5]|1-0|1. |*|\u{1b}|good|Black wins|https://example.org/#f5d6|\
    ---------------------------OX------XO--------------------------- X";

fn words(random: &mut Random) -> String {
    (0..random.random_range(1..7)).map(|_| AWKWARD.split('|').choose(random).unwrap()).collect()
}

/// The same on one line, as a tag holds it.
fn value(random: &mut Random) -> String {
    format!("a{}z", words(random).replace(char::is_control, " "))
}

fn extras(random: &mut Random, names: &[&str]) -> Vec<Extra> {
    let names: Vec<_> = names.iter().filter(|_| random.random_bool(0.3)).collect();
    let extra = |name: &&str| {
        let is_number = *name == "nag" || *name == "TimeControl" && random.random();
        Extra { name: (*name).into(), value: if is_number { "14".into() } else { value(random) } }
    };
    names.into_iter().map(extra).collect()
}

fn start(kind: &'static Kind, random: &mut Random) -> Game {
    let usual = Game::new(Setup::new(kind), [Player::Human; 2], random.random()).unwrap();
    if random.random_bool(0.7) {
        return usual;
    }
    let state = usual.state().play(&usual.state().moves().choose(random).unwrap()).unwrap();
    let setup = Setup::new(kind).with_position(Some(&state.position()));
    Game::of(setup.clone().with_option("misere", "true").unwrap_or(setup)).unwrap()
}

fn play_on(game: &mut Game, random: &mut Random, nodes: &mut Vec<u32>) {
    for _ in 0..*[0, 1, 5, 20, 90].choose(random).unwrap() {
        let Some(mv) = game.state().moves().choose(random) else { break };
        game.play(&mv).unwrap();
        nodes.push(game.at());
    }
}

/// Any result that says more than the board does.
fn ending(game: &Game, random: &mut Random) -> Option<Outcome> {
    use Manner::*;
    let winner = *[Some(Side::First), Some(Side::Second), None].choose(random).unwrap();
    let manner = *[Resignation, Time, Forfeit, Agreement, Record, Record].choose(random).unwrap();
    let counts = game.state().tally().is_some() && random.random();
    let points = counts.then(|| [random.random_range(1..33), random.random_range(1..32)]);
    let outcome = Outcome { winner, manner, points };
    let is_news = manner != Record || points.is_some() || outcome.status() != game.state().status();
    (is_news && random.random_bool(0.7)).then_some(outcome)
}

pub fn random_game(kind: &'static Kind, seed: u64) -> Game {
    let random = &mut Random::seed_from_u64(seed);
    let (mut game, mut nodes) = (start(kind, random), vec![ROOT]);
    play_on(&mut game, random, &mut nodes);
    game.imposed = random.random_range(0..20).min(game.length());
    match ending(&game, random) {
        None if matches!(game.status(), Status::Turn(_)) && random.random() => game.end_main_line(),
        outcome => game.declare(outcome),
    }
    for _ in 0..random.random_range(0..6) {
        game.go_to(if random.random_bool(0.2) {
            game.tree().end(ROOT)
        } else {
            *nodes.choose(random).unwrap()
        });
        play_on(&mut game, random, &mut nodes);
    }
    for id in nodes.into_iter().filter(|_| !seed.is_multiple_of(10)) {
        let note = game.note_mut(id);
        if random.random_bool(0.2) {
            note.add_comment(&words(random));
        }
        if random.random_bool(0.2) {
            note.set_lead(Side::First, random.random_range(-64.0..64.0));
            note.set_mark(MARKS.choose(random).unwrap());
        }
        if random.random_bool(0.1) {
            note.time = Some(Duration::from_millis(random.random_range(0..5_000_000)));
            note.extras = extras(random, &["nag", "clk", "SGF_LB", "SGF_LB", "GGF_CO"]);
        }
    }
    let mut text = || random.random_bool(0.8).then(|| value(random));
    (game.tags.names, game.tags.title) = ([text(), text()], text());
    game.tags.event = Some(value(random));
    game.tags.date = ["2024", "1/12/2024", "soon"].choose(random).map(|it| it.to_string());
    game.tags.extras = extras(
        random,
        &["Site", "Round", "BlackElo", "TimeControl", "Coach", "Coach", "SGF_AP", "GGF_KB"],
    );
    game
}

/// Set TREES to try more.
fn rounds() -> u64 {
    std::env::var("TREES").map_or(100, |rounds| rounds.parse().unwrap())
}

#[test]
fn any_game_survives_pgn_sgf_and_our_own_files() {
    for (kind, seed) in GAMES.iter().flat_map(|kind| (0..rounds()).map(move |seed| (kind, seed))) {
        let games = [seed, seed + 1].map(|seed| random_game(kind, seed));
        for format in [Format::Pgn, Format::Sgf].into_iter().filter(|it| it.check(kind).is_ok()) {
            let file = write(&games, format);
            let again = read_with(&file, &Options::default());
            let shown: Vec<_> =
                again.iter().map(|it| it.as_ref().map(|it| format.write(it).unwrap())).collect();
            assert!(again == games.clone().map(Ok), "seed {seed}:\n{file}\n{shown:#?}");
        }
        let file = write_study(&games[0], true).unwrap();
        assert!(read_study(&file).unwrap() == (games[0].clone(), true), "seed {seed}");
        assert!(read_with(&file, &Options::default()) == [Ok(games[0].clone())], "seed {seed}");
    }
}

#[test]
fn ggf_keeps_the_main_line_with_its_values_and_times() {
    let notes = |game: &Game| -> Vec<_> {
        let tree = game.tree();
        tree.main_line()
            .map(|id| (tree.mv(id).to_owned(), tree.note(id).value, tree.note(id).time))
            .collect()
    };
    for seed in 0..rounds() {
        let mut game = random_game(parlour_games::reversi::kind(), seed);
        game.tags.extras.clear();
        let text = Format::Ggf.write(&game).unwrap();
        let again = text.one_game().expect(&text);
        assert_eq!(notes(&again), notes(&game), "{text}");
        assert_eq!(again.main_line().status(), game.main_line().status(), "{text}");
    }
}

#[test]
fn json_and_csv_keep_the_winner_and_the_manner() {
    let told = |game: &Game| (moves(game), game.main_line().status(), game.main_line().forfeit());
    for (kind, seed) in GAMES.iter().flat_map(|kind| (0..rounds()).map(move |seed| (kind, seed))) {
        let game = random_game(kind, seed);
        for format in [Format::Json, Format::Csv].into_iter().filter(|it| it.check(kind).is_ok()) {
            let text = write(std::slice::from_ref(&game), format);
            assert_eq!(told(&text.one_game().expect(&text)), told(&game), "{text}");
        }
    }
}
