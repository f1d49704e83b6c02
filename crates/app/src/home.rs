//! The first page: the games, and all else that there is to do.

use std::sync::LazyLock;

use parlour_games::{Engine, GAMES, Game, Kind, Level, Resources, Watch};

use crate::activity::{Activity, Command, Context, Link};
use crate::features::entries;
use crate::play::RESUME;
use crate::screen::{Board, Item, Key, List, NextStep, Role, Screen, Verb, View};
use crate::store::Store;

/// How far back to look for an unfinished game, so that a long history doesn't slow the menu.
const RECENT_GAMES: usize = 200;

/// What the menu says on a first start.
pub const WELCOME: &str =
    "New here? Choose l to learn a game from its rules, or just pick one and play.";

const START: Verb = Verb::new(&["start"], "take the next step").on(Key::Enter).role(Role::Primary);
const CONTINUE: Verb = START.label("continue");

/// A picture of each game.
static SAMPLES: LazyLock<Vec<Board>> =
    LazyLock::new(|| GAMES.iter().map(|game| sample(game)).map(Board::picture).collect());

#[derive(Default)]
pub struct Home {
    /// What it advises from, if it does.
    store: Option<Store>,
    next: Option<(NextStep, Verb, Link)>,
    /// The number of the chosen entry, once there is one.
    chosen: Option<usize>,
    /// The last unfinished game, and a sentence about it.
    unfinished: Option<(Game, String)>,
}

impl Home {
    /// A menu that leads with what to do next.
    pub fn advising(store: Store) -> Self {
        Self { store: Some(store), ..Self::default() }
    }

    fn next_step(&self, cx: &mut Context) -> Option<(NextStep, Verb, Link)> {
        let step = |heading: &str, advice: &str| NextStep {
            heading: heading.into(),
            advice: advice.into(),
        };
        if cx.store.is_unused() {
            let advice = "New here? Learn a game from its rules, or just pick one and play.";
            return Some((step("Your first lesson", advice), START, Link::to(["learn"])));
        }
        let last = cx.store.games().ok()?.flatten().next()?;
        if last.outcome.is_none() {
            let about = &self.unfinished.as_ref()?.1;
            return Some((step("Resume the last game", about), CONTINUE, Link::to([RESUME.word])));
        }
        let next = cx.ok(cx.store.reports(&[last.game]))?.pop()?.next_step();
        Some((step(&format!("Get better at {}", last.game.name), &next.advice), START, next.link))
    }

    fn link(number: usize) -> Option<Link> {
        let games = GAMES.iter().map(|game| Link::to(["new", game.id]));
        games.chain(entries().map(|it| Link::to([it.word]))).nth(number.checked_sub(1)?)
    }

    /// Someone who left a game unfinished most likely wants to go on with it.
    fn chosen(&self) -> usize {
        self.chosen.unwrap_or(if self.unfinished.is_some() { Self::resume() } else { 1 })
    }

    /// The number of the entry that goes on with that game.
    fn resume() -> usize {
        GAMES.len() + 1 + entries().take_while(|entry| **entry != RESUME).count()
    }
}

/// A game that is under way: the first third of one between two random players.
fn sample(game: &'static Kind) -> Game {
    const SEED: u64 = 1;
    let mut sample = Game::usual(game, SEED);
    let mut engine = Engine::new(Resources::default());
    while let Some(choice) = engine.choose(sample.state(), Level::RANDOM, SEED, Watch::none()) {
        sample.play(&choice.mv).expect("a level's move is legal");
    }
    sample.after(sample.steps().len() / 3)
}

impl Activity for Home {
    fn view(&self) -> View {
        let games = GAMES.iter().zip('1'..='9').map(|(game, key)| Item {
            cells: vec![game.name.into()],
            key: Some(key),
            group: "Play",
            about: format!("{}.", game.summary),
        });
        let entries = entries().zip(GAMES.len() + 1..).map(|(entry, number)| Item {
            cells: vec![entry.label.into()],
            key: Some(entry.key),
            group: entry.group,
            about: match &self.unfinished {
                Some((_, about)) if number == Self::resume() => about.clone(),
                _ => entry.about.into(),
            },
        });
        let picture = match &self.unfinished {
            Some((game, _)) if self.chosen() == Self::resume() => {
                Some(Board::picture(game.clone()))
            }
            _ => SAMPLES.get(self.chosen() - 1).or(SAMPLES.get(1)).cloned(),
        };
        let list = List::new(&[], games.chain(entries).collect(), self.chosen() - 1);
        View {
            title: vec!["Menu".into()],
            board: picture,
            screen: Screen::Home {
                list,
                pictures: SAMPLES.clone(),
                next: self.next.as_ref().map(|it| it.0.clone()),
                friend_waits: self.store.as_ref().is_some_and(Store::hides_a_game),
            },
            offers: self.next.iter().map(|it| it.1.open()).collect(),
            prompt: "Your choice".into(),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter => {
                if self.store.is_none() && self.chosen.is_none() && cx.store.is_unused() {
                    cx.note(WELCOME);
                }
                let games = cx.ok(cx.store.games()).into_iter().flatten().take(RECENT_GAMES);
                let mut unfinished = games.flatten().filter(|it| it.outcome.is_none());
                self.unfinished = unfinished.find_map(|saved| {
                    let (name, players) = (saved.game.name, saved.who());
                    let about = format!("{name}, {players}, begun {}.", saved.date);
                    Some((saved.replay().ok()?, about))
                });
                self.next = self.store.as_ref().and_then(|_| self.next_step(cx));
            }
            Command::Do(START | CONTINUE, _) if let Some(next) = &self.next => {
                cx.go(next.2.clone())
            }
            Command::Point(number) if Self::link(number).is_some() => self.chosen = Some(number),
            Command::Pick(number) if let Some(link) = Self::link(number) => {
                self.chosen = Some(number);
                cx.go(link);
            }
            _ => {}
        }
    }
}
