//! How shipped programs are optimised.

use crate::project::Project;
use anyhow::{Context, Result};
use std::fs;
use toml::{Table, Value};

/// A profile of the tool's own, so that shipping does not throw away a release build.
pub const NAME: &str = "tierce-ship";

/// Changes to the game's release profile. Values are written as in TOML.
#[derive(Clone, Copy)]
pub struct Profile {
    pub opt_level: &'static str,
    pub settings: &'static [&'static str],
    pub rustflags: &'static [&'static str],
}

/// A panic unwinds, since `verify` catches it and reports it as a verdict.
pub const DESKTOP: Profile = Profile {
    opt_level: "3",
    settings: &["strip=true"],
    rustflags: &[],
};

/// Players wait for the download, so it is worth a slow build to leave out all that is unused.
pub const WEB: Profile = Profile {
    opt_level: "3",
    settings: &[
        "lto='fat'",
        "codegen-units=1",
        "panic='abort'",
        "strip=true",
    ],
    rustflags: &["-Ctarget-feature=+simd128"],
};

impl Profile {
    /// The values for Cargo's `--config` that define the profile.
    pub fn config(&self, project: &Project) -> Result<Vec<String>> {
        let opt_level = format!("opt-level={}", self.opt_level);
        let mut settings = vec!["inherits='release'".to_owned(), opt_level.clone()];
        settings.extend(self.settings.iter().map(|setting| setting.to_string()));
        for package in packages_with_own_level(project)? {
            settings.push(format!("package.{}.{opt_level}", Value::String(package)));
        }
        let in_profile = |setting| format!("profile.{NAME}.{setting}");
        Ok(settings.iter().map(in_profile).collect())
    }
}

/// A workspace may optimise some packages less, to build sooner. Our profile would inherit that.
fn packages_with_own_level(project: &Project) -> Result<Vec<String>> {
    let path = project.metadata.workspace_root.join("Cargo.toml");
    let text = fs::read_to_string(&path).with_context(|| path.to_string())?;
    let manifest: Table = text.parse().with_context(|| path.to_string())?;
    let overrides = manifest
        .get("profile")
        .and_then(|profiles| profiles.get("release"))
        .and_then(|release| release.get("package"))
        .and_then(Value::as_table);

    let mut packages = Vec::new();
    for (package, settings) in overrides.into_iter().flatten() {
        if settings.get("opt-level").is_some() {
            packages.push(package.clone());
        }
    }
    Ok(packages)
}
