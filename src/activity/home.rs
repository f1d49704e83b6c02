//! The first page: the games, and all else that there is to do.

use std::time::Duration;

use parlour_games::{Engine, GAMES, Game, Kind, Level, Player, Resources, Setup, Side, Watch};

use super::study::Room;
use super::view::{Block, Board, Item, List, Role};
use super::{Activity, Answer, Command, Effect, Effects, Place, Request, View};

/// How far back to look for an unfinished game, so that a long history doesn't slow the menu.
const RECENT_GAMES: usize = 200;

/// An entry of every front end's menu, after the games.
pub struct Entry {
    pub key: char,
    /// What else picks it at the console.
    pub word: &'static str,
    pub label: &'static str,
    pub about: &'static str,
    pub group: &'static str,
    pub place: Place,
}

/// What the menu says on a first start.
pub const WELCOME: &str =
    "New here? Choose l to learn a game from its rules, or just pick one and play.";

pub const ENTRIES: &[Entry] = &[
    Entry {
        key: 'l',
        word: "learn",
        label: "Lessons",
        about: "A course for each game, from the rules up.",
        group: "Learn",
        place: Place::Learn,
    },
    Entry {
        key: 'p',
        word: "puzzle",
        label: "Puzzles",
        about: "Find the one good move, in positions that suit your rating.",
        group: "Learn",
        place: Place::PuzzleGames,
    },
    Entry {
        key: 'c',
        word: "practice",
        label: "Practice",
        about: "Your own mistakes, missed puzzles and openings, as they fall due.",
        group: "Learn",
        place: Place::Practice(None),
    },
    Entry {
        key: 'g',
        word: "progress",
        label: "Your progress",
        about: "Your ratings, your accuracy, what costs you most, and what to do next.",
        group: "Learn",
        place: Place::Progress(None),
    },
    Entry {
        key: 'a',
        word: "board",
        label: "Analysis board",
        about: "Try moves for both sides, set up a position, or open a file or a study.",
        group: "Study",
        place: Place::Study(Room::Desk),
    },
    Entry {
        key: 'b',
        word: "library",
        label: "Library of games",
        about: "Search the Reversi games that you have added, and open or review them.",
        group: "Study",
        place: Place::Study(Room::Library),
    },
    Entry {
        key: 'e',
        word: "explorer",
        label: "Opening explorer",
        about: "See the book's values, and what was played in each Reversi position.",
        group: "Study",
        place: Place::Study(Room::Explorer),
    },
    Entry {
        key: 'd',
        word: "drill",
        label: "Opening drills",
        about: "Learn a Reversi opening, and rehearse it from one side.",
        group: "Study",
        place: Place::Study(Room::Drills(Side::First)),
    },
    Entry {
        key: 'r',
        word: "resume",
        label: "Resume the last game",
        about: "Go on with the last game that you left unfinished.",
        group: "Your games",
        place: Place::Resume(None),
    },
    Entry {
        key: 'v',
        word: "review",
        label: "Review the last game",
        about: "See the moments that decided it, and why.",
        group: "Your games",
        place: Place::Review,
    },
    Entry {
        key: 't',
        word: "retry",
        label: "Retry its mistakes",
        about: "Find better moves than those you played in your last game.",
        group: "Your games",
        place: Place::Retry,
    },
    Entry {
        key: 'h',
        word: "history",
        label: "History and results",
        about: "Your past games, to go on with or to review.",
        group: "Your games",
        place: Place::History,
    },
];

#[derive(Default)]
pub struct Home {
    /// The number of the chosen entry, once there is one.
    chosen: Option<usize>,
    /// The last unfinished game, and a sentence about it.
    unfinished: Option<(Game, String)>,
}

impl Home {
    fn place(number: usize) -> Option<Place> {
        let games = GAMES.iter().map(|&game| Place::NewGame(game));
        games.chain(ENTRIES.iter().map(|it| it.place.clone())).nth(number.checked_sub(1)?)
    }

    /// Someone who left a game unfinished most likely wants to go on with it.
    fn chosen(&self) -> usize {
        let resume = || (1..).find(|&number| Self::place(number) == Some(Place::Resume(None)));
        self.chosen.or_else(|| self.unfinished.as_ref().and_then(|_| resume())).unwrap_or(1)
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
        let entries = ENTRIES.iter().map(|entry| Item {
            cells: vec![entry.label.into()],
            key: Some(entry.key),
            group: entry.group,
            about: match (&entry.place, &self.unfinished) {
                (Place::Resume(_), Some((_, about))) => about.clone(),
                _ => entry.about.into(),
            },
        });
        let picture = match (Self::place(self.chosen()), &self.unfinished) {
            (Some(Place::NewGame(game)), _) => sample(game),
            (Some(Place::Resume(_)), Some((game, _))) => Some(game.clone()),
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

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        match command {
            Command::Enter => {
                out.store(Request::Games(RECENT_GAMES));
                if self.chosen.is_none() {
                    out.store(Request::IsUnused);
                }
            }
            Command::Answer(Answer::Unused) => out.note(WELCOME),
            Command::Answer(Answer::Games(games)) => {
                let mut unfinished = games.iter().flatten().filter(|it| it.outcome.is_none());
                self.unfinished = unfinished.find_map(|saved| {
                    let (name, players) = (saved.game.name, saved.who());
                    let about = format!("{name}, {players}, begun {}.", saved.date());
                    Some((saved.replay().ok()?, about))
                });
            }
            Command::Point(number) if Self::place(number).is_some() => self.chosen = Some(number),
            Command::Pick(number) => {
                if let Some(place) = Self::place(number) {
                    self.chosen = Some(number);
                    out.push(Effect::Go(place));
                }
            }
            _ => {}
        }
    }
}
