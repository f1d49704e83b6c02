//! Why a move in Connect Four was a mistake.

use super::rules::{COLUMNS, Column, ROWS};
use super::{ConnectFour, GAME};
use crate::coach::threats::{self, Threats};
use crate::coach::{Reasons, Scale};
use crate::interface::rules::Rules;
use crate::{Game, Limits, RankedMove, Side, Spot, Status};

/// How many moves before the end a threat must stand, to be more than the last blow.
const WAIT: usize = 6;

impl Reasons for ConnectFour {
    const SCALE: Scale = Scale { inaccuracy: 3.0, margins: None, lead: 3.0 };

    const ESTIMATING: Limits = Limits::NONE.nodes(300_000);

    fn solving(&self) -> Option<Limits> {
        Some(Limits::NONE.nodes(5_000_000))
    }

    fn are_mirrored(&self, [one, other]: [Column; 2]) -> bool {
        let is_like_twin =
            |row, col| self.at(Spot { row, col }) == self.at(Spot { row, col: COLUMNS - 1 - col });
        one.0 + other.0 == COLUMNS - 1
            && (0..ROWS).all(|row| (0..COLUMNS).all(|col| is_like_twin(row, col)))
    }

    fn reason(&self, played: &RankedMove<Column>, best: &RankedMove<Column>) -> Option<String> {
        let reason = threats::reason(self, played, best);
        reason
            .or_else(|| self.threat_wasted(played, best))
            .or_else(|| self.waiting_threat(played, best))
    }
}

impl Threats for ConnectFour {
    const GAME: &'static Game = &GAME;
    const PLACE: &'static str = "column";

    fn completes(&self, column: Column, side: Side) -> bool {
        self.landing(column).is_some_and(|spot| self.line_through(spot, side).is_some())
    }
}

impl ConnectFour {
    /// Most slow losses end with the loser playing under a threat that has long been there.
    fn waiting_threat(
        &self,
        played: &RankedMove<Column>,
        best: &RankedMove<Column>,
    ) -> Option<String> {
        let &[.., under, win] = &played.line[..] else { return None };
        let after = |moves: usize| {
            played.line[..moves].iter().fold(self.clone(), |game, &mv| game.after(mv))
        };
        let (moves, other) = (played.line.len(), !self.to_move());
        let spot = after(moves - 1).landing(win)?;
        let is_waiting = after(moves.checked_sub(WAIT)?).line_through(spot, other).is_some();
        let is_decisive = under == win && after(moves).status() == Status::Won(other);
        (is_waiting && is_decisive && best.score >= 0.0).then(|| {
            let [mover, other] = [!other, other].map(|side| GAME.side(side).name);
            let place = format!("column {win}, row {} from the bottom", ROWS - spot.row);
            format!(
                "With best play, {mover} ends up playing under a threat of {other}'s in {place}."
            )
        })
    }

    /// A threat is worth most while the cell below it is empty, since the other side can't fill it.
    fn threat_wasted(
        &self,
        played: &RankedMove<Column>,
        best: &RankedMove<Column>,
    ) -> Option<String> {
        let (mover, column) = (self.to_move(), played.mv);
        let wastes = |column| {
            let above = self.after(column).landing(column);
            above.is_some_and(|spot| self.line_through(spot, mover).is_some())
        };
        (wastes(column) && !wastes(best.mv)).then(|| {
            let [mover, other] = [mover, !mover].map(|side| GAME.side(side).name);
            format!("It wastes {mover}'s threat in column {column}: {other} can now block it.")
        })
    }
}
