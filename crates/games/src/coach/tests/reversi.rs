//! Reversi's reasons come from bitboards, and are checked here on the board that people play on.

use super::{Claim, after, after_line, check_claims, seeded_game, setup};
use crate::{Engine, Limits, Move, Piece, RankedMove, Resources, Side, Spot, State, Watch};

const CORNERS: [&str; 4] = ["a1", "h1", "a8", "h8"];

#[derive(Debug)]
struct Case {
    before: State,
    played: RankedMove,
    best: RankedMove,
}

impl Case {
    fn mover(&self) -> Side {
        self.before.to_move()
    }

    fn is_mover(&self, name: &str) -> bool {
        self.before.game().side(self.mover()).name == name
    }

    fn is_other(&self, name: &str) -> bool {
        self.before.game().side(!self.mover()).name == name
    }

    /// Something measured after the first `moves` of the played line, and of the best line.
    fn measure(&self, moves: usize, what: impl Fn(&State) -> usize) -> [String; 2] {
        [&self.played.line, &self.best.line]
            .map(|line| what(&after_line(&self.before, &line[..moves.min(line.len())])).to_string())
    }

    /// Whether the other side takes this corner in the played line, and not soon in the best.
    fn concedes(&self, other: &str, corner: &str) -> bool {
        let takes = |line: &[Move]| line.iter().skip(1).step_by(2).any(|mv| mv.as_str() == corner);
        let is_lost =
            takes(&self.played.line) && !takes(&self.best.line[..self.best.line.len().min(8)]);
        self.is_other(other) && CORNERS.contains(&corner) && is_lost
    }
}

fn spot(name: &str) -> Spot {
    Spot {
        row: usize::from(name.as_bytes()[1] - b'1'),
        col: usize::from(name.as_bytes()[0] - b'a'),
    }
}

fn touch(a: Spot, b: Spot) -> bool {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1
}

/// The squares of one side's disks, or with `None`, the empty ones.
fn squares(state: &State, side: Option<Side>) -> Vec<Spot> {
    let view = state.view();
    view.cells().filter(|(_, cell)| cell.piece == side.map(Piece::Of)).map(|it| it.0).collect()
}

fn mobility(state: &State) -> usize {
    state.moves().filter(|mv| !mv.is_pass()).count()
}

fn is_region(state: &State, region: &[Spot]) -> bool {
    let empty = squares(state, None);
    let mut reached = vec![region[0]];
    while let Some(&next) =
        empty.iter().find(|&&it| !reached.contains(&it) && reached.iter().any(|&r| touch(r, it)))
    {
        reached.push(next);
    }
    reached.len() == region.len() && region.iter().all(|it| reached.contains(it))
}

