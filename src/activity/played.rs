//! A game, and all that is known about how it was played.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::time::Duration;

use parlour_games::{Kind, Level, Player, Playthrough, Side, State, Status};
use serde::{Deserialize, Serialize};

use super::view::Seat;
use crate::clock::{Clocks, TimeControl};

#[derive(Clone, Debug)]
pub struct Played {
    pub game: Playthrough,
    /// How many of the first steps nobody chose. They aren't graded or timed.
    pub imposed: usize,
    /// Whether those are a balanced start, which leaves the game fair.
    pub is_balanced: bool,
    pub control: Option<TimeControl>,
    /// The time that each step took. It may go on past the steps, for those that can be redone.
    pub times: Vec<Duration>,
    /// What the side to move had used when the game was last left.
    pub used: Duration,
    /// The side that lost without the board saying so, and how.
    pub forfeit: Option<(Side, Ending)>,
    /// Each side's points by a file's record, if the board doesn't tell that result.
    pub stated: Option<[u8; 2]>,
    pub help: BTreeSet<Help>,
    /// The players' names, in a game from a file.
    pub names: [Option<String>; 2],
    /// Where and when it was played.
    pub event: Option<String>,
    pub date: Option<String>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It was played out.
    Board,
    Resignation,
    Time,
}

/// Something that keeps a result from counting as earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// It began from a position or from moves that were given, or nothing shows that it didn't.
    Start,
    Hint,
    Values,
    /// It was reviewed before it was over.
    Review,
    Undo,
    /// The level changed, the players changed sides, or the computer was made to move early.
    Level,
}

/// Whether an option lets a person fix the result beforehand. It does if it sets the start, or if it
/// allows only one pin a move, since then no move is better than another.
pub fn fixes_the_result(game: &Kind, (name, value): (&str, &str)) -> bool {
    let sets_the_start = game.options.iter().any(|it| it.name == name && !it.changes_rules);
    sets_the_start || name == "max-take" && value.parse() == Ok(1)
}

/// Who plays a side: `you`, `level 3`, or `person` where there are two.
pub fn who(players: [Player; 2], side: Side) -> String {
    match players[side.index()] {
        Player::Computer(level) => format!("level {level}"),
        Player::Human if players == [Player::Human; 2] => "person".into(),
        Player::Human => "you".into(),
    }
}

/// The result of a game in which each side got so many points.
pub fn by_points([first, second]: [u8; 2]) -> Status {
    match first.cmp(&second) {
        Ordering::Greater => Status::Won(Side::First),
        Ordering::Less => Status::Won(Side::Second),
        Ordering::Equal => Status::Drawn,
    }
}

/// The same game on a board that is turned or mirrored.
pub fn turned(game: &Playthrough, orientation: usize) -> Playthrough {
    let position = game.start().turned(orientation).position();
    let setup = game.setup().clone().with_position(Some(&position));
    let mut image =
        Playthrough::new(setup, game.players(), game.seed()).expect("it was a position");
    for step in game.steps().iter().filter(|step| !step.mv.is_pass()) {
        let mv = game.start().turn_move(&step.mv, orientation);
        image.play(&mv).expect("a turned move is legal on a turned board");
    }
    image
}

impl Ending {
    /// What follows `Black won`.
    pub fn manner(self) -> &'static str {
        match self {
            Self::Board => "",
            Self::Resignation => " by resignation",
            Self::Time => " on time",
        }
    }
}

impl Played {
    /// A game that somebody played, of which only the moves are known.
    pub fn of(game: Playthrough) -> Self {
        Self {
            game,
            imposed: 0,
            is_balanced: false,
            control: None,
            times: Vec::new(),
            used: Duration::ZERO,
            forfeit: None,
            stated: None,
            help: BTreeSet::new(),
            names: [None, None],
            event: None,
            date: None,
        }
    }

    /// A game that is about to be played on from where it stands.
    pub fn starting(game: Playthrough, control: Option<TimeControl>) -> Self {
        let usual = game.setup().clone().with_position(None).start(game.seed());
        let is_usual = usual.is_ok_and(|it| it.position() == game.start().position());
        let imposed = game.steps().len();
        let is_fixed = game.setup().options().any(|it| fixes_the_result(game.setup().kind(), it));
        let help =
            (imposed > 0 || !is_usual || is_fixed).then_some(Help::Start).into_iter().collect();
        Self { imposed, control, help, ..Self::of(game) }
    }

    /// The same from a balanced start, in a game that has those and has not begun.
    pub fn balanced(mut game: Playthrough, control: Option<TimeControl>) -> Self {
        for mv in game.setup().balanced_start(game.seed()).unwrap_or_default() {
            game.play(&mv).expect("a balanced start is legal");
        }
        let imposed = game.steps().len();
        game.keep_first(imposed);
        Self { imposed, is_balanced: imposed > 0, control, ..Self::of(game) }
    }

