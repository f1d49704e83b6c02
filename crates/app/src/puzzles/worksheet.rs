//! A page of puzzles to print, with their answers on another.

use itertools::Itertools;
use parlour_games::coach::Theme;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::{Puzzle, task};
use crate::exercise::{Goal, rules};
use crate::paper;
use crate::screen::escape;

/// So many fit one page.
pub const USUAL_COUNT: usize = 6;

/// So many of these puzzles, of which there is at least one, at random and the easiest first.
pub fn worksheet(puzzles: &[Puzzle], theme: Option<Theme>, count: usize, seed: u64) -> String {
    let mut chosen = puzzles.iter().sample(&mut StdRng::seed_from_u64(seed), count);
    chosen.sort_by_key(|it| it.rating);
    let on = theme.map(|it| format!(": {}", it.name())).unwrap_or_default();
    let title = format!("{} puzzles{on}", chosen[0].game.name);
    let questions: String =
        chosen.iter().zip(1..).map(|(it, number)| question(it, number)).collect();
    let answers: String = chosen.iter().map(|it| answer(it, theme)).collect();
    let body = format!(
        "<h1>{title}</h1>\n<div class=\"blanks\">{}{}</div>\n<div class=\"puzzles\">\n{questions}</div>\n\
         <section class=\"answers\">\n<h1>Answers</h1>\n<ol>\n{answers}</ol>\n</section>\n",
        paper::blank("Name", ""),
        paper::blank("Date", ""),
    );
    paper::page(&title, &body)
}

fn question(puzzle: &Puzzle, number: usize) -> String {
    let game = puzzle.start();
    let (state, goal) = (
        game.state(),
        match puzzle.goal {
            Goal::Win => "Which move wins?",
            Goal::Draw => "Which move holds the draw?",
            Goal::Best => "Which move is best?",
        },
    );
    let side = puzzle.game.side(state.to_move()).name;
    format!(
        "<section>\n<p><b>{number}.</b> {side}{} to move. {goal}{}</p>\n{}\n</section>\n",
        paper::hue(state),
        escape(&rules(game.setup())),
        paper::board(state, |_| None),
    )
}

fn answer(puzzle: &Puzzle, theme: Option<Theme>) -> String {
    let (start, [line, _]) = (puzzle.start(), puzzle.lines());
    let sequel = match line[1..]
        .iter()
        .take(2 * puzzle.turns - 2)
        .map(|it| start.state().name(it))
        .join(", ")
    {
        moves if moves.is_empty() => moves,
        moves => format!(" Play goes on with {moves}."),
    };
    let (mv, why) = (start.state().name(&line[0]), task(puzzle, theme, String::new(), 0).moral);
    format!(
        "<li>The answer is <b>{mv}</b>.{sequel} {} (Puzzle {}, rated {}.)</li>\n",
        escape(&why),
        puzzle.id,
        puzzle.rating
    )
}
