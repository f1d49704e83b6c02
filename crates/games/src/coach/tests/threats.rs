//! The motifs of Connect Four and Tic-tac-toe, checked by playing them out.

use std::collections::HashSet;

use super::{Audit, Claim, number, seeded_game, setup};
use crate::coach::Motif;
use crate::{Engine, Limits, Move, Piece, RankedMove, Resources, Side, Spot, State, Status, Watch};

struct Case {
    /// The states along the played line and the best, from the one that they share.
    lines: [Vec<State>; 2],
    played: Move,
    scores: [f32; 2],
    /// What any attack plays on the board, in each line.
    shown: [Vec<Move>; 2],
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
        let motifs = Motif::between(before, &ranked[0].line, &ranked[1].line);
        let shown = motifs
            .iter()
            .rfind(|it| it.text().contains("'s move in"))
            .map(|it| it.lines().map(<[Move]>::to_vec))
            .unwrap_or_default();
        Self { lines, played: ranked[0].mv.clone(), scores: ranked.map(|it| it.score), shown }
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

    /// What is said is the attack's name, its first move and the places of its last threats.
    fn is_shown_to_win(&self, line: usize, said: &[&str]) -> bool {
        let moves: Vec<_> = self.shown[line].iter().skip(usize::from(line == PLAYED)).collect();
        let mut state = if line == PLAYED { self.after(PLAYED) } else { self.before() }.clone();
        // The quiet moves of a trap are forced only by what a solver finds.
        let quiet = if said[0].starts_with("a trap") { moves.len() - 1 } else { 0 };
        let is_proven = quiet == 0 || [self.scores[PLAYED] < 0.0, self.scores[BEST] > 0.0][line];
        moves[..quiet].iter().for_each(|mv| state = after(&state, mv));
        let rest: String = moves[quiet..].iter().map(|it| it.as_str()).collect();
        is_proven
            && digits(said[1]) == digits(moves[0].as_str())
            && is_attack(&state, &rest, said[2])
            && (moves.len() > 1)
                == ["a trap", "a run of threats"].iter().any(|it| said[0].starts_with(it))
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
            ("a row that tends", (row % 2 == 1) == (owner == Side::First)),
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
        "{P} allows {}: {O}'s move in {} threats, {}. {B} leaves {O} no such attack.",
        |it, said| {
            it.is_shown_to_win(PLAYED, said)
                && (it.scores[BEST] < 0.0 || !wins_by_force(it.after(BEST), 1))
        },
    ),
    (
        "fork double-threat stacked-threats forcing-run",
        "{P} misses a win by {}. {M}'s move in {} threats, {}.",
        |it, said| it.is_shown_to_win(BEST, said) && it.scores[PLAYED] < it.scores[BEST],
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
        "{P} is out at the side, where a counter builds or blocks only {} of four. {B} takes the best \
         cell on offer, which is in {}.",
        |it, said| {
            let spots = it.lines.each_ref().map(|line| landed(line, 1));
            let counts = spots.map(|spot| fours_through(it.before(), spot));
            let count =
                |(_, next)| fours_through(it.before(), landed(&[it.before().clone(), next], 1));
            counts == [number(said[0]), number(said[1])]
                && successors(it.before()).map(count).filter(|&it| it >= counts[BEST]).count() == 1
                && spots[PLAYED].col.abs_diff(3) >= 2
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
    audit.finish("connect4", 1_500);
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

#[test]
fn in_connect_four_no_principle_stands_in_for_a_forced_line_or_for_what_is_too_deep() {
    let review = |moves| super::review(&super::played("connect4", moves));
    for (moves, number) in [("4453", 3), ("114771", 6)] {
        let review = review(moves);
        let it = review.numbered(number).unwrap();
        assert_eq!((it.theme(), it.verdict_word()), (None, "hard to see"), "{moves}");
        // Nor is the empty board a question.
        assert!(review.to_retry(None).iter().all(|it| ![1, number].contains(&it.number)));
    }
    for (moves, number) in [("35225455423222441466636", 10), ("544434556443352557676636", 9)] {
        let review = review(moves);
        let it = review.numbered(number).unwrap();
        assert!(it.reason().unwrap().contains("allows a trap"), "{:?}", it.reason());
        assert!(review.to_retry(it.side()).iter().any(|it| it.number == number), "{moves}");
    }
    let hint = Engine::new(Resources::default())
        .clues(super::played("connect4", "4453").state(), Watch::none());
    assert!(!hint[0].text.contains("centre"), "{hint:?}");
}
