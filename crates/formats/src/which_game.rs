//! Telling which game a file is of, where it doesn't say.
//!
//! Each game tries the start of the file. If two find moves there, the error names both. What no
//! other game can read is left to Reversi.

use parlour_games::{GAMES, Kind, Setup, reversi};

use crate::Options;
use crate::error::{Choice, Fault};
use crate::others::Others;
use crate::text::Text;

/// Beside so many squares, a number is a heading or a date, and no game of its own. A single square
/// could as well be a remark on that game, such as its best move.
const SURELY_REVERSI: usize = 2;

/// The game of a file that begins with `start`, and all that it could be.
pub(crate) fn choose(start: &str, options: &Options) -> (Result<Setup, Fault>, Vec<&'static Kind>) {
    let all: Vec<_> = GAMES.iter().map(|&kind| Setup::new(kind)).collect();
    let setups = if options.games.is_empty() { &all } else { &options.games };
    if let [only] = &setups[..] {
        return (Ok(only.clone()), vec![only.kind()]);
    }
    let reversi = setups.iter().find(|it| it.kind() == reversi::kind());
    let others = || setups.iter().filter(|it| it.kind() != reversi::kind());
    let (mut readings, mut squares) = (Vec::new(), 0);
    for setup in others() {
        if let Some(trial) = Others::trial(setup, options.format, start) {
            readings.push((setup, trial.moves));
            squares = squares.max(trial.skipped_squares);
        }
    }
    if let Some(reversi) = reversi.filter(|_| !readings.is_empty()) {
        match squares.max(Text::count_moves(start, SURELY_REVERSI).unwrap_or(0)) {
            0 => {}
            SURELY_REVERSI.. => readings = vec![(reversi, SURELY_REVERSI)],
            moves => readings.insert(0, (reversi, moves)),
        }
    }
    let mut kinds: Vec<_> = readings.iter().map(|it| it.0.kind()).collect();
    if readings.iter().any(|it| it.1 > 0) {
        readings.retain(|it| it.1 > 0);
    }
    let setup = match readings[..] {
        [] => {
            let setup = reversi.unwrap_or(&setups[0]);
            kinds.push(setup.kind());
            let miss = others().find_map(|it| Others::near_miss(it, options.format, start));
            match miss.filter(|_| reversi.is_some()) {
                Some(miss) if let Err(fault) = Text::count_moves(start, 1) => {
                    Err(Fault::new(format!("as Connect Four, {miss}; as Reversi, {fault}")))
                }
                _ => Ok(setup.clone()),
            }
        }
        [(setup, _)] => Ok(setup.clone()),
        [(one, _), (other, _), ..] => {
            let (one, other) = (one.kind(), other.kind());
            let doubt = format!("it could be a game of {} or of {}", one.name, other.name);
            Err(Fault::new(doubt).for_want_of(Choice::Game(one, other)))
        }
    };
    (setup, kinds)
}
