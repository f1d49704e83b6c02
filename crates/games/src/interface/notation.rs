//! Games as text: the one grammar of every command, option and paste, and the forms of an export.

use crate::interface::reading::is_link;
use crate::{Game, Player, Setup, SetupError, State, quote};

/// A game or a position in one format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The format's name, such as `PGN`.
    pub name: &'static str,
    /// How the name of such a file ends, without the dot.
    pub extension: &'static str,
    /// The text, with no line break at its end.
    pub text: String,
}

/// The reader and the writer of a game that has formats of its own.
#[derive(Debug)]
pub(crate) struct Records {
    pub(crate) read: fn(&str, [Player; 2], u64) -> Result<Game, SetupError>,
    pub(crate) write: fn(&Game) -> Vec<Written>,
}

impl Setup {
    /// Reads a game: its moves, a position, or both as `POSITION: MOVES`. Blank text is the start.
    ///
    /// A position's rules may follow it, as in `3 4 5 --misere: 0 2`. Text with no colon is a
    /// position only where the start would be left to chance, as in Nim with no rows set. Reversi
    /// also takes any [record](parlour_reversi::record). No number is dropped as a known answer.
    ///
    /// ```
    /// use parlour_games::{Game, Player, Setup};
    ///
    /// let nim = Setup::new(Kind::named("nim").expect("it is in the registry"));
    /// let game = nim.read_game("3 4 5 --misere: 0 2, 1 1", [Player::Human; 2], 0)?;
    /// assert_eq!(game.state().position(), "1 3 5");
    /// # Ok::<(), parlour_games::SetupError>(())
    /// ```
    pub fn read_game(
        &self,
        text: &str,
        players: [Player; 2],
        seed: u64,
    ) -> Result<Game, SetupError> {
        let (setup, moves) =
            match (&self.kind().records, text.split_once(':').filter(|_| !is_link(text))) {
                _ if text.trim().is_empty() => {
                    return Game::new(self.clone(), players, seed);
                }
                (Some(records), _) if !self.has_position() => {
                    return (records.read)(text, players, seed);
                }
                (None, Some((start, moves))) => (self.starting_from(start)?, moves),
                (None, None) if !self.has_known_start() => {
                    refuse_moves_with_no_start(text)?;
                    (self.starting_from(text)?, "")
                }
                _ => (self.clone(), text),
            };
        Game::new(setup, players, seed)?.with_moves(moves)
    }

    /// Whether there is a position, or a value for each option that shapes the start.
    fn has_known_start(&self) -> bool {
        let is_set = |name| self.options().any(|(set, _)| set == name);
        self.has_position()
            || self.kind().options.iter().all(|it| it.changes_rules || is_set(it.name))
    }

    /// Starts from a position, which its rules may follow as options.
    pub(crate) fn starting_from(&self, text: &str) -> Result<Self, SetupError> {
        let mut parts = text.split(" --");
        let position = parts.next().unwrap_or_default();
        let setup = parts.map(str::trim).try_fold(self.clone(), |setup, option| {
            let (name, value) = option.split_once([' ', '=']).unwrap_or((option, "true"));
            setup.with_option(name, value)
        })?;
        let position = setup.read_bare_position(position)?.position();
        Ok(setup.with_position(Some(&position)))
    }

    /// The options that change the rules, as they follow a position.
    fn written_rules(&self) -> String {
        let is_rule =
            |name| self.kind().options.iter().any(|it| it.name == name && it.changes_rules);
        let written =
            self.options().filter(|&(name, _)| is_rule(name)).map(|option| match option {
                (name, "true") => format!(" --{name}"),
                (name, value) => format!(" --{name} {value}"),
            });
        written.collect()
    }
}

/// Pairs such as `0 2, 1 1` are moves, though their numbers would also make a position.
fn refuse_moves_with_no_start(text: &str) -> Result<(), SetupError> {
    let is_pair = |part: &str| part.split_whitespace().count() == 2;
    if text.contains([',', ';']) && text.split([',', ';']).any(is_pair) && !text.contains(" --") {
        let advice = "write the position that they start from and a colon before them";
        return Err(SetupError::Position(format!("{} looks like moves: {advice}", quote(text))));
    }
    Ok(())
}

impl Game {
    /// The moves made, in each format that suits the game. [`Setup::read_game`] reads them all.
    pub fn written(&self) -> Vec<Written> {
        match &self.kind().records {
            Some(records) => (records.write)(self),
            None => vec![Written { name: "Moves", extension: "txt", text: self.as_line() }],
        }
    }

    fn as_line(&self) -> String {
        let moves: Vec<_> = self.steps().iter().map(|step| step.mv.as_str()).collect();
        let moves = moves.join(if moves.iter().all(|mv| mv.len() == 1) { "" } else { ", " });
        let (usual, rules) = (Setup::new(self.kind()), self.setup().written_rules());
        if usual.has_known_start()
            && usual.start(0).as_ref() == Ok(self.start())
            && rules.is_empty()
        {
            moves
        } else {
            format!("{}{rules}: {moves}", self.start().position())
        }
    }
}

impl State {
    /// The [`position`](Self::position), as one more form of an export.
    pub fn written(&self) -> Written {
        Written { name: "Position", extension: "txt", text: self.position() }
    }
}
