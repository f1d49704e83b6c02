//! Every activity of every game, driven by seeded random commands with no threads.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::atomic::Ordering;

use parlour_games::{GAMES, Game, Help, Kind, Level, Manner, Player, Setup};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::activity::{Command, Link, Message};
use crate::features::entries;
use crate::home::Home;
use crate::lessons::Lesson;
use crate::openings::Line;
use crate::play::Play;
use crate::screen::{Argument, Screen, Verb, View};
use crate::store::Saved;
use crate::testing::Bench;

impl Bench {
    fn playing(game: &'static Kind, opponent: Player, clock: Option<&str>) -> Self {
        let game = Game::new(Setup::new(game), [Player::Human, opponent], 1).unwrap();
        let mut bench = Self::new();
        let played = game.begun(clock.map(|clock| clock.parse().unwrap()));
        bench.session.open(Box::new(Play::new(played)));
        bench
    }

    fn saved(&self) -> Saved {
        self.store.games().unwrap().next().unwrap().unwrap()
    }

    fn seconds_left(&self) -> [u64; 2] {
        let Screen::Play { seats, .. } = self.view().screen else { panic!() };
        seats.map(|seat| seat.clock.unwrap().as_secs_f32().round() as u64)
    }
}

fn tictactoe() -> &'static Kind {
    Kind::named("tictactoe").unwrap()
}

/// A command that the view offers, and whether it must be accepted.
pub fn any_command(view: &View, random: &mut StdRng) -> Option<(Command, bool)> {
    if let Some(board) = view.draft().filter(|_| random.random_bool(0.6)) {
        return Some((Command::Touch(board.cells().cells().choose(random)?.0), true));
    }
    let moves = view.state_to_move_in().and_then(|state| state.moves().choose(random));
    if let Some(mv) = moves.filter(|_| random.random_bool(0.6)) {
        return Some((Command::Move(mv), true));
    }
    if let Some(fields) = view.form().filter(|_| random.random_bool(0.7)) {
        let index = random.random_range(0..fields.len());
        let texts = ["", "", "3,4", "2", "\u{1b}"].map(String::from);
        let values =
            if fields[index].choices.is_empty() { &texts[..] } else { &fields[index].choices };
        return Some((Command::Set(index, values.choose(random)?.clone()), true));
    }
    if random.random_bool(if view.list().is_some() { 0.7 } else { 0.1 }) {
        let number = random.random_range(0..view.list().map_or(12, |list| list.items.len() + 2));
        return Some(([Command::Pick, Command::Point].choose(random)?(number), false));
    }
    let offer = view.offers.choose(random)?;
    let text = match offer.verb.argument {
        Argument::None => "",
        _ => ["", "", "1", "x", "99999999999999999999"].choose(random)?,
    };
    let is_whole = text.is_empty() && !matches!(offer.verb.argument, Argument::Needed(_));
    // It takes a minute.
    let is_slow = offer.verb.id == "deeper" && view.title[0] != tictactoe().name;
    (!is_slow).then(|| (Command::Do(offer.verb, text.into()), offer.is_open && is_whole))
}

pub fn check_offers(view: &View) {
    let verbs: Vec<Verb> = view.offers.iter().map(|offer| offer.verb).collect();
    for (index, verb) in verbs.iter().enumerate() {
        assert!(verb.key.is_some(), "the full screen has no way to ask for {verb:?}");
        for other in &verbs[..index] {
            assert!(verb.key != other.key, "{verb:?} and {other:?}");
            assert!(
                verb.words.iter().all(|it| !other.words.contains(it)),
                "{verb:?} and {other:?}"
            );
        }
        let taken =
            if view.state_to_move_in().is_some() { "q?abcdefghjkl0123456789 " } else { "q?" };
        assert!(
            !matches!(verb.key, Some(crate::screen::Key::Char(key)) if taken.contains(key)),
            "{verb:?}"
        );
    }
}

#[test]
fn no_command_panics_and_each_that_is_offered_is_accepted() {
    let mut pages = BTreeSet::new();
    for (game, seed) in GAMES.iter().flat_map(|game| (0..4).map(move |seed| (game, seed))) {
        let random = &mut StdRng::seed_from_u64(seed);
        let opponent = if seed % 2 == 0 { Player::Computer(Level::RANDOM) } else { Player::Human };
        let mut bench = Bench::playing(game, opponent, (seed > 1).then_some("1+1"));
        for step in 1..=150 {
            let session = &mut bench.session;
            // Chance alone seldom gets this far from a game. The others are slow to grade.
            let far = [
                Link::to(["retry"]),
                Link::to(["puzzle", game.id]),
                Link::to(["practice", game.id]),
                Link::to(["progress", game.id]),
            ];
            if step % 25 == 0 && ["nim", "tictactoe"].contains(&game.id) {
                session.go(far[step / 25 % far.len()].clone());
            }
            let Some(view) = session.view() else {
                session.open(Box::new(Home::default()));
                continue;
            };
            check_offers(&view);
            pages.insert(view.title.last().unwrap().clone());
            match any_command(&view, random) {
                _ if random.random_ratio(1, 12) => session.back(),
                Some((command, must_be_accepted)) => {
                    session.obey(command);
                    let refusal =
                        session.news().iter().find(|it| matches!(it, Message::Problem(_)));
                    assert!(
                        !must_be_accepted || refusal.is_none(),
                        "{:?}: {refusal:?}",
                        view.title
                    );
                }
                None => {}
            }
            // Now and then, a command overtakes the answer to the one before it.
            if random.random_bool(0.8) {
                bench.wait(random.random_range(0..5));
            }
        }
        for saved in bench.store.games().unwrap() {
            saved.unwrap().replay().unwrap();
        }
    }
    for page in [
        "Menu", "New game", "History", "Review", "Retry", "Analysis", "Export", "Glossary",
        "Lesson", "Puzzles", "Practice", "Progress",
    ] {
        assert!(pages.contains(page), "{page} is not among {pages:?}");
    }
}

