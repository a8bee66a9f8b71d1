//! `cargo tierce`: starts a game, and makes what its players download.

mod cli;
mod new;
mod project;
mod serve;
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
        Command::New { folder, engine } => new::run(&folder, engine.as_deref()),
        Command::Ship {
            platform,
            output,
            build,
        } => ship::run(&Project::find(&build)?, platform, output),
        Command::Serve { port, build } => serve::run(&Project::find(&build)?, port),
    }
}
