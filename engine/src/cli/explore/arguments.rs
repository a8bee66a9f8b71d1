//! The grammar of `explore` and `shrink`. The doc comments are their help.

use clap::{Args, value_parser};
use std::path::PathBuf;
use tierce_core::explore::{DEFAULT_SHRINKING_TICKS, DEFAULT_TICKS, MAX_THREADS};

#[derive(Args)]
pub(in crate::cli) struct ExploreArguments {
    /// The folder for a replay of each fault, and for a picture of the places visited
    #[arg(long, value_name = "DIR")]
    pub output: PathBuf,
    /// How many ticks to simulate, shrinking aside
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TICKS)]
    pub ticks: u64,
    /// The seed of the search, and of the run unless --from gives that
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Start from the states of this replay, with its setup
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// Stop at this goal, and save a replay that reaches it, or the furthest attempt
    #[arg(long, value_name = "NAME")]
    pub goal: Option<String>,
    /// How many threads to use, which changes no finding [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_THREADS as i64))]
    pub threads: Option<u32>,
    /// Print one JSON object a fault, a line each, and all else to standard error
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(in crate::cli) struct ShrinkArguments {
    /// A replay that shows a fault
    pub file: PathBuf,
    /// The new replay
    #[arg(long, value_name = "FILE")]
    pub output: PathBuf,
    /// Replace the new replay's file if it exists
    #[arg(long)]
    pub overwrite: bool,
    /// How many ticks to simulate
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SHRINKING_TICKS)]
    pub ticks: u64,
}
