//! The engine's side of the Go Text Protocol, version 2, for Othello.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use parlour_games::reversi::{position_of, state_of};
use parlour_games::{Limits, State};
use parlour_reversi::{Color, Move, Position};

use super::clock::{Clock, Period, read_time};
use super::inbox::{Inbox, Request};
use super::thinker::Thinker;

/// The text of a success or of a failure.
type Answer = Result<String, String>;
type Handler = fn(&mut Session, &[&str]) -> Answer;

// Controllers compare these with the words of the specification, so nothing may be added to them.
const SYNTAX: &str = "syntax error";
const ILLEGAL: &str = "illegal move";

#[rustfmt::skip]
const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok("parlour".into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", |_, args| Ok(args.first().and_then(|name| handler(name)).is_some().to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.iter().map(|it| it.0).collect::<Vec<_>>().join("\n"))),
    ("quit", |_, _| Ok(String::new())),
    ("list_games", |_, _| Ok("Othello".into())),
    ("set_game", |_, args| accept(matches!(args, ["othello" | "reversi"]), "unsupported game")),
    ("boardsize", Session::boardsize),
    ("clear_board", Session::clear_board),
    ("komi", |_, args| accept(matches!(args, [komi] if komi.parse::<f32>().is_ok()), SYNTAX)),
    ("play", Session::play),
    ("genmove", Session::genmove),
    ("reg_genmove", |it, args| Ok(it.think(color(args)?)?.to_string())),
    ("undo", Session::undo),
    ("time_settings", Session::time_settings),
    ("time_left", Session::time_left),
    ("showboard", |it, _| Ok(board(it.position()))),
    ("final_score", |it, _| final_score(it.position())),
    ("gogui-rules_game_id", |_, _| Ok("Othello".into())),
    ("gogui-rules_board_size", |_, _| Ok("8".into())),
    ("gogui-rules_board", |it, _| Ok(gogui_board(it.position()))),
    ("gogui-rules_side_to_move", |it, _| Ok(it.position().to_move().to_string().to_lowercase())),
    ("gogui-rules_legal_moves", |it, _| Ok(gogui_moves(it.position()))),
    ("gogui-rules_final_result", |it, _| final_score(it.position())),
];

