//! Makes the copies of a game take turns at saving, so that none replaces a file between another's
//! reading and its writing. The system gives a lock up when its program ends, even in a crash.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

/// About as long as a quick disk takes to store a file.
const RETRY_INTERVAL: Duration = Duration::from_millis(2);

/// Keeps other copies from saving in a folder, until it is dropped.
#[derive(Debug)]
pub(super) struct FolderLock {
    _handle: File,
}

/// The locks that one store holds. Its own saves are in order already, and so share them.
#[derive(Debug, Default)]
pub(super) struct FolderLocks {
    held: Mutex<BTreeMap<PathBuf, Weak<FolderLock>>>,
}

impl FolderLocks {
    /// `None` if the folder cannot be locked, or another copy holds it for longer than `patience`.
    /// To save without the lock is better than not to save.
    pub fn lock(&self, folder: &Path, patience: Duration) -> Option<Arc<FolderLock>> {
        let mut waited = Duration::ZERO;
        loop {
            let lock = self.try_lock(folder).ok()?;
            if lock.is_some() || waited >= patience {
                return lock;
            }
            std::thread::sleep(RETRY_INTERVAL);
            waited += RETRY_INTERVAL;
        }
    }

    /// `None` while another copy holds it.
    fn try_lock(&self, folder: &Path) -> io::Result<Option<Arc<FolderLock>>> {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(own) = held.get(folder).and_then(Weak::upgrade) {
            return Ok(Some(own));
        }
        fs::create_dir_all(folder)?;
        let Some(handle) = open_exclusively(folder)? else {
            return Ok(None);
        };
        let lock = Arc::new(FolderLock { _handle: handle });
        held.insert(folder.into(), Arc::downgrade(&lock));
        Ok(Some(lock))
    }
}

#[cfg(not(windows))]
fn open_exclusively(folder: &Path) -> io::Result<Option<File>> {
    let handle = File::open(folder)?;
    match handle.try_lock() {
        Ok(()) => Ok(Some(handle)),
        Err(fs::TryLockError::WouldBlock) => Ok(None),
        Err(fs::TryLockError::Error(error)) => Err(error),
    }
}

/// Windows cannot lock a folder, so a file stands for it that lasts only while it is open.
#[cfg(windows)]
fn open_exclusively(folder: &Path) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    options.share_mode(0);
    options.custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    match options.open(folder.join(".tierce-lock")) {
        Ok(handle) => Ok(Some(handle)),
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        Err(error) => Err(error),
    }
}
