//! The study room, driven as the console would drive it.

use std::collections::{BTreeSet, HashSet};

use parlour_formats::{Entry, Format, Options, ReadError};
use parlour_games::{GAMES, Game, Kind, Piece, Setup, Side, State, reversi};
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::editor::possible::judge;
use super::{Analysis, Collection, Desk, File, GameList, verbs};
use crate::activity::{Command, Message};
use crate::openings::Drills;
use crate::screen::Block;
use crate::testing::{Bench, bench, say};
use crate::tests::{any_command, check_offers};

fn saved(bench: &Bench) -> Vec<String> {
    let moves = |game: Game| {
        let pgn = Format::Pgn.write(&game).unwrap();
        let lines = pgn.lines().filter(|line| !line.is_empty() && !line.starts_with('['));
        lines.collect::<Vec<_>>().join(" ")
    };
    bench.store.studies().unwrap().into_iter().map(|it| moves(it.unwrap().0)).collect()
}

#[test]
fn no_command_panics_and_each_that_is_offered_is_accepted() {
    let mut pages = BTreeSet::new();
    for (game, seed) in GAMES.iter().flat_map(|game| (0..3).map(move |seed| (game, seed))) {
        let (random, mut bench) = (&mut StdRng::seed_from_u64(seed), Bench::new());
        bench
            .store
            .add_games(&["f5d6c3", "f5f6", "[Event \"\"]"].map(crate::testing::read))
            .unwrap();
        let mut visits = seed..;
        for _ in 0..120 {
            let Some(view) = bench.session.view() else {
                bench.session.open(match visits.next().unwrap() % 6 {
                    1 => Box::new(GameList::new(Collection::default(), None)),
                    2 => Box::new(Drills::new(Side::Second)),
                    3 => Box::new(Desk::default()),
                    4 => Box::new(Analysis::explorer()),
                    _ => Box::new(Analysis::new(crate::testing::random_study(game, seed))),
                });
                continue;
            };
            check_offers(&view);
            pages.insert(view.title.last().unwrap().clone());
            match any_command(&view, random) {
                _ if random.random_ratio(1, 15) => bench.session.back(),
                // Searches have their own tests, and are slow.
                _ if format!("{:?}", view.layout().body).contains("Best lines") => {
                    _ = bench.say("values")
                }
                Some((Command::Do(verb, _), _))
                    if ["review", "play", "values"].contains(&verb.id) => {}
                Some((command, must_be_accepted)) => {
                    bench.session.obey(command);
                    let refusal =
                        bench.session.news().iter().find(|it| matches!(it, Message::Problem(_)));
                    assert!(
                        !must_be_accepted || refusal.is_none(),
                        "{:?}: {refusal:?}",
                        view.title
                    );
                }
                None => {}
            }
            bench.wait(0);
        }
        assert!(bench.store.studies().unwrap().iter().all(Result::is_ok));
    }
    for page in
        ["Analysis board", "Analysis", "Saved study", "Set up", "Library", "Drill", "Export"]
    {
        assert!(pages.contains(page), "{page} is not among {pages:?}");
    }
}

#[test]
fn a_study_is_saved_from_its_first_move_on_and_every_change_can_be_taken_back() {
    let bench = &mut bench(Analysis::new(Game::of(Setup::new(reversi::kind())).unwrap()));
    say(bench, "f5; d6; back");
    assert_eq!(saved(bench), ["1. F5 D6"]);
    say(bench, "f6; e6");
    assert_eq!(saved(bench), ["1. f5 d6 (1... f6 2. e6) *"]);
    say(bench, "start; comment Two ways.; go 2; mark; promote");
    assert_eq!(saved(bench), ["{Two ways.} 1. f5 f6! (1... d6) 2. e6 *"]);
    say(bench, "other; delete");
    assert_eq!(saved(bench), ["{Two ways.} 1. f5 f6! 2. e6 *"]);
    say(bench, "undo; undo");
    assert_eq!(saved(bench), ["{Two ways.} 1. f5 d6 (1... f6! 2. e6) *"]);
}

#[test]
fn lines_that_were_only_tried_are_kept_apart_until_somebody_writes_in_them() {
    let bench = &mut bench(Analysis::explorer());
    assert!(saved(bench).is_empty());
    let is_tried = |bench: &Bench| bench.store.studies().unwrap().remove(0).unwrap().1.is_tried;
    say(bench, "f5; d6; back; f6");
    assert!(is_tried(bench));
    say(bench, "name Mine");
    assert!(!is_tried(bench) && saved(bench).len() == 1);
}

