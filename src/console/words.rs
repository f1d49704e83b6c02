//! What the console says for itself, at every prompt.

use parlour_app::screen::{Argument, Board, Role, Screen, View};
use parlour_games::quote;

use super::page;

/// A typed line as a complaint about it begins.
pub fn typed(line: &str) -> String {
    if line.is_empty() { "An empty line".into() } else { quote(line) }
}

/// How to type a move, and every word that works in this view.
pub fn help(view: &View) -> String {
    let mut words = vec![("help".to_owned(), "show this list")];
    if view.board.as_ref().is_some_and(|board| !board.is_picture) {
        words.push(("rules".into(), "show the rules"));
        words.push(("board".into(), "show the board again"));
        words.push(("describe".into(), "say the position in words"));
    }
    words.extend(view.offers.iter().map(|offer| {
        let word = match (offer.verb.id, offer.verb.argument) {
            (word, Argument::None) if offer.role == Role::AboutChoice => format!("{word} [N]"),
            (word, Argument::None) => word.into(),
            (word, Argument::Optional(name)) => format!("{word} [{name}]"),
            (word, Argument::Needed(name)) => format!("{word} {name}"),
        };
        (word, offer.verb.help)
    }));
    let back = if view.is_play() { "leave this, and go back (a game is saved)" } else { "go back" };
    words.push(("menu".into(), back));
    words.push(("quit".into(), "leave the program"));

    let width = words.iter().map(|(word, _)| word.len()).max().unwrap_or(0);
    let is_in_play = |it: &&Board| view.is_play() && !it.game.state().is_over();
    let board = view.board.as_ref().filter(|it| it.mover.is_some() || is_in_play(it));
    let how = board.map(|it| it.game.kind().move_help);
    let lines = words.iter().map(|(word, help)| format!("  {word:width$}  {help}"));
    let opening = how.into_iter().chain(["These words work here:"]).map(String::from);
    // The board and the menu that follow will leave only the end of this in a small window.
    let has_menu = view.is_play() && board.is_some_and(|it| it.game.state().menu().is_some());
    let recap = how.filter(|_| has_menu).map(|how| {
        let words: Vec<_> = words.iter().map(|it| it.0.as_str()).collect();
        page::wrap(&format!("\nIn short: {}.\n{how}", words.join(", ")))
    });
    opening.chain(lines).chain(recap).collect::<Vec<_>>().join("\n")
}

/// The position in words, for someone who can't see the board.
pub fn describe(view: &View, board: &Board) -> String {
    let (game, state) = (&board.game, board.game.state());
    let last = game.steps().last().map(|step| step.announce(game.voices()));
    let last = last.map(|last| format!("Last move: {last}\n")).unwrap_or_default();
    let turn = match state.is_over() || matches!(view.screen, Screen::Play { ending: Some(_), .. })
    {
        false => format!("{} is to move.", state.kind().side(state.to_move()).name),
        true => "The game is over.".into(),
    };
    format!("{last}{}\n{turn}", state.describe())
}
