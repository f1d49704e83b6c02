//! The library, the explorer and drills, from the command line.

use serde_json::{Value, json};

use crate::support::{Home, Run, assert_in_order, json_lines};

const GAMES: &str = r#"[Event "Club 100%"]
[Date "2019.03.01"]
[Black "Lévy O'Hara"]
[White "Ann"]
[Result "40-24"]
1. f5 d6 2. c3 d3 3. c4 f4

[Event "Open"]
[Date "2021"]
[Black "Ann"]
[White "LEVY Bo"]
[Result "20-44"]
1. c4 e3 2. f5 e6 3. f6 g6

[Black "Cy"]
1. f5 f6
"#;

fn library() -> Home {
    let home = Home::new();
    let file = home.file("in/games.pgn", GAMES);
    assert_eq!(home.run(&["library", "add", &file], "").ok(), "Added 3 games.\n");
    home
}

fn ids(home: &Home, search: &[&str]) -> Vec<Value> {
    let games = home.run(&[&["library", "list", "--json"], search].concat(), "").json();
    games.iter().map(|game| game["id"].clone()).collect()
}

fn remove(home: &Home, args: &[&str]) -> Run {
    home.run(&[&["library", "remove"], args].concat(), "")
}

fn add(home: &Home, games: &str) -> String {
    home.run(&["library", "add", "-"], games).ok()
}

fn restore(home: &Home) -> String {
    home.run(&["library", "restore"], "").ok()
}

/// A short game in PGN, with tags such as `Black=Ann|Date=2020`.
fn tagged(tags: &str) -> String {
    let tags = tags.split('|').filter_map(|tag| tag.split_once('='));
    let tags: String = tags.map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
    tags + "1. f5 d6 2. c3 d3 3. c4 f4 4. c5 b3 5. c2\n\n"
}

#[test]
fn a_game_is_kept_once_whatever_its_format_and_a_bad_one_is_named() {
    let home = library();
    for format in ["ggf", "sgf", "json", "csv"] {
        let text = home.run(&["convert", "-", "--to", format], GAMES).ok();
        home.file(&format!("in/more/games.{format}"), text);
    }
    home.file("in/z.txt", "f5d6c3d3a1\nf5f4\n");
    let run = home.run(&["library", "add", home.path().join("in").to_str().unwrap()], "");
    assert_eq!(run.stdout, "Added 1 game. 15 were there already.\n");
    assert_in_order(&run.fails(1), &["z.txt", "game 1", "a1 flips nothing"]);

    let listed = home.run(&["library", "list", "--json"], "").ok();
    let convert = |text: &str| home.run(&["convert", "-", "--to", "json"], text).ok();
    assert_eq!(json_lines(&convert(&listed))[..3], json_lines(&convert(GAMES)));
}

#[test]
fn a_search_finds_the_same_games_in_the_library_and_in_a_file() {
    let home = library();
    for (search, wanted) in [
        (&["--player", "levy"][..], &[1, 2][..]),
        (&["--player", "lévy", "--as", "white"], &[2]),
        (&["--player", "'"], &[1]),
        (&["--event", "%"], &[1]),
        (&["--year", "2020-2022"], &[2]),
        (&["--opening", "diag"], &[3]),
        (&["--opening", "perpendicular"], &[1, 2]),
        (&["--player", "ann", "--year", "2019"], &[1]),
    ] {
        assert_eq!(ids(&home, search), wanted, "{search:?}");
        let listed =
            home.run(&[&["review", "-", "--list", "--json"], search].concat(), GAMES).json();
        assert_eq!(listed.iter().map(|it| it["game"].clone()).collect::<Vec<_>>(), wanted);
    }
    assert!(ids(&home, &["--player", "' OR 1=1 --"]).is_empty());
}

#[test]
fn the_explorer_counts_over_transpositions_in_the_orientation_that_was_asked_about() {
    let home = library();
    let explore =
        |more: &[&str]| home.run(&[&["explore", "--json"], more].concat(), "").json().remove(0);
    let tiger = explore(&["--moves", "e6f4c3c4d3"]);
    let moves = tiger["moves"].as_array().unwrap();
    let played = moves.iter().filter(|it| it["games"] != 0);
    let played: Value =
        played.map(|it| json!([it["move"], it["black_wins"], it["white_wins"]])).collect();
    assert_eq!((&tiger["games"], played), (&json!(2), json!([["d6", 1, 0], ["c2", 0, 1]])));
    assert_eq!(explore(&["--player", "cy"])["games"], 1);
    assert_eq!(explore(&[])["moves"][0]["games"], 3);

    assert_eq!(remove(&home, &["--player", "levy", "--yes"]).ok(), "Removed 2 games.\n");
    let book_only = explore(&["--moves", "f5d6"]);
    assert!(book_only["games"] == 0 && book_only["moves"][0]["score"].is_number());
    assert!(home.run(&["library", "remove", "3", "1"], "").fails(1).contains("no game 1"));
    assert!(home.run(&["library", "remove"], "").fails(2).contains("--all"));
    assert_eq!(ids(&home, &[]), [3]);
}

