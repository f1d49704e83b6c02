//! The library's counts against a plain replay.

use parlour_games::Side;
use parlour_reversi::{Color, Squares};
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::library::Filter;
use crate::library::index::Results;
use crate::testing::read;

/// A square turned and mirrored, without the engine's tricks.
fn turn(square: Square, way: usize) -> Square {
    let (row, col) =
        (0..way % 4).fold((square.row(), square.col()), |(row, col), _| (col, 7 - row));
    Square::new(row, if way < 4 { col } else { 7 - col }).unwrap()
}

fn turned(position: Position, way: usize) -> Position {
    let disks = |color| Squares(position.discs(color).map(|it| turn(it, way).bit()).sum());
    Position::new(disks(Color::Black), disks(Color::White), position.to_move()).unwrap()
}

/// Each position in which a game went on or stopped, and its move there.
fn replay(game: &Game) -> Vec<(Position, Option<Square>)> {
    let record = Transcript::of(game).unwrap();
    let (mut position, mut steps) = (record.start(), Vec::new());
    for &mv in record.moves() {
        if let Move::Place(square) = mv {
            steps.push((position, Some(square)));
        }
        position = position.play(mv).unwrap();
    }
    steps.push((position.after_forced_pass(), None));
    steps
}

/// Random games, many of which follow an earlier one for a while in another orientation.
fn games(count: usize) -> Vec<Game> {
    let (random, mut games) = (&mut StdRng::seed_from_u64(1), Vec::<Game>::new());
    for number in 0..count {
        let (way, kept) = (random.random_range(0..8), random.random_range(0..70));
        let earlier = games.iter().choose(random).filter(|_| number % 2 == 0);
        let mut game = Transcript::new(
            earlier.map_or(Position::START, |it| turned(position_of(it.start()).unwrap(), way)),
        );
        for (_, square) in earlier.map(replay).unwrap_or_default().into_iter().take(kept) {
            square.into_iter().for_each(|it| game.play(Move::Place(turn(it, way))).unwrap());
        }
        for _ in 0..if number % 7 == 0 { 2 } else { 60 } {
            let square = game.position().after_forced_pass().moves().choose(random);
            square.into_iter().for_each(|it| game.play(Move::Place(it)).unwrap());
        }
        let mut game = game.to_game();
        game.tags.names[0] = Some(format!("Player {}", number % 5));
        game.tags.names[1] = Some(format!("Guest {number}"));
        games.push(game);
    }
    games
}

fn check(store: &Store, games: &[&Game], filter: &Filter, asked: &[Position]) {
    let replays: Vec<_> = games.iter().map(|game| replay(game)).collect();
    for &position in asked {
        let images: Vec<_> = (0..8).map(|way| turned(position, way)).collect();
        // Where the position is symmetrical, a move stands for its images.
        let least = |square| {
            (0..8).filter(|&way| images[way] == position).map(|way| turn(square, way).bit()).min()
        };
        let (mut all, mut moves) = (Results::default(), HashMap::<_, Results>::new());
        for (game, steps) in games.iter().zip(&replays) {
            let made = 60 - position.empties().len();
            let step = steps.get(made).filter(|_| made >= game.imposed);
            let Some(&(reached, next)) = step.filter(|it| images.contains(&it.0)) else { continue };
            let margin = disks_of(game).map(|it| (i32::from(it[0]) - i32::from(it[1])).signum());
            let one = Results { games: 1, ends: [1, 0, -1].map(|it| (margin == Some(it)).into()) };
            let back = (0..8).find(|&way| turned(reached, way) == position).unwrap();
            all.add(one);
            next.into_iter()
                .for_each(|it| moves.entry(least(turn(it, back))).or_default().add(one));
        }
        let (tally, mut counted) =
            (store.tally(filter, position).unwrap(), HashMap::<_, Results>::new());
        tally.moves.iter().for_each(|it| counted.entry(least(it.0)).or_default().add(it.1));
        assert_eq!((tally.all, counted), (all, moves), "{position}");
        assert_eq!(store.find_games(filter, Some(position)).unwrap().len(), all.games as usize);
    }
}

fn positions_of(games: &[Game], step: usize) -> Vec<Position> {
    let steps = games.iter().step_by(step).flat_map(replay);
    steps.zip(0..).map(|(step, way)| turned(step.0, way % 8)).collect()
}

