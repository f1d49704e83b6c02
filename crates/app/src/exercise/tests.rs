//! Each kind of question, in Nim, where every verdict is easy to check by hand.

use std::sync::{Arc, Mutex};

use parlour_games::{Game, Kind, Move, Player, Setup};

use super::*;
use crate::activity::Message;
use crate::screen::{Block, Role};
use crate::testing::Bench;

/// The same task again and again.
struct Endless {
    task: Task,

    heard: Arc<Mutex<Vec<(usize, Outcome)>>>,
}

impl Source for Endless {
    fn title(&self) -> Vec<String> {
        Vec::new()
    }

    fn task(&self, index: usize) -> Option<Task> {
        Some(Task { heading: index.to_string(), ..self.task.clone() })
    }

    fn summary(&self) -> String {
        String::new()
    }

    fn record(&mut self, index: usize, outcome: Outcome, _: &mut Context) {
        self.heard.lock().unwrap().push((index, outcome));
    }

    fn accepted(&self, _: usize, game: &Game) -> Vec<Move> {
        game.state().read_move("2 1").into_iter().collect()
    }

    fn reply(&mut self, _: usize, game: &Game) -> Option<Move> {
        game.state().read_move("1 1").ok()
    }
}

fn nim() -> Game {
    let setup = Setup::new(Kind::named("nim").unwrap());
    parlour_formats::read_game(&setup, "1 2 4", [Player::Human; 2], 0).unwrap()
}

fn problem(line: &str, is_played_out: bool) -> Question {
    let line = nim().state().read_moves(line).unwrap();
    Question::Solve(Problem { answers: line[..1].into(), line, is_played_out, goal: Goal::Win })
}

fn open(question: Question) -> (Bench, impl Fn() -> Vec<(usize, Outcome)>) {
    let task = Task { idea: "Pair.".into(), ..Task::new("".into(), "", nim(), question) };
    let (mut bench, heard) = (Bench::new(), Arc::new(Mutex::new(Vec::new())));
    bench.session.open(Box::new(Exercise::new(Endless { task, heard: heard.clone() })));
    (bench, move || heard.lock().unwrap().clone())
}

fn said(bench: &mut Bench) -> String {
    let remark = |it: &Message| match it {
        Message::Remark(_, heading, text) => format!("{heading} {text}"),
        other => format!("{other:?}"),
    };
    bench.session.news().iter().map(remark).collect()
}

fn position(bench: &mut Bench) -> String {
    bench.view().board.unwrap().game.state().position()
}

#[test]
fn each_outcome_is_heard_once() {
    let (mut bench, heard) = open(problem("2 1", false));
    bench.say("2 1").say("next").say("hint").say("2 1").say("next");
    bench.say("0 1").say("1 1").say("2 1").say("next").say("answer").say("next").say("skip");
    bench.say("back").say("2 1");
    let outcomes =
        [Outcome::Solved, Outcome::Helped, Outcome::Failed, Outcome::Failed, Outcome::Skipped];
    assert_eq!(heard(), outcomes.into_iter().enumerate().collect::<Vec<_>>());
}

#[test]
fn a_known_answer_is_judged_before_any_search_and_then_refuted() {
    let (mut bench, _) = open(problem("2 1", false));
    bench.session.obey(Command::Move(nim().state().read_move("2 4").unwrap()));
    assert_eq!(said(&mut bench), "Not that one. ");
    let why = said(bench.wait(0));
    assert!(why.contains("That is a loss") && !why.contains("Best was"), "{why}");
}

#[test]
fn a_later_move_may_leave_the_line_if_it_keeps_the_goal() {
    // Both sides take one pin, and leave 0 2 3.
    let (mut bench, heard) = open(problem("2 1, 0 1, 2 1", false));
    assert_eq!(position(bench.say("2 1")), "0 2 3");
    assert!(said(bench.say("1 1")).starts_with("Not that one."));
    assert!(said(bench.say("2 1")).starts_with("Correct!"));
    assert_eq!(heard(), [(0, Outcome::Failed)]);

    let (mut bench, heard) = open(problem("2 1", true));
    while let Some(state) = bench.view().state_to_move_in().cloned() {
        let sum = |mv: &Move| {
            let rows = state.play(mv).unwrap().position();
            rows.split(' ').fold(0, |sum, row| sum ^ row.parse::<u32>().unwrap())
        };
        bench.say(state.moves().find(|mv| sum(mv) == 0).unwrap().as_str());
    }
    assert_eq!((position(&mut bench), heard()), ("0 0 0".into(), vec![(0, Outcome::Solved)]));
}

#[test]
fn a_hint_goes_from_the_idea_to_the_move() {
    let (mut bench, _) = open(problem("2 1", false));
    let hints = [(); 3].map(|()| said(bench.say("hint")));
    assert_eq!(hints[0], "Hint 1 of 3: Pair.");
    assert!(hints[1].contains("row 2") && hints[2].contains("1 pin from row 2"), "{hints:?}");
}

#[test]
fn a_source_can_give_the_moves_one_by_one() {
    let (mut bench, heard) = open(Question::Follow);
    assert_eq!(position(bench.say("2 1").say("2 1")), "1 0 2");
    assert_eq!(heard(), []);
    assert!(said(bench.say("2 1")).starts_with("Correct!"));
    assert_eq!(heard(), [(0, Outcome::Solved)]);
}

#[test]
fn a_page_waits_to_be_read_and_has_no_outcome() {
    let (mut bench, heard) = open(Question::None);
    let view = bench.say("answer").view();
    assert!(
        view.verb(Role::Onward).is_some()
            && !view.prompt.is_empty()
            && view.state_to_move_in().is_none()
    );
    assert_eq!(bench.say("next").view().layout().body[0], Block::heading("1", ""));
    assert_eq!(heard(), []);
}

#[test]
fn the_board_plays_a_refutation_and_shows_a_reply_after_the_move_that_it_answers() {
    let (mut bench, _) = open(problem("2 1, 0 1, 2 1", false));
    let demo = |bench: &Bench| -> Vec<String> {
        let steps = serde_json::json!(bench.view().board)["demo"]["steps"].clone();
        steps
            .as_array()
            .into_iter()
            .flatten()
            .map(|it| it["name"].as_str().unwrap().into())
            .collect()
    };
    assert_eq!(demo(bench.say("2 4"))[..2], ["4 pins from row 2", "1 pin from row 1"]);
    assert_eq!(demo(bench.say("hint")), [""; 0]);
    assert_eq!(demo(bench.say("2 1")), ["1 pin from row 2", "1 pin from row 0"]);
}
