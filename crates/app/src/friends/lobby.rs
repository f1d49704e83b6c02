//! Before a game between friends: the owner sets its terms, and the guest agrees to them.

use anyhow::Result;
use parlour_games::clock::{self, TimeControl};
use parlour_games::{GAMES, Game, Kind, Player, Setup, Side, reversi};

use super::{Shared, Who};
use crate::activity::Context;
use crate::screen::{Block, Board, Field, Key, Role, Tone, Verb, View, form};

pub const JOIN: Verb = Verb::new(&["join"], "take the seat, and start the game")
    .on(Key::Enter)
    .label("join the game")
    .role(Role::Primary);

const LONGEST_TEXT: usize = 24;
const TURNS: [&str; 2] = ["first", "second"];

pub struct Terms {
    kind: &'static Kind,
    owners: Side,
    clock: String,
    /// A field for each of the game's options.
    options: Vec<Field>,
    seed: u64,
}

impl Terms {
    pub fn new(seed: u64) -> Self {
        let kind = reversi::kind();
        Self { kind, owners: Side::First, clock: String::new(), options: options(kind), seed }
    }

    /// The game that they describe, and the owner's side.
    pub fn game(&self) -> Result<(Game, Side)> {
        Ok((self.start()?.begun(form::read_clock(&self.clock)?), self.owners))
    }

    fn start(&self) -> Result<Game> {
        let setup = form::with_options(Setup::new(self.kind), &self.options)?;
        Ok(Game::new(setup, [Player::Human; 2], self.seed)?)
    }
}

fn options(kind: &'static Kind) -> Vec<Field> {
    kind.options.iter().map(|option| Field::option(option, &Setup::new(kind))).collect()
}

/// The person's name comes first, and the guest has no other field.
fn fields(shared: &Shared, who: Who) -> Vec<Field> {
    let terms = &shared.terms;
    let mut fields = vec![Field::text("Your name", "", "optional").with(&shared.person(who).name)];
    if who == Who::Owner {
        let games: Vec<_> = GAMES.iter().map(|game| game.name).collect();
        fields.extend([
            Field::choice("Game", "", &games).with(terms.kind.name),
            Field::choice("You move", "", &TURNS).with(TURNS[terms.owners.index()]),
            Field::clock().with(&terms.clock),
        ]);
        fields.extend(terms.options.iter().cloned());
    }
    fields
}

pub fn set(shared: &mut Shared, who: Who, index: usize, value: String, cx: &mut Context) {
    if value.chars().count() > LONGEST_TEXT {
        return cx
            .problem(format_args!("that text is too long: the limit is {LONGEST_TEXT} letters"));
    }
    let terms = &mut shared.terms;
    match (index, who) {
        (0, _) => shared.people[who as usize].name = value.replace(char::is_control, " "),
        (1, Who::Owner) => {
            terms.kind = Kind::named(&value).unwrap_or(terms.kind);
            terms.options = options(terms.kind);
        }
        (2, Who::Owner) => terms.owners = Side::BOTH[usize::from(value == TURNS[1])],
        (3, Who::Owner) => terms.clock = value,
        (4.., Who::Owner) if let Some(field) = terms.options.get_mut(index - 4) => {
            field.value = value;
        }
        _ => {}
    }
}

fn describe(control: TimeControl) -> String {
    let main = format!("Each side has {} on the clock", clock::show(control.main));
    match control.increment.is_zero() {
        true => main + ".",
        false => format!("{main}, and gains {} s with each move.", control.increment.as_secs_f32()),
    }
}

pub fn view(shared: &Shared, who: Who) -> View {
    let (terms, game) = (&shared.terms, shared.terms.game());
    let form = Block::Form(fields(shared, who));
    let is_ready = game.is_ok() && shared.person(Who::Owner).is_here();
    let body = match (who, game) {
        (Who::Owner, Ok(_)) if shared.person(Who::Guest).is_here() => {
            let news = "Your friend is here. The game starts when they join it.";
            vec![form, Block::toned(Tone::Good, news)]
        }
        (Who::Owner, Ok(_)) => vec![form],
        (Who::Owner, Err(error)) => {
            vec![form, Block::toned(Tone::Bad, format!("That won't do: {error:#}."))]
        }
        (Who::Guest, Ok((played, owners))) if is_ready => {
            let owner = Some(shared.person(Who::Owner).name.trim()).filter(|it| !it.is_empty());
            let (side, turn) = (played.side_name(!owners), TURNS[(!owners).index()]);
            let clock = played.control.map_or("There is no clock.".into(), describe);
            let words = format!(
                "{} invites you to a game of {}. You are {side}, and move {turn}. {clock}",
                owner.unwrap_or("A friend"),
                terms.kind.name,
            );
            vec![Block::text(words), Block::toned(Tone::Quiet, played.state().aim()), form]
        }
        (Who::Guest, _) => vec![Block::text("Your friend isn't ready yet."), form],
    };
    // While an option is wrong, the usual start keeps the board's place.
    let start = terms.start().unwrap_or_else(|_| Game::usual(terms.kind, terms.seed));
    let heading = Block::heading("Play a friend", terms.kind.name);
    View {
        board: Some(Board::picture(start)),
        offers: (who == Who::Guest).then_some(JOIN.open_if(is_ready)).into_iter().collect(),
        ..View::page(&["Play a friend"], [heading].into_iter().chain(body))
    }
}
