//! Stepping through a game whose moves have been graded.

mod draw;
mod graph;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crossterm::event::KeyCode;
use parlour_games::review::{self, Grade, ReviewedMove};
use parlour_games::{Level, Player, Playthrough};
use ratatui::layout::Rect;
use ratatui::text::Line;

pub use self::draw::grade_line;
use super::export::Export;
use super::retry::Retry;
use super::{About, Flow, Key, Pace, Play, Screen};
use crate::options::SearchArgs;
use crate::store::Store;
use crate::tui::board::Motion;
use crate::tui::canvas::Canvas;
use crate::tui::chrome::Notice;
use crate::tui::input::{Input, Target, direction, step_within};
use crate::tui::job::Job;
use crate::tui::scroller::Scroller;
use crate::tui::theme::Theme;
use crate::tui::values::Values;

/// Whom to play on against, after a game between two people.
const USUAL_LEVEL: Level = Level::new(5).unwrap();

pub struct Review {
    game: Playthrough,
    /// The game as far as the board shows it.
    shown: Playthrough,
    grading: Job<review::Review>,
    steps_graded: Arc<AtomicUsize>,
    grades: Option<review::Review>,
    motion: Motion,
    values: Values,
    /// For the verdict.
    scroller: Scroller,
    notice: Option<Notice>,
}

impl Review {
    /// Whether a game has a move to review.
    pub fn suits(game: &Playthrough) -> bool {
        game.steps().iter().any(|step| !step.mv.is_pass())
    }

    pub fn new(game: &Playthrough) -> Self {
        let (steps, steps_graded) = (game.steps().to_vec(), Arc::<AtomicUsize>::default());
        let count = Arc::clone(&steps_graded);
        let grading = Job::spawn(move |stop| {
            let progress = |done, _| count.store(done, Ordering::Relaxed);
            review::Review::new(&steps, SearchArgs::default().resources(), stop, progress)
        });

        Self {
            game: game.branch(usize::MAX),
            shown: game.branch(usize::MAX),
            grading,
            steps_graded,
            grades: None,
            motion: Motion::default(),
            values: Values::default(),
            scroller: Scroller::default(),
            notice: None,
        }
    }

    fn moves(&self) -> &[ReviewedMove] {
        self.grades.as_ref().map_or(&[], |grades| grades.moves())
    }

    /// How many moves the board shows. Passes don't count.
    fn place(&self) -> usize {
        self.moves().partition_point(|it| it.step < self.shown.steps().len())
    }

    /// The move that led to the board.
    fn current(&self) -> Option<&ReviewedMove> {
        self.moves().get(self.place().checked_sub(1)?)
    }

    fn go_to(&mut self, place: usize) {
        self.motion = if place == self.place() + 1 { Motion::start() } else { Motion::default() };
        let last = self.moves().iter().take(place).next_back();
        self.shown = self.game.branch(last.map_or(0, |it| it.step + 1));
        self.scroller = Scroller::default();
    }

    fn step(&mut self, step: isize) {
        self.go_to(step_within(self.place(), step, self.moves().len() + 1));
    }

    fn go_to_mistake(&mut self, is_later: bool) {
        let place = self.place();
        let mut mistakes =
            self.moves().iter().filter(|it| it.grade >= Grade::Mistake).map(|it| it.number);
        let found = if is_later {
            mistakes.find(|&it| it > place)
        } else {
            mistakes.rfind(|&it| it < place)
        };
        match found {
            Some(number) => self.go_to(number),
            None if is_later => self.say("There is no later mistake."),
            None => self.say("There is no earlier mistake."),
        }
    }

    fn say(&mut self, news: &str) {
        self.notice = Some(Notice::plain(news));
    }

    fn side_line(&self) -> Play {
        Play::side_line(self.shown.branch(usize::MAX))
    }

    /// A side line with the best move in place of the one that was played.
    fn best_line(&self) -> Option<Play> {
        let current = self.current()?;
        let mut line = self.game.branch(current.step);
        line.play(&current.best.mv).ok()?;
        Some(Play::side_line(line))
    }

