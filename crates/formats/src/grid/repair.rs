//! Replaying a scoresheet, and finding the small changes that make a faulty one a legal game.

use parlour_reversi::{IllegalMove, Position, Square, Squares};

/// The most repairs that a message lists.
const LISTED: usize = 6;
const MOST_MOVES: usize = 60;
const CENTRE: u64 = 0x0000_0018_1800_0000;

/// The squares of a game of Reversi, each with the number of its move. Passes have no number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoresheet(pub Vec<(Square, usize)>);

/// A change to a scoresheet that makes it a legal game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The change, as a clause: `f1 is 31`.
    pub change: String,
    /// The game that it then is, as a transcript.
    pub moves: String,
}

/// The first move of a game that can't be made, with its place.
fn first_illegal(squares: &[Square]) -> Option<(usize, IllegalMove)> {
    let play = |position: Position, (place, &square): (usize, &Square)| {
        let after = position.after_forced_pass().play(parlour_reversi::Move::Place(square));
        after.map_err(|cause| (place, cause))
    };
    squares.iter().enumerate().try_fold(Position::START, play).err()
}

fn transcript(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect()
}

impl Scoresheet {
    /// The moves as a transcript, or what is wrong, as a clause.
    pub fn moves(&self) -> Result<String, String> {
        let twice = (1..=self.last()).map(|it| (it, self.holding(it))).find(|it| it.1.len() > 1);
        let twice =
            twice.map(|(number, at)| format!("has {number} twice, on {} and {}", at[0], at[1]));
        let lacking = match self.lacking()[..] {
            [] => None,
            [only] => Some(format!("lacks {only}")),
            [one, other] => Some(format!("lacks {one} and {other}")),
            [first, ref others @ ..] => {
                Some(format!("lacks {first} and {} more numbers", others.len()))
            }
        };
        match (twice, lacking, first_illegal(&self.in_order())) {
            (Some(twice), Some(lacking), _) => {
                Err(format!("the scoresheet {twice}, and {lacking}"))
            }
            (Some(fault), ..) | (_, Some(fault), _) => Err(format!("the scoresheet {fault}")),
            (.., Some((place, cause))) => {
                Err(format!("move {} of the scoresheet can't be made: {cause}", place + 1))
            }
            _ => Ok(transcript(&self.in_order())),
        }
    }

    /// Each legal game that one slip of the pen could have led to this from, the likeliest first.
    pub fn repairs(&self) -> Vec<Repair> {
        let mut repairs: Vec<Repair> = Vec::new();
        for (change, squares) in
            [self.renumbered(), self.shifted(), self.two_added(), self.reordered()].concat()
        {
            let moves = first_illegal(&squares).is_none().then(|| transcript(&squares));
            let moves = moves.filter(|moves| repairs.iter().all(|it| it.moves != *moves));
            repairs.extend(moves.map(|moves| Repair { change, moves }));
        }
        repairs
    }

    /// A number that is lacking belongs on a blank square, or in place of a wrong one.
    fn renumbered(&self) -> Vec<(String, Vec<Square>)> {
        let count = self.0.len();
        let is_wrong = |it: &&(Square, usize)| it.1 > count || self.holding(it.1).len() > 1;
        let squares = self.0.iter().filter(is_wrong).map(|it| it.0).chain(self.blanks());
        // The last number leaves no gap when it is the one that was miswritten.
        let number = self.lacking().first().copied().unwrap_or(self.last() + 1);
        let change = |square| {
            let others = self.0.iter().copied().filter(|it| it.0 != square);
            let sheet = Self(others.chain([(square, number)]).collect());
            sheet.is_in_sequence().then(|| (format!("{square} is {number}"), sheet.in_order()))
        };
        squares.filter_map(change).collect()
    }

