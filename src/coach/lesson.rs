//! The conversations about a reviewed game: looking at its moves, retrying them, and playing on.

use std::io;

use anyhow::{Context, Result};
use parlour_games::review::{Review, ReviewedMove};
use parlour_games::{Level, Move, MoveError, Player, Reply, Resources, Side, State, quote};

use super::report::introduce;
use super::{Played, plural, wrap};
use crate::console::{Console, ConsoleGame, Leave, Word};
use crate::interrupt::Interrupt;
use crate::store::Store;

/// The level to play on against, when the game had no computer in it.
const USUAL_LEVEL: u8 = 5;

const BROWSE_HELP: &str = "\
  N         show the position before move N, and what the review says of it
  play N    play on against the computer from just before move N
  level N   set the computer's level for that, 0 to 10
  retry     try the mistakes again
  menu      leave the review (so does an empty line)
  quit      leave the program";

const RETRY_HELP: &str = "\
  hint      say what was wrong with the move that was played
  answer    show the best move, and go on
  skip      go on to the next mistake (so does redo)
  undo      go back to the mistake before
  play      play on against the computer from here; play N, from before move N
  level N   set the computer's level for that, 0 to 10
  board     show the board again
  describe  say the position in words
  rules     show the rules
  menu      leave the retry
  quit      leave the program";

/// A person, and the game that they are learning from.
pub struct Lesson<'a> {
    console: &'a mut Console,
    played: &'a Played,
    level: Level,
    resources: Resources,
}

/// How the retry of one mistake ends.
enum Next {
    Found,
    Forward,
    Back,
    /// Other things were shown, so the mistake must be put again.
    Again,
    Leave(Leave),
}

impl<'a> Lesson<'a> {
    /// Without a `level`, playing on is against the game's own computer.
    pub fn new(
        console: &'a mut Console,
        played: &'a Played,
        level: Option<Level>,
        resources: Resources,
    ) -> Self {
        let own = played.game.players().into_iter().find_map(|player| match player {
            Player::Computer(level) => Some(level),
            Player::Human => None,
        });
        let level = level.or(own).or(Level::new(USUAL_LEVEL)).expect("the usual level exists");
        Self { console, played, level, resources }
    }

    /// Gives the person the side that made move `number`, just before it, in a new saved game.
    pub fn play_on(&mut self, number: usize) -> Result<Leave> {
        let steps = self.played.game.steps().iter().enumerate();
        let mut moves = steps.filter(|(_, step)| !step.mv.is_pass());
        let total = moves.clone().count();
        let found = number.checked_sub(1).and_then(|place| moves.nth(place));
        let (step, _) = found.with_context(|| no_such_move(number, total))?;
        let mut game = self.played.game.branch(step).with_resources(self.resources);
        let mut players = [Player::Computer(self.level); 2];
        players[game.state().to_move().index()] = Player::Human;
        game.set_players(players);
        Ok(ConsoleGame::new(self.console, game, Store::open().new_save()).conversation()?)
    }

    /// Answers questions about the moves of a review until the person leaves.
    pub fn browse(&mut self, review: &Review) -> Result<Leave> {
        loop {
            let prompt = "Type a move's number to see it, play N to play on, retry or menu: ";
            let Some(line) = self.console.ask(prompt)? else { return Ok(Leave::Quit) };
            let key = line.to_lowercase();
            let leave = match (Word::read(&key), key.as_str()) {
                (Ok(Some(Word::Menu)), _) | (_, "") => return Ok(Leave::Menu),
                (Ok(Some(Word::Quit)), _) => return Ok(Leave::Quit),
                (Ok(Some(Word::Help)), _) => self.stay(BROWSE_HELP)?,
                (Ok(Some(Word::Rules)), _) => self.stay(self.played.game.state().rules())?,
                (Ok(Some(Word::Level(level))), _) => self.set_level(level)?,
                (Err(reason), _) => self.stay(reason)?,
                (_, "retry" | "t") => return self.retry(review, None),
                (_, key) => match (key.strip_prefix("play"), key.parse()) {
                    (Some(number), _) => self.play_on_from(number)?,
                    (None, Ok(number)) => self.show_move(review, number)?,
                    _ => self.stay(format!("{} is not a move's number.", quote(&line)))?,
                },
            };
            if leave == Some(Leave::Quit) {
                return Ok(Leave::Quit);
            }
        }
    }