    /// The mistakes of people, starting from the one on the board, or that one alone.
    fn retry(&mut self) -> Flow {
        let (players, place) = (self.game.players(), self.place());
        let is_wanted = |it: &&ReviewedMove| {
            let is_persons =
                players[it.side().index()] == Player::Human || !players.contains(&Player::Human);
            it.grade >= Grade::Mistake && is_persons || it.grade > Grade::Best && it.number == place
        };
        let mistakes: Vec<_> = self.moves().iter().filter(is_wanted).cloned().collect();
        if mistakes.is_empty() {
            self.say("You made no mistake to retry.");
            return Flow::Stay;
        }
        let first = mistakes.iter().position(|it| it.number == place).unwrap_or(0);
        Flow::open(Retry::new(&self.game, mistakes, first))
    }

    /// A new game from the board. A person who played the computer keeps their side.
    fn play_on(&mut self) -> Flow {
        if self.shown.state().is_over() {
            self.say("The game is over here. Step back to play on.");
            return Flow::Stay;
        }
        let mut game = self.shown.branch(usize::MAX);
        let [first, second] = game.players();
        if (first == Player::Human) == (second == Player::Human) {
            game.set_players([Player::Human; 2]);
            game.set_level(USUAL_LEVEL);
        }
        Flow::open(Play::new(game, Store::open().new_save()))
    }

    fn obey(&mut self, key: KeyCode) -> Flow {
        match (key, direction(key)) {
            (_, Some((0, step))) => self.step(step),
            (_, Some((down, _))) => self.go_to_mistake(down > 0),
            (KeyCode::Home, _) => self.go_to(0),
            (KeyCode::End, _) => self.step(isize::MAX),
            (KeyCode::Enter, _) => return Flow::open(self.side_line()),
            (KeyCode::Char('b'), _) => return self.best_line().map_or(Flow::Stay, Flow::open),
            (KeyCode::Char('r'), _) => return self.retry(),
            (KeyCode::Char('p'), _) => return self.play_on(),
            (KeyCode::Char('v'), _) => self.values.toggle(),
            (KeyCode::Char('x'), _) => {
                return Flow::open(Export::new(&self.game, self.shown.state()));
            }
            _ => {}
        }
        Flow::Stay
    }
}

impl Screen for Review {
    fn title(&self) -> String {
        format!("{} ▸ Review", self.game.state().game().name)
    }

    fn keys(&self) -> Vec<Key> {
        let keys = [
            Key::new(
                "←→",
                "step",
                "step through the moves, as a click on the graph or the list does",
            ),
            Key::new("↑↓", "mistakes", "go to the mistake before, or the next"),
            Key::new("Home", "", "go to the start, as End goes to the end"),
            Key::new("r", "retry", "try to do better than this mistake, and your others"),
            Key::new(
                "Enter",
                "side line",
                "try moves of your own from here, as a click on the board does",
            ),
            Key::new("b", "best line", "try the best move in place of this one"),
            Key::new("p", "play on", "play the computer from here, as a new game"),
            Key::new("v", "values", "show or hide the value of every legal move"),
            Key::new("x", "export", "copy the game, or write it to a file"),
        ];
        let keys = keys.map(|key| key.shown_if(self.grades.is_some()));
        [&keys[..], &[Key::BACK, Key::HELP, Key::QUIT]].concat()
    }

    fn status(&self, theme: Theme) -> Line<'static> {
        let basis = self.values.basis().map(|basis| Notice::Plain(format!("Values: {basis}")));
        let notice = self.notice.clone().or(basis);
        notice.map(|notice| notice.line(theme)).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw::draw(self, canvas, area);
    }

    fn handle(&mut self, input: Input) -> Flow {
        if !matches!(input, Input::Point(_)) {
            self.notice = None;
        }
        match input {
            Input::Key(KeyCode::Esc) => return Flow::Back,
            _ if self.grades.is_none() => {}
            Input::Scroll(step) => self.step(step),
            _ if self.scroller.handle(&input) => {}
            Input::Key(key) => return self.obey(key),
            Input::Click(Target::Item(place)) => self.go_to(place),
            Input::Click(Target::Spot(_)) => {
                let mut line = self.side_line();
                line.handle(input);
                return Flow::open(line);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self) -> Pace {
        if let Some(grades) = self.grading.take() {
            let first = grades.turning_point().or(grades.mistakes().next()).map(|it| it.number);
            self.grades = Some(grades);
            self.go_to(first.unwrap_or(self.moves().len()));
        }
        self.values.follow(Some(&self.shown));
        Pace::of(self.motion.is_running(), self.grades.is_none() || self.values.is_busy())
    }

    fn help(&self) -> Option<About> {
        Some(About::Game(self.shown.state().clone()))
    }
}
