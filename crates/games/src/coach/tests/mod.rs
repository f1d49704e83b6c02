//! Tests of the coach. Each motif is read back from its words, and checked without the code that
//! found it.

mod clues;
mod grading;
mod lessons;
mod nim;
mod reversi;
mod spans;
mod threats;

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::AtomicBool;

use super::{Motif, Review, Theme};
use crate::{Engine, Game, Kind, Level, Move, Player, Resources, Setup, State, Watch};

static NEVER: AtomicBool = AtomicBool::new(false);

fn setup(game: &str) -> Setup {
    Setup::new(Kind::named(game).unwrap())
}

fn played(game: &str, moves: &str) -> Game {
    Game::of(setup(game)).unwrap().with_moves(moves).unwrap()
}

/// A whole game between two players of one level.
fn seeded_game(setup: &Setup, level: u8, seed: u64) -> Game {
    let mut game = Game::new(setup.clone(), [Player::Human; 2], seed).unwrap();
    let (mut engine, level) = (Engine::new(Resources::default()), Level::new(level).unwrap());
    while let Some(choice) = engine.choose(game.state(), level, seed, Watch::none()) {
        game.play(&choice.mv).unwrap();
    }
    game
}

/// The last `moves` of a random game, as a game of its own.
fn ending(game: &str, moves: usize, seed: u64) -> Game {
    let whole = seeded_game(&setup(game), 0, seed);
    let start = whole.steps()[whole.steps().len().saturating_sub(moves)].before.position();
    seeded_game(&setup(game).with_position(Some(&start)), 0, seed)
}

fn review(game: &Game) -> Review {
    Review::new(game.steps(), Resources::default(), &NEVER, |_, _| {}).unwrap()
}

/// Checks that a reason can be taken in at a glance, and that what it shows can be played.
fn is_brief(before: &State, motif: &Motif) {
    let text = motif.text();
    let is_square = |word: &&str| matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8']);
    let squares: HashSet<_> = text.split([' ', ',', '.', ':']).filter(is_square).collect();
    let has_sums = before.kind().id == "nim";
    assert!(
        has_sums
            || text.matches('.').count() == 2
                && squares.len() <= 4
                && text.split(' ').count() <= 48,
        "{text}"
    );
    for line in motif.lines() {
        assert!(line.iter().try_fold(before.clone(), |state, mv| state.play(mv)).is_ok(), "{text}");
    }
}

/// What stands for each `{}` of a pattern, if the text fits it.
fn fit<'a>(text: &'a str, pattern: &str) -> Option<Vec<&'a str>> {
    let mut parts = pattern.split("{}");
    let mut rest = text.strip_prefix(parts.next()?)?;
    let holes = parts.map(|part| {
        let hole;
        (hole, rest) = if part.is_empty() { (rest, "") } else { rest.split_once(part)? };
        Some(hole)
    });
    holes.collect::<Option<_>>().filter(|_| rest.is_empty())
}

/// The number that a text begins with.
fn number(text: &str) -> usize {
    text.split(' ').next().unwrap().parse().expect(text)
}

/// The themes that may say a thing, its words, and a check of what stands for each `{}` in them.
/// `{P}` and `{B}` are the played move and the best, and `{M}` and `{O}` the mover and the other.
type Claim<Case> = (&'static str, &'static str, fn(&Case, &[&str]) -> bool);

/// Checks motifs against claims, and counts how often each claim is made.
struct Audit<'a, Case> {
    claims: &'a [Claim<Case>],
    made: BTreeMap<&'static str, usize>,
    themes: HashSet<Theme>,
}

impl<'a, Case> Audit<'a, Case> {
    fn new(claims: &'a [Claim<Case>]) -> Self {
        Self { claims, made: BTreeMap::new(), themes: HashSet::new() }
    }

    /// Checks all that is said of two lines, and returns how many motifs that is.
    fn check(&mut self, before: &State, lines: [&[Move]; 2], case: &Case) -> usize {
        let [played, best] = lines.map(|line| before.erased().subject(&line[0]));
        let side = |side| before.kind().side(side).name;
        let names = [
            ("{p}", &played.to_lowercase()[..]),
            ("{b}", &best.to_lowercase()),
            ("{P}", &played),
            ("{B}", &best),
            ("{M}", side(before.to_move())),
            ("{O}", side(!before.to_move())),
        ];
        let fill = |words: &str| {
            names.iter().fold(words.to_owned(), |words, (mark, name)| words.replace(mark, name))
        };
        let motifs = Motif::between(before, lines[0], lines[1]);
        for motif in &motifs {
            is_brief(before, motif);
            // These asides may join any claim, and have tests of their own.
            let corners = ["a1", "a8", "h1", "h8"].map(|it| format!("the corner {it}"));
            let offers = corners
                .into_iter()
                .chain(["a corner".into()])
                .map(|it| format!(", and it opens {it}"));
            let asides = offers.chain([", and that is worth giving up a corner for".into()]);
            let text = asides.fold(motif.text(), |text, aside| text.replace(&aside, ""));
            let (text, theme) = (text.replace("-square: later ", "-square: "), motif.theme());
            let own = self.claims.iter().filter(|it| it.0.split(' ').any(|id| id == theme.id()));
            let mut fitting = own.filter_map(|claim| Some((claim, fit(&text, &fill(claim.1))?)));
            let (&(_, words, holds), said) = fitting.next().expect(&text);
            let position = before.position();
            assert!(holds(case, &said), "{text:?} is untrue of {position}: {lines:?}");
            let view = before.view();
            assert!(motif.spots().iter().all(|&spot| view.cell(spot).is_some()), "{text}");
            assert!(
                !motif.squares().is_empty() && motif.text().starts_with(&motif.fault()),
                "{text}"
            );
            *self.made.entry(words).or_default() += 1;
            self.themes.insert(theme);
        }
        motifs.len()
    }

    /// Checks that every claim was put to the test, and every theme of the game.
    fn finish(self, game: &str, least: usize) {
        let unmade = self.claims.iter().filter(|claim| !self.made.contains_key(claim.1));
        assert_eq!(unmade.map(|claim| claim.1).collect::<Vec<_>>(), [""; 0]);
        assert_eq!(self.themes, Theme::of(Kind::named(game).unwrap()).iter().copied().collect());
        assert!(self.made.values().sum::<usize>() >= least, "{:#?}", self.made);
    }
}
