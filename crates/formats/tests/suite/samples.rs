//! A study of each version that has been released. No sample may ever change.

use std::time::Duration;

use parlour_formats::Format;
use parlour_formats::own::read_study;
use parlour_games::{Extra, ROOT};

#[test]
fn a_study_of_the_first_version_opens_whole() {
    let (study, is_tried) = read_study(include_bytes!("samples/study-v1.json")).unwrap();
    assert!(!is_tried);
    assert_eq!(
        Format::Pgn.write(&study).unwrap(),
        "[Event \"Club night\"]\n[Date \"2026.12.25\"]\n[Black \"Ann\"]\n[White \"Zoë\"]\n\
         [Result \"0-64\"]\n\n{Black resigned.}\n1. f5 d6! {[%eval -0.5] The usual reply.}\n\
         (1... f6 2. e6)\n2. c3\n0-64"
    );
}

#[test]
fn a_study_of_the_second_version_opens_whole() {
    let (study, is_tried) = read_study(include_bytes!("samples/study-v2.json")).unwrap();
    let extra = |name: &str, value: &str| [Extra { name: name.into(), value: value.into() }];
    assert!(is_tried);
    assert_eq!(study.result(), "White won by resignation, 3 - 3");
    assert_eq!(study.control, "5+2".parse().ok());
    assert_eq!(study.tags.title.as_deref(), Some("Why did she resign?"));
    assert_eq!(study.tags.extras, extra("Round", "3"));

    let tree = study.tree();
    let after = |at, mv| tree.child(at, mv).unwrap();
    let f5 = after(ROOT, "f5");
    let (d6, f6) = (after(f5, "d6"), after(f5, "f6"));
    assert_eq!(tree.main_line().collect::<Vec<_>>(), [f5, d6]);
    assert!(tree.is_side_line(f6) && tree.is_side_line(after(d6, "c3")));
    assert_eq!(tree.note(f5).time, Some(Duration::from_millis(2500)));
    assert_eq!((tree.note(d6).mark, &*tree.note(d6).comment), ("!", "The usual reply."));
    assert_eq!(tree.note(after(d6, "c3")).extras, extra("TR", "c3"));
}

#[test]
fn commands_in_a_comment_of_the_first_version_are_read() {
    let study = include_str!("samples/study-v1.json");
    let study = study.replace("The usual reply.", "[%clk 0:14:58] [%emt 0:00:03] good");
    let (study, _) = read_study(study.as_bytes()).unwrap();
    let note = study.tree().note(study.tree().main_line().nth(1).unwrap());
    assert_eq!((note.mark, note.value, &*note.comment), ("!", Some(-0.5), "good"));
    assert_eq!(note.time, Some(Duration::from_secs(3)));
    assert_eq!(note.extras, [Extra { name: "clk".into(), value: "0:14:58".into() }]);
}
