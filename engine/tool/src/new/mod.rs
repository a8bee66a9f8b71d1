//! `cargo tierce new`: makes a crate with a small working game in it.

mod engine;
mod names;
mod replay;
mod template;

use crate::project::cargo;
use anyhow::{Context, Result, bail};
use engine::Engine;
use names::Names;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn run(folder: &Path, engine: Option<&str>) -> Result<()> {
    let engine = match engine {
        Some(source) => Engine::named(source)?,
        None => Engine::of_this_tool()?,
    };
    let shown = folder.display();
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {shown}"))?;
    let folder = dunce::canonicalize(folder)?;
    check_is_empty(&folder)?;

    let names = Names::of_folder(&folder.file_name().unwrap_or_default().to_string_lossy());
    for (path, bytes) in template::files(&names, &engine) {
        let file = folder.join(path);
        write(&file, &bytes).with_context(|| format!("cannot write {}", file.display()))?;
    }
    finish_manifest(&folder.join("Cargo.toml"))?;

    println!("Made the game `{}` in {shown}", names.package);
    println!("There, `cargo run` plays it, and `cargo tierce serve` plays it in a browser.");
    Ok(())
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

fn write(file: &Path, bytes: &[u8]) -> std::io::Result<()> {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(file, bytes)
}

/// Adds what depends on whether the folder is inside a workspace.
fn finish_manifest(manifest: &Path) -> Result<()> {
    let ending = match workspace_of(manifest)? {
        Some(root) if root == manifest => template::PROFILES.to_owned(),
        Some(root) => {
            let root = root.display();
            eprintln!("note: the game is a member of {root}, whose profiles it uses.");
            eprintln!("To keep debug builds playable, set `opt-level = 1` in its [profile.dev].");
            return Ok(());
        }
        None => format!("{}{}", template::PROFILES, template::OWN_WORKSPACE),
    };
    let mut file = fs::OpenOptions::new().append(true).open(manifest)?;
    file.write_all(ending.as_bytes())
        .with_context(|| format!("cannot write {}", manifest.display()))
}

/// The manifest of a crate's workspace, or `None` if it lies inside one that does not list it.
fn workspace_of(manifest: &Path) -> Result<Option<PathBuf>> {
    let mut command = cargo();
    command.args(["metadata", "--no-deps", "--format-version=1"]);
    command.arg("--manifest-path").arg(manifest);
    let output = command.output().context("cannot run cargo")?;
    if !output.status.success() {
        return Ok(None);
    }
    let metadata: cargo_metadata::Metadata = serde_json::from_slice(&output.stdout)?;
    Ok(Some(metadata.workspace_root.join("Cargo.toml").into()))
}
