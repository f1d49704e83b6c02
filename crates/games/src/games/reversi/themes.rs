//! Reversi's themes and terms.

use crate::coach::{Syllabus, Theme};

pub(super) static SYLLABUS: Syllabus = Syllabus {
    themes: &[
        CORNER_GIVEN,
        CORNER_MISSED,
        X_SQUARE,
        C_SQUARE,
        STABLE_DISKS,
        WIPE_OUT,
        MOBILITY,
        FRONTIER,
        QUIET_MOVE,
        TEMPO,
        ACCESS,
        WEDGE,
        UNBALANCED_EDGE,
        CORNER_TOO_SOON,
        DIAGONAL,
        PARITY,
        SWINDLE,
        STONER_TRAP,
        COUNTING,
    ],
    terms: &[
        (
            "Corner",
            "One of the squares a1, h1, a8 and h8. A disk there can never be flipped, and it \
             protects the disks next to it.",
        ),
        (
            "Edge",
            "One of the four outer lines of the board. A disk on an edge can be flipped only \
             along that edge.",
        ),
        (
            "Pass",
            "A side that has no move passes, and the other side moves again. You can't choose to \
             pass.",
        ),
        (
            "Region",
            "A group of empty squares that touch one another and are cut off from the rest. It is \
             odd or even by its number of squares.",
        ),
        (
            "Safe move",
            "A move that doesn't risk a corner. It is not on the X-square of an empty corner, and \
             it doesn't open a corner to the other side.",
        ),
    ],
};

pub(super) const CORNER_GIVEN: Theme = Theme {
    id: "corner-given",
    name: "Giving up a corner",
    definition: "A disk in a corner can never be flipped, and from it a side can take whole edges \
                 for good. A move gives up a corner if the other side then gets one that it would \
                 not have had.",
    advice: "Before you move, check whether the disks that you flip open a line to a corner.",
};

pub(super) const CORNER_MISSED: Theme = Theme {
    id: "corner-missed",
    name: "Missing a corner",
    definition: "A corner that you can take now, or win in a few moves, may not wait for you. The \
                 other side can flip the disk that you needed, or get there first.",
    advice: "When a corner is within reach, check that it will still be there after another move.",
};

pub(super) const CORNER_TOO_SOON: Theme = Theme {
    id: "corner-too-soon",
    name: "Taking a corner too soon",
    definition: "A corner is not always the best move. If it can't be taken from you, it keeps as \
                 a spare move, and taking it at once may give the other side good moves beside it.",
    advice: "Before you take a corner, ask whether it can wait and whether another move can't.",
};

pub(super) const X_SQUARE: Theme = Theme {
    id: "x-square",
    name: "X-square",
    definition: "The X-squares are b2, g2, b7 and g7, each diagonally next to a corner. A disk \
                 there gives the other side something to flip on the way to that corner.",
    advice: "Stay off an X-square while its corner is empty, unless you see what you get for it.",
};

pub(super) const C_SQUARE: Theme = Theme {
    id: "c-square",
    name: "C-square",
    definition: "The C-squares are the eight squares on the edges that are next to a corner, such \
                 as b1 and a2. While the corner is empty, a disk there can be attacked along the \
                 edge.",
    advice: "Before you play next to an empty corner, work out the replies along that edge.",
};

pub(super) const STABLE_DISKS: Theme = Theme {
    id: "stable-disks",
    name: "Stable disks",
    definition: "A disk is stable if it can never be flipped again. Stable disks spread from the \
                 corners along the edges, and they are the only disks that are sure to count at \
                 the end.",
    advice: "Once a corner is taken, count the disks that can't be flipped back, and not the rest.",
};

pub(super) const WIPE_OUT: Theme = Theme {
    id: "wipe-out",
    name: "Wipe-out",
    definition: "A side that has no disk left has lost, however empty the board is. It can happen \
                 when your last few disks stand in lines that one move flips.",
    advice: "When one side is down to a few disks, check whether they can all be flipped.",
};

pub(super) const MOBILITY: Theme = Theme {
    id: "mobility",
    name: "Mobility",
    definition: "Mobility is how many moves a side has to choose from. A side that runs out of \
                 safe moves must play a bad one, and that is how most corners are won.",
    advice: "Choose the move that keeps many moves for you and leaves few for the other side.",
};

