//! What the server refuses.

use std::io::{Read, Write};

use serde_json::json;

use super::Server;
use crate::support::{assert_in_order, games};

#[test]
fn the_page_is_small_and_may_run_only_its_own_files() {
    let server = Server::start(&[]);
    let page = server.get("/history");
    let policy = ["default-src 'none'; script-src 'self';", "frame-ancestors 'none'", "nosniff"];
    assert_in_order(&page, &policy);
    assert!(!page.contains("unsafe") && !page.contains(&server.key));

    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("page");
    let (mut weight, mut folders) = (0, vec![root.clone()]);
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            if path.is_dir() {
                folders.push(path);
            } else if !name.ends_with(".d.ts") {
                let contents = std::fs::read_to_string(path).unwrap();
                assert!(
                    server.get(&format!("/{name}")).ends_with(&contents),
                    "{name} isn't built in"
                );
                // Safari knows it only from 17.5, and would show no colours.
                assert!(!contents.contains("light-dark("), "{name}");
                weight += contents.len();
            }
        }
    }
    assert!(weight < 300_000);
}

#[test]
fn only_the_key_opens_the_owners_pages() {
    let (server, other) = (Server::start(&[]), Server::start(&[]));
    let tab = server.owner("/").text("/tab/id");
    for key in ["", &server.key[1..], &server.key[..31], &other.key, &tab] {
        let response = server.get(&format!("/socket/?key={key}&tab={tab}"));
        assert_in_order(&response, &["403", "Open the address that games web printed"]);
    }
    assert!(server.get(&format!("/socket/?key={}", server.key)).starts_with("HTTP/1.1 426"));
}

