use super::Standing;
use crate::activity::Command;
use crate::home::Home;
use crate::lessons::Lesson;
use crate::store::Store;
use crate::testing::{bench, say};

#[test]
fn each_person_has_their_own_games_and_progress_and_the_choice_lasts() {
    let mut bench = bench(Home::default());
    bench.go("/play/tictactoe").say("5").back();
    assert!(say(bench.go("/profiles"), "add ../Zoë").contains("Added"));
    assert_eq!(bench.obey(Command::Pick(2)).view().title, ["Menu", "../Zoë"]);
    let second = bench.session.store().clone();
    assert!(second.is_unused());
    bench.go("/play/tictactoe").say("1").say("resign").back();
    second.finish_lesson(Lesson::course(parlour_games::reversi::kind())[0]).unwrap();

    let again = Store::new(Some(bench.host.clone()), bench.host.clone(), crate::features::schema());
    assert_eq!(again.current().owner().unwrap(), "../Zoë");
    let all = Standing::all(&again, |error| panic!("{error}")).unwrap();
    assert_eq!(
        all.iter().map(|it| (it.games[0], it.lessons)).collect::<Vec<_>>(),
        [(0, 0), (1, 1)]
    );
    assert_eq!([again.games().unwrap().count(), again.current().games().unwrap().count()], [1, 1]);
}

#[test]
fn a_name_is_one_persons_however_it_is_typed_and_a_removal_loses_nothing() {
    let store = crate::testing::store();
    let (zoe, _) = store.add_profile("Zoë  Li").unwrap();
    for name in [" ZOE\u{308} li", "me", "", "a\u{1b}[2J", &"x".repeat(41)] {
        assert!(store.add_profile(name).is_err(), "{name}");
    }
    store.of(zoe.number).set_name("Zoe", true).unwrap();
    store.of(zoe.number).choose().unwrap();
    store.remove_profile(&zoe).unwrap();
    assert_eq!(store.profiles().unwrap().len(), 1);
    assert_ne!(store.add_profile("Zoe Li").unwrap().0.number, zoe.number);
    let (back, _) = store.add_profile("zoë li").unwrap();
    assert_eq!(store.of(back.number).names().unwrap(), ["zoe"]);
}

#[test]
fn removing_the_profile_in_use_goes_back_to_the_first() {
    let mut bench = bench(Home::default());
    bench.go("/profiles").say("add Bo").obey(Command::Pick(2));
    assert_eq!(bench.go("/profiles").say("delete").view().title, ["Menu"]);
    assert!(bench.session.store().is_of(&bench.store.profiles().unwrap()[0]));
}
