//! The explorer beside the analysis board: the book, and what was played here.

use itertools::Itertools;
use parlour_games::reversi::position_of;
use parlour_games::{Proof, Side, State};
use parlour_reversi::Position;

use super::collection::{Collection, Source};
use super::game_list::{COLOUR, GameList, PLAYER, narrow, typed};
use crate::activity::Context;
use crate::library::Filter;
use crate::library::explorer::{self, Row};
use crate::library::index::Tally;
use crate::screen::{Block, Field, Figure, Offer, Popular, Role, Tone, Verb, clip, plural};

const EXPLORE: Verb =
    Verb::new(&["explorer", "explore"], "show or hide what the book and the library know here")
        .key('o')
        .role(Role::Common);
const GAMES: Verb = Verb::new(&["games"], "list the games that reached this position").key('y');
const MINE: Verb = Verb::new(&["mine"], "count your own games, any open file's, or the library's")
    .key('*')
    .label("my games");
const TOURNAMENTS: Verb =
    Verb::new(&["tournaments"], "switch between the built-in tournament counts and those games")
        .key('%');
/// The board keeps the letters that the list has for these.
const OF_PLAYER: Verb = PLAYER.key('@').role(Role::Rare);
const OF_COLOUR: Verb = COLOUR.key('=');

/// In the order in which [`MINE`] goes through them.
const SOURCES: [&str; 3] = ["library", "yours", "this file"];
const BUILT_IN: &str = "tournaments";
const COLOURS: [&str; 3] = ["either colour", "as Black", "as White"];

#[derive(Default)]
pub struct Explorer {
    pub is_on: bool,
    games: Collection,
    /// The files that the game on the board came from.
    files: Option<Source>,
    /// Whether the tournaments' counts are shown in place of those games. Until that is chosen, they
    /// stand in for a library that is empty.
    is_built_in: Option<bool>,
    tally: Tally,
}

impl Explorer {
    pub fn among(games: Collection, is_on: bool) -> Self {
        let files = Some(games.source.clone()).filter(|it| matches!(it, Source::Files(..)));
        Self { is_on, games, files, is_built_in: Some(false), tally: Tally::default() }
    }

    /// Counts the games of this position, if the explorer is shown.
    pub fn follow(&mut self, state: &State, cx: &mut Context) {
        self.tally = Tally::default();
        let Some(position) = position_of(state).filter(|_| self.is_on) else { return };
        let is_empty = || {
            cx.store.tally(&Filter::default(), Position::START).is_ok_and(|it| it.all.games == 0)
        };
        self.tally = match self.is_built_in.get_or_insert_with(is_empty) {
            true => Tally::of_tournaments(position),
            false => cx.ok(self.games.tally(position, &cx.store)).unwrap_or_default(),
        };
    }

    fn is_built_in(&self) -> bool {
        self.is_built_in == Some(true)
    }

    pub fn offers(&self) -> Vec<Offer> {
        vec![
            EXPLORE.open(),
            GAMES.open_if(self.tally.all.games > 0 && !self.is_built_in()),
            OF_PLAYER.open_if(self.is_on).editing(self.player()),
            OF_COLOUR.open_if(self.is_on && !self.player().is_empty()),
            MINE.open_if(self.is_on),
            TOURNAMENTS.open_if(self.is_on),
        ]
    }

    pub fn act(&mut self, verb: Verb, text: &str, state: &State, cx: &mut Context) {
        let Some(position) = position_of(state) else { return };
        self.is_on = verb != EXPLORE || !self.is_on;
        match verb {
            GAMES => return cx.open(GameList::new(self.games.clone(), Some(position))),
            MINE => self.count((self.source() + 1) % self.sources().len(), cx),
            TOURNAMENTS => self.is_built_in = Some(!self.is_built_in()),
            OF_PLAYER | OF_COLOUR => {
                self.is_built_in = Some(false);
                if let Source::Own(_) = self.games.source {
                    self.games.source = self.files.clone().unwrap_or_default();
                }
                let verb = if verb == OF_PLAYER { PLAYER } else { COLOUR };
                narrow(&mut self.games.filter, verb, text, cx);
            }
            _ => {}
        }
        self.follow(state, cx);
    }

