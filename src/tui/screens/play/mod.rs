//! Playing a game, or trying a side line of one.

mod draw;
mod keys;

use std::time::{Duration, Instant};

use anyhow::Error;
use crossterm::event::KeyCode;
use parlour_games::{Hint, Level, Move, MoveError, Player, Playthrough, Task, Thought};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::export::Export;
use super::review::Review;
use super::{About, Flow, Key, Pace, Screen};
use crate::options::SearchArgs;
use crate::store::Save;
use crate::tui::board::Motion;
use crate::tui::canvas::Canvas;
use crate::tui::chrome::Notice;
use crate::tui::input::Input;
use crate::tui::picker::{Pick, Picker};
use crate::tui::scroller::Scroller;
use crate::tui::theme::Theme;
use crate::tui::values::Values;

/// The computer's move waits this long, so that the one before it can be seen.
const COURTESY: Duration = Duration::from_millis(350);

pub struct Play {
    game: Playthrough,
    /// A side line has none: it is gone when it is left.
    save: Option<Save>,
    picker: Picker,
    motion: Motion,
    values: Values,
    thinking: Option<Thinking>,
    hint: Option<Hint>,
    scroller: Scroller,
    notice: Option<Notice>,
    /// Whether a game between two computers is held still.
    is_paused: bool,
}

/// What is known of the search for a move or a hint.
struct Thinking {
    since: Instant,
    depth: Option<u32>,
    is_hurried: bool,
}

impl Play {
    pub fn new(game: Playthrough, save: Save) -> Self {
        Self::open(game, Some(save))
    }

    /// A person moves for both sides, and sees the values of the moves.
    pub fn side_line(mut game: Playthrough) -> Self {
        game.set_players([Player::Human; 2]);
        let mut line = Self::open(game, None);
        line.values.toggle();
        line
    }

    fn open(game: Playthrough, save: Option<Save>) -> Self {
        let mut play = Self {
            picker: Picker::new(game.state()),
            game,
            save,
            motion: Motion::default(),
            values: Values::default(),
            thinking: None,
            hint: None,
            scroller: Scroller::default(),
            notice: None,
            is_paused: false,
        };
        play.changed(Motion::default());
        play
    }

    /// Goes on with a saved game, which doesn't say what its computer may use.
    pub fn resume(game: Playthrough, save: Save) -> Self {
        Self::new(game.with_resources(SearchArgs::default().resources()), save)
    }

    /// Tells of something that went wrong on the way here.
    pub fn reporting(self, trouble: Option<Error>) -> Self {
        Self { notice: self.notice.or(trouble.map(Notice::problem)), ..self }
    }

    fn is_side_line(&self) -> bool {
        self.save.is_none()
    }

    fn is_persons_turn(&self) -> bool {
        self.game.mover() == Some(Player::Human)
    }

    fn has_person(&self) -> bool {
        self.game.players().contains(&Player::Human)
    }

    fn say(&mut self, news: impl Into<String>) {
        self.notice = Some(Notice::plain(news));
    }

    /// Saves the game before its change is drawn, and forgets what held for the position before.
    fn changed(&mut self, motion: Motion) {
        (self.motion, self.thinking, self.hint) = (motion, None, None);
        self.picker.settle(self.game.state());
        if let Some(Err(error)) = self.save.as_mut().map(|save| save.write(&self.game)) {
            self.notice = Some(Notice::problem(error));
        }
    }

    fn play(&mut self, choice: Result<Move, MoveError>) {
        if matches!(self.game.mover(), Some(Player::Computer(_))) {
            return self.say("It is the computer's turn. Space makes it move now.");
        }
        match choice.and_then(|mv| self.game.play(&mv)) {
            Ok(()) => self.changed(Motion::start()),
            Err(reason) => self.notice = Some(Notice::illegal(self.game.state(), &reason)),
        }
    }

    fn obey(&mut self, key: KeyCode) -> Flow {
        match key {
            KeyCode::Esc if self.hint.is_some() => self.hint = None,
            KeyCode::Esc => return Flow::Back,
            KeyCode::Char('u') => self.take_back(Playthrough::undo, "Move taken back.", "undo"),
            KeyCode::Char('r') => self.take_back(Playthrough::redo, "Move made again.", "redo"),
            KeyCode::Char('i') if self.is_persons_turn() => self.think(Task::Hint),
            KeyCode::Char('v') => {
                self.values.toggle();
                self.hint = None;
            }
            KeyCode::Char('x') => return Flow::open(Export::new(&self.game, self.game.state())),
            _ if self.is_side_line() => {}
            KeyCode::Char('w') if Review::suits(&self.game) => {
                return Flow::open(Review::new(&self.game));
            }
            KeyCode::Char('+' | '=') => self.change_level(1),
            KeyCode::Char('-') => self.change_level(-1),
            KeyCode::Char('s') => self.swap_sides(),
            KeyCode::Char('p') if !self.has_person() => self.pause(),
            KeyCode::Char('n') => self.start_again(),
            _ => {}
        }
        Flow::Stay
    }

