//! Checks on paths that keep other files from being destroyed.

use std::io;
use std::path::{Component, Path, PathBuf};
use tierce_core::internal::host;

/// Linux gives up after as many.
const MAX_LINKS: usize = 40;

/// `path`, or the first of `name-2.ext`, `name-3.ext` and so on that does not exist.
pub(crate) fn unused_path(path: &Path) -> PathBuf {
    let mut candidate = path.to_owned();
    let mut number = 1_u64;
    while host::exists(&candidate) {
        number += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        candidate = path.with_file_name(name);
        candidate.add_extension(path.extension().unwrap_or_default());
    }
    candidate
}

/// The whole path of the file that writing to `path` would change or make. Unlike
/// [`Path::canonicalize`], it also follows a link to a file that does not exist yet.
pub(crate) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        if let Ok(existing) = path.canonicalize() {
            return Ok(existing);
        }
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return Ok(path);
        };
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        match path.read_link() {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    Err(io::Error::other("it is a link that leads in a circle"))
}

/// Whether `path` starts with `folder`, and does not climb from there.
pub(super) fn is_within(folder: &Path, path: &Path) -> bool {
    let Ok(rest) = path.strip_prefix(folder) else {
        return false;
    };
    rest.components()
        .all(|part| matches!(part, Component::Normal(_)))
}
