//! Choosing a file's name without destroying another file.

use std::path::{Path, PathBuf};

/// `path`, or the first of `name-2.ext`, `name-3.ext` and so on that does not exist.
pub(crate) fn unused_path(path: &Path) -> PathBuf {
    let mut candidate = path.to_owned();
    let mut number = 1_u64;
    while candidate.exists() {
        number += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        candidate = path.with_file_name(name);
        candidate.add_extension(path.extension().unwrap_or_default());
    }
    candidate
}