#[test]
fn a_side_line_is_not_reviewed_as_the_players_own_game() {
    let tictactoe = Kind::named("tictactoe").unwrap();
    let mut study = Game::of(Setup::new(tictactoe)).unwrap();
    study.tags.names[1] = Some("Ann".into());
    let bench = &mut bench(Analysis::new(study));
    bench.store.set_name("Ann", true).unwrap();
    say(bench, "5; 2; 1; 9; 7; 3; 4; go 1; 4; 1; 2; 9");
    assert!(say(bench, "review").contains("a review of the side line"));
    assert!(bench.store.figures(tictactoe, 9).unwrap().is_empty());
    bench.session.back();
    say(bench, "other; review");
    assert_eq!(bench.store.figures(tictactoe, 9).unwrap().len(), 1);
}

#[test]
fn a_turned_board_turns_moves_and_leaves_the_study_and_its_comments_as_they_are() {
    let bench = &mut bench(Analysis::new(Game::of(Setup::new(reversi::kind())).unwrap()));
    say(bench, "comment Begin.; f5; comment Then d6c3, in room b2.");
    for first in ["e6", "c4", "d3"] {
        let page = say(bench, "turn");
        assert!(page.contains(&format!("Black {first}")), "{page}");
        assert!(
            page.contains("Then d6c3, in room b2.") && page.contains("this move is f5"),
            "{page}"
        );
    }
    say(bench, "c5; comment Now f6.");
    let last = "1... d6 {Now f6. (Written with the board turned, so that this is c5.)} *";
    assert!(saved(bench)[0].ends_with(last), "{:?}", saved(bench));
}

#[test]
fn a_path_is_not_opened_unless_the_host_allows_it() {
    let offers = bench(Desk::default()).view().offers;
    assert!(offers.iter().all(|it| it.verb.id != "open") && !offers.is_empty());
}

#[test]
fn each_game_of_a_file_keeps_its_own_notes_whatever_lies_between() {
    let text = "[Black \"A\"]\n1. f5 {one} *\n\nf5d6c3d3c4f4\n\n[Black \"B\"]\n1. f5 a1 *\n\n\
                [Black \"C\"]\n1. f5 {three} *\n";
    let comment = |game: &Result<Entry, ReadError>| {
        Some(game.as_ref().ok()?.game.tree().note(1).comment.clone())
    };
    let comments: Vec<_> = File::new("games", text.into())
        .games(&Options::default())
        .unwrap()
        .iter()
        .map(comment)
        .collect();
    assert_eq!(comments[2..], [None, Some("three".into())]);
    let kinds = |text: &str| -> Vec<_> {
        File::new("games", text.into())
            .games(&Options::default())
            .unwrap()
            .iter()
            .map(|it| it.as_ref().unwrap().game.kind().id)
            .collect()
    };
    assert_eq!(kinds("4453"), ["connect4"]);
    assert_eq!(kinds("51"), ["connect4", "tictactoe"]);
    assert_eq!(kinds("3 4 5: 0 2"), ["nim"]);
}

#[test]
fn the_editor_takes_exactly_the_boards_of_tic_tac_toe_that_play_can_reach() {
    let game = Kind::named("tictactoe").unwrap();
    let pieces = |state: &State| {
        format!("{:?}", state.view().cells().map(|it| it.1.piece).collect::<Vec<_>>())
    };
    let start = Setup::new(game).start(0).unwrap();
    let (mut reached, mut waiting) = (HashSet::new(), vec![start.clone()]);
    while let Some(state) = waiting.pop() {
        if reached.insert(pieces(&state)) {
            waiting.extend(state.moves().map(|mv| state.play(&mv).unwrap()));
        }
    }
    let mut taken = HashSet::new();
    for code in 0..3_usize.pow(9) {
        let mut cells = start.view();
        for (cell, place) in cells.rows.iter_mut().flatten().zip(0..) {
            cell.piece = Side::BOTH.get(code / 3_usize.pow(place) % 3).copied().map(Piece::Of);
        }
        if let Some(found) = judge(game, &cells, Side::First).game {
            assert!(
                found
                    .state()
                    .view()
                    .cells()
                    .zip(cells.cells())
                    .all(|(a, b)| a.1.piece == b.1.piece)
            );
            taken.insert(pieces(found.state()));
        }
    }
    assert!(taken == reached && taken.len() == 5478);
}

