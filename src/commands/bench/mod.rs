//! `games bench`: timings of the move generator, the search and the solver.

mod peer;
mod problems;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use clap::value_parser;
use indicatif::HumanCount;
use parlour_games::{Engine, Kind, Limits, Proof, Resources, Watch};
use parlour_reversi::{InstructionSet, Position, count_lines};
use peer::Peers;
use problems::Problem;

use crate::options::{GameParser, SearchArgs};
use crate::output::Batch;

const EXAMPLES: &str = "\
Examples:
  games bench
  games bench moves --depth 12 --instructions avx2
  games bench search scored.obf --depth 15
  games bench solve endgames.obf --threads 1 --peer 'other-solver {}'";

const MOVES_DEPTH: u32 = 11;
const SEARCH_DEPTH: u32 = 14;

/// Time the engine, alone or beside another program
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// One benchmark [default: all three]
    #[command(subcommand)]
    benchmark: Option<Benchmark>,

    /// Reversi's instruction set: avx512, avx512bw, avx2, neon or portable [default: the fastest here]
    #[arg(long, global = true, value_name = "SET", value_parser = instruction_set)]
    instructions: Option<InstructionSet>,
}

#[derive(clap::Subcommand)]
enum Benchmark {
    /// Count the lines of play from the start, on one thread and with no table
    #[command(visible_alias = "perft")]
    Moves {
        /// The length of the lines, up to 16
        #[arg(long, default_value_t = MOVES_DEPTH, value_parser = value_parser!(u32).range(1..=16))]
        depth: u32,
        #[command(flatten)]
        peers: Peers,
    },
    /// Search positions to a depth, and measure the error where their scores are known
    Search {
        /// How many moves to look ahead
        #[arg(long, default_value_t = SEARCH_DEPTH, value_parser = value_parser!(u32).range(1..))]
        depth: u32,
        #[command(flatten)]
        problems: ProblemArgs,
    },
    /// Solve positions with no book, and check the scores that are known
    Solve {
        #[command(flatten)]
        problems: ProblemArgs,
    },
}

#[derive(clap::Args, Default)]
struct ProblemArgs {
    /// A file with one position a line, or - [default: ten Reversi positions from seeded games]
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: crate::input::ReadArgs,
    /// The file's game [default: reversi]
    #[arg(long, value_parser = GameParser, requires = "file")]
    game: Option<&'static Kind>,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    peers: Peers,
}

fn instruction_set(name: &str) -> Result<InstructionSet, String> {
    InstructionSet::available().find(|set| set.to_string() == name).ok_or_else(|| {
        let names: Vec<_> = InstructionSet::available().map(|set| set.to_string()).collect();
        format!("this processor has {}", names.join(", "))
    })
}

pub fn run(args: Args) -> Result<()> {
    let (set, batch) = (args.instructions.unwrap_or_default(), Batch::spinner());
    batch.print(format_args!("instructions: {set}"))?;
    match args.benchmark {
        Some(Benchmark::Moves { depth, peers }) => count_moves(depth, &peers, set, &batch)?,
        Some(Benchmark::Search { depth, problems }) => problems.time(Some(depth), set, &batch)?,
        Some(Benchmark::Solve { problems }) => problems.time(None, set, &batch)?,
        None => {
            count_moves(MOVES_DEPTH, &Peers::default(), set, &batch)?;
            ProblemArgs::default().time(Some(SEARCH_DEPTH), set, &batch)?;
            ProblemArgs::default().time(None, set, &batch)?;
        }
    }
    batch.finish()
}

fn count_moves(depth: u32, peers: &Peers, set: InstructionSet, batch: &Batch) -> Result<()> {
    let start = Instant::now();
    let lines = count_lines(Position::START, depth, set);
    let elapsed = start.elapsed();
    batch.print(format_args!("moves to depth {depth}: {}", pace(lines, "lines", elapsed)))?;
    peers.time(&format!("{}\n", Position::START), elapsed, batch)
}

fn pace(count: u64, unit: &str, elapsed: Duration) -> String {
    let seconds = elapsed.as_secs_f64();
    let millions = count as f64 / seconds.max(1e-9) / 1e6;
    format!("{} {unit} in {seconds:.3} s, {millions:.1} M a second", HumanCount(count))
}

impl ProblemArgs {
    /// Searches each position to a depth, or solves it.
    fn time(&self, depth: Option<u32>, set: InstructionSet, batch: &Batch) -> Result<()> {
        let game = self.game.unwrap_or(parlour_games::reversi::kind());
        let problems = match &self.file {
            Some(file) => problems::read(game, file, self.reading)?,
            None => problems::played(game, if depth.is_some() { 24 } else { 40 })?,
        };
        let resources = self.search.resources().without_book().instruction_set(set);
        let (task, limits, resources) = match depth {
            Some(depth) => {
                (format!("search to depth {depth}"), Limits::NONE.depth(depth), resources)
            }
            None => ("solve".to_owned(), Limits::NONE, resources.for_long_searches()),
        };

        let start = Instant::now();
        let tally = search_all(&problems, limits, resources, batch);
        let elapsed = start.elapsed();
        let (positions, threads) = (problems.len(), self.search.threads());
        let pace = pace(tally.nodes, "nodes", elapsed);
        batch.print(format_args!(
            "{task} (positions {positions}, threads up to {threads}): {pace}"
        ))?;
        if tally.scored > 0 {
            let (scored, error) = (tally.scored, tally.error / tally.scored as f64);
            batch.print(format_args!("known scores: {scored}, mean error {error:.2}"))?;
        }
        if tally.ranked > 0 {
            let Tally { ranked, best_found, .. } = tally;
            batch.print(format_args!("known best moves: {ranked}, found {best_found}"))?;
        }
        if let Some((line, score, known)) = tally.first_wrong {
            bail!("line {line}: the exact score is {score}, but the file says {known}");
        }
        let positions: String = problems.iter().map(|each| each.state.position() + "\n").collect();
        self.peers.time(&positions, elapsed, batch)
    }
}

/// The work done, and how the results compare with the known answers.
#[derive(Default)]
struct Tally {
    nodes: u64,
    /// The positions with a known score, and the sum of the errors.
    scored: usize,
    error: f64,
    /// The positions with known best moves, and those where one was found.
    ranked: usize,
    best_found: usize,
    /// The line, our exact score and the known one, where they first differ.
    first_wrong: Option<(usize, f32, f32)>,
}

fn search_all(problems: &[Problem], limits: Limits, resources: Resources, batch: &Batch) -> Tally {
    let (mut engine, mut tally) = (Engine::new(resources), Tally::default());
    for (done, problem) in problems.iter().enumerate() {
        batch.status(|| format!("position {} of {}", done + 1, problems.len()));
        let ranking = engine.rank(&problem.state, limits, Watch::none());
        tally.nodes += ranking.nodes;
        let Some((best, known)) = ranking.best().zip(problem.score) else { continue };
        tally.scored += 1;
        tally.error += f64::from((best.score - known).abs());
        tally.ranked += usize::from(!problem.best.is_empty());
        tally.best_found += usize::from(problem.best.contains(&best.mv));
        if best.proof == Proof::Exact && best.score != known {
            tally.first_wrong.get_or_insert((problem.line, best.score, known));
        }
    }
    tally
}
