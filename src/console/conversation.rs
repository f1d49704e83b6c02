//! One game at the console, whichever it is. The game supplies the words and the rules.

use std::io;

use parlour_games::{
    Game, Level, Passage, Player, Playthrough, Reply, Side, Task, Thought, Voice, quote,
};

use super::thinking::think;
use super::words::{HELP, Word};
use super::{Console, Leave};
use crate::store::Save;

/// A game, the person who plays it, and the file that keeps it.
pub struct ConsoleGame<'a> {
    console: &'a mut Console,
    game: Playthrough,
    save: Save,
}

/// What interrupts a question.
enum Detour {
    /// The position has changed, so the question no longer stands.
    Changed,
    Leave(Leave),
    Failed(io::Error),
}

impl From<io::Error> for Detour {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl<'a> ConsoleGame<'a> {
    pub fn new(console: &'a mut Console, game: Playthrough, save: Save) -> Self {
        Self { console, game, save }
    }

    /// Prompts, listens and responds until the game is over or the person leaves it.
    pub fn conversation(mut self) -> io::Result<Leave> {
        self.introduce()?;
        loop {
            let turn = match self.game.mover() {
                Some(Player::Human) => self.persons_turn(),
                Some(Player::Computer(level)) => self.computers_turn(level),
                None => self.finish(),
            };
            match turn {
                Ok(()) | Err(Detour::Changed) => {}
                Err(Detour::Leave(leave)) => return Ok(leave),
                Err(Detour::Failed(error)) => return Err(error),
            }
        }
    }

    fn introduce(&mut self) -> io::Result<()> {
        let [first, second] = Side::BOTH.map(|side| {
            let player = match self.game.players()[side.index()] {
                Player::Computer(level) => format!("the computer at level {level}"),
                Player::Human if self.voice(side) == Voice::You => "you".into(),
                Player::Human => "a person".into(),
            };
            format!("{} is {player}", self.kind().side(side).name)
        });
        self.console.say(format_args!("{}: {first}, and {second}.", self.kind().name))?;
        self.console.say(format_args!("{} Type help for help.", self.game.state().aim()))?;
        self.keep()?;
        // A game that is taken up just after a pass would otherwise seem to skip a turn.
        let passed = self.game.steps().last().is_some_and(|step| step.mv.is_pass());
        self.announce_from(self.game.steps().len() - usize::from(passed))
    }

    fn persons_turn(&mut self) -> Result<(), Detour> {
        self.begin_turn()?;
        let state = self.game.state().clone();
        // This turn's lines that only began an answer, and the prompt that each was met with.
        let (mut earlier, mut follow_up) = (Vec::new(), None);
        loop {
            let prompt =
                follow_up.clone().unwrap_or_else(|| state.prompt(self.voice(state.to_move())));
            let line = self.ask(&prompt)?;
            match state.respond(&earlier, &line) {
                Reply::Play(mv) => {
                    let made = self.game.steps().len();
                    self.game.play(&mv).expect("the game replies with legal moves");
                    self.keep()?;
                    return Ok(self.announce_from(made)?);
                }
                Reply::Say(passages) => {
                    self.show(&passages)?;
                    (earlier, follow_up) = (Vec::new(), None);
                }
                Reply::Ask(prompt) => {
                    earlier.push(line);
                    follow_up = Some(prompt);
                }
                Reply::Refuse(reason) => self.console.say(reason)?,
            }
        }
    }