#[test]
fn the_editor_finds_no_fault_in_a_position_of_a_real_game() {
    for (id, seed) in
        ["reversi", "connect4"].into_iter().flat_map(|id| (0..8).map(move |seed| (id, seed)))
    {
        let (game, random) = (Kind::named(id).unwrap(), &mut StdRng::seed_from_u64(seed));
        let mut played = Game::of(Setup::new(game)).unwrap();
        while let Some(mv) = played.state().moves().choose(random) {
            played.play(&mv).unwrap();
            let verdict = judge(game, &played.state().view(), played.state().to_move());
            assert_eq!((verdict.fault, verdict.game.unwrap().state()), (None, played.state()));
        }
    }
}

#[test]
fn the_editor_says_why_a_position_is_impossible() {
    for (id, touches, cause) in [
        ("reversi", "a1", "the disk on a1 could have flipped nothing"),
        ("reversi", "d5", "d5 is empty"),
        ("connect4", "4 4", "Red has 2 counters and Yellow has 0"),
        ("connect4", "piece 4 piece piece 4", "can't have been dropped by turns"),
        ("tictactoe", "1 2 3 piece 4 5 6", "a line was complete before the last move"),
    ] {
        let mut bench =
            bench(Analysis::new(Game::of(Setup::new(Kind::named(id).unwrap())).unwrap()));
        bench.say("edit");
        for word in touches.split(' ') {
            match bench.view().board.unwrap().spot_named(word) {
                Some(spot) => bench.session.obey(Command::Touch(spot)),
                None => _ = bench.say(word),
            }
        }
        let Some(Block::Text(_, said)) = bench.view().layout().body.pop() else { panic!() };
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_file_that_is_not_utf8_asks_for_its_encoding() {
    let file = File::new("club.csv", b"black,white,moves\n\xa3\xf3d\x9f,Bea,f5d6\n".into());
    assert!(
        format!("{:#}", file.clone().open(Options::default()).err().unwrap())
            .contains("--encoding")
    );
    let bench = &mut bench(Desk::default());
    bench.session.open(File::open_or_ask(vec![file], Options::default()).unwrap());
    let view = bench.session.view().unwrap();
    assert_eq!(view.list().unwrap().items[1].cells, ["Central European", "Łódź"]);
    bench.session.obey(Command::Pick(2));
    say(bench, "save");
    let (study, _) = bench.store.studies().unwrap().remove(0).unwrap();
    assert_eq!(study.tags.names[0].as_deref(), Some("Łódź"));
}

#[test]
fn the_key_that_drops_moves_asks_first() {
    let game = Game::usual(GAMES[3], 0);
    let mut bench = crate::testing::bench(Analysis::new(game));
    let question = |bench: &crate::testing::Bench| bench.session.view()?.question(verbs::DELETE);
    assert_eq!(question(&bench), None);
    bench.say("5");
    assert_eq!(question(&bench).unwrap(), "Drop this move and all that follows it?");
}

fn pgn(black: &str, moves: &str) -> File {
    File::new(&format!("{black}.pgn"), format!("[Black \"{black}\"]\n{moves} 1-0\n").into())
}

#[test]
fn the_explorer_counts_the_open_files_and_keeps_its_player_from_game_to_game() {
    let files = vec![
        pgn("Ann", "f5 d6"),
        pgn("Ann", "f5 f6"),
        pgn("Bo", "f5 d6"),
        File::new("x", "?".into()),
    ];
    let mut bench = Bench::new();
    bench.session.open(File::open_or_ask(files, Options::default()).unwrap());
    assert!(bench.view().list().unwrap().items[3].about.starts_with("x: "));
    let games = |bench: &Bench| bench.screen()["insight"][0]["of"]["figure"]["games"].as_u64();
    assert_eq!(games(bench.obey(Command::Pick(1)).say("explorer")), Some(3));
    assert_eq!(games(bench.say("player ann").say("f5")), Some(2));
    assert_eq!(games(bench.say("games").obey(Command::Pick(2)).say("back")), Some(2));
    assert_eq!(games(bench.obey(Command::Set(1, "as White".into()))), Some(0));
    assert_eq!(games(bench.say("player -").obey(Command::Set(0, "library".into()))), Some(0));
}

#[test]
fn the_explorer_shows_tournaments_until_the_library_has_games() {
    let games = |bench: &Bench| bench.screen()["insight"][0]["of"]["figure"]["games"].as_u64();
    let mut bench = Bench::new();
    let built_in = games(bench.go("/explorer"));
    assert!(built_in > Some(50_000) && bench.screen().to_string().contains("French Othello"));
    assert_eq!(games(bench.say("mine")), Some(0));
    assert_eq!(games(bench.obey(Command::Set(0, "tournaments".into()))), built_in);

    bench.store.add_games(&[crate::testing::read("f5d6")]).unwrap();
    assert_eq!(games(bench.back().go("/explorer")), Some(1));
    assert_eq!(games(bench.say("tournaments")), built_in);
    assert_eq!(games(bench.say("tournaments")), Some(1));
}

#[test]
fn a_year_of_wthor_takes_its_names_from_the_files_that_come_with_it() {
    let head = |games: u8, names: u8| [20, 26, 1, 1, games, 0, 0, 0, names, 0, 0xea, 7, 8, 0, 0, 0];
    let padded = |name: &str, size| format!("{name:\0<size$}").into_bytes();
    let game = [&[0, 0, 0, 0, 1, 0, 4, 4, 56, 64][..], &[0; 58]].concat();
    let files = vec![
        File::new("wthor.jou", [&head(0, 2)[..], &padded("Ann", 20), &padded("Bo", 20)].concat()),
        File::new("WTH_2026.wtb", [&head(1, 0)[..], &game].concat()),
        File::new("WTHOR.TRN", [&head(0, 1)[..], &padded("Club", 26)].concat()),
    ];
    let alone = File::open_or_ask(files[..1].into(), Options::default());
    assert!(alone.err().unwrap().to_string().contains("holds only names"));
    let view = File::open_or_ask(files, Options::default()).unwrap().view();
    let tags = view.board.unwrap().game.tags;
    assert_eq!(
        (tags.names, tags.event),
        (["Ann", "Bo"].map(|it| Some(it.into())), Some("Club".into()))
    );
}

#[test]
fn typing_on_in_a_comment_is_one_change() {
    let bench = &mut bench(Analysis::new(Game::usual(reversi::kind(), 0)));
    say(bench, "f5; comment Old.; rewrite N; rewrite New.");
    assert_eq!(saved(bench), ["1. f5 {New.} *"]);
    assert_eq!(bench.view().offer(verbs::REWRITE).unwrap().text, "New.");
    say(bench, "undo");
    assert_eq!(saved(bench), ["1. f5 {Old.} *"]);
}

#[test]
fn the_editor_has_a_palette_and_takes_each_change_back() {
    let mut bench = bench(Analysis::new(Game::usual(reversi::kind(), 0)));
    let corner = parlour_games::Spot::default();
    let piece = |bench: &Bench| bench.view().board.unwrap().cells().cell(corner).unwrap().piece;
    bench.say("edit").obey(Command::Set(0, "White".into())).obey(Command::Touch(corner));
    assert_eq!(piece(bench.say("clear")), None);
    assert_eq!(piece(bench.say("undo")), Some(Piece::Of(Side::Second)));
    assert_eq!(piece(bench.say("undo")), None);
}

#[test]
fn an_address_leads_back_to_the_same_game_and_the_same_move() {
    let mut bench = crate::testing::Bench::new();
    let game = Game::usual(reversi::kind(), 0).with_moves("f5d6c3").unwrap();
    bench.store.add_games(std::slice::from_ref(&game)).unwrap();
    let again = |bench: &mut crate::testing::Bench| {
        let (address, before) = (bench.session.addresses().next().unwrap(), bench.view());
        let after = bench.back().go(&address).view();
        assert_eq!(after.board.unwrap().game.state(), before.board.unwrap().game.state());
        address
    };
    bench.go("/library").obey(Command::Pick(1));
    assert_eq!(again(&mut bench), "/library/1");
    bench.say("next").say("f6").say("e6").say("back").say("back").say("f4");
    assert!(again(&mut bench).starts_with("/study/"));

    // What is tried on each visit to a link goes to one study.
    for mv in ["d3", "f4"] {
        bench.back().go(&crate::share::address(&game).unwrap()).say(mv);
    }
    assert_eq!(bench.store.studies().unwrap().len(), 2);
}
