//! Games as text: what can be pasted, and what can be exported.

use parlour_games::{Player, Playthrough, Setup, SetupError};
use parlour_reversi::record::{Format, Record};

use crate::records;

/// A game in one format.
pub struct Written {
    pub name: &'static str,
    pub extension: &'static str,
    pub text: String,
}

/// Reads moves, a position, or both as `POSITION: MOVES`. Blank text is the usual start.
pub fn read(
    setup: Setup,
    players: [Player; 2],
    seed: u64,
    text: &str,
) -> Result<Playthrough, SetupError> {
    let replay = |setup, moves| Playthrough::new(setup, players, seed)?.with_moves(moves);
    if text.trim().is_empty() {
        return replay(setup, "");
    }
    if setup.game() == records::reversi() {
        let record = text.parse::<Record>().map_err(|it| SetupError::Position(it.to_string()))?;
        return from_record(&record, players, seed);
    }
    match text.split_once(':') {
        Some((start, moves)) => replay(start_from(setup, start)?, moves),
        None if has_usual_start(&setup) => replay(setup, text),
        None => replay(start_from(setup, text)?, ""),
    }
}

/// Starts from a position, which its rules may follow as options: `3 4 5 --misere --max-take 2`.
pub fn start_from(setup: Setup, text: &str) -> Result<Setup, SetupError> {
    let mut parts = text.split(" --");
    let start = setup.with_position(parts.next());
    parts.map(str::trim).try_fold(start, |setup, option| {
        let (name, value) = option.split_once([' ', '=']).unwrap_or((option, "true"));
        setup.with_option(name, value)
    })
}

/// The game of Reversi that a record holds.
pub fn from_record(
    record: &Record,
    players: [Player; 2],
    seed: u64,
) -> Result<Playthrough, SetupError> {
    let setup = Setup::new(records::reversi()).with_position(Some(&record.start().to_string()));
    let moves: String = record.moves().iter().map(|mv| format!("{mv} ")).collect();
    Playthrough::new(setup, players, seed)?.with_moves(&moves)
}

/// The moves in each format that suits the game. [`read`] reads them all.
pub fn write(game: &Playthrough) -> Vec<Written> {
    match to_record(game) {
        Some(record) => [
            ("Transcript", "txt", Format::Transcript),
            ("GGF", "ggf", Format::Ggf),
            ("PGN", "pgn", Format::Pgn),
            ("JSON", "json", Format::Json),
        ]
        .map(|(name, extension, it)| Written {
            name,
            extension,
            text: record.display(it).to_string(),
        })
        .into(),
        None => vec![Written { name: "Moves", extension: "txt", text: line(game) }],
    }
}

/// A game with an option for its start has no usual one.
fn has_usual_start(setup: &Setup) -> bool {
    setup.game().options.iter().all(|option| option.changes_rules)
}

fn line(game: &Playthrough) -> String {
    let moves: Vec<_> = game.steps().iter().map(|step| step.mv.as_str()).collect();
    let moves = moves.join(if moves.iter().all(|mv| mv.len() == 1) { "" } else { ", " });
    let (usual, rules) = (Setup::new(game.setup().game()).start(game.seed()), rules(game.setup()));
    if has_usual_start(game.setup()) && usual.as_ref() == Ok(game.start()) && rules.is_empty() {
        moves
    } else {
        format!("{}{rules}: {moves}", game.start().position())
    }
}

/// The options that change the rules, as [`start_from`] reads them.
fn rules(setup: &Setup) -> String {
    let is_rule = |name| setup.game().options.iter().any(|it| it.name == name && it.changes_rules);
    let written = setup.options().filter(|&(name, _)| is_rule(name)).map(|option| match option {
        (name, "true") => format!(" --{name}"),
        (name, value) => format!(" --{name} {value}"),
    });
    written.collect()
}

fn to_record(game: &Playthrough) -> Option<Record> {
    if game.setup().game() != records::reversi() {
        return None;
    }
    let mut record = Record::new(game.start().position().parse().ok()?);
    for step in game.steps() {
        record.play(records::engine_move(&step.mv)).ok()?;
    }
    [record.tags.black, record.tags.white] = game.players().map(|player| match player {
        Player::Human => Some("human".into()),
        Player::Computer(level) => Some(format!("parlour level {level}")),
    });
    Some(record)
}

#[cfg(test)]
mod tests {
    use parlour_games::{GAMES, Game};

    use super::*;

    #[test]
    fn an_export_keeps_the_rules() {
        let (nim, text) = (Game::named("nim").unwrap(), "3 4 --max-take 2 --misere: 0 2, 1 1");
        let game = read(Setup::new(nim), [Player::Human; 2], 1, text).unwrap();
        assert!(game.setup().options().eq([("max-take", "2"), ("misere", "true")]));
        assert_eq!(write(&game)[0].text, text);
    }

    #[test]
    fn every_export_of_the_moves_reads_back_the_same() {
        for game in GAMES {
            let mut played = Playthrough::new(Setup::new(game), [Player::Human; 2], 1).unwrap();
            while let Some(mv) = { played.state().moves().last() } {
                played.play(&mv).unwrap();
                for form in write(&played) {
                    let back = read(Setup::new(game), [Player::Human; 2], 2, &form.text).unwrap();
                    assert_eq!(back.steps(), played.steps(), "{}", form.text);
                }
            }
        }
    }
}
