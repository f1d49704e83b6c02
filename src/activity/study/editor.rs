//! Setting up a position by hand.

use std::time::Duration;

use parlour_games::{Layout, Piece, Player, Playthrough, Setup, Side, Spot};

use super::Analysis;
use super::possible::{Verdict, judge};
use crate::activity::view::{Block, Board, Field, Role, Tone};
use crate::activity::{Activity, Command, Effect, Effects, Key, Verb, View};

const PIECE: Verb = Verb::new(&["piece"], "place the other side's pieces, or erase").key('p');
const SIDE: Verb =
    Verb::new(&["side"], "give the move to the other side").key('m').label("to move");
const CLEAR: Verb = Verb::new(&["clear"], "go back to the usual start").key('r');
const DONE: Verb =
    Verb::new(&["done"], "take this position to a new board").key('s').label("analyse");
const FINISH: Verb = DONE.on(Key::Enter);

/// The editor that suits a game, beginning with the position that it has reached.
pub fn open(game: &Playthrough) -> Box<dyn Activity> {
    let (cells, to_move) = (game.state().view(), game.state().to_move());
    if cells.layout == Layout::Pins {
        return Box::new(Rows::new(game));
    }
    let blank = Playthrough::new(Setup::new(game.setup().game()), [Player::Human; 2], 0);
    let blank = blank.expect("it is the usual start");
    let verdict = judge(game.setup().game(), &cells, to_move);
    Box::new(Grid { blank, cells, to_move, piece: Some(Side::First), verdict })
}

fn analyse(game: &Playthrough, out: &mut Effects) {
    out.push(Effect::Replace(Box::new(Analysis::after(game))));
}

/// The editor of a board of cells.
struct Grid {
    /// The usual start.
    blank: Playthrough,
    cells: parlour_games::View,
    to_move: Side,
    /// Whose pieces are being placed. With nobody's, they are being erased.
    piece: Option<Side>,
    verdict: Verdict,
}

impl Grid {
    fn touch(&mut self, Spot { mut row, col }: Spot, out: &mut Effects) {
        let (piece, rows) = (self.piece.map(Piece::Of), &mut self.cells.rows);
        if self.cells.layout == Layout::Drop {
            let free = rows.iter().filter(|cells| cells[col].piece.is_none()).count();
            row = match (piece, free) {
                (Some(_), 0) => return out.note("That column is full."),
                (Some(_), _) => free - 1,
                (None, _) => free.min(rows.len() - 1),
            };
        }
        let cell = &mut rows[row][col];
        cell.piece = piece.filter(|_| cell.piece != piece);
    }

    /// What would happen next in a position that can be played from.
    fn outlook(&self, game: &Playthrough) -> String {
        let name = |side| self.blank.setup().game().side(side).name;
        let side = game.state().to_move();
        match game.steps() {
            _ if game.state().is_over() => "The game is over here.".into(),
            [] => format!("{} is to move.", name(side)),
            _ => format!("{} has no move and must pass, so {} plays.", name(!side), name(side)),
        }
    }
}