#[test]
fn counts_equal_a_plain_replay_as_games_come_and_go() {
    let games = games(1100);
    let (store, asked) = (crate::testing::store(), positions_of(&games, 366));
    assert_eq!(store.add_games(&games[..700]).unwrap(), 700);
    assert_eq!(store.add_games(&games[500..]).unwrap(), 400);
    let everyone = Filter::default();
    check(&store, &games.iter().collect::<Vec<_>>(), &everyone, &asked);

    let player = Some("player 3".parse().unwrap());
    let filter = Filter { player, side: Some(Side::First), ..Filter::default() };
    let (own, others): (Vec<_>, Vec<_>) = games.iter().partition(|&it| filter.allows(it));
    check(&store, &own, &filter, &asked[..70]);
    let ids = store.find_games(&filter, None).unwrap();
    assert!(store.library_games(&ids).unwrap().iter().map(|it| &it.1).eq(own));
    assert_eq!(store.remove_games(&ids).unwrap(), 220);
    check(&store, &others, &everyone, &asked[..70]);
    assert_eq!(store.add_games(&games[..500]).unwrap(), 100);
    let restored = Restored { games: 120, known: 100, ..Restored::default() };
    assert_eq!(store.restore_games().unwrap(), Some(restored));
    check(&store, &games.iter().collect::<Vec<_>>(), &everyone, &asked[..70]);
}

#[test]
fn a_fuller_copy_fills_in_what_a_game_lacks_and_overrules_nothing() {
    let store = crate::testing::store();
    let [bare, full, other] =
        ["", "[Result \"0-1\"][Imposed \"2\"]", "[Result \"0-1\"][Imposed \"1\"]"]
            .map(|tags| [read(&format!("{tags}\nf5d6c3"))]);
    let added = [&bare, &full, &other, &bare].map(|games| store.add_games(games).unwrap());
    assert_eq!(added, [1, 0, 0, 0]);
    assert_eq!(store.library_games(&[1]).unwrap(), [(1, full[0].clone())]);
    check(&store, &[&full[0]], &Filter::default(), &positions_of(&full, 1));
}

#[test]
fn a_game_keeps_the_manner_of_its_result() {
    let store = crate::testing::store();
    let results = ["W+R", "B+T", "21-43 (resigned)", "0-1", "21-43", "Draw by agreement", "B+F"];
    let games =
        results.map(|result| read(&format!("[Event \"{result}\"][Result \"{result}\"]\nf5d6")));
    assert_eq!(store.add_games(&games).unwrap(), games.len());
    let ids = store.find_games(&Filter::default(), None).unwrap();
    assert!(store.library_games(&ids).unwrap().iter().map(|it| &it.1).eq(&games));
}

#[test]
fn games_that_ended_in_different_ways_are_no_copies() {
    let store = crate::testing::store();
    let add = |how: &str| {
        let game = read(&format!("[Result \"21-35\"][Termination \"{how}\"]\nf5d6"));
        store.add_games(&[game]).unwrap()
    };
    assert_eq!(
        ["White won by resignation", "time forfeit", "resignation", "?"].map(add),
        [1, 1, 0, 0]
    );
}

#[test]
fn a_day_is_the_same_and_has_its_year_however_it_is_written() {
    let store = crate::testing::store();
    let add = |date: &str| store.add_games(&[read(&format!("date,moves\n{date},f5d6"))]).unwrap();
    assert_eq!(
        ["45366", "2024-03-15", "15/03/2024", "15/03/24", "15/03/24"].map(add),
        [1, 0, 0, 1, 0]
    );
    let filter = Filter { year: Some("2024".parse().unwrap()), ..Filter::default() };
    assert_eq!(store.find_games(&filter, None).unwrap(), [1, 2]);
    // As the first release stored it.
    store
        .write(|db| Ok(db.execute("UPDATE library_games SET year = 0 WHERE id = 2", [])?))
        .unwrap();
    assert_eq!((add("15/03/24"), store.find_games(&filter, None).unwrap()), (0, vec![1, 2]));
}

#[test]
fn what_is_stored_is_computed_as_it_was_in_the_first_version() {
    let mut record = read("f5d6c3");
    record.tags.names[0] = Some("Lévy, A.".into());
    let entries: Vec<_> =
        index::entries(&record).iter().map(|it| format!("{:016x}", it.1)).collect();
    assert_eq!(
        entries,
        ["da7ae78afbb931a5", "203b04055584ddab", "920f40b5ed7e7d92", "ab8d28bf0b8cf7c0"]
    );
    assert_eq!(Keyed::new(&record).fingerprints[0].cast_unsigned(), 0x5a921e25de4ea6f3);
}

#[test]
#[ignore = "reads ../shared"]
fn counts_equal_a_plain_replay_of_tournament_games() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/wthor/WTH_2025.wtb");
    let file =
        parlour_formats::Reader::new(std::fs::File::open(path).unwrap(), &Default::default());
    let games: Vec<_> = file.unwrap().map(|it| it.unwrap().game).collect();
    let store = crate::testing::store();
    assert_eq!(store.add_games(&games).unwrap(), games.len());
    check(
        &store,
        &games.iter().collect::<Vec<_>>(),
        &Filter::default(),
        &positions_of(&games, 400),
    );
}
