//! Past games, the last played first, to go on with or to review.

use anyhow::Result;
use crossterm::event::KeyCode;
use parlour_games::Side;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::review::Review;
use super::{Flow, Key, Play, Screen};
use crate::store::{Results, Saved, Store, results};
use crate::tui::board::{self, Scene};
use crate::tui::canvas::{Canvas, middle, window};
use crate::tui::chrome::Notice;
use crate::tui::input::{Input, Target};
use crate::tui::panel::who;
use crate::tui::theme::{Ink, Theme};

const LIST_WIDTH: u16 = 76;
/// The room for the chosen game's board, where the window has it.
const BOARD: Size = Size::new(54, 26);

#[derive(Default)]
pub struct History {
    /// A file that can't be read keeps its place, and says why.
    games: Vec<Result<Saved>>,
    chosen: usize,
    notice: Option<Notice>,
}

impl History {
    fn chosen(&self) -> Option<&Saved> {
        self.games.get(self.chosen)?.as_ref().ok()
    }

    /// The person's results in all games of the chosen one's kind and level.
    fn results(&self) -> Option<String> {
        let chosen = self.chosen()?;
        let (name, (_, level)) = (chosen.game.name, chosen.against()?);
        let Results { won, drawn, lost } =
            results(self.games.iter().flatten()).remove(&(name, level))?;
        Some(format!("{name} against level {level}: you won {won}, drew {drawn} and lost {lost}."))
    }

    /// A finished game opens in the review, and any other in play unless `review` is asked for.
    fn open(&mut self, review: bool) -> Flow {
        let Some(saved) = self.chosen() else { return Flow::Stay };
        let flow = Store::open().load(saved).map(|(game, save)| {
            if (review || game.state().is_over()) && Review::suits(&game) {
                Flow::open(Review::new(&game))
            } else {
                Flow::open(Play::resume(game, save))
            }
        });
        flow.unwrap_or_else(|error| {
            self.notice = Some(Notice::problem(error));
            Flow::Stay
        })
    }

    fn draw_list(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        canvas.line(&mut area, columns("Begun", "Game", "Players", "Result").bold());
        for index in window(self.games.len(), area.height.into(), self.chosen) {
            let line = match &self.games[index] {
                Ok(saved) => {
                    let [first, second] = Side::BOTH.map(|side| who(saved.players, side));
                    let players = format!("{first} v {second}");
                    columns(&saved.date(), saved.game.name, &players, &saved.result())
                }
                Err(_) => Line::styled(" a file that can't be read", theme.fg(Ink::BAD)),
            };
            let row = canvas.line(&mut area, line);
            if index == self.chosen {
                canvas.fill(row, theme.selected());
            }
            canvas.target(row, Target::Item(index));
        }
    }
}

fn columns(date: &str, game: &str, players: &str, result: &str) -> Line<'static> {
    format!(" {date:<18}{game:<14}{players:<21}{result}").into()
}

impl Screen for History {
    fn title(&self) -> String {
        match self.games.len() {
            0 => "History".into(),
            games => format!("History ▸ {} of {games}", self.chosen + 1),
        }
    }

    fn keys(&self) -> Vec<Key> {
        let has_game = self.chosen().is_some();
        let open = Key::new("Enter", "open", "go on with a game, or review a finished one");
        let review = Key::new("w", "review", "review a game, finished or not");
        vec![
            Key::CHOOSE.shown_if(has_game),
            open.shown_if(has_game),
            review.shown_if(has_game),
            Key::BACK,
            Key::HELP,
            Key::QUIT,
        ]
    }

    fn status(&self, theme: Theme) -> Line<'static> {
        let damage = self.games.get(self.chosen).and_then(|game| game.as_ref().err());
        let notice = damage.map(Notice::problem).or_else(|| self.notice.clone());
        let notice = notice.or_else(|| self.results().map(Notice::Plain));
        notice.map(|notice| notice.line(theme)).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.games.is_empty() {
            return canvas.centered(area, "No games have been played yet.");
        }
        let has_room = area.width >= LIST_WIDTH + BOARD.width && area.height >= BOARD.height;
        let width = LIST_WIDTH + if has_room { BOARD.width } else { 0 };
        let both = middle(area.inner(Margin::new(0, 1)), Size::new(width, area.height));
        self.draw_list(canvas, Rect { width: both.width.min(LIST_WIDTH), ..both });

        let loaded = self.chosen().filter(|_| has_room).and_then(|it| Store::open().load(it).ok());
        if let Some((game, _)) = loaded {
            let room = Rect::new(both.x + LIST_WIDTH + 2, both.y, BOARD.width - 2, BOARD.height);
            let scene = Scene::of(&game);
            board::draw(canvas, middle(room, board::fit(&scene, room.as_size())), &scene);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.notice = None;
        match input {
            Input::Key(KeyCode::Esc) => return Flow::Back,
            Input::Key(KeyCode::Enter) => return self.open(false),
            Input::Key(KeyCode::Char('w')) => return self.open(true),
            Input::Click(Target::Item(index)) if index == self.chosen => return self.open(false),
            Input::Click(Target::Item(index)) => self.chosen = index,
            // The list scrolls with the choice, so it would run away under a moving mouse.
            Input::Point(_) => {}
            _ => {
                self.chosen =
                    input.moves_in_list(self.chosen, self.games.len()).unwrap_or(self.chosen)
            }
        }
        Flow::Stay
    }

    fn come_to_top(&mut self) {
        match Store::open().games() {
            Ok(games) => self.games = games.collect(),
            Err(error) => self.notice = Some(Notice::problem(error)),
        }
        self.chosen = self.chosen.min(self.games.len().saturating_sub(1));
    }
}
