//! Runs Cargo to build the game's program for one target.

use super::profile::{self, Profile};
use crate::project::{self, Project};
use anyhow::{Context, Result, bail};
use cargo_metadata::Message;
use std::env;
use std::io::BufReader;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// What a platform asks of the build.
pub struct Build<'a> {
    pub project: &'a Project,
    /// Rust's name for the platform.
    pub target: &'a str,
    pub features: Vec<String>,
    /// Not used with `--debug`.
    pub profile: Profile,
    /// Another path for Cargo's target folder.
    pub target_folder: Option<PathBuf>,
}

impl Build<'_> {
    /// A command of Cargo's, for this package, target and features.
    pub fn cargo(&self, action: &str) -> Command {
        let mut command = project::cargo();
        command.arg(action);
        command.args(["--package", &self.project.package.id.repr]);
        command.args(["--target", self.target]);
        let required = &self.project.program.required_features;
        for feature in self.features.iter().chain(required) {
            command.args(["--features", feature]);
        }
        command.stderr(Stdio::inherit());
        command
    }

    /// Returns the path of the program.
    pub fn run(&self) -> Result<PathBuf> {
        let mut command = self.build_command()?;
        command.stdout(Stdio::piped());
        let mut cargo = command.spawn().context("cannot run cargo")?;
        let messages = cargo.stdout.take().expect("its output is piped");

        let mut program = None;
        for message in Message::parse_stream(BufReader::new(messages)) {
            if let Message::CompilerArtifact(artifact) = message?
                && let Some(executable) = artifact.executable
            {
                program = Some(executable.into());
            }
        }
        if !cargo.wait()?.success() {
            bail!("the build for {} failed", self.target);
        }
        program.with_context(|| format!("`{}` is not a program", self.project.name()))
    }

    fn build_command(&self) -> Result<Command> {
        let mut command = self.cargo("build");
        command.arg("--message-format=json-render-diagnostics");
        if let Some(folder) = &self.target_folder {
            command.arg("--target-dir").arg(folder);
        }
        if self.project.program.is_example() {
            command.args(["--example", self.project.name()]);
        } else {
            command.args(["--bin", self.project.name()]);
        }
        if !self.project.debug {
            command.args(["--profile", profile::NAME]);
            for setting in self.profile.config() {
                command.args(["--config", &setting]);
            }
            command.env("CARGO_ENCODED_RUSTFLAGS", self.rustflags()?);
            if let Some(flags) = self.c_flags() {
                command.env("CFLAGS", flags);
            }
        }
        Ok(command)
    }

    /// Cargo takes flags from only one of several places, so the user's are read, and joined to ours.
    fn rustflags(&self) -> Result<String> {
        let mut flags = cargo_config2::Flags::default();
        for flag in self.profile.rustflags {
            flags.push(*flag);
        }
        if let Some(home) = home_folder() {
            flags.push(format!("--remap-path-prefix={home}=~"));
        }

        // The user's come last, and so prevail.
        let config = cargo_config2::Config::load()?;
        if let Some(own) = config.rustflags(self.target)? {
            flags.flags.extend(own.flags);
        }
        Ok(flags.encode()?)
    }

    /// Hides the home folder in SDL's messages too. The flag passes through a shell with no quotes,
    /// so the path must be a plain one. Microsoft's compiler has no such flag.
    fn c_flags(&self) -> Option<String> {
        let home = home_folder()?;
        let is_plain = |letter: char| letter.is_alphanumeric() || "/._-".contains(letter);
        if !home.chars().all(is_plain) || self.target.ends_with("-msvc") {
            return None;
        }
        let own = env::var("CFLAGS").unwrap_or_default();
        Some(format!("-ffile-prefix-map={home}=~ {own}"))
    }
}

/// Panics name their source files, which would tell every player the author's user name.
fn home_folder() -> Option<String> {
    let home = env::home_dir()?;
    let is_root = home.parent().is_none();
    if is_root {
        return None;
    }
    Some(home.to_str()?.to_owned())
}
