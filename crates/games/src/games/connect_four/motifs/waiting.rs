//! Threats that wait until the board fills up.

use super::{Column, ConnectFour, Line, cells, height, place};
use crate::coach::threats::Threats;
use crate::coach::{Cast, Cause, Theme, Way};
use crate::games::connect_four::themes;
use crate::interface::rules::Rules;
use crate::{Move, Side, Spot, Status};

/// How many moves a threat must stand, to be more than the last blow.
const WAIT: usize = 4;

/// A threat of the mover's own, which the move lets the other side block.
#[derive(Debug)]
pub(super) struct Wasted(Spot);

/// A threat is worth most while the cell below it is empty, since the other side can't fill it.
pub(super) fn wasted([played, best]: &[Line; 2]) -> Option<Wasted> {
    let game = played.start();
    let above = |line: &Line| {
        let above = line.positions[1].landing(Column(line.spots[0].col))?;
        game.is_threat(above, game.to_move()).then_some(above)
    };
    // It is no loss if it can't be kept anyway.
    let is_kept = |&spot: &Spot| {
        let filled = best.spots.iter().position(|&it| it == spot);
        above(best).is_none() && filled.is_none_or(|index| index % 2 == 0)
    };
    // A threat that is spent to force a win is not wasted.
    let wins = played.last().status() == Status::Won(game.to_move());
    above(played).filter(|spot| is_kept(spot) && !wins).map(Wasted)
}

impl Cause for Wasted {
    fn theme(&self) -> Theme {
        themes::UNDER_A_THREAT
    }

    fn spots(&self) -> Vec<Spot> {
        vec![self.0]
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        [
            format!(
                "{played} wastes {mover}'s threat in the cell above: {other} can now block it."
            ),
            format!("{best} keeps that threat waiting."),
        ]
    }
}

/// A threat that the other side has in the played line, or the mover in the best.
#[derive(Debug)]
pub(super) struct Waiting {
    way: Way,
    owner: Side,
    spot: Spot,
    fate: Fate,
    /// How many moves of the line show that.
    reach: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    /// It wins, once the loser has no safe move left. The other line never has it.
    New,
    /// The same, though it stands in the other line too, or may.
    InBoth,
    /// It wins, since the cell below it is a threat too.
    Stacked,
    /// It is in a row that suits its owner, and the other line never has it.
    WellPlaced,
}

/// The threat that wins one line, where the other line ends differently.
pub(super) fn decisive(lines: &[Line; 2]) -> Option<Waiting> {
    ways(lines).into_iter().find_map(|(way, owner, with, without)| {
        let wins = |line: &Line| line.last().status() == Status::Won(owner);
        let (&[.., under, spot], reach) = (&with.spots[..], with.spots.len()) else { return None };
        let made_after = first_with(with, spot, owner).filter(|_| wins(with) && !wins(without))?;
        let cornered = &with.positions[reach - 2];
        let is_stuck = || cornered.moves().all(|mv| !cornered.after(mv).wins(owner).is_empty());
        let fate = match first_with(without, spot, owner) {
            _ if under.col != spot.col => return None,
            _ if cornered.is_threat(under, owner) => Fate::Stacked,
            _ if reach < made_after + WAIT || !cornered.wins(owner).is_empty() || !is_stuck() => {
                return None;
            }
            // A line that breaks off sooner can't show that the threat is never made.
            None if without.spots.len() >= made_after || without.is_over() => Fate::New,
            _ => Fate::InBoth,
        };
        let made_after = match fate {
            Fate::Stacked => made_after.max(first_with(with, under, owner)?),
            _ => made_after,
        };
        // In a long line, only a threat that these very moves make can be seen to be the cause.
        let is_made_here = fate != Fate::InBoth && (1..=WAIT).contains(&made_after);
        let reach = if is_made_here { made_after } else { reach - 1 };
        (is_made_here || with.is_short()).then_some(Waiting { way, owner, spot, fate, reach })
    })
}

