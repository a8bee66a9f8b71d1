//! Finds a game's asset folders, and gathers their files.

use super::contents::Contents;
use crate::console;
use crate::project::{Project, folder_of};
use anyhow::{Context, Result, bail};
use cargo_metadata::camino::{Utf8Component, Utf8Path};
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

/// Where the engine looks, unless the game says otherwise.
const USUAL_FOLDER: &str = "assets";

/// Windows allows none of these in a file's name.
const NOT_ON_WINDOWS: [char; 8] = ['<', '>', ':', '"', '\\', '|', '?', '*'];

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
    if project.settings.assets.is_none() && usual_folder(project).is_none() {
        warn_of_misspelt_folder(project)?;
    }
    warn_of_unportable_names(&contents);
    Ok(contents)
}

/// A folder `Assets` works on Windows and macOS, and is missed when the game is shipped from Linux.
fn warn_of_misspelt_folder(project: &Project) -> Result<()> {
    let mut parents = usual_parents(project).to_vec();
    parents.dedup();
    for parent in parents {
        for entry in parent.read_dir().with_context(|| parent.to_string())? {
            let entry = entry.with_context(|| parent.to_string())?;
            if entry.file_name().eq_ignore_ascii_case(USUAL_FOLDER) {
                console::warn(&format!(
                    "{} is not shipped; the assets must be in a folder named `{USUAL_FOLDER}`",
                    entry.path().display()
                ));
            }
        }
    }
    Ok(())
}

fn warn_of_unportable_names(contents: &Contents) {
    let mut by_lowercase = BTreeMap::new();
    for (path, _) in contents.iter() {
        if let Some(other) = by_lowercase.insert(path.to_lowercase(), path) {
            console::warn(&format!(
                "{other} and {path} are one file on Windows and macOS; rename one"
            ));
        }
        if path.contains(NOT_ON_WINDOWS) {
            console::warn(&format!("Windows allows no file named {path}; rename it"));
        }
    }
}

/// Refuses an output folder among the assets, where each run would ship the one before, and one
/// in which the shipped assets would be the originals.
pub fn check_output(project: &Project, output: &Path) -> Result<()> {
    let real_output = real_path(output)?;
    for folder in folders(project)? {
        let source = folder.source.canonicalize()?;
        let copy = real_output.join(&folder.shipped_as).canonicalize();
        if real_output.starts_with(&source) || copy.is_ok_and(|copy| copy == source) {
            bail!(
                "{} overlaps the game's assets; choose another --output",
                output.display()
            );
        }
    }
    Ok(())
}

/// Where a folder will be once it is made, with no link or `..` in its path.
fn real_path(folder: &Path) -> Result<PathBuf> {
    let mut path = PathBuf::new();
    for component in std::path::absolute(folder)?.components() {
        if component == Component::ParentDir {
            path.pop();
        } else {
            path.push(component);
        }
        if path.has_root()
            && let Ok(existing) = path.canonicalize()
        {
            path = existing;
        }
    }
    Ok(path)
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
fn usual_parents(project: &Project) -> [&Utf8Path; 2] {
    [
        folder_of(&project.package),
        &project.metadata.workspace_root,
    ]
}

fn usual_folder(project: &Project) -> Option<AssetFolder> {
    for parent in usual_parents(project) {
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
