use super::Plan;
use crate::activity::Command;
use crate::cards::schedule::DAY;
use crate::screen::Role;
use crate::testing::{Bench, say};

fn rows(bench: &Bench) -> Vec<String> {
    bench.view().list().unwrap().items.iter().map(|it| it.cells.join("|")).collect()
}

/// Gives up on whatever is asked, until the day's list is back.
fn work(bench: &mut Bench) {
    bench.say("go");
    while bench.session.depth() > 1 {
        let view = bench.view();
        match (view.verb(Role::Onward), view.board.unwrap()) {
            (Some(verb), _) => bench.obey(Command::of(verb)),
            (_, board)
                if let Some(&(spot, _)) =
                    board.marks.iter().find(|it| it.1 == crate::screen::Mark::Best) =>
            {
                bench.obey(Command::Move(board.game.state().move_at(spot).unwrap()))
            }
            _ => bench.say("answer"),
        };
    }
}

#[test]
fn a_lost_game_leads_to_its_card_its_lesson_and_its_puzzles() {
    let mut bench = Bench::new();
    let game = crate::testing::lost_game("tictactoe", "5 2 1 9 7 3 4");
    bench.store.save(&game, &mut crate::store::Slot::new(crate::store::Shelf::Games)).unwrap();
    bench.go("/today");
    let [cards, lesson, puzzles] = &rows(&bench)[..] else { panic!("{:?}", rows(&bench)) };
    assert!(cards.starts_with("Practise 1 card|"), "{cards}");
    let theme = bench.store.costs(game.kind(), 1).unwrap()[0].theme;
    assert!(puzzles.ends_with(&format!("{}|", theme.name())) && lesson.starts_with("Take lesson"));
    for done in 1..=3 {
        work(&mut bench);
        let rows = rows(&bench);
        assert_eq!(rows.iter().filter(|it| it.ends_with("|done")).count(), done, "{rows:?}");
    }
    assert!(
        crate::lessons::Lesson::of_theme(game.kind(), theme).is_some_and(|it| bench
            .store
            .lessons()
            .unwrap()
            .has(it))
    );
    assert!(bench.view().verb(Role::Primary).is_none());
    assert!(say(&mut bench, "game nim").contains("Your streak is 1 day"));
    assert_eq!(rows(&bench).len(), 2);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut bench = Bench::new();
    let streak = |bench: &Bench| Plan::of(None, &bench.store).unwrap().streak();
    for _ in 0..3 {
        bench.go("/puzzle/nim").say("answer").back().wait(DAY as u64);
    }
    assert_eq!(streak(&bench), "Your streak is 3 days. Keep it going today.");
    bench.wait(DAY as u64);
    assert_eq!(bench.store.streak().unwrap(), (0, false));
    bench.go("/puzzle/nim").say("answer");
    assert_eq!(bench.store.streak().unwrap(), (1, true));
}
