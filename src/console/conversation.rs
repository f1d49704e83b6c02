//! Any activity at the console: it says what is new in the view, and turns lines into commands.

use std::io;
use std::time::Duration;

use parlour_games::{Move, MoveError, Reply, State, quote};

use super::table::Table;
use super::words::{self, Word};
use super::{Console, Heard, Leave, page, thinking};
use crate::activity::play::Play;
use crate::activity::view::{Block, Board, Field, Role};
use crate::activity::{Activity, Argument, Command, Message, Played, View};
use crate::export;
use crate::host::{Host, Session};

/// A game, and the person who plays it.
pub struct ConsoleGame<'a>(Conversation<'a>);

impl<'a> ConsoleGame<'a> {
    pub fn new(console: &'a mut Console, host: &Host, game: Played) -> Self {
        Self(Conversation::new(console, host, Box::new(Play::new(game))))
    }

    /// Prompts, listens and responds until the game is over or the person leaves it.
    pub fn conversation(self) -> io::Result<Leave> {
        self.0.run()
    }
}

pub struct Conversation<'a> {
    pub(super) console: &'a mut Console,
    pub(super) session: Session,
    /// The visit that was last spoken of, and the board and the body that it had then.
    visit: u64,
    board: Option<Board>,
    body: Vec<Block>,
    /// Whether a command has gone by with nothing to show for it yet.
    owes_answer: bool,
    pub(super) table: Table,
}

