//! A tab's session, as pages come and go.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use super::Server;
use crate::support::Home;

const PEOPLE: &[(&str, &str)] = &[("White", "a person")];

#[test]
fn a_move_that_is_shown_is_saved_and_has_an_address() {
    let mut server = Server::start(&[]);
    let mut page = server.playing("reversi", PEOPLE);
    page.play("f5");
    let (path, board) = (page.text("/tab/path"), page.frame["board"].clone());
    assert!(server.owner(&path).notices.contains("this game is open in another window"));
    drop(page);
    let mut page = server.when_free(&path);
    assert_eq!(page.frame["board"], board);
    page.play("d6");
    server.child.kill().unwrap();
    assert_eq!(server.history()[0]["moves"], json!(["f5", "d6"]));
}

#[test]
fn a_second_page_takes_a_tab_over_with_all_that_was_open_in_it() {
    let server = Server::start(&[]);
    let mut first = server.playing("reversi", PEOPLE);
    first.say("glossary");
    first.input(json!({"depth": 1}));
    let mut second = server.page(&format!("/?key={}&tab={}", server.key, first.text("/tab/id")));
    first.sees("open in another window");
    second.input(json!({"depth": 99}));
    assert_eq!(second.frame["title"], json!(["Reversi", "Glossary"]));
}

#[test]
fn searches_past_the_limit_are_refused_until_a_page_that_has_one_is_closed() {
    let server = Server::start(&["--threads", "1", "--hash", "1"]);
    // So far from the book and the end, values take all the time that they are given.
    let midgame = [("White", "a person"), ("Start from", "f5f6e6f4g5g6g7h8e3d6")];
    let mut pages: Vec<_> = (0..9).map(|_| server.playing("reversi", &midgame)).collect();
    let mut quick = server.playing("tictactoe", &[("O", "level 5")]);
    let mut ninth = pages.pop().unwrap();
    pages.iter_mut().for_each(|page| page.say("values"));
    ninth.say("hint");
    assert!(ninth.notices.contains("8 searches are running already"), "{}", ninth.notices);
    assert_eq!(ninth.frame["remarks"], json!([]));
    quick.play("5");
    quick.until(|frame| frame["board"]["takesMove"] == true);

    drop(pages);
    sleep(Duration::from_secs(2));
    ninth.say("values");
    assert!(!ninth.notices.contains("running already"));
}

#[test]
fn a_file_opens_from_the_command_line_or_from_its_bytes() {
    let home = Home::new();
    let server = Server::start(&[&home.file("game.txt", "f5d6c3")]);
    let mut page = server.owner("/");
    page.sees(r#""name":"c3","mark""#);
    page.give(&[("other.txt", b"f5f6e6")]);
    page.sees(r#""name":"e6","mark""#);
    assert!(
        home.run(&["web", "--no-open", "--port", "0", "absent.pgn"], "")
            .fails(1)
            .contains("absent.pgn")
    );
}

#[test]
fn a_move_on_the_board_of_a_review_opens_a_side_line_with_it() {
    let server = Server::start(&[]);
    let mut page = server.playing("tictactoe", &[("O", "a person"), ("Start from", "5, 2")]);
    page.say("review");
    page.sees("What decided the game");
    page.say("end");
    page.act(json!({"cell": [1, 1]}));
    assert!(page.notices.contains("problem") && page.frame["title"][1] == "Review");
    page.act(json!({"cell": [0, 0]}));
    assert_eq!(page.frame["board"]["rows"], json!(["ab.", ".a.", "..."]));
    assert_eq!(page.frame["depth"], 4);
}

#[test]
fn a_course_a_lesson_a_drill_and_a_study_are_found_again_by_their_addresses() {
    let server = Server::start(&[]);
    let is_found_again = |page: &super::Page, start: &str| {
        let path = page.text("/tab/path");
        assert!(path.starts_with(start), "{path}");
        assert_eq!(server.owner(&path).frame["title"], page.frame["title"]);
    };
    let mut page = server.owner("/learn");
    page.act(json!({"pick": 1}));
    is_found_again(&page, "/learn/nim");
    page.act(json!({"pick": 1}));
    is_found_again(&page, "/learn/nim/");
    let first = page.text("/tab/path");
    while page.text("/tab/path") == first {
        page.say("skip");
    }
    assert_eq!(server.owner(&page.text("/tab/path")).frame["screen"], page.frame["screen"]);

    let mut page = server.owner("/drill/tiger/black");
    page.say("swap");
    is_found_again(&page, "/drill/tiger/white");

    let mut page = server.owner("/board");
    page.act(json!({"pick": 4}));
    page.act(json!({"do": ["name", "Corners"]}));
    let (path, title) = (page.text("/tab/path"), page.frame["title"].clone());
    drop(page);
    assert_eq!(server.when_free(&path).frame["title"], title);
    assert!(server.owner("/study/absent").notices.contains("there is no study"));
}

#[test]
fn the_games_of_a_file_are_added_to_the_library_once() {
    let server = Server::start(&[]);
    let mut page = server.owner("/");
    page.give(&[("club.txt", b"f5d6c3\nf5f5\n"), ("more.txt", b"f5f6e6\n")]);
    for news in ["Added 2 games to the library.", "Added 0 games to the library. It had 2 already."]
    {
        page.say("add");
        assert!(page.notices.contains(news), "{}", page.notices);
    }
    let mut library = server.owner("/library");
    library.sees("2 games");
    assert!(!library.offers().contains(&"add"));
}

impl Server {
    /// The page of a game or a study whose tab has just been closed, which a busy server sees late.
    fn when_free(&self, path: &str) -> super::Page {
        (0..20)
            .map(|_| self.owner(path))
            .find(|page| !page.notices.contains("another window"))
            .unwrap()
    }
}

#[cfg(unix)]
#[test]
fn stopping_the_server_spends_the_time_of_the_turn() {
    let mut server = Server::start(&[]);
    let mut page = server.playing("reversi", &[PEOPLE[0], ("Clock", "5")]);
    page.play("f5");
    std::thread::sleep(std::time::Duration::from_millis(200));
    crate::support::end_by(&mut server.child, rustix::process::Signal::INT);
    let save = std::fs::read(server.history()[0]["file"].as_str().unwrap()).unwrap();
    assert!(
        serde_json::from_slice::<serde_json::Value>(&save).unwrap()["used"].as_u64() >= Some(200)
    );
}

#[test]
fn a_page_that_falls_silent_is_given_up_before_its_flag_falls() {
    let server = Server::start(&[]);
    // It has 24 seconds. Reading the bare connection answers no ping.
    let mut page = server.playing("tictactoe", &[("O", "a person"), ("Clock", "0.4")]);
    page.play("5");
    std::io::copy(page.socket.get_mut(), &mut std::io::sink()).unwrap();
    let back = server.page(&format!("/?key={}&tab={}", server.key, page.text("/tab/id")));
    assert_eq!(back.frame["board"]["takesMove"], true, "{}", back.frame);
}

#[test]
fn the_values_of_the_largest_nim_are_not_all_listed() {
    let server = Server::start(&[]);
    let rows = ["1000"; 100].join(",");
    let mut page = server.playing("nim", &[("Rows", &rows)]);
    page.say("values");
    page.sees("These are exact.");
    let text = page.frame["screen"].to_string();
    assert!(text.len() < 8000 && text.contains("from row"), "{} bytes", text.len());
}
