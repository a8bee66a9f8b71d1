//! `cargo tierce`: starts a game, and makes what its players download.

mod cli;
mod project;
mod ship;

use anyhow::Result;
use clap::Parser;
use cli::{Cargo, Command};
use project::Project;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Cargo::Tierce(command) = Cargo::parse();
    match run(command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Ship {
            platform,
            output,
            build,
        } => ship::run(&Project::find(&build)?, platform, output),
    }
}