/// What ends the conversation before its last activity does.
pub(super) enum Stop {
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
        let mut session = Session::new(host.clone(), Duration::ZERO);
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
            let turn = match &view.board {
                Some(board @ Board { role: Role::Game { .. }, .. }) => {
                    self.at_table(&view, board, is_new)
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

    /// Anything that isn't a game: a board and words, and then a question.
    fn at_page(&mut self, view: &View) -> Result<(), Stop> {
        if let Some(busy) = view.busy {
            self.tell_news()?;
            thinking::wait(&mut self.session, busy, true);
            return Ok(());
        }
        self.show_page(view)?;
        if let Some(verb) = view.onward.filter(|_| view.prompt.is_empty()) {
            self.session.obey(Command::of(verb));
        } else if view.offers.is_empty() && view.list().is_none() {
            self.session.back();
        } else if let Some(line) = self.ask(view, &format!("{}: ", view.prompt))? {
            self.answer_page(view, &line)?;
        }
        Ok(())
    }

    fn show_page(&mut self, view: &View) -> io::Result<()> {
        let is_silent = std::mem::take(&mut self.owes_answer) && self.session.news().is_empty();
        let is_new = self.body.first() != view.body.first() || is_silent && self.body == view.body;
        let has_changed = |board: &Board| {
            self.board.as_ref().is_none_or(|was| {
                let is_asking =
                    board.mover.is_some() || view.onward.is_some() && !view.prompt.is_empty();
                let has_moved = was.game.state() != board.game.state() && is_asking;
                has_moved
                    || was.draft != board.draft
                    || was.marks != board.marks && !board.marks.is_empty()
            })
        };
        let diagram = view.board.as_ref().filter(|board| board.role == Role::Diagram);
        let diagram = diagram.filter(|board| is_new || has_changed(board));
        // News is about the page that it came on, and is best read below that page's board.
        if is_new {
            self.tell_news()?;
            self.console.say("")?;
            self.body.clear();
        }
        diagram.into_iter().try_for_each(|board| self.console.diagram(board))?;
        self.board = view.board.clone();
        self.show_body(view)?;
        self.tell_news()
    }

    /// Writes those blocks of the body that weren't there before.
    pub(super) fn show_body(&mut self, view: &View) -> io::Result<()> {
        let known = self.body.iter().zip(&view.body).take_while(|(was, is)| was == is).count();
        self.body.clone_from(&view.body);
        match &view.body[known..] {
            [] => Ok(()),
            blocks => self.console.say(page::text(blocks)),
        }
    }

    pub(super) fn forget_body(&mut self) {
        self.body.clear();
    }

    fn answer_page(&mut self, view: &View, line: &str) -> Result<(), Stop> {
        if let Some(state) = view.state_to_move_in() {
            return self.answer_with_move(view, state, line);
        }
        if let Some(verb) = view.onward.filter(|_| line.is_empty()) {
            self.session.obey(Command::of(verb));
            return Ok(());
        }
        if let Some(board) = view.draft() {
            for name in line.split_whitespace() {
                let Some(spot) = board.spot_named(name) else {
                    return Ok(self.console.say(format_args!("{} is not a cell.", quote(name)))?);
                };
                self.obey(Command::Touch(spot));
            }
            return Ok(());
        }
        let keyed = view.list().and_then(|list| {
            list.items.iter().position(|it| it.key.is_some_and(|key| line == key.to_string()))
        });
        let is_beyond =
            |number| view.list().is_some_and(|it| !(1..=it.items.len()).contains(&number));
        match (keyed.map(|index| index + 1).or(line.parse().ok()), view.form()) {
            _ if line.is_empty() => self.session.back(),
            (Some(number), Some(fields)) if (1..=fields.len()).contains(&number) => {
                self.change_field(view, number - 1, &fields[number - 1])?;
            }
            (Some(number), None) if !is_beyond(number) && view.onward.is_none() => {
                self.obey(Command::Pick(number))
            }
            _ => self.console.say(format_args!("{} is not a choice here.", quote(line)))?,
        }
        Ok(())
    }

    fn change_field(&mut self, view: &View, index: usize, field: &Field) -> Result<(), Stop> {
        self.console.say(page::wrap(&field.help))?;
        let Some(line) = self.ask(view, &format!("{}: ", field.label))? else { return Ok(()) };
        let chosen = field.choices.iter().find(|it| it.eq_ignore_ascii_case(&line)).cloned();
        match chosen.or(field.choices.is_empty().then(|| line.clone())) {
            Some(value) => self.obey(Command::Set(index, value)),
            None => {
                let choices = field.choices.join(", ");
                self.console.say(format_args!("{} is not one of {choices}.", quote(&line)))?;
            }
        }
        Ok(())
    }

    fn answer_with_move(&mut self, view: &View, state: &State, line: &str) -> Result<(), Stop> {
        let mut line = line.to_owned();
        let takes_pairs = !matches!(state.read_move("0 0"), Err(MoveError::Unreadable(_)));
        if takes_pairs && line.parse::<u64>().is_ok() {
            let Some(second) = self.ask(view, "And the second number: ")? else { return Ok(()) };
            line = format!("{line} {second}");
        }
        match read_move(state, &line) {
            Ok(mv) => self.obey(Command::Move(mv)),
            Err(error) => self.console.say(format_args!("Invalid Move: {error}."))?,
        }
        Ok(())
    }

    pub(super) fn obey(&mut self, command: Command) {
        self.session.obey(command);
        self.owes_answer = true;
    }

    /// Prompts, and answers the console's own words, until some other line comes. It is `None` if
    /// that was one of the view's verbs, or if time ran out: then the view may be another.
    pub(super) fn ask(&mut self, view: &View, prompt: &str) -> Result<Option<String>, Stop> {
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
            let offered = view.offers.iter().find_map(|it| Some((it.verb, it.verb.read(&line)?)));
            match (offered, Word::read(&line), &view.board) {
                (Some((verb, "")), ..) if let Argument::Needed(name) = verb.argument => {
                    let (word, help) = (verb.word(), verb.help);
                    self.console.say(format_args!("Type {word} {name} to {help}."))?;
                }
                (Some((verb, text)), ..) => {
                    self.obey(Command::Do(verb, text.into()));
                    return Ok(None);
                }
                (_, Some(Word::Quit), _) => return Err(Stop::Quit),
                (_, Some(Word::Menu), _) => {
                    self.session.back();
                    return Ok(None);
                }
                (_, Some(Word::Help), _) => self.console.say(words::help(view))?,
                (_, Some(Word::Rules), Some(board)) => {
                    self.console.say(board.game.state().rules())?;
                }
                (_, Some(Word::Describe), Some(board)) => {
                    self.console.say(words::describe(board))?
                }
                (_, Some(Word::Board), Some(board)) if board.role == Role::Diagram => {
                    self.console.diagram(board)?;
                }
                (_, Some(Word::Board), Some(board)) => self.show_board(board)?,
                _ => return Ok(Some(line)),
            }
            if self.table.is_under_menu {
                return Ok(None);
            }
        }
    }

    pub(super) fn tell_news(&mut self) -> io::Result<()> {
        for message in std::mem::take(self.session.news()) {
            let text = match message {
                Message::Note(sentence) => page::wrap(&sentence),
                Message::Problem(clause) => format!("Sorry, {}.", crate::output::safe(&clause)),
                Message::Remark(_, heading, text) => page::remark(&heading, &text),
                Message::Moved(step, voices) => step.announce(voices),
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

/// Reads a move as the game's own prompt would.
fn read_move(state: &State, line: &str) -> Result<Move, MoveError> {
    state.read_move(line).or_else(|error| match state.respond(&[], line) {
        Reply::Play(mv) => Ok(mv),
        _ => Err(error),
    })
}