pub fn serve(thinker: Thinker, inbox: Inbox, mut out: impl Write) -> io::Result<()> {
    let (state, earlier) = (state_of(Position::START), Vec::new());
    let mut session = Session { thinker, state, earlier, time_settings: None, clocks: [None; 2] };
    for request in inbox {
        let Request::Line(line) = request else {
            out.write_all(b"? line too long\n\n").and_then(|()| out.flush())?;
            continue;
        };
        let line = line.split('#').next().unwrap_or_default().to_ascii_lowercase();
        let line = line.replace(|c: char| c.is_control() && c != '\t', "");
        let words: Vec<_> = line.split_whitespace().collect();
        let (id, words) = match words.split_first() {
            None => continue,
            Some((id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            Some(_) => ("", &words[..]),
        };
        let (command, args) = words.split_first().unwrap_or((&"", &[]));
        let answer = handler(command).map(|run| run(&mut session, args));
        match answer.unwrap_or(Err("unknown command".into())) {
            Ok(text) => write!(out, "={id} {text}\n\n"),
            Err(cause) => write!(out, "?{id} {cause}\n\n"),
        }?;
        out.flush()?;
        if *command == "quit" {
            break;
        }
    }
    Ok(())
}

fn handler(name: &str) -> Option<Handler> {
    COMMANDS.iter().find(|command| command.0 == name).map(|command| command.1)
}

struct Session {
    thinker: Thinker,
    state: State,
    /// The state before each move command, so that `undo` takes an implied pass back too.
    earlier: Vec<State>,
    /// What each clock starts a game with.
    time_settings: Option<Clock>,
    clocks: [Option<Clock>; 2],
}

impl Session {
    fn position(&self) -> Position {
        position_of(&self.state).expect("the game is Reversi")
    }

    fn boardsize(&mut self, args: &[&str]) -> Answer {
        match args.first().and_then(|size| size.parse::<u32>().ok()) {
            Some(8) => self.clear_board(args),
            Some(_) => Err("unacceptable size".into()),
            None => Err(SYNTAX.into()),
        }
    }

    fn clear_board(&mut self, _: &[&str]) -> Answer {
        self.state = state_of(Position::START);
        self.earlier.clear();
        self.clocks = [self.time_settings; 2];
        Ok(String::new())
    }

    fn play(&mut self, args: &[&str]) -> Answer {
        let mv = args.get(1).and_then(|mv| mv.parse().ok()).ok_or(SYNTAX)?;
        self.make(color(args)?, mv).map(|()| String::new())
    }

    fn genmove(&mut self, args: &[&str]) -> Answer {
        let (color, start) = (color(args)?, Instant::now());
        let mv = self.think(color)?;
        if let Some(clock) = &mut self.clocks[color as usize] {
            clock.spend(start.elapsed(), self.time_settings.and_then(|it| it.overtime));
        }
        self.make(color, mv).map(|()| mv.to_string())
    }

    /// The state with `color` to move, after the other side's forced pass if need be.
    fn state_for(&self, color: Color) -> Result<State, String> {
        if color == self.position().to_move() {
            Ok(self.state.clone())
        } else {
            after(&self.state, Move::Pass)
        }
    }

    fn think(&mut self, color: Color) -> Result<Move, String> {
        if self.position().is_over() {
            return Ok(Move::Pass);
        }
        let state = self.state_for(color)?;
        let time = self.clocks[color as usize].map(|clock| clock.allowance(&state));
        let budget = Limits { time, ..Limits::NONE };
        let (mv, _) = self.thinker.choose(&state, budget, &AtomicBool::new(false));
        Ok(mv.as_str().parse().expect("it is a move of Reversi"))
    }

    fn make(&mut self, color: Color, mv: Move) -> Result<(), String> {
        let next = match self.state.is_over() {
            // Controllers that come from Go end a game with two passes.
            true if mv == Move::Pass => self.state.clone(),
            _ => after(&self.state_for(color)?, mv)?,
        };
        self.earlier.push(std::mem::replace(&mut self.state, next));
        Ok(())
    }

    fn undo(&mut self, _: &[&str]) -> Answer {
        self.state = self.earlier.pop().ok_or("cannot undo")?;
        Ok(String::new())
    }

    fn time_settings(&mut self, args: &[&str]) -> Answer {
        let [main, period, moves] = args else { return Err(SYNTAX.into()) };
        let (main, time) = read_time(main).zip(read_time(period)).ok_or(SYNTAX)?;
        let moves: u32 = moves.parse().map_err(|_| SYNTAX)?;
        // A period for no moves means that there is no limit, and so does no time at all.
        let limited = if time.is_zero() { !main.is_zero() } else { moves > 0 };
        let overtime = (!time.is_zero()).then_some(Period { time, moves });
        self.time_settings = limited.then_some(Clock { main, overtime, ..Clock::default() });
        self.clocks = [self.time_settings; 2];
        Ok(String::new())
    }

    fn time_left(&mut self, args: &[&str]) -> Answer {
        let [_, left, moves] = args else { return Err(SYNTAX.into()) };
        let time = read_time(left).ok_or(SYNTAX)?;
        self.clocks[color(args)? as usize] = Some(match moves.parse().map_err(|_| SYNTAX)? {
            0 => Clock { main: time, ..self.time_settings.unwrap_or_default() },
            moves => Clock { overtime: Some(Period { time, moves }), ..Clock::default() },
        });
        Ok(String::new())
    }
}

fn after(state: &State, mv: Move) -> Result<State, String> {
    state.read_move(&mv.to_string()).and_then(|mv| state.play(&mv)).map_err(|_| ILLEGAL.into())
}

fn accept(fine: bool, cause: &str) -> Answer {
    if fine { Ok(String::new()) } else { Err(cause.into()) }
}

fn color(args: &[&str]) -> Result<Color, String> {
    match args {
        ["b" | "black", ..] => Ok(Color::Black),
        ["w" | "white", ..] => Ok(Color::White),
        _ => Err(SYNTAX.into()),
    }
}

fn board(position: Position) -> String {
    let squares = position.to_string();
    let mut text = "\n  a b c d e f g h".to_owned();
    for row in 0..8 {
        text += &format!("\n{}", row + 1);
        text.extend(squares[8 * row..][..8].chars().flat_map(|mark| [' ', mark]));
    }
    let [black, white] = [Color::Black, Color::White].map(|color| position.discs(color).len());
    let turn = if position.is_over() {
        "game over".into()
    } else {
        format!("{} to move", position.to_move())
    };
    format!("{text}\nBlack (X) {black}, White (O) {white}, {turn}")
}

/// GoGui reads every `.`, `X` and `O` as a point, and puts row 8 at the top.
fn gogui_board(position: Position) -> String {
    let squares = position.to_string().replace('-', ".");
    (0..8).rev().map(|row| &squares[8 * row..][..8]).collect::<Vec<_>>().join("\n")
}

/// GoGui finds a square only in upper case, and a pass only in lower case.
fn gogui_moves(position: Position) -> String {
    if position.must_pass() {
        return "pass".into();
    }
    position.moves().map(|square| square.to_string().to_uppercase()).collect::<Vec<_>>().join(" ")
}

fn final_score(position: Position) -> Answer {
    let score = position.final_score();
    let winner = if score > 0 { position.to_move() } else { !position.to_move() };
    match score {
        _ if !position.is_over() => Err("cannot score".into()),
        0 => Ok("0".into()),
        _ => Ok(format!("{:.1}+{}", winner, score.abs())),
    }
}