    /// A number was skipped when its row was copied, so those after it stand a square too far left.
    fn shifted(&self) -> Vec<(String, Vec<Square>)> {
        let (&[number], mut changes) = (&self.lacking()[..], Vec::new()) else { return Vec::new() };
        for blank in self.blanks() {
            let mut row: Vec<_> = Squares(!CENTRE)
                .filter(|it| it.row() == blank.row() && it.col() <= blank.col())
                .collect();
            let (mut sheet, mut to) = (self.clone(), row.pop().expect("it has the blank"));
            while let Some(square) = row.pop().filter(|&it| !self.blanks().contains(it)) {
                sheet.0.iter_mut().filter(|it| it.0 == square).for_each(|it| it.0 = to);
                let whole = Self([&sheet.0[..], &[(square, number)]].concat());
                let change = format!("{square} is {number} and the rest of its row moves right");
                changes.extend(whole.is_in_sequence().then(|| (change, whole.in_order())));
                to = square;
            }
        }
        changes
    }

    /// Two numbers that are lacking belong on two blank squares.
    fn two_added(&self) -> Vec<(String, Vec<Square>)> {
        let [first, second] = self.lacking()[..] else { return Vec::new() };
        let pairs = self.blanks().flat_map(|one| self.blanks().map(move |other| (one, other)));
        let change = |(one, other)| {
            let sheet = Self([&self.0[..], &[(one, first), (other, second)]].concat());
            sheet
                .is_in_sequence()
                .then(|| (format!("{one} is {first} and {other} is {second}"), sheet.in_order()))
        };
        pairs.filter(|(one, other)| one != other).filter_map(change).collect()
    }

    /// The squares are right but for two that are swapped or one that was left out, or the count slipped.
    fn reordered(&self) -> Vec<(String, Vec<Square>)> {
        let (squares, mut changes) = (self.in_order(), Vec::new());
        let swapped = |one: usize, other| {
            let mut squares = squares.clone();
            squares.swap(one, other);
            squares
        };
        if !self.is_in_sequence() {
            let twins = (1..squares.len()).filter(|&it| self.holding(it).len() > 1).take(1);
            for squares in [squares.clone()].into_iter().chain(twins.map(|it| swapped(it - 1, it)))
            {
                let slip =
                    (1..).find(|&it| self.holding(it).len() != 1).expect("some number is lacking");
                let Some(square) = squares.get(slip - 1) else { continue };
                changes.push((format!("the count slipped at {square}, which is {slip}"), squares));
            }
            return changes;
        }
        let Some((fault, _)) = first_illegal(&squares) else { return changes };
        for gap in 1..squares.len() {
            for one in (0..=fault).rev().filter(|one| one + gap < squares.len()) {
                let (first, second) = (squares[one], squares[one + gap]);
                let change = format!("{first} is {} and {second} is {}", one + gap + 1, one + 1);
                changes.push((change, swapped(one, one + gap)));
            }
        }
        for (place, square) in
            (0..=fault).rev().flat_map(|it| self.blanks().map(move |square| (it, square)))
        {
            let change = format!("{square} was left out before {}", place + 1);
            changes.push((change, [&squares[..place], &[square], &squares[place..]].concat()));
        }
        changes
    }

    fn in_order(&self) -> Vec<Square> {
        let mut entries = self.0.clone();
        entries.sort_by_key(|it| it.1);
        entries.into_iter().map(|it| it.0).collect()
    }

    fn last(&self) -> usize {
        self.0.iter().map(|it| it.1).max().unwrap_or(0)
    }

    fn holding(&self, number: usize) -> Vec<Square> {
        self.0.iter().filter(|it| it.1 == number).map(|it| it.0).collect()
    }

    fn lacking(&self) -> Vec<usize> {
        (1..self.last().min(MOST_MOVES + 1)).filter(|&it| self.holding(it).is_empty()).collect()
    }

    fn is_in_sequence(&self) -> bool {
        self.last() == self.0.len() && self.lacking().is_empty()
    }

    fn blanks(&self) -> Squares {
        Squares(self.0.iter().fold(!CENTRE, |set, it| set & !it.0.bit()))
    }
}

/// What is said after a scoresheet's fault.
pub(super) fn advice(repairs: &[Repair]) -> String {
    let changes: Vec<_> = repairs.iter().take(LISTED).map(|it| it.change.as_str()).collect();
    match repairs.len() {
        0 => "no one change makes it a legal game".into(),
        count if count > LISTED => format!(
            "it is a legal game if {}, or in {} more ways",
            changes.join(", or if "),
            count - LISTED
        ),
        _ => format!("it is a legal game if {}", changes.join(", or if ")),
    }
}
