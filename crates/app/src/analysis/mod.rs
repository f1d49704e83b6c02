//! The analysis board: moving freely for both sides, in a study that grows as lines are tried.

mod collection;
mod desk;
mod editing;
mod editor;
mod explorer;
mod files;
mod game_list;
mod keeping;
mod lines;
mod outline;
mod repairs;
#[cfg(test)]
mod tests;
mod verbs;
mod view;

use anyhow::Context as _;
use parlour_formats::{Options, Reader};
use parlour_games::{Game, Id, Move, Player, ROOT, Side, State, Token, reversi};

use self::collection::Collection;
use self::desk::Desk;
use self::explorer::Explorer;
pub use self::files::{File, MAX_FILE};
use self::game_list::GameList;
use self::lines::Lines;
pub use self::repairs::{Repairs, game_of};
use self::verbs::*;
use crate::activity::values::{VALUES, Values};
use crate::activity::{
    Activity, Answer, Command, Context, Effect, Entry, Feature, Link, Opened, opened,
};
use crate::export::{EXPORT, Export};
use crate::play::play_on::play_on;
use crate::screen::{Seat, Verb, View};
use crate::share;
use crate::store::{Shelf, Slot, Tables};

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'a',
        word: "board",
        label: "Analysis board",
        about: "Try moves for both sides, set up a position, or open a file or a study.",
        group: "Study",
    }],
    tables: Tables::NONE,
    open,
};

fn open(link: &Link, cx: &mut Context) -> Opened {
    match link.parts()[..] {
        ["board"] => opened(Desk::default()),
        ["library"] => opened(GameList::new(Collection::default(), None)),
        ["explorer"] => opened(Analysis::explorer()),
        _ if let Some(code) = link.address.strip_prefix(share::PREFIX) => {
            let record = share::record(code)?;
            let mut games = Reader::of_text(&record, &Options::in_zone(cx.store.clock.zone()))?;
            let game = games.next().context("this link holds no game")??.game.main_line();
            opened(Analysis {
                slot: keeping::slot_of_link(&record),
                ..Analysis::at(game.clone(), &game)
            })
        }
        ["library", id] if let Ok(id) = id.parse() => {
            let found = cx.store.library_games(&[id])?.pop();
            opened(Analysis::new(found.with_context(|| format!("the library has no game {id}"))?.1))
        }
        ["study", name, ref place @ ..] if place.len() <= 1 => {
            let (study, slot) = cx.store.study(name)?;
            let place = place.first().and_then(|it| it.parse().ok());
            let at = place.and_then(|place| places(&study).nth(place)).unwrap_or(ROOT);
            let mut board = Analysis::saved(study, slot);
            board.study.go_to(at);
            opened(board)
        }
        _ => Ok(None),
    }
}

/// The start and every move, in an order that a study keeps when it is read again.
fn places(study: &Game) -> impl Iterator<Item = Id> + use<> {
    let id = |token| if let Token::Move(id) = token { Some(id) } else { None };
    [ROOT].into_iter().chain(study.tree().nested().into_iter().filter_map(id))
}

/// The ways to turn a Reversi board that leave its start as it is.
const ORIENTATIONS: usize = 4;

pub struct Analysis {
    /// It rests at the move on the board.
    study: Game,
    /// The last move of the line that is being followed, which goes through that move.
    end: Id,
    /// How the board is shown. The study itself is never turned.
    orientation: usize,
    values: Values,
    explorer: Explorer,
    /// The list of lines, while it covers the board.
    lines: Option<Lines>,
    /// The study before each change.
    earlier: Vec<Game>,
    /// Where its game can be found again, until it has a file of its own.
    origin: Option<Link>,
    /// What the review that it was opened from calls the two players.
    reviewed: Option<[String; 2]>,
    /// The move whose comment the last change rewrote. Typing on in it is the same change.
    rewritten: Option<Id>,
    /// Where each change is saved.
    slot: Slot,
    /// The moves that are to be made when it opens.
    wanted: Option<Game>,
    /// Whether it is to be saved then, even if none of them is new.
    is_set_up: bool,
    /// What is to be said when it opens.
    warning: Option<String>,
}

