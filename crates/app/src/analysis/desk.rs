//! The way to the analysis board: a new board, a file, a paste, or a saved study.

use itertools::Itertools;
use parlour_games::{GAMES, Game};

use super::Analysis;
use super::files::{PASTE, paste};
use crate::activity::{Activity, Chooser, Command, Context, Effect};
use crate::screen::Argument::Needed;
use crate::screen::{Board, Card, Item, Picture, Role, Verb, View, clip, plural};
use crate::store::Slot;

const OPEN: Verb = Verb::new(&["open"], "open a file of games")
    .key('o')
    .label("open a file")
    .takes(Needed("FILE"));
const DELETE: Verb = Verb::new(&["delete"], "delete a study")
    .key('d')
    .asks("Delete the study \"{}\" for good?")
    .role(Role::AboutChoice);

#[derive(Default)]
pub struct Desk {
    reads_paths: bool,
    /// A blank board for each game, and then what is saved.
    entries: Chooser<Entry>,
}

enum Entry {
    Blank(Game),
    Saved(Game, Slot),
    /// What is wrong with its file.
    Damaged(String),
}

fn item(entry: &Entry) -> Item {
    match entry {
        Entry::Blank(game) => {
            let about = "Move for both sides, or set up a position.";
            let card = Card::new(game.kind().name, about, Picture::of(game.state()));
            let item = Item::new([game.kind().name.into()], about).in_group("A new board");
            item.with(Card { is_fixed: true, ..card })
        }
        Entry::Saved(study, slot) if slot.is_tried => {
            describe(study).in_group("Lines that you tried")
        }
        Entry::Saved(study, _) => describe(study).in_group("Your studies"),
        Entry::Damaged(error) => {
            Item::new(["damaged file".into()], format!("{error}.")).in_group("Your studies")
        }
    }
}

fn describe(study: &Game) -> Item {
    let (tags, played) = (&study.tags, study.main_line());
    let players = match &tags.names {
        [None, None] => None,
        names => Some(names.each_ref().map(|it| it.as_deref().unwrap_or("?")).join(" v ")),
    };
    let names =
        [tags.title.as_deref(), tags.event.as_deref(), players.as_deref(), played.opening()];
    let moves = || played.steps().iter().take(12).map(|step| &step.mv).join(", ");
    let name = match names.into_iter().flatten().next() {
        Some(name) => clip(name, 32),
        None if played.length() == 0 => played.kind().name.into(),
        None => clip(&format!("{}: {}", played.kind().name, moves()), 32),
    };
    let about = [Some(played.kind().name.into()), players, Some(plural(played.length(), "move"))];
    let about = clip(&about.iter().flatten().join(", "), 68) + ".";
    Item::new([name.clone()], &about).with(Card::new(name, about, Picture::of(played.state())))
}

impl Desk {
    fn load(&mut self, cx: &mut Context) {
        self.reads_paths = cx.open_path.is_some();
        let saved = cx.ok(cx.store.studies()).into_iter().flatten().map(|study| match study {
            Ok((study, slot)) => Entry::Saved(study, slot),
            Err(error) => Entry::Damaged(format!("{error:#}")),
        });
        let saved = saved.sorted_by_key(|it| matches!(it, Entry::Saved(_, slot) if slot.is_tried));
        let blank = GAMES.iter().map(|kind| Entry::Blank(Game::usual(kind, cx.store.clock.seed())));
        self.entries.refill(blank.chain(saved), item);
    }

    fn slot(&self) -> Option<&Slot> {
        if let Entry::Saved(_, slot) = self.entries.chosen()? { Some(slot) } else { None }
    }
}

impl Activity for Desk {
    fn view(&self) -> View {
        let board = match self.entries.chosen() {
            Some(Entry::Blank(game) | Entry::Saved(game, _)) => {
                Some(Board::picture(game.main_line()))
            }
            _ => None,
        };
        let mut offers: Vec<_> = self.reads_paths.then_some(OPEN.open()).into_iter().collect();
        offers.extend([PASTE.open(), DELETE.open_if(self.slot().is_some())]);
        let prompt = "Which one (or open FILE, paste TEXT)".into();
        View { board, prompt, offers, ..View::page(&["Analysis board"], [self.entries.block(&[])]) }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            _ if let Some(entry) = self.entries.follow(&command) => match entry {
                Entry::Blank(game) => cx.open(Analysis::new(game.clone())),
                Entry::Saved(study, slot) => cx.open(Analysis::saved(study.clone(), slot.clone())),
                Entry::Damaged(error) => cx.problem(error),
            },
            Command::Enter => self.load(cx),
            Command::Do(OPEN, text) if text.trim().is_empty() => {}
            // A file that is dropped on a terminal comes with quotes around it.
            Command::Do(OPEN, path) if let Some(open) = cx.open_path => {
                let opened = cx.ok(open(path.trim().trim_matches(['\'', '"'])));
                cx.effects.extend(opened.map(Effect::Open));
            }
            Command::Do(PASTE, text) => paste(text, cx),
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
