//! The games master: the menu, and then the chosen game's conversation.

use std::io;

use anyhow::Result;
use parlour_app::activity::Link;
use parlour_app::features::entries;
use parlour_app::home::WELCOME;
use parlour_app::store::Settings;
use parlour_games::{GAMES, Game, Kind, Player, Setup};

use crate::commands::history;
use crate::console::{Console, ConsoleGame, Leave, typed};
use crate::host::Host;
use crate::output::is_closed_pipe;
use crate::tui;

/// The entries that only the console's menu has.
const OWN: [&str; 3] = ["o) Change an opponent", "f) Full screen", "q) Quit"];

struct Master {
    console: Console,
    host: Host,
    settings: Settings,
    /// Whose profile is in use, if there are several.
    owner: Option<String>,
    /// The seed of the next game.
    seed: u64,
}

pub fn run(seed: Option<u64>) -> Result<()> {
    let (mut console, host) = (Console::stdio(), Host::default().with_paths());
    let settings = console.settings(&host.store)?;
    let (owner, seed) = (host.store.owner(), seed.unwrap_or_else(rand::random));
    let mut master = Master { console, host, settings, owner, seed };
    let mut is_first = master.host.store.is_unused();
    loop {
        master.show_menu(std::mem::take(&mut is_first))?;
        if master.serve()? == Leave::Quit {
            return Ok(());
        }
        master.console.say("")?;
        // Another profile may have been chosen meanwhile.
        master.host = master.host.current();
        let owner = master.host.store.owner();
        if std::mem::replace(&mut master.owner, owner) != master.owner {
            master.settings = master.console.settings(&master.host.store)?;
        }
    }
}

impl Master {
    fn show_menu(&mut self, is_first_start: bool) -> io::Result<()> {
        let mut lines = vec!["What would you like to play?".to_owned()];
        lines
            .extend(GAMES.iter().zip(1..).map(|(game, number)| format!("{number}) {}", game.name)));
        let opponents: Vec<_> = GAMES.iter().map(|game| self.opponent(game)).collect();
        lines.extend(opponents.chunks(2).map(|pair| pair.join(" ")));

        let shared = entries().map(|it| (it.group, format!("{}) {}", it.key, it.label)));
        let own = OWN.map(|entry| ("More", entry.to_owned()));
        let entries: Vec<_> = shared.chain(own).collect();
        let owner = self.owner.as_ref().map(|name| format!("You are playing as {name}."));
        let mut remarks = owner.into_iter().chain(is_first_start.then(|| WELCOME.to_owned()));
        // Three to a line, so that the menu fits a small window.
        for group in entries.chunk_by(|one, other| one.0 == other.0) {
            // A remark takes the place of a blank line, for the same reason.
            lines.push(format!("{}\n{}", remarks.next().unwrap_or_default(), group[0].0));
            lines.extend(group.chunks(3).map(|row| {
                let line: String = row.iter().map(|(_, entry)| format!("{entry:26}")).collect();
                line.trim_end().to_owned()
            }));
        }
        self.console.say(lines.join("\n"))
    }

    fn opponent(&self, game: &Kind) -> String {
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
            let shared = entries().find(|it| key == it.word || key == it.key.to_string());
            let served = match (pick_game(&key), shared, key.as_str()) {
                (Some(game), ..) => self.play(game),
                // A list of thousands is for a screen that scrolls, so the console has a report.
                (_, Some(entry), _) if entry.word == "history" => {
                    history::from_menu(&mut self.console)
                }
                (_, Some(entry), _) => self.console.visit(&self.host, &Link::to([entry.word])),
                (.., "o" | "opponent") => self.change_opponent(),
                (.., "f" | "full screen" | "tui") => self.full_screen(),
                (.., "q" | "quit" | "exit") => Ok(Leave::Quit),
                (.., "help" | "?" | "menu") => Ok(Leave::Menu),
                _ if let Some(number) = number_in_history(&key) => {
                    history::link_of(number).and_then(|it| self.console.visit(&self.host, &it))
                }
                _ => {
                    let help = "Type a game's number or name, or q to quit.";
                    self.console
                        .refuse(format_args!("{} is not on the menu. {help}", typed(&line)))?;
                    continue;
                }
            };
            match served {
                Err(error) if !is_closed_pipe(&error) => self.console.report(&error)?,
                served => return served,
            }
        }
    }

    fn play(&mut self, game: &'static Kind) -> Result<Leave> {
        let game = Game::new(Setup::new(game), self.settings.players(game), self.seed)?;
        self.seed = game.rematch()?.seed();
        self.console.say("")?;
        let game = ConsoleGame::new(&mut self.console, &self.host, game.begun(None));
        Ok(game.conversation()?)
    }

    fn full_screen(&mut self) -> Result<Leave> {
        tui::run(tui::Args::default())?;
        // An opponent may have been chosen there.
        if let Ok(settings) = self.host.store.settings() {
            self.settings = settings;
        }
        Ok(Leave::Menu)
    }

    fn change_opponent(&mut self) -> Result<Leave> {
        let prompt = format!("For which game? (1-{} or its name): ", GAMES.len());
        let game = match self.ask(&prompt, "a game's number or name", pick_game)? {
            Ok(game) => game,
            Err(leave) => return Ok(leave),
        };
        let prompt = "Against whom? (human, or a level from 0, random, to 10, the best): ";
        let read = |line: &str| line.trim_start_matches("level").parse().ok();
        let players = match self.ask(prompt, "human or a level from 0 to 10", read)? {
            Ok(opponent) => [Player::Human, opponent],
            Err(leave) => return Ok(leave),
        };
        self.settings.set_players(game, players);
        if let Err(error) = self.host.store.remember_players(game, players) {
            self.console.report(&error)?;
        }
        Ok(Leave::Menu)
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
                "q" | "quit" | "exit" => break,
                "menu" => return Ok(Err(Leave::Menu)),
                key if let Some(answer) = read(key) => return Ok(Ok(answer)),
                _ => self.console.refuse(format_args!("{} is not {wanted}.", typed(&line)))?,
            }
        }
        Ok(Err(Leave::Quit))
    }
}

/// The game with this number on the menu, or this name.
fn pick_game(key: &str) -> Option<&'static Kind> {
    match key.parse::<usize>() {
        Ok(number) => GAMES.get(number.checked_sub(1)?).copied(),
        Err(_) => Kind::named(key),
    }
}

/// The number in a line such as `h 3`.
fn number_in_history(key: &str) -> Option<usize> {
    key.strip_prefix("history").or(key.strip_prefix('h'))?.trim().parse().ok()
}