/// A threat that is made in the first moves of one line, in a row that suits its owner.
pub(super) fn made(lines: &[Line; 2]) -> Option<Waiting> {
    ways(lines).into_iter().find_map(|(way, owner, with, without)| {
        let is_new =
            |spot| without.spots.len() >= WAIT && first_with(without, spot, owner).is_none();
        let (spot, made_after) = well_placed(with, owner).find(|it| is_new(it.0))?;
        // It explains nothing if it is only one in place of another, or is answered by another.
        let mut others = well_placed(without, owner).chain(well_placed(with, !owner));
        let (fate, reach) = (Fate::WellPlaced, made_after);
        others.next().is_none().then_some(Waiting { way, owner, spot, fate, reach })
    })
}

/// Each such threat that a side makes in a line, and after how many moves.
fn well_placed(line: &Line, owner: Side) -> impl Iterator<Item = (Spot, usize)> {
    cells().filter(move |&spot| suits(spot, owner)).filter_map(move |spot| {
        let moves = first_with(line, spot, owner).filter(|moves| (1..=WAIT).contains(moves))?;
        waits(&line.positions[moves], spot).then_some((spot, moves))
    })
}

/// Each way in which a threat can matter, with its owner, the line that has it, and the other line.
fn ways([played, best]: &[Line; 2]) -> [(Way, Side, &Line, &Line); 2] {
    let mover = played.start().to_move();
    [(Way::Allowed, !mover, played, best), (Way::Missed, mover, best, played)]
}

fn first_with(line: &Line, spot: Spot, owner: Side) -> Option<usize> {
    line.positions.iter().position(|position| position.is_threat(spot, owner))
}

fn waits(game: &ConnectFour, spot: Spot) -> bool {
    game.landing(Column(spot.col)) != Some(spot)
}

/// Whether a cell is one that a side tends to get when the board fills up.
fn suits(spot: Spot, side: Side) -> bool {
    height(spot) > 1 && (height(spot) % 2 == 1) == (side == Side::First)
}

impl Cause for Waiting {
    fn theme(&self) -> Theme {
        match self.fate {
            Fate::Stacked => themes::STACKED_THREATS,
            Fate::New | Fate::WellPlaced if suits(self.spot, self.owner) => themes::ODD_AND_EVEN,
            _ => themes::SAFE_MOVES,
        }
    }

    fn spots(&self) -> Vec<Spot> {
        let under = Spot { row: self.spot.row + 1, ..self.spot };
        [self.spot].into_iter().chain((self.fate == Fate::Stacked).then_some(under)).collect()
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let (owner, loser) = if self.way == Way::Allowed { (other, mover) } else { (mover, other) };
        let (place, row) = (place(self.spot), height(self.spot));
        let kind = if row % 2 == 1 { "an odd threat" } else { "an even threat" };
        let gives_way = format!("{loser} runs out of safe moves and must play under it");
        let story = match self.fate {
            Fate::New => format!("{owner} builds {kind} in {place}, and in the end {gives_way}"),
            Fate::InBoth => format!("{owner}'s threat in {place} waits until {gives_way}"),
            Fate::Stacked => format!("{owner} stacks two threats, in {place} and the cell below"),
            Fate::WellPlaced => {
                format!(
                    "{owner} builds {kind} in {place}, a row that tends to fall to {owner} as the board fills"
                )
            }
        };
        let otherwise = match self.fate {
            Fate::New | Fate::WellPlaced => format!("{other} doesn't get that threat"),
            Fate::InBoth | Fate::Stacked => format!("{other} gets no such win"),
        };
        let best_move = best.to_lowercase();
        match (self.way, self.fate) {
            (Way::Allowed, _) => [
                format!("After {}, {story}.", played.to_lowercase()),
                format!("In the line after {best_move}, {otherwise}."),
            ],
            (Way::Missed, fate) => {
                let missed = match fate {
                    Fate::WellPlaced => "a threat that would last",
                    Fate::Stacked => "a win by two threats in one column",
                    Fate::New | Fate::InBoth => "a win by a waiting threat",
                };
                [format!("{played} misses {missed}."), format!("After {best_move}, {story}.")]
            }
        }
    }

    fn shown(&self, lines: [&[Move]; 2]) -> (Way, Vec<Move>) {
        self.way.first(lines, self.reach)
    }
}
