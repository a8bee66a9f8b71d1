//! The command line.

use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

// Cargo passes its subcommand's name as the first argument.
#[derive(Parser)]
#[command(name = "cargo", bin_name = "cargo")]
pub enum Cargo {
    #[command(subcommand, version, about)]
    Tierce(Command),
}

#[derive(Subcommand)]
pub enum Command {
    /// Make what a player downloads, with assets and licence notices
    Ship {
        platform: Platform,
        /// Where it goes [default: target/ship/GAME-PLATFORM]
        #[arg(long, value_name = "DIR")]
        output: Option<PathBuf>,
        #[command(flatten)]
        build: BuildOptions,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Platform {
    /// A .tar.gz whose program needs no SDL installed
    Linux,
    /// A .zip with an .exe
    Windows,
    /// A folder with index.html at its top, and in it a .zip of the same files
    Web,
}

/// Which program to build, and how.
#[derive(Args)]
pub struct BuildOptions {
    /// The game's package, in a workspace
    #[arg(short, long)]
    pub package: Option<String>,
    /// The program to build, if the package has several
    #[arg(long, value_name = "NAME", conflicts_with = "example")]
    pub bin: Option<String>,
    /// Build one of the package's examples
    #[arg(long, value_name = "NAME")]
    pub example: Option<String>,
    /// Build quickly, with the dev profile, and make a folder but no archive
    #[arg(long)]
    pub debug: bool,
}
