//! One line of the form.

use crossterm::event::KeyCode;
use parlour_games::{GameOption, Level, Player};

use crate::tui::input::{Input, direction};

/// Far more than a game with its headers and comments.
const LONGEST_TEXT: usize = 65_536;

pub struct Field {
    pub label: &'static str,
    pub help: String,
    /// The name of the game's option that it sets, if it does.
    pub option: Option<&'static str>,
    /// What to show in place of an empty text.
    pub placeholder: &'static str,
    pub value: Value,
}

pub enum Value {
    Player(Player),
    Switch(bool),
    Text(String),
}

impl Field {
    pub fn player(label: &'static str, player: Player) -> Self {
        let help =
            "A person, or the computer: from level 0, which plays at random, to 10, its best";
        Self {
            label,
            help: help.into(),
            option: None,
            placeholder: "",
            value: Value::Player(player),
        }
    }

    pub fn option(option: &GameOption) -> Self {
        Self {
            label: option.label,
            help: format!(
                "{}{}",
                option.help,
                option
                    .value_name
                    .map(|it| format!(". Type {it}, or leave it empty"))
                    .unwrap_or_default()
            ),
            option: Some(option.name),
            placeholder: "not set",
            value: option.value_name.map_or(Value::Switch(false), |_| Value::Text(String::new())),
        }
    }

    pub fn start() -> Self {
        let help = "Paste or type a position, or the moves of a game";
        Self {
            label: "Start from",
            help: help.into(),
            option: None,
            placeholder: "the beginning",
            value: Value::Text(String::new()),
        }
    }

    /// Says whether the input was one that changes this field, or why it can't.
    pub fn edit(&mut self, input: &Input) -> Result<bool, String> {
        let sideways = match *input {
            Input::Key(KeyCode::Char(' ')) => 1,
            Input::Key(key) => direction(key).map_or(0, |(_, right)| right),
            _ => 0,
        };
        match (&mut self.value, input) {
            (Value::Text(text), Input::Key(KeyCode::Char(c))) => append(text, &c.to_string())?,
            (Value::Text(text), Input::Paste(pasted)) => append(text, pasted)?,
            (Value::Text(text), Input::Key(KeyCode::Backspace)) => drop(text.pop()),
            (Value::Text(text), Input::Key(KeyCode::Delete)) => text.clear(),
            (Value::Switch(on), _) if sideways != 0 => *on = !*on,
            (Value::Player(player), _) if sideways != 0 => *player = next(*player, sideways),
            (Value::Player(player), Input::Key(KeyCode::Char(digit @ '0'..='9'))) => {
                let is_ten = *digit == '0' && player.to_string() == "1";
                let level = if is_ten { Ok(Level::BEST) } else { digit.to_string().parse() };
                *player = level.map_or(*player, Player::Computer);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn append(text: &mut String, more: &str) -> Result<(), String> {
    if text.len() + more.len() > LONGEST_TEXT {
        return Err(format!("that text is too long: the limit is {LONGEST_TEXT} bytes"));
    }
    // Terminals paste a line break as a carriage return.
    text.push_str(&more.replace("\r\n", "\n").replace('\r', "\n"));
    Ok(())
}

/// The next player in the ring of a person and then the levels.
fn next(player: Player, step: isize) -> Player {
    let levels = (0..).map_while(Level::new).map(Player::Computer);
    let ring: Vec<_> = [Player::Human].into_iter().chain(levels).collect();
    let place = ring.iter().position(|&it| it == player).unwrap_or(0);
    ring[(place + ring.len()).saturating_add_signed(step) % ring.len()]
}
