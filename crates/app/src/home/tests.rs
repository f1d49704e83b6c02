use super::Home;
use crate::activity::Command;
use crate::screen::Screen;
use crate::testing::{Bench, bench};

fn suggested(bench: &Bench) -> Vec<(&'static str, String)> {
    let Screen::Home { suggestions, .. } = bench.view().screen else { panic!() };
    suggestions.into_iter().map(|it| (it.heading, it.address)).collect()
}

#[test]
fn it_suggests_what_the_player_was_doing_and_each_suggestion_opens() {
    let mut bench = bench(Home::default());
    let headings = |bench: &mut Bench| -> Vec<_> {
        let all = suggested(bench);
        for (_, address) in all.iter().filter(|it| !it.1.starts_with("/review") && it.1 != "/today")
        {
            assert_eq!(bench.go(address).session.depth(), 2, "{address}");
            bench.back();
        }
        all.into_iter().map(|it| it.0).collect()
    };
    assert_eq!(headings(&mut bench), ["New here?"]);
    bench.go("/play/tictactoe").say("5").back();
    assert_eq!(headings(&mut bench), ["Go on with your game", "Today", "Your next lesson"]);
    bench.go("/resume").say("resign").back().go("/learn/nim/nim-sum").say("next").back();
    bench.go("/puzzle/nim").say("answer").wait(3600).back();
    assert_eq!(suggested(&bench)[2].1, "/learn/nim/nim-sum");
    assert_eq!(headings(&mut bench), ["Review your last game", "Today", "Go on with your lesson"]);
}

#[test]
fn one_tap_starts_a_game_on_the_terms_that_were_last_chosen() {
    let mut bench = bench(Home::default());
    bench.go("/new/tictactoe").obey(Command::Set(1, "level 7".into()));
    bench.obey(Command::Set(2, "5:00".into())).say("start").back();
    let tile = &bench.screen()["games"][3];
    assert_eq!(tile["card"]["note"], "Level 7, 5:00");
    let seat = &bench.go(tile["address"].as_str().unwrap()).screen()["seats"][1];
    assert_eq!((seat["who"].as_str(), seat["clock"].as_u64()), (Some("level 7"), Some(300_000)));
    assert_eq!(bench.go("/new/tictactoe").view().form().unwrap()[2].value, "5:00");
}
