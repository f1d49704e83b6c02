//! The lessons are whole and true, and can be followed.

use std::collections::BTreeSet;

use parlour_games::coach::Theme;
use parlour_games::{Engine, Limits, Move, Proof, RankedMove, Resources, State, Watch};

use super::lesson::{Aim, Page, Quiz};
use super::*;
use crate::exercise::Goal;
use crate::testing::Bench;

/// The two searches that check an exercise which is too far from the end to be proven.
const DEPTHS: [u32; 2] = [8, 12];
/// At each, the answers must be this close to the best move, and the rest this far from it.
const CLOSE: f32 = 2.0;
const CLEAR: f32 = 3.0;

fn lessons() -> impl Iterator<Item = &'static Lesson> {
    GAMES.iter().flat_map(|game| Lesson::course(game))
}

fn game(id: &str) -> &'static Kind {
    Kind::named(id).unwrap()
}

#[test]
fn every_theme_has_a_lesson_and_every_lesson_a_page_and_three_exercises() {
    for game in GAMES {
        for &theme in Theme::of(game) {
            assert!(Lesson::of_theme(game, theme).is_some(), "{}: {}", game.id, theme.id());
        }
    }
    for lesson in lessons() {
        assert!(lesson.pages[0].quiz.is_none() && lesson.quizzes().count() >= 3, "{}", lesson.id);
        for name in [lesson.id, &lesson.title.to_uppercase(), &lesson.number().to_string()] {
            assert_eq!(Lesson::named(lesson.game, name).map(|it| it.id), Some(lesson.id));
        }
    }
}

/// The moves that reach an aim. An estimate must leave no doubt about any move.
fn reaching(aim: Aim, state: &State, engine: &mut Engine) -> Result<Vec<Move>, String> {
    let mut rank = |limits: Limits| engine.rank(state, limits.all_moves(), Watch::none()).moves;
    let keep = |ranked: Vec<RankedMove>, least: f32| -> Vec<Move> {
        state
            .moves()
            .filter(|mv| ranked.iter().any(|it| it.mv == *mv && it.score >= least))
            .collect()
    };
    let flips = |mv: &Move| state.effect(mv).unwrap().flipped.len();
    match aim {
        Aim::Flip(disks) => Ok(state.moves().filter(|mv| flips(mv) >= disks).collect()),
        Aim::ForcePass => {
            Ok(state.moves().filter(|it| state.play(it).unwrap().must_pass()).collect())
        }
        Aim::Reach(Goal::Best) => {
            let [first, rest @ ..] = DEPTHS.map(|depth| {
                let ranked = rank(Limits::NONE.depth(depth));
                let best = ranked[0].score;
                [keep(ranked.clone(), best - CLOSE), keep(ranked, best - CLEAR)]
            });
            let is_clear = rest.iter().chain([&first]).flatten().all(|it| *it == first[0]);
            if is_clear { Ok(first[0].clone()) } else { Err(format!("{first:?}, then {rest:?}")) }
        }
        Aim::Reach(goal) => {
            let ranked = rank(Limits::NONE.outcome_only());
            assert!(ranked.iter().all(|it| it.proof > Proof::Estimate));
            assert!(goal == Goal::Win || ranked[0].score <= 0.0, "{} is a win", state.position());
            Ok(keep(ranked, if goal == Goal::Win { 0.5 } else { 0.0 }))
        }
    }
}

/// Whether a later move keeps an aim. It need not be the only one that does.
fn keeps(aim: Aim, state: &State, mv: &Move, engine: &mut Engine) -> bool {
    if aim.is_exact() {
        return reaching(aim, state, engine).is_ok_and(|it| it.contains(mv));
    }
    let ranked = engine.rank(state, Limits::NONE.depth(DEPTHS[1]).all_moves(), Watch::none()).moves;
    ranked.iter().any(|it| it.mv == *mv && it.score >= ranked[0].score - CLOSE)
}

/// What is untrue of an exercise, if anything is.
fn fault(page: &Page, quiz: &Quiz, engine: &mut Engine) -> Option<String> {
    let set = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<BTreeSet<_>>();
    let mut state = page.game().state().clone();
    match reaching(quiz.aim, &state, engine) {
        Ok(moves) if set(&moves) == set(&quiz.answers) => {}
        other => return Some(format!("the answers are {other:?}")),
    }
    let side = state.to_move();
    for (mv, number) in quiz.line.iter().zip(0..) {
        let is_own_choice = number > 0 && state.to_move() == side && !mv.is_pass();
        if is_own_choice && !keeps(quiz.aim, &state, mv, engine) {
            return Some(format!("{mv} in the line doesn't keep the goal"));
        }
        state = state.play(mv).unwrap();
    }
    None
}

