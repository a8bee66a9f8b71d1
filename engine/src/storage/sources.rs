//! The *sources* of a setup are the assets that were read to make it. A replay lists them, each with
//! a fingerprint, and so knows when one has changed.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use twox_hash::XxHash3_64;

/// Each asset's path and its fingerprint.
pub(crate) type Sources = BTreeMap<String, String>;

/// As many as this fit into a replay's header, with room to spare. Any more go unlisted.
const MOST_SOURCES: usize = 500;

/// Lists the assets that are read. Its clones share the list.
#[derive(Clone, Debug)]
pub(super) struct SourceLog {
    sources: Arc<Mutex<Sources>>,
    /// Called through this, so that a game which lists no sources does not link it.
    fingerprint: fn(&[u8]) -> String,
}

impl SourceLog {
    pub fn new() -> Self {
        Self {
            sources: Arc::default(),
            fingerprint,
        }
    }

    pub fn note(&self, path: &str, bytes: &[u8]) {
        let mut sources = self.sources.lock().unwrap_or_else(PoisonError::into_inner);
        if sources.len() < MOST_SOURCES {
            sources.insert(path.into(), (self.fingerprint)(bytes));
        }
    }

    pub fn sources(&self) -> Sources {
        let sources = self.sources.lock().unwrap_or_else(PoisonError::into_inner);
        sources.clone()
    }
}

/// Carriage returns are left out, since git adds them to text files on Windows.
pub(super) fn fingerprint(bytes: &[u8]) -> String {
    let mut kept = bytes.to_vec();
    kept.retain(|&byte| byte != b'\r');
    format!("{:016x}", XxHash3_64::oneshot(&kept))
}

/// Whether a path from a replay, which may be a stranger's, stays within the assets.
pub(super) fn is_asset_path(path: &str) -> bool {
    let is_name = |part: &str| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':']);
    path.split('/').all(is_name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_could_leave_the_assets_is_not_followed() {
        assert!(is_asset_path("levels/cave 1.tmx"));
        for path in ["/etc/hosts", "../up", "a/../../up", "a\\..\\..", "C:up", ""] {
            assert!(!is_asset_path(path), "{path}");
        }
    }
}