impl Activity for Grid {
    fn view(&self, _: Duration) -> View {
        let (kind, Verdict { game, fault }) = (self.blank.setup().game(), &self.verdict);
        let mut cells = self.cells.clone();
        cells.rows.iter_mut().flatten().for_each(|cell| cell.winning = false);
        let board = Board { draft: Some(cells), ..Board::new(self.blank.clone(), Role::Diagram) };
        let how = match (self.piece.map(|side| kind.side(side).name), self.cells.layout) {
            (Some(side), Layout::Drop) => format!("Pick a column to drop a counter for {side}."),
            (None, Layout::Drop) => "Pick a column to take its top counter away.".into(),
            (Some(side), _) => format!("Pick a cell to give it to {side}, and again to empty it."),
            (None, _) => "Pick a cell to empty it.".into(),
        };
        let mut body = vec![Block::heading("Set up a position", ""), Block::text(how)];
        body.extend(game.iter().map(|game| Block::Text(Tone::Strong, self.outlook(game))));
        body.extend(fault.iter().map(|fault| match game {
            Some(_) => Block::Text(
                Tone::Doubtful,
                format!("No game can reach this: {fault}. You can still analyse it."),
            ),
            None => Block::Text(Tone::Bad, format!("This is impossible: {fault}.")),
        }));
        let mut offers = vec![PIECE.open()];
        offers.extend((self.cells.layout == Layout::Discs).then_some(SIDE.open()));
        offers.extend([CLEAR.open(), DONE.open_if(game.is_some())]);
        View {
            title: vec![kind.name.into(), "Set up".into()],
            board: Some(board),
            body,
            prompt: "Cells to change (or piece, done, help)".into(),
            offers,
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        match command {
            Command::Touch(spot) if self.cells.cell(spot).is_some() => self.touch(spot, out),
            Command::Do(PIECE, _) => {
                self.piece =
                    self.piece.map_or(Some(Side::First), |it| (it == Side::First).then_some(!it));
            }
            Command::Do(SIDE, _) => self.to_move = !self.to_move,
            Command::Do(CLEAR, _) => {
                (self.cells, self.to_move) = (self.blank.state().view(), Side::First)
            }
            Command::Do(DONE, _) => match &self.verdict {
                Verdict { game: Some(game), .. } => analyse(game, out),
                Verdict { fault, .. } => out.problem(fault.as_deref().unwrap_or_default()),
            },
            _ => {}
        }
        self.verdict = judge(self.blank.setup().game(), &self.cells, self.to_move);
    }
}

/// The editor of rows of pins: a form with the position as text, its first rows, and its rules.
struct Rows {
    /// The last position that was possible.
    game: Playthrough,
    fields: Vec<Field>,
    fault: Option<String>,
}

const ROWS: [&str; 6] = ["Row 0", "Row 1", "Row 2", "Row 3", "Row 4", "Row 5"];
/// How many pins a row can be stepped up to. More can be typed.
const STEPS: usize = 30;

impl Rows {
    fn new(game: &Playthrough) -> Self {
        let field = |label, help: &str, value: &str, choices: Vec<String>| Field {
            label,
            help: format!("{help}."),
            value: value.into(),
            choices,
            placeholder: "not set",
        };
        let setup = game.setup();
        let position = game.state().position();
        let mut fields =
            vec![field("All rows", "The pins in each row, such as 3 4 5", &position, Vec::new())];
        fields.extend(ROWS.map(|label| field(label, "The pins in this row", "", Vec::new())));
        for option in setup.game().options.iter().filter(|it| it.changes_rules) {
            let value = setup.options().find(|it| it.0 == option.name).map_or("", |it| it.1);
            let answers = vec!["no".into(), "yes".into()];
            fields.push(match option.value_name {
                Some(_) => field(option.label, option.help, value, Vec::new()),
                None => field(
                    option.label,
                    option.help,
                    if value == "true" { "yes" } else { "no" },
                    answers,
                ),
            });
        }
        let mut rows = Self { game: game.clone(), fields, fault: None };
        rows.set(0, position);
        rows
    }

    fn pins(&self) -> Vec<usize> {
        self.game.state().view().rows.iter().map(Vec::len).collect()
    }

    fn set(&mut self, index: usize, value: String) {
        match (index, value.parse()) {
            (1..=6, Ok(count)) => {
                let mut pins = self.pins();
                pins.resize(pins.len().max(index), 0);
                pins[index - 1] = count;
                pins.truncate(pins.iter().rposition(|&pins| pins > 0).unwrap_or(0) + 1);
                self.fields[0].value =
                    pins.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
            }
            _ => self.fields[index].value = value,
        }
        match self.build() {
            Ok(game) => (self.game, self.fault) = (game, None),
            Err(error) => self.fault = Some(error.to_string()),
        }
        let pins = self.pins().into_iter().chain(std::iter::repeat(0));
        for (field, pins) in self.fields[1..=ROWS.len()].iter_mut().zip(pins) {
            field.value = pins.to_string();
            field.choices = (0..=pins.max(STEPS)).map(|pins| pins.to_string()).collect();
        }
    }

    fn build(&self) -> anyhow::Result<Playthrough> {
        let kind = self.game.setup().game();
        let mut setup = Setup::new(kind).with_position(Some(&self.fields[0].value));
        let rules = kind.options.iter().filter(|it| it.changes_rules);
        for (option, field) in rules.zip(&self.fields[1 + ROWS.len()..]) {
            setup = match field.value.trim() {
                "" | "no" => setup,
                "yes" => setup.with_option(option.name, "true")?,
                value => setup.with_option(option.name, value)?,
            };
        }
        let game = Playthrough::new(setup, [Player::Human; 2], 0)?;
        anyhow::ensure!(!game.state().is_over(), "there must be at least one pin");
        Ok(game)
    }
}

impl Activity for Rows {
    fn view(&self, _: Duration) -> View {
        let fault = self
            .fault
            .iter()
            .map(|it| Block::Text(Tone::Bad, format!("This is impossible: {it}.")));
        View {
            title: vec![self.game.setup().game().name.into(), "Set up".into()],
            board: Some(Board::new(self.game.clone(), Role::Picture)),
            body: [Block::Form(self.fields.clone())].into_iter().chain(fault).collect(),
            prompt: "Which to change (or done)".into(),
            offers: vec![FINISH.open_if(self.fault.is_none())],
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        match (command, &self.fault) {
            (Command::Set(index, value), _) if index < self.fields.len() => self.set(index, value),
            (Command::Do(FINISH, _), None) => analyse(&self.game, out),
            (Command::Do(FINISH, _), Some(fault)) => out.problem(fault),
            _ => {}
        }
    }
}
