//! The explorer beside the analysis board: the book, and what was played here.

use parlour_games::reversi::position_of;
use parlour_games::{Proof, Side, State};

use super::collection::{Collection, Source};
use super::game_list::{COLOUR, GameList, PLAYER, narrow, typed};
use crate::activity::Context;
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
/// The board keeps the letters that the list has for these.
const OF_PLAYER: Verb = PLAYER.key('@').role(Role::Rare);
const OF_COLOUR: Verb = COLOUR.key('=');

/// In the order in which [`MINE`] goes through them.
const SOURCES: [&str; 3] = ["library", "yours", "this file"];
const COLOURS: [&str; 3] = ["either colour", "as Black", "as White"];

#[derive(Default)]
pub struct Explorer {
    pub is_on: bool,
    games: Collection,
    /// The files that the game on the board came from.
    files: Option<Source>,
    tally: Tally,
}

impl Explorer {
    pub fn among(games: Collection, is_on: bool) -> Self {
        let files = Some(games.source.clone()).filter(|it| matches!(it, Source::Files(..)));
        Self { is_on, games, files, tally: Tally::default() }
    }

    /// Counts the games of this position, if the explorer is shown.
    pub fn follow(&mut self, state: &State, cx: &mut Context) {
        let position = position_of(state).filter(|_| self.is_on);
        let tally = position.and_then(|it| cx.ok(self.games.tally(it, &cx.store)));
        self.tally = tally.unwrap_or_default();
    }

    pub fn offers(&self) -> Vec<Offer> {
        vec![
            EXPLORE.open(),
            GAMES.open_if(self.tally.all.games > 0),
            OF_PLAYER.open_if(self.is_on).editing(self.player()),
            OF_COLOUR.open_if(self.is_on && !self.player().is_empty()),
            MINE.open_if(self.is_on),
        ]
    }

    pub fn act(&mut self, verb: Verb, text: &str, state: &State, cx: &mut Context) {
        let Some(position) = position_of(state) else { return };
        self.is_on = verb != EXPLORE || !self.is_on;
        match verb {
            GAMES => return cx.open(GameList::new(self.games.clone(), Some(position))),
            MINE => self.count((self.source() + 1) % self.sources().len(), cx),
            OF_PLAYER | OF_COLOUR => {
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
            Some(source) if index == 0 => self.count(source, cx),
            Some(colour) => self.games.filter.side = colour.checked_sub(1).map(|it| Side::BOTH[it]),
            None => {}
        }
        self.follow(state, cx);
    }

    pub fn block(&self, state: &State) -> Block {
        let (mut rows, games) = (explorer::rows(state, &self.tally), self.tally.all.games);
        let (filter, is_filtered) = (&self.games.filter, self.games.is_filtered());
        let whose = if is_filtered { filter.to_string() } else { self.games.source.title() };
        let legend = explorer::legend(state, &rows, is_filtered && filter.mixes_colours());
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
        let legend = if has_mirrors { explorer::MIRRORS } else { "" };
        Block::figure(Figure::Explorer { fields: self.fields(), games, moves, legend }, text)
    }

    fn fields(&self) -> Vec<Field> {
        let source = Field::choice("Games", "", self.sources()).with(SOURCES[self.source()]);
        let colour = COLOURS[self.games.filter.side.map_or(0, |side| side.index() + 1)];
        let colour = Field::choice("Colour", "", &COLOURS).with(colour);
        [source].into_iter().chain((!self.player().is_empty()).then_some(colour)).collect()
    }

    fn player(&self) -> &str {
        if self.games.is_filtered() { typed(&self.games.filter.player) } else { "" }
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
        self.games.source = match source {
            0 => None,
            1 => cx.ok(Source::own(&cx.store)),
            _ => self.files.clone(),
        }
        .unwrap_or_default();
    }
}
