//! Reviews as files.

use crate::support::{Home, assert_in_order, games};

const GAME: &str = "[Event \"<i>Club</i>\"]\n[Date \"2024.05.01\"]\n\
    [Black \"O'Neil <script>\"]\n[White \"Lévy\"]\n1. f5 f6 2. c4 f4 3. e6 b4 4. g6 f7 5. e8 g8 \
    6. g5 h5\n";

#[test]
fn an_annotated_game_converts_back_to_its_main_line_with_its_names() {
    let plain = games(&["convert", "-", "--to", "json"], GAME).json();
    for (format, notes) in [
        ("pgn", &["accuracy was", "{[%eval ", "?", "Best was", "\n("][..]),
        ("sgf", &["accuracy was", "V[", "BM[", "Best was", "\n(;"]),
        ("ggf", &["B[F5/", "W[F6/"]),
    ] {
        let text = games(&["review", "-", "--to", format], GAME).ok();
        assert_in_order(&text, notes);
        // SGF has its own form of date.
        let text = text.replace("2024-05-01", "2024.05.01");
        assert_eq!(games(&["convert", "-", "--to", "json"], &text).json(), plain, "{text}");
    }
}

#[test]
fn the_page_is_whole_in_itself_and_its_names_stay_text() {
    let page = games(&["review", "-", "--to", "html"], GAME).ok();
    let parts =
        ["O&#39;Neil &lt;script&gt; v Lévy", "&lt;i&gt;Club", "class=\"graph\"", "ring played"];
    assert_in_order(&page, &parts);
    for outside in ["<script", "<i>", "://", "src=", "url(", "<link"] {
        assert!(!page.contains(outside), "{outside}");
    }
    let error = games(&["review", "-", "--to", "html"], "f5d6\nf5f6\n").fails(2);
    assert!(error.contains("pick one with --game N"), "{error}");
}

#[test]
fn the_other_games_have_pgn_and_a_page_and_say_that_they_have_no_more() {
    for (game, line) in [("nim", "3 4 5 --misere: 0 1, 1 4"), ("tictactoe", "5219734")] {
        let home = Home::new();
        let review = |format| home.run(&["review", game, "-", "--to", format], line);
        let file = home.file("game.pgn", review("pgn").ok());
        let moves = |run: crate::support::Run| run.json()[0]["moves"].clone();
        assert_eq!(
            moves(home.run(&["review", &file, "--json"], "")),
            moves(home.run(&["review", game, "-", "--json"], line))
        );
        assert_in_order(&review("html").ok(), &["class=\"graph\"", "id=\"move-", "class=\"board"]);
        assert!(review("sgf").fails(2).contains("SGF has no way to write"));
    }
}

#[test]
fn an_annotated_game_still_says_which_moves_were_imposed() {
    for format in ["pgn", "sgf"] {
        let text = games(&["review", "-", "--to", format], format!("[Imposed \"3\"]\n{GAME}")).ok();
        assert_eq!(games(&["convert", "-", "--to", "json"], text).json()[0]["imposed"], 3);
    }
}

#[test]
fn a_stated_result_is_shown_at_the_end_of_its_game_and_stays_if_that_is_played_on() {
    let home = Home::new();
    let file = home.file("resigned.pgn", "[Result \"W+R\"]\n1. f5 d6");
    let shown =
        |more: &str| home.run(&[], format!("a\nopen {file}\nend\n{more}export\ncopy\n")).ok();
    let result = "[Result \"0-1\"]\n[Termination \"resignation\"]";
    assert_in_order(&shown(""), &["White won by resignation", result]);
    assert!(shown("c3\n").contains(result));
}

#[test]
fn a_winner_who_is_not_the_board_s_comes_through_every_format() {
    let pgn = format!("[Result \"24-40\"]\n{}", crate::console::WIPE_OUT);
    for format in ["pgn", "sgf", "ggf"] {
        let text = games(&["review", "-", "--to", format], &pgn).ok();
        assert!(games(&["review", "-", "--list"], text).ok().contains("White won"), "{format}");
    }
}

#[test]
fn a_study_is_named_and_asked_about_before_it_is_deleted() {
    let home = Home::new();
    home.run(&[], "a\n4\nname Corners\nquit\n").ok();
    for (answer, is_kept) in [("delete", true), ("n", true), ("Y", false)] {
        let said = home.run(&[], format!("a\ndelete\ndelete 5\n{answer}\n")).ok();
        assert!(said.contains("To delete a study, type delete and its number."), "{said}");
        assert!(said.contains("Delete the study \"Corners\" for good? (y/n)"), "{said}");
        assert_eq!(home.run(&[], "a\n").ok().contains("Corners"), is_kept, "{answer}");
    }
}
