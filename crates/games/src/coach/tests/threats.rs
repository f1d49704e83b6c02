//! The motifs of Connect Four and Tic-tac-toe, checked by playing them out.

use std::collections::HashSet;

use super::{Audit, Claim, number, seeded_game, setup};
use crate::{Engine, Limits, Move, Piece, RankedMove, Resources, Side, Spot, State, Status, Watch};

struct Case {
    /// The states along the played line and the best, from the one that they share.
    lines: [Vec<State>; 2],
    played: Move,
    scores: [f32; 2],
}

/// The played line and the best, as indexes.
const PLAYED: usize = 0;
const BEST: usize = 1;

impl Case {
    fn new(before: &State, ranked: [&RankedMove; 2]) -> Self {
        let lines = ranked.map(|ranked| {
            let mut states = vec![before.clone()];
            ranked.line.iter().for_each(|mv| states.push(states.last().unwrap().play(mv).unwrap()));
            states
        });
        Self { lines, played: ranked[0].mv.clone(), scores: ranked.map(|it| it.score) }
    }

    fn before(&self) -> &State {
        &self.lines[PLAYED][0]
    }

    fn after(&self, line: usize) -> &State {
        &self.lines[line][1]
    }

    /// Whether the other side wins at once with a move, after the played one alone.
    fn loses_to(&self, mv: &str) -> bool {
        wins(self.after(PLAYED)).contains(&mv.into()) && wins(self.after(BEST)).is_empty()
    }

    /// Who is to have a threat in a line: the other side in the played one, the mover in the best.
    fn owner(&self, line: usize) -> Side {
        if line == BEST { self.before().to_move() } else { !self.before().to_move() }
    }

    /// Whether the other side forks in the played line, and doesn't win the best.
    fn is_forked(&self, cell: &str, threats: &str) -> bool {
        let other = self.owner(PLAYED);
        let is_fork = |pair: &[State]| {
            let is_played = pair[0].to_move() == other && pair[1].position().ends_with(cell);
            is_played && is_attack(&pair[0], cell, threats)
        };
        self.lines[PLAYED].windows(2).any(is_fork) && self.scores[BEST] >= 0.0
    }

    /// Whether what is told of a threat holds in one line, and fails in the other.
    fn bears_out(&self, line: usize, story: &str) -> bool {
        let (owner, with, without) = (self.owner(line), &self.lines[line], &self.lines[1 - line]);
        let [col, row] = digits(story)[..] else { return false };
        let (spot, under) = (cell(col, row), cell(col, row - 1));
        let has = |states: &[State], spot| states.iter().any(|it| is_threat(it, spot, owner));
        let is_won = |states: &[State]| states.last().unwrap().status() == Status::Won(owner);
        let cornered = &with[with.len().saturating_sub(3)];
        let decides = is_won(with) && !is_won(without) && landed(with, with.len() - 1) == spot;
        let parts = [
            (" builds ", !has(without, spot)),
            ("an odd threat", row % 2 == 1),
            ("an even threat", row % 2 == 0),
            ("a row that suits", (row % 2 == 1) == (owner == Side::First)),
            ("soon", has(&with[..with.len().min(5)], spot)),
            ("stacks two", decides && is_threat(cornered, under, owner)),
            (
                "runs out",
                decides && defences(cornered).is_empty() && landed(with, with.len() - 2) == under,
            ),
        ];
        story.starts_with(self.before().kind().side(owner).name)
            && has(with, spot)
            && parts.into_iter().all(|(words, holds)| holds || !story.contains(words))
    }
}

fn successors(state: &State) -> impl Iterator<Item = (Move, State)> {
    state.moves().map(|mv| (mv.clone(), state.play(&mv).unwrap()))
}

fn after(state: &State, mv: impl ToString) -> State {
    state.play(&state.read_move(&mv.to_string()).unwrap()).unwrap()
}

/// The moves that win at once.
fn wins(state: &State) -> Vec<String> {
    let winning =
        successors(state).filter(|(_, next)| next.status() == Status::Won(state.to_move()));
    winning.map(|(mv, _)| mv.to_string()).collect()
}

/// The moves that don't lose at once.
fn defences(state: &State) -> Vec<(Move, State)> {
    successors(state).filter(|(_, next)| wins(next).is_empty()).collect()
}

/// Whether the side to move wins with at most this many moves that leave one defence, and a fork.
fn wins_by_force(state: &State, threats: usize) -> bool {
    successors(state).filter(|(_, next)| !next.is_over()).any(|(_, next)| {
        match &defences(&next)[..] {
            [] => true,
            [(_, blocked)] => threats > 0 && wins_by_force(blocked, threats - 1),
            _ => false,
        }
    })
}