    pub fn kind(&self) -> &'static Kind {
        self.game.setup().kind()
    }

    pub fn state(&self) -> &State {
        self.game.state()
    }

    pub fn side_name(&self, side: Side) -> &'static str {
        self.kind().side(side).name
    }

    /// Who played a side, unless all that is known is that two people played.
    pub fn name(&self, side: Side) -> Option<String> {
        let by_role = self.level().map(|_| who(self.game.players(), side));
        self.names[side.index()].clone().or(by_role)
    }

    pub fn status(&self) -> Status {
        self.forfeit.map_or(self.state().status(), |(loser, _)| Status::Won(!loser))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.forfeit.map(|it| it.1).or(self.state().is_over().then_some(Ending::Board))
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Whether anybody has chosen a move.
    pub fn has_begun(&self) -> bool {
        self.game.steps().iter().skip(self.imposed).any(|step| !step.mv.is_pass())
    }

    /// How many moves were made. Passes don't count.
    pub fn length(&self) -> usize {
        self.game.steps().iter().filter(|step| !step.mv.is_pass()).count()
    }

    /// The side of the one person in a game against the computer.
    pub fn person(&self) -> Option<Side> {
        let is_person = |side: Side| self.game.players()[side.index()] == Player::Human;
        Side::BOTH.into_iter().find(|&side| is_person(side) && !is_person(!side))
    }

    /// The computer's level: the second side's, if it plays both.
    pub fn level(&self) -> Option<Level> {
        let level = |player| if let Player::Computer(level) = player { Some(level) } else { None };
        self.game.players().into_iter().rev().find_map(level)
    }

    /// The clocks as they stood when this turn began.
    pub fn clocks(&self) -> Option<Clocks> {
        let mut clocks = Clocks::new(self.control?);
        for (step, &time) in self.game.steps().iter().zip(&self.times).skip(self.imposed) {
            if !step.mv.is_pass() {
                clocks.charge(step.side(), time);
            }
        }
        Some(clocks)
    }

    /// The two sides as they stand in `state`, each with its score.
    pub fn seats(&self, state: &State) -> [Seat; 2] {
        let unnamed = if self.names == [None, None] { "person" } else { "" };
        Side::BOTH.map(|side| Seat {
            who: self.name(side).unwrap_or(unnamed.into()),
            is_to_move: state.status() == Status::Turn(side),
            clock: None,
            figure: state.tally().map(|it| it[side.index()].to_string()).unwrap_or_default(),
        })
    }

    /// Such as `Black won, 40 - 24`.
    pub fn result(&self) -> String {
        let words = |status| match status {
            Status::Turn(_) => "Unfinished".into(),
            Status::Won(side) => format!("{} won", self.side_name(side)),
            Status::Drawn => "Drawn".into(),
        };
        let result = words(self.stated.map_or(self.status(), by_points));
        let board = self.state().tally().map(|[first, second]| format!("{first} - {second}"));
        let manner = self.ending().map_or("", Ending::manner);
        match (self.stated, board) {
            (Some([first, second]), Some(board)) => {
                format!("{result} by the record, {first} - {second} (the board has {board})")
            }
            (Some(_), None) if self.state().is_over() => {
                format!("{result} by the record (on the board: {})", words(self.state().status()))
            }
            (Some(_), None) => result + " by the record",
            (None, Some(board)) => format!("{result}{manner}, {board}"),
            (None, None) => result + manner,
        }
    }

    /// Who played, when, and with what result, in two lines.
    pub fn heading(&self) -> String {
        let [first, second] = Side::BOTH.map(|side| match self.name(side) {
            Some(name) => format!("{} ({name})", self.side_name(side)),
            None => self.side_name(side).into(),
        });
        let occasion = [&self.event, &self.date].into_iter().flatten();
        let occasion: String = occasion.map(|it| format!(", {it}")).collect();
        let opening = self.game.opening().map(|it| format!(" Opening: {it}.")).unwrap_or_default();
        let title = format!("{}: {first} v {second}{occasion}", self.kind().name);
        format!("{}\n{}.{opening}", title.replace('\n', " "), self.result())
    }

    /// A new game in which the person has the side to move, after the first `steps` of this one.
    pub fn play_on(&self, steps: usize, level: Option<Level>) -> Self {
        /// Whom to play on against, when the game had no computer in it.
        const USUAL_LEVEL: Level = Level::new(5).unwrap();
        let mut game = self.game.branch(steps);
        let mut players = [Player::Computer(level.or(self.level()).unwrap_or(USUAL_LEVEL)); 2];
        players[game.state().to_move().index()] = Player::Human;
        game.set_players(players);
        // Even from the first move it is a second try, with the same start and the same replies.
        Self { help: [Help::Start].into(), ..Self::starting(game, None) }
    }

    /// The place among the steps of the move with this number.
    pub fn step_of(&self, number: usize) -> Result<usize, String> {
        let mut moves = self.game.steps().iter().enumerate().filter(|it| !it.1.mv.is_pass());
        let found = number.checked_sub(1).and_then(|place| moves.nth(place));
        found.map(|it| it.0).ok_or_else(|| {
            let length = super::plural(self.length(), "move");
            format!("there is no move {number}: the game has {length}")
        })
    }
}
