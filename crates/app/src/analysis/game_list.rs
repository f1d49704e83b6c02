//! Games to pick from, a page at a time: those of the library, or of a file.

use itertools::Itertools;
use parlour_formats::Entry;
use parlour_games::reversi::position_of;
use parlour_games::{Game, Side, quote};
use parlour_reversi::Position;

use super::collection::{Collection, Row, Source, of_reversi};
use super::{Analysis, files};
use crate::activity::{Activity, Chooser, Command, Context, Effect, Link};
use crate::library::index::Probe;
use crate::library::{self, Filter, Name};
use crate::opponent;
use crate::screen::Argument::{Needed, Optional};
use crate::screen::{Block, Board, Card, Item, Key, Picture, Role, Verb, View, clip, plural};

pub const PLAYER: Verb = Verb::new(&["player"], "keep to one player's games; - is anyone's")
    .key('p')
    .role(Role::Common)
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
const ALL: Verb = Verb::new(&["all"], "show all the games again").key('a').label("all games");
const EARLIER: Verb = Verb::new(&["previous"], "show the page before")
    .on(Key::Left)
    .label("page")
    .role(Role::StepBack);
const LATER: Verb =
    Verb::new(&["next"], "show the next page").on(Key::Right).label("page").role(Role::StepOn);
const ADD: Verb = Verb::new(&["add"], "add the games that are listed to the library")
    .key('l')
    .label("add to library")
    .role(Role::Common);
const REVIEW: Verb = Verb::new(&["review"], "review the chosen game")
    .key('w')
    .takes(Optional("N"))
    .role(Role::AboutChoice);

const REPORT: Verb =
    Verb::new(&["report"], "see a report on a player, and play against their openings")
        .key('r')
        .role(Role::Common)
        .takes(Needed("NAME"));

const PASTE: Verb = files::PASTE.key('v');

const PAGE: usize = 40;

const EMPTY_LIBRARY: &str = "The library is empty. To fill it, open files of Reversi games, and add \
them from their list.\n\nThe French Othello Federation offers its WTHOR archive of tournament games \
at www.ffothello.org. Open its years together with WTHOR.JOU and WTHOR.TRN, which hold the names.";
const BY_COMMAND: &str = "To add a whole folder, run: games library add PATH";

pub struct GameList {
    games: Collection,
    /// A position that all of them reached, at which each is shown.
    position: Option<Position>,
    /// The numbers or the places of the games that are wanted, once they are known.
    found: Option<Vec<i64>>,
    page: usize,
    has_terminal: bool,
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

pub fn typed(name: &Option<Name>) -> &str {
    name.as_ref().map_or("", Name::typed)
}

fn item(row: &Row) -> Item {
    let game = match row {
        Ok(entry) => &entry.game,
        Err(error) => return Item::new(["can't be read".into()], format!("{error}.")),
    };
    let [first, second] = game.tags.names.each_ref().map(|it| it.as_deref().unwrap_or("?"));
    let opening = || game.tree().main_line().take(6).map(|id| game.tree().mv(id)).join(" ");
    let (cells, about, result) = match of_reversi(row).map(library::cells) {
        Some([black, white, result, year, event, name]) => {
            let black = if black == "?" && white == "?" { opening() } else { black };
            let about = [&*event, game.tags.date.as_deref().unwrap_or_default(), &name];
            let about = about.iter().filter(|it| !it.is_empty()).map(|it| clip(it, 28)).join(", ");
            (vec![clip(&black, 19), clip(&white, 19), result.clone(), year, name], about, result)
        }
        None => {
            let (kind, length) = (game.kind().name, plural(game.length(), "move"));
            let about = format!("{kind}, {length}. {}.", game.result());
            (
                vec![clip(first, 19), clip(second, 19), game.result(), kind.into(), length],
                about,
                String::new(),
            )
        }
    };
    let title = match Side::BOTH.map(|side| game.public_name(side)) {
        [None, None] => opening(),
        names => names.map(|it| clip(it.as_deref().unwrap_or("?"), 40)).join(" v "),
    };
    let card = Card::new(title, &about, Picture::of(game.main_line().state()));
    Item::new(cells, about).with(Card { badge: [result, String::new()], ..card })
}

impl GameList {
    /// With a position, only the games that reached it are listed, and each opens there.
    pub fn new(games: Collection, position: Option<Position>) -> Self {
        Self {
            games,
            position,
            found: None,
            page: 0,
            has_terminal: false,
            shown: Chooser::default(),
        }
    }

