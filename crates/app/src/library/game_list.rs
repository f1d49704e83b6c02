//! Games to pick from, a page at a time: those of the library, or of a file.

use itertools::Itertools;
use parlour_formats::{Entry, ReadError};
use parlour_games::reversi::{self, position_of};
use parlour_games::{Game, Side, quote};
use parlour_reversi::Position;

use super::Filter;
use super::index::Probe;
use crate::activity::{Activity, Chooser, Command, Context, Link};
use crate::library;
use crate::screen::Argument::{Needed, Optional};
use crate::screen::{Block, Board, Item, Key, Role, Verb, View, clip, plural};

pub const PLAYER: Verb = Verb::new(&["player"], "keep to one player's games; - is anyone's")
    .key('p')
    .takes(Needed("NAME"));
pub const COLOUR: Verb =
    Verb::new(&["colour", "color"], "keep to that player's games as Black, as White, or both")
        .key('c');
const EVENT: Verb =
    Verb::new(&["event"], "keep to one event; - is any").key('e').takes(Needed("NAME"));
const YEAR: Verb = Verb::new(&["year"], "keep to a year, or years as in 2015-2020; - is any")
    .key('y')
    .takes(Needed("YEAR"));
const OPENING: Verb =
    Verb::new(&["opening"], "keep to one opening; - is any").key('o').takes(Needed("NAME"));
const ALL: Verb = Verb::new(&["all"], "show all the games again").key('a');
const EARLIER: Verb = Verb::new(&["previous"], "show the page before")
    .on(Key::Left)
    .label("page")
    .role(Role::StepBack);
const LATER: Verb =
    Verb::new(&["next"], "show the next page").on(Key::Right).label("page").role(Role::StepOn);
const ADD: Verb = Verb::new(&["add"], "add the games that are listed to the library")
    .key('l')
    .label("add to library");
const REVIEW: Verb = Verb::new(&["review"], "review the chosen game, or that of row N")
    .key('w')
    .takes(Optional("N"))
    .role(Role::AboutChoice);

const PAGE: usize = 40;

const EMPTY_LIBRARY: &str = "The library is empty. To fill it, run:\n\n  games library add PATH\n\n\
PATH is a file or a folder of Reversi games, in any format. Or open a file of games on the \
analysis board, and add it from there. The French Othello Federation offers \
its WTHOR archive of tournament games at www.ffothello.org.";

/// A game of a file may be one that can't be read.
type Row = Result<Entry, ReadError>;

pub struct GameList {
    title: String,
    /// With none, the games are the library's.
    held: Option<Vec<Row>>,
    filter: Filter,
    /// A position that all of them reached, at which each is shown.
    position: Option<Position>,
    /// The numbers or the places of the games that are wanted, once they are known.
    found: Option<Vec<i64>>,
    page: usize,
    shown: Chooser<Row>,
}

/// Obeys a verb that narrows a filter. No text, or `-`, widens it again.
pub fn narrow(filter: &mut Filter, verb: Verb, text: &str, cx: &mut Context) {
    let text = Some(text.trim()).filter(|text| !["", "-"].contains(text));
    let name = text.map(str::parse).transpose();
    let narrowed = match verb {
        PLAYER => name.map(|it| (filter.player, filter.side) = (it, None)),
        EVENT => name.map(|it| filter.event = it),
        OPENING => name.map(|it| filter.opening = it),
        YEAR => text.map(str::parse).transpose().map(|it| filter.year = it),
        _ if filter.player.is_none() => return cx.note("Name a player first."),
        _ => {
            filter.side =
                filter.side.map_or(Some(Side::First), |it| (it == Side::First).then_some(!it));
            Ok(())
        }
    };
    narrowed.unwrap_or_else(|error| cx.problem(error));
}

fn of_reversi(row: &Row) -> Option<&Game> {
    row.as_ref().ok().map(|it| &it.game).filter(|game| game.kind() == reversi::kind())
}

