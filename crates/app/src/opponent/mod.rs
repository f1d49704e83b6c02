//! Preparing for an opponent: a report on their games, and a game against their openings.

mod report;
mod slips;
#[cfg(test)]
mod tests;

use anyhow::{Result, bail};
use parlour_games::{Game, Help, Player, Setup, Side, plural, quote, reversi};

pub use self::report::Report;
use crate::activity::{Activity, Answer, Chooser, Command, Context, Search};
use crate::library::{self, Name};
use crate::play::Play;
use crate::screen::{Block, Item, Role, Verb, View};
use crate::store::Store;

const BLACK: Verb = Verb::new(&["black"], "play Black against their openings")
    .key('b')
    .label("play Black")
    .role(Role::Common);
const WHITE: Verb = Verb::new(&["white"], "play White against their openings")
    .key('w')
    .label("play White")
    .role(Role::Common);

/// The players of the library whom a name fits, of whom there is at least one.
pub fn players(name: &Name, store: &Store) -> Result<Vec<library::Player>> {
    match store.players(name)? {
        players if players.is_empty() => {
            bail!("the library has no game of {}", quote(name.typed()))
        }
        players => Ok(players),
    }
}

/// The report on a player, or first the choice of which.
pub fn open(name: &Name, store: &Store) -> Result<Box<dyn Activity>> {
    let item = |it: &library::Player| Item::new([it.0.clone(), plural(it.1.len(), "game")], "");
    Ok(match &players(name, store)?[..] {
        [(name, ids)] => Box::new(Opponent(Report::new(name.clone(), ids, store)?)),
        several => Box::new(Namesakes(Chooser::new(several.to_vec(), item))),
    })
}

/// A game in which the person has this side. The computer opens as the player does, and then goes on
/// at their strength.
pub fn game_against(report: &Report, side: Side, seed: u64) -> Result<Play> {
    let mut players = [Player::Computer(report.level()); 2];
    players[side.index()] = Player::Human;
    let mut game = Game::new(Setup::new(reversi::kind()), players, seed)?.begun(None);
    // Its first moves aren't the level's own, so its result says nothing of a rating.
    game.help.insert(Help::Start);
    Ok(Play::new(game).with_openings(report.recent(!side)))
}

struct Namesakes(Chooser<library::Player>);

impl Activity for Namesakes {
    fn view(&self) -> View {
        let words =
            [Block::text("That name fits several players. Which do you mean?"), self.0.block(&[])];
        View {
            prompt: "Which player (or Enter to go back)".into(),
            ..View::page(&["Report"], words)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if let Some((name, ids)) = self.0.follow(&command)
            && let Some(report) = cx.ok(Report::new(name.clone(), ids, &cx.store))
        {
            cx.open(Opponent(report));
        }
    }
}

struct Opponent(Report);

impl Opponent {
    fn grade(&self, cx: &mut Context) {
        if let Some(game) = self.0.ungraded() {
            cx.search(Search::Review {
                steps: game.steps().to_vec(),
                imposed: game.imposed,
                deep: false,
            });
        }
    }
}

impl Activity for Opponent {
    fn view(&self) -> View {
        View {
            prompt: "Type black or white to play against their openings, or Enter to go back"
                .into(),
            offers: vec![BLACK.open(), WHITE.open()],
            ..View::page(&["Report"], [self.0.outline.clone(), self.0.weaknesses()].concat())
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter => self.grade(cx),
            Command::Answer(Answer::Reviewed(Some(review))) => {
                self.0.reviews.push(review);
                self.grade(cx);
            }
            Command::Do(verb @ (BLACK | WHITE), _) => {
                let side = if verb == BLACK { Side::First } else { Side::Second };
                if let Some(play) = cx.ok(game_against(&self.0, side, cx.store.clock.seed())) {
                    cx.open(play);
                }
            }
            _ => {}
        }
    }
}
