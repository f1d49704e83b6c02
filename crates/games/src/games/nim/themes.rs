//! Nim's themes and terms.

use crate::coach::{Syllabus, Theme};

pub(super) static SYLLABUS: Syllabus = Syllabus {
    themes: &[
        ONE_ROW,
        EQUAL_ROWS,
        PAIRING,
        ONE_TWO_THREE,
        NIM_SUM,
        FINDING_THE_MOVE,
        MISERE_ENDING,
        TAKE_LIMIT,
    ],
    terms: &[(
        "Xor",
        "The way in which rows are added to give the nim-sum. Split each number into groups of 1, \
         2, 4, 8 and so on, and cancel equal groups in pairs: 3 xor 5 is 6, since the 1s cancel.",
    )],
};

pub(super) const ONE_ROW: Theme = Theme {
    id: "one-row",
    name: "One row",
    definition: "When only one row is left, the player to move can take all of it. Where the last \
                 pin wins, that ends the game.",
    advice: "Take the whole of the last row, and never leave just one row to the other player.",
};

pub(super) const EQUAL_ROWS: Theme = Theme {
    id: "equal-rows",
    name: "Two equal rows",
    definition: "Two rows of the same length lose for the player to move. Whatever is taken from \
                 one, the other player takes from the other.",
    advice: "Leave two equal rows, and then copy each move in the other row.",
};

pub(super) const PAIRING: Theme = Theme {
    id: "pairing",
    name: "Pairing",
    definition: "Two equal rows cancel out, since a move in one can be copied in the other. If \
                 every row has such a partner, the player to move loses.",
    advice: "Set equal rows aside in pairs, and look only at what is left.",
};

pub(super) const ONE_TWO_THREE: Theme = Theme {
    id: "one-two-three",
    name: "Rows of 1, 2 and 3",
    definition: "Rows of 1, 2 and 3 pins lose for the player to move. Any move from there can be \
                 answered by leaving two equal rows.",
    advice: "Know rows of 1, 2 and 3 by sight, and leave them to the other player.",
};

pub(super) const NIM_SUM: Theme = Theme {
    id: "nim-sum",
    name: "The nim-sum",
    definition: "Split each row into groups of 1, 2, 4, 8 and so on, with no size twice in a row. \
                 Cancel equal groups in pairs, and what is left adds up to the nim-sum. The \
                 player who faces a nim-sum of 0 loses.",
    advice: "Leave an even number of groups of each size, so that the nim-sum is 0.",
};

pub(super) const FINDING_THE_MOVE: Theme = Theme {
    id: "finding-the-move",
    name: "Finding the move",
    definition: "Find the largest group that has no partner, and pick a row that holds it. Cut \
                 that row down to the nim-sum of all the other rows.",
    advice: "Split each row into groups of 1, 2, 4, 8 and so on. Take pins so that every group has a partner in another row.",
};

pub(super) const MISERE_ENDING: Theme = Theme {
    id: "misere-ending",
    name: "The misère ending",
    definition: "In misère Nim the last pin loses. Play as usual until your move would leave only \
                 rows of one pin, and then leave an odd number of them.",
    advice: "When the last pin loses, end by leaving an odd number of single pins.",
};

pub(super) const TAKE_LIMIT: Theme = Theme {
    id: "take-limit",
    name: "A limit on the take",
    definition: "If a move may take at most 3 pins, any move can be answered so that the two take \
                 4 together. So a row counts only for its remainder after dividing by 4, and \
                 likewise for any other limit.",
    advice: "Divide each row by one more than the limit, and play on the remainders.",
};