const CLAIMS: &[Claim<Case>] = &[
    ("It lets {} flip every disk with {}.", |case, said| {
        let end = after(&after(&case.before, case.played.mv.as_str()), said[1]);
        case.is_other(said[0]) && squares(&end, Some(case.mover())).is_empty()
    }),
    ("It gives up a corner: {} can take {} at once.", |case, said| {
        let can_take = case.measure(1, |state| state.read_move(said[1]).is_ok().into());
        case.is_other(said[0]) && CORNERS.contains(&said[1]) && can_take == ["1", "0"]
    }),
    ("It passes up a corner.", |case, _| {
        CORNERS.contains(&case.best.mv.as_str()) && !CORNERS.contains(&case.played.mv.as_str())
    }),
    ("It is next to the empty corner {}, which {} goes on to take.", |case, said| {
        case.concedes(said[1], said[0]) && touch(spot(said[0]), spot(case.played.mv.as_str()))
    }),
    ("It leads to {} taking the corner {}.", |case, said| case.concedes(said[0], said[1])),
    ("It is an early X-square, diagonally next to the empty corner {}.", |case, said| {
        let pair = (said[0], case.played.mv.as_str());
        [("a1", "b2"), ("h1", "g2"), ("a8", "b7"), ("h8", "g7")].contains(&pair)
            && squares(&case.before, None).contains(&spot(said[0]))
    }),
    ("It loses the last move in the region of {} to {}.", |case, said| {
        let names: Vec<_> = said[0].split([',', ' ']).filter(|word| word.len() == 2).collect();
        let last =
            |line: &[Move]| line.iter().rposition(|mv| names.contains(&mv.as_str())).unwrap();
        let region: Vec<_> = names.iter().map(|name| spot(name)).collect();
        let movers = [last(&case.played.line) % 2, last(&case.best.line) % 2];
        case.is_other(said[1]) && is_region(&case.before, &region) && movers == [1, 0]
    }),
    ("The reply {} flips {} disks, against {} in the best line.", |case, said| {
        let own = |state: &State| squares(state, Some(case.mover())).len();
        let [before, after] = [1, 2].map(|moves| case.measure(moves, own));
        let lost =
            |line: usize| before[line].parse::<u8>().unwrap() - after[line].parse::<u8>().unwrap();
        case.played.line[1].as_str() == said[0]
            && [0, 1].map(|line| lost(line).to_string()) == said[1..]
    }),
    ("It misses a chance to make {} pass.", |case, said| {
        case.is_other(said[0]) && case.measure(1, |state| state.must_pass().into()) == ["0", "1"]
    }),
    ("It leaves {} {} moves, where the best leaves {}.", |case, said| {
        case.is_other(said[0]) && case.measure(1, mobility) == said[1..]
    }),
    ("After the reply {}, {} has {} {}, against {} in the best line.", |case, said| {
        let is_reply = case.played.line[1].as_str() == said[0];
        is_reply && case.is_mover(said[1]) && case.measure(2, mobility) == [said[2], said[4]]
    }),
    ("With best play {} ends with {} {} on the {} edge, instead of {}.", |case, said| {
        let is_on_edge = |at: &&Spot| match said[3] {
            "top" => at.row == 0,
            "bottom" => at.row == 7,
            "left" => at.col == 0,
            _ => at.col == 7,
        };
        let owned = |end: &State| {
            assert!(end.is_over());
            squares(end, Some(case.mover())).iter().filter(is_on_edge).count()
        };
        case.is_mover(said[0]) && case.measure(usize::MAX, owned) == [said[1], said[4]]
    }),
    (
        "It gives {} {} frontier disks (next to empty squares), where the best gives {}.",
        |case, said| {
            let frontier = |state: &State| {
                let (own, empty) = (squares(state, Some(case.mover())), squares(state, None));
                own.iter().filter(|&&disk| empty.iter().any(|&it| touch(disk, it))).count()
            };
            case.is_mover(said[0]) && case.measure(1, frontier) == said[1..]
        },
    ),
];

#[test]
fn the_four_first_moves_are_equally_good() {
    let start = setup("reversi").start(0).unwrap();
    let moves: Vec<_> = start.moves().collect();
    assert!(moves.iter().all(|mv| start.erased().are_mirrored([&moves[0], mv])));
    let second = after(&start, "f5");
    let moves: Vec<_> = second.moves().collect();
    assert!(!second.erased().are_mirrored([&moves[0], &moves[1]]));
}

#[test]
fn every_reason_is_true() {
    let games = (0..12).map(|seed| seeded_game(&setup("reversi"), 0, seed));
    let mut states: Vec<_> =
        games.flat_map(|game| game.steps().to_vec()).map(|step| step.before).collect();
    // White can walk into the shortest game here.
    states.push(setup("reversi").read_position("d3c3b3d2e1d6d7").unwrap());

    let mut engine = Engine::new(Resources::default());
    let reasons = states.into_iter().flat_map(|before| {
        let depth = if squares(&before, None).len() <= 11 { 60 } else { 4 };
        let moves =
            engine.rank(&before, Limits::NONE.depth(depth).all_moves(), Watch::none()).moves;
        let best = moves[0].clone();
        moves.into_iter().skip(1).filter_map(move |played| {
            let reason = before.erased().reason(&played, &best)?;
            Some((Case { before: before.clone(), played, best: best.clone() }, reason))
        })
    });
    check_claims(CLAIMS, reasons);
}