#[test]
fn every_entry_of_the_menu_has_a_key_of_its_own() {
    let keys: BTreeSet<_> = entries().map(|entry| entry.key).chain("ofqjk".chars()).collect();
    assert_eq!(keys.len(), entries().count() + 5);
}

#[test]
fn a_clock_runs_for_the_side_to_move_and_its_flag_falls_by_itself() {
    let mut bench = Bench::playing(tictactoe(), Player::Human, Some("1+2"));
    assert_eq!(bench.wait(10).say("5").wait(20).seconds_left(), [52, 40]);
    assert_eq!(bench.wait(39).saved().ending, None);
    let saved = bench.wait(2).saved();
    assert_eq!((saved.ending, saved.result().as_str()), (Some(Manner::Time), "X won on time"));
    assert!(bench.view().state_to_move_in().is_none() && saved.replay().unwrap().is_over());
}

#[test]
fn a_move_that_comes_too_late_is_not_made() {
    let mut bench = Bench::playing(tictactoe(), Player::Human, Some("1"));
    let mv = bench.view().state_to_move_in().unwrap().read_move("5").unwrap();
    bench.skip(61);
    bench.session.obey(Command::Move(mv));
    assert_eq!((bench.saved().moves().count(), bench.saved().ending), (0, Some(Manner::Time)));
}

#[test]
fn a_clock_stands_still_while_its_game_is_left() {
    let mut bench = Bench::playing(tictactoe(), Player::Human, Some("1"));
    bench.say("5").wait(10).say("glossary").wait(500).session.back();
    assert_eq!(bench.wait(5).seconds_left(), [60, 45]);
    bench.session.back();
    let saved = bench.wait(500).saved();
    bench.session.open(Box::new(Play::resume(saved.replay().unwrap(), saved.slot())));
    assert_eq!(bench.wait(5).seconds_left(), [60, 40]);
    assert_eq!(bench.store.games().unwrap().count(), 1);
}

#[test]
fn each_kind_of_help_is_recorded_and_none_after_the_end() {
    for (word, help) in [
        ("coach", Help::Coach),
        ("hint", Help::Hint),
        ("values", Help::Values),
        ("undo", Help::Undo),
        ("level 9", Help::Level),
        ("swap", Help::Level),
        ("review", Help::Review),
    ] {
        let mut bench = Bench::playing(tictactoe(), Player::Computer(Level::RANDOM), None);
        assert_eq!(bench.say("level 1").say("5").saved().help, [].into());
        assert_eq!(bench.say(word).saved().help, [help].into(), "{word}");

        let mut bench = Bench::playing(tictactoe(), Player::Computer(Level::RANDOM), None);
        let saved = bench.say("5").say("resign").say(word).saved();
        let is_untouched = saved.help.is_empty() && saved.who() == "you v level 0";
        assert_eq!(is_untouched, word != "undo", "{word}");
    }
}

#[test]
fn a_failure_to_save_is_told_again_only_after_a_save_has_worked() {
    let mut bench = Bench::playing(tictactoe(), Player::Human, None);
    let mut is_told = |(mv, is_full)| {
        bench.host.is_full.store(is_full, Ordering::Relaxed);
        bench.say(mv).session.news().iter().any(|it| matches!(it, Message::Problem(_)))
    };
    let moves = [("1", true), ("2", true), ("3", false), ("4", true)];
    assert_eq!(moves.map(&mut is_told), [true, false, false, true]);
}

#[test]
fn each_entry_of_the_menu_opens_and_an_activity_is_found_again_at_its_address() {
    let mut bench = Bench::playing(tictactoe(), Player::Human, None);
    bench.say("5").session.back();
    let mut addresses: Vec<_> = entries().map(|it| Link::to([it.word])).collect();
    for game in GAMES {
        let pages = ["new", "learn", "themes", "puzzle", "practice", "progress"];
        addresses.extend(pages.map(|word| Link::to([word, game.id])));
        addresses.extend(Lesson::course(game).iter().map(|it| it.link()));
    }
    addresses.extend(Line::named().filter_map(|line| line.link()));
    for link in addresses {
        bench.session.go(link.clone());
        let (title, address) = (bench.view().title, bench.session.addresses().next().unwrap());
        bench.session.back();
        bench.session.go(Link { address, game: None });
        assert_eq!(bench.view().title, title, "{link:?}");
        bench.session.back();
    }
    bench.session.go(Link::to(["learn", "chess"]));
    assert_eq!(
        *bench.session.news(),
        [Message::Problem("there is no page at \"/learn/chess\"".into())]
    );
}

