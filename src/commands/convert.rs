//! `games convert`: Reversi records from any format to another, one game at a time.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use parlour_app::records;
use parlour_reversi::record::Format;

use crate::output::Batch;

const EXAMPLES: &str = "\
Examples:
  games convert WTH_2025.wtb --to pgn > 2025.pgn
  echo 'F5 d6 2. C3 d3' | games convert - --to json";

/// Convert Reversi records to another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Transcripts, boards, PGN, GGF, SGF, JSON, CSV or WTHOR; - is standard input
    file: PathBuf,

    /// The format to write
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
    let batch = Batch::quiet();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut writer = records::Writer::new(format);
    for game in records::open(&args.file)? {
        match game {
            Ok(record) => writer.write(&mut out, &record)?,
            Err(error) => {
                // On a terminal, the error then stands where its game would.
                out.flush()?;
                if error.game().is_none() {
                    return Err(error.into());
                }
                batch.fail(error);
            }
        }
    }
    out.flush()?;
    batch.finish()
}