fn digits(text: &str) -> Vec<usize> {
    text.chars().filter_map(|c| c.to_digit(10)).map(|digit| digit as usize).collect()
}

/// Whether each threat leaves only its block, and the last move loses to one of the places named.
fn is_attack(state: &State, moves: &str, places: &str) -> bool {
    let (mut state, moves) = (state.clone(), digits(moves));
    for pair in moves.chunks_exact(2) {
        let threatened = after(&state, pair[0]);
        assert!(defences(&threatened).iter().all(|(mv, _)| number(mv.as_str()) == pair[1]));
        state = after(&threatened, pair[1]);
    }
    let forked = after(&state, moves[moves.len() - 1]);
    let is_named = |win: &String| places.contains(win.as_str());
    !forked.is_over() && successors(&forked).all(|(_, next)| wins(&next).iter().any(is_named))
}

fn cell(column: usize, row: usize) -> Spot {
    Spot { row: 6 - row, col: column - 1 }
}

/// The cell that is filled by the last of so many moves.
fn landed(states: &[State], moves: usize) -> Spot {
    let (before, after) = (states[moves - 1].view(), states[moves].view());
    after.cells().find(|&(spot, it)| before.cell(spot).unwrap().piece != it.piece).unwrap().0
}

/// The lines of four cells that hold no counter of `!side`: the empty cells of each, and all four.
fn open_fours(state: &State, side: Side) -> Vec<(Vec<Spot>, Vec<Spot>)> {
    let (view, mut fours) = (state.view(), Vec::new());
    for (first, _) in view.cells() {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let along = |step: isize| Spot {
                row: first.row + (down * step) as usize,
                col: first.col.wrapping_add_signed(right * step),
            };
            let four: Vec<_> = (0..4).map(along).collect();
            let piece = |spot: &Spot| view.cell(*spot).map(|cell| cell.piece);
            if four.iter().all(|it| piece(it).is_some_and(|it| it != Some(Piece::Of(!side)))) {
                fours.push((
                    four.iter().copied().filter(|it| piece(it) == Some(None)).collect(),
                    four,
                ));
            }
        }
    }
    fours
}

fn fours_through(state: &State, spot: Spot) -> usize {
    let fours = Side::BOTH.into_iter().flat_map(|side| open_fours(state, side));
    fours.map(|(_, four)| four).filter(|four| four.contains(&spot)).collect::<HashSet<_>>().len()
}

fn is_threat(state: &State, spot: Spot, side: Side) -> bool {
    open_fours(state, side).iter().any(|(empty, _)| *empty == [spot])
}

