//! A study's whole tree, laid out to be read.

use parlour_games::{Id, ROOT, Token};

use super::Analysis;
use crate::screen::{Outline, Run, Tone, Twig, clip};

/// How many moves are shown together. The part changes by half of that, so it seldom has to.
const MOST: usize = 600;
const LONGEST_COMMENT: usize = 400;

pub fn of(analysis: &Analysis) -> Outline {
    let (tree, current) = (analysis.study.tree(), analysis.study.at());
    // Each move with its depth, and whether a line begins or goes on again with it.
    let (mut moves, mut depth, mut before) = (vec![(ROOT, 0, true)], 0, Token::Move(ROOT));
    for token in tree.interleaved() {
        match token {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            // A line that goes on after the end of the game repeats the last move.
            Token::Move(id) if before == Token::Open && !tree.is_side_line(id) => continue,
            Token::Move(id) => moves.push((id, depth, !matches!(before, Token::Move(_)))),
        }
        before = token;
    }
    let place = moves.iter().position(|it| it.0 == current).unwrap_or(0);
    let first = place.saturating_sub(MOST / 4) / (MOST / 2) * (MOST / 2);
    let mut runs: Vec<Run> = Vec::new();
    for &(id, depth, begins) in moves.iter().skip(first).take(MOST) {
        match runs.last_mut().filter(|_| !begins) {
            Some(run) => run.twigs.push(twig(analysis, id)),
            None => runs.push(Run { depth, twigs: vec![twig(analysis, id)] }),
        }
    }
    Outline { runs, current, is_whole: first == 0 && moves.len() <= MOST }
}

fn twig(analysis: &Analysis, id: Id) -> Twig {
    let (tree, is_current) = (analysis.study.tree(), id == analysis.study.at());
    let note = tree.note(id);
    Twig {
        id,
        number: tree.number(id),
        side: tree.side(id).index(),
        name: analysis.name(id),
        mark: note.mark,
        tone: Tone::of(note.grade()),
        comment: if is_current {
            note.comment.clone()
        } else {
            clip(&note.comment, LONGEST_COMMENT)
        },
    }
}
