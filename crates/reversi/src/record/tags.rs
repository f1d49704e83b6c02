//! What a record says besides its moves.

use std::fmt;

/// What is known about a game. Text that was read from a file holds no control codes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    /// Who played Black.
    pub black: Option<String>,
    /// Who played White.
    pub white: Option<String>,
    /// The tournament or the site.
    pub event: Option<String>,
    /// The date, as the source wrote it.
    pub date: Option<String>,
    /// The result that the source states. After a resignation it isn't that of the board.
    pub result: Option<Score>,
}

/// A result in disks. As text, `21-43`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Black's disks.
    pub black: u8,
    /// White's disks.
    pub white: u8,
}

impl Score {
    pub(super) fn from_margin(margin: i32) -> Option<Self> {
        (-64..=64).contains(&margin).then(|| {
            let black = (64 + margin) / 2;
            Self { black: black as u8, white: (black - margin) as u8 }
        })
    }

    pub(super) fn margin(self) -> i32 {
        i32::from(self.black) - i32::from(self.white)
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        if matches!(text, "1/2-1/2" | "½-½" | "0.5-0.5") || text.eq_ignore_ascii_case("draw") {
            return Self::from_margin(0);
        } else if text.starts_with(['B', 'W']) {
            return super::sgf::result(text, false);
        }
        let (black, white) = text.split_once(['-', ':', '–'])?;
        let score = Self { black: black.trim().parse().ok()?, white: white.trim().parse().ok()? };
        (score.black.saturating_add(score.white) <= 64).then_some(score)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.black, self.white)
    }
}

pub(super) fn names_reversi(name: &str) -> bool {
    ["othello", "reversi", "standard"].iter().any(|known| name.eq_ignore_ascii_case(known))
}