pub(super) const FRONTIER: Theme = Theme {
    id: "frontier",
    name: "Frontier and walls",
    definition: "A frontier disk is one that touches an empty square, and a row of them in one \
                 colour is a wall. Your frontier gives the other side moves, and theirs gives you \
                 moves.",
    advice: "Keep your disks inside, and leave the other side's walls standing while you can.",
};

pub(super) const QUIET_MOVE: Theme = Theme {
    id: "quiet-move",
    name: "Quiet move",
    definition: "A quiet move flips only disks that are inside the position, or at most one \
                 that isn't. It opens few new moves to the other side, where a loud move flips \
                 many outer disks and opens many.",
    advice: "Look first for a move that flips few disks, and none that touch empty squares.",
};

pub(super) const TEMPO: Theme = Theme {
    id: "tempo",
    name: "Tempo and free moves",
    definition: "You gain a tempo when you get the last safe move in one part of the board, so \
                 that the other side must open up another. A free move is a safe one that only \
                 you can play, so it keeps until you need a tempo.",
    advice: "Play first where both sides can play, and save the moves that only you have.",
};

pub(super) const ACCESS: Theme = Theme {
    id: "access",
    name: "Access to a square",
    definition: "A side has access to a square if it can play there. One flipped disk can give \
                 access or take it away, and a square that is good for both sides goes to \
                 whoever gets there first.",
    advice: "Find the square that each side wants next, and see what your move does to it.",
};

pub(super) const WEDGE: Theme = Theme {
    id: "wedge",
    name: "Wedge",
    definition: "A wedge is a disk played on an edge between two disks of the other colour. It \
                 can't be flipped, and from it a side can often reach a corner.",
    advice: "Don't leave a gap of one square between your disks on an edge, and look for theirs.",
};

pub(super) const UNBALANCED_EDGE: Theme = Theme {
    id: "unbalanced-edge",
    name: "Unbalanced edge",
    definition: "An edge is unbalanced when one side has five disks in a row on it, with one empty \
                 square at one end and two at the other. The other side can offer the corner by \
                 the gap, wedge in, and win the far corner with the whole edge.",
    advice: "Think twice before you make a row of five on an edge with both corners empty.",
};

pub(super) const DIAGONAL: Theme = Theme {
    id: "diagonal",
    name: "Diagonal control",
    definition: "A side controls a long diagonal when all the disks on it are its own. It can \
                 then play an X-square there, and the other side can't reach the corner until it \
                 cuts the diagonal by flipping one of them.",
    advice: "Keep a disk on each long diagonal, and see whether you can take one over.",
};

pub(super) const PARITY: Theme = Theme {
    id: "parity",
    name: "Parity",
    definition: "Near the end the empty squares fall into regions, and the last move in each is \
                 worth having, since its flips tend to stay. Whoever starts an odd region usually \
                 ends it, and whoever starts an even one doesn't.",
    advice: "Play into regions with an odd number of empty squares, and leave the even ones.",
};

pub(super) const SWINDLE: Theme = Theme {
    id: "swindle",
    name: "Swindle",
    definition: "The two last squares of a region are usually shared, one each. In a swindle one \
                 side plays the first so that the other can't play the second, and so gets both.",
    advice: "When two squares are left together, check that the answer in the second is legal.",
};

pub(super) const STONER_TRAP: Theme = Theme {
    id: "stoner-trap",
    name: "Stoner trap",
    definition: "The attacker plays an X-square while controlling its diagonal, and then attacks \
                 the other side's disks on the edge beside it. Taking the attacking disk flips \
                 the X-square too, so the defender loses a corner either way.",
    advice: "If your edge has a C-square disk, watch the X-square at the edge's other end.",
};

pub(super) const COUNTING: Theme = Theme {
    id: "counting",
    name: "Counting the last moves",
    definition: "With a few squares left, rules of thumb give way to counting. For each move, add \
                 the disks that you flip and subtract those that are flipped back.",
    advice: "In the last few moves, count what each move wins and what the reply takes back.",
};
