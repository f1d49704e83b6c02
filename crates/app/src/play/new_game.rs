//! Setting a game up: who plays each side, the clock, the variant, and where to start.

use anyhow::{Result, ensure};
use parlour_games::clock::{self, TimeControl};
use parlour_games::{Game, Help, Kind, Level, Player, Setup};

use super::Play;
use crate::activity::{Activity, Command, Context};
use crate::history::{SCALE, Strength};
use crate::screen::{Block, Board, Field, Key, Opponent, Role, Screen, Tone, Verb, View, form};
use crate::store::Store;

const START: Verb = Verb::new(&["start"], "start the game").on(Key::Enter).role(Role::Primary);

/// Far more than a game with its headers and comments.
const LONGEST_TEXT: usize = 65_536;
const START_FROM: &str = "Start from";
const COACHED: &str = "Coach";
const BALANCED: &str = "Balanced start";

pub struct NewGame {
    game: &'static Kind,
    seed: u64,
    strength: Option<Strength>,
    /// The players and the clock that the form began with. Only a change is remembered.
    usual: ([Player; 2], String),
    /// The two players, then the game's options, the clock, the coach, and where to start.
    fields: Vec<Field>,
    /// The game that the fields describe, or what is wrong with them.
    result: Result<Game>,
}

fn name(player: Player) -> String {
    match player {
        Player::Human => "a person".into(),
        Player::Computer(level) => format!("level {level}"),
    }
}

fn everyone() -> impl Iterator<Item = Player> {
    [Player::Human].into_iter().chain(Level::all().map(Player::Computer))
}

fn opponent(player: Player, game: &Kind) -> Opponent {
    let (level, about) = match player {
        Player::Human => (None, "Two people take turns on this device.".into()),
        Player::Computer(level) => (Some(level.number()), level.about(game)),
    };
    Opponent { value: name(player), level, about }
}

/// Such as `Level 3, 5:00`.
pub fn terms(players: [Player; 2], control: Option<TimeControl>) -> String {
    let who = match players {
        [Player::Human, Player::Human] => "Two people".into(),
        [Player::Computer(first), Player::Computer(second)] => format!("Level {first} v {second}"),
        [Player::Computer(level), _] | [_, Player::Computer(level)] => format!("Level {level}"),
    };
    match control.map(|it| (clock::show(it.main), it.increment.as_secs_f32())) {
        None => who,
        Some((main, 0.0)) => format!("{who}, {main}"),
        Some((main, added)) => format!("{who}, {main} + {added}"),
    }
}

impl NewGame {
    pub fn new(game: &'static Kind, players: [Player; 2], clock: &str, store: &Store) -> Self {
        let seed = store.clock.seed();
        let who =
            "A person, or the computer: from level 0, which plays at random, to 10, its best.";
        let sides = game.sides.iter().zip(players).map(|(side, player)| Field {
            value: name(player),
            choices: everyone().map(name).collect(),
            ..Field::text(side.name, who, "")
        });
        let options = game.options.iter().map(|option| Field::option(option, &Setup::new(game)));
        let mut fields: Vec<_> = sides.chain(options).collect();
        if game.has_balanced_starts() {
            let help = "Begin after 8 random moves that leave the game level.";
            fields.push(Field::switch(BALANCED, help));
        }
        fields.push(Field::clock().with(clock));
        let help =
            "Stop before a mistake that you could have seen. The game won't count in your results.";
        fields.push(Field::switch(COACHED, help));
        let start = "Paste or type a position, or the moves of a game.";
        fields.push(Field::text(START_FROM, start, "the beginning"));
        Self {
            game,
            seed,
            // Games that can't be read are for the history to name.
            strength: store.strength(game).ok().flatten(),
            usual: (players, clock.into()),
            result: build(game, &fields, seed),
            fields,
        }
    }

    fn set(&mut self, index: usize, value: String, cx: &mut Context) {
        let Some(field) = self.fields.get_mut(index) else { return };
        if value.len() > LONGEST_TEXT {
            cx.problem(format_args!("that text is too long: the limit is {LONGEST_TEXT} bytes"));
        } else if field.choices.is_empty() || field.choices.contains(&value) {
            field.value = value;
            self.result = build(self.game, &self.fields, self.seed);
        }
    }

    fn start(&self, cx: &mut Context) {
        match &self.result {
            Ok(played) => {
                if played.players != self.usual.0 {
                    cx.ok(cx.store.remember_players(self.game, played.players));
                }
                let clock = form::value(&self.fields, Field::clock().label);
                if clock != self.usual.1 {
                    cx.ok(cx.store.remember_clock(self.game, clock));
                }
                cx.replace(Play::new(played.clone()));
            }
            Err(error) => cx.problem(error),
        }
    }
}

fn build(game: &'static Kind, fields: &[Field], seed: u64) -> Result<Game> {
    let value = |label| form::value(fields, label);
    let player = |field: &Field| everyone().find(|&it| name(it) == field.value);
    let players = [0, 1].map(|side| player(&fields[side]).unwrap_or(Player::Human));
    let setup = form::with_options(Setup::new(game), fields)?;
    let (control, start) = (form::read_clock(value(Field::clock().label))?, value(START_FROM));
    let mut game = if value(BALANCED) == "yes" {
        ensure!(start.is_empty(), "a balanced start can't also be from a given position");
        Game::new(setup, players, seed)?.begun_balanced(control)
    } else {
        parlour_formats::read_game(&setup, start, players, seed)?.begun(control)
    };
    game.help.extend((value(COACHED) == "yes").then_some(Help::Coach));
    Ok(game)
}

impl Activity for NewGame {
    fn view(&self) -> View {
        // While the form is wrong, the usual start keeps the board's place.
        let game =
            self.result.as_ref().map_or_else(|_| Game::usual(self.game, self.seed), Game::clone);
        let fields = self.fields.clone();
        let mut words =
            vec![Block::heading("New game", self.game.name), Block::Form(fields.clone())];
        let players: Vec<_> = everyone().map(|it| opponent(it, self.game)).collect();
        let is_chosen = |it: &&Opponent| fields[..2].iter().any(|field| field.value == it.value);
        let about = |it: &Opponent| Some(format!("Level {}: {}", it.level?, it.about));
        let advice = self.strength.as_ref().map(|it| format!("{} {SCALE}", it.summary()));
        let notes = players.iter().filter(is_chosen).filter_map(about).chain(advice.clone());
        let fault = self.result.as_ref().err().map(|it| format!("That won't do: {it:#}."));
        words.extend(fault.iter().map(|fault| Block::toned(Tone::Bad, fault)));
        words.extend(notes.map(|it| Block::toned(Tone::Quiet, it)));
        View {
            title: vec![self.game.name.into(), "New game".into()],
            board: Some(Board::picture(game)),
            screen: Screen::NewGame { words, fields, players, advice, fault },
            prompt: "Type a field's number to change it, or start".into(),
            busy: None,
            offers: vec![START.open_if(self.result.is_ok())],
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Set(index, value) => self.set(index, value, cx),
            Command::Do(START, _) => self.start(cx),
            _ => {}
        }
    }
}
