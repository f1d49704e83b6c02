//! One puzzle, and its line in a file.

use anyhow::{Context, Result, bail, ensure};
use parlour_games::coach::{Motif, Theme};
use parlour_games::{Game, Kind, Move, Piece, Setup, State};

pub const COLUMNS: &str = "id\trating\tgoal\tturns\tthemes\toptions\tposition\tline\tmistake";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    Draw,
    /// The move that is clearly best, where that can't be proven.
    Best,
    /// The same, once a later engine has found the choice to be closer.
    Close,
}

impl Goal {
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Win | Self::Draw)
    }
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The options that change the rules, such as `max-take=3`, with commas between them.
    options: String,
    pub state: State,
    pub goal: Goal,
    /// The answer, and the best play after it.
    pub line: Vec<Move>,
    /// The move that the level made, and the best play after that.
    pub mistake: Vec<Move>,
    /// How many moves the player has to find.
    pub turns: usize,
    pub rating: u32,
    pub themes: Vec<Theme>,
}

impl Puzzle {
    /// A puzzle of one move, not yet rated, from a state of a game.
    pub fn new(game: &Game, state: &State, goal: Goal, lines: [Vec<Move>; 2]) -> Self {
        let setup = game.setup();
        let is_rule =
            |name| setup.kind().options.iter().any(|it| it.name == name && it.changes_rules);
        let rules = setup.options().filter(|&(name, _)| is_rule(name));
        let options = rules.map(|(name, it)| format!("{name}={it}")).collect::<Vec<_>>().join(",");
        // It is taken as its file will give it back, with no trace of the game.
        let state = setup.read_position(&state.position()).expect("a position reads back");
        let ([line, mistake], themes) = (lines, Vec::new());
        let mut puzzle = Self { options, state, goal, line, mistake, turns: 1, rating: 0, themes };
        puzzle.tag();
        puzzle
    }

    /// Six characters from the FNV-1a hash of the position's key, which no release changes.
    pub fn id(&self) -> String {
        const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = self.state.key().bytes().fold(0xcbf2_9ce4_8422_2325, mix);
        let folded = hash ^ hash >> 30;
        (0..6).map(|place| char::from(DIGITS[(folded >> (5 * place)) as usize % 32])).collect()
    }

    /// Its themes are those of the first three causes that the coach finds for the mistake.
    pub fn tag(&mut self) {
        let motifs = Motif::between(&self.state, &self.mistake, &self.line);
        self.themes = motifs.iter().take(3).map(Motif::theme).collect();
    }

    pub fn write(&self) -> String {
        let goal = ["win", "draw", "best", "close"][self.goal as usize];
        let themes = self.themes.iter().map(|it| it.id()).collect::<Vec<_>>().join(",");
        let [line, mistake] = [&self.line, &self.mistake]
            .map(|moves| moves.iter().map(Move::as_str).collect::<Vec<_>>().join(","));
        let (Self { rating, turns, options, .. }, id) = (self, self.id());
        let position = self.state.position();
        format!(
            "{id}\t{rating}\t{goal}\t{turns}\t{themes}\t{options}\t{position}\t{line}\t{mistake}"
        )
    }

    pub fn read(game: &'static Kind, text: &str) -> Result<Self> {
        let fields: Vec<_> = text.split('\t').collect();
        let [id, rating, goal, turns, themes, options, position, line, mistake] = fields[..] else {
            bail!("it has {} fields", fields.len());
        };
        let mut setup = Setup::new(game);
        for option in options.split_terminator(',') {
            let (name, value) = option.split_once('=').context("an option has no value")?;
            setup = setup.with_option(name, value)?;
        }
        let state = setup.read_position(position)?;
        let puzzle = Self {
            options: options.into(),
            goal: match goal {
                "win" => Goal::Win,
                "draw" => Goal::Draw,
                "best" => Goal::Best,
                "close" => Goal::Close,
                _ => bail!("{goal:?} is not a goal"),
            },
            line: read_line(&state, line.split(','))?,
            mistake: read_line(&state, mistake.split(','))?,
            state,
            turns: turns.parse()?,
            rating: rating.parse()?,
            themes: themes.split(',').filter_map(|it| Theme::named(game, it)).collect(),
        };
        ensure!(puzzle.id() == id, "its position has the id {}", puzzle.id());
        Ok(puzzle)
    }
}

pub fn read_line<'a>(start: &State, texts: impl IntoIterator<Item = &'a str>) -> Result<Vec<Move>> {
    let mut state = start.clone();
    let play = |text| {
        let mv = state.read_move(text)?;
        state = state.play(&mv)?;
        Ok(mv)
    };
    texts.into_iter().map(play).collect()
}

pub fn empties(state: &State) -> usize {
    state.view().rows.iter().flatten().filter(|it| !matches!(it.piece, Some(Piece::Of(_)))).count()
}