    fn computers_turn(&mut self, level: Level) -> Result<(), Detour> {
        self.begin_turn()?;
        let made = self.game.steps().len();
        let thought = think(&mut self.game, Task::Move(level));
        self.keep()?;
        self.announce_from(made)?;
        if let Thought::Moved(choice) = thought {
            choice.remark.iter().try_for_each(|remark| self.console.say(remark))?;
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Detour> {
        let ending = self.game.state().ending(self.game.voices());
        if ending.iter().any(|passage| matches!(passage, Passage::Board(_))) {
            self.console.say("")?;
        }
        self.show(&ending)?;
        if !self.kind().offers_rematch {
            return Err(Detour::Leave(Leave::Menu));
        }
        loop {
            let line = self.ask("Do you want to play again? (y/n): ")?;
            match line.to_lowercase().as_str() {
                "y" | "yes" => break,
                "n" | "no" => {
                    self.console.say("Thank you for playing!")?;
                    return Err(Detour::Leave(Leave::Menu));
                }
                _ => self.console.say(format_args!("{} is neither y nor n.", quote(&line)))?,
            }
        }
        self.game = self.game.rematch().map_err(io::Error::other)?;
        self.save.start_another();
        Ok(())
    }

    /// Prompts, and obeys the words that work everywhere, until some other line comes.
    fn ask(&mut self, prompt: &str) -> Result<String, Detour> {
        loop {
            let line = self.console.ask(prompt)?.ok_or(Detour::Leave(Leave::Quit))?;
            match Word::read(&line) {
                Ok(Some(word)) => self.obey(word)?,
                Ok(None) => return Ok(line),
                Err(reason) => self.console.say(reason)?,
            }
        }
    }

    fn obey(&mut self, word: Word) -> Result<(), Detour> {
        let state = self.game.state().clone();
        let answer = match word {
            Word::Help => format!("{}\n{HELP}", self.kind().move_help),
            Word::Rules => state.rules(),
            Word::Hint => self.hint(),
            Word::Board => return Ok(self.show(&[state.board()])?),
            Word::Describe => self.describe(),
            Word::Undo if self.game.undo() => return self.changed("Move taken back."),
            Word::Undo => "There is no move to undo.".into(),
            Word::Redo if self.game.redo() => return self.changed("Move made again."),
            Word::Redo => "There is no move to redo.".into(),
            Word::Level(level) => {
                let side = self.game.set_level(level);
                self.keep()?;
                format!("The computer plays {} at level {level}.", self.kind().side(side).name)
            }
            Word::Menu => return Err(Detour::Leave(Leave::Menu)),
            Word::Quit => return Err(Detour::Leave(Leave::Quit)),
        };
        Ok(self.console.say(answer)?)
    }

    fn hint(&mut self) -> String {
        match self.game.mover().map(|_| think(&mut self.game, Task::Hint)) {
            Some(Thought::Hint(hint)) => hint.text,
            _ => "The game is over, so there is no move to advise.".into(),
        }
    }

    fn describe(&self) -> String {
        let state = self.game.state();
        let last = self.game.steps().last().map(|step| step.announce(self.game.voices()));
        let last = last.map(|last| format!("Last move: {last}\n")).unwrap_or_default();
        let turn = match self.game.mover() {
            Some(_) => format!("{} is to move.", self.kind().side(state.to_move()).name),
            None => "The game is over.".into(),
        };
        format!("{last}{}\n{turn}", state.describe())
    }

    fn changed(&mut self, news: &str) -> Result<(), Detour> {
        self.keep()?;
        self.console.say(news)?;
        Err(Detour::Changed)
    }

    /// Saves the game. Every change is kept before it is shown.
    fn keep(&mut self) -> io::Result<()> {
        self.save.write(&self.game).or_else(|error| self.console.report(&error))
    }

    fn begin_turn(&mut self) -> io::Result<()> {
        self.console.say("")?;
        self.show(&self.game.state().turn())
    }

    fn announce_from(&mut self, first: usize) -> io::Result<()> {
        let voices = self.game.voices();
        self.game.steps()[first..]
            .iter()
            .try_for_each(|step| self.console.say(step.announce(voices)))
    }

    fn show(&mut self, passages: &[Passage]) -> io::Result<()> {
        self.console.show(self.kind(), passages)
    }

    fn kind(&self) -> &'static Game {
        self.game.setup().game()
    }

    fn voice(&self, side: Side) -> Voice {
        self.game.voices()[side.index()]
    }
}
