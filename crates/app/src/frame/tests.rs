//! The page's types, and what a frame says of a board and of words.

use std::collections::BTreeMap;
use std::{env, fs};

use serde_json::{Value, json};
use ts_rs::{Config, TS, TypeVisitor};

use super::{Frame, Input, Remote};
use crate::activity::Link;
use crate::testing::Bench;

/// Each type that is reached, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            // The comments are about the Rust, and are read there.
            let declaration = T::decl(&config);
            let code =
                declaration.lines().filter(|it| !it.starts_with("/**") && !it.starts_with(" *"));
            self.0.insert(T::ident(&config), code.collect::<String>() + "\n");
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_page_has_the_types_of_the_frames() {
    const HOW: &str = "UPDATE_TYPES=1 cargo test -p parlour-app frame";
    let mut all = Declarations::default();
    all.visit::<Frame>();
    all.visit::<Input>();
    let types: String = all.0.into_values().collect();
    let wanted = format!("// Made from crates/app/src/frame by: {HOW}\n\n{types}");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../page/frame.d.ts");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(path, &wanted).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap().lines().eq(wanted.lines()), "run {HOW}");
}

/// The frame after these actions on Reversi's analysis board.
fn analysed(actions: &[Value]) -> Value {
    let Bench { session, store, .. } = Bench::new();
    let mut remote = Remote::new(session, store, "tab".into(), None);
    remote.session.go(Link::to(["explorer"]));
    for action in actions {
        remote.obey(Input::read(&json!({"act": [remote.session.visit(), action]}).to_string()));
    }
    json!(remote.frame(None))
}

#[test]
fn a_board_says_what_changed() {
    let board = &analysed(&[json!({"move": "f5"})])["board"];
    let changed = json!([board["placed"], board["flipped"], board["removed"]]);
    assert_eq!(changed, json!([["4,5"], ["4,4"], []]));
}

#[test]
fn a_square_is_pointed_at_but_a_comment_is_one_plain_span() {
    let comment = json!({"do": ["comment", "a1 is bad"]});
    let frame = analysed(&[comment, json!({"move": "f5"}), json!({"do": ["back", ""]})]);
    let spans = |block: usize| &frame["screen"]["words"][block]["of"][1][0]["spans"];
    assert_eq!(*spans(1), json!([["Next: ", null], ["f5", [4, 5]], [".", null]]));
    assert_eq!(*spans(2), json!([["a1 is bad", null]]));
}
