//! What the person was doing: a game to go on with or to review, the day's session, and a lesson.

use parlour_games::{Game, plural, reversi};

use crate::activity::{Context, Link};
use crate::history;
use crate::lessons::Lesson;
use crate::screen::{Card, Picture, Suggestion};
use crate::store::{Saved, Store};
use crate::today::Plan;

/// How far back to look for an unfinished game, so that a long history doesn't slow the menu.
const RECENT_GAMES: usize = 200;

/// A suggestion, with the word of the menu's entry that it belongs to.
type Suggested = (&'static str, Suggestion);

pub struct Doings {
    last: Option<Saved>,
    pub unfinished: Option<(Saved, Game)>,
}

fn suggest(word: &'static str, heading: &'static str, card: Card, link: Link) -> Suggested {
    (word, Suggestion { heading, card, address: link.address })
}

impl Doings {
    pub fn read(cx: &mut Context) -> Self {
        let games = cx.ok(cx.store.games()).into_iter().flatten().take(RECENT_GAMES);
        let mut games = games.flatten().peekable();
        let last = games.peek().cloned();
        let mut unfinished = games.filter(|it| it.outcome.is_none());
        Self { last, unfinished: unfinished.find_map(|it| it.replay().ok().map(|game| (it, game))) }
    }

    /// What can't be read is left out. The feature's own page says why.
    pub fn suggestions(&self, store: &Store, owner: Option<&str>) -> Vec<Suggested> {
        let game = self.review(store).or_else(|| self.game());
        let today = (!store.is_unused()).then(|| today(store)).flatten();
        [owner.map(playing_as), game, today, self.lesson(store)].into_iter().flatten().collect()
    }

    fn game(&self) -> Option<Suggested> {
        let (saved, game) = self.unfinished.as_ref()?;
        let side = game.state().to_move();
        let turn = match game.person() == Some(side) {
            true => "It is your turn".into(),
            false => format!("It is {}'s turn", game.side_name(side)),
        };
        let note = format!("{turn}, after {}.", plural(game.length(), "move"));
        let card = Card::new(history::title(saved), note, Picture::of(game.state()));
        Some(suggest("resume", "Go on with your game", card, Link::to(["game", &saved.name])))
    }

    /// The last game, if it is over and has never been reviewed.
    fn review(&self, store: &Store) -> Option<Suggested> {
        let saved = self.last.as_ref().filter(|it| it.against().is_some())?;
        let note = format!("{}. See what decided it.", history::ending(saved)?);
        let game = store.ungraded([saved].into_iter()).ok()?.pop()?;
        let card = Card::new(history::title(saved), note, Picture::of(game.state()));
        Some(suggest("review", "Review your last game", card, Link::to(["review", &saved.name])))
    }

    fn lesson(&self, store: &Store) -> Option<Suggested> {
        let (finished, bookmark) =
            (store.lessons().ok()?, store.bookmarks().ok()?.first().copied());
        let taken = finished.0.last().map(|it| it.game);
        let mut kinds = taken.into_iter().chain(self.last.as_ref().map(|it| it.game));
        let (lesson, heading) = match (bookmark, kinds.find_map(|kind| finished.next(kind))) {
            (Some(bookmark), _) => (bookmark.lesson, "Go on with your lesson"),
            (None, Some(lesson)) => (lesson, "Your next lesson"),
            (None, None) if taken.is_some() => return None,
            (None, None) => {
                let note = "Learn any of the four from its rules, a few minutes at a time.";
                let card =
                    Card::new("Take your first lesson", note, Picture::of_kind(reversi::kind()));
                return Some(suggest("", "New here?", card, Link::to(["learn"])));
            }
        };
        let Lesson { game, id, .. } = *lesson;
        let note =
            format!("{}, lesson {} of {}.", game.name, lesson.number(), Lesson::course(game).len());
        let (card, link) = (lesson.card(note, bookmark.as_ref()), Link::to(["learn", game.id, id]));
        Some(suggest("learn", heading, card, link))
    }
}

fn today(store: &Store) -> Option<Suggested> {
    let plan = Plan::of(None, store).ok()?;
    let card = Card::new(plan.summary(), plan.streak(), Picture::of_kind(plan.game));
    Some(suggest("today", "Today", card, Link::to(["today"])))
}

fn playing_as(name: &str) -> Suggested {
    let card =
        Card { title: name.into(), note: "Change who is playing.".into(), ..Card::default() };
    suggest("profiles", "Playing as", card, Link::to(["profiles"]))
}