impl Analysis {
    /// A game at its start. Both its sides are the person's to move from now on.
    pub fn new(game: Game) -> Self {
        let (mut study, mut values) = (game.resting_at(ROOT), Values::default());
        study.tags.names = Side::BOTH.map(|side| game.public_name(side));
        (study.players, study.owner) = ([Player::Human; 2], None);
        values.toggle();
        Self {
            end: study.tree().end(ROOT),
            orientation: 0,
            values,
            explorer: Explorer::default(),
            lines: None,
            earlier: Vec::new(),
            origin: None,
            reviewed: None,
            rewritten: None,
            slot: Slot::new(Shelf::Studies),
            wanted: None,
            is_set_up: false,
            warning: None,
            study,
        }
    }

    pub fn saved(study: Game, slot: Slot) -> Self {
        Self { slot, ..Self::new(study) }
    }

    /// The start of Reversi, with the explorer beside it.
    fn explorer() -> Self {
        let mut board = Self::new(Game::usual(reversi::kind(), 0));
        (board.explorer.is_on, board.values) = (true, Values::default());
        board
    }

    /// A study at the end of `line`, which begins as the study does, and may leave its main line.
    fn at(study: Game, line: &Game) -> Self {
        Self { wanted: Some(line.clone()), ..Self::new(study) }
    }

    /// The same from a review, with all the lines that were tried from it before.
    pub fn of_review(study: Game, line: &Game) -> Self {
        let reviewed = Some(Seat::both(&study).map(|seat| seat.who));
        Self { slot: keeping::slot_of_review(&study), reviewed, ..Self::at(study, line) }
    }

    /// The end of a game that has no names.
    pub fn after(game: &Game) -> Self {
        Self::at(game.between([Player::Human; 2], game.seed()), game)
    }

    /// The same for a position that a person has set up, which is work that would be missed.
    pub fn set_up(game: &Game) -> Self {
        Self { is_set_up: true, ..Self::after(game) }
    }

    /// The same, with an explorer that counts the games which this one was picked from.
    fn among(self, games: Collection, is_exploring: bool) -> Self {
        Self { explorer: Explorer::among(games, is_exploring), ..self }
    }

    pub fn with_warning(self, warning: Option<String>) -> Self {
        Self { warning, ..self }
    }

    fn state(&self) -> State {
        self.study.state().turned(self.orientation)
    }

    /// A move of the study as it is shown, or the other way round: each turn undoes itself.
    fn turn(&self, mv: &Move) -> Move {
        self.study.start().turn_move(mv, self.orientation)
    }

    /// The same for a move of the tree.
    fn name(&self, id: Id) -> String {
        if id == ROOT {
            String::new()
        } else {
            self.turn(&self.study.tree().move_to(id)).to_string()
        }
    }

    /// The game as far as a move, as it is shown.
    fn shown(&self, id: Id) -> Game {
        let game = self.study.resting_at(id);
        if self.orientation == 0 {
            return game;
        }
        let mut turned = game.turned(self.orientation);
        (turned.tags, turned.imposed) = (game.tags.clone(), game.imposed.min(game.steps().len()));
        turned.declare(game.declared().filter(|&it| game.outcome() == Some(it)));
        turned
    }

    /// Moves the board. Stepping back along a side line doesn't leave that line.
    fn go_to(&mut self, id: Id, cx: &mut Context) {
        let tree = self.study.tree();
        let is_on_line = id == ROOT || tree.path(self.end).contains(&id);
        self.end = tree.end(if is_on_line { self.end } else { id });
        self.study.go_to(self.end);
        self.study.go_to(id);
        cx.push(Effect::Cancel);
        let state = self.state();
        self.values.follow(Some(&state), cx);
        self.explorer.follow(&state, cx);
    }

    fn go_to_number(&mut self, number: Option<usize>, cx: &mut Context) {
        let line = [vec![ROOT], self.study.tree().path(self.end)].concat();
        match number.and_then(|number| line.get(number)) {
            Some(&id) => self.go_to(id, cx),
            None => cx.note(format!("The moves of this line go from 0 to {}.", line.len() - 1)),
        }
    }

