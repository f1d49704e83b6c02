//! `games convert`: games from any format to another, one game at a time.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use parlour_formats::{Format, Writer};
use parlour_games::{Kind, Setup};

use crate::input::{self, ReadArgs, format_parser};
use crate::options::Usage;
use crate::output::{Batch, buffered, warn};

const EXAMPLES: &str = "\
Examples:
  games convert WTH_2025.wtb --to pgn > 2025.pgn
  echo 'F5 d6 2. C3 d3' | games convert - --to json";

const TARGETS: [Format; 7] = [
    Format::Transcript,
    Format::Ggf,
    Format::Pgn,
    Format::Json,
    Format::Sgf,
    Format::Csv,
    Format::Grid,
];

/// Convert games to another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_missing_positional = true)]
pub struct Args {
    /// The kind of game, which is needed only where the file could be of two
    #[arg(value_name = "GAME")]
    game: Option<PathBuf>,

    /// Transcripts, boards, scoresheets, PGN, GGF, SGF, JSON, CSV, WTHOR, a saved game or a study; - is standard input
    file: PathBuf,

    #[command(flatten)]
    reading: ReadArgs,

    /// The format to write; a grid is a scoresheet. GGF, SGF, CSV and grids hold only Reversi
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = format_parser(&TARGETS))]
    to: Format,
}

pub fn run(mut args: Args) -> Result<()> {
    args.reading.skips_values = !matches!(args.to, Format::Pgn | Format::Sgf | Format::Ggf);
    let named = |game: &PathBuf| {
        game.to_str().and_then(Kind::named).ok_or_else(|| Usage::no_game(game, false))
    };
    let kind = args.game.as_ref().map(named).transpose()?;
    let (batch, mut writer) = (Batch::quiet(), Writer::new(args.to));
    let mut out = buffered();
    for entry in args.reading.games(&args.file, kind.map(Setup::new).into_iter().collect())? {
        // On a terminal, a message then stands where its game would.
        if !entry.as_ref().is_ok_and(|it| it.warning.is_none()) {
            out.flush()?;
        }
        match entry {
            Ok(entry) => {
                args.to.check(entry.game.kind()).map_err(|error| Usage(error.to_string()))?;
                if let Some(warning) = &entry.warning {
                    warn(format_args!("game {}: {warning}", entry.number));
                }
                writer.write(&mut out, &entry)?;
            }
            Err(error) if error.game().is_some() => batch.fail(error),
            Err(error) => return Err(input::naming(&input::name(&args.file), error)),
        }
    }
    out.flush()?;
    batch.finish()
}
