//! Past games, the last played first, to go on with or to review.

mod results;

use std::time::Duration;

pub use self::results::{Results, results};
use crate::activity::{Activity, Command, Context, Entry, Feature, Link, Opened, opened};
use crate::screen::{Block, Board, Item, List, Role, Screen, Verb, View};
use crate::store::Saved;

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'h',
        word: "history",
        label: "History and results",
        about: "Your past games, to go on with or to review.",
        group: "Your games",
    }],
    tables: &[],
    open,
};

fn open(link: &Link, _: &mut Context) -> Opened {
    if link.parts() == ["history"] { opened(History::default()) } else { Ok(None) }
}

const REVIEW: Verb = Verb::new(&["review"], "review the chosen game, finished or not")
    .key('w')
    .role(Role::AboutChoice);

#[derive(Default)]
pub struct History {
    games: Vec<Result<Saved, String>>,
    /// A row for each, made once, since there may be thousands.
    items: Vec<Item>,
    /// The index of the chosen game.
    chosen: usize,
}

impl History {
    fn chosen(&self) -> Option<&Saved> {
        self.games.get(self.chosen)?.as_ref().ok()
    }

    fn load(&mut self, games: Vec<Result<Saved, String>>) {
        let results = results(games.iter().flatten());
        let about = |saved: &Saved| {
            let (name, (_, level)) = (saved.game.name, saved.against()?);
            let Results { won, drawn, lost, assisted } = results.get(&(name, level))?;
            let others =
                if *assisted > 0 { format!(" Assisted: {assisted}.") } else { String::new() };
            let earned = format!("you won {won}, drew {drawn} and lost {lost}");
            Some(format!("{name} against level {level}: {earned}.{others}"))
        };
        let item = |game: &Result<Saved, String>| match game {
            Ok(saved) => Item::new(
                [saved.date.clone(), saved.game.name.into(), saved.who(), saved.result()],
                about(saved).unwrap_or_default(),
            ),
            Err(error) => Item::new(["damaged file".into()], format!("{error}.")),
        };
        self.items = games.iter().map(item).collect();
        self.chosen = self.chosen.min(games.len().saturating_sub(1));
        self.games = games;
    }

    /// A finished game opens in the review, and any other in play unless a review is wanted.
    fn open(&self, wants_review: bool, cx: &mut Context) {
        match self.games.get(self.chosen) {
            Some(Ok(saved)) => {
                let is_reviewed = wants_review && saved.moves().next().is_some();
                cx.go(Link::to([if is_reviewed { "review" } else { "game" }, &saved.name]));
            }
            Some(Err(error)) => cx.problem(error),
            None => {}
        }
    }
}

impl Activity for History {
    fn view(&self, _: Duration) -> View {
        let list =
            List::new(&["Begun", "Game", "Players", "Result"], self.items.clone(), self.chosen);
        let shown = self.chosen().and_then(|saved| saved.replay().ok());
        View {
            title: vec!["History".into()],
            board: shown.map(Board::picture),
            screen: Screen::page(vec![match self.games.is_empty() {
                true => Block::text("No games have been played yet."),
                false => Block::List(list),
            }]),
            prompt: "Which game".into(),
            offers: vec![REVIEW.open_if(self.chosen().is_some())],
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, cx: &mut Context) {
        let entry = command.entry(self.games.len());
        self.chosen = entry.unwrap_or(self.chosen);
        match command {
            Command::Enter if let Some(games) = cx.ok(cx.store.games()) => {
                self.load(games.map(|it| it.map_err(|it| format!("{it:#}"))).collect());
            }
            Command::Pick(_) if entry.is_some() => self.open(false, cx),
            Command::Do(REVIEW, _) => self.open(true, cx),
            _ => {}
        }
    }
}