#[test]
fn tournament_counts_are_built_in_and_kept_apart_from_the_library_s() {
    let home = Home::new();
    let explore = |moves| home.run(&["explore", "--json", "--moves", moves], "").json().remove(0);
    for moves in ["", "f5", "f5f6e6", "f5d6c3"] {
        let found = explore(moves);
        let each = found["moves"].as_array().unwrap().iter();
        let sum: u64 = each.map(|it| it["tournament_games"].as_u64().unwrap()).sum();
        assert!(found["games"] == 0 && sum > 1000 && found["tournaments"]["games"] == sum);
    }
    assert_eq!(explore("f5d6c3")["tournaments"], explore("d3c5f6")["tournaments"]);
    assert_eq!(explore("d3c3b3b2b1")["tournaments"]["games"], 0);
    assert_in_order(&home.run(&["explore"], "").ok(), &["In tournaments", "French Othello"]);
    assert!(home.run(&["explore", "--year", "1990"], "").ok().contains("all tournament games"));
}

#[test]
fn your_own_games_can_be_explored() {
    let home = Home::new();
    home.run(&["reversi", "--second", "human"], "d3\nc5\nquit\n").ok();
    let own = home.run(&["explore", "--mine", "--moves", "f5", "--json"], "").json().remove(0);
    assert_eq!((&own["games"], &own["moves"][0]["move"]), (&json!(1), &json!("d6")));
}

#[test]
fn a_slip_in_a_drill_is_shown_with_its_cost_and_makes_a_card() {
    let home = Home::new();
    let text = home.run(&["drill", "tiger", "--seed", "1"], "f5\nc7\nquit\n").ok();
    assert_in_order(
        &text,
        &["The line is f5 d6 c3 d3 c4", "Not that one. By the book, c7 costs about"],
    );
    let store = rusqlite::Connection::open(home.path().join("parlour.sqlite")).unwrap();
    assert_eq!(store.query_row("SELECT count(*) FROM cards", [], |row| row.get(0)), Ok(1));
    assert!(home.run(&["drill", "buff"], "").fails(2).contains("Hokuriku Buffalo"));
}

#[test]
fn a_year_after_the_name_of_an_event_makes_no_other_game() {
    let with_year = GAMES.replace("\"Open\"", "\"Open - 2021\"");
    for texts in [[GAMES, &with_year], [&with_year, GAMES]] {
        let home = Home::new();
        let said = texts.map(|text| home.run(&["library", "add", "-"], text).ok());
        assert_eq!(said[1], "Added 0 games. 3 were there already.\n");
        let other = GAMES.replace("\"Open\"", "\"Open - 2020\"");
        assert!(home.run(&["library", "add", "-"], other).ok().starts_with("Added 1 game."));
    }
}

#[test]
fn the_openings_are_listed_as_the_explorer_names_them() {
    let home = Home::new();
    let openings = home.run(&["drill", "--list", "--json"], "").json();
    let tiger = openings.iter().find(|it| it["opening"] == "Tiger").unwrap();
    let args = ["explore", "--json", "--moves", tiger["moves"].as_str().unwrap()];
    assert_eq!(home.run(&args, "").json()[0]["opening"], "Tiger");
}

#[test]
fn imposed_moves_are_not_counted_as_anybody_s_choice() {
    let home = Home::new();
    home.run(&["library", "add", "-"], "[Imposed \"2\"]\n1. f5 d6 2. c3").ok();
    home.run(&["reversi", "--second", "human", "--moves", "f5d6"], "c3\nquit\n").ok();
    for (moves, games) in [("", 0), ("f5", 0), ("f5d6", 1), ("f5d6c3", 1)] {
        for whose in [&[][..], &["--mine"]] {
            let args = [&["explore", "--json", "--moves", moves], whose].concat();
            assert_eq!(home.run(&args, "").json()[0]["games"], games, "{args:?}");
        }
    }
}