    /// Puts each mistake of a side, or without one, of each side that a person played.
    pub fn retry(&mut self, review: &Review, side: Option<Side>) -> Result<Leave> {
        let players = self.played.game.players();
        let person = |side: Side| players[side.index()] == Player::Human;
        let side = side.or(Side::BOTH.into_iter().find(|&side| person(side) && !person(!side)));
        let is_wanted = |it: &&ReviewedMove| side.is_none_or(|side| side == it.side());
        let mistakes: Vec<_> = review.mistakes().filter(is_wanted).collect();
        let whose = side.map_or("The two sides", |side| self.played.side(side));
        if mistakes.is_empty() {
            self.console.say(format_args!("{whose} made no mistake to retry."))?;
            return Ok(Leave::Menu);
        }
        let total = plural(mistakes.len(), "mistake");
        self.console.say(format_args!("{whose} made {total}. Type help for help."))?;

        let (mut place, mut found) = (0, vec![false; mistakes.len()]);
        while let Some(mistake) = mistakes.get(place) {
            self.console.say(format_args!("\nMistake {} of {}", place + 1, mistakes.len()))?;
            match self.put(mistake, place > 0)? {
                Next::Found => (found[place], place) = (true, place + 1),
                Next::Forward => place += 1,
                Next::Back => place -= 1,
                Next::Again => {}
                Next::Leave(leave) => return Ok(leave),
            }
        }
        let found = found.iter().filter(|&&found| found).count();
        self.console.say(format_args!("\nYou put right {found} of {total}."))?;
        Ok(Leave::Menu)
    }

    /// Shows the position before a mistake, and listens until the person is done with it.
    fn put(&mut self, mistake: &ReviewedMove, can_go_back: bool) -> Result<Next> {
        let (state, side) = (&mistake.before, self.played.side(mistake.side()));
        self.show_board(mistake)?;
        let news = format!("{} was a {}.", introduce(self.played, mistake), mistake.grade);
        self.console.say(wrap(&format!("{news} Find a better move for {side}."), ""))?;
        // The first of two numbers, while the second is awaited.
        let mut begun: Option<String> = None;
        loop {
            let prompt = match begun {
                Some(_) => "And the second number: ",
                None => "Your move (or hint, answer, skip, play): ",
            };
            let Some(line) = self.console.ask(prompt)? else { return Ok(Next::Leave(Leave::Quit)) };
            let key = line.to_lowercase();
            let leave = match (Word::read(&key), key.as_str()) {
                (Ok(Some(Word::Undo)), _) if can_go_back => return Ok(Next::Back),
                (Ok(Some(Word::Redo)), _) | (_, "skip" | "s" | "next") => return Ok(Next::Forward),
                (Ok(Some(Word::Menu)), _) => return Ok(Next::Leave(Leave::Menu)),
                (Ok(Some(Word::Quit)), _) => return Ok(Next::Leave(Leave::Quit)),
                (Ok(Some(word)), _) => self.obey(word, mistake)?,
                (Err(reason), _) => self.stay(reason)?,
                (_, "answer" | "a") => {
                    self.console.say(wrap(&mistake.explanation(), ""))?;
                    return Ok(Next::Forward);
                }
                (_, "play") => Some(self.play_on(mistake.number)?),
                (_, key) if key.starts_with("play") => self.play_on_from(&key["play".len()..])?,
                _ if begun.is_none() && wants_second_number(state, &line) => {
                    begun = Some(line);
                    None
                }
                _ => {
                    let line = begun.take().map_or(line.clone(), |first| format!("{first} {line}"));
                    if self.judge(mistake, &line)? {
                        return Ok(Next::Found);
                    }
                    None
                }
            };
            match leave {
                Some(Leave::Quit) => return Ok(Next::Leave(Leave::Quit)),
                Some(Leave::Menu) => return Ok(Next::Again),
                None => {}
            }
        }
    }

