//! The way to the analysis board: a new board, a file, a paste, or a saved study.

use std::time::Duration;

use parlour_formats::{Encoding, Options};
use parlour_games::{GAMES, Game, Player, Setup};

use super::{Analysis, File};
use crate::activity::{Activity, Command, Context, Effect};
use crate::screen::Argument::Needed;
use crate::screen::{Block, Board, Item, List, Role, Screen, Verb, View, clip, plural};
use crate::store::Slot;

const OPEN: Verb = Verb::new(&["open"], "open a file of games")
    .key('o')
    .label("open a file")
    .takes(Needed("FILE"));
const PASTE: Verb = Verb::new(&["paste"], "open a game or a position that you paste")
    .key('p')
    .takes(Needed("TEXT"))
    .role(Role::Paste);
const DELETE: Verb = Verb::new(&["delete"], "delete the chosen study")
    .key('d')
    .asks("Delete the study \"{}\" for good?")
    .role(Role::AboutChoice);

#[derive(Default)]
pub struct Desk {
    reads_paths: bool,
    /// A blank board for each game, and then what is saved.
    studies: Vec<Result<(Game, Option<Slot>), String>>,
    items: Vec<Item>,
    chosen: usize,
}

fn item(study: &Game, slot: &Slot) -> Item {
    let (tags, played) = (&study.tags, study.main_line());
    let players = match &tags.names {
        [None, None] => None,
        names => Some(names.each_ref().map(|it| it.as_deref().unwrap_or("?")).join(" v ")),
    };
    let name = tags
        .title
        .clone()
        .or(tags.event.clone())
        .or(players.clone())
        .or(played.opening().map(String::from));
    let about = [Some(played.kind().name.into()), players, Some(plural(played.length(), "move"))];
    Item {
        cells: vec![clip(name.as_deref().unwrap_or(played.kind().name), 32)],
        group: if slot.is_tried { "Lines that you tried" } else { "Your studies" },
        about: clip(&about.into_iter().flatten().collect::<Vec<String>>().join(", "), 68) + ".",
        ..Item::default()
    }
}

impl Desk {
    fn load(&mut self, cx: &mut Context) {
        self.reads_paths = cx.open_path.is_some();
        let saved = cx.ok(cx.store.studies()).into_iter().flatten();
        let mut saved: Vec<_> = saved.map(|it| it.map_err(|it| format!("{it:#}"))).collect();
        saved.sort_by_key(|it| it.as_ref().is_ok_and(|it| it.1.is_tried));
        let blank = GAMES.iter().map(|game| Item {
            cells: vec![game.name.into()],
            group: "A new board",
            about: "Move for both sides, or set up a position.".into(),
            ..Item::default()
        });
        let damaged = |error: &String| Item {
            cells: vec!["damaged file".into()],
            group: "Your studies",
            about: format!("{error}."),
            ..Item::default()
        };
        self.items = blank
            .chain(saved.iter().map(|it| it.as_ref().map_or_else(damaged, |it| item(&it.0, &it.1))))
            .collect();
        let blank = GAMES.iter().map(|game| {
            Ok((
                Game::new(Setup::new(game), [Player::Human; 2], cx.store.clock.seed())
                    .expect("it is the start"),
                None,
            ))
        });
        self.studies =
            blank.chain(saved.into_iter().map(|it| it.map(|it| (it.0, Some(it.1))))).collect();
        self.chosen = self.chosen.min(self.items.len() - 1);
    }

    fn slot(&self) -> Option<&Slot> {
        self.studies[self.chosen].as_ref().ok()?.1.as_ref()
    }
}

impl Activity for Desk {
    fn view(&self, _: Duration) -> View {
        let study = self.studies[self.chosen].as_ref().ok().map(|it| &it.0);
        let mut offers: Vec<_> = self.reads_paths.then_some(OPEN.open()).into_iter().collect();
        offers.extend([PASTE.open(), DELETE.open_if(self.slot().is_some())]);
        let list = List { items: self.items.clone(), chosen: self.chosen + 1, ..List::default() };
        View {
            title: vec!["Analysis board".into()],
            board: study.map(|it| Board::picture(it.main_line())),
            screen: Screen::page(vec![Block::List(list)]),
            prompt: "Which one (or open FILE, paste TEXT)".into(),
            offers,
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, cx: &mut Context) {
        let entry = command.entry(self.items.len());
        self.chosen = entry.unwrap_or(self.chosen);
        match command {
            Command::Enter => self.load(cx),
            Command::Pick(_) if entry.is_some() => match self.studies[self.chosen].clone() {
                Ok((study, Some(slot))) => cx.open(Analysis::saved(study, slot)),
                Ok((study, None)) => cx.open(Analysis::new(study)),
                Err(error) => cx.problem(error),
            },
            Command::Do(OPEN | PASTE, text) if text.trim().is_empty() => {}
            // A file that is dropped on a terminal comes with quotes around it.
            Command::Do(OPEN, path) if let Some(open) = cx.open_path => {
                let opened = cx.ok(open(path.trim().trim_matches(['\'', '"'])));
                cx.effects.extend(opened.map(Effect::Open));
            }
            Command::Do(PASTE, text) => {
                let (encoding, zone) = (Some(Encoding::UTF_8), Some(cx.store.clock.zone()));
                let paste = File::new("The pasted text", text.into_bytes());
                let opened = cx.ok(paste.open(&Options { encoding, zone, ..Options::default() }));
                cx.effects.extend(opened.map(Effect::Open));
            }
            Command::Do(DELETE, _) => match self.slot() {
                Some(slot) => {
                    cx.ok(cx.store.delete_study(slot));
                    self.load(cx);
                }
                None => cx.note("Choose one of your studies first."),
            },
            _ => {}
        }
    }
}
