//! The game that the tool was asked for: its package, its program, its settings and its engine.

use crate::cli::BuildOptions;
use crate::console;
use anyhow::{Context, Result, bail};
use cargo_metadata::camino::Utf8Path;
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use serde::Deserialize;
use std::env;
use std::process::Command;

pub const ENGINE: &str = "tierce";

/// The table `[package.metadata.tierce]`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub struct Settings {
    pub title: Option<String>,
    pub assets: Option<Vec<String>>,
}

pub struct Project {
    pub metadata: Metadata,
    pub package: Package,
    pub program: Target,
    pub settings: Settings,
    /// Whether to build with the dev profile.
    pub debug: bool,
}

impl Project {
    /// Looks from the working directory, as Cargo does.
    pub fn find(options: &BuildOptions) -> Result<Self> {
        let metadata = read_metadata()?;
        let package = choose_package(&metadata, options)?.clone();
        let program = choose_program(&package, options)?.clone();
        let settings = read_settings(&package)?;
        warn_of_unread_settings(&metadata, &package);
        Ok(Self {
            metadata,
            package,
            program,
            settings,
            debug: options.debug,
        })
    }

    /// What its files are called.
    pub fn name(&self) -> &str {
        &self.program.name
    }

    /// What players call it.
    pub fn title(&self) -> &str {
        self.settings.title.as_deref().unwrap_or(self.name())
    }

    /// Cargo's name for a feature of the engine, which the game may have renamed.
    pub fn engine_feature(&self, feature: &str) -> Result<String> {
        if self.package.name == ENGINE {
            return Ok(feature.to_owned());
        }
        let mut dependencies = self.package.dependencies.iter();
        let Some(engine) = dependencies.find(|dependency| dependency.name == ENGINE) else {
            bail!(
                "{}: the game must name `{ENGINE}` among its own dependencies",
                self.package.manifest_path
            );
        };
        let name = engine.rename.as_deref().unwrap_or(ENGINE);
        Ok(format!("{name}/{feature}"))
    }
}

/// The folder that holds a package's `Cargo.toml`.
pub fn folder_of(package: &Package) -> &Utf8Path {
    let folder = package.manifest_path.parent();
    folder.expect("Cargo gives a manifest's whole path")
}

/// A commit of a repository.
pub struct GitSource {
    pub url: String,
    pub commit: String,
}

impl GitSource {
    /// Cargo writes one as `git+URL#COMMIT`, or as `git+URL?branch=NAME#COMMIT`.
    pub fn parse(source: &str) -> Option<Self> {
        let (address, commit) = source.strip_prefix("git+")?.rsplit_once('#')?;
        Some(Self {
            url: address.split('?').next()?.to_owned(),
            commit: commit.to_owned(),
        })
    }
}

/// The Cargo that started the tool.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn read_metadata() -> Result<Metadata> {
    // Cargo's own progress and errors go to the terminal.
    match MetadataCommand::new().verbose(true).exec() {
        Err(cargo_metadata::Error::CargoMetadata { .. }) => {
            bail!("Cargo cannot read the game's crate; run this in the folder of its Cargo.toml")
        }
        result => result.context("cannot run `cargo metadata`"),
    }
}

fn choose_package<'a>(metadata: &'a Metadata, options: &BuildOptions) -> Result<&'a Package> {
    if let Some(name) = &options.package {
        let members = metadata.workspace_packages();
        return match members.iter().find(|package| package.name == *name) {
            Some(package) => Ok(package),
            None => bail!("there is no package `{name}` here, only {}", list(&members)),
        };
    }

    let mut candidates = metadata.workspace_default_packages();
    if candidates.len() > 1 {
        candidates.retain(|package| !programs(package, options).is_empty());
    }
    match candidates[..] {
        [package] => Ok(package),
        [] => bail!("no package of this workspace has such a program; choose one with -p"),
        _ => bail!("choose a package with -p: {}", list(&candidates)),
    }
}

fn list(packages: &[&Package]) -> String {
    let names = packages.iter().map(|package| package.name.as_str());
    names.collect::<Vec<_>>().join(", ")
}

/// A package's programs that the options allow.
fn programs<'a>(package: &'a Package, options: &BuildOptions) -> Vec<&'a Target> {
    let is_allowed = |target: &&Target| match (&options.bin, &options.example) {
        (Some(name), _) => target.is_bin() && target.name == *name,
        (_, Some(name)) => target.is_example() && target.name == *name,
        (None, None) => target.is_bin(),
    };
    package.targets.iter().filter(is_allowed).collect()
}

fn choose_program<'a>(package: &'a Package, options: &BuildOptions) -> Result<&'a Target> {
    let mut programs = programs(package, options);
    if programs.len() > 1
        && let Some(default) = &package.default_run
    {
        programs.retain(|program| program.name == *default);
    }

    let package = &package.name;
    match (&programs[..], &options.bin, &options.example) {
        ([program], _, _) => Ok(program),
        ([], Some(name), _) => bail!("the package `{package}` has no program `{name}`"),
        ([], _, Some(name)) => bail!("the package `{package}` has no example `{name}`"),
        ([], None, None) => bail!("the package `{package}` has no program"),
        _ => {
            let names: Vec<&str> = programs.iter().map(|program| &*program.name).collect();
            bail!("choose a program with --bin: {}", names.join(", "))
        }
    }
}

fn warn_of_unread_settings(metadata: &Metadata, package: &Package) {
    let workspace_manifest = metadata.workspace_root.join("Cargo.toml");
    for (manifest, section, tables) in [
        (&package.manifest_path, "package", &package.metadata),
        (
            &workspace_manifest,
            "workspace",
            &metadata.workspace_metadata,
        ),
    ] {
        let Some(tables) = tables.as_object() else {
            continue;
        };
        for name in tables.keys() {
            let is_read = section == "package" && name == ENGINE;
            if name.eq_ignore_ascii_case(ENGINE) && !is_read {
                console::warn(&format!(
                    "{manifest}: [{section}.metadata.{name}] is not read; \
                     the settings go in the game's [package.metadata.tierce]"
                ));
            }
        }
    }
}

fn read_settings(package: &Package) -> Result<Settings> {
    let Some(table) = package.metadata.get(ENGINE) else {
        return Ok(Settings::default());
    };
    Settings::deserialize(table)
        .with_context(|| format!("{}: [package.metadata.tierce]", package.manifest_path))
}