#[test]
fn other_sites_are_refused_even_with_the_key() {
    for server in [Server::start(&[]), Server::start(&["--lan"])] {
        let port = server.port;
        let open = |headers: &[&str]| {
            let first = format!("GET /socket/?key={} HTTP/1.1", server.key);
            server.ask(&[&[first.as_str()], headers].concat())[9..12].to_owned()
        };
        assert_eq!(open(&["Host: HERE", "Origin: http://HERE"]), "426");
        assert_eq!(open(&[&format!("Host: localhost:{port}")]), "426");
        for origin in ["null", "http://site.example", "http://127.0.0.1", "http://HERE.example"] {
            assert_eq!(open(&["Host: HERE", &format!("Origin: {origin}")]), "403", "{origin}");
        }
        for host in [format!("site.example:{port}"), "127.0.0.1:1".into(), String::new()] {
            let headers = [format!("Host: {host}"), format!("Origin: http://{host}")];
            assert_eq!(open(&[&headers[0], &headers[1]]), "403", "{host}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn it_listens_beyond_loopback_only_when_asked() {
    for (options, ip) in [(&[][..], "0100007F"), (&["--lan"], "00000000")] {
        let server = Server::start(options);
        let listening = format!(" {ip}:{:04X} 00000000:0000 0A", server.port);
        assert!(std::fs::read_to_string("/proc/net/tcp").unwrap().contains(&listening));
    }
}

#[test]
fn a_busy_port_is_named() {
    let server = Server::start(&[]);
    let port = server.port.to_string();
    let error = games(&["web", "--no-open", "--port", &port], "").fails(1);
    assert_in_order(&error, &[&format!("port {port} is in use"), "--port 0"]);
}

#[test]
fn no_address_or_name_reaches_a_file() {
    let server = Server::start(&[]);
    server.playing("tictactoe", &[]).play("5");
    let games = server.home.path().join("games");
    let mut files = std::fs::read_dir(&games).unwrap().map(|entry| entry.unwrap().path());
    let save = files.find(|path| path.extension().is_some_and(|it| it == "json")).unwrap();
    let outside = server.home.file("outside.json", std::fs::read(save).unwrap());
    for path in ["/../outside.json", "/%2e%2e/outside.json", &outside] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    for path in ["/game/../outside", "/game/..%2Foutside"] {
        let page = server.owner(path);
        assert!(page.notices.contains("there is no") && page.frame["depth"] == 1, "{path}");
    }
    let mut desk = server.owner("/board");
    for word in ["open", "paste"] {
        desk.act(json!({"do": [word, outside]}));
        assert!(desk.notices.contains("problem") && desk.frame["depth"] == 2, "{word}");
    }
    let mut page = server.owner("/");
    page.give(&[(&outside, outside.as_bytes())]);
    assert!(page.notices.contains("problem") && page.frame["depth"] == 1, "{}", page.frame);
}

#[test]
fn a_body_a_long_head_and_other_methods_are_refused_unread() {
    let server = Server::start(&[]);
    let body = server.ask(&["POST / HTTP/1.1", "Host: HERE", "Content-Length: 1000000000"]);
    assert_in_order(&body, &["413", "No request here may have a body."]);
    assert_in_order(&server.ask(&["DELETE / HTTP/1.1", "Host: HERE"]), &["405", "Only GET"]);
    for length in [33_000, 100_000] {
        let long = format!("Cookie: {}", "x".repeat(length));
        assert!(server.ask(&["GET / HTTP/1.1", "Host: HERE", &long]).starts_with("HTTP/1.1 431"));
    }
}

#[test]
fn a_bad_message_changes_nothing_and_a_huge_one_is_refused_at_its_start() {
    let server = Server::start(&[]);
    let mut page = server.playing("reversi", &[]);
    let (board, visit) = (page.frame["board"].clone(), page.frame["visit"].clone());
    for (input, problem) in [
        (json!("{"), "isn't a command"),
        (json!({"act": [visit, {"cell": [usize::MAX, usize::MAX]}]}), "problem"),
        (json!({"act": [visit, {"do": ["format", ""]}]}), "can't be done here"),
        (json!({"act": [visit, {"move": "d".repeat(300_000)}]}), "the limit is 256 KB"),
        (json!({"act": [0, {"move": "d3"}]}), "[]"),
    ] {
        page.input(input);
        assert!(page.notices.contains(problem) && page.frame["board"] == board, "{}", page.notices);
    }
    let head = [&[0x82, 0xff][..], &((8u64 << 20) + 1).to_be_bytes(), &[0; 4]].concat();
    page.socket.get_mut().write_all(&head).unwrap();
    page.sees("too large to send: the limit is 8192 KB");
}

#[test]
fn connections_past_the_limit_are_turned_away_and_silent_ones_are_closed() {
    let server = Server::start(&[]);
    let mut page = server.playing("tictactoe", &[]);
    let mut silent: Vec<_> = (0..128).map(|_| server.connect()).collect();
    let mut refusal = String::new();
    server.connect().read_to_string(&mut refusal).unwrap();
    assert_in_order(&refusal, &["503", "128 connections are open already"]);
    page.play("5");
    assert!(silent.iter_mut().all(|it| it.read_to_end(&mut Vec::new()).is_ok()));
    assert!(server.get("/").starts_with("HTTP/1.1 200"));
}

#[test]
fn pages_past_the_limit_are_refused_until_one_is_closed() {
    let server = Server::start(&[]);
    let mut pages: Vec<_> = (0..64).map(|_| server.owner("/history")).collect();
    let another = || server.get(&format!("/socket/?key={}", server.key));
    assert_in_order(&another(), &["503", "64 pages are open already"]);
    let mut last = pages.pop().unwrap();
    last.socket.close(None).unwrap();
    let _ = last.socket.get_mut().read_to_end(&mut Vec::new());
    assert_eq!(server.owner("/").frame["depth"], 1);
}

#[test]
fn a_socket_is_refused_and_closed_as_its_standard_says() {
    let server = Server::start(&[]);
    let refusal = server.get(&format!("/socket/?key={}", server.key));
    for wanted in ["HTTP/1.1 426", "upgrade: websocket", "sec-websocket-version: 13"] {
        assert!(refusal.contains(wanted), "{refusal}");
    }
    let mut page = server.owner("/");
    page.socket.close(None).unwrap();
    assert!(page.socket.read().unwrap().is_close());
}
