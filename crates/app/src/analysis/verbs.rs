//! What can be done on the analysis board. The board itself has the arrows and half the letters.

use crate::screen::Argument::{Needed, Optional};
use crate::screen::{Key, Role, Verb};

pub const BACK: Verb =
    Verb::new(&["back", "previous"], "go a move back").key('[').label("step").role(Role::StepBack);
pub const NEXT: Verb =
    Verb::new(&["next"], "go a move on").key(']').label("step").role(Role::StepOn);
pub const START: Verb = Verb::new(&["start"], "go to the start").on(Key::Home).role(Role::ToStart);
pub const END: Verb =
    Verb::new(&["end"], "go to the end of this line").on(Key::End).role(Role::ToEnd);
pub const GO: Verb =
    Verb::new(&["go"], "go to that move of this line").key('#').label("go to").takes(Needed("N"));
pub const OTHER: Verb =
    Verb::new(&["other"], "go to the next line at the last fork").key('/').label("other line");
pub const LINES: Verb = Verb::new(&["lines"], "list all the lines").key('i');
pub const COMMENT: Verb = Verb::new(&["comment"], "add to this move's comment; - alone erases it")
    .key('+')
    .label("add to comment")
    .takes(Needed("TEXT"));
pub const REWRITE: Verb =
    Verb::new(&["rewrite"], "write this move's comment, in place of any that it has")
        .key('n')
        .label("comment")
        .takes(Needed("TEXT"))
        .role(Role::Common);
pub const MARK: Verb =
    Verb::new(&["mark"], "give this move a mark, or the next: ! ? !! ?? !? ?! none")
        .key('!')
        .takes(Optional("MARK"))
        .among(&["!", "?", "!!", "??", "!?", "?!", "none"]);
pub const NAME: Verb = Verb::new(&["name"], "name the study").key('"').takes(Needed("TEXT"));
pub const PROMOTE: Verb =
    Verb::new(&["promote"], "make this line the main line").key('m').label("make main");
pub const DELETE: Verb = Verb::new(&["delete"], "drop this move and all that follows it")
    .key('-')
    .asks("Drop this move and all that follows it?");
pub const UNDO: Verb =
    Verb::new(&["undo"], "take back the last new move or other change").key('u').role(Role::Common);
pub const SAVE: Verb = Verb::new(&["save"], "keep the study; a comment does that too").key('s');
pub const TURN: Verb = Verb::new(&["turn"], "turn the board to its next orientation").key('t');
pub const EDIT: Verb =
    Verb::new(&["edit"], "set up a position, beginning with this one").key('z').label("set up");
pub const REVIEW: Verb =
    Verb::new(&["review"], "grade the moves of this line").key('w').role(Role::Common);
pub const PLAY: Verb =
    Verb::new(&["play"], "play the computer from here").key('p').label("play on");
pub const DRILL: Verb = Verb::new(&["drill"], "rehearse the line as far as here").key('r');
pub const RETURN: Verb = Verb::new(&["return"], "go back to the review")
    .key('<')
    .label("to the review")
    .role(Role::Primary);
pub const REPERTOIRE: Verb =
    Verb::new(&["repertoire"], "rehearse all these lines as your repertoire").key('&');
pub const PLAYERS: Verb = Verb::new(
    &["players"],
    "name the two players, the first and then the second, with a v between them",
)
.key(';')
.takes(Needed("NAMES"));
pub const SHELVE: Verb = Verb::new(&["library"], "add the main line to the library, as a game")
    .key('^')
    .label("add to library");