    fn take_back(&mut self, action: fn(&mut Playthrough) -> bool, news: &str, name: &str) {
        if action(&mut self.game) {
            self.say(news);
            self.changed(Motion::default());
        } else {
            self.say(format!("There is no move to {name}."));
        }
    }

    fn change_level(&mut self, step: i8) {
        let current = self.game.players().into_iter().rev().find_map(|player| match player {
            Player::Computer(level) => Some(level),
            Player::Human => None,
        });
        let number = current.map_or(1, |level| level.number().saturating_add_signed(step));
        let level = Level::new(number).unwrap_or(Level::BEST);
        let (side, kind) = (self.game.set_level(level), self.game.state().game());
        self.say(format!("The computer plays {} at level {level}.", kind.side(side).name));
        self.changed(Motion::default());
    }

    fn swap_sides(&mut self) {
        let [first, second] = self.game.players();
        self.game.set_players([second, first]);
        self.say("The players have changed sides.");
        self.changed(Motion::default());
    }

    fn pause(&mut self) {
        self.game.cancel();
        (self.is_paused, self.thinking) = (!self.is_paused, None);
    }

    fn start_again(&mut self) {
        match self.game.rematch() {
            Ok(game) => {
                (self.picker, self.game) = (Picker::new(game.state()), game);
                self.save.iter_mut().for_each(Save::start_another);
                self.say("A new game. The one before is in the history.");
                self.changed(Motion::default());
            }
            Err(error) => self.notice = Some(Notice::problem(error)),
        }
    }

    fn think(&mut self, task: Task) {
        self.game.think(task);
        self.thinking = Some(Thinking { since: Instant::now(), depth: None, is_hurried: false });
    }

    /// Takes in whatever the search has found since the last tick.
    fn listen(&mut self) {
        while let Some(thinking) = &mut self.thinking {
            let is_move = matches!(self.game.thinking(), Some(Task::Move(_)));
            if is_move && !thinking.is_hurried && thinking.since.elapsed() < COURTESY {
                return;
            }
            match self.game.poll(Duration::ZERO) {
                Some(Thought::Progress(ranking)) => thinking.depth = Some(ranking.depth),
                Some(Thought::Moved(choice)) => {
                    // A problem stays until a key shows that it was seen.
                    self.notice.take_if(|notice| matches!(notice, Notice::Plain(_)));
                    choice.remark.into_iter().for_each(|remark| self.say(remark));
                    self.changed(Motion::start());
                }
                Some(Thought::Hint(hint)) => {
                    if let Some(best) = hint.ranking.best().filter(|_| !self.picker.is_typing()) {
                        self.picker.show(self.game.state(), &best.mv);
                    }
                    (self.hint, self.scroller, self.thinking) =
                        (Some(hint), Scroller::default(), None);
                }
                _ => return,
            }
        }
    }
}

impl Screen for Play {
    fn title(&self) -> String {
        let name = self.game.state().game().name;
        if self.is_side_line() { format!("{name} ▸ Review ▸ Side line") } else { name.into() }
    }

    fn keys(&self) -> Vec<Key> {
        keys::keys(self)
    }

    fn status(&self, theme: Theme) -> Line<'static> {
        draw::status(self, theme)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw::draw(self, canvas, area);
    }

    fn handle(&mut self, input: Input) -> Flow {
        if let (Input::Key(KeyCode::Char(' ')), Some(thinking)) = (&input, &mut self.thinking)
            && !self.picker.is_typing()
        {
            thinking.is_hurried = true;
            self.game.hurry();
            return Flow::Stay;
        }
        self.scroller.handle(&input);
        let pick = self.picker.handle(&input, self.game.state());
        if !matches!((&pick, &input), (Pick::Ignored, Input::Point(_))) {
            self.notice = None;
        }
        match (pick, input) {
            (Pick::Chosen(choice), _) => self.play(choice),
            (Pick::Ignored, Input::Key(key)) => return self.obey(key),
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self) -> Pace {
        self.listen();
        if let Some(Player::Computer(level)) = self.game.mover()
            && self.thinking.is_none()
            && !self.is_paused
        {
            self.think(Task::Move(level));
        }
        self.values.follow((self.is_persons_turn() || self.is_paused).then_some(&self.game));
        Pace::of(self.motion.is_running(), self.thinking.is_some() || self.values.is_busy())
    }

    fn help(&self) -> Option<About> {
        Some(About::Game(self.game.state().clone()))
    }
}
