//! What the screen says of its keys.

use super::Play;
use crate::tui::screens::Key;
use crate::tui::screens::review::Review;

pub fn keys(play: &Play) -> Vec<Key> {
    let (is_over, is_thinking) = (play.game.state().is_over(), play.thinking.is_some());
    let (has_person, can_move) = (play.has_person(), play.has_person() && !is_over);
    let mut keys = vec![
        Key::POINT.shown_if(can_move),
        Key::new(
            "Enter",
            "play",
            "make the move under the cursor, or one typed as the list writes it",
        )
        .shown_if(can_move && !is_thinking),
        Key::new("Space", "hurry", "cut the computer's thinking short").shown_if(is_thinking),
        Key::new("u", "undo", "take back your last move, and the reply").shown_if(has_person),
        Key::new("r", "redo", "take back an undo").shown_if(can_move),
        Key::new("i", "hint", "ask for the best move, and why").shown_if(can_move),
        Key::new("v", "values", "show or hide the value of every legal move").shown_if(!is_over),
        Key::new("x", "export", "copy these moves, or write them to a file")
            .shown_if(is_over || play.is_side_line()),
    ];
    if play.is_side_line() {
        keys.push(Key::new("Esc", "back to the game", "drop the side line"));
    } else {
        keys.extend([
            Key::new("w", "review", "see where the game went wrong, and retry your mistakes")
                .shown_if(Review::suits(&play.game)),
            Key::new("p", "pause", "hold a game between two computers, and let it go on")
                .shown_if(!has_person && !is_over),
            Key::new("+", "harder", "raise the computer's level, or hand it the other side")
                .shown_if(!is_over),
            Key::new("-", "easier", "lower the computer's level").shown_if(!is_over),
            Key::new("s", "swap", "let the players change sides").shown_if(!is_over),
            Key::new("n", "new", "start another game with the same players"),
            Key::new("Esc", "back", "put a hint away, or leave the game, which is saved"),
        ]);
    }
    keys.extend([Key::HELP, Key::QUIT]);
    keys
}
