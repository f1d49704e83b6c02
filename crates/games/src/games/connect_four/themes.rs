//! Connect Four's themes and terms.

use crate::coach::{Syllabus, Theme};

pub(super) static SYLLABUS: Syllabus = Syllabus {
    themes: &[
        WIN_AND_BLOCK,
        UNDER_A_THREAT,
        CENTRE,
        DOUBLE_THREAT,
        STACKED_THREATS,
        FORCING_RUN,
        SAFE_MOVES,
        ODD_AND_EVEN,
    ],
    terms: &[
        (
            "Open four",
            "A line of four cells in which a side could still win, since it holds none of the \
             other side's counters. A cell's open fours are those of both sides.",
        ),
        ("Row", "The rows are counted from the bottom, from 1 to 6. Rows 1, 3 and 5 are odd."),
        (
            "Threat",
            "An empty cell that would make four for one side. If a counter can be dropped into it \
             now, it must be blocked at once, and otherwise it waits.",
        ),
    ],
};

pub(super) const WIN_AND_BLOCK: Theme = Theme {
    id: "win-and-block",
    name: "Win and block",
    definition: "If you can make four, do it. If you can't and the other side could, you must \
                 drop your counter in that cell first.",
    advice: "At each turn, look for a four that you can make, and then for one that you must stop.",
};

pub(super) const UNDER_A_THREAT: Theme = Theme {
    id: "under-a-threat",
    name: "Playing under a threat",
    definition: "Your counter lets the other side play on top of it. If that cell makes four for \
                 them, you lose, and if it makes four for you, they block it for nothing.",
    advice: "Before you drop a counter, look at the cell above it.",
};

pub(super) const CENTRE: Theme = Theme {
    id: "centre",
    name: "The centre",
    definition: "More lines of four pass through the middle of the board than along its sides. \
                 Every four that isn't upright needs a cell of the middle column. A good \
                 cell keeps many fours open for you, and closes many to the other side.",
    advice: "Early in the game, play in the cells that the most lines of four pass through.",
};

pub(super) const DOUBLE_THREAT: Theme = Theme {
    id: "double-threat",
    name: "Double threat",
    definition: "One move threatens to make four in two columns. Only one can be blocked, so the \
                 other wins.",
    advice: "Watch for a move that makes two threats, such as three in a row with both ends open.",
};

pub(super) const STACKED_THREATS: Theme = Theme {
    id: "stacked-threats",
    name: "Stacked threats",
    definition: "Two threats of one side stand one above the other. Blocking the lower one lets \
                 that side play the upper one and win.",
    advice: "Look for two lines that end in the same column, one cell above the other.",
};

pub(super) const FORCING_RUN: Theme = Theme {
    id: "forcing-run",
    name: "Forcing run",
    definition: "A threat that must be blocked leaves the other side no choice. A run of such \
                 threats can build up to two at once, which wins.",
    advice: "Follow each side's forcing moves to their end before you play a quiet one.",
};

pub(super) const SAFE_MOVES: Theme = Theme {
    id: "safe-moves",
    name: "Running out of safe moves",
    definition: "Nobody may pass, so as the board fills, one side has to play under a threat. \
                 A move is safe if it doesn't let the other side win on top of it.",
    advice: "Count the safe moves that are left, and see who will have to give way.",
};

pub(super) const ODD_AND_EVEN: Theme = Theme {
    id: "odd-and-even",
    name: "Odd and even threats",
    definition: "When the other columns fill up, Red tends to get the cells of the odd rows, and \
                 Yellow those of the even rows. So a waiting threat is worth most to Red in row 3 \
                 or 5, and to Yellow in row 2, 4 or 6.",
    advice: "As Red, build threats in odd rows; as Yellow, stop those and build in even rows.",
};
