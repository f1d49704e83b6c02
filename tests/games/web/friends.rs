//! A game between friends, and what its guest can't do.

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::{Page, Server};

/// The owner and the guest in a game of Tic-tac-toe, and the path of the guest's link.
fn seated(server: &Server, clock: &str) -> (Page, Page, String) {
    let mut owner = server.owner("/friend");
    owner.set("Game", "Tic-tac-toe");
    owner.set("Clock", clock);
    let link = owner.text("/invitation/link");
    let path = link[link.find("/join/").unwrap()..].to_owned();
    let mut guest = server.page(&format!("{path}?browser=first"));
    // Only the owner sets the terms.
    guest.act(json!({"set": [1, "Nim"]}));
    guest.say("join");
    owner.sees("With a friend");
    (owner, guest, path)
}

#[test]
fn each_moves_only_in_turn_and_a_rematch_takes_both() {
    let server = Server::start(&[]);
    let (mut owner, mut guest, path) = seated(&server, "");
    guest.act(json!({"move": "1"}));
    owner.play("5");
    owner.act(json!({"move": "1"}));
    assert_eq!(owner.frame["board"]["rows"], json!(["...", ".a.", "..."]));
    drop(guest);
    owner.sees("Your friend is away");
    let mut guest = server.page(&path);
    guest.play("9");
    assert_eq!(server.history()[0]["moves"], json!(["5", "9"]));

    // It is the one who asks that loses, and not the side to move.
    assert_eq!(guest.text("/offers/0/question"), "Give the game up?");
    guest.say("resign");
    owner.sees("You won by resignation");
    guest.sees("You lost by resignation");
    owner.say("rematch");
    assert!(owner.frame.to_string().contains("You won"));
    guest.say("rematch");
    guest.play("1");
    assert_eq!(server.history().len(), 2);
}

#[test]
fn a_rematch_that_was_asked_for_outlasts_a_review_and_a_visit_to_the_menu() {
    let server = Server::start(&[]);
    let (mut owner, mut guest, _) = seated(&server, "");
    owner.play("5");
    guest.say("resign");
    guest.say("rematch");
    guest.say("review");
    assert_eq!(server.owner("/").frame["tab"]["friendWaits"], false);
    drop(owner);
    let menu = (0..99).map(|_| server.owner("/")).find(|it| it.frame["tab"]["friendWaits"] == true);
    assert!(menu.is_some());

    let mut owner = server.owner("/friend");
    owner.sees("Your friend would like a rematch");
    owner.say("rematch");
    guest.play("1");
    assert_eq!((&guest.frame["depth"], server.history().len()), (&json!(1), 2));
}

#[test]
fn a_flag_falls_by_itself() {
    let server = Server::start(&[]);
    let (mut owner, mut guest, _) = seated(&server, "0.01");
    owner.sees("You lost on time");
    guest.sees("You won on time");
}

#[test]
fn a_guest_has_their_seat_and_nothing_else() {
    let server = Server::start(&["--lan"]);
    let (mut owner, mut guest, path) = seated(&server, "");
    let token = path.trim_start_matches("/join/");
    for other in [format!("/?key={token}"), format!("/join/{}", server.key), "/join/".into()] {
        assert!(server.get(&format!("/socket{other}")).starts_with("HTTP/1.1 403"), "{other}");
    }
    owner.play("5");
    guest.play("4");
    for page in [&mut owner, &mut guest] {
        for word in ["hint", "values", "review", "undo", "export"] {
            page.say(word);
            assert!(page.notices.contains("can't be done here"), "{word}");
        }
        page.give(&[("game.txt", b"f5d6")]);
        page.input(json!({"go": "/history"}));
        page.input(json!({"depth": 0}));
        assert_eq!((page.offers(), &page.frame["depth"]), (vec!["resign"], &json!(1)));
    }
    // Nor can the owner take the game to the coach from another tab, until it is over.
    assert!(server.owner("/review").notices.contains("no game has been played"));
    guest.say("resign");
    server.owner("/review").sees("What decided the game");
    guest.say("review");
    guest.sees("What decided the game");
    guest.act(json!({"cell": [0, 0]}));
    for word in ["play", "retry", "line", "deeper"] {
        guest.say(word);
        assert!(
            guest.notices.contains("can't be done here") && guest.frame["depth"] == 2,
            "{word}"
        );
    }
    let seen = guest.frame.to_string();
    assert!(!seen.contains(&server.key) && !seen.contains(&owner.text("/tab/id")));
    guest.socket.send(Message::text("x".repeat(4097))).unwrap();
    guest.sees("the limit is 4 KB");
}

#[test]
fn the_owner_chooses_a_variant_and_the_guest_is_told_of_it() {
    let server = Server::start(&[]);
    let mut owner = server.owner("/friend");
    owner.set("Game", "Nim");
    owner.set("Rows", "many");
    owner.sees("That won't do");
    owner.set("Rows", "2,3");
    owner.set("Last pin loses", "yes");
    let link = owner.text("/invitation/link");
    let mut guest = server.page(&link[link.find("/join/").unwrap()..]);
    guest.sees("last pin loses");
    guest.say("join");
    assert_eq!(guest.frame["board"]["rows"], json!(["oo", "ooo"]));
}

#[test]
fn the_history_has_both_names_and_the_owner_s_side() {
    let server = Server::start(&[]);
    let mut owner = server.owner("/friend");
    owner.set("Your name", "Ann");
    owner.set("You move", "second");
    let link = owner.text("/invitation/link");
    let mut guest = server.page(&link[link.find("/join/").unwrap()..]);
    guest.set("Your name", "Ben");
    guest.say("join");
    guest.play("f5");
    let game = &server.history()[0];
    assert_eq!(json!([game["names"], game["you"]]), json!([["Ben", "Ann"], "second"]));
    assert!(server.home.run(&["history"], "").ok().contains("Ben v Ann (you)"));
    assert!(server.home.run(&["review"], "").fails(1).contains("open in another window"));
}

#[test]
fn a_seat_is_never_taken_silently_and_its_player_always_gets_it_back() {
    let server = Server::start(&[]);
    let (mut owner, mut guest, path) = seated(&server, "");
    let from = |browser| server.page(&format!("{path}?browser={browser}"));
    assert!(from("second").text("/farewell").contains("Someone else is in this seat"));
    [&mut owner, &mut guest].into_iter().for_each(|page| page.sees("was turned away"));

    // A phone that wakes has left its old socket behind.
    let woken = from("first");
    assert_eq!((woken.offers(), woken.notices.as_str()), (vec!["resign"], "[]"));
    drop((guest, woken));
    owner.sees("Your friend is away");
    let mut second = from("second");
    second.sees("another browser had this seat");
    owner.sees("has passed to another browser");
    let mut back = from("first");
    back.sees("another browser had this seat");
    second.sees("has the seat again");
    owner.play("5");
    back.play("1");
}

#[test]
fn a_host_who_comes_back_to_a_new_server_is_told_where_the_game_is() {
    let server = Server::start(&[]);
    let first = server.owner("/friend");
    assert_eq!(first.notices, "[]");
    let page = server.page(&format!("/friend?key={}&tab=old", server.key));
    assert!(page.notices.contains("under History and results"));
}