    fn search(&mut self, cx: &mut Context) {
        let found = cx.ok(self.games.find(self.position, &cx.store));
        if found != self.found {
            self.found = found;
            self.turn_to(0, cx);
        }
    }

    fn found(&self) -> &[i64] {
        self.found.as_deref().unwrap_or_default()
    }

    fn turn_to(&mut self, page: usize, cx: &mut Context) {
        let ids = self.found().chunks(PAGE).nth(page).unwrap_or_default();
        let rows = cx.ok(self.games.rows(ids, &cx.store)).unwrap_or_default();
        (self.page, self.shown) = (page, Chooser::new(rows, item));
    }

    /// The games that are listed and that the library could take, if they are those of a file.
    fn to_add(&self) -> impl Iterator<Item = &Game> {
        let held = self.games.source.held().filter(|_| self.position.is_none()).unwrap_or_default();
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
            Some(Ok(Entry { game, warning, number, .. })) => {
                let played = game.main_line();
                match self.reaching(&played) {
                    _ if reviews && played.length() == 0 => cx.note("There is no move to review."),
                    _ if reviews => cx.go(Link::to_review(played)),
                    reached => {
                        let is_exploring = reached.is_some();
                        let line = reached.unwrap_or(played.after(0));
                        let is_stored = self.games.source.held().is_none();
                        let origin = is_stored.then(|| Link::to(["library", &number.to_string()]));
                        let board = Analysis { origin, ..Analysis::at(line.clone(), &line) };
                        cx.open(board.among(self.games.clone(), is_exploring));
                    }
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
        let (filter, source) = (&self.games.filter, &self.games.source);
        let heading = Block::heading(count, filter.to_string());
        let is_library = matches!(source, Source::Library) && self.position.is_none();
        let body = match total {
            _ if self.found.is_none() => Vec::new(),
            0 if is_library && filter.is_empty() => {
                let words =
                    [EMPTY_LIBRARY].into_iter().chain(self.has_terminal.then_some(BY_COMMAND));
                words.map(Block::text).collect()
            }
            0 => vec![heading, Block::text("No game was found.")],
            _ => vec![heading, self.shown.block(&columns)],
        };
        let chosen = self.shown.chosen().and_then(|row| Some(row.as_ref().ok()?.game.main_line()));
        let can_narrow = (total > 0 || !filter.is_empty()) && !matches!(source, Source::Own(_));
        let mut offers = vec![REVIEW.open_if(chosen.is_some())];
        offers.extend(self.to_add().next().map(|_| ADD.open()));
        offers.extend([EARLIER.open_if(self.page > 0), LATER.open_if(self.has_later_page())]);
        offers.push(PLAYER.open_if(can_narrow).editing(typed(&filter.player)));
        offers.push(COLOUR.open_if(filter.player.is_some()));
        offers.push(EVENT.open_if(can_narrow).editing(typed(&filter.event)));
        offers.push(YEAR.open_if(can_narrow));
        offers.push(OPENING.open_if(can_narrow).editing(typed(&filter.opening)));
        offers.push(ALL.open_if(!filter.is_empty()));
        offers
            .extend(is_library.then(|| REPORT.open_if(can_narrow).editing(typed(&filter.player))));
        offers.extend(is_library.then(|| PASTE.open()));
        View {
            board: chosen.map(Board::picture),
            prompt: "Which game (or review N, player NAME, next, help)".into(),
            offers,
            ..View::page(&[&source.title()], body)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        self.has_terminal = cx.open_path.is_some();
        match command {
            // Games may have been added to the library meanwhile.
            Command::Enter if self.found.is_none() || self.games.source.held().is_none() => {
                self.search(cx)
            }
            _ if self.shown.follow(&command).is_some() => self.open(false, cx),
            Command::Do(PASTE, text) => files::paste(text, cx),
            Command::Do(REPORT, name) => {
                let report = name
                    .parse()
                    .map_err(anyhow::Error::msg)
                    .and_then(|name| opponent::open(&name, &cx.store));
                let report = cx.ok(report);
                cx.effects.extend(report.map(Effect::Open));
            }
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
                self.games.filter = Filter::default();
                self.search(cx);
            }
            Command::Do(verb, text) => {
                narrow(&mut self.games.filter, verb, &text, cx);
                self.search(cx);
            }
            _ => {}
        }
    }
}
