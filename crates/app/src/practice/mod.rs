//! Practice: the cards that are due, as exercises.

mod sitting;

use itertools::Itertools;
use parlour_games::coach::ReviewedMove;
use parlour_games::{Game, Move, Prose};

pub use self::sitting::{FEATURE, GRADED, cards};
use crate::activity::Context;
use crate::cards::{Card, Subject, Value};
use crate::exercise::{Objection, Outcome, Question, Source, Task, keeping_to, rules};
use crate::puzzles::{self, Puzzle};
use crate::screen::plural;

/// In Reversi, the first four orientations leave the usual start as it is.
const OPENING_ORIENTATIONS: usize = 4;

pub struct Practice {
    cards: Vec<Asked>,
    /// How many more are due.
    more: usize,
    known: usize,
}

struct Asked {
    card: Card,
    task: Task,
    /// For an opening, the whole of it.
    line: Option<Game>,
}

impl Practice {
    /// Each card comes with how often it has been asked, and `all` counts those left out too. One
    /// that can't be read is passed to `damaged`.
    pub fn new(due: Vec<(Card, u32)>, all: usize, damaged: &mut dyn FnMut(&Card)) -> Option<Self> {
        let more = all.saturating_sub(due.len());
        let mut cards = Vec::new();
        for (card, times) in due {
            match ask(&card, times as usize) {
                Some((task, line)) => cards.push(Asked { card, task, line }),
                None => damaged(&card),
            }
        }
        (!cards.is_empty()).then_some(Self { cards, more, known: 0 })
    }
}

/// Never the orientation in which a card was first seen, nor, given a choice, its last one.
fn orientation(times: usize, orientations: usize) -> usize {
    1 + times % (orientations - 1).max(1)
}

fn ask(card: &Card, times: usize) -> Option<(Task, Option<Game>)> {
    let setup = card.setup.clone().with_position(Some(&card.position));
    let start = Game::of(setup).ok()?;
    let turn = orientation(times, start.start().orientations());
    let task = match &card.subject {
        Subject::Line { name, moves, first, given } => {
            return opening(start, name, moves, (*first, *given), times);
        }
        Subject::Puzzle { id } => {
            let task = puzzles::task(&Puzzle::named(card.kind(), id)?, None, String::new(), turn);
            Task { brief: Prose::from("This is a puzzle that you missed. ") + task.brief, ..task }
        }
        Subject::Mistake { origin, played, best } => mistake(&start, origin, [played, best], turn)?,
    };
    Some((task, None))
}

fn mistake(start: &Game, origin: &str, values: [&Value; 2], turn: usize) -> Option<Task> {
    let (was, game) = (start.start(), start.turned(turn));
    let [played, best] = values.map(|value| {
        let line = was.read_moves(&value.line.join(",")).ok()?;
        Some((value.score, value.proof, line.iter().map(|mv| was.turn_move(mv, turn)).collect()))
    });
    let mistake = ReviewedMove::recalled(game.state(), played?, best?)?;
    let side = game.kind().side(mistake.side()).name;
    let turning = if game.state() == was { "" } else { " The board is turned or mirrored." };
    let brief = format!(
        "You went wrong here in {origin}.{turning} You are {side}. Find a good move.{}",
        rules(game.setup())
    );
    Some(Task::new(String::new(), brief, game, Question::Improve(mistake.into())))
}

