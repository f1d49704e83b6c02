//! One game: a tree of moves from a start, with all that is known of how it was played.
//!
//! Playing, saving, reviewing, studying, the library and every format share this one type.

mod cursor;
mod note;
mod outcome;
mod playing;
mod tags;
mod tree;
mod words;

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use self::cursor::Cursor;
pub use self::cursor::Step;
pub use self::note::{MARKS, Note};
pub use self::outcome::{Manner, Outcome, Standing};
pub use self::playing::Help;
pub use self::tags::{Extra, Tags};
pub(crate) use self::tree::Text;
pub use self::tree::{Id, ROOT, Token, Tree};
use crate::clock::TimeControl;
use crate::{Kind, Player, Setup, SetupError, State};

/// A game of any kind, finished or not, with its side lines and notes. Every move in it is legal.
///
/// It rests at one position of its [`tree`](Self::tree), at first the end of the main line.
/// [`state`](Self::state), [`steps`](Self::steps) and [`outcome`](Self::outcome) speak of the game as
/// far as there. Forced passes are made at once, so that position needs a decision or is the end.
///
/// A clone shares its moves until one of the two changes them.
///
/// ```
/// use parlour_games::{Game, Kind, Manner, Outcome, Setup, Side};
///
/// let kind = Kind::named("connect4").expect("it is in the registry");
/// let mut game = Game::of(Setup::new(kind))?.with_moves("4453")?;
/// game.declare(Some(Outcome::lost_by(Side::First, Manner::Resignation)));
/// assert_eq!(game.result(), "Yellow won by resignation");
///
/// // A move after the end is a side line, and leaves the result alone.
/// game.play(&game.state().read_move("6")?)?;
/// assert!(game.tree().is_side_line(game.at()));
/// assert_eq!(game.main_line().result(), "Yellow won by resignation");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// Whether a person or a level of ours chooses each side's moves.
    pub players: [Player; 2],
    /// In a game between two people, the side of the one whose store it is in.
    pub owner: Option<crate::Side>,
    /// Who played, where and when.
    pub tags: Tags,
    /// How many of the first steps nobody chose. They aren't graded or timed.
    pub imposed: usize,
    /// Whether those are a balanced start, which leaves the game fair and can't be undone.
    pub is_balanced: bool,
    /// The time that each side was given.
    pub control: Option<TimeControl>,
    /// What the side to move had used of its turn when the game was last left.
    pub used: Duration,
    /// What keeps the result from counting as earned.
    pub help: BTreeSet<Help>,
    setup: Setup,
    seed: u64,
    start: State,
    tree: Arc<Tree>,
    declared: Option<Outcome>,
    /// A move of the main line, and how the board stands after it.
    pub(crate) known_end: Option<(Id, Standing)>,
    /// It is replayed only when it is asked for, since most games of a large file never are.
    cursor: OnceLock<Cursor>,
}

impl Game {
    /// A game at its start. The seed decides whatever is left to chance.
    pub fn new(setup: Setup, players: [Player; 2], seed: u64) -> Result<Self, SetupError> {
        let start = setup.start(seed)?;
        start.check_size()?;
        Ok(Self { players, seed, ..Self::with_tree(setup, start, Tree::default()) })
    }

    /// The same between two people, with nothing left to chance that matters.
    pub fn of(setup: Setup) -> Result<Self, SetupError> {
        Self::new(setup, [Player::Human; 2], 0)
    }

    /// A game between two people, at its usual start.
    pub fn usual(kind: &'static Kind, seed: u64) -> Self {
        Self::new(Setup::new(kind), [Player::Human; 2], seed).expect("the usual start is valid")
    }

    /// The tree's moves must be legal.
    pub(crate) fn with_tree(setup: Setup, start: State, tree: Tree) -> Self {
        Self {
            players: [Player::Human; 2],
            owner: None,
            tags: Tags::default(),
            imposed: 0,
            is_balanced: false,
            control: None,
            used: Duration::ZERO,
            help: BTreeSet::new(),
            setup,
            seed: 0,
            start,
            tree: Arc::new(tree),
            declared: None,
            known_end: None,
            cursor: OnceLock::new(),
        }
    }

    /// Which game it is of.
    pub fn kind(&self) -> &'static Kind {
        self.setup.kind()
    }

    /// Its rules, and where it starts.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seed of all that is left to chance.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The state before the first move.
    pub fn start(&self) -> &State {
        &self.start
    }

    /// All its moves, with their notes.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// What is said of a move, or at the [`ROOT`] of the whole game.
    pub fn note_mut(&mut self, id: Id) -> &mut Note {
        Arc::make_mut(&mut self.tree).note_mut(id)
    }

    /// Makes the way to a move the main line. The line that it replaces keeps its result as a comment.
    pub fn promote(&mut self, id: Id) {
        if self.tree.fork(id).is_none() {
            return;
        }
        let played = self.main_line();
        if played.declared.is_some() {
            self.note_mut(played.at()).add_comment(&format!("{}.", played.result()));
        }
        self.leave_main_line(id);
        Arc::make_mut(&mut self.tree).promote(id);
    }

    /// Drops a move and all that follows it, and rests before it.
    pub fn remove(&mut self, id: Id) {
        let parent = self.tree.parent(id);
        if self.tree.fork(id).is_none() {
            self.leave_main_line(parent);
        }
        self.go_to(parent);
        self.forget_ahead();
        Arc::make_mut(&mut self.tree).remove(id);
    }

    /// The main line is about to become one through `id`. The result and the imposed moves were
    /// those of the game as it was played.
    fn leave_main_line(&mut self, id: Id) {
        let path = self.tree.path(id);
        let kept = path.iter().take_while(|&&id| !self.tree.is_side_line(id)).count();
        (self.imposed, self.known_end) = (self.imposed.min(kept), None);
        self.declare(None);
    }
}

/// Games are equal if they record the same, wherever each rests.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.start, &self.tree, &self.tags) == (&other.start, &other.tree, &other.tags)
            && (self.declared, self.imposed) == (other.declared, other.imposed)
    }
}
