//! What a store remembers of its files while the program runs.

use super::format::Snapshot;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tierce_core::Error;

/// All the clones of a store share one.
#[derive(Debug, Default)]
pub(super) struct Memory {
    files: Mutex<BTreeMap<PathBuf, FileMemory>>,
}

#[derive(Debug, Default)]
struct FileMemory {
    /// The value as this program last loaded or saved it, without other copies' later changes.
    known: Option<Snapshot>,
    /// The causes of the warnings so far. Their lines are left out, since a save may move those.
    warnings: BTreeSet<String>,
}

impl Memory {
    pub fn known(&self, path: &Path) -> Option<Snapshot> {
        self.lock().get(path)?.known.clone()
    }

    pub fn set_known(&self, path: &Path, known: Option<Snapshot>) {
        self.lock().entry(path.into()).or_default().known = known;
    }

    /// Logs the remarks on a file that no earlier reading of it has logged.
    pub fn warn_once(&self, path: &Path, remarks: &[Error]) {
        let mut files = self.lock();
        let warnings = &mut files.entry(path.into()).or_default().warnings;
        let earlier = warnings.clone();
        for remark in remarks {
            if !earlier.contains(remark.cause()) {
                log::warn!("{}", remark.clone().in_file(path));
                warnings.insert(remark.cause().into());
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<PathBuf, FileMemory>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
