//! Finds a game's asset folders, and gathers their files.

use super::contents::Contents;
use crate::project::{Project, folder_of};
use anyhow::{Context, Result, bail};
use cargo_metadata::camino::{Utf8Component, Utf8Path};
use std::path::{Path, PathBuf};

/// Where the engine looks, unless the game says otherwise.
const USUAL_FOLDER: &str = "assets";

struct AssetFolder {
    source: PathBuf,
    /// Its path beside the shipped program.
    shipped_as: String,
}

pub fn gather(project: &Project) -> Result<Contents> {
    let mut contents = Contents::default();
    for folder in folders(project)? {
        let files = Contents::read_folder(&folder.source)?;
        contents.add_all(files.inside(&folder.shipped_as))?;
    }
    Ok(contents)
}

/// Refuses an output folder among the assets, where each run would ship the one before, and one
/// in which the shipped assets would be the originals.
pub fn check_output(project: &Project, output: &Path) -> Result<()> {
    let whole_path = std::path::absolute(output)?;
    let existing = whole_path
        .ancestors()
        .find_map(|path| path.canonicalize().ok());
    let existing = existing.unwrap_or_default();
    for folder in folders(project)? {
        let source = folder.source.canonicalize()?;
        let copy = output.join(&folder.shipped_as).canonicalize();
        if existing.starts_with(&source) || copy.is_ok_and(|copy| copy == source) {
            bail!(
                "{} overlaps the game's assets; choose another --output",
                output.display()
            );
        }
    }
    Ok(())
}

fn folders(project: &Project) -> Result<Vec<AssetFolder>> {
    let Some(paths) = &project.settings.assets else {
        return Ok(usual_folder(project).into_iter().collect());
    };
    let mut folders = Vec::new();
    for path in paths {
        let manifest = &project.package.manifest_path;
        let context = || format!("{manifest}: the asset folder `{path}`");
        let shipped_as = shipped_path(path).with_context(context)?;
        let source = folder_of(&project.package).join(path);
        if !source.is_dir() {
            bail!("{}: there is no such folder", context());
        }
        folders.push(AssetFolder {
            source: source.into(),
            shipped_as,
        });
    }
    Ok(folders)
}

/// Under `cargo run` the engine looks in the crate and then at the top of its workspace.
fn usual_folder(project: &Project) -> Option<AssetFolder> {
    for parent in [
        folder_of(&project.package),
        &project.metadata.workspace_root,
    ] {
        let source = parent.join(USUAL_FOLDER);
        if source.is_dir() {
            return Some(AssetFolder {
                source: source.into(),
                shipped_as: USUAL_FOLDER.to_owned(),
            });
        }
    }
    None
}

/// The path without any `..` at its start.
fn shipped_path(path: &str) -> Result<String> {
    let mut names = Vec::new();
    for component in Utf8Path::new(path).components() {
        match component {
            Utf8Component::Normal(name) => names.push(name),
            Utf8Component::CurDir => {}
            Utf8Component::ParentDir if names.is_empty() => {}
            _ => bail!("give a plain path from the crate, such as `assets` or `../assets`"),
        }
    }
    if names.is_empty() {
        bail!("that is the whole crate; keep the assets in a folder of their own");
    }
    Ok(names.join("/"))
}
