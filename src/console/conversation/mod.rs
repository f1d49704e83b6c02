//! Any activity at the console: it says what is new in the view, and turns lines into commands.

mod game;
mod other;

use std::io;
use std::task::Waker;
use std::time::Duration;

use parlour_app::activity::{Activity, Command, Message};
use parlour_app::play::Play;
use parlour_app::screen::{Argument, Block, Board, Role, Screen, Verb, View, safe};
use parlour_app::session::Session;
use parlour_games::Game;

use self::game::Table;
use super::{Console, Heard, Leave, page, thinking, words};
use crate::export;
use crate::host::Host;

/// A game, and the person who plays it.
pub struct ConsoleGame<'a>(Conversation<'a>);

impl<'a> ConsoleGame<'a> {
    pub fn new(console: &'a mut Console, host: &Host, game: Game) -> Self {
        Self(Conversation::new(console, host, Box::new(Play::new(game))))
    }

    /// Prompts, listens and responds until the game is over or the person leaves it.
    pub fn conversation(self) -> io::Result<Leave> {
        self.0.run()
    }
}

pub struct Conversation<'a> {
    console: &'a mut Console,
    session: Session,
    /// The visit that was last spoken of, and the board and the body that it had then.
    visit: u64,
    board: Option<Board>,
    body: Vec<Block>,
    /// Whether a command has gone by with nothing to show for it yet.
    owes_answer: bool,
    table: Table,
}

