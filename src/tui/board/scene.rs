//! What a board is to show, apart from how any kind of board shows it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parlour_app::screen::{Board, Mark};
use parlour_games::{Effect, Layout, Move, Piece, RankedMove, Side, Spot, State, View};

use crate::tui::picker::Picker;

/// The time since a move was made, while its pieces fall or turn over.
#[derive(Clone, Copy, Default)]
pub struct Motion(Option<Instant>);

impl Motion {
    const LENGTH: Duration = Duration::from_millis(240);

    pub fn start() -> Self {
        Self(Some(Instant::now()))
    }

    pub fn is_running(self) -> bool {
        self.progress() < 1.0
    }

    fn progress(self) -> f32 {
        self.0.map_or(1.0, |start| start.elapsed().div_duration_f32(Self::LENGTH).min(1.0))
    }
}

pub struct Scene<'a> {
    pub state: &'a State,
    pub view: View,
    /// The board as the game began, which it keeps the size of.
    pub start: View,
    /// What the last move did, and how far it has got: from 0 to 1.
    pub last: Effect,
    pub progress: f32,
    /// Where a person is about to move, and what that would do.
    pub cursor: Option<Spot>,
    pub preview: Effect,
    shows_moves: bool,
    /// Each move's value, and whether it stands out as a best one.
    values: HashMap<&'a Move, (&'a RankedMove, bool)>,
    board: &'a Board,
}

/// A few characters on a cell.
pub struct Tag {
    pub text: String,
    pub mark: Option<Mark>,
}

impl<'a> Scene<'a> {
    /// The current position, with the last move marked.
    pub fn of(board: &'a Board) -> Self {
        let game = &board.game;
        Self {
            state: game.state(),
            view: board.cells(),
            start: game.start().view(),
            last: board.last_effect(),
            progress: 1.0,
            cursor: None,
            preview: Effect::default(),
            shows_moves: false,
            values: board.valued_moves().map(|it| (&it.0.mv, it)).collect(),
            board,
        }
    }

    pub fn moving(self, motion: Motion) -> Self {
        Self { progress: motion.progress(), ..self }
    }

    /// Adds the cursor, the legal moves, and what the chosen one would do.
    pub fn picking(self, picker: &Picker) -> Self {
        let preview = picker.choice(self.state).and_then(|mv| self.state.effect(&mv));
        let cursor = picker.cursor();
        let preview = preview.ok().filter(|_| cursor.is_some());
        Self { cursor, preview: preview.unwrap_or_default(), shows_moves: true, ..self }
    }

    /// Adds only the cursor, which can be made ready while the other side moves.
    pub fn waiting(self, picker: &Picker) -> Self {
        Self { cursor: picker.cursor(), ..self }
    }

    /// Whether the words beside the board speak of a cell.
    pub fn is_idea(&self, spot: Spot) -> bool {
        self.board.marks.contains(&(spot, Mark::Idea))
    }

    /// Whose piece is in a cell.
    pub fn owner(&self, spot: Spot) -> Option<Side> {
        let Piece::Of(side) = self.view.cell(spot)?.piece? else { return None };
        Some(side)
    }

    pub fn is_winning(&self, spot: Spot) -> bool {
        self.view.cell(spot).is_some_and(|cell| cell.winning)
    }

    /// Whether a cell is to be marked as a legal move.
    pub fn offers(&self, spot: Spot) -> bool {
        self.shows_moves && self.move_of(spot).is_some()
    }

    pub fn tag(&self, spot: Spot) -> Option<Tag> {
        if let Some((number, _)) = self.board.number_at(spot) {
            return Some(Tag { text: number.to_string(), mark: self.board.mark_at(spot) });
        } else if self.values.is_empty() {
            let mark = self.board.mark_at(spot);
            let text = if mark? == Mark::Best { "best" } else { "move" };
            return Some(Tag { text: text.into(), mark });
        }
        let &(ranked, is_best) = self.values.get(&self.move_of(spot)?)?;
        Some(Tag {
            text: self.state.label(ranked.score, ranked.proof),
            mark: is_best.then_some(Mark::Best),
        })
    }

    /// The legal move that belongs in this cell. A column's move belongs where its counter lands.
    fn move_of(&self, spot: Spot) -> Option<Move> {
        let mv = self.state.move_at(spot).ok()?;
        (self.view.layout != Layout::Drop || self.state.spot_of(&mv) == Some(spot)).then_some(mv)
    }
}
