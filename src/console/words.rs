//! The words that work at every prompt of every game.

use parlour_games::Level;

pub const HELP: &str = "\
These words work at every prompt:
  help      show this list
  rules     show the rules
  hint      ask the computer for advice
  board     show the board again
  describe  say the position in words
  undo      take back the last move that a person made
  redo      take back an undo
  level N   set the computer's level, 0 to 10, or hand it the other side
  menu      leave the game (it is saved)
  quit      leave the program";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Help,
    Rules,
    Hint,
    Board,
    Describe,
    Undo,
    Redo,
    Level(Level),
    Menu,
    Quit,
}

impl Word {
    /// The word that a line is, if it is one, or what is wrong with its level.
    pub fn read(line: &str) -> Result<Option<Self>, String> {
        let line = line.to_lowercase();
        Ok(Some(match line.as_str() {
            "help" | "?" => Self::Help,
            "rules" => Self::Rules,
            "hint" => Self::Hint,
            "board" => Self::Board,
            "describe" | "position" => Self::Describe,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "menu" => Self::Menu,
            "quit" | "q" | "exit" => Self::Quit,
            "level" => return Err("Type level and a number from 0 to 10, such as level 3.".into()),
            other => match other.strip_prefix("level") {
                Some(level) => Self::Level(level.trim().parse().map_err(|it| format!("{it}."))?),
                None => return Ok(None),
            },
        }))
    }
}