/// What ends the conversation before its last activity does.
enum Stop {
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl<'a> Conversation<'a> {
    pub fn new(console: &'a mut Console, host: &Host, activity: Box<dyn Activity>) -> Self {
        let mut session = host.session(Duration::ZERO, Waker::noop());
        session.open(activity);
        let (board, body, table) = (None, Vec::new(), Table::default());
        Self { console, session, visit: 0, board, body, owes_answer: false, table }
    }

    pub fn run(mut self) -> io::Result<Leave> {
        loop {
            thinking::let_values_ripen(&mut self.session);
            let Some(view) = self.session.view() else {
                return self.tell_news().map(|()| Leave::Menu);
            };
            let is_new = std::mem::replace(&mut self.visit, self.session.visit()) != self.visit;
            if is_new {
                (self.board, self.body) = (None, Vec::new());
            }
            let turn = match (&view.screen, &view.board) {
                (Screen::Play { forfeit, .. }, Some(board)) => {
                    self.at_table(&view, board, forfeit.as_deref(), is_new)
                }
                _ => self.at_page(&view),
            };
            match turn {
                Ok(()) => {}
                Err(Stop::Quit) => return Ok(Leave::Quit),
                Err(Stop::Failed(error)) => return Err(error),
            }
        }
    }

    /// Writes those blocks of the body that weren't there before.
    fn show_body(&mut self, view: &View) -> io::Result<()> {
        let was = std::mem::replace(&mut self.body, view.layout().body);
        let known = was.iter().zip(&self.body).take_while(|(was, is)| was == is).count();
        match &self.body[known..] {
            [] => Ok(()),
            blocks => self.console.say(page::text(blocks)),
        }
    }

    fn obey(&mut self, command: Command) {
        self.session.obey(command);
        self.owes_answer = true;
    }

    /// Prompts, and answers the console's own words, until some other line comes. It is `None` if
    /// that was one of the view's verbs, or if time ran out: then the view may be another.
    fn ask(&mut self, view: &View, prompt: &str) -> Result<Option<String>, Stop> {
        loop {
            let line = match self.console.listen(prompt, self.session.time_to_deadline())? {
                Heard::Line(line) => line,
                Heard::End => return Err(Stop::Quit),
                Heard::Refused if self.table.is_under_menu => return Ok(None),
                Heard::Refused => continue,
                Heard::Nothing => {
                    self.session.poll(Duration::ZERO);
                    return Ok(None);
                }
            };
            if let Some((verb, number)) = about_entry(view, &line) {
                self.session.obey(Command::Point(number));
                let Some(view) = self.session.view() else { return Ok(None) };
                return self.take(&view, verb, "").map(|()| None);
            }
            let offered = view.offers.iter().find_map(|it| Some((it.verb, it.verb.read(&line)?)));
            match (offered, line.to_lowercase().as_str(), &view.board) {
                (Some((verb, "")), ..) if let Argument::Needed(name) = verb.argument => {
                    let (word, help) = (verb.id, verb.help);
                    self.console.tell(format_args!("Type {word} {name} to {help}."))?;
                }
                (Some((verb, text)), ..) => return self.take(view, verb, text).map(|()| None),
                (_, "quit" | "q" | "exit", _) => return Err(Stop::Quit),
                (_, "menu", _) => {
                    self.session.back();
                    return Ok(None);
                }
                (_, "help" | "?", _) => self.console.tell(words::help(view))?,
                (_, "rules", Some(board)) => self.console.tell(board.game.state().rules())?,
                (_, "describe" | "position", Some(board)) => {
                    self.console.tell(words::describe(view, board))?
                }
                (_, "board", Some(board)) if !board.is_picture && !view.is_play() => {
                    self.console.diagram(board)?;
                }
                (_, "board", Some(board)) => self.show_board(board)?,
                _ => return Ok(Some(line)),
            }
            if self.table.is_under_menu {
                return Ok(None);
            }
        }
    }

    fn take(&mut self, view: &View, verb: Verb, text: &str) -> Result<(), Stop> {
        let is_about_choice = verb.role == Role::AboutChoice;
        // A typed word is no slip, but it doesn't say which entry is the chosen one.
        match view.question(verb).filter(|_| is_about_choice) {
            Some(question) if !self.is_agreed(&question)? => {}
            None if is_about_choice && verb.question.is_some() => {
                let (word, help) = (verb.id, verb.help);
                self.console.tell(format_args!("To {help}, type {word} and its number."))?;
            }
            _ => self.obey(Command::Do(verb, text.into())),
        }
        Ok(())
    }

    fn is_agreed(&mut self, question: &str) -> Result<bool, Stop> {
        let prompt = format!("{} (y/n): ", safe(question));
        match self.console.listen(&prompt, None)? {
            Heard::Line(line) => Ok(["y", "yes"].iter().any(|it| line.eq_ignore_ascii_case(it))),
            Heard::End => Err(Stop::Quit),
            Heard::Refused | Heard::Nothing => Ok(false),
        }
    }

    fn tell_news(&mut self) -> io::Result<()> {
        for message in std::mem::take(self.session.news()) {
            let text = match message {
                Message::Note(sentence) => page::wrap(&sentence),
                Message::Problem(clause) => {
                    page::wrap(&page::with_short_quote(&format!("Sorry, {}.", safe(&clause))))
                }
                Message::Gloss(_, heading, text) if heading.is_empty() => page::wrap(&text),
                Message::Remark(_, heading, text) | Message::Gloss(_, heading, text) => {
                    page::remark(&heading, &text)
                }
                Message::Moved(step, voices) => page::wrap(&step.announce(voices)),
                Message::File(..) => continue,
                Message::Export { text, to_file: false, .. } => page::verbatim(&text),
                Message::Export { name, extension, text, .. } => {
                    export::write_file(&name, extension, &text)
                        .unwrap_or_else(|error| format!("Sorry, {error:#}."))
                }
            };
            self.console.say(text)?;
        }
        Ok(())
    }
}

/// A verb and the entry of the list that it is to act on, as in `delete 6`.
fn about_entry(view: &View, line: &str) -> Option<(Verb, usize)> {
    let (word, number) = line.split_once(' ')?;
    let mut verbs = view.offers.iter().map(|it| it.verb).filter(|it| it.role == Role::AboutChoice);
    let verb = verbs.find(|it| it.argument == Argument::None && it.read(word).is_some())?;
    let number = number.trim().parse().ok()?;
    (1..=view.list()?.items.len()).contains(&number).then_some((verb, number))
}
