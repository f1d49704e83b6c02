//! The first page: the games, and all else that there is to do.

use std::time::Duration;

use parlour_games::{Engine, GAMES, Game, Kind, Level, Player, Resources, Setup, Watch};

use crate::activity::{Activity, Command, Context, Link};
use crate::features::entries;
use crate::screen::{Block, Board, Item, List, Role, View};

/// How far back to look for an unfinished game, so that a long history doesn't slow the menu.
const RECENT_GAMES: usize = 200;

/// What the menu says on a first start.
pub const WELCOME: &str =
    "New here? Choose l to learn a game from its rules, or just pick one and play.";

#[derive(Default)]
pub struct Home {
    /// The number of the chosen entry, once there is one.
    chosen: Option<usize>,
    /// The last unfinished game, and a sentence about it.
    unfinished: Option<(Game, String)>,
}

impl Home {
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
        GAMES.len() + 1 + entries().take_while(|entry| entry.word != "resume").count()
    }
}

/// A game that is under way: the first third of one between two random players.
pub fn sample(game: &'static Kind) -> Option<Game> {
    const SEED: u64 = 1;
    let mut sample = Game::new(Setup::new(game), [Player::Human; 2], SEED).ok()?;
    let mut engine = Engine::new(Resources::default());
    while let Some(choice) = engine.choose(sample.state(), Level::RANDOM, SEED, Watch::none()) {
        sample.play(&choice.mv).ok()?;
    }
    Some(sample.after(sample.steps().len() / 3))
}

impl Activity for Home {
    fn view(&self, _: Duration) -> View {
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
        let picture = match (GAMES.get(self.chosen() - 1), &self.unfinished) {
            (Some(game), _) => sample(game),
            (_, Some((game, _))) if self.chosen() == Self::resume() => Some(game.clone()),
            _ => GAMES.get(1).and_then(|game| sample(game)),
        };
        let list = List {
            items: games.chain(entries).collect(),
            chosen: self.chosen(),
            ..List::default()
        };
        View {
            title: vec!["Menu".into()],
            board: picture.map(|game| Board::new(game, Role::Picture)),
            body: vec![Block::List(list)],
            prompt: "Your choice".into(),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, cx: &mut Context) {
        match command {
            Command::Enter => {
                if self.chosen.is_none() && cx.store.is_unused() {
                    cx.note(WELCOME);
                }
                let games = cx.ok(cx.store.games()).into_iter().flatten().take(RECENT_GAMES);
                let mut unfinished = games.flatten().filter(|it| it.outcome.is_none());
                self.unfinished = unfinished.find_map(|saved| {
                    let (name, players) = (saved.game.name, saved.who());
                    let about = format!("{name}, {players}, begun {}.", saved.date);
                    Some((saved.replay().ok()?, about))
                });
            }
            Command::Point(number) if Self::link(number).is_some() => self.chosen = Some(number),
            Command::Pick(number) => {
                if let Some(link) = Self::link(number) {
                    self.chosen = Some(number);
                    cx.go(link);
                }
            }
            _ => {}
        }
    }
}
