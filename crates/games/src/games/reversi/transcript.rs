//! A line of Reversi on bitboards: the fast twin of a [`Game`]'s main line, for files of many games.

use std::sync::LazyLock;

use parlour_reversi::{Color, IllegalMove, Move, Position, Square, Squares};

use super::{KIND, Reversi};
use crate::game::{Text, Tree};
use crate::{Game, Outcome, Setup, Side, Standing, State, Status};

/// Every square's name, which is much faster to look up than to format.
static NAMES: LazyLock<Vec<Text>> = LazyLock::new(|| {
    Squares(u64::MAX).map(|square| Text::from(&square.to_string()).expect("it is short")).collect()
});

/// Legal moves from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Transcript {
    /// A line with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { start, moves: Vec::with_capacity(64), position: start }
    }

    /// The main line of a game, if that is of Reversi.
    pub fn of(game: &Game) -> Option<Self> {
        let mut line = Self::new(position_of(game.start())?);
        moves_of(game).try_for_each(|mv| line.play(mv)).ok()?;
        Some(line)
    }

    /// Adds a move. A forced pass before it may be left out. An illegal move changes nothing.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if let Move::Place(square) = mv
            && let Some(next) = self.position.place(square)
        {
            self.moves.push(mv);
            self.position = next;
            return Ok(());
        }
        self.play_at_a_pass(mv)
    }

    #[cold]
    fn play_at_a_pass(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let next = match self.position.play(mv) {
            Err(_) if self.position.must_pass() => self.position.after_forced_pass().play(mv),
            played => played,
        }?;
        if next.to_move() == self.position.to_move() {
            self.moves.push(Move::Pass);
        }
        self.moves.push(mv);
        self.position = next;
        Ok(())
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The moves, with passes written out. The last is a pass only if it was played as one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// A game of these moves between two people.
    pub fn to_game(&self) -> Game {
        let (first, names) = (side_of(self.start.to_move()), &*NAMES);
        let placed = self.moves.iter().enumerate().filter_map(|(ply, mv)| match mv {
            Move::Place(square) => Some((
                if ply % 2 == 0 { first } else { !first },
                names[8 * square.row() + square.col()],
            )),
            Move::Pass => None,
        });
        let (tree, at) = Tree::of_line(placed);
        let position = (self.start != Position::START).then(|| self.start.to_string());
        let setup = Setup::new(&KIND).with_position(position.as_deref());
        let mut game = Game::with_tree(setup, state_of(self.start), tree);
        game.known_end = Some((at, self.standing()));
        game
    }

    fn standing(&self) -> Standing {
        let end = self.position;
        let disks = [Color::Black, Color::White].map(|color| end.discs(color).len() as u8);
        let status = match end.is_over() {
            true => Outcome::by_points(disks).status(),
            false => Status::Turn(side_of(end.after_forced_pass().to_move())),
        };
        Standing { status, tally: Some(disks.map(u32::from)) }
    }
}

/// The main line of a game of Reversi, with the passes between its moves.
pub fn moves_of(game: &Game) -> std::vec::IntoIter<Move> {
    let (tree, mut to_move, mut moves) =
        (game.tree(), game.start().to_move(), Vec::with_capacity(64));
    for id in tree.main_line() {
        let &[col @ b'a'..=b'h', row @ b'1'..=b'8'] = tree.mv(id).as_bytes() else { break };
        if tree.side(id) != to_move {
            moves.push(Move::Pass);
        }
        moves.extend(Square::new((row - b'1').into(), (col - b'a').into()).map(Move::Place));
        to_move = !tree.side(id);
    }
    moves.into_iter()
}

/// The side that has this colour of the engine's.
pub fn side_of(color: Color) -> Side {
    if color == Color::Black { Side::First } else { Side::Second }
}

/// The usual start is in nearly every record, so all share one.
static START: LazyLock<State> =
    LazyLock::new(|| Setup::new(&KIND).start(0).expect("it has no options"));

/// A position of the engine's as a state.
pub fn state_of(position: Position) -> State {
    match position == Position::START {
        true => START.clone(),
        false => State::new(&KIND, std::sync::Arc::new(Reversi::from(position))),
    }
}

/// A state as a position of the engine's, if it is of Reversi.
pub fn position_of(state: &State) -> Option<Position> {
    if std::ptr::addr_eq(state.erased(), START.erased()) {
        return Some(Position::START);
    }
    (*state.kind() == KIND).then(|| state.position().parse().ok())?
}
