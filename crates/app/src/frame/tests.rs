//! The page's types, and what a frame says of a board and of words.

use std::collections::BTreeMap;
use std::{env, fs};

use parlour_games::{Game, Kind, Prose};
use serde_json::{Value, json};
use ts_rs::{Config, TS, TypeVisitor};

use super::{Frame, Input, Remote};
use crate::activity::Link;
use crate::screen::line::paragraphs;
use crate::testing::Bench;

const HOW: &str = "UPDATE_TYPES=1 cargo test -p parlour-app frame";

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
    let mut all = Declarations::default();
    all.visit::<Frame>();
    all.visit::<Input>();
    let types: String = all.0.into_values().collect();
    is_up_to_date(
        "page/frame.d.ts",
        format!("// Made from crates/app/src/frame by: {HOW}\n\n{types}"),
    );
}

#[test]
fn the_site_has_a_newcomers_menu() {
    let Bench { session, .. } = Bench::new();
    let menu = Remote::new(session, String::new(), None).frame(None);
    is_up_to_date("site/menu.json", format!("{}\n", json!(menu)));
}

fn is_up_to_date(file: &str, wanted: String) {
    let path = format!("{}/../../{file}", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &wanted).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap().lines().eq(wanted.lines()), "run {HOW}");
}

/// The frame after these actions on Reversi's analysis board.
fn analysed(actions: &[Value]) -> Value {
    let Bench { session, .. } = Bench::new();
    let mut remote = Remote::new(session, "tab".into(), None);
    remote.session.go(Link::to(["explorer"]));
    for action in actions {
        remote.obey(Input::read(&json!({"act": [remote.session.visit(), action]}).to_string()));
    }
    json!(remote.frame(None))
}

#[test]
fn a_board_says_what_changed() {
    let board = &analysed(&[json!({"move": "f5"})])["board"];
    assert_eq!(json!([board["last"], board["flipped"]]), json!([["4,5"], ["4,4"]]));
}

#[test]
fn a_line_in_a_sentence_has_each_of_its_positions() {
    let game = Game::usual(Kind::named("tictactoe").unwrap(), 0);
    let moves = game.state().read_moves("5 1").unwrap();
    let prose =
        Prose::about(game.state(), "Cell 3, ") + Prose::line(game.state(), &moves, 1, "O 1");
    let spans = &json!(paragraphs(&prose))[0]["spans"];
    assert_eq!(spans[0], json!(["Cell 3", {"kind": "place", "row": 0, "column": 2}]));
    let last = json!({"name": "1", "side": 1, "at": "0,0", "rows": ["b..", ".a.", "..."]});
    assert_eq!((&spans[2][1]["line"]["steps"][1], &spans[2][1]["made"]), (&last, &json!(1)));
}

#[test]
fn the_tree_has_side_lines_marks_and_comments_and_a_comment_is_replaced() {
    let (back, moves) =
        (json!({"do": ["back", ""]}), ["f5", "d6", "c3", "f6"].map(|it| json!({"move": it})));
    let [first, second] = ["Sharp", "Solid"].map(|it| json!({"do": ["rewrite", it]}));
    let mark = json!({"do": ["mark", "?!"]});
    let actions =
        [&moves[..3], &[back.clone(), back], &moves[3..], &[first, second, mark]].concat();
    let tree = &analysed(&actions)["screen"]["tree"];
    let twig =
        |it: &Value| ["name", "mark", "comment"].map(|part| it[part].as_str().unwrap()).concat();
    let run = |it: &Value| {
        json!([it["depth"], it["twigs"].as_array().unwrap().iter().map(twig).collect::<Value>()])
    };
    let runs: Value = tree["runs"].as_array().unwrap().iter().map(run).collect();
    assert_eq!(runs, json!([[0, ["", "f5", "d6"]], [1, ["f6?!Solid"]], [0, ["c3"]]]));

    let last = &tree["runs"][2]["twigs"][0]["id"];
    let jumped = analysed(&[&actions[..], &[json!({"jump": last}), json!({"jump": 99})]].concat());
    assert_eq!(
        (&jumped["screen"]["tree"]["current"], &jumped["board"]["last"]),
        (last, &json!(["2,2"]))
    );
}
