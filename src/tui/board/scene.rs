//! What a board is to show, apart from how any kind of board shows it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parlour_games::{
    Effect, Layout, Move, Piece, Playthrough, RankedMove, Ranking, Side, Spot, State, View,
};

use crate::tui::picker::Picker;

/// The cell that stands for a move: where its piece arrives, or the first that it takes.
pub fn spot_of(state: &State, mv: &Move) -> Option<Spot> {
    let effect = state.effect(mv).ok()?;
    effect.placed.first().or(effect.removed.first()).copied()
}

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
    best: Option<Spot>,
}

/// A few characters on a cell.
pub struct Tag {
    pub text: String,
    pub is_best: bool,
}

impl<'a> Scene<'a> {
    /// The current position, with the last move marked.
    pub fn of(game: &'a Playthrough) -> Self {
        let last = game.steps().iter().rev().find(|step| !step.mv.is_pass());
        Self {
            state: game.state(),
            view: game.state().view(),
            start: game.start().view(),
            last: last.map(|step| step.effect()).unwrap_or_default(),
            progress: 1.0,
            cursor: None,
            preview: Effect::default(),
            shows_moves: false,
            values: HashMap::new(),
            best: None,
        }
    }

    pub fn moving(self, motion: Motion) -> Self {
        Self { progress: motion.progress(), ..self }
    }

    /// Adds the cursor, the legal moves, and what the chosen one would do.
    pub fn picking(self, picker: &Picker) -> Self {
        let preview = picker.choice(self.state).and_then(|mv| self.state.effect(&mv));
        let cursor = (!self.state.is_over()).then(|| picker.cursor());
        Self { cursor, preview: preview.unwrap_or_default(), shows_moves: true, ..self }
    }

    /// Adds only the cursor, which can be made ready while the other side moves.
    pub fn waiting(self, picker: &Picker) -> Self {
        Self { cursor: Some(picker.cursor()), ..self }
    }

    pub fn with_values(self, ranking: Option<&'a Ranking>) -> Self {
        let moves = ranking.map_or(&[][..], |ranking| &ranking.moves);
        // Where all moves are worth the same, none stands out.
        let is_best =
            |it: &RankedMove| it.score >= moves[0].score && it.score > moves[moves.len() - 1].score;
        Self { values: moves.iter().map(|it| (&it.mv, (it, is_best(it)))).collect(), ..self }
    }

    /// Marks the cell of the best move, unless values are shown.
    pub fn pointing_out(self, best: Option<Spot>) -> Self {
        Self { best, ..self }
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
        if self.values.is_empty() {
            return (self.best == Some(spot)).then(|| Tag { text: "best".into(), is_best: true });
        }
        let &(ranked, is_best) = self.values.get(&self.move_of(spot)?)?;
        Some(Tag { text: self.state.label(ranked.score, ranked.proof), is_best })
    }

    /// The legal move that belongs in this cell. A column's move belongs where its counter lands.
    fn move_of(&self, spot: Spot) -> Option<Move> {
        let mv = self.state.move_at(spot).ok()?;
        (self.view.layout != Layout::Drop || spot_of(self.state, &mv) == Some(spot)).then_some(mv)
    }
}
