//! Tic-tac-toe's themes and terms.

use crate::coach::{Syllabus, Theme};

pub(super) static SYLLABUS: Syllabus = Syllabus {
    themes: &[WIN_AND_BLOCK, FORK, STOPPING_A_FORK, FIRST_MOVES],
    terms: &[(
        "Threat",
        "Two marks of one side in a line whose third cell is free. It forces the other side to \
         block there.",
    )],
};

pub(super) const WIN_AND_BLOCK: Theme = Theme {
    id: "win-and-block",
    name: "Win and block",
    definition: "If you can make three in a line, do it. If you can't and the other side could, \
                 you must take that cell first.",
    advice: "At each turn, look for a line that you can finish, and then for one you must block.",
};

pub(super) const FORK: Theme = Theme {
    id: "fork",
    name: "Fork",
    definition: "A fork is a move that makes two threats at once. Only one can be blocked, so the \
                 other wins.",
    advice: "Look for a cell where two lines cross that hold your marks and none of theirs.",
};

pub(super) const STOPPING_A_FORK: Theme = Theme {
    id: "stopping-a-fork",
    name: "Stopping a fork",
    definition: "A fork must be stopped before it is made. Take its cell, or make a threat whose \
                 block doesn't fall on it.",
    advice: "Before you move, find each cell where the other side could make two threats.",
};

pub(super) const FIRST_MOVES: Theme = Theme {
    id: "first-moves",
    name: "The first moves",
    definition: "Any first move can draw, but most answers to it lose. The centre must be \
                 answered in a corner, and a corner in the centre.",
    advice: "Answer the first move in the centre if it is free, and otherwise in a corner.",
};
