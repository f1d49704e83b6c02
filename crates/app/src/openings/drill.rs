//! Rehearsing an opening from one side, and then a few moves of what is likely to follow it.
//!
//! The line is followed by its positions and not by its moves, so any orientation will do.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use itertools::Itertools;
use parlour_games::reversi::position_of;
use parlour_games::{Game, Move, Prose, Setup, Side, State, reversi};
use parlour_reversi::book::OPENINGS;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::activity::{Context, Link};
use crate::cards::{Card, Recall};
use crate::exercise::{Exercise, Objection, Outcome, Question, Source, Task, keeping_to};
use crate::library::index::Tally;
use crate::screen::{Offer, Verb, plural};

const SWAP: Verb =
    Verb::new(&["swap"], "drill the same line from the other side").key('w').label("swap sides");

/// The first shows the line. Each of the others begins in another orientation.
const ROUNDS: usize = 4;
/// How many moves a round goes on past the line, while the book knows them.
const FURTHER: usize = 6;
/// Past the line, a move is accepted if the book has it within this many disks of the best.
const TOLERANCE: f32 = 2.0;
/// In the choice of a reply, the book's best move counts for as much as this many games.
const BOOK_WEIGHT: f32 = 3.0;

/// An opening, and the side that the person plays in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub name: String,
    /// Where it begins, if that isn't the usual start.
    pub start: Option<String>,
    pub moves: String,
    pub side: Side,
}

impl Line {
    /// The openings that have names, by name, each for the side that chooses it with its last move.
    pub fn named() -> impl Iterator<Item = Self> {
        let mut openings = OPENINGS.to_vec();
        openings.sort_by_key(|it| it.1);
        openings.into_iter().map(|(moves, name)| Self {
            name: name.into(),
            start: None,
            moves: moves.into(),
            side: !Side::BOTH[moves.split(' ').count() % 2],
        })
    }

    pub fn of(game: &Game, side: Side) -> Self {
        let name = match (game.state().opening(), game.opening()) {
            (Some(name), _) => name.into(),
            (None, Some(name)) => format!("Your {name} line"),
            (None, None) => "Your line".into(),
        };
        let is_usual = Setup::new(reversi::kind()).start(0).as_ref() == Ok(game.start());
        let start = (!is_usual).then(|| game.start().position());
        Self { name, start, moves: transcript(game), side }
    }

    /// The way to its drill, if it is one of the named openings.
    pub fn link(&self) -> Option<Link> {
        let is_named = Self::named().any(|it| Self { side: self.side, ..it } == *self);
        let side = slug(reversi::kind().side(self.side).name);
        is_named.then(|| Link::to(["drill", &slug(&self.name), &side]))
    }

    pub fn game(&self) -> Result<Game> {
        let setup = Setup::new(reversi::kind()).with_position(self.start.as_deref());
        Ok(Game::of(setup)?.with_moves(&self.moves)?)
    }
}

fn transcript(game: &Game) -> String {
    game.steps().iter().map(|step| &step.mv).join(" ")
}

/// A name in lower case, with hyphens between its words.
pub fn slug(name: &str) -> String {
    let mut words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    words.join("-").to_lowercase()
}

#[derive(Clone)]
pub struct Drill {
    line: Line,
    /// The line, played out.
    whole: Game,
    /// Games that reached its end.
    games: Vec<Game>,
    seed: u64,
    /// The round and its game, as they stood after the last reply.
    reached: Option<(usize, Game)>,
    /// How many rounds had a slip or a hint in them.
    slips: usize,
    /// The keys of the cards that were missed. Each is missed once, in however many rounds.
    forgotten: BTreeSet<String>,
}

impl Drill {
    pub fn new(line: Line, games: Vec<Game>, seed: u64) -> Result<Self> {
        let whole = line.game()?;
        let has_move = whole.steps().iter().any(|it| it.side() == line.side && !it.mv.is_pass());
        ensure!(has_move, "{} has no move in this line", reversi::kind().side(line.side).name);
        Ok(Self { line, whole, games, seed, reached: None, slips: 0, forgotten: BTreeSet::new() })
    }

    /// A move of the other side's: the line's, or else one that the games and the book make likely.
    fn answer(&self, round: usize, game: &Game) -> Option<Move> {
        if let Some(moves) = keeping_to(&self.whole, game) {
            return moves.get(round % moves.len().max(1)).cloned();
        }
        let (state, book) = (game.state(), game.state().book_moves());
        let tally = Tally::of(&self.games, position_of(state)?);
        let weight = |mv: &Move| {
            let cost = book.iter().find(|it| it.mv == *mv).map(|it| book[0].score - it.score);
            tally.after(mv).games as f32 + cost.map_or(0.0, |it| BOOK_WEIGHT / it.exp2())
        };
        // A reply that leaves the book would leave nothing to ask.
        let is_known = |mv: &Move| state.play(mv).is_ok_and(|it| !it.book_moves().is_empty());
        let moves: Vec<_> = state.moves().filter(is_known).collect();
        let seed = self.seed.wrapping_add((100 * round + game.steps().len()) as u64);
        moves.choose_weighted(&mut StdRng::seed_from_u64(seed), weight).ok().cloned()
    }