fn item(row: &Row) -> Item {
    let (cells, about) = match (of_reversi(row), row) {
        (Some(game), _) => {
            let [black, white, result, year, event, opening] = library::cells(game);
            let mut moves = game.tree().main_line().take(6).map(|id| game.tree().mv(id));
            let black = if black == "?" && white == "?" { moves.join(" ") } else { black };
            let about = [&*event, game.tags.date.as_deref().unwrap_or_default(), &opening];
            let about = about.iter().filter(|it| !it.is_empty()).map(|it| clip(it, 28)).join(", ");
            (vec![clip(&black, 19), clip(&white, 19), result, year, opening], about)
        }
        (None, Ok(Entry { game, .. })) => {
            let [first, second] =
                game.tags.names.each_ref().map(|it| clip(it.as_deref().unwrap_or("?"), 19));
            let length = plural(game.length(), "move");
            (vec![first, second, game.result(), game.kind().name.into(), length], String::new())
        }
        (None, Err(error)) => (vec!["can't be read".into()], format!("{error}.")),
    };
    Item::new(cells, about)
}

impl GameList {
    pub fn of(title: &str, games: Vec<Row>, position: Option<Position>) -> Self {
        Self {
            title: clip(title, 40),
            held: Some(games),
            ..Self::of_library(Filter::default(), position)
        }
    }

    pub fn of_library(filter: Filter, position: Option<Position>) -> Self {
        let (title, shown) = ("Library".into(), Chooser::default());
        Self { title, held: None, filter, position, found: None, page: 0, shown }
    }

    fn search(&mut self, cx: &mut Context) {
        self.found = match &self.held {
            Some(games) => {
                let is_wanted = |row: &Row| {
                    row.as_ref().map_or(self.filter.is_empty(), |it| self.filter.allows(&it.game))
                };
                Some(games.iter().positions(is_wanted).map(|at| at as i64).collect())
            }
            // A folder of years is added in order, so this puts the newest first.
            None => cx
                .ok(cx.store.find_games(&self.filter, self.position))
                .map(|ids| ids.into_iter().rev().collect()),
        };
        self.turn_to(0, cx);
    }

    fn found(&self) -> &[i64] {
        self.found.as_deref().unwrap_or_default()
    }

    fn turn_to(&mut self, page: usize, cx: &mut Context) {
        let ids = self.found().chunks(PAGE).nth(page).unwrap_or_default();
        let rows: Vec<_> = match &self.held {
            Some(games) => ids.iter().map(|&at| games[at as usize].clone()).collect(),
            None => {
                let games = cx.ok(cx.store.library_games(ids)).into_iter().flatten();
                games.map(|it| Ok(Entry::of(it.1))).collect()
            }
        };
        (self.page, self.shown) = (page, Chooser::new(rows, item));
    }

    /// The games that are listed and that the library could take, if they are those of a file.
    fn to_add(&self) -> impl Iterator<Item = &Game> {
        let held = self.held.as_deref().filter(|_| self.position.is_none()).unwrap_or_default();
        self.found().iter().map_while(|&at| held.get(at as usize)).filter_map(of_reversi)
    }

    fn add_to_library(&self, cx: &mut Context) {
        let games: Vec<_> = self.to_add().cloned().collect();
        let Some(new) = cx.ok(cx.store.add_games(&games)) else { return };
        let known = Some(games.len() - new).filter(|&it| it > 0);
        let known = known.map(|it| format!(" It had {it} already.")).unwrap_or_default();
        cx.note(format!("Added {} to the library.{known}", plural(new, "game")));
    }

    fn has_later_page(&self) -> bool {
        (self.page + 1) * PAGE < self.found().len()
    }

