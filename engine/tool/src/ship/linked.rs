//! Finds the crates that end up in a program.

use super::build::Build;
use anyhow::{Context, Result, bail};
use cargo_metadata::{CargoOpt, MetadataCommand, Package};
use std::collections::BTreeSet;

/// Asks `cargo tree`, since `cargo metadata` merges the features of a whole workspace. Macros and
/// build scripts' dependencies only run during the build, and are left out.
pub fn packages(build: &Build) -> Result<Vec<Package>> {
    let mut command = build.cargo("tree");
    command.args(["--prefix=none", "--color=never", "--format={p}"]);
    command.arg("--edges=normal,no-proc-macro");
    if build.project.program.is_example() {
        command.arg("--edges=dev");
    }
    let output = command.output().context("cannot run cargo")?;
    if !output.status.success() {
        bail!("Cargo cannot list the game's dependencies");
    }

    // Each line starts like `serde v1.0.0`.
    let tree = String::from_utf8_lossy(&output.stdout);
    let mut linked = BTreeSet::new();
    for line in tree.lines() {
        let mut words = line.split(' ');
        if let (Some(name), Some(version)) = (words.next(), words.next()) {
            linked.insert(format!("{name} {version}"));
        }
    }

    let mut packages = known_packages(build)?;
    packages.retain(|package| linked.contains(&format!("{} v{}", package.name, package.version)));
    Ok(packages)
}

/// The build's features may bring in packages that the project's own metadata lacks.
fn known_packages(build: &Build) -> Result<Vec<Package>> {
    if build.features.is_empty() {
        return Ok(build.project.metadata.packages.clone());
    }
    let metadata = MetadataCommand::new()
        .manifest_path(&build.project.package.manifest_path)
        .features(CargoOpt::SomeFeatures(build.features.clone()))
        .exec()?;
    Ok(metadata.packages)
}
