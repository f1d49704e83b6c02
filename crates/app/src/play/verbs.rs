//! What can be asked for during a game.

use crate::screen::{Argument, Role, Verb};

pub const LEVELS: &[&str] = &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

pub const UNDO: Verb =
    Verb::new(&["undo"], "take back the last move that a person made").key('u').role(Role::Common);
pub const REDO: Verb = Verb::new(&["redo"], "take back an undo").key('r');
pub const LEVEL: Verb =
    Verb::new(&["level"], "set the computer's level, 0 to 10, or hand it the other side")
        .key('o')
        .takes(Argument::Needed("N"))
        .among(LEVELS);
pub const HARDER: Verb = Verb::new(&["harder"], "raise the computer's level by one").key('+');
pub const EASIER: Verb = Verb::new(&["easier"], "lower the computer's level by one").key('-');
pub const SWAP: Verb = Verb::new(&["swap"], "let the players change sides").key('s');
pub const PAUSE: Verb =
    Verb::new(&["pause"], "hold a game between two computers, or let it go on").key('p');
pub const RESIGN: Verb =
    Verb::new(&["resign"], "give the game up").key('!').asks("Give the game up?");
pub const REVIEW: Verb =
    Verb::new(&["review"], "see where the game went wrong, and retry your mistakes")
        .key('w')
        .role(Role::Common);
pub const NEW: Verb = Verb::new(&["new"], "start another game with the same players").key('n');
pub const NEXT: Verb =
    Verb::new(&["next"], "start a game against the level that suits your rating").key('>');
pub const COACH: Verb =
    Verb::new(&["coach"], "have the coach stop you before a mistake, or leave off").key('t');
pub const KEEP: Verb =
    Verb::new(&["keep"], "make the move that the coach stopped").key('y').role(Role::Common);
