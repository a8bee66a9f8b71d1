//! The parts of an asset's path, which has `/` between its names.

/// It is empty for a file at the top.
pub(super) fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub(super) fn name_of(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// What follows the name's last dot. It is empty if there is none.
pub(super) fn extension_of(path: &str) -> &str {
    let parts = name_of(path).rsplit_once('.');
    parts.map_or("", |(_, extension)| extension)
}

/// The name without its extension.
pub(super) fn stem_of(path: &str) -> &str {
    let name = name_of(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub(super) fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() {
        return name.to_owned();
    }
    format!("{folder}/{name}")
}
