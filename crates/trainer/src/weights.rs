//! Fits Reversi's weights to folders of games. It reads a few files at a time, so any number fit.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_reversi::training::{self, Network};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use rayon::prelude::*;

use crate::fit::Fit;
use crate::model::Model;
use crate::policy::Policy;
use crate::samples::{Sample, Samples};
use crate::{files, progress_bar, random, say};

/// The files whose samples are shuffled together. The positions of one game are then far apart.
const FILES_A_PART: usize = 50;
/// The policy is fitted to the positions of the last so many files. More teach it little.
const POLICY_FILES: usize = 500;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write.
    file: PathBuf,
    /// Folders of games, which are fitted to in this order. With none, the weights are random.
    games: Vec<PathBuf>,
    /// Start from these weights, and not from random ones.
    #[arg(long)]
    from: Option<PathBuf>,
    /// Take steps of this many percent of the usual size.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=400))]
    pace: u16,
}

/// Makes something of a file of weights.
pub fn read<T>(path: &Path, make: fn(&[u8]) -> Option<T>) -> Result<T> {
    make(&files::read(path)?)
        .with_context(|| format!("{path:?} isn't a file of weights for this network"))
}

pub fn fit(Args { file, games, from, pace }: &Args, seed: u64) -> Result<()> {
    ensure!(!file.exists(), "{file:?} exists already, so name another file");
    let mut rng = random(seed, 0);
    let model = match from {
        Some(path) => read(path, Model::from_quantized)?,
        None => Model::random(&mut rng),
    };
    let folders: Vec<_> = games.iter().map(|dir| list(dir, &mut rng)).collect::<Result<_>>()?;
    let paths = folders.concat();
    let parts = paths.len().div_ceil(FILES_A_PART);
    let bar = progress_bar("fitting".into(), parts);
    let mut fit = Fit::new(model, f32::from(*pace) / 100.0);
    for (part, paths) in paths.chunks(FILES_A_PART).enumerate() {
        let share = |part: usize| part as f32 / parts as f32;
        fit.learn(&mut load(paths, rng.random())?.training, share(part)..share(part + 1), &mut rng);
        bar.inc(1);
    }
    bar.finish_and_clear();
    let model = fit.finish();
    let network = model.network();
    let policy =
        fit_policy(&network, &paths[paths.len().saturating_sub(POLICY_FILES)..], &mut rng)?;
    files::write(file, &[model.quantized(), policy.quantized()].concat())?;

    // The last games should have the best labels, so the error is measured on them alone.
    let Some(last) = folders.last() else { return Ok(()) };
    let held_out = load(&last[..last.len().min(4 * FILES_A_PART)], 0)?.held_out;
    say(format!("built in: {}", errors(&Network::built_in(), &held_out)))?;
    say(format!("new:      {}", errors(&network, &held_out)))
}

fn fit_policy(network: &Network, paths: &[PathBuf], rng: &mut impl Rng) -> Result<Policy> {
    const FILES: usize = 10;
    let (mut policy, parts) = (Policy::random(rng), paths.len().div_ceil(FILES));
    let bar = progress_bar("fitting the policy".into(), parts);
    for (part, paths) in paths.chunks(FILES).enumerate() {
        let samples = load(paths, rng.random())?.training.concat();
        policy.learn(network, samples, 1.0 - (part as f32 + 0.5) / parts as f32, rng);
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(policy)
}

/// A folder's files of games, in an order that depends only on the seed.
fn list(dir: &Path, rng: &mut impl Rng) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(dir).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.with_context(|| format!("can't read {dir:?}"))?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "games"));
    ensure!(!paths.is_empty(), "{dir:?} holds no games");
    paths.sort();
    paths.shuffle(rng);
    Ok(paths)
}

fn load(paths: &[PathBuf], seed: u64) -> Result<Samples> {
    let files = paths.par_iter().enumerate().map(|(place, path)| {
        Samples::of(&files::read(path)?, &mut random(seed, place as u64))
            .with_context(|| format!("{path:?} is damaged"))
    });
    Ok(files.collect::<Result<Vec<_>>>()?.into_iter().fold(Samples::default(), Samples::and))
}

/// The root mean square error in disks: for each ten empty squares, and then for the positions
/// after move 12 in which a side has few disks, and for those that are won by far.
fn errors(network: &Network, samples: &[Sample]) -> String {
    let error = |chosen: &dyn Fn(&Sample) -> bool| {
        let (mut squares, mut count) = (0.0, 0.0);
        for sample in samples.iter().filter(|sample| chosen(sample)) {
            let value = training::evaluate(network, sample.position());
            (squares, count) = (squares + f64::from(value - sample.label).powi(2), count + 1.0);
        }
        format!("{:.3}", f64::sqrt(squares / count))
    };
    let by_tens = [0, 1, 2, 3, 4, 5].map(|ten| error(&|it| (it.empties() - 1) / 10 == ten));
    let few = error(&|it| it.empties() < 48 && it.own.count_ones().min(it.other.count_ones()) <= 4);
    let routs = error(&|it| it.label.abs() >= 30.0);
    format!("{}; few disks {few}; routs {routs}", by_tens.join(" "))
}
