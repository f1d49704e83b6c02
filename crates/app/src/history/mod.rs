//! Past games, the last played first, to go on with or to review.

mod results;
mod rows;
mod strength;
#[cfg(test)]
mod tests;

use parlour_games::Level;

pub use self::results::{Results, results};
use self::rows::item;
pub use self::rows::{ending, title};
pub use self::strength::{FIRST_LEVEL, SCALE, Strength};
use crate::activity::{Activity, Chooser, Command, Context, Entry, Feature, Link, Opened, opened};
use crate::screen::{Block, Board, Item, Picture, Role, Screen, Standing, Verb, View};
use crate::store::{Saved, Tables};

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'h',
        word: "history",
        label: "History and results",
        about: "Your past games, to go on with or to review.",
        group: "Your games",
    }],
    tables: Tables::NONE,
    open,
};

fn open(link: &Link, _: &mut Context) -> Opened {
    if link.parts() == ["history"] { opened(History::default()) } else { Ok(None) }
}

const REVIEW: Verb = Verb::new(&["review"], "review the chosen game, finished or not")
    .key('w')
    .role(Role::AboutChoice);

const DELETE: Verb = Verb::new(&["delete"], "delete the chosen game; undo brings it back")
    .key('d')
    .role(Role::AboutChoice);
const UNDO: Verb = Verb::new(&["undo"], "bring back the game that was deleted last").key('u');

/// How many games a page shows at a time. Each has to be replayed for its picture.
const SHOWN: usize = 30;

#[derive(Default)]
pub struct History {
    games: Chooser<Result<Saved, String>>,
    results: Vec<Standing>,
    can_undo: bool,
    has_just_deleted: bool,
}

impl History {
    fn chosen(&self) -> Option<&Saved> {
        self.games.chosen()?.as_ref().ok()
    }

    fn load(&mut self, cx: &mut Context) {
        let Some(games) = cx.ok(cx.store.games()) else { return };
        let games: Vec<_> = games.map(|it| it.map_err(|it| format!("{it:#}"))).collect();
        let results = results(games.iter().flatten());
        let about = |saved: &Saved| {
            let (name, (_, level)) = (saved.game.name, saved.against()?);
            let Results { won, drawn, lost, assisted } = results.get(&(name, level))?;
            let others =
                if *assisted > 0 { format!(" Assisted: {assisted}.") } else { String::new() };
            let earned = format!("you won {won}, drew {drawn} and lost {lost}");
            Some(format!("{name} against level {level}: {earned}.{others}"))
        };
        let row = |game: &Result<Saved, String>| match game {
            Ok(saved) => item(saved, about(saved).unwrap_or_default(), &*cx.store.clock),
            Err(error) => Item::new(["damaged file".into()], format!("{error}.")),
        };
        self.games.refill(games, row);
        let standing = |((game, level), it): ((_, Level), Results)| Standing {
            game,
            level: level.number(),
            ends: [it.won, it.drawn, it.lost],
            assisted: it.assisted,
        };
        self.results = results.into_iter().map(standing).collect();
        self.can_undo = cx.store.has_deleted_game();
    }

    fn delete(&mut self, cx: &mut Context) {
        let Some(saved) = self.chosen() else { return cx.note("Choose a game first.") };
        if cx.ok(cx.store.delete_game(saved)).is_some() {
            cx.note("The game is deleted. Undo brings it back.");
            self.has_just_deleted = true;
        }
        self.load(cx);
    }

    fn restore(&mut self, cx: &mut Context) {
        let Some(name) = cx.ok(cx.store.restore_game()) else { return };
        cx.note("The game is back.");
        self.has_just_deleted = false;
        self.load(cx);
        self.games.choose(|it| it.as_ref().is_ok_and(|it| it.name == name));
    }

    /// The games around the chosen one with their pictures, and how many are on either side.
    fn shown(&self) -> (Vec<Item>, [usize; 2]) {
        let (all, before) = (self.games.entries(), self.games.index() / SHOWN * SHOWN);
        let pictured = |(game, item): (&Result<Saved, _>, &Item)| {
            let mut item = item.clone();
            if let (Some(card), Ok(Ok(game))) = (&mut item.card, game.as_ref().map(Saved::replay)) {
                card.picture = Some(Picture::of(game.state()));
            }
            item
        };
        let games = all.iter().zip(self.games.items()).skip(before).take(SHOWN).map(pictured);
        (games.collect(), [before, all.len().saturating_sub(before + SHOWN)])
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
        let ((games, others), results) = (self.shown(), self.results.clone());
        let undo = UNDO.open_if(self.can_undo);
        View {
            title: vec!["History".into()],
            screen: Screen::History { words: vec![words], games, others, results },
            board: self.chosen().and_then(|saved| saved.replay().ok()).map(Board::picture),
            prompt: "Which game".into(),
            busy: None,
            offers: vec![
                REVIEW.open_if(self.chosen().is_some()),
                DELETE.open_if(self.chosen().is_some()),
                if self.has_just_deleted { undo.role(Role::Primary) } else { undo },
            ],
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter => self.load(cx),
            Command::Leave => self.has_just_deleted = false,
            _ if self.games.follow(&command).is_some() => self.open(false, cx),
            Command::Do(REVIEW, _) => self.open(true, cx),
            Command::Do(DELETE, _) => self.delete(cx),
            Command::Do(UNDO, _) => self.restore(cx),
            _ => {}
        }
    }
}
