//! The explorer beside the analysis board: the book, and what was played here.

use parlour_formats::Entry;
use parlour_games::reversi::position_of;
use parlour_games::{Game, State};

use crate::activity::Context;
use crate::library::game_list::{COLOUR, PLAYER, narrow};
use crate::library::index::{Probe, Tally};
use crate::library::{Filter, GameList, explorer, own_games};
use crate::screen::{Block, Offer, Role, Tone, Verb, clip, plural};

const EXPLORE: Verb =
    Verb::new(&["explorer", "explore"], "show or hide what the book and the library know here")
        .key('o')
        .role(Role::Common);
const GAMES: Verb = Verb::new(&["games"], "list the games that reached this position").key('y');
const MINE: Verb =
    Verb::new(&["mine"], "count your own games, or the library's again").key('*').label("my games");
/// The board keeps the letters that the list has for these.
const OF_PLAYER: Verb = PLAYER.key('@');
const OF_COLOUR: Verb = COLOUR.key('=');

#[derive(Default)]
pub struct Explorer {
    pub is_on: bool,
    filter: Filter,
    /// The person's saved games, while they are counted in place of the library's.
    own: Option<Vec<Game>>,
    tally: Tally,
}

impl Explorer {
    /// Counts the games of this position, if the explorer is shown.
    pub fn follow(&mut self, state: &State, cx: &mut Context) {
        self.tally = match (position_of(state).filter(|_| self.is_on), &self.own) {
            (None, _) => Tally::default(),
            (Some(position), Some(games)) => Tally::of(games, position),
            (Some(position), None) => {
                cx.ok(cx.store.tally(&self.filter, position)).unwrap_or_default()
            }
        };
    }

    pub fn offers(&self) -> Vec<Offer> {
        let has_player = self.filter.player.is_some() && self.own.is_none();
        vec![
            EXPLORE.open(),
            GAMES.open_if(self.tally.all.games > 0),
            OF_PLAYER.open_if(self.is_on),
            OF_COLOUR.open_if(self.is_on && has_player),
            MINE.open_if(self.is_on),
        ]
    }

    pub fn act(&mut self, verb: Verb, text: &str, state: &State, cx: &mut Context) {
        let Some(position) = position_of(state) else { return };
        self.is_on = verb != EXPLORE || !self.is_on;
        match (verb, self.own.take()) {
            (GAMES, Some(games)) => {
                let reached =
                    games.iter().rev().filter(|it| Probe::of(position).find_in(it).is_some());
                let reached = reached.map(|it| Ok(Entry::of(it.clone()))).collect();
                cx.open(GameList::of("Your games", reached, Some(position)));
                self.own = Some(games);
                return;
            }
            (GAMES, None) => {
                return cx.open(GameList::of_library(self.filter.clone(), Some(position)));
            }
            (MINE, None) => self.own = cx.ok(own_games(&cx.store)),
            (MINE, Some(_)) => {}
            (OF_PLAYER, _) => narrow(&mut self.filter, PLAYER, text, cx),
            (OF_COLOUR, _) => narrow(&mut self.filter, COLOUR, text, cx),
            (_, own) => self.own = own,
        }
        self.follow(state, cx);
    }

    pub fn blocks(&self, state: &State) -> Vec<Block> {
        let (mut rows, games) = (explorer::rows(state, &self.tally), self.tally.all.games as usize);
        let whose = match self.own {
            Some(_) => "Your games".into(),
            None if self.filter.is_empty() => "Library".into(),
            None => clip(&self.filter.to_string(), 24),
        };
        let mut blocks = vec![Block::heading(whose, plural(games, "game"))];
        let legend =
            explorer::legend(state, &rows, self.own.is_none() && self.filter.mixes_colours());
        rows.retain(|row| row.score.is_some() || row.results.games > 0);
        blocks.extend((!rows.is_empty()).then(|| Block::Table(explorer::table(state, &rows))));
        blocks.push(Block::toned(Tone::Quiet, legend));
        blocks
    }
}