/// Otherwise two features would be one.
#[test]
fn no_folders_import_each_other() {
    fn text(path: &Path) -> String {
        let is_test = path.file_stem().is_some_and(|it| it.to_string_lossy().starts_with("test"));
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|it| text(&it.unwrap().path())).collect(),
            Err(_) if is_test => String::new(),
            Err(_) => fs::read_to_string(path).unwrap().split("mod tests {").next().unwrap().into(),
        }
    }
    let imports = |path: &Path| -> BTreeSet<String> {
        let code: String =
            text(path).lines().filter(|it| !it.trim_start().starts_with("//")).collect();
        let names = |rest: &str| match rest.strip_prefix('{') {
            Some(list) => {
                list.split('}').next().unwrap().split(',').map(|it| it.trim().into()).collect()
            }
            None => {
                vec![rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().into()]
            }
        };
        code.split("crate::").skip(1).flat_map(names).collect()
    };
    let paths = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
        .unwrap()
        .map(|it| it.unwrap().path());
    let name = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let mut left: BTreeMap<_, _> = paths.map(|path| (name(&path), imports(&path))).collect();
    assert!(left["review"].contains("analysis"));
    // What imports nothing that is left can be in no circle.
    while let Some(free) = left
        .keys()
        .find(|&it| left[it].iter().all(|other| other == it || !left.contains_key(other)))
        .cloned()
    {
        left.remove(&free);
    }
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn a_level_that_is_chosen_after_the_end_plays_the_next_game() {
    let mut bench = Bench::playing(tictactoe(), Player::Computer(Level::RANDOM), None);
    let view = bench.say("resign").say("level 7").say("new").view();
    let Screen::Play { seats, .. } = view.screen else { panic!() };
    assert_eq!((seats[1].who.as_str(), bench.saved().who().as_str()), ("level 7", "you v level 0"));
}

#[test]
fn looking_back_changes_nothing_and_a_clock_runs_on_meanwhile() {
    let mut bench = Bench::playing(tictactoe(), Player::Human, Some("1"));
    bench.say("5").say("1").obey(Command::Pick(1)).wait(10);
    let board = bench.view().board.unwrap();
    assert_eq!((board.game.length(), board.mover, bench.seconds_left()), (1, None, [50, 60]));
    assert_eq!(bench.obey(Command::Pick(2)).say("9").saved().moves().count(), 3);
}

#[test]
fn just_what_would_make_a_game_assisted_warns_of_that() {
    for word in ["hint", "values", "undo", "level 9", "swap", "review", "export", "new"] {
        let mut bench = Bench::playing(tictactoe(), Player::Computer(Level::RANDOM), None);
        let offers = bench.say("5").view().offers;
        let warns =
            offers.iter().find(|it| it.verb.read(word).is_some()).unwrap().warning.is_some();
        assert_eq!(warns, !bench.say(word).saved().help.is_empty(), "{word}");
    }
}

#[test]
fn the_coach_holds_back_a_mistake_that_could_be_seen_until_it_is_made_again() {
    let coached = |moves| {
        let mut bench =
            crate::testing::bench(Play::new(crate::testing::lost_game("connect4", moves)));
        bench.say("coach");
        bench
    };
    let length = |bench: &Bench| bench.view().board.unwrap().game.length();
    // Red has three in column 4.
    let mut bench = coached("4 1 4 1 4");
    let said = crate::testing::say(&mut bench, "7");
    assert!(said.contains("doesn't block Red") && !said.contains("blocks it"), "{said}");
    assert_eq!((length(&bench), bench.view().board.unwrap().line.len()), (5, 2));
    assert_eq!(length(bench.say("undo")), 5);
    assert_eq!(length(bench.say("7").say("keep")), 7);
    assert_eq!(length(coached("4 1 4 1 4").say("4")), 7);
    // The game is lost in theory either way, but only the first of these allows a double threat.
    assert_eq!(length(coached("4 4 5").say("5")), 3);
    assert_eq!(length(coached("4").say("3")), 3);
}

#[test]
fn the_coach_stops_a_beginner_who_opens_a_corner_and_says_so() {
    let game = crate::testing::read("d3c5b6e3f2c2d2c4b2e2c3a1a2a3f1b4b3c1b1a7d1e1f3g3");
    let players = [
        parlour_games::Player::Human,
        parlour_games::Player::Computer(parlour_games::Level::new(2).unwrap()),
    ];
    let mut bench = crate::testing::bench(Play::new(game.between(players, 0)));
    let said = crate::testing::say(&mut bench, "coach; g2");
    assert!(said.contains("corner") && said.contains("taken back"), "{said}");
}
