//! All that a page is to show, as JSON. `page/frame.d.ts` has the same shapes as types.

mod blocks;
mod board;

use std::net::SocketAddr;
use std::sync::LazyLock;

use parlour_app::activity::{Message, Progress};
use parlour_app::home;
use parlour_app::screen::{Argument, Board, Key, Offer, Role, View};
use parlour_app::session::Session;
use parlour_games::GAMES;
use qrcode::{Color, QrCode};
use serde::Serialize;
use serde_json::{Value, json};

/// What the owner shows to a friend.
#[derive(Serialize)]
pub struct Invitation {
    link: String,
    /// The rows of its QR code, with `#` for a dark square.
    code: Vec<String>,
    /// Whether another device can follow it.
    reaches: bool,
    /// The same link by this computer's other addresses.
    others: Vec<String>,
}

impl Invitation {
    /// The server has at least one address, and the likeliest is first.
    pub fn new(server: &[SocketAddr], token: &str) -> Self {
        let mut others: Vec<_> =
            server.iter().map(|at| format!("http://{at}/join/{token}")).collect();
        let link = others.remove(0);
        let code = QrCode::new(&link).expect("a link fits in a QR code");
        let row = |row: &[Color]| row.iter().map(|it| it.select('#', ' ')).collect();
        let code = code.to_colors().chunks(code.width()).map(row).collect();
        Self { link, code, reaches: !server[0].ip().is_loopback(), others }
    }
}

/// The last message to a page, which says why it is the last.
pub fn farewell(sentence: &str) -> String {
    json!({ "farewell": sentence }).to_string()
}

/// Each game with a picture of it, for the menu.
pub fn games() -> &'static [Value] {
    static GAMES_WITH_PICTURES: LazyLock<Vec<Value>> = LazyLock::new(|| {
        let picture = |game| Some(board::of(&Board::new(home::sample(game)?, Role::Picture)));
        GAMES.iter().map(|game| json!({"name": game.name, "board": picture(game)})).collect()
    });
    &GAMES_WITH_PICTURES
}

/// The session's view and its news. Remarks stay in the session, and other news is told once.
pub fn of(session: &mut Session) -> Value {
    let view = session.view().unwrap_or_default();
    let (mut remarks, mut notices) = (Vec::new(), Vec::new());
    for message in session.news().iter() {
        match message {
            Message::Remark(tone, heading, text) => {
                let heading = heading.trim_end_matches(':');
                remarks.push(json!({"tone": blocks::name(tone), "heading": heading, "text": text}));
            }
            Message::Note(text) => notices.push(json!({"kind": "note", "text": text})),
            Message::Problem(text) => notices.push(json!({"kind": "problem", "text": text})),
            Message::Export { name, extension, text, to_file } => {
                let kind = if *to_file { "download" } else { "copy" };
                notices.push(
                    json!({"kind": kind, "text": text, "name": format!("{name}.{extension}")}),
                );
            }
            // The board shows it, and says it.
            Message::Moved(..) => {}
        }
    }
    session.news().retain(|message| matches!(message, Message::Remark(..)));
    let mut frame = json!({
        "visit": session.visit(),
        "depth": session.depth(),
        "title": view.title,
        "busy": view.busy.map(|doing| busy(doing, session)),
        "remarks": remarks,
        "notices": notices,
    });
    // `json!` copies all that it is given, so the large parts are moved in.
    frame["board"] = view.board.as_ref().map(board::of).into();
    frame["offers"] = view.offers.iter().map(|it| offer(it, &view)).collect();
    for (name, all) in [("header", &view.header), ("body", &view.body), ("footer", &view.footer)] {
        frame[name] = all.iter().map(|it| blocks::of(it, &view)).collect();
    }
    frame
}

fn busy(doing: &str, session: &Session) -> Value {
    let progress = session.progress();
    let (depth, steps) = match progress.and_then(|it| it.1) {
        Some(Progress::Depth(depth)) => (Some(depth), None),
        Some(Progress::Steps(done, all)) => (None, Some([done, all])),
        None => (None, None),
    };
    json!({"doing": doing, "depth": depth, "steps": steps, "isSearch": progress.is_some()})
}

fn offer(&Offer { verb, is_open }: &Offer, view: &View) -> Value {
    // Keys go by the names that browsers give them.
    let key = verb.key.map(|key| match key {
        Key::Char(letter) => letter.to_string(),
        _ if verb.is_on_arrow() => format!("Arrow{key:?}"),
        _ => format!("{key:?}"),
    });
    json!({
        "word": verb.word(),
        "label": verb.label,
        "help": verb.help,
        "key": key,
        "needsText": matches!(verb.argument, Argument::Needed(_)),
        "question": view.question(verb),
        "isOpen": is_open,
        "isAboutChoice": verb.is_about_choice(),
        "isOnward": view.onward == Some(verb),
    })
}
