//! `games web`, with no browser. Every test talks only to a server that it started, on loopback.

mod friends;
mod guards;
mod tabs;
#[cfg(unix)]
mod ticket;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::support::Home;

struct Server {
    home: Home,
    child: Child,
    port: u16,
    key: String,
}

/// What a browser's page does with its socket.
struct Page {
    socket: WebSocket<TcpStream>,
    sent: u64,
    frame: Value,
    /// The notices since the last message that was sent.
    notices: String,
}

impl Server {
    fn start(options: &[&str]) -> Self {
        let home = Home::new();
        let mut command = home.command(&["web", "--port", "0", "--no-open"]);
        command.args(options);
        Self::run(home, command)
    }

    fn run(home: Home, mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let rest = address.strip_prefix("http://127.0.0.1:").unwrap();
        let (port, key) = rest.split_once("/?key=").unwrap();
        Self { home, child, port: port.parse().unwrap(), key: key.into() }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream
    }

    /// The response to a request's lines, in which `HERE` stands for the server's address.
    fn ask(&self, lines: &[&str]) -> String {
        let head = lines.join("\r\n").replace("HERE", &format!("127.0.0.1:{}", self.port));
        let (mut stream, mut response) = (self.connect(), String::new());
        // A server that refuses may close before it has read all, and that resets the connection.
        let _ = stream.write_all(format!("{head}\r\nConnection: close\r\n\r\n").as_bytes());
        let _ = stream.read_to_string(&mut response);
        response
    }

    fn get(&self, path: &str) -> String {
        self.ask(&[&format!("GET {path} HTTP/1.1"), "Host: HERE"])
    }

    fn owner(&self, path: &str) -> Page {
        self.page(&format!("{path}?key={}", self.key))
    }

    fn page(&self, path_and_query: &str) -> Page {
        let address = format!("ws://127.0.0.1:{}/socket{path_and_query}", self.port);
        let (socket, _) = tungstenite::client(address, self.connect()).unwrap();
        let mut page = Page { socket, sent: 0, frame: Value::Null, notices: String::new() };
        page.until(|frame| !frame.is_null());
        page
    }

    /// A game that has been started with these fields of its form.
    fn playing(&self, game: &str, fields: &[(&str, &str)]) -> Page {
        let mut page = self.owner(&format!("/new/{game}"));
        fields.iter().for_each(|(label, value)| page.set(label, value));
        page.say("start");
        page
    }

    fn history(&self) -> Vec<Value> {
        self.home.run(&["history", "--json"], "").json()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Page {
    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) {
        for _ in 0..1000 {
            if is_wanted(&self.frame) {
                return;
            } else if let Message::Text(text) = self.socket.read().unwrap() {
                self.frame = serde_json::from_str(&text).unwrap();
                self.notices += &self.frame["notices"].to_string();
            } else {
                // Pings come only when nothing else does.
                assert!(!self.notices.ends_with("...."), "it stays at {}", self.frame);
                self.notices.push('.');
            }
        }
        panic!("it never came: {}", self.frame);
    }

    fn sees(&mut self, text: &str) {
        self.until(|frame| frame.to_string().contains(text));
    }

    fn send(&mut self, message: Message) {
        self.notices.clear();
        self.socket.send(message).unwrap();
        self.sent += 1;
        let sent = self.sent;
        self.until(|frame| frame["tab"]["heard"] == sent);
    }

    /// Sends files, each with its name.
    fn give(&mut self, files: &[(&str, &[u8])]) {
        let head: Value = files.iter().map(|(name, bytes)| json!([name, bytes.len()])).collect();
        let contents = files.iter().flat_map(|it| it.1).copied();
        self.send(Message::binary(format!("{head}\n").bytes().chain(contents).collect::<Vec<_>>()));
    }

    fn input(&mut self, input: Value) {
        self.send(Message::text(input.to_string()));
    }

    fn act(&mut self, action: Value) {
        self.input(json!({"act": [self.frame["visit"], action]}));
    }

    fn say(&mut self, word: &str) {
        self.act(json!({"do": [word, ""]}));
    }

    fn play(&mut self, mv: &str) {
        self.until(|frame| frame["board"]["takesMove"] == true);
        self.act(json!({ "move": mv }));
    }

    fn set(&mut self, label: &str, value: &str) {
        let screen = &self.frame["screen"];
        let form =
            || screen["words"].as_array()?.iter().find(|it| it["kind"] == "form")?["of"].as_array();
        let fields = screen["fields"].as_array().or_else(form).unwrap();
        let index = fields.iter().position(|field| field["label"] == label).unwrap();
        self.act(json!({"set": [index, value]}));
    }

    fn offers(&self) -> Vec<&str> {
        let offers = self.frame["offers"].as_array().unwrap().iter();
        offers.map(|offer| offer["id"].as_str().unwrap()).collect()
    }

    fn text(&self, pointer: &str) -> String {
        self.frame.pointer(pointer).and_then(Value::as_str).expect(pointer).into()
    }
}
