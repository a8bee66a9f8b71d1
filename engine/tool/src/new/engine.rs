//! Where a new game gets Tierce from.

use crate::project::{ENGINE, GitSource};
use anyhow::{Context, Result, bail};
use percent_encoding::percent_decode_str;
use std::path::Path;
use std::{env, fs};
use toml::{Table, Value};

pub enum Engine {
    Folder(String),
    Git { url: String, commit: Option<String> },
}

impl Engine {
    /// From the value of `--engine`.
    pub fn named(source: &str) -> Result<Self> {
        if source.contains("://") {
            check_local_url(source)?;
            return Ok(Self::Git {
                url: source.to_owned(),
                commit: None,
            });
        }
        Self::in_folder(Path::new(source)).with_context(|| {
            format!(
                "--engine {source}: give a folder with Tierce in it, \
                 or a git URL that starts with https://, ssh:// or file://"
            )
        })
    }

    /// The engine that came with this tool, and so is sure to suit it.
    pub fn of_this_tool() -> Result<Self> {
        if let Some(GitSource { url, commit }) = installed_from() {
            let commit = Some(commit);
            return Ok(Self::Git { url, commit });
        }
        let beside_source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        // Cargo may clear its cache of clones at any time. It leaves this file at the top of each.
        let is_cached = beside_source.join("../.cargo-ok").exists();
        match Self::in_folder(&beside_source) {
            Ok(engine) if !is_cached => Ok(engine),
            _ => bail!("say where Tierce is, with --engine PATH_OR_GIT_URL"),
        }
    }

    /// The folder may be the repository's, or the crate's.
    fn in_folder(folder: &Path) -> Result<Self> {
        let folder = dunce::canonicalize(folder)?;
        for candidate in [folder.join("engine"), folder] {
            if package_name(&candidate).as_deref() == Some(ENGINE) {
                let path = candidate.to_str().context("its path is not UTF-8")?;
                return Ok(Self::Folder(path.to_owned()));
            }
        }
        bail!("the crate `{ENGINE}` is not there")
    }

    /// The keys of a dependency that say where it is.
    pub fn to_toml(&self) -> String {
        let key = |name: &str, value: &str| format!("{name} = {}", Value::from(value));
        match self {
            Self::Folder(path) => key("path", path),
            Self::Git { url, commit: None } => key("git", url),
            Self::Git {
                url,
                commit: Some(commit),
            } => format!("{}, {}", key("git", url), key("rev", commit)),
        }
    }
}

/// Cargo would notice a mistyped path only at the first build, after several tries to fetch it.
fn check_local_url(url: &str) -> Result<()> {
    let Some(path) = url.strip_prefix("file://") else {
        return Ok(());
    };
    let path = percent_decode_str(path.trim_start_matches("localhost")).decode_utf8_lossy();
    // On Windows a drive's letter follows the third slash.
    let folder = if cfg!(windows) {
        path.trim_start_matches('/')
    } else {
        &path
    };
    if !Path::new(folder).is_absolute() || !Path::new(folder).is_dir() {
        bail!("--engine {url}: there is no such folder; give its whole path, as in file:///a/b");
    }
    // A bare repository has at its top what a clone has in `.git`.
    let is_repository = [".git", "HEAD"]
        .iter()
        .any(|name| Path::new(folder).join(name).exists());
    if !is_repository {
        bail!("--engine {url}: it is not a git repository; for a plain folder, leave out file://");
    }
    Ok(())
}

fn read_toml(path: &Path) -> Option<Table> {
    fs::read_to_string(path).ok()?.parse().ok()
}

fn package_name(folder: &Path) -> Option<String> {
    let manifest = read_toml(&folder.join("Cargo.toml"))?;
    Some(manifest.get("package")?.get("name")?.as_str()?.to_owned())
}

/// `cargo install` lists what it has installed above `bin`, each as `NAME VERSION (SOURCE)`.
fn installed_from() -> Option<GitSource> {
    let program = env::current_exe().ok()?;
    let list = read_toml(&program.parent()?.with_file_name(".crates.toml"))?;
    let mut installed = list.get("v1")?.as_table()?.keys();
    let entry = installed.find(|entry| entry.starts_with(concat!(env!("CARGO_PKG_NAME"), " ")))?;
    let (_, source) = entry.strip_suffix(')')?.split_once('(')?;
    GitSource::parse(source)
}
