//! The colours, and what the terminal can show.
//!
//! Text keeps the terminal's own colours, with accents of middle lightness that read on dark and
//! light alike. Boards bring their own background. No meaning rests on hue alone.

use std::env;

use parlour_games::Hue;
use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Colors {
    None,
    #[value(name = "16")]
    Basic,
    #[value(name = "256")]
    Indexed,
    #[value(name = "true")]
    Rgb,
}

/// One colour for each kind of terminal: as `0xRRGGBB`, among 256, and among 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u32, pub u8, pub Color);

impl Ink {
    pub const MUTED: Self = Self(0x80848c, 244, Color::Reset);
    pub const RULE: Self = Self(0x6b7078, 242, Color::DarkGray);
    pub const ACCENT: Self = Self(0x2f8ad8, 32, Color::Cyan);
    pub const GOOD: Self = Self(0x1a9a78, 29, Color::Green);
    pub const WARNING: Self = Self(0xb97d08, 136, Color::Magenta);
    pub const BAD: Self = Self(0xe0503c, 166, Color::LightRed);

    pub const BAR: Self = Self(0x26364a, 237, Color::Blue);
    pub const SELECTED: Self = Self(0x1f66b0, 25, Color::Blue);
    pub const SLATE: Self = Self(0x20262e, 235, Color::Black);
    pub const CHALK: Self = Self(0xf4f2ea, 231, Color::White);
    pub const DUST: Self = Self(0xa8b0b8, 248, Color::Gray);
    pub const COAL: Self = Self(0x111316, 16, Color::Black);
    pub const GOLD: Self = Self(0xffd23f, 220, Color::LightYellow);
    pub const IDEA: Self = Self(0x9a55c8, 134, Color::Magenta);
    pub const CURSOR: Self = Self(0x6cc4f0, 75, Color::LightCyan);

    /// The colour of a side's pieces.
    pub fn of(hue: Hue) -> Self {
        match hue {
            Hue::Black => Self::COAL,
            Hue::Red => Self(0xf0523c, 203, Color::LightRed),
            Hue::Yellow => Self(0xffe45c, 227, Color::LightYellow),
            Hue::Green => Self(0x3cc88c, 42, Color::LightGreen),
            Hue::Blue => Self(0x7cc4ff, 117, Color::LightCyan),
            _ => Self::CHALK,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub colors: Colors,
    pub ascii: bool,
}

impl Theme {
    /// What the environment says of the terminal, unless the person has said otherwise.
    pub fn detect(colors: Option<Colors>, ascii: bool) -> Self {
        let found = Self::from_variables(|name| env::var(name).ok().filter(|it| !it.is_empty()));
        Self { colors: colors.unwrap_or(found.colors), ascii: ascii || found.ascii }
    }

    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let has_rgb = variable("COLORTERM").is_some_and(|it| it == "truecolor" || it == "24bit");
        let colors = if variable("NO_COLOR").is_some() || term.starts_with("vt") {
            Colors::None
        } else if has_rgb || term.ends_with("direct") || cfg!(windows) {
            Colors::Rgb
        } else if term.contains("256color") {
            Colors::Indexed
        } else {
            Colors::Basic
        };
        // Where no locale is set, as in most containers, the terminal is nearly always UTF-8.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 = locale.is_none_or(|it| it.to_lowercase().replace('-', "").contains("utf8"));
        // The fonts of these terminals lack the block characters that make a disk round.
        let lacks_blocks = term == "linux" || term.starts_with("vt");
        Self { colors, ascii: !is_utf8 || lacks_blocks }
    }

    /// Whether pieces are painted as shapes. Otherwise they are written as letters.
    pub fn paints(self) -> bool {
        self.colors != Colors::None && !self.ascii
    }

    pub fn color(self, Ink(rgb, indexed, basic): Ink) -> Color {
        match self.colors {
            Colors::None => Color::Reset,
            Colors::Basic => basic,
            Colors::Indexed => Color::Indexed(indexed),
            Colors::Rgb => Color::from_u32(rgb),
        }
    }

    pub fn fg(self, ink: Ink) -> Style {
        Style::new().fg(self.color(ink))
    }

    pub fn on(self, ink: Ink, ground: Ink) -> Style {
        self.fg(ink).bg(self.color(ground))
    }

    /// Text on a ground that sets it apart, as reverse video does where there is no colour.
    pub fn chip(self, ink: Ink, ground: Ink) -> Style {
        if self.colors == Colors::None { Style::new().reversed() } else { self.on(ink, ground) }
    }

    pub fn selected(self) -> Style {
        self.chip(Ink::CHALK, Ink::SELECTED).bold()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    fn theme(variables: &str) -> (Colors, bool) {
        let pairs = || variables.split(' ').filter_map(|pair| pair.split_once('='));
        let find = |name: &str| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
        let Theme { colors, ascii } = Theme::from_variables(find);
        (colors, ascii)
    }

    /// As WCAG defines it: from 1, for equal lightness, to 21.
    fn contrast(one: u32, other: u32) -> f32 {
        let [one, other] = [one, other].map(|rgb| {
            let linear =
                |shift: u32| ((f32::from((rgb >> shift) as u8) / 255.0 + 0.055) / 1.055).powf(2.4);
            0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    #[cfg(unix)]
    fn the_environment_chooses_the_theme() {
        assert_eq!(theme("TERM=xterm LANG=en_GB.UTF-8"), (Colors::Basic, false));
        assert_eq!(theme("TERM=tmux-256color"), (Colors::Indexed, false));
        assert_eq!(theme("TERM=xterm COLORTERM=truecolor LANG=C.utf8"), (Colors::Rgb, false));
        assert_eq!(theme("TERM=xterm COLORTERM=truecolor NO_COLOR=1"), (Colors::None, false));
        assert_eq!(theme("TERM=xterm LANG=C.UTF-8 LC_ALL=C"), (Colors::Basic, true));
        assert_eq!(theme("TERM=vt100"), (Colors::None, true));
    }

    #[test]
    fn accents_read_on_dark_and_light_terminals() {
        for ink in [Ink::MUTED, Ink::ACCENT, Ink::GOOD, Ink::WARNING, Ink::BAD] {
            for ground in [0x000000, 0x282a36, 0xfdf6e3, 0xffffff] {
                assert!(contrast(ink.0, ground) >= 3.0, "{ink:x?} on {ground:06x}");
            }
        }
    }

    #[test]
    fn pieces_of_one_shape_differ_in_lightness() {
        for (one, other) in [(Hue::Black, Hue::White), (Hue::Red, Hue::Yellow)] {
            assert!(contrast(Ink::of(one).0, Ink::of(other).0) >= 2.5, "{one:?} and {other:?}");
        }
    }
}
