//! Turns the relative paths in an editor's files into paths among the assets.

use tierce_core::{Error, Result};

/// Systems allow no longer one, and each use of a file copies its path.
const LONGEST_PATH: usize = 4096;

/// The asset that the asset `from` means by `relative`. It has no `.` or `..`, which embedded
/// assets would not find.
pub fn resolve(from: &str, relative: &str) -> Result<String> {
    if relative.len() > LONGEST_PATH {
        return Err(Error::invalid("a path in it is too long"));
    }
    let is_absolute = relative.starts_with(['/', '\\']) || relative.contains(':');
    if is_absolute {
        return Err(outside(relative));
    }

    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in relative.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop().ok_or_else(|| outside(relative))?;
            }
            name => parts.push(name),
        }
    }
    Ok(parts.join("/"))
}

fn outside(path: &str) -> Error {
    Error::invalid(format_args!(
        "{path:?} is outside the assets folder; move the file into it, and point the editor to it there"
    ))
}
