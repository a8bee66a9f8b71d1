//! `cargo tierce`: starts a game, and makes what its players download.

mod cli;
mod console;
mod new;
mod project;
mod serve;
mod ship;
mod signals;

use anyhow::Result;
use clap::Parser;
use cli::{Cargo, Command};
use project::Project;
use std::process::ExitCode;

fn main() -> ExitCode {
    signals::survive_file_size_limit();
    let result = match Cargo::try_parse() {
        Ok(Cargo::Tierce(command)) => run(command),
        Err(wrong_usage) if wrong_usage.use_stderr() => wrong_usage.exit(),
        Err(help) => console::check_printed(help.print()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::report(&format!("error: {error:#}"));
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
