//! What the browser that the command opens is given.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use super::Server;
use crate::support::{Home, assert_in_order};

/// A server whose browser is a script that ends with `status`, and the ticket that this was given.
fn opened(status: u8) -> (Server, String) {
    let home = Home::new();
    let script = format!("#!/bin/sh\necho \"$1\" > \"$GAMES_HOME/given\"\nexit {status}\n");
    for name in ["xdg-open", "open"] {
        fs::set_permissions(home.file(name, &script), Permissions::from_mode(0o700)).unwrap();
    }
    let mut command = home.command(&["web", "--port", "0"]);
    command.env("PATH", home.path()).stderr(Stdio::piped());
    let server = Server::run(home, command);
    let given = (0..6000).find_map(|_| {
        sleep(Duration::from_millis(10));
        fs::read_to_string(server.home.path().join("given")).ok().filter(|it| it.ends_with('\n'))
    });
    let given = given.expect("a browser is opened");
    assert!(!given.contains(&server.key));
    let ticket = given.trim().split_once("/?ticket=").unwrap().1.into();
    (server, ticket)
}

fn warning(server: &mut Server) -> String {
    BufReader::new(server.child.stderr.take().unwrap()).lines().next().unwrap().unwrap()
}

#[test]
fn a_ticket_is_good_for_the_key_once_and_a_second_use_is_reported() {
    let (mut server, ticket) = opened(0);
    assert!(server.get(&format!("/socket/?key={ticket}")).starts_with("HTTP/1.1 403"));
    assert_in_order(&server.get("/key?ticket=wrong"), &["403", "expired"]);
    let trade = format!("/key?ticket={ticket}");
    assert!(server.get(&trade).ends_with(&server.key));
    assert!(server.get(&format!("{trade}&key={}", server.key)).ends_with(&server.key));
    let second = server.get(&trade);
    assert!(second.contains("used twice") && !second.contains(&server.key), "{second}");
    assert!(warning(&mut server).contains("used twice"));
}

#[test]
fn a_ticket_is_void_if_no_browser_opens() {
    let (mut server, ticket) = opened(1);
    assert!(warning(&mut server).contains("no browser could be opened"));
    assert_in_order(&server.get(&format!("/key?ticket={ticket}")), &["403", "expired"]);
}
