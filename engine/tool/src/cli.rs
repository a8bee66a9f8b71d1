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
    /// Make a small working game, with a replay test
    New {
        /// A new or empty folder, which the game is named after
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Where Tierce is [default: where this tool was installed from]
        #[arg(long, value_name = "PATH_OR_GIT_URL")]
        engine: Option<String>,
    },
    /// Make what a player downloads, with assets and licence notices
    Ship {
        platform: Platform,
        /// Where it goes [default: target/ship/GAME-PLATFORM]
        #[arg(long, value_name = "DIR")]
        output: Option<PathBuf>,
        #[command(flatten)]
        build: BuildOptions,
    },
    /// Build the web version, and serve it on the loopback address
    Serve {
        /// A browser keeps saved games apart for each port. 0 takes any free one
        #[arg(long, value_name = "N", default_value_t = 8000)]
        port: u16,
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
    /// Build quickly, with the dev profile, and make no archive
    #[arg(long)]
    pub debug: bool,
}
