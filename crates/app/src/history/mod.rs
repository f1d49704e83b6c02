//! Past games, the last played first, to go on with or to review.

mod results;

pub use self::results::{Results, results};
use crate::activity::{Activity, Chooser, Command, Context, Entry, Feature, Link, Opened, opened};
use crate::screen::{Block, Board, Item, Role, Verb, View};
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
    games: Chooser<Result<Saved, String>>,
}

impl History {
    fn chosen(&self) -> Option<&Saved> {
        self.games.chosen()?.as_ref().ok()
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
        self.games.refill(games, item);
    }

    /// A finished game opens in the review, and any other in play unless a review is wanted.
    fn open(&self, wants_review: bool, cx: &mut Context) {
        match self.games.chosen() {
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
    fn view(&self) -> View {
        let words = match self.games.entries() {
            [] => Block::text("No games have been played yet."),
            _ => self.games.block(&["Begun", "Game", "Players", "Result"]),
        };
        View {
            board: self.chosen().and_then(|saved| saved.replay().ok()).map(Board::picture),
            prompt: "Which game".into(),
            offers: vec![REVIEW.open_if(self.chosen().is_some())],
            ..View::page(&["History"], [words])
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter if let Some(games) = cx.ok(cx.store.games()) => {
                self.load(games.map(|it| it.map_err(|it| format!("{it:#}"))).collect());
            }
            _ if self.games.follow(&command).is_some() => self.open(false, cx),
            Command::Do(REVIEW, _) => self.open(true, cx),
            _ => {}
        }
    }
}
