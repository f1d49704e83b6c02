//! The position before each mistake, to find a better move in, with the answer hidden.

use crossterm::event::KeyCode;
use parlour_games::review::{Attempt, ReviewedMove};
use parlour_games::{Move, MoveError, Playthrough, Voice};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::review::grade_line;
use super::{About, Flow, Key, Pace, Play, Screen};
use crate::tui::board::{Motion, Scene, spot_of};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::chrome::Notice;
use crate::tui::input::Input;
use crate::tui::job::Job;
use crate::tui::panel;
use crate::tui::picker::{Pick, Picker};
use crate::tui::theme::{Ink, Theme};

pub struct Retry {
    game: Playthrough,
    mistakes: Vec<ReviewedMove>,
    solved: Vec<bool>,
    current: usize,
    /// The game before the mistake, and with a try while it is judged or once it is accepted.
    shown: Playthrough,
    stage: Stage,
    picker: Picker,
    motion: Motion,
    notice: Option<Notice>,
}

enum Stage {
    /// With the verdict on the last try, if there was one.
    Asking(Option<Attempt>),
    Judging(Job<Attempt>),
    Solved(Attempt),
    Revealed,
}

impl Retry {
    pub fn new(game: &Playthrough, mistakes: Vec<ReviewedMove>, current: usize) -> Self {
        let shown = game.branch(mistakes[current].step);
        Self {
            game: game.branch(usize::MAX),
            solved: vec![false; mistakes.len()],
            mistakes,
            current,
            picker: Picker::new(shown.state()),
            shown,
            stage: Stage::Asking(None),
            motion: Motion::default(),
            notice: None,
        }
    }

    fn mistake(&self) -> &ReviewedMove {
        &self.mistakes[self.current]
    }

    fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking(_))
    }

    fn is_answered(&self) -> bool {
        matches!(self.stage, Stage::Solved(_) | Stage::Revealed)
    }

    /// Puts the position before the mistake back on the board.
    fn reset(&mut self, stage: Stage) {
        self.shown = self.game.branch(self.mistake().step);
        (self.stage, self.motion) = (stage, Motion::default());
    }

    fn try_move(&mut self, choice: Result<Move, MoveError>) {
        match choice.and_then(|mv| self.shown.play(&mv).map(|()| mv)) {
            Ok(mv) => {
                let mistake = self.mistake().clone();
                self.stage = Stage::Judging(Job::spawn(move |stop| mistake.retry(&mv, stop)));
                self.motion = Motion::start();
            }
            Err(reason) => self.notice = Some(Notice::illegal(self.shown.state(), &reason)),
        }
    }

    /// After the last mistake, it leads back to the review.
    fn next(&mut self) -> Flow {
        if self.current + 1 == self.mistakes.len() {
            return Flow::Back;
        }
        self.current += 1;
        self.reset(Stage::Asking(None));
        self.picker = Picker::new(self.shown.state());
        Flow::Stay
    }

    /// A heading for how things stand, its colour, and the words under it.
    fn verdict(&self) -> (&'static str, Ink, String) {
        match &self.stage {
            Stage::Asking(None) => ("Find a better move.", Ink::ACCENT, String::new()),
            Stage::Asking(Some(attempt)) => {
                ("Not that one. Try again.", Ink::BAD, attempt.text.clone())
            }
            Stage::Judging(_) => ("Judging your move…", Ink::ACCENT, String::new()),
            Stage::Solved(attempt) => ("Well found!", Ink::GOOD, attempt.text.clone()),
            Stage::Revealed => ("The answer", Ink::ACCENT, self.mistake().explanation()),
        }
    }
}

impl Screen for Retry {
    fn title(&self) -> String {
        format!("{} ▸ Review ▸ Retry", self.game.state().game().name)
    }

    fn keys(&self) -> Vec<Key> {
        let (is_asking, is_answered) = (self.is_asking(), self.is_answered());
        let is_last = self.current + 1 == self.mistakes.len();
        let next = if is_last {
            "finish"
        } else if is_answered {
            "next"
        } else {
            "skip"
        };
        vec![
            Key::POINT.shown_if(is_asking),
            Key::new("Enter", "try", "try the move under the cursor, or the one that you typed")
                .shown_if(is_asking),
            Key::new("s", "show answer", "give up, and see the best move").shown_if(is_asking),
            Key::new("n", next, "go on to the next mistake"),
            Key::new("t", "side line", "once it is answered, try more moves from here")
                .shown_if(is_answered),
            Key::BACK,
            Key::HELP,
            Key::QUIT,
        ]
    }

    fn status(&self, theme: Theme) -> Line<'static> {
        match &self.notice {
            Some(notice) => notice.line(theme),
            None if self.is_asking() => self.picker.preview(self.shown.state(), Voice::You, theme),
            None => Line::default(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, mistake) = (canvas.theme, self.mistake());
        let scene = Scene::of(&self.shown).moving(self.motion);
        let scene = match self.stage {
            Stage::Asking(_) => scene.picking(&self.picker),
            Stage::Revealed => scene.pointing_out(spot_of(&mistake.before, &mistake.best.mv)),
            _ => scene,
        };
        let mut area = panel::beside_board(canvas, area, &scene);
        panel::players(canvas, &mut area, &self.shown, panel::scores(&self.shown));
        take_rows(&mut area, 1);

        let title = format!("Mistake {} of {}", self.current + 1, self.mistakes.len());
        let solved = self.solved.iter().filter(|&&it| it).count();
        canvas.heading(&mut area, &title, &format!("{solved} solved"));
        canvas.line(
            &mut area,
            Span::styled(format!("Move {}", mistake.number), theme.fg(Ink::MUTED)),
        );
        canvas.paragraph(&mut area, grade_line(mistake, theme));
        take_rows(&mut area, 1);
        let (heading, ink, words) = self.verdict();
        canvas.line(&mut area, Span::styled(heading, theme.fg(ink)).bold());
        canvas.paragraph(&mut area, words);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let pick = if self.is_asking() {
            self.picker.handle(&input, self.shown.state())
        } else {
            Pick::Ignored
        };
        if !matches!(pick, Pick::Ignored) {
            self.notice = None;
        }
        match (pick, input) {
            (Pick::Chosen(choice), _) => self.try_move(choice),
            (Pick::Ignored, Input::Key(key)) => match key {
                KeyCode::Esc => return Flow::Back,
                KeyCode::Char('n') => return self.next(),
                KeyCode::Enter if self.is_answered() => return self.next(),
                KeyCode::Char('s') if !self.is_answered() => self.reset(Stage::Revealed),
                KeyCode::Char('t') if self.is_answered() => {
                    return Flow::open(Play::side_line(self.shown.branch(usize::MAX)));
                }
                _ => {}
            },
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self) -> Pace {
        if let Stage::Judging(job) = &mut self.stage
            && !self.motion.is_running()
            && let Some(attempt) = job.take()
        {
            if attempt.accepted {
                (self.solved[self.current], self.stage) = (true, Stage::Solved(attempt));
            } else {
                self.reset(Stage::Asking(Some(attempt)));
            }
        }
        Pace::of(self.motion.is_running(), matches!(self.stage, Stage::Judging(_)))
    }

    fn help(&self) -> Option<About> {
        Some(About::Game(self.shown.state().clone()))
    }
}
