//! A position, and all that is drawn on it.

use parlour_games::coach::{Lead, Motif, ReviewedMove};
use parlour_games::{Game, Layout, Move, RankedMove, Ranking, Side, Spot, Step, Voice};
use serde::Serialize;

use super::Line;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "super::grid::Grid"))]
#[serde(into = "super::grid::Grid")]
pub struct Board {
    /// Its current state is shown, with its last move.
    pub game: Game,
    /// Whether it only adorns a menu or a list.
    pub is_picture: bool,
    /// Whose move it takes, if it takes one.
    pub mover: Option<Voice>,
    /// Whether it takes no move itself, but a [`Command::Touch`](crate::activity::Command::Touch) on a move
    /// opens a side line with it.
    pub opens_line: bool,
    /// Where two marks share a cell, the first counts.
    pub marks: Vec<(Spot, Mark)>,
    /// The value of each move.
    pub values: Option<Ranking>,
    /// Who is ahead, where that may be known.
    pub lead: Option<Lead>,
    /// Moves to be seen being made, once. Unless they end in this position, it comes back.
    pub demo: Option<Line>,
    /// The cells that a line from here fills, in order, and who fills each.
    pub line: Vec<(Spot, Side)>,
    /// Whether Nim's pins stand in the groups of the nim-sum.
    pub shows_groups: bool,
    /// A position that is being set up, and may be an impossible one. It is drawn in place of the
    /// game's, and each of its cells takes a [`Command::Touch`](crate::activity::Command::Touch).
    pub draft: Option<parlour_games::View>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    /// The move that was played.
    Played,
    Best,
    /// A cell that the words speak of.
    Idea,
}

impl Board {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            is_picture: false,
            mover: None,
            opens_line: false,
            marks: Vec::new(),
            values: None,
            lead: None,
            demo: None,
            line: Vec::new(),
            shows_groups: false,
            draft: None,
        }
    }

    pub fn picture(game: Game) -> Self {
        Self { is_picture: true, ..Self::new(game) }
    }

    /// The cells to draw.
    pub fn cells(&self) -> parlour_games::View {
        self.draft.clone().unwrap_or_else(|| self.game.state().view())
    }

    /// The cell of a draft that has this name. A column's name stands for its top cell.
    pub fn spot_named(&self, name: &str) -> Option<Spot> {
        let cells = self.draft.as_ref()?;
        let name_of = |spot: Spot, number: usize| match cells.column_labels.get(spot.col) {
            Some(column) => column.clone() + cells.row_labels.get(spot.row).map_or("", |it| it),
            None => number.to_string(),
        };
        let mut spots = cells.cells().map(|it| it.0).zip(1..);
        spots
            .find(|&(spot, number)| name_of(spot, number).eq_ignore_ascii_case(name))
            .map(|it| it.0)
    }

    /// Marks the cell that stands for a move from here.
    pub fn mark_move(&mut self, mv: &Move, mark: Mark) {
        self.marks.extend(self.game.state().spot_of(mv).map(|spot| (spot, mark)));
    }

    /// Marks what a reason is about, and numbers whichever of a move's two lines shows it.
    pub fn mark_reason(&mut self, it: &ReviewedMove) {
        self.mark_ideas(it.motifs().iter().take(1).flat_map(Motif::spots));
        let [played, best] = it.lines();
        self.number(if best.len() > played.len() { best } else { played });
    }

    pub fn mark_ideas(&mut self, spots: impl IntoIterator<Item = Spot>) {
        self.marks.extend(spots.into_iter().map(|spot| (spot, Mark::Idea)));
    }

    /// Numbers the moves of a line from here. Pins are taken and not placed, so they can't show one.
    pub fn number(&mut self, line: &[Move]) {
        let mut state = self.game.state().clone();
        let can_show = line.len() > 1 && state.view().layout != Layout::Pins;
        for mv in line.iter().filter(|_| can_show) {
            self.line.extend(state.spot_of(mv).map(|spot| (spot, state.to_move())));
            state = state.play(mv).expect("a line is legal");
        }
    }

    /// A cell's number in that line, and who fills it. A first move that is marked needs none.
    pub fn number_at(&self, spot: Spot) -> Option<(usize, Side)> {
        let place = self.line.iter().position(|it| it.0 == spot)?;
        (place > 0 || self.mark_at(spot).is_none()).then(|| (place + 1, self.line[place].1))
    }

    /// What the last move did. Beside the marks of another move, that would only confuse.
    pub fn last_effect(&self) -> parlour_games::Effect {
        let last = self.game.steps().iter().rfind(|step| !step.mv.is_pass());
        let is_plain = self.marks.iter().all(|it| it.1 != Mark::Played);
        last.filter(|_| is_plain).map(Step::effect).unwrap_or_default()
    }

    /// The moves that have values, each with whether it stands out as a best one. Where all are
    /// worth the same, none does.
    pub fn valued_moves(&self) -> impl Iterator<Item = (&RankedMove, bool)> {
        let moves = self.values.as_ref().map_or(&[][..], |ranking| &ranking.moves);
        moves
            .iter()
            .map(|it| (it, it.score >= moves[0].score && it.score > moves[moves.len() - 1].score))
    }

    /// The move that is marked at a spot, whether or not the spot is part of an idea too.
    pub fn mark_at(&self, spot: Spot) -> Option<Mark> {
        self.marks.iter().find(|it| it.0 == spot && it.1 != Mark::Idea).map(|it| it.1)
    }
}
