//! `cargo tierce new`: makes a crate with a small working game in it.

mod engine;
mod names;
mod replay;
mod template;

use crate::project::cargo;
use crate::{console, signals};
use anyhow::{Context, Result, bail};
use engine::Engine;
use names::Names;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn run(folder: &Path, engine: Option<&str>) -> Result<()> {
    let engine = match engine {
        Some(source) => Engine::named(source)?,
        None => Engine::of_this_tool()?,
    };
    let names = signals::postpone_interruptions(|| make_game_or_nothing(folder, &engine))?;

    let shown = folder.display();
    console::say(&format!("Made the game `{}` in {shown}", names.package))?;
    console::say("There, `cargo run` plays it, and `cargo tierce serve` plays it in a browser.")
}

/// Half a game would be of no use, and would keep the next try out of the folder.
fn make_game_or_nothing(folder: &Path, engine: &Engine) -> Result<Names> {
    let mut made = Made::default();
    let result = make_game(folder, engine, &mut made);
    if result.is_err() {
        made.remove();
    }
    result
}

fn make_game(folder: &Path, engine: &Engine, made: &mut Made) -> Result<Names> {
    made.add_folder(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let folder = dunce::canonicalize(folder).with_context(|| folder.display().to_string())?;
    check_is_empty(&folder)?;

    let names = Names::of_folder(&folder.file_name().unwrap_or_default().to_string_lossy());
    for (path, bytes) in template::files(&names, engine) {
        let file = folder.join(path);
        made.add_file(&file, &bytes)
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    finish_manifest(&folder.join("Cargo.toml"))?;
    Ok(names)
}

/// The files and folders that were not there before, in the order in which they were made.
#[derive(Default)]
struct Made {
    files: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

impl Made {
    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        let mut path = PathBuf::new();
        for component in std::path::absolute(folder)?.components() {
            path.push(component);
            if path.has_root() && !path.is_dir() {
                fs::create_dir(&path)?;
                self.folders.push(path.clone());
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if let Some(folder) = path.parent() {
            self.add_folder(folder)?;
        }
        let mut file = fs::File::create_new(path)?;
        self.files.push(path.to_owned());
        file.write_all(bytes)
    }

    /// Its own failures are passed over, since the one that led here says more.
    fn remove(self) {
        for file in self.files {
            fs::remove_file(file).ok();
        }
        for folder in self.folders.iter().rev() {
            fs::remove_dir(folder).ok();
        }
    }
}

/// A fresh clone counts as empty, and so does a folder that a Mac has shown.
fn check_is_empty(folder: &Path) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let name = entry?.file_name();
        if name != ".git" && name != ".DS_Store" {
            bail!(
                "{} is not empty; name a new folder or an empty one",
                folder.display()
            );
        }
    }
    Ok(())
}

/// Adds what depends on whether the folder is inside a workspace.
fn finish_manifest(manifest: &Path) -> Result<()> {
    let ending = match workspace_of(manifest)? {
        Some(root) if root == manifest => template::PROFILES.to_owned(),
        Some(root) => {
            let root = root.display();
            console::report(&format!(
                "note: the game is a member of {root}, whose profiles it uses.\n\
                 To keep debug builds playable, set `opt-level = 1` in its [profile.dev]."
            ));
            return Ok(());
        }
        None => format!("{}{}", template::PROFILES, template::OWN_WORKSPACE),
    };
    append(manifest, &ending).with_context(|| format!("cannot write {}", manifest.display()))
}

fn append(path: &Path, text: &str) -> io::Result<()> {
    let mut file = fs::OpenOptions::new().append(true).open(path)?;
    file.write_all(text.as_bytes())
}

/// The manifest of a crate's workspace, or `None` if it lies inside one that does not list it.
fn workspace_of(manifest: &Path) -> Result<Option<PathBuf>> {
    let mut command = cargo();
    command.args(["metadata", "--no-deps", "--format-version=1"]);
    command.arg("--manifest-path").arg(manifest);
    let output = command.output().context("cannot run cargo")?;
    if output.status.code().is_none() {
        bail!("`cargo metadata` was stopped: {}", output.status);
    }
    if !output.status.success() {
        return Ok(None);
    }
    let metadata: cargo_metadata::Metadata = serde_json::from_slice(&output.stdout)?;
    Ok(Some(metadata.workspace_root.join("Cargo.toml").into()))
}