    /// The game as a round begins: with the person to move, and after the first round, with any
    /// choice of orientation made for them.
    fn opening(&self, round: usize) -> Game {
        let mut game = self.whole.after(0);
        let has_choice = |game: &Game| keeping_to(&self.whole, game).is_some_and(|it| it.len() > 1);
        let is_asked_later =
            self.whole.steps().iter().skip(1).any(|it| it.side() == self.line.side);
        let is_given = round > 0 && has_choice(&game) && is_asked_later;
        while game.state().to_move() != self.line.side || is_given && game.steps().is_empty() {
            let Some(mv) = self.answer(round, &game) else { break };
            game.play(&mv).expect("an answer is legal");
        }
        game
    }

    /// If this round has gone past the line, its game so far and then the move that is wanted.
    fn past_the_line(&self, round: usize) -> Option<Game> {
        let is_past = |game| keeping_to(&self.whole, game).is_none();
        let (_, game) = self.reached.as_ref().filter(|it| it.0 == round && is_past(&it.1))?;
        let mut longer = game.clone();
        longer.play(self.accepted(round, game).first()?).ok()?;
        Some(longer)
    }

    fn is_finished(&self, game: &Game) -> bool {
        game.steps().len() >= self.whole.steps().len() + FURTHER
    }
}

/// The book's value of a move, if it has one.
fn value(state: &State, mv: &Move) -> Option<f32> {
    state.book_moves().iter().find(|it| it.mv == *mv).map(|it| it.score)
}

impl Source for Drill {
    fn title(&self) -> Vec<String> {
        vec![reversi::kind().name.into(), self.line.name.clone(), "Drill".into()]
    }

    fn link(&self, _: usize) -> Option<Link> {
        self.line.link()
    }

    fn task(&self, index: usize) -> Option<Task> {
        let (game, side) = (self.opening(index), reversi::kind().side(self.line.side).name);
        let line = match (index, transcript(&game).as_str()) {
            (0, _) => format!("The line is {}. Play {side}'s moves of it", self.line.moves),
            (_, "") => format!("Play {side}'s moves of the line from memory"),
            (_, so_far) => {
                format!("The game began {so_far}. Play {side}'s moves of the line from memory")
            }
        };
        let brief =
            format!("{line}, and then go on with sound moves for as long as you are asked.");
        let brief = Prose::about(game.state(), brief);
        let heading = format!("{}: round {} of {ROUNDS}", self.line.name, index + 1);
        let task = Task::new(heading, brief, game, Question::Follow);
        (index < ROUNDS).then_some(Task { place: Some([index + 1, ROUNDS]), ..task })
    }

    fn summary(&self) -> String {
        let slips = match self.slips {
            0 => "You made no slip.".into(),
            slips => format!("You slipped in {}.", plural(slips, "round")),
        };
        format!("{slips} Practice brings back each line that you played when it is due.")
    }

    fn record(&mut self, index: usize, outcome: Outcome, cx: &mut Context) {
        if outcome == Outcome::Skipped {
            return;
        }
        let card = |game| Card::line(&self.line.name, game, self.line.side);
        cx.ok(cx.store.rehearse(&card(&self.whole), Recall::Drilled));
        if outcome == Outcome::Solved {
            return;
        }
        self.slips += 1;
        // The first round shows the line, so a slip within it is no failure of memory.
        let missed = self.past_the_line(index).or_else(|| (index > 0).then(|| self.whole.clone()));
        if let Some(card) = missed.as_ref().map(card)
            && self.forgotten.insert(card.key.clone())
        {
            cx.ok(cx.store.rehearse(&card, Recall::Forgot));
        }
    }

    fn can_go_back(&self) -> bool {
        false
    }

    fn object(&self, index: usize, game: &Game, mv: &Move) -> Objection {
        let state = game.state();
        let wanted = self.accepted(index, game).first().and_then(|it| value(state, it));
        let Some((wanted, played)) = wanted.zip(value(state, mv)) else { return Objection::Refute };
        let (cost, is_in_line) = (wanted - played, keeping_to(&self.whole, game).is_some());
        let other = if is_in_line { "the line's move" } else { "the best move" };
        let text = match cost < 0.05 {
            true => format!("{mv} costs nothing by the book, but it leaves the line."),
            false if cost < 0.5 => format!("By the book, {mv} is a shade worse than {other}."),
            false => {
                let disks = plural(cost.round() as usize, "disk");
                format!("By the book, {mv} costs about {disks}, beside {other}.")
            }
        };
        Objection::Explain(Prose::about(state, text))
    }

    fn accepted(&self, _: usize, game: &Game) -> Vec<Move> {
        keeping_to(&self.whole, game).unwrap_or_else(|| {
            let book = if self.is_finished(game) { Vec::new() } else { game.state().book_moves() };
            let sound = book.iter().filter(|it| it.score >= book[0].score - TOLERANCE);
            sound.map(|it| it.mv.clone()).collect()
        })
    }

    fn reply(&mut self, index: usize, game: &Game) -> Option<Move> {
        let mv = self.answer(index, game)?;
        let mut game = game.clone();
        game.play(&mv).ok().filter(|()| !self.is_finished(&game))?;
        self.reached = Some((index, game));
        Some(mv)
    }

    fn offers(&self, _: usize) -> Vec<Offer> {
        vec![SWAP.open()]
    }

    fn act(&mut self, _: Verb, _: &str, _: usize, cx: &mut Context) {
        let line = Line { side: !self.line.side, ..self.line.clone() };
        match Self::new(line, self.games.clone(), self.seed) {
            Ok(drill) => cx.replace(Exercise::new(drill)),
            Err(error) => cx.note(format!("{error}.")),
        }
    }
}
