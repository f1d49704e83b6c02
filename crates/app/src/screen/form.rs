//! The fields that several forms have, and what is read from them.

use anyhow::Result;
use parlour_games::clock::TimeControl;
use parlour_games::{GameOption, Setup};

use super::Field;

impl Field {
    /// An empty field that takes any text.
    pub fn text(label: &'static str, help: impl Into<String>, placeholder: &'static str) -> Self {
        let (value, choices, suggestions) = Default::default();
        Self { label, help: help.into(), value, choices, placeholder, suggestions }
    }

    pub fn choice(label: &'static str, help: impl Into<String>, choices: &[&str]) -> Self {
        let choices: Vec<_> = choices.iter().map(|&it| String::from(it)).collect();
        Self { value: choices[0].clone(), choices, ..Self::text(label, help, "") }
    }

    pub fn switch(label: &'static str, help: impl Into<String>) -> Self {
        Self::choice(label, help, &["no", "yes"])
    }

    pub fn clock() -> Self {
        let help = "The minutes for each side, and any seconds added a move: 5, 3+2 or 0:30.";
        let suggestions = &[
            ["", "No clock"],
            ["1", "1 min"],
            ["3+2", "3 min + 2 s"],
            ["5", "5 min"],
            ["10", "10 min"],
            ["15+10", "15 min + 10 s"],
        ];
        Self { suggestions, ..Self::text("Clock", help, "none") }
    }

    /// One of a game's options, as it is in `setup`.
    pub fn option(option: &GameOption, setup: &Setup) -> Self {
        let GameOption { label, help, .. } = *option;
        let value = setup.option(option).unwrap_or_default();
        match option.value_name {
            Some(form) => {
                let help = format!("{help}. Type {form}, or leave it empty.");
                Self::text(label, help, "not set").with(value)
            }
            None if value == "true" => Self::switch(label, format!("{help}.")).with("yes"),
            None => Self::switch(label, format!("{help}.")),
        }
    }

    pub fn with(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }
}

/// The value of the field with this label. It is empty if there is no such field.
pub fn value<'a>(fields: &'a [Field], label: &str) -> &'a str {
    fields.iter().find(|it| it.label == label).map_or("", |it| it.value.trim())
}

/// A setup with the options that these fields give.
pub fn with_options(mut setup: Setup, fields: &[Field]) -> Result<Setup> {
    for option in setup.kind().options {
        setup = match (option.value_name, value(fields, option.label)) {
            (None, "yes") => setup.with_option(option.name, "true")?,
            (None, _) | (_, "") => setup,
            (_, value) => setup.with_option(option.name, value)?,
        };
    }
    Ok(setup)
}

/// What the text of a [clock's field](Field::clock) comes to.
pub fn read_clock(text: &str) -> Result<Option<TimeControl>> {
    let text = Some(text.trim()).filter(|it| !it.is_empty());
    text.map(str::parse).transpose().map_err(anyhow::Error::msg)
}