#[test]
fn the_explorer_says_when_it_mixes_a_player_s_moves_with_their_opponents() {
    let home = library();
    let mixes = |more: &[&str]| {
        home.run(&[&["explore", "--player", "ann"], more].concat(), "").ok().contains("opponents'")
    };
    assert!(mixes(&[]) && !mixes(&["--as", "black"]));
}

#[test]
fn a_game_of_wthor_is_kept_once_whichever_of_its_names_come_first() {
    let header = [20, 26, 1, 1, 1, 0, 0, 0, 0, 0, 0xea, 7, 8, 0, 22, 0];
    let game = [&[0, 0, 0, 0, 0, 0, 40, 40, 56, 64, 33][..], &[0; 57]].concat();
    let names = [&[0; 16][..], b"Ann", &[0; 23]].concat();
    for order in [["", "JOU", "JOU TRN"], ["JOU TRN", "", "TRN"], ["TRN", "JOU", "JOU TRN"]] {
        let home = Home::new();
        for (folder, beside) in order.into_iter().enumerate() {
            for kind in beside.split_whitespace() {
                home.file(&format!("{folder}/WTHOR.{kind}"), &names);
            }
            let file = home.file(&format!("{folder}/games.wtb"), [&header[..], &game].concat());
            let warning = home.run(&["library", "add", &file], "").stderr;
            assert_eq!(warning.contains("without names"), beside != "JOU TRN");
        }
        assert_eq!(ids(&home, &[]), [1]);
        assert_eq!(ids(&home, &["--player", "ann", "--event", "ann"]), [1]);
    }
}

#[test]
fn a_review_gives_the_result_that_the_record_states() {
    let home = Home::new();
    let result = "Black won by the record, 40 - 24 (the board has 5 - 5)";
    assert!(home.run(&["review", "-", "--list"], GAMES).ok().contains(result));
    assert!(home.run(&["review", "-", "--game", "1"], GAMES).ok().contains(result));
}

#[test]
fn a_result_that_names_only_the_winner_is_listed_with_no_disks() {
    let home = Home::new();
    add(&home, &tagged("Result=1-0"));
    let list = home.run(&["library", "list"], "").ok();
    assert!(list.contains(" 1-0") && !list.contains("64"), "{list}");
}

#[test]
fn a_copy_fills_in_the_imposed_moves_of_an_event_that_only_mentions_xot() {
    let home = Home::new();
    add(&home, &tagged("Event=Oslo XOT"));
    add(&home, &tagged("Event=Oslo XOT|Imposed=2"));
    assert_eq!(home.run(&["library", "list", "--json"], "").json()[0]["imposed"], 2);
}

#[test]
fn games_that_differ_in_any_tag_are_both_kept_once() {
    for pair in [
        ["Date=1/12/2024", "Date=11/2/2024"],
        ["Result=40-24", "Result=24-40"],
        ["Result=40-24", "Result=44-20"],
        ["Round=1", "Round=5"],
        ["Date=2024|Result=40-24", "Date=2024|Result=24-40|Black=Ann|White=Bo"],
        ["Date=2024|Black=Ann", "Date=2024|White=Bo"],
        ["Black=Ann Alee", "Black=Anna Lee"],
        ["Black=Edax", "Black=Edax++"],
        ["Event=Match 1.12", "Event=Match 11.2"],
    ] {
        let (home, [one, other]) = (Home::new(), pair.map(tagged));
        assert_eq!([add(&home, &one), add(&home, &other)], ["Added 1 game.\n"; 2], "{pair:?}");
        assert_eq!(add(&home, &(other + &one)), "Added 0 games. 2 were there already.\n");
    }
}

#[test]
fn a_game_that_is_only_spelt_differently_is_kept_once_and_overrules_nothing() {
    for pair in [
        ["Date=2024.01.12", "Date=20240112"],
        ["Date=2024.??.??", "Date=2024"],
        ["Event=U.S. Open|Black=O'Hara, Zoé", "Event=us open|Black=OHara Zoe"],
        ["Event=Oslo XOT|Imposed=0", "Event=Oslo XOT"],
        ["Event=Oslo (XOT)|Imposed=0", "Event=Oslo (XOT)"],
    ] {
        let (home, [one, other]) = (Home::new(), pair.map(tagged));
        add(&home, &one);
        let listed = || home.run(&["library", "list", "--json"], "").ok();
        let before = listed();
        assert_eq!(add(&home, &other), "Added 0 games. 1 was there already.\n", "{pair:?}");
        assert_eq!(listed(), before);
    }
}

