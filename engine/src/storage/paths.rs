//! Checks on paths that keep other files from being destroyed.

use std::path::{Component, Path, PathBuf};
use tierce_core::internal::host;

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

/// Whether `path` starts with `folder`, and does not climb from there.
pub(super) fn is_within(folder: &Path, path: &Path) -> bool {
    let Ok(rest) = path.strip_prefix(folder) else {
        return false;
    };
    rest.components()
        .all(|part| matches!(part, Component::Normal(_)))
}
