//! Timing other programs on the same positions.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use parlour_app::screen::safe;
use tempfile::NamedTempFile;

use crate::output::Batch;

#[derive(clap::Args, Default)]
pub struct Peers {
    /// Then time this command, from its start to its end. It gets the positions without their
    /// answers, on standard input and in a file whose name replaces {}. May be repeated
    #[arg(long = "peer", value_name = "COMMAND", value_parser = words)]
    commands: Vec<Words>,
}

#[derive(Clone)]
struct Words {
    program: String,
    args: Vec<String>,
}

fn words(command: &str) -> Result<Words, &'static str> {
    let mut words = shlex::split(command).ok_or("a quote is not closed")?.into_iter();
    Ok(Words { program: words.next().ok_or("the command is empty")?, args: words.collect() })
}

impl Peers {
    /// Runs each peer, and prints how our time compares with its.
    pub fn time(&self, positions: &str, ours: Duration, batch: &Batch) -> Result<()> {
        for Words { program, args } in &self.commands {
            let mut file = NamedTempFile::new().context("can't make a file for the peer")?;
            file.write_all(positions.as_bytes()).context("can't write the peer's file")?;
            let path = file.path().to_string_lossy();
            let mut command = Command::new(program);
            command.args(args.iter().map(|arg| arg.replace("{}", &path)));
            command.stdin(file.reopen()?).stdout(Stdio::null()).stderr(Stdio::null());

            batch.status(|| safe(program));
            let start = Instant::now();
            let status = command.status().with_context(|| format!("can't start {program}"))?;
            let seconds = start.elapsed().as_secs_f64();
            ensure!(status.success(), "{program} failed ({status}); run it alone to see why");
            let (name, ratio) = (safe(program), ours.as_secs_f64() / seconds);
            batch.print(format_args!("{name}: {seconds:.3} s; our time is {ratio:.2} of that"))?;
        }
        Ok(())
    }
}