#[test]
fn the_answers_of_every_exercise_reach_its_goal_and_no_other_move_does() {
    let mut faults = Vec::new();
    for lesson in lessons() {
        for ((page, quiz), number) in lesson.quizzes().zip(1..) {
            // A proof may lean on a book, but an estimate is to be a search's own.
            let usual = Resources::default();
            let resources = if quiz.aim.is_exact() { usual } else { usual.without_book() };
            let fault = fault(page, quiz, &mut Engine::new(resources));
            faults.extend(fault.map(|it| format!("{}, exercise {number}: {it}", lesson.command())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

const SAMPLE: &str = "title: T\ngist: G\n[exercise]\nposition: 1 2\nsay: One\n  two.\nrow:  3\n\
                      goal: win\nanswers: 1 1\nhint: H\nthen: M\n";

#[test]
fn a_false_answer_is_caught() {
    for (answers, is_false) in [("1 1", false), ("1 2", true), ("1 1, 0 1", true)] {
        let text = SAMPLE.replace("answers: 1 1", &format!("answers: {answers}"));
        let lesson = file::read("nim", "01-sample", &text).unwrap();
        let (page, quiz) = lesson.quizzes().next().unwrap();
        assert_eq!(&*page.text, "One two.\n  3");
        assert_eq!(fault(page, quiz, &mut Engine::new(Resources::default())).is_some(), is_false);
    }
}

#[test]
fn a_slip_in_a_file_is_named() {
    for (was, is, error) in [
        ("hint: H", "hint: H\nhunt: H", "line 3: the field \"hunt\" is unknown"),
        ("hint: H", "", "\"hint\" is missing"),
        ("hint: H", "hint H", "line 10 is neither"),
        ("goal: win", "goal: flip it", "\"flip it\" is not a goal"),
        ("goal: win", "goal: win\nmarks: 7", "\"7\" is not on the board"),
        ("goal: win", "goal: win\nline: 0 1", "begins with no answer"),
        ("goal: win", "goal: win\nif 1 1: No.", "1 1 is an answer"),
        ("[exercise]", "[quiz]", "\"[quiz]\" is neither"),
    ] {
        let found = file::read("nim", "01-sample", &SAMPLE.replace(was, is)).unwrap_err();
        assert!(format!("{found:#}").contains(error), "{found:#}");
    }
}

/// Answers the exercises of a lesson, and stops at its closing page.
fn follow(bench: &mut Bench, lesson: &Lesson) {
    for page in &lesson.pages {
        if let Some(quiz) = &page.quiz {
            bench.say(quiz.line.first().unwrap_or(&quiz.answers[0]).as_str());
        }
        while let Some(state) = bench.view().state_to_move_in() {
            let steps = bench.view().board.unwrap().game.steps().len() - page.game().steps().len();
            let best =
                || Engine::new(Resources::default()).rank(state, Limits::NONE, Watch::none());
            let known = page.quiz.as_ref().unwrap().line.get(steps).cloned();
            bench.say(known.unwrap_or_else(|| best().moves[0].mv.clone()).as_str());
        }
        bench.say("next");
    }
}

#[test]
fn each_course_can_be_followed_to_its_end_and_is_remembered() {
    for game in GAMES {
        let mut bench = Bench::new();
        bench.session.open(Box::new(Contents::new(game)));
        bench.say("next");
        for lesson in Lesson::course(game) {
            assert_eq!(bench.store.lessons().unwrap().next(game), Some(lesson));
            follow(&mut bench, lesson);
            let words = format!("{:?}", bench.view().layout().body);
            assert!(words.contains("You have finished this lesson."), "{words}");
            bench.say("next");
        }
        assert_eq!(bench.store.lessons().unwrap().next(game), None);
        assert_eq!(bench.view().title[1], "Course");
    }
}

#[test]
fn a_lesson_is_finished_only_by_making_its_moves() {
    let lesson = Lesson::named(game("nim"), "nim-sum").unwrap();
    for makes_them in [false, true] {
        let mut bench = Bench::new();
        bench.session.open(Box::new(Class::open(lesson, Origin::Link)));
        for page in &lesson.pages {
            if let Some(quiz) = &page.quiz {
                assert!(!bench.say("answer").view().board.unwrap().marks.is_empty());
                if makes_them {
                    bench.say(quiz.answers[0].as_str());
                }
            }
            bench.say("skip");
        }
        assert_eq!(bench.store.lessons().unwrap().has(lesson), makes_them);
        assert!(bench.say("next").session.view().is_none());
    }
}

#[test]
fn the_course_of_nim_ends_with_a_game_that_is_won_against_the_best_level() {
    let last = Lesson::course(game("nim")).pop().unwrap();
    assert!(last.quizzes().all(|(_, quiz)| quiz.is_played_out && quiz.line.is_empty()));
}

#[test]
fn the_next_lesson_follows_the_last_finished_and_then_fills_the_gaps() {
    let (nim, course) = (game("nim"), Lesson::course(game("nim")));
    let next = |done: &[usize]| {
        Finished(done.iter().map(|&it| course[it - 1]).collect()).next(nim).unwrap().number()
    };
    assert_eq!([&[][..], &[3], &[4, 3], &[1, course.len()]].map(next), [1, 4, 5, 2]);
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_what_was_answered_counts() {
    let (mut bench, address) = (crate::testing::Bench::new(), "/learn/nim/nim-sum");
    assert!(serde_json::json!(bench.go(address).view().board)["groups"].is_array());
    bench.say("next").say("next").say("2 1").back();
    assert_eq!(bench.go(address).screen()["heading"], "The nim-sum (4 of 5)");
    assert!(!bench.view().board.unwrap().shows_groups, "they would give the answer away");
    bench.say("skip").say("1 4").back();
    assert_eq!(bench.go(address).screen()["heading"], "The nim-sum (4 of 5)");
    bench.say("0 2").back();
    assert_eq!(bench.store.lessons().unwrap().0.len(), 1);
    assert_eq!(bench.go(address).screen()["heading"], "The nim-sum (1 of 5)");
}
