use crate::activity::Command;
use crate::testing::{Bench, read, say};

#[test]
fn a_report_asks_which_player_and_its_game_follows_their_openings() {
    let game = |black: &str, white: &str, result: &str, moves: &str| {
        read(&format!("[Black \"{black}\"]\n[White \"{white}\"]\n[Result \"{result}\"]\n\n{moves}"))
    };
    let mut bench = Bench::new();
    let games = [
        game("Ann Lee", "Bo", "1-0", "f5d6c3"),
        game("ANN LEE", "Bo", "0-1", "f5f6e6"),
        game("Bo", "Ann Lee", "0-1", "f5f4e3f6"),
        game("Cy Lee", "Bo", "1-0", "f5d6c5"),
    ];
    bench.store.add_games(&games).unwrap();
    let said = say(bench.go("/library"), "report lee");
    assert!(
        said.contains(r#""Ann Lee", "3 games""#) && said.contains(r#""Cy Lee", "1 game""#),
        "{said}"
    );
    let words = format!("{:?}", bench.obey(Command::Pick(1)).view().layout().body);
    for fact in
        ["2 games, scoring 50%", "1 game, scoring 100%", "they answered f5 with f4", "give away"]
    {
        assert!(words.contains(fact), "{fact}: {words}");
    }
    // She has only ever played the parallel opening, which no level would choose every time.
    for _ in 0..5 {
        let game = bench.say("black").say("f5").view().board.unwrap().game;
        assert_eq!((game.steps()[1].mv.as_str(), game.help.is_empty()), ("f4", false));
        bench.back();
    }
}