fn opening(
    mut whole: Game,
    name: &str,
    moves: &[String],
    (is_first, given): (bool, usize),
    times: usize,
) -> Option<(Task, Option<Game>)> {
    let (start, turn) = (whole.start().clone(), orientation(times, OPENING_ORIENTATIONS));
    let turn = if start.turned(turn) == start { turn } else { 0 };
    let moves = start.read_moves(&moves.join(",")).ok()?;
    let moves: Vec<_> = moves.iter().map(|mv| start.turn_move(mv, turn)).collect();
    whole.play_line(moves.clone()).ok()?;
    // The first move decides the orientation, so it is given, with whatever leads to the person's.
    let given = given.max(if is_first { 2 * usize::from(moves.len() > 2) } else { 1 });
    whole.steps().get(given)?;
    let game = whole.after(given);
    let side = game.kind().side(game.state().to_move()).name;
    let so_far = match given {
        0 => String::new(),
        _ => format!(" It has begun {}.", moves[..given].iter().join(" ")),
    };
    let brief = Prose::from(format!("You are {side}. Play this opening: {name}."))
        + Prose::about(&start, so_far);
    let moral = format!("The whole line is {}.", moves.iter().join(" "));
    let moral = Prose::about(&start, if given == 0 { "" } else { &moral });
    let task = Task { moral, ..Task::new(String::new(), brief, game, Question::Follow) };
    Some((task, Some(whole)))
}

impl Source for Practice {
    fn title(&self) -> Vec<String> {
        vec!["Practice".into()]
    }

    fn task(&self, index: usize) -> Option<Task> {
        let Asked { card, task, .. } = self.cards.get(index)?;
        let heading = format!("{}, card {} of {}", card.kind().name, index + 1, self.cards.len());
        Some(Task { heading, place: Some([index + 1, self.cards.len()]), ..task.clone() })
    }

    fn summary(&self) -> String {
        let sequel = match self.more {
            0 => "Each will come back when it is due.".into(),
            more => format!("Practise again for the other {more}."),
        };
        format!("You knew {} of {}. {sequel}", self.known, plural(self.cards.len(), "card"))
    }

    fn record(&mut self, index: usize, outcome: Outcome, cx: &mut Context) {
        self.known += usize::from(outcome == Outcome::Solved);
        if let Some(recall) = outcome.recall() {
            cx.ok(cx.store.rehearse(&self.cards[index].card, recall));
        }
    }

    fn card(&self, index: usize) -> Option<Card> {
        Some(self.cards[index].card.clone())
    }

    fn can_go_back(&self) -> bool {
        false
    }

    fn object(&self, index: usize, _: &Game, _: &Move) -> Objection {
        match self.cards[index].card.subject {
            Subject::Line { .. } => Objection::Explain("This opening goes on another way.".into()),
            _ => Objection::Refute,
        }
    }

    fn accepted(&self, index: usize, game: &Game) -> Vec<Move> {
        let line = self.cards[index].line.as_ref();
        line.and_then(|line| keeping_to(line, game)).unwrap_or_default()
    }

    fn reply(&mut self, index: usize, game: &Game) -> Option<Move> {
        self.accepted(index, game).into_iter().next()
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::{Kind, Setup, Side};

    use super::*;
    use crate::exercise::Exercise;
    use crate::testing::Bench;

    #[test]
    fn an_opening_comes_back_in_another_orientation_and_only_its_own_moves_will_do() {
        let reversi = Kind::named("reversi").unwrap();
        let game = Game::of(Setup::new(reversi)).unwrap();
        let game = game.with_moves("f5 d6 c3 d3 c4").unwrap();
        for (side, times, moves, is_known) in [
            (Side::First, 0, &["c3", "d3"][..], true),
            (Side::First, 1, &["f6", "f5"], true),
            (Side::Second, 2, &["c5", "f5"], true),
            (Side::Second, 2, &["c3", "c5", "f5"], false),
        ] {
            let due = vec![(Card::line("Tiger", &game, side), times)];
            let practice = Practice::new(due, 1, &mut |_| panic!("it can be read")).unwrap();
            let mut bench = Bench::new();
            bench.session.open(Box::new(Exercise::new(practice)));
            moves.iter().for_each(|mv| _ = bench.say(mv));
            assert!(bench.view().verb(crate::screen::Role::Onward).is_some(), "{moves:?}");
            let wait = bench.store.card_counts(reversi).unwrap().wait.unwrap();
            assert_eq!(wait > 300, is_known, "{moves:?}");
        }
    }
}
