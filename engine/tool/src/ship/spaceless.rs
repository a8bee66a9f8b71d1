//! Gives the target folder a path without spaces, for MinGW-w64. Its `dlltool` hands paths to the
//! assembler unquoted.

use anyhow::{Context, Result, bail};
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

/// Under the home folder.
const LINKS: &str = ".cache/cargo-tierce";

/// The folder's own path if that will do, or else a link to it. The link is the same each time, so
/// that nothing is built again.
pub fn path_to(folder: &Path, home: &Path) -> Result<PathBuf> {
    if !has_space(folder) {
        return Ok(folder.to_owned());
    }
    if has_space(home) || !home.is_absolute() {
        bail!(
            "{}: MinGW-w64 cannot build in a folder whose path has a space; \
             set CARGO_TARGET_DIR to one that has none",
            folder.display()
        );
    }

    let mut checksum = flate2::Crc::new();
    checksum.update(folder.as_os_str().as_bytes());
    let links = home.join(LINKS);
    let link = links.join(format!("{:08x}", checksum.sum()));
    for needed in [folder, &links] {
        fs::create_dir_all(needed).with_context(|| format!("cannot make {}", needed.display()))?;
    }
    if fs::read_link(&link).ok().as_deref() != Some(folder) {
        symlink(folder, &link).with_context(|| format!("cannot make {}", link.display()))?;
    }
    Ok(link)
}

fn has_space(path: &Path) -> bool {
    path.to_string_lossy().contains(char::is_whitespace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_with_a_space_is_reached_through_the_same_link_each_time() {
        let home = tempfile::tempdir().unwrap();
        let plain = home.path().join("rocks/target");
        assert_eq!(path_to(&plain, home.path()).unwrap(), plain);

        let spaced = home.path().join("Star Hop/target");
        let link = path_to(&spaced, home.path()).unwrap();
        assert!(!has_space(&link));
        fs::write(link.join("built"), "").unwrap();
        assert!(spaced.join("built").exists());
        assert_eq!(path_to(&spaced, home.path()).unwrap(), link);

        let error = path_to(&spaced, &home.path().join("a home")).unwrap_err();
        assert!(error.to_string().contains("CARGO_TARGET_DIR"), "{error}");
    }
}
