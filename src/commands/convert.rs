//! `games convert`: games from any format to another, one game at a time.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use parlour_formats::{Format, Writer};
use parlour_games::{Kind, Setup};

use crate::input::{self, ReadArgs};
use crate::options::Usage;
use crate::output::{Batch, warn};

const EXAMPLES: &str = "\
Examples:
  games convert WTH_2025.wtb --to pgn > 2025.pgn
  echo 'F5 d6 2. C3 d3' | games convert - --to json";

/// Convert games to another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_missing_positional = true)]
pub struct Args {
    /// The kind of game, which is needed only where the file could be of two
    #[arg(value_name = "GAME")]
    game: Option<PathBuf>,

    /// Transcripts, boards, PGN, GGF, SGF, JSON, CSV, WTHOR, a saved game or a study; - is standard input
    file: PathBuf,

    #[command(flatten)]
    reading: ReadArgs,

    /// The format to write; GGF, SGF and CSV hold only Reversi
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Transcript,
    Ggf,
    Pgn,
    Json,
    Sgf,
    Csv,
}

pub fn run(args: Args) -> Result<()> {
    let format = match args.to {
        Target::Transcript => Format::Transcript,
        Target::Ggf => Format::Ggf,
        Target::Pgn => Format::Pgn,
        Target::Json => Format::Json,
        Target::Sgf => Format::Sgf,
        Target::Csv => Format::Csv,
    };
    let named = |game: &PathBuf| {
        game.to_str().and_then(Kind::named).ok_or_else(|| Usage::no_game(game, false))
    };
    let kind = args.game.as_ref().map(named).transpose()?;
    let (batch, mut writer) = (Batch::quiet(), Writer::new(format));
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for entry in args.reading.games(&args.file, kind.map(Setup::new).into_iter().collect())? {
        // On a terminal, a message then stands where its game would.
        if !entry.as_ref().is_ok_and(|it| it.warning.is_none()) {
            out.flush()?;
        }
        match entry {
            Ok(entry) => {
                format.check(entry.game.kind()).map_err(|error| Usage(error.to_string()))?;
                entry
                    .warning
                    .iter()
                    .for_each(|it| warn(format_args!("game {}: {it}", entry.number)));
                writer.write(&mut out, &entry)?;
            }
            Err(error) if error.game().is_some() => batch.fail(error),
            Err(error) => return Err(input::naming(&input::name(&args.file), error)),
        }
    }
    out.flush()?;
    batch.finish()
}