    /// Says what a typed move is worth, and returns whether it is good enough.
    fn judge(&mut self, mistake: &ReviewedMove, line: &str) -> io::Result<bool> {
        let attempt = read_move(&mistake.before, line).and_then(|mv| {
            let attempt = mistake.retry(&mv, Interrupt::catch().flag());
            attempt.ok_or_else(|| "The search was stopped.".into())
        });
        let (accepted, text) = match attempt {
            Ok(it) if it.accepted => (true, wrap(&format!("Correct! {}", it.text), "")),
            Ok(it) => (false, wrap(&format!("Not that one. {} Try again.", it.text), "")),
            Err(reason) => (false, reason),
        };
        self.console.say(text).map(|()| accepted)
    }

    fn obey(&mut self, word: Word, mistake: &ReviewedMove) -> io::Result<Option<Leave>> {
        let state = &mistake.before;
        match word {
            Word::Board => self.show_board(mistake).map(|()| None),
            Word::Level(level) => self.set_level(level),
            Word::Rules => self.stay(state.rules()),
            Word::Describe => self.stay(state.describe()),
            Word::Hint => self.stay(wrap(&mistake.hint(), "")),
            Word::Undo => self.stay("This is the first mistake."),
            _ => self.stay(format!("{}\n{RETRY_HELP}", state.game().move_help)),
        }
    }

    fn show_move(&mut self, review: &Review, number: usize) -> io::Result<Option<Leave>> {
        let Some(it) = review.moves().iter().find(|it| it.number == number) else {
            return self.stay(format!("Sorry, {}.", no_such_move(number, review.moves().len())));
        };
        self.show_board(it)?;
        let text = format!("{}: {}. {}", introduce(self.played, it), it.grade, it.explanation());
        self.stay(wrap(&text, ""))
    }

    /// Plays on from a typed number, and returns how that game was left, if it began.
    fn play_on_from(&mut self, number: &str) -> Result<Option<Leave>> {
        let Ok(number) = number.trim().parse() else {
            return Ok(self.stay("Type play and a move's number, such as play 3.")?);
        };
        match self.play_on(number) {
            Err(error) if !error.is::<io::Error>() => {
                Ok(self.console.report(&error).map(|()| None)?)
            }
            played => played.map(Some),
        }
    }

    fn set_level(&mut self, level: Level) -> io::Result<Option<Leave>> {
        self.level = level;
        self.stay(format!("Playing on will be against level {level}."))
    }

    fn show_board(&mut self, it: &ReviewedMove) -> io::Result<()> {
        self.console.show(it.before.game(), &[it.board()])
    }

    /// Says something, and leaves the person where they are.
    fn stay(&mut self, text: impl std::fmt::Display) -> io::Result<Option<Leave>> {
        self.console.say(text).map(|()| None)
    }
}

fn no_such_move(number: usize, total: usize) -> String {
    format!("there is no move {number}: the game has {}", plural(total, "move"))
}

/// Whether a line is one number, in a game whose moves may be two.
fn wants_second_number(state: &State, line: &str) -> bool {
    let is_pair = !matches!(state.read_move("0 0"), Err(MoveError::Unreadable(_)));
    is_pair && line.parse::<u64>().is_ok()
}

/// Reads a move as the game's own prompt would, or says in a line what is wrong with it.
fn read_move(state: &State, line: &str) -> Result<Move, String> {
    state.read_move(line).or_else(|error| match state.respond(&[], line) {
        Reply::Play(mv) => Ok(mv),
        _ => Err(format!("Invalid Move: {error}.")),
    })
}
