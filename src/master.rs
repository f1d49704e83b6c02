//! The games master: the menu, and then the chosen game's conversation.

use std::io;

use anyhow::Result;
use parlour_games::{GAMES, Game, Player, Playthrough, Setup, quote};

use crate::commands::{history, resume, retry, review};
use crate::console::{Console, ConsoleGame, Leave};
use crate::options::SearchArgs;
use crate::output::is_closed_pipe;
use crate::store::{Settings, Store};
use crate::tui;

/// An entry of the menu that isn't a game.
struct Entry {
    /// What picks it. The menu shows the first.
    keys: &'static [&'static str],
    label: &'static str,
    run: fn(&mut Master) -> Result<Leave>,
}

#[rustfmt::skip]
const ENTRIES: &[Entry] = &[
    Entry { keys: &["o", "opponent"], label: "Change an opponent", run: Master::change_opponent },
    Entry { keys: &["r", "resume"], label: "Resume the last unfinished game", run: |it| resume::from_menu(&mut it.console) },
    Entry { keys: &["h", "history"], label: "History of games and results", run: |it| history::from_menu(&mut it.console) },
    Entry { keys: &["v", "review"], label: "Review the last game", run: |it| review::from_menu(&mut it.console) },
    Entry { keys: &["t", "retry"], label: "Retry its mistakes", run: |it| retry::from_menu(&mut it.console) },
    Entry { keys: &["f", "full screen", "tui"], label: "Full screen", run: Master::full_screen },
    Entry { keys: &["q", "quit", "exit"], label: "Quit", run: |_| Ok(Leave::Quit) },
];

struct Master {
    console: Console,
    store: Store,
    settings: Settings,
    /// The seed of the next game.
    seed: u64,
}

pub fn run(seed: Option<u64>) -> Result<()> {
    let (mut console, store) = (Console::stdio(), Store::open());
    let settings = console.settings(&store)?;
    let mut master = Master { console, store, settings, seed: seed.unwrap_or_else(rand::random) };
    loop {
        master.show_menu()?;
        if master.serve()? == Leave::Quit {
            return Ok(());
        }
        master.console.say("")?;
    }
}

impl Master {
    fn show_menu(&mut self) -> io::Result<()> {
        let mut lines = vec!["What would you like to play?".to_owned()];
        lines
            .extend(GAMES.iter().zip(1..).map(|(game, number)| format!("{number}) {}", game.name)));
        lines.extend(ENTRIES.iter().map(|entry| format!("{}) {}", entry.keys[0], entry.label)));
        let opponents: Vec<_> = GAMES.iter().map(|game| self.opponent(game)).collect();
        lines.extend(opponents.chunks(2).map(|pair| pair.join(" ")));
        self.console.say(lines.join("\n"))
    }

    fn opponent(&self, game: &Game) -> String {
        let players = match self.settings.players(game) {
            [Player::Human, Player::Human] => "for two people".into(),
            [Player::Human, Player::Computer(level)] => format!("against level {level}"),
            [Player::Computer(level), Player::Human] => {
                format!("against level {level}, who starts")
            }
            [Player::Computer(one), Player::Computer(other)] => {
                format!("level {one} against {other}")
            }
        };
        format!("{} is {players}.", game.name)
    }

    /// Prompts until something on the menu is chosen, and does it.
    fn serve(&mut self) -> Result<Leave> {
        loop {
            let Some(line) = self.console.ask("Your choice: ")? else { return Ok(Leave::Quit) };
            let key = line.to_lowercase();
            if let Some(game) = pick_game(&key) {
                return self.play(game);
            } else if let Some(entry) = ENTRIES.iter().find(|entry| entry.keys.contains(&&*key)) {
                match (entry.run)(self) {
                    Err(error) if !is_closed_pipe(&error) => self.console.report(&error)?,
                    result => return result,
                }
            } else if ["help", "?", "menu"].contains(&&*key) {
                return Ok(Leave::Menu);
            } else {
                let help = "Type a game's number or name, or q to quit.";
                self.console.say(format_args!("{} is not on the menu. {help}", quote(&line)))?;
            }
        }
    }

    fn play(&mut self, game: &'static Game) -> Result<Leave> {
        let game = Playthrough::new(Setup::new(game), self.settings.players(game), self.seed)?
            .with_resources(SearchArgs::default().resources());
        self.seed = game.rematch()?.seed();
        self.console.say("")?;
        Ok(ConsoleGame::new(&mut self.console, game, self.store.new_save()).conversation()?)
    }

    fn full_screen(&mut self) -> Result<Leave> {
        let leave = tui::from_menu(&mut self.console)?;
        // An opponent may have been chosen there.
        if let Ok(settings) = self.store.settings() {
            self.settings = settings;
        }
        Ok(leave)
    }

    fn change_opponent(&mut self) -> Result<Leave> {
        let (game, players) = match self.ask_for_players()? {
            Ok(choice) => choice,
            Err(leave) => return Ok(leave),
        };
        self.settings.set_players(game, players);
        if let Err(error) = self.store.remember_players(game, players) {
            self.console.report(&error)?;
        }
        Ok(Leave::Menu)
    }

    fn ask_for_players(&mut self) -> io::Result<Result<(&'static Game, [Player; 2]), Leave>> {
        let prompt = format!("For which game? (1-{} or its name): ", GAMES.len());
        let game = match self.ask(&prompt, "a game's number or name", pick_game)? {
            Ok(game) => game,
            Err(leave) => return Ok(Err(leave)),
        };
        let prompt = "Against whom? (human, or a level from 0, random, to 10, the best): ";
        let read = |line: &str| line.trim_start_matches("level").parse().ok();
        let opponent = self.ask(prompt, "human or a level from 0 to 10", read)?;
        Ok(opponent.map(|opponent| (game, [Player::Human, opponent])))
    }

    /// Prompts until `read` understands a line, which it gets in lower case, or the person leaves.
    fn ask<T>(
        &mut self,
        prompt: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> io::Result<Result<T, Leave>> {
        while let Some(line) = self.console.ask(prompt)? {
            match line.to_lowercase().as_str() {
                "q" | "quit" => break,
                "menu" => return Ok(Err(Leave::Menu)),
                key => match read(key) {
                    Some(answer) => return Ok(Ok(answer)),
                    None => self.console.say(format_args!("{} is not {wanted}.", quote(&line)))?,
                },
            }
        }
        Ok(Err(Leave::Quit))
    }
}

/// The game with this number on the menu, or this name.
fn pick_game(key: &str) -> Option<&'static Game> {
    match key.parse::<usize>() {
        Ok(number) => GAMES.get(number.checked_sub(1)?).copied(),
        Err(_) => Game::named(key),
    }
}
