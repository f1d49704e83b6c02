//! A stock of games. Playing is nearly all the work of training, so the
//! games are kept apart from any fit, and serve networks of every shape.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use parlour_reversi::Config;
use parlour_reversi::training::{self, Network};
use rayon::prelude::*;

use crate::selfplay::{Style, play_file};
use crate::{files, progress_bar, random, weights};

#[derive(clap::Args)]
pub struct Args {
    /// Where the games are kept.
    dir: PathBuf,
    /// Play with this file of weights, and not with the built-in ones.
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Stop when the folder holds this many thousands of games with these settings.
    #[arg(long)]
    thousands: u32,
    /// Search this deep for each move.
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=30))]
    depth: u8,
    /// Solve with this many empty squares or fewer.
    #[arg(long, value_parser = clap::value_parser!(u8).range(0..=30))]
    exact: u8,
}

pub fn grow(
    &Args { ref dir, ref weights, thousands, depth, exact }: &Args,
    seed: u64,
) -> Result<()> {
    let network = match weights {
        Some(path) => weights::read(path, Network::from_bytes)?.into(),
        None => Network::built_in(),
    };
    fs::create_dir_all(dir).with_context(|| format!("can't create {dir:?}"))?;
    let style = Style { depth: depth.into(), exact: exact.into(), lopsided: 0.1 };
    let path = |file| dir.join(format!("seed{seed}-depth{depth}-exact{exact}-{file:05}.games"));
    let missing: Vec<_> = (0..thousands).filter(|&file| !path(file).exists()).collect();
    let bar = progress_bar("playing".into(), missing.len());
    // The threads take the files in order, so a stopped run leaves no gaps.
    missing.into_iter().par_bridge().try_for_each(|file| {
        let mut rng =
            random(seed, u64::from(depth) << 48 | u64::from(exact) << 32 | u64::from(file));
        let mut engine = training::engine(Config::default().hash_mb(2), network.clone());
        files::write(&path(file), &play_file(&mut engine, style, &mut rng))?;
        bar.inc(1);
        Ok(())
    })
}