    fn act(&mut self, verb: Verb, text: &str, cx: &mut Context) {
        let (tree, at) = (self.study.tree(), self.study.at());
        match verb {
            BACK | OTHER | DELETE | MARK | DRILL if at == ROOT => cx.note("This is the start."),
            NEXT if at == self.end => cx.note("The line ends here. Make a move to go on."),
            BACK => self.go_to(tree.parent(at), cx),
            NEXT => self.go_to_number(Some(tree.number(at) + 1), cx),
            START => self.go_to(ROOT, cx),
            END => self.go_to(self.end, cx),
            GO => self.go_to_number(text.parse().ok(), cx),
            OTHER => match view::other_line(tree, at) {
                Some(other) => self.go_to(other, cx),
                None => cx.note("No other line has been tried before this move."),
            },
            LINES => self.lines = Some(Lines::new(&self.study, at, |id| self.name(id))),
            VALUES => {
                self.values.toggle();
                self.go_to(at, cx);
            }
            TURN => {
                self.orientation = (self.orientation + 1) % ORIENTATIONS;
                self.go_to(at, cx);
            }
            COMMENT | REWRITE | NAME | PLAYERS | MARK | PROMOTE | DELETE | UNDO | SAVE => {
                self.edit(verb, text, cx)
            }
            _ => self.leave_for(verb, text, cx),
        }
    }

    /// Obeys the verbs that open another activity, and the explorer's.
    fn leave_for(&mut self, verb: Verb, text: &str, cx: &mut Context) {
        let (tree, at) = (self.study.tree(), self.study.at());
        let shown = self.shown(at);
        match verb {
            RETURN => cx.push(Effect::Close),
            EXPORT => cx.open(Export::of_study(&self.study, &shown)),
            EDIT => cx.push(Effect::Open(editor::open(&shown.bare()))),
            REVIEW if self.end == ROOT => cx.note("There is no move to review."),
            REVIEW if tree.fork(self.end).is_some() => {
                // Nobody played it, so it has no names, and counts in nobody's progress.
                cx.note("This is a review of the side line, and not of the main line.");
                cx.go(Link::to_review(self.shown(self.end).bare()));
            }
            REVIEW => cx.go(Link::to_review(self.shown(self.end))),
            PLAY => play_on(&shown, shown.steps().len(), "", None, cx),
            SHELVE if self.study.kind() != reversi::kind() => {
                cx.note("The library holds only Reversi.")
            }
            SHELVE => match cx.ok(cx.store.add_games(&[self.study.main_line()])) {
                Some(0) => cx.note("The library has this game already."),
                Some(_) => cx.note("Added this game to the library."),
                None => {}
            },
            REPERTOIRE => {
                // Its name is what ties a study to its repertoire, however its lines change.
                if self.study.tags.title.is_none()
                    && let Some(name) = cx.ok(cx.store.name_for_repertoire(&self.study))
                {
                    self.edit(NAME, &name, cx);
                }
                cx.go(Link::to_repertoire(self.study.clone()));
            }
            DRILL => cx.go(Link::to_drill(shown)),
            _ => self.explorer.act(verb, text, shown.state(), cx),
        }
    }
}

impl Activity for Analysis {
    fn view(&self) -> View {
        match &self.lines {
            Some(lines) => lines.view(view::title(self), &self.study, self.orientation),
            None => view::of(self),
        }
    }

    fn link(&self) -> Option<Link> {
        let Some(name) = self.slot.name() else { return self.origin.clone() };
        let place = places(&self.study).position(|id| id == self.study.at()).filter(|&it| it > 0);
        Some(Link::to(["study", name].into_iter().chain(place.map(|it| it.to_string()).as_deref())))
    }

    fn uncover(&mut self) -> bool {
        self.lines.take().is_some()
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match (command, &mut self.lines) {
            (Command::Enter, _) => self.enter(cx),
            (Command::Leave, _) => self.leave(cx),
            (Command::Answer(Answer::Values(ranking, is_last)), _) => {
                self.values.hear(ranking, is_last)
            }
            (command, Some(lines)) => {
                if let Some(id) = lines.obey(&command) {
                    (self.lines, self.end) = (None, id);
                    self.go_to(id, cx);
                }
            }
            (Command::Move(mv), _) => self.play(&self.turn(&mv), cx),
            (Command::Pick(number), _) => self.go_to_number(Some(number), cx),
            (Command::Jump(id), _)
                if self.study.tree().nested().contains(&Token::Move(id)) || id == ROOT =>
            {
                self.go_to(id, cx);
            }
            (Command::Set(index, value), _) => self.explorer.set(index, &value, &self.state(), cx),
            (Command::Do(verb, text), _) => self.act(verb, &text, cx),
            _ => {}
        }
    }
}
