//! What `solve` and `analyze` share: searching a file of positions, one after another.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use parlour_app::screen::line_of;
use parlour_games::{Engine, Kind, Limits, Move, Proof, Ranking, Resources, State, Watch};
use serde_json::{Value, json};

use crate::input::{self, ReadArgs};
use crate::interrupt::Interrupt;
use crate::options::{GameParser, RuleArgs, SearchArgs};
use crate::output::{Batch, json_moves, json_number};

#[derive(clap::Args)]
pub struct PositionArgs {
    /// The game
    #[arg(value_parser = GameParser)]
    pub game: &'static Kind,

    /// A file of positions or games, or - for standard input
    file: PathBuf,

    #[command(flatten)]
    reading: ReadArgs,

    /// Write one JSON object a position
    #[arg(long)]
    pub json: bool,

    /// Search even the positions that an opening book holds
    #[arg(long)]
    no_book: bool,

    #[command(flatten)]
    rules: RuleArgs,

    #[command(flatten)]
    search: SearchArgs,
}

/// How to search each position.
pub struct Job {
    pub limits: Limits,
    /// Whether the search runs to the end of the game. Its result then can't depend on earlier
    /// searches, so a large table is kept from one to the next.
    pub solves: bool,
}

/// A position after its search.
pub struct Searched {
    /// Its line in the file, from 1.
    pub line: usize,
    pub state: State,
    pub ranking: Ranking,
    pub elapsed: Duration,
    /// Whether Ctrl-C cut the search short.
    pub interrupted: bool,
}

impl PositionArgs {
    /// Searches each position of the file, and prints what `report` makes of it.
    pub fn search_each(&self, job: &Job, report: impl Fn(&Searched) -> String) -> Result<()> {
        let setup = self.rules.setup(self.game)?;
        let (problems, name) =
            (self.reading.positions(&self.file, setup)?, input::name(&self.file));
        let mut engine = Engine::new(self.resources(job));
        let batch = Batch::spinner();
        for problem in problems {
            let checked = match problem {
                Ok(problem) => check(problem.line, problem.state, job),
                Err(error) if error.game().is_none() => return Err(error).context(name),
                Err(error) => Err(anyhow!("line {}: {}", error.line().unwrap_or(1), error.cause())),
            };
            match checked {
                Err(error) => batch.fail(format_args!("{name}: {error:#}")),
                Ok((line, state)) => {
                    let searched = search(&mut engine, line, state, job, &batch);
                    batch.print(report(&searched))?;
                    ensure!(!searched.interrupted, "interrupted at line {line} of {name}");
                }
            }
        }
        batch.finish()
    }

    fn resources(&self, job: &Job) -> Resources {
        let resources = self.search.resources();
        let resources = if job.solves { resources.for_long_searches() } else { resources };
        if self.no_book { resources.without_book() } else { resources }
    }
}

fn check(line: usize, state: State, job: &Job) -> Result<(usize, State)> {
    // Where points are counted, a finished game still has a score to work out.
    ensure!(!state.is_over() || state.tally().is_some(), "line {line}: the game is already over");
    if job.limits.lines > 1 {
        state.check_size().with_context(|| format!("line {line}"))?;
    }
    Ok((line, state))
}

fn search(engine: &mut Engine, line: usize, state: State, job: &Job, batch: &Batch) -> Searched {
    if !job.solves {
        engine.clear();
    }
    batch.status(|| format!("line {line}"));
    let mut progress = |ranking: &Ranking| {
        let Some(best) = ranking.best() else { return };
        batch.status(|| {
            let (depth, verdict) = (ranking.depth, state.verdict(best.score, best.proof));
            format!("line {line}: depth {depth}, {} is {verdict} (Ctrl-C stops)", best.mv)
        });
    };
    let interrupt = Interrupt::catch();
    let start = Instant::now();
    let ranking = engine.rank(&state, job.limits, Watch::new(interrupt.flag(), &mut progress));
    Searched { line, state, ranking, elapsed: start.elapsed(), interrupted: interrupt.happened() }
}

impl Searched {
    /// Each ranked move as JSON, best first, with its chance if it has one.
    pub fn moves_json(&self, chances: &[(Move, f32)]) -> Value {
        let moves = self.ranking.moves.iter().map(|ranked| {
            let mut object = json!({
                "move": ranked.mv.as_str(),
                "score": json_number(ranked.score),
                "exact": ranked.proof == Proof::Exact,
                "line": json_moves(&ranked.line),
            });
            if let Some(&(_, chance)) = chances.iter().find(|it| it.0 == ranked.mv) {
                // No move is impossible, and a script may take the logarithm.
                object["chance"] = ((f64::from(chance) * 1e6).round().max(1.0) / 1e6).into();
            }
            object
        });
        moves.collect()
    }

    /// The same as text: each move on a line of its own, after a line break.
    pub fn moves_table(&self, chances: &[(Move, f32)]) -> String {
        let rows = self.ranking.moves.iter().map(|ranked| {
            let chance = chances.iter().find(|it| it.0 == ranked.mv);
            let chance = chance.map(|it| format!("{:5.1}%  ", 100.0 * it.1)).unwrap_or_default();
            let verdict = self.state.verdict(ranked.score, ranked.proof);
            let line = line_of(&ranked.line[1..]);
            format!("\n  {:<5} {chance}{verdict:<16} {line}", ranked.mv).trim_end().to_owned()
        });
        rows.collect()
    }

    /// The nodes and the time, in words.
    pub fn effort(&self) -> String {
        let nodes = indicatif::HumanCount(self.ranking.nodes);
        format!("nodes {nodes}, time {:.3} s", self.elapsed.as_secs_f64())
    }

    /// The time in seconds, to the microsecond.
    pub fn seconds(&self) -> f64 {
        self.elapsed.as_micros() as f64 / 1e6
    }
}