const CLAIMS: &[Claim<Case>] = &[
    (
        "stopping-a-fork",
        "{P} lets {O} prepare a fork in cell {}, which threatens {}. {B} stops it.",
        |it, said| it.is_forked(said[0], said[1]),
    ),
    (
        "first-moves",
        "{P} is a losing answer to {}: {O} can force a fork. Only {} the draw.",
        |it, said| {
            let first = number(&it.before().position());
            let holding =
                it.before().moves().filter(|mv| !wins_by_force(&after(it.before(), mv), 3));
            let holding: Vec<_> = holding.map(|mv| number(mv.as_str())).collect();
            let told = match (said[0], said[1]) {
                ("the centre", "a corner holds") if first == 5 => vec![1, 3, 7, 9],
                ("a corner", "the centre holds") if [1, 3, 7, 9].contains(&first) => vec![5],
                (_, cells) => digits(cells),
            };
            holding == told && !holding.contains(&number(it.played.as_str()))
        },
    ),
    ("win-and-block", "{P} misses a win at once. {B} completes a line.", |it, _| {
        let won = Status::Won(it.before().to_move());
        it.after(BEST).status() == won && it.after(PLAYED).status() != won
    }),
    (
        "win-and-block",
        "{P} doesn't block {O}, who wins at once in {} {}. {B} blocks it.",
        |it, said| it.loses_to(said[1]) && it.after(BEST).position().ends_with(said[1]),
    ),
    (
        "stopping-a-fork double-threat stacked-threats forcing-run",
        "{P} allows {}: {} threatens to win {}. {B} leaves {O} no such attack.",
        |it, said| {
            let after_best = it.after(BEST);
            is_attack(it.after(PLAYED), said[1], said[2])
                && (said[0] == "a run of threats") == said[1].contains("forces")
                && (it.scores[BEST] < 0.0 || !wins_by_force(after_best, 1))
        },
    ),
    (
        "fork double-threat stacked-threats forcing-run",
        "{P} misses a win by {}. {B} wins by force: it {}threatens to win {}.",
        |it, said| {
            let first = it.after(BEST).position().pop().unwrap();
            is_attack(it.before(), &format!("{first} {}", said[1]), said[2])
                && it.scores[PLAYED] < it.scores[BEST]
        },
    ),
    // The rest need gravity.
    (
        "under-a-threat",
        "{P} lets {O} win at once on top of it. {B} gives {O} no such win.",
        |it, _| it.loses_to(it.played.as_str()),
    ),
    (
        "under-a-threat",
        "{P} wastes {M}'s threat in the cell above: {O} can now block it. {B} keeps that threat \
         waiting.",
        |it, _| {
            let Spot { row, col } = landed(&it.lines[PLAYED], 1);
            let (above, mover) = (Spot { row: row - 1, col }, it.before().to_move());
            is_threat(it.before(), above, mover) && is_threat(it.after(BEST), above, mover)
        },
    ),
    (
        "odd-and-even safe-moves stacked-threats",
        "After {p}, {}. In the line after {b}, {O} {}.",
        |it, said| it.bears_out(PLAYED, said[0]),
    ),
    ("odd-and-even safe-moves stacked-threats", "{P} misses {}. After {b}, {}.", |it, said| {
        it.bears_out(BEST, said[1])
    }),
    (
        "centre",
        "{P} is off centre: its cell is in {}. {B} is more central, and its cell is in {}.",
        |it, said| {
            let spots = it.lines.each_ref().map(|line| landed(line, 1));
            let counts = spots.map(|spot| fours_through(it.before(), spot));
            counts == [number(said[0]), number(said[1])]
                && counts[0] < counts[1]
                && spots[BEST].col.abs_diff(3) < spots[PLAYED].col.abs_diff(3)
        },
    ),
    (
        "centre",
        "{P} leaves {O} a cell that both sides want, in {} open fours. {B} takes that cell before \
         {O} does.",
        |it, said| {
            let wanted = landed(&it.lines[BEST], 1);
            landed(&it.lines[PLAYED], 2) == wanted
                && landed(&it.lines[BEST], 2) != landed(&it.lines[PLAYED], 1)
                && fours_through(it.before(), wanted) == number(said[0])
        },
    ),
    (
        "centre",
        "{P} gives up room: {}, {M} has {} to {O}'s {}. {B} would make that {} to {}.",
        |it, said| {
            let moves = if said[0] == "after it" { 1 } else { 1 + number(said[0]) };
            let count = |line: usize, side| open_fours(&it.lines[line][moves], side).len();
            let counts = [PLAYED, BEST]
                .map(|line| [BEST, PLAYED].map(|of| count(line, it.owner(of))))
                .concat();
            counts == said[1..].iter().map(|it| number(it)).collect::<Vec<_>>()
                && counts[2] + counts[1] > counts[0] + counts[3]
        },
    ),
];

/// Checks each move that is worse than the best, and returns how many of them have no motif.
fn check_moves(
    audit: &mut Audit<'_, Case>,
    engine: &mut Engine,
    state: &State,
    limits: Limits,
) -> usize {
    let moves = engine.rank(state, limits.all_moves(), Watch::none()).moves;
    let worse = moves.iter().filter(|it| it.score < moves[0].score);
    let is_unexplained = |played: &&RankedMove| {
        let case = Case::new(state, [played, &moves[0]]);
        audit.check(state, [&played.line, &moves[0].line], &case) == 0
    };
    worse.filter(is_unexplained).count()
}

#[test]
fn every_claim_in_connect_four_is_true() {
    let (mut audit, mut engine) = (Audit::new(&CLAIMS[2..]), Engine::new(Resources::default()));
    for seed in 0..40 {
        for step in seeded_game(&setup("connect4"), 1 + (seed % 4) as u8, seed).steps() {
            check_moves(&mut audit, &mut engine, &step.before, Limits::NONE.nodes(20_000));
        }
    }
    audit.finish("connect4", 2_000);
}

#[test]
fn every_mistake_in_tictactoe_has_a_true_motif() {
    let (mut audit, mut engine) = (Audit::new(&CLAIMS[..6]), Engine::new(Resources::default()));
    let (mut states, mut seen) = (vec![setup("tictactoe").start(0).unwrap()], HashSet::new());
    while let Some(state) = states.pop() {
        if seen.insert(state.describe()) {
            let unexplained = check_moves(&mut audit, &mut engine, &state, Limits::NONE);
            assert_eq!(unexplained, 0, "{}", state.position());
            states.extend(successors(&state).map(|(_, next)| next));
        }
    }
    assert_eq!(seen.len(), 5478);
    audit.finish("tictactoe", 7_000);
}