#[test]
fn the_games_of_each_version_s_library_are_known_and_can_be_removed_and_restored() {
    let samples: [&[u8]; 2] =
        [include_bytes!("data/store-v1.sqlite"), include_bytes!("data/store-v2.sqlite")];
    for (sample, earlier) in samples.into_iter().zip(["nothing to restore", "Restored 1 game"]) {
        let home = Home::new();
        home.file("parlour.sqlite", sample);
        let listed = home.run(&["library", "list", "--json"], "").ok();
        assert_eq!(add(&home, &listed), "Added 0 games. 1 was there already.\n");
        remove(&home, &["1"]).ok();
        restore(&home);
        assert_eq!(home.run(&["library", "list", "--json"], "").ok(), listed);
        assert!(restore(&home).contains(earlier));
    }
}

#[test]
fn a_search_names_what_it_would_remove_and_spares_namesakes() {
    let home = Home::new();
    let games = ["Black=Li Wei", "White=LI WEI|Date=2020", "Black=Tan Li Wei|Date=2021|Event=Cup"];
    add(&home, &games.map(tagged).concat());
    for (search, named) in [
        (&["--player", "wei"][..], &["LI WEI (1 game)", "Li Wei (1 game)", "Tan Li Wei (1 game)"]),
        (&["--all"], &["Tan Li Wei", "Cup (1 game)", "3 games"]),
    ] {
        let error = remove(&home, search).fails(1);
        assert_in_order(&error, named);
        assert!(error.contains("--yes"));
    }
    for (year, removed) in [("2021", 0), ("2020-2021", 1), ("2020-2021", 0)] {
        let said = remove(&home, &["--player", "li wei", "--year", year, "--yes"]).ok();
        assert_in_order(&said, &[&format!("Removed {removed}"), "Left alone", "Tan Li Wei"]);
    }
    for _ in 0..2 {
        remove(&home, &["--player", "Li Wei", "--yes"]).ok();
        assert_eq!(ids(&home, &[]), [3]);
    }
}

#[test]
fn removals_are_undone_in_turn_and_games_added_meanwhile_are_neither_lost_nor_doubled() {
    let home = library();
    let state = || ["library list", "explore"].map(|it| it.split(' ').chain(["--json"]).collect());
    let state = || state().map(|args: Vec<_>| home.run(&args, "").ok());
    let before = state();
    remove(&home, &["2", "--yes"]).ok();
    remove(&home, &["--all", "--yes"]).ok();
    assert_eq!(remove(&home, &["--player", "nobody"]).ok(), "Removed 0 games.\n");
    assert_eq!([restore(&home), restore(&home)], ["Restored 2 games.\n", "Restored 1 game.\n"]);
    assert_eq!((state(), restore(&home)), (before, "There is nothing to restore.\n".into()));

    remove(&home, &["--all", "--yes"]).ok();
    add(&home, "[Black \"Cy\"]\n1. f5 f6");
    let said = restore(&home);
    assert_in_order(
        &said,
        &["Restored 2 games", "1 game had to take a new", "1 game had been added"],
    );
    assert_eq!([ids(&home, &["--player", "cy"]), ids(&home, &["--year", "2021"])], [[1], [2]]);
    assert_eq!(home.run(&["explore", "--json"], "").json()[0]["games"], 3);
}

#[test]
fn a_named_game_and_a_nameless_twin_that_came_together_are_both_restored() {
    let home = Home::new();
    let games = ["Date=2020|Black=Ann|White=Bo", "Date=2020"].map(tagged).concat();
    assert_eq!(add(&home, &games), "Added 2 games.\n");
    remove(&home, &["2"]).ok();
    assert_eq!(restore(&home), "Restored 1 game.\n");
}

#[test]
fn a_folder_s_games_are_read_whatever_their_names_and_what_is_skipped_is_counted() {
    let home = Home::new();
    home.file("in/licence-cup-2024.pgn", GAMES);
    for other in ["LICENCE", "README.txt", "board.png", ".hidden"] {
        home.file(&format!("in/{other}"), "Not a game");
    }
    let said = home.run(&["library", "add", home.path().join("in").to_str().unwrap()], "").ok();
    assert_in_order(&said, &["Added 3 games", "Skipped 4 files", "LICENCE", "board.png"]);
}