    /// Takes a new value for one of its [fields](Self::fields).
    pub fn set(&mut self, index: usize, value: &str, state: &State, cx: &mut Context) {
        let fields = self.fields();
        match fields.get(index).and_then(|it| it.choices.iter().position(|it| it == value)) {
            Some(0) if index == 0 => self.is_built_in = Some(true),
            Some(source) if index == 0 => self.count(source - 1, cx),
            Some(colour) => self.games.filter.side = colour.checked_sub(1).map(|it| Side::BOTH[it]),
            None => {}
        }
        self.follow(state, cx);
    }

    pub fn block(&self, state: &State) -> Block {
        let (mut rows, games) = (explorer::rows(state, &self.tally), self.tally.all.games);
        let (filter, is_filtered) = (&self.games.filter, self.is_filtered());
        let whose = match self.is_built_in() {
            true => "Tournaments".into(),
            false if is_filtered => filter.to_string(),
            false => self.games.source.title(),
        };
        let credit = self.is_built_in().then_some(explorer::CREDIT);
        let legend = explorer::legend(state, &rows, is_filtered && filter.mixes_colours());
        let legend = [&legend[..]].into_iter().chain(credit).join(" ");
        rows.retain(|row| row.score.is_some() || row.results.games > 0);
        let mut text = vec![Block::heading(clip(&whose, 24), plural(games, "game"))];
        text.extend((!rows.is_empty()).then(|| Block::Table(explorer::table(state, &rows))));
        text.push(Block::toned(Tone::Quiet, legend));

        let popular = |row: &Row| Popular {
            mv: row.mv.to_string(),
            opening: row.opening,
            outlook: row.score.map(|score| state.lead(score, Proof::Estimate).words),
            games: row.results.games,
            ends: row.results.ends,
        };
        let moves = rows.iter().filter(|row| row.same_as.is_none()).map(popular).collect();
        let has_mirrors = rows.iter().any(|row| row.same_as.is_some());
        let legend = has_mirrors.then_some(explorer::MIRRORS).into_iter().chain(credit).join(" ");
        let (fields, has_list) = (self.fields(), !self.is_built_in());
        Block::figure(Figure::Explorer { fields, games, has_list, moves, legend }, text)
    }

    fn fields(&self) -> Vec<Field> {
        let source = if self.is_built_in() { BUILT_IN } else { SOURCES[self.source()] };
        let source =
            Field::choice("Games", "", &[&[BUILT_IN], self.sources()].concat()).with(source);
        let colour = COLOURS[self.games.filter.side.map_or(0, |side| side.index() + 1)];
        let colour = Field::choice("Colour", "", &COLOURS).with(colour);
        [source].into_iter().chain((!self.player().is_empty()).then_some(colour)).collect()
    }

    fn is_filtered(&self) -> bool {
        self.games.is_filtered() && !self.is_built_in()
    }

    fn player(&self) -> &str {
        if self.is_filtered() { typed(&self.games.filter.player) } else { "" }
    }

    fn sources(&self) -> &'static [&'static str] {
        &SOURCES[..2 + usize::from(self.files.is_some())]
    }

    /// The place among [`SOURCES`] of the games that count.
    fn source(&self) -> usize {
        match self.games.source {
            Source::Library => 0,
            Source::Own(_) => 1,
            Source::Files(..) => 2,
        }
    }

    fn count(&mut self, source: usize, cx: &mut Context) {
        self.is_built_in = Some(false);
        self.games.source = match source {
            0 => None,
            1 => cx.ok(Source::own(&cx.store)),
            _ => self.files.clone(),
        }
        .unwrap_or_default();
    }
}
