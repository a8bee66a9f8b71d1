//! Checks for what a build needs, and says how to install all that is missing.

use anyhow::{Context, Result, bail};
use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

/// Something to install, and what each package manager calls it. An empty name means that the
/// manager does not have it.
pub struct Tool {
    pub name: &'static str,
    pub apt: &'static str,
    pub dnf: &'static str,
    pub pacman: &'static str,
    pub brew: &'static str,
    pub winget: &'static str,
}

pub const CMAKE: Tool = Tool {
    name: "CMake",
    apt: "cmake",
    dnf: "cmake",
    pacman: "cmake",
    brew: "cmake",
    winget: "Kitware.CMake",
};

pub const MAKE: Tool = Tool {
    name: "make",
    apt: "make",
    dnf: "make",
    pacman: "make",
    brew: "make",
    winget: "",
};

struct Manager {
    program: &'static str,
    install: &'static str,
    packages: fn(&Tool) -> &'static str,
}

const MANAGERS: [Manager; 5] = [
    Manager {
        program: "apt-get",
        install: "sudo apt-get install",
        packages: |tool| tool.apt,
    },
    Manager {
        program: "dnf",
        install: "sudo dnf install",
        packages: |tool| tool.dnf,
    },
    Manager {
        program: "pacman",
        install: "sudo pacman -S --needed",
        packages: |tool| tool.pacman,
    },
    Manager {
        program: "brew",
        install: "brew install",
        packages: |tool| tool.brew,
    },
    Manager {
        program: "winget",
        install: "winget install",
        packages: |tool| tool.winget,
    },
];

/// Gathers what is missing, so that it can all be installed at once.
#[derive(Default)]
pub struct Missing {
    target: Option<String>,
    tools: Vec<&'static Tool>,
}

impl Missing {
    pub fn add(&mut self, tool: &'static Tool) {
        self.tools.push(tool);
    }

    pub fn check_program(&mut self, program: &str, tool: &'static Tool) {
        if !has_program(program) {
            self.add(tool);
        }
    }

    /// Looks for Rust's standard library for a target.
    pub fn check_target(&mut self, target: &str) -> Result<()> {
        let folder = ask_rustc(&["--print", "target-libdir", "--target", target])?;
        if !Path::new(&folder).is_dir() {
            self.target = Some(target.to_owned());
        }
        Ok(())
    }

    /// Fails if anything is missing.
    pub fn report(self) -> Result<()> {
        let mut names = Vec::new();
        let mut commands = Vec::new();
        if let Some(target) = &self.target {
            names.push(format!("Rust's target {target}"));
            commands.push(format!("rustup target add {target}"));
        }
        for tool in &self.tools {
            names.push(tool.name.to_owned());
        }
        commands.extend(install_commands(&self.tools));
        if names.is_empty() {
            return Ok(());
        }
        bail!(
            "this build needs what is not installed:\n    {}\nTo install it:\n    {}",
            names.join("\n    "),
            commands.join("\n    ")
        )
    }
}

/// The command for this system's package manager, or if it has none that we know, for each.
fn install_commands(tools: &[&Tool]) -> Vec<String> {
    let managers = match MANAGERS.iter().find(|known| has_program(known.program)) {
        Some(manager) => std::slice::from_ref(manager),
        None => &MANAGERS,
    };
    let mut commands = Vec::new();
    for manager in managers {
        let mut packages: Vec<&str> = tools.iter().map(|tool| (manager.packages)(tool)).collect();
        packages.retain(|package| !package.is_empty());
        if !packages.is_empty() {
            commands.push(format!("{} {}", manager.install, packages.join(" ")));
        }
    }
    commands
}

pub fn has_program(program: &str) -> bool {
    let mut command = Command::new(program);
    command.arg("--version").stdin(Stdio::null());
    command.output().is_ok()
}

/// Rust's name for the system that the tool runs on.
pub fn host_target() -> Result<String> {
    ask_rustc(&["--print", "host-tuple"])
}

fn ask_rustc(arguments: &[&str]) -> Result<String> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(arguments).stderr(Stdio::inherit());
    let output = rustc.output().context("cannot run rustc")?;
    if !output.status.success() {
        bail!("`rustc {}` failed", arguments.join(" "));
    }
    Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
}