    /// A game as far as the position that was asked about, if one was.
    fn reaching(&self, game: &Game) -> Option<Game> {
        let probe = Probe::of(self.position?);
        let is_it = |state| position_of(state).is_some_and(|it| Probe::of(it).is_like(probe));
        let mut states = [game.start()].into_iter().chain(game.steps().iter().map(|it| &it.after));
        states.position(is_it).map(|steps| game.after(steps))
    }

    fn open(&self, reviews: bool, cx: &mut Context) {
        match self.shown.chosen() {
            None => cx.note("There is no game here."),
            Some(Err(error)) => cx.problem(error),
            Some(Ok(Entry { game, warning, .. })) => {
                let played = game.main_line();
                match self.reaching(&played) {
                    _ if reviews && played.length() == 0 => cx.note("There is no move to review."),
                    _ if reviews => cx.go(Link::to_review(played)),
                    reached => cx.go(Link::to_board(reached.unwrap_or(played.after(0)))),
                }
                if let Some(warning) = warning {
                    cx.problem(warning);
                }
            }
        }
    }
}

impl Activity for GameList {
    fn view(&self) -> View {
        let (total, first, rows) = (self.found().len(), self.page * PAGE, self.shown.entries());
        let count = match total > PAGE {
            true => format!("Games {} to {} of {total}", first + 1, first + rows.len()),
            false => plural(total, "game"),
        };
        let columns = match rows.iter().any(|row| of_reversi(row).is_some()) {
            true => ["Black", "White", "Score", "Year", "Opening"],
            false => ["First", "Second", "Result", "Game", "Length"],
        };
        let heading = Block::heading(count, self.filter.to_string());
        let body = match total {
            _ if self.found.is_none() => Vec::new(),
            0 if self.held.is_none() && self.filter.is_empty() && self.position.is_none() => {
                vec![Block::text(EMPTY_LIBRARY)]
            }
            0 => vec![heading, Block::text("No game was found.")],
            _ => vec![heading, self.shown.block(&columns)],
        };
        let chosen = self.shown.chosen().and_then(|row| Some(row.as_ref().ok()?.game.main_line()));
        let can_narrow = total > 0 || !self.filter.is_empty();
        let mut offers = vec![REVIEW.open_if(chosen.is_some())];
        offers.extend(self.to_add().next().map(|_| ADD.open()));
        offers.extend([EARLIER, LATER].map(|verb| verb.open_if(total > PAGE)));
        offers.extend([PLAYER.open_if(can_narrow), COLOUR.open_if(self.filter.player.is_some())]);
        offers.extend([EVENT, YEAR, OPENING].map(|verb| verb.open_if(can_narrow)));
        offers.push(ALL.open_if(!self.filter.is_empty()));
        View {
            board: chosen.map(Board::picture),
            prompt: "Which game (or review N, player NAME, next, help)".into(),
            offers,
            ..View::page(&[&self.title], body)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter if self.found.is_none() => self.search(cx),
            _ if self.shown.follow(&command).is_some() => self.open(false, cx),
            Command::Do(ADD, _) => self.add_to_library(cx),
            Command::Do(REVIEW, row) if row.is_empty() => self.open(true, cx),
            Command::Do(REVIEW, row) => match row.parse() {
                Ok(number) if self.shown.follow(&Command::Pick(number)).is_some() => {
                    self.open(true, cx)
                }
                _ => cx.note(format!("{} is not a row of this list.", quote(&row))),
            },
            Command::Do(EARLIER, _) if self.page > 0 => self.turn_to(self.page - 1, cx),
            Command::Do(LATER, _) if self.has_later_page() => self.turn_to(self.page + 1, cx),
            Command::Do(EARLIER | LATER, _) => cx.note("There are no more games that way."),
            Command::Do(ALL, _) => {
                self.filter = Filter::default();
                self.search(cx);
            }
            Command::Do(verb, text) => {
                narrow(&mut self.filter, verb, &text, cx);
                self.search(cx);
            }
            _ => {}
        }
    }
}
